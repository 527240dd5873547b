# Events out of order, dice that cannot be, and events after the end.
cases:
  - id: referee/roll-before-draw
    title: A turn cannot start with a roll
    level: cheats
    clauses: [turn-start, events]
    events:
      - roll 1 1 1 2 3 4: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: referee/keep-before-draw
    title: A turn cannot start with a keep
    level: cheats
    clauses: [turn-start]
    events:
      - keep 1: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: referee/bank-before-draw
    title: A turn cannot be passed by banking
    level: cheats
    clauses: [turn-start]
    events:
      - bank: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: referee/bank-before-roll
    title: The first card must be rolled for
    level: cheats
    clauses: [turn-start]
    events:
      - draw bonus_200
      - bank: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: referee/keep-before-roll
    title: Nothing can be kept before a roll
    level: cheats
    clauses: [turn-start]
    events:
      - draw bonus_200
      - keep 1: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: referee/draw-twice
    title: A card cannot be swapped for another
    level: cheats
    clauses: [turn-start]
    events:
      - draw bonus_200
      - draw bonus_600: refused
      - roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [700, 0], player: 1}

  - id: referee/later-draw-twice
    title: A later card cannot be swapped either
    level: cheats
    clauses: [carry, turn-start]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300
      - draw bonus_600: refused
      - roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [1500, 0], player: 1}

  - id: referee/roll-without-keep
    title: A roll cannot be repeated without a keep
    level: cheats
    clauses: [keep-after-roll]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6
      - roll 1 1 1 5 5 5: refused
      - keep 1; bank: {scores: [100, 0], player: 1}

  - id: referee/bank-without-keep
    title: A roll must be kept from before banking
    level: cheats
    clauses: [keep-after-roll]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; roll 5 2 3 4 6
      - bank: refused
      - keep 5; bank: {scores: [150, 0], player: 1}

  - id: referee/draw-without-keep
    title: Six scoring dice must be kept before a draw
    level: cheats
    clauses: [keep-after-roll]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3
      - draw bonus_300: refused
      - keep 2 2 2 3 3 3; bank: {scores: [700, 0], player: 1}

  - id: referee/second-keep
    title: There is one keep for each roll
    level: cheats
    clauses: [keep-after-roll]
    events:
      - draw bonus_200; roll 1 5 2 3 4 6; keep 1
      - keep 5: refused
      - bank: {scores: [100, 0], player: 1}

  - id: referee/keep-face-not-rolled
    title: A die that was not rolled cannot be kept
    level: cheats
    clauses: [keep-after-roll]
    events:
      - draw bonus_200; roll 5 2 3 4 6 6
      - keep 1: refused
      - keep 5; bank: {scores: [50, 0], player: 1}

  - id: referee/keep-more-than-rolled
    title: No more of a face can be kept than were rolled
    level: cheats
    clauses: [keep-after-roll]
    events:
      - draw bonus_200; roll 1 1 2 3 4 6
      - keep 1 1 1: refused
      - keep 1 1; bank: {scores: [200, 0], player: 1}

  - id: referee/keep-from-earlier-roll
    title: A die left from an earlier roll cannot be kept
    level: cheats
    clauses: [keep-after-roll]
    events:
      - draw bonus_200; roll 1 5 2 3 4 6; keep 1; roll 1 2 3 4 6
      - keep 1 5: refused
      - keep 1; bank: {scores: [200, 0], player: 1}

  - id: referee/straight-face-not-rolled
    title: A missing face must be rolled before it is kept
    level: cheats
    clauses: [keep-after-roll, collect]
    events:
      - draw straight; roll 1 2 3 4 5 5
      - keep 1 2 3 4 5 6: refused
      - keep 1 2 3 4 5; roll 6; keep 6; bank: {scores: [2000, 0], player: 1}

  - id: referee/too-few-dice
    title: The first roll is of all six dice
    level: referee
    clauses: [dice]
    events:
      - draw bonus_200
      - roll 1 1 1 2 3: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: referee/kept-dice-rolled-again
    title: Kept dice are not rolled again
    level: referee
    clauses: [dice]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - roll 1 1 1 2 3 4: refused
      - roll 5 2 3 4 6; keep 5; bank: {scores: [150, 0], player: 1}

  - id: referee/dice-held-back
    title: Every die not kept is rolled
    level: referee
    clauses: [dice, events]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - roll 2 3 4 6: refused
      - roll 5 2 3 4 6; keep 5; bank: {scores: [150, 0], player: 1}

  - id: referee/six-dice-after-tutto
    title: After a Tutto under Fireworks all six dice are rolled
    level: referee
    clauses: [dice, endless]
    events:
      - draw fireworks; roll 2 2 2 3 4 6; keep 2 2 2; roll 3 3 3; keep 3 3 3
      - roll 1 5 5: refused
      - roll 2 3 4 6 6 2: {scores: [500, 0], player: 1}

  - id: referee/draw-without-tutto
    title: No card is drawn before a Tutto
    level: cheats
    clauses: [bank-or-roll]
    events:
      - draw bonus_200; roll 2 2 2 1 5 3; keep 2 2 2 1 5
      - draw bonus_300: refused
      - bank: {scores: [350, 0], player: 1}

  - id: referee/roll-after-completion
    title: After a Tutto the dice are not rolled without a new card
    level: cheats
    clauses: [tutto]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - roll 1 1 1 2 3 4: refused
      - bank: {scores: [700, 0], player: 1}

  - id: referee/bank-after-bust
    title: Points cannot be banked after a bust
    level: cheats
    clauses: [bust, turn-start]
    events:
      - draw bonus_200; roll 1 1 1 2 3 4; keep 1 1 1
      - roll 2 4 6: {player: 1}
      - bank: refused
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 100], player: 0}

  - id: referee/bank-twice
    title: Points cannot be banked twice
    level: cheats
    clauses: [turn-start, bank-or-roll]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}
      - bank: refused
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [100, 50], player: 0}

  - id: referee/after-the-end
    title: Every event is refused once the game is over
    level: cheats
    clauses: [game-over]
    scores: [5900, 0]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0], player: 1}
      - draw stop: {winners: [0]}
      - draw bonus_300: refused
      - roll 1 2 3 4 6 6: refused
      - keep 1: refused
      - bank: refused

  - id: referee/after-an-outright-win
    title: Every event is refused after a Cloverleaf has won
    level: cheats
    clauses: [game-over, reward-win]
    events:
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {winners: [0], outright: true}
      - bank: refused
      - draw bonus_200: refused
      - roll 1 2 3 4 6 6: refused
