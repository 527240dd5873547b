# The keys of the turn section.
cases:
  - id: format/min-bank
    title: A bank must reach min_bank, and exactly that is enough
    level: turn
    clauses: [min-bank]
    scores: [1000, 0]
    rules:
      turn: {min_bank: 350}
    events:
      - draw bonus_200; roll 3 3 3 2 4 6; keep 3 3 3
      - bank: refused
      - roll 5 2 4; keep 5; bank: {scores: [1350, 0], player: 1}

  - id: format/min-bank-counts-carry
    title: The carry counts toward min_bank
    level: turn
    clauses: [min-bank, carry]
    rules:
      turn: {min_bank: 750}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - bank: refused
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [750, 0], player: 1}

  - id: format/min-bank-bust-banks
    title: A bust that banks ignores min_bank and opening
    level: turn
    clauses: [min-bank, opening, bust-banks]
    rules:
      turn: {min_bank: 350, opening: 500}
    events:
      - draw fireworks; roll 5 2 3 4 6 6; keep 5
      - roll 2 3 4 6 6: {scores: [50, 0], player: 1}

  - id: format/min-bank-skip-banks
    title: A skip that banks ignores min_bank and opening
    level: turn
    clauses: [min-bank, opening, skip]
    rules:
      turn: {min_bank: 1000, opening: 1000}
      cards: {stop: {skip: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {scores: [700, 0], player: 1}

  - id: format/min-bank-then-bank
    title: A card that banks on completion ignores min_bank and opening
    level: turn
    clauses: [min-bank, opening, then]
    rules:
      turn: {min_bank: 1000, opening: 1000}
      cards: {bonus_200: {then: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0], player: 1}

  - id: format/min-bank-no-chain
    title: The bank that ends a one-card turn ignores min_bank and opening
    level: turn
    clauses: [min-bank, opening, chain]
    rules:
      turn: {chain: false, min_bank: 1000, opening: 1000}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0], player: 1}

  - id: format/opening
    title: A player on 0 must reach opening, and exactly that is enough
    level: turn
    clauses: [opening]
    rules:
      turn: {opening: 500}
    events:
      - draw bonus_200; roll 4 4 4 5 2 3; keep 4 4 4 5
      - bank: refused
      - roll 5 2; keep 5; bank: {scores: [500, 0], player: 1}

  - id: format/opening-only-on-zero
    title: Any score above 0 frees that player, and only that player, from opening
    level: game
    clauses: [opening]
    scores: [50, 0]
    rules:
      turn: {opening: 500}
    events:
      - draw bonus_200; roll 4 2 5 3 6 6; keep 5; bank: {scores: [100, 0], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 2 3 4 6 6: {player: 0}

  - id: format/opening-and-min-bank
    title: A min_bank above opening holds for a player on 0 too
    level: turn
    clauses: [opening, min-bank]
    rules:
      turn: {min_bank: 400, opening: 200}
    events:
      - draw bonus_200; roll 3 3 3 2 4 6; keep 3 3 3
      - bank: refused
      - roll 1 2 4; keep 1; bank: {scores: [400, 0], player: 1}

  - id: format/opening-again
    title: A player taken back to 0 must open again
    level: game
    clauses: [opening, score-floor]
    scores: [0, 800]
    rules:
      turn: {opening: 500}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 0]}
      - bank: {scores: [1000, 0], player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 4 4 4 2 3; keep 4 4 4; bank: {scores: [1000, 500], player: 0}

  - id: format/opening-below-zero
    title: A player below 0 must open too
    level: game
    clauses: [opening, score-floor]
    scores: [0, 400]
    rules:
      turn: {opening: 500}
      game: {negative_scores: true}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, -600]}
      - bank: {scores: [1000, -600], player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 4 4 4 2 3; keep 4 4 4; bank: {scores: [1000, -100], player: 0}

  - id: format/no-chain
    title: With one card a turn a Tutto banks by itself, penalty paid
    level: turn
    clauses: [chain]
    scores: [0, 2000]
    rules:
      turn: {chain: false}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 1000], player: 1}

  - id: format/no-chain-overrides-draw
    title: One card a turn overrides a card that says to draw
    level: turn
    clauses: [chain, then]
    rules:
      turn: {chain: false}
      cards: {x2: {then: draw}}
    events:
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 0], player: 1}

  - id: format/no-chain-incomplete-tutto
    title: With one card a turn a Tutto that completes nothing banks nothing
    level: turn
    clauses: [chain, endless]
    rules:
      turn: {chain: false}
    events:
      - draw fireworks; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 1 2 3 4 6 6; keep 1
      - roll 2 3 4 6 6: {scores: [600, 0], player: 1}

  - id: format/bank-after-draw
    title: The carry may be banked after a later draw, with no reward
    level: turn
    clauses: [bank-before-draw]
    rules:
      turn: {bank_after_draw: true}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; bank: {scores: [700, 0], player: 1}

  - id: format/bank-after-draw-forbidden
    title: A card that forbids banking forbids it after the draw too
    level: turn
    clauses: [bank-before-draw, may-bank]
    rules:
      turn: {bank_after_draw: true}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw straight
      - bank: refused
      - roll 1 2 3 4 5 6; keep 1 2 3 4 5 6; bank: {scores: [2700, 0], player: 1}

  - id: format/bank-after-draw-stop
    title: Stop still loses the carry when banking after a draw is allowed
    level: turn
    clauses: [skip, bank-before-draw]
    rules:
      turn: {bank_after_draw: true}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {player: 1}

  - id: format/bank-after-first-draw
    title: Banking after a draw never applies to the turn's first card
    level: cheats
    clauses: [bank-before-draw, turn-start]
    rules:
      turn: {bank_after_draw: true}
    events:
      - draw bonus_200
      - bank: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/bank-after-draw-zero
    title: Even a carry of 0 may be banked after a later draw
    level: turn
    clauses: [bank-before-draw]
    rules:
      turn: {bank_after_draw: true}
      cards: {blank: {name: Blank, count: 1, dice_score: false}}
    events:
      - draw blank; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 0}
      - draw bonus_200; bank: {player: 1}

  - id: format/bank-after-draw-min-bank
    title: A bank after a draw must reach min_bank
    level: turn
    clauses: [min-bank, bank-before-draw]
    rules:
      turn: {bank_after_draw: true, min_bank: 800}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300
      - bank: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}
