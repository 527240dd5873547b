# The Cloverleaf card.
cases:
  - id: cloverleaf/wins
    title: Two Tuttos under the Cloverleaf win at once
    level: turn
    clauses: [card-cloverleaf, reward-win, tuttos]
    scores: [300, 5200]
    events:
      - draw cloverleaf; roll 3 1 3 6 3 2
      - keep 3 3 3 1: {turn_points: 0}
      - roll 5 5
      - keep 5 5: {turn_points: 0}
      - roll 6 2 6 6 1 5
      - keep 6 6 6 1 5: {turn_points: 0}
      - roll 1
      - keep 1: {winners: [0], outright: true, turn_points: 0}

  - id: cloverleaf/one-tutto-no-win
    title: One Tutto does not win, and a bust after it scores nothing
    level: turn
    clauses: [tuttos, card-cloverleaf, bust]
    events:
      - draw cloverleaf; roll 1 1 1 5 5 5; keep 1 1 1 5 5 5
      - roll 2 3 4 6 6 2: {player: 1}

  - id: cloverleaf/bust
    title: A bust under the Cloverleaf just ends the turn
    level: turn
    clauses: [card-cloverleaf, bust]
    scores: [800, 0]
    events:
      - draw cloverleaf; roll 1 1 1 2 3 4; keep 1 1 1
      - roll 2 4 6: {player: 1}

  - id: cloverleaf/no-bank
    title: The player may not bank under the Cloverleaf
    level: turn
    clauses: [may-bank, card-cloverleaf]
    events:
      - draw cloverleaf; roll 1 1 1 2 3 4; keep 1 1 1
      - bank: refused
      - roll 2 4 6: {player: 1}

  - id: cloverleaf/no-bank-after-tutto
    title: The player may not bank after the first Tutto
    level: turn
    clauses: [may-bank, tuttos]
    events:
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: refused
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {winners: [0], outright: true}

  - id: cloverleaf/no-draw-after-tutto
    title: The player may not draw after the first Tutto
    level: turn
    clauses: [tuttos, card-cloverleaf]
    events:
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_200: refused
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {winners: [0], outright: true}

  - id: cloverleaf/keep-only-some
    title: Scoring dice may be left under the Cloverleaf, but no dead die kept
    level: turn
    clauses: [dice-score, keep-some, keep-scoring]
    events:
      - draw cloverleaf; roll 1 1 5 2 3 4
      - keep 1 2: refused
      - keep 1; roll 4 4 4 1 5; keep 4 4 4 1 5
      - roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {winners: [0], outright: true}

  - id: cloverleaf/earlier-tutto-does-not-count
    title: A Tutto made before the Cloverleaf was drawn does not count
    level: turn
    clauses: [tuttos-own-card, card-cloverleaf]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw cloverleaf; roll 4 4 4 5 5 5; keep 4 4 4 5 5 5
      - roll 1 1 1 6 6 6; keep 1 1 1 6 6 6: {winners: [0], outright: true}

  - id: cloverleaf/bust-with-carry
    title: A bust under the Cloverleaf loses the carry
    level: turn
    clauses: [bust, card-cloverleaf]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw cloverleaf; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 2 3 4 6 6: {player: 1}

  - id: cloverleaf/round-not-finished
    title: A Cloverleaf wins in the middle of a round
    level: game
    clauses: [reward-win]
    scores: [4000, 0, 5000]
    events:
      - draw stop: {player: 1}
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {winners: [1], outright: true}

  - id: cloverleaf/beats-the-target
    title: A Cloverleaf beats a player who has reached the target
    level: game
    clauses: [reward-win, finish-round]
    scores: [5900, 0]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0], player: 1}
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {winners: [1], outright: true}
