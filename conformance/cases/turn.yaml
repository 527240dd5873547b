# Keeping, rolling on, banking, busting and drawing again.
cases:
  - id: turn/keep-roll-bank
    title: Keep, roll the rest, keep again and bank
    level: turn
    clauses: [bank-or-roll, keep-some, turn-start]
    events:
      - draw bonus_300; roll 1 4 2 4 3 6
      - keep 1: {turn_points: 100}
      - roll 3 5 3 3 2
      - keep 3 3 3 5: {turn_points: 450}
      - bank: {scores: [450, 0], player: 1}

  - id: turn/bust
    title: A bust loses the turn's points
    level: turn
    clauses: [bust]
    events:
      - draw bonus_400; roll 2 1 6 5 3 4
      - keep 1 5: {turn_points: 150}
      - roll 4 1 4 2
      - keep 1: {turn_points: 250}
      - roll 2 6 3: {player: 1}

  - id: turn/tutto-then-draw
    title: After a Tutto the player may draw again, with the points at risk
    level: turn
    clauses: [carry, tutto]
    events:
      - draw bonus_200; roll 4 1 4 2 4 3
      - keep 4 4 4 1: {turn_points: 500}
      - roll 5 5
      - keep 5 5: {turn_points: 800}
      - draw bonus_400; roll 6 3 1 2 5 4
      - keep 1 5: {turn_points: 950}
      - bank: {scores: [950, 0], player: 1}

  - id: turn/bust-loses-carry
    title: A bust loses the carry too
    level: turn
    clauses: [bust, carry]
    events:
      - draw bonus_300; roll 2 5 2 6 2 1
      - keep 2 2 2 1 5: {turn_points: 350}
      - roll 1
      - keep 1: {turn_points: 750}
      - draw bonus_500; roll 4 5 3 6 2 6
      - keep 5: {turn_points: 800}
      - roll 3 2 4 6 3: {player: 1}

  - id: turn/bust-on-first-roll
    title: The first roll can be a bust
    level: turn
    clauses: [bust]
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}

  - id: turn/bust-on-last-die
    title: The last die can be a bust
    level: turn
    clauses: [bust]
    events:
      - draw bonus_200; roll 1 1 1 5 5 3; keep 1 1 1 5 5
      - roll 4: {player: 1}

  - id: turn/bust-spares-the-sheet
    title: A bust leaves the score sheet alone
    level: turn
    clauses: [bust, players]
    scores: [1200, 800]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - roll 2 3 4 6 6: {player: 1}

  - id: turn/bank-adds-to-score
    title: Banking adds to the score already on the sheet
    level: turn
    clauses: [bank-or-roll, set-up]
    scores: [1250, 800]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1350, 800], player: 1}

  - id: turn/smallest-bank
    title: A single 5 may be banked
    level: turn
    clauses: [bank-or-roll]
    events:
      - draw bonus_200; roll 4 2 5 3 6 6; keep 5; bank: {scores: [50, 0], player: 1}

  - id: turn/keep-only-some
    title: Scoring dice may be left, and then score nothing
    level: turn
    clauses: [keep-some]
    events:
      - draw bonus_200; roll 6 6 6 1 5 2
      - keep 5: {turn_points: 50, dice_left: 5}
      - bank: {scores: [50, 0], player: 1}

  - id: turn/left-dice-are-rolled
    title: Scoring dice that were left are rolled again
    level: turn
    clauses: [keep-some, dice]
    events:
      - draw bonus_200; roll 1 1 5 2 3 4; keep 1; roll 6 6 6 2 3; keep 6 6 6; bank: {scores: [700, 0], player: 1}

  - id: turn/tutto-may-be-declined
    title: Six scoring dice are no Tutto unless all are kept
    level: turn
    clauses: [keep-some, tutto]
    events:
      - draw bonus_600; roll 1 1 1 5 5 5; keep 1 1 1; bank: {scores: [1000, 0], player: 1}

  - id: turn/empty-keep
    title: At least one die must be kept
    level: turn
    clauses: [keep-some, events]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6
      - keep: refused
      - keep 1; bank: {scores: [100, 0], player: 1}

  - id: turn/dead-die-refused
    title: A dead die may not be kept beside a 1
    level: turn
    clauses: [keep-scoring, events]
    events:
      - draw bonus_200; roll 1 2 3 3 4 6
      - keep 1 2: refused
      - keep 1; bank: {scores: [100, 0], player: 1}

  - id: turn/fourth-alike-refused
    title: Of four 3s only three may be kept, which leaves three dice
    level: turn
    clauses: [keep-scoring, die-counts-once]
    events:
      - draw bonus_200; roll 3 3 3 3 2 4
      - keep 3 3 3 3: refused
      - keep 3 3 3: {turn_points: 300, dice_left: 3}
      - roll 1 2 6; keep 1; bank: {scores: [400, 0], player: 1}

  - id: turn/broken-triplet-refused
    title: Two dice of a triplet of 4s may not be kept
    level: turn
    clauses: [keep-scoring]
    events:
      - draw bonus_200; roll 4 4 4 2 3 6
      - keep 4 4: refused
      - keep 4 4 4; bank: {scores: [400, 0], player: 1}

  - id: turn/dead-die-makes-no-tutto
    title: A Tutto cannot be made by keeping a dead die
    level: turn
    clauses: [keep-scoring, tutto]
    events:
      - draw bonus_200; roll 2 2 2 1 5 3
      - keep 2 2 2 1 5 3: refused
      - keep 2 2 2 1 5; bank: {scores: [350, 0], player: 1}

  - id: turn/dice-in-any-order
    title: A keep need not list its dice as the roll did
    level: turn
    clauses: [dice-order]
    events:
      - draw bonus_200; roll 3 5 3 1 3 5; keep 1 5 3 3 3; bank: {scores: [450, 0], player: 1}

  - id: turn/tutto-die-by-die
    title: A Tutto may take six rolls
    level: turn
    clauses: [tutto, dice]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; roll 5 2 3 4 6; keep 5
      - roll 2 1 3 6; keep 1; roll 3 4 5; keep 5; roll 6 1; keep 1
      - roll 5; keep 5: {turn_points: 650}
      - bank: {scores: [650, 0], player: 1}

  - id: turn/three-cards
    title: The carry grows from card to card
    level: turn
    clauses: [carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {turn_points: 1900}
      - draw bonus_400; roll 1 2 3 4 6 6; keep 1; bank: {scores: [2000, 0], player: 1}

  - id: turn/no-bank-after-draw
    title: Once the next card is seen the player must roll
    level: turn
    clauses: [bank-before-draw]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300
      - bank: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}
