# Points that are made safe, a penalty for busts, and opening once.
cases:
  - id: format/secure-outlasts-bust
    title: Secured points are on the sheet at once, and a later bust leaves them there
    level: turn
    clauses: [reward-secure, optional]
    scores: [0, 3000]
    rules:
      cards: {plus_minus: {optional: true, reward: {secure: true}}}
    events:
      - draw plus_minus; draw plus_minus; roll 1 1 1 5 5 5; keep 1 1 1 5 5 5: {scores: [1000, 2000], turn_points: 0}
      - draw x2; roll 2 2 3 3 4 6: {player: 1}

  - id: format/secure-whole-turn
    title: The carry is secured too, and a later x2 doubles only the points gathered since
    level: turn
    clauses: [reward-secure, reward-multiply]
    rules:
      cards: {bonus_300: {reward: {secure: true}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1500, 0]}
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [2700, 0], player: 1}

  - id: format/secure-debts-first
    title: Waiting penalties are paid before the points are secured, and 0 may be banked straight away
    level: turn
    clauses: [reward-secure, penalty-when]
    scores: [1500, 2000, 1800]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}, bonus_200: {reward: {secure: true}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [3200, 1000, 1800]}
      - bank: {player: 1}

  - id: format/secure-own-debt
    title: A card that secures pays its own waiting penalty there and then, once
    level: turn
    clauses: [reward-secure, penalty-when]
    scores: [0, 3000]
    rules:
      cards: {plus_minus: {reward: {secure: true}, penalty: {when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 2000]}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1100, 2000], player: 1}

  - id: format/secure-after-penalty
    title: The card's penalty finds the leader before the points are secured, and the next one after
    level: turn
    clauses: [reward-secure, penalty-lead]
    scores: [1500, 2000, 1800]
    rules:
      cards: {plus_minus: {reward: {secure: true}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [2500, 1000, 1800]}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [3500, 1000, 1800]}
      - bank: {player: 1}

  - id: format/secure-min-bank
    title: Securing ignores the least amounts, but a later bank must reach min_bank by itself
    level: turn
    clauses: [reward-secure, min-bank, opening]
    rules:
      turn: {min_bank: 800, opening: 2000}
      cards: {bonus_200: {reward: {secure: true}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0]}
      - bank: refused
      - draw bonus_300; roll 6 6 6 1 2 3; keep 6 6 6 1
      - bank: refused
      - roll 1 2; keep 1; bank: {scores: [1500, 0], player: 1}

  - id: format/secure-then-bank
    title: A card that secures and banks pays once, and ends the turn
    level: turn
    clauses: [reward-secure, then]
    rules:
      cards: {bonus_200: {reward: {secure: true}, then: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0], player: 1}

  - id: format/secure-then-draw
    title: A card that secures may still force the next draw
    level: turn
    clauses: [reward-secure, then]
    rules:
      cards: {bonus_200: {reward: {secure: true}, then: draw}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0]}
      - bank: refused
      - draw stop: {player: 1}

  - id: format/secure-target
    title: Points secured past the target win only when the turn ends, even if it ends with Stop
    level: game
    clauses: [reward-secure, target, end-at-once]
    scores: [5500, 0]
    rules:
      game: {ending: at_once}
      cards: {bonus_200: {reward: {secure: true}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6200, 0]}
      - draw stop: {winners: [0]}

  - id: format/bust-penalty-floor
    title: By default every bust costs, even with nothing at risk, but takes no score below 0
    level: game
    clauses: [bust-penalty, score-floor]
    scores: [1200, 300]
    rules:
      turn: {bust_penalty: {points: 500}}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {scores: [700, 300], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; roll 2 3 4 6 6: {scores: [700, 0], player: 0}

  - id: format/bust-penalty-negative
    title: A penalty for a bust may take a score below 0 where penalties may
    level: turn
    clauses: [bust-penalty, score-floor]
    scores: [300, 0]
    rules:
      turn: {bust_penalty: {points: 500}}
      game: {negative_scores: true}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {scores: [-200, 0], player: 1}

  - id: format/bust-penalty-stop
    title: Stop neither adds to the count of busts nor clears it
    level: game
    clauses: [bust-penalty, skip]
    scores: [1200, 0]
    rules:
      turn: {bust_penalty: {points: 500, in_a_row: 3}}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {scores: [700, 0], player: 1}

  - id: format/bust-penalty-each-player
    title: Each player has a count of their own, which only their own bank clears
    level: game
    clauses: [bust-penalty, rotation]
    scores: [1000, 1000, 1000]
    rules:
      turn: {bust_penalty: {points: 300, in_a_row: 2}}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 2}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1000, 1000, 1100], player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {scores: [700, 1000, 1100], player: 1}

  - id: format/bust-penalty-count-starts-again
    title: After the penalty the count starts again from 0
    level: game
    clauses: [bust-penalty]
    scores: [1000]
    rules:
      players: {min: 1}
      turn: {bust_penalty: {points: 300, in_a_row: 2}}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {scores: [700], player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {scores: [400], player: 0}

  - id: format/bust-penalty-bank-of-zero
    title: A bank of 0 points clears the count, whether chosen or made by a skip
    level: game
    clauses: [bust-penalty, may-bank, skip]
    scores: [1000]
    rules:
      players: {min: 1}
      turn: {bust_penalty: {points: 300, in_a_row: 2}}
      cards: {plus_minus: {may_bank: true}, stop: {skip: bank}}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 1 2 3 4 6 6; keep 1; bank: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {scores: [700], player: 0}

  - id: format/bust-penalty-bust-that-pays
    title: A bust that pays clears the count, even when it pays nothing
    level: game
    clauses: [bust-penalty, bust-banks]
    scores: [1000, 0]
    rules:
      turn: {bust_penalty: {points: 300, in_a_row: 2}}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}

  - id: format/bust-penalty-secure
    title: Securing clears the count, and a bust later in that turn is the first again
    level: game
    clauses: [bust-penalty, reward-secure]
    scores: [1000, 0]
    rules:
      turn: {bust_penalty: {points: 300, in_a_row: 2}}
      cards: {bonus_200: {reward: {secure: true}}}
    events:
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1700, 0]}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {scores: [1400, 0], player: 1}

  - id: format/bust-penalty-retry
    title: A roll that uses a retry costs nothing
    level: turn
    clauses: [retries, bust-penalty]
    scores: [1000, 0]
    rules:
      turn: {bust_penalty: {points: 300}}
      cards: {bonus_200: {retries: 1}}
    events:
      - draw bonus_200; roll 2 3 4 6 6 2
      - roll 2 3 4 6 6 2: {scores: [700, 0], player: 1}

  - id: format/bust-penalty-before-target
    title: The penalty for a bust is paid before the target is looked at
    level: game
    clauses: [bust-penalty, reward-secure, target]
    scores: [5500, 0]
    rules:
      turn: {bust_penalty: {points: 300}}
      cards: {bonus_200: {reward: {secure: true}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6200, 0]}
      - draw bonus_300; roll 2 3 4 6 6 2: {scores: [5900, 0], player: 1}
      - draw stop: {player: 0}

  - id: format/opening-once-started-above-zero
    title: A seat that starts above 0 has opened, and stays so when taken back to 0
    level: game
    clauses: [opening-once, opening]
    scores: [0, 600]
    rules:
      turn: {opening: 500, opening_once: true}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 0]}
      - bank: {scores: [1000, 0], player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1000, 100], player: 0}

  - id: format/opening-once-each-player
    title: A first bank opens for that player alone, for good, and min_bank still holds
    level: game
    clauses: [opening-once, min-bank, bust-penalty]
    rules:
      turn: {min_bank: 150, opening: 500, opening_once: true, bust_penalty: {points: 500}}
    events:
      - draw bonus_200; roll 5 5 5 2 3 4; keep 5 5 5; bank: {scores: [500, 0], player: 1}
      - draw bonus_200; roll 4 4 4 2 3 6; keep 4 4 4
      - bank: refused
      - roll 2 3 4: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {scores: [0, 0], player: 1}
      - draw stop: {player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 5 2 3 4 6; keep 5; bank: {scores: [150, 0], player: 1}

  - id: format/opening-once-bank-of-zero
    title: A bank of 0 points does not open
    level: game
    clauses: [opening-once, bust-banks]
    rules:
      turn: {opening: 500, opening_once: true}
    events:
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 4 4 4 2 3; keep 4 4 4; bank: {scores: [500, 0], player: 1}

  - id: format/opening-once-bank-of-one
    title: A bank of a single point opens
    level: game
    clauses: [opening-once, bust-banks]
    rules:
      scoring: {single_five: {points: 1}}
      turn: {opening: 500, opening_once: true}
    events:
      - draw fireworks; roll 5 2 3 4 6 6; keep 5; roll 2 3 4 6 6: {scores: [1, 0], player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [101, 0], player: 1}

  - id: format/opening-once-by-itself
    title: A small bank that happens by itself opens, even if the score stays below 0
    level: game
    clauses: [opening-once, bust-banks, score-floor]
    rules:
      turn: {opening: 500, opening_once: true}
      game: {negative_scores: true}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, -1000]}
      - bank: {scores: [1000, -1000], player: 1}
      - draw fireworks; roll 5 2 3 4 6 6; keep 5; roll 2 3 4 6 6: {scores: [1000, -950], player: 0}
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1000, -850], player: 0}

  - id: format/opening-once-secure
    title: Secured points open at once, for the rest of the same turn too
    level: turn
    clauses: [opening-once, reward-secure]
    rules:
      turn: {opening: 1000, opening_once: true}
      cards: {bonus_200: {reward: {secure: true}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0]}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}
