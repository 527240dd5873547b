# Deciding rounds.
cases:
  - id: ties/deciding-round
    title: Two players tied on the highest score play a deciding round
    level: game
    clauses: [deciding-round, deciding-round-play]
    scores: [5700, 5850]
    events:
      - draw bonus_200; roll 3 2 3 4 3 6
      - keep 3 3 3: {turn_points: 300}
      - bank: {scores: [6000, 5850], player: 1}
      - draw bonus_400; roll 6 1 2 5 3 4
      - keep 1 5: {turn_points: 150}
      - bank: {scores: [6000, 6000], player: 0}
      - draw bonus_300; roll 2 4 6 1 3 6
      - keep 1: {turn_points: 100}
      - bank: {scores: [6100, 6000], player: 1}
      - draw x2; roll 4 1 4 6 2 3
      - keep 1: {turn_points: 100}
      - roll 3 5 1 2 6
      - keep 1 5: {turn_points: 250}
      - bank: {scores: [6100, 6250], winners: [1]}

  - id: ties/first-seat-wins
    title: The deciding round is played out before its leader wins
    level: game
    clauses: [deciding-round-play]
    scores: [5900, 5900]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], player: 0}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6050, 6000], player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {winners: [0]}

  - id: ties/tied-again
    title: Players still tied play another deciding round
    level: game
    clauses: [deciding-round-play]
    scores: [5900, 5900]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6000, 6050], winners: [1]}

  - id: ties/lower-tie
    title: A tie for second place changes nothing
    level: game
    clauses: [deciding-round]
    scores: [5900, 3000, 3000]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 3000, 3000], player: 1}
      - draw stop: {player: 2}
      - draw stop: {winners: [0]}

  - id: ties/tie-before-the-end
    title: A tie before the end is triggered leaves everyone in
    level: game
    clauses: [deciding-round, target]
    scores: [3000, 3000, 0]
    events:
      - draw stop: {player: 1}
      - draw stop: {player: 2}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 2}

  - id: ties/tie-overtaken
    title: A tie that is overtaken within the round needs no deciding
    level: game
    clauses: [deciding-round, finish-round]
    scores: [5900, 5900, 5950]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900, 5950], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 5950], player: 2}
      - draw bonus_400; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 6050], winners: [2]}

  - id: ties/middle-seat-sits-out
    title: A player who is not tied is passed over
    level: game
    clauses: [deciding-round-play]
    scores: [5900, 0, 5900]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0, 5900], player: 1}
      - draw stop: {player: 2}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0, 6000], player: 0}
      - draw stop: {player: 2}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6000, 0, 6050], winners: [2]}

  - id: ties/starts-at-lowest-tied-seat
    title: The deciding round starts with the lowest tied seat
    level: game
    clauses: [deciding-round-play]
    scores: [0, 5900, 5900]
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 6000, 5900], player: 2}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 6000, 6000], player: 1}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [0, 6050, 6000], player: 2}
      - draw stop: {winners: [1]}

  - id: ties/field-narrows
    title: Whoever falls behind in a deciding round is out of the next
    level: game
    clauses: [deciding-round-play]
    scores: [5900, 5900, 5900]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900, 5900], player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 5900], player: 2}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 6000], player: 0}
      - draw stop: {player: 1}
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6000, 6050, 6000], player: 2}
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6000, 6050, 6050], player: 1}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6000, 6100, 6050], player: 2}
      - draw stop: {winners: [1]}

  - id: ties/under-the-target
    title: A tie under the target is decided too, once the end is triggered
    level: game
    clauses: [end-stays-triggered, deciding-round-play]
    scores: [5900, 4000]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 4000], player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 4000]}
      - bank: {scores: [5000, 5000], player: 0}
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [5050, 5000], player: 1}
      - draw stop: {winners: [0]}

  - id: ties/out-neither-leads-nor-pays
    title: A player who is out neither leads nor pays
    level: game
    clauses: [deciding-round-play, penalty]
    scores: [5900, 5900, 5800]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900, 5800], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 5800], player: 2}
      - draw stop: {player: 0}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6000, 5000, 5800]}
      - draw stop: {player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 5000, 5800]}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [4000, 5000, 5800]}
      - bank: {scores: [4000, 7000, 5800], winners: [1]}

  - id: ties/out-cannot-win
    title: A player who is out does not win, even with the highest score
    level: game
    clauses: [deciding-round-play]
    scores: [5900, 5900, 5800]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900, 5800], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 5800], player: 2}
      - draw stop: {player: 0}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6000, 5000, 5800]}
      - draw stop: {player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 5000, 5800]}
      - draw stop: {player: 0}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [5050, 5000, 5800], player: 1}
      - draw stop: {winners: [0]}

  - id: ties/cloverleaf
    title: A Cloverleaf wins a deciding round at once
    level: game
    clauses: [reward-win, deciding-round-play]
    scores: [5900, 5900]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], player: 0}
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {winners: [0], outright: true}

  - id: ties/pile-as-it-stands
    title: The pile is not refilled for a deciding round
    level: referee
    clauses: [deciding-round-play, refill]
    scores: [5900, 5900]
    events:
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000], player: 0}
      - draw cloverleaf: refused
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6050, 6000], player: 1}
      - draw stop: {winners: [0]}

  - id: ties/ten-players
    title: Of ten players only the two who are tied play on
    level: game
    clauses: [deciding-round-play, players]
    scores: [0, 0, 0, 5900, 0, 0, 0, 5900, 0, 0]
    events:
      - draw stop: {player: 1}
      - draw stop: {player: 2}
      - draw stop: {player: 3}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 0, 0, 6000, 0, 0, 0, 5900, 0, 0], player: 4}
      - draw stop: {player: 5}
      - draw stop: {player: 6}
      - draw stop: {player: 7}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 0, 0, 6000, 0, 0, 0, 6000, 0, 0], player: 8}
      - draw stop: {player: 9}
      - draw stop: {player: 3}
      - draw stop: {player: 7}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [0, 0, 0, 6000, 0, 0, 0, 6050, 0, 0], winners: [7]}
