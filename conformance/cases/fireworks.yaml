# The Fireworks card.
cases:
  - id: fireworks/bust-banks
    title: Fireworks goes on through a Tutto, and its bust banks the points
    level: turn
    clauses: [card-fireworks, bust-banks, endless]
    events:
      - draw fireworks; roll 4 1 4 2 4 6
      - keep 4 4 4 1: {turn_points: 500}
      - roll 5 1
      - keep 1 5: {turn_points: 650}
      - roll 3 6 2 5 4 3
      - keep 5: {turn_points: 700}
      - roll 2 4 6 3 6: {scores: [700, 0], player: 1}

  - id: fireworks/bust-before-tutto
    title: The bust pays even with no Tutto made
    level: turn
    clauses: [bust-banks, card-fireworks]
    events:
      - draw fireworks; roll 1 5 2 2 3 4; keep 1 5
      - roll 2 3 4 6: {scores: [150, 0], player: 1}

  - id: fireworks/bust-on-first-roll
    title: A bust on the first roll banks nothing
    level: turn
    clauses: [bust-banks, card-fireworks]
    events:
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}

  - id: fireworks/bust-banks-carry
    title: The bust banks the carry too
    level: turn
    clauses: [bust-banks, card-fireworks, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw fireworks; roll 1 5 2 2 3 4; keep 1 5
      - roll 2 3 4 6: {scores: [850, 0], player: 1}

  - id: fireworks/first-roll-banks-carry
    title: A bust on the first roll still banks the carry
    level: turn
    clauses: [bust-banks, card-fireworks]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw fireworks; roll 2 3 4 6 6 2: {scores: [700, 0], player: 1}

  - id: fireworks/must-keep-all
    title: A scoring single may not be left
    level: turn
    clauses: [keep-all, card-fireworks]
    events:
      - draw fireworks; roll 1 5 2 2 3 4
      - keep 1: refused
      - keep 1 5
      - roll 2 3 4 6: {scores: [150, 0], player: 1}

  - id: fireworks/must-keep-triplet
    title: A triplet may not be left
    level: turn
    clauses: [keep-all, card-fireworks]
    events:
      - draw fireworks; roll 2 1 2 3 2 4
      - keep 1: refused
      - keep 1 2 2 2
      - roll 3 4: {scores: [300, 0], player: 1}

  - id: fireworks/must-keep-both-triplets
    title: Both triplets of six alike must be kept
    level: turn
    clauses: [keep-all, die-counts-once]
    events:
      - draw fireworks; roll 3 3 3 3 3 3
      - keep 3 3 3: refused
      - keep 3 3 3 3 3 3
      - roll 2 3 4 6 6 2: {scores: [600, 0], player: 1}

  - id: fireworks/dead-dice-stay
    title: Keeping all that scores does not take a fourth 3
    level: turn
    clauses: [keep-scoring, keep-all]
    events:
      - draw fireworks; roll 3 3 3 3 2 4
      - keep 3 3 3 3: refused
      - keep 3 3 3
      - roll 2 4 6: {scores: [300, 0], player: 1}

  - id: fireworks/no-bank
    title: The player may not bank under Fireworks
    level: turn
    clauses: [may-bank, card-fireworks]
    events:
      - draw fireworks; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 5 2 3 4 6; keep 5
      - roll 2 3 4 6: {scores: [150, 0], player: 1}

  - id: fireworks/no-bank-after-tutto
    title: A Tutto under Fireworks does not allow banking
    level: turn
    clauses: [endless, may-bank]
    events:
      - draw fireworks; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: refused
      - roll 2 3 4 6 6 2: {scores: [500, 0], player: 1}

  - id: fireworks/no-draw-after-tutto
    title: A Tutto under Fireworks does not allow a draw
    level: turn
    clauses: [endless, card-fireworks]
    events:
      - draw fireworks; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_200: refused
      - roll 2 3 4 6 6 2: {scores: [500, 0], player: 1}

  - id: fireworks/several-tuttos
    title: Fireworks goes on through any number of Tuttos
    level: turn
    clauses: [endless, card-fireworks]
    events:
      - draw fireworks; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5
      - roll 1 1 1 6 6 6; keep 1 1 1 6 6 6: {turn_points: 3000}
      - roll 1 2 3 4 6 6; keep 1
      - roll 2 3 4 6 6: {scores: [3100, 0], player: 1}

  - id: fireworks/earlier-reward-not-repeated
    title: An earlier x2 does not double a Tutto under Fireworks
    level: turn
    clauses: [carry, card-fireworks]
    events:
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw fireworks; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4
      - roll 2 3 4 6 6 2: {scores: [1600, 0], player: 1}
