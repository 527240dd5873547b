# Other targets, endings and tie rules.
cases:
  - id: format/lower-target
    title: The target may be lower
    level: game
    clauses: [target]
    scores: [3900, 0]
    rules:
      game: {target: 4000}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [4000, 0], player: 1}
      - draw stop: {winners: [0]}

  - id: format/higher-target
    title: Under a higher target 6,000 ends nothing
    level: game
    clauses: [target]
    scores: [5900, 0]
    rules:
      game: {target: 10000}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0], player: 1}
      - draw stop: {player: 0}

  - id: format/round-end
    title: The game is decided when a round closes with a score on the target
    level: game
    clauses: [check-at-round-end]
    scores: [5900, 0]
    rules:
      game: {ending: check_at_round_end}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0], player: 1}
      - draw stop: {winners: [0]}

  - id: format/round-end-pulled-back
    title: The game goes on if the leader is pulled back before the round closes
    level: game
    clauses: [check-at-round-end]
    scores: [5900, 1000]
    rules:
      game: {ending: check_at_round_end}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 1000], player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 1000]}
      - bank: {scores: [5000, 2000], player: 0}
      - draw bonus_300; roll 1 2 1 3 1 4; keep 1 1 1; bank: {scores: [6000, 2000], player: 1}
      - draw stop: {winners: [0]}

  - id: format/round-end-playoff
    title: A deciding round no longer looks at the target
    level: game
    clauses: [deciding-round-play, check-at-round-end]
    scores: [5900, 5900]
    rules:
      game: {ending: check_at_round_end, tie: playoff}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], player: 0}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6000, 5000]}
      - draw stop: {player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 5000]}
      - draw stop: {player: 0}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [5050, 5000], player: 1}
      - draw stop: {winners: [0]}

  - id: format/round-end-shared
    title: A round that closes on a tie at the target is a shared win
    level: game
    clauses: [tie-shared, check-at-round-end]
    scores: [5900, 5900]
    rules:
      game: {ending: check_at_round_end, tie: shared}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], winners: [0, 1]}

  - id: format/round-end-play-on
    title: After playing on, the target is looked at again
    level: game
    clauses: [tie-play-on, check-at-round-end]
    scores: [5900, 5900]
    rules:
      game: {ending: check_at_round_end, tie: play_on}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], player: 0}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6000, 5000]}
      - draw stop: {player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 5000]}
      - draw stop: {player: 0}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [5050, 5000], player: 1}
      - draw stop: {player: 0}
      - draw bonus_500; roll 1 2 1 3 1 4; keep 1 1 1; bank: {scores: [6050, 5000], player: 1}
      - draw stop: {winners: [0]}

  - id: format/at-once
    title: The first to bank the target wins there and then
    level: game
    clauses: [end-at-once]
    scores: [5900, 5950]
    rules:
      game: {ending: at_once}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5950], winners: [0]}

  - id: format/at-once-needs-a-bank
    title: Points at risk do not end the game at once
    level: turn
    clauses: [target, end-at-once]
    scores: [5900, 0]
    rules:
      game: {ending: at_once}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}

  - id: format/at-once-shared
    title: Ending at once leaves no tie to share
    level: game
    clauses: [end-at-once, tie-shared]
    scores: [5900, 5900, 5900]
    rules:
      game: {ending: at_once, tie: shared}
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5900, 6000, 5900], winners: [1]}

  - id: format/at-once-play-on
    title: Ending at once leaves no tie to play on from
    level: game
    clauses: [end-at-once, tie-play-on]
    scores: [5900, 5900]
    rules:
      game: {ending: at_once, tie: play_on}
    events:
      - draw fireworks; roll 1 2 3 4 6 6; keep 1
      - roll 2 3 4 6 6: {scores: [6000, 5900], winners: [0]}

  - id: format/last-turns
    title: Every other player has one more turn, past the end of the round
    level: game
    clauses: [last-turns]
    scores: [0, 5900, 0]
    rules:
      game: {ending: last_turns}
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 6000, 0], player: 2}
      - draw stop: {player: 0}
      - draw stop: {winners: [1]}

  - id: format/last-turns-overtaken
    title: Reaching the target in a last turn gives nobody another
    level: game
    clauses: [last-turns]
    scores: [5950, 5900]
    rules:
      game: {ending: last_turns}
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5950, 6000], player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6050, 6000], winners: [0]}

  - id: format/last-turns-pulled-back
    title: The last turns end the game even with no score left on the target
    level: game
    clauses: [end-stays-triggered, last-turns]
    scores: [1000, 5900]
    rules:
      game: {ending: last_turns}
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1000, 6000], player: 0}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 5000]}
      - bank: {scores: [2000, 5000], winners: [1]}

  - id: format/last-turns-alone
    title: With no other player there are no last turns
    level: game
    clauses: [last-turns, players]
    scores: [5900]
    rules:
      players: {min: 1}
      game: {ending: last_turns}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000], winners: [0]}

  - id: format/last-turns-playoff
    title: After the last turns a deciding round starts at the lowest tied seat
    level: game
    clauses: [deciding-round-play, last-turns]
    scores: [5900, 5900, 0]
    rules:
      game: {ending: last_turns, tie: playoff}
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5900, 6000, 0], player: 2}
      - draw stop: {player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 0], player: 0}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6050, 6000, 0], player: 1}
      - draw stop: {winners: [0]}

  - id: format/last-turns-shared
    title: Shared winners are listed in seat order, whoever got there first
    level: game
    clauses: [tie-shared, last-turns, game-over]
    scores: [5900, 5900, 0]
    rules:
      game: {ending: last_turns, tie: shared}
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5900, 6000, 0], player: 2}
      - draw stop: {player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 0], winners: [0, 1]}

  - id: format/last-turns-play-on
    title: After the last turns playing on starts at seat 0 and takes one round
    level: game
    clauses: [tie-play-on, last-turns]
    scores: [5900, 5900, 0]
    rules:
      game: {ending: last_turns, tie: play_on}
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5900, 6000, 0], player: 2}
      - draw stop: {player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 0], player: 0}
      - draw stop: {player: 1}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6000, 6050, 0], player: 2}
      - draw stop: {winners: [1]}

  - id: format/shared
    title: All on the highest score win together
    level: game
    clauses: [tie-shared]
    scores: [5950, 5900, 5950]
    rules:
      game: {tie: shared}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6050, 5900, 5950], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6050, 6000, 5950], player: 2}
      - draw bonus_400; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6050, 6000, 6050], winners: [0, 2]}

  - id: format/play-on
    title: When the whole table plays on, a player who was not tied may win
    level: game
    clauses: [tie-play-on]
    scores: [5900, 5900, 5800]
    rules:
      game: {tie: play_on}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900, 5800], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 5800], player: 2}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 2}
      - draw bonus_400; roll 1 2 1 3 1 4; keep 1 1 1; bank: {scores: [6000, 6000, 6800], winners: [2]}

  - id: format/play-on-under-the-target
    title: Playing on repeats while tied, and does not need the target
    level: game
    clauses: [tie-play-on, end-stays-triggered]
    scores: [5900, 5900]
    rules:
      game: {tie: play_on}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], player: 0}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6000, 5000]}
      - draw stop: {player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 5000]}
      - draw stop: {player: 0}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [5050, 5000], player: 1}
      - draw stop: {winners: [0]}
