# The Straight card.
cases:
  - id: straight/completed
    title: A Straight collected over several rolls adds 2,000
    level: turn
    clauses: [card-straight, collect, reward-add]
    events:
      - draw straight; roll 3 2 6 2 4 3
      - keep 2 3 4 6: {turn_points: 0}
      - roll 5 4
      - keep 5: {turn_points: 0}
      - roll 1
      - keep 1: {turn_points: 2000}
      - bank: {scores: [2000, 0], player: 1}

  - id: straight/loose-dice-score-nothing
    title: The 1 and the 5 of an unfinished Straight score nothing
    level: turn
    clauses: [card-straight, collect, bust]
    events:
      - draw straight; roll 1 5 1 3 3 5
      - keep 1 3 5: {turn_points: 0}
      - roll 2 6 5
      - keep 2 6: {turn_points: 0}
      - roll 1: {player: 1}

  - id: straight/in-one-roll
    title: A Straight may come in one roll
    level: turn
    clauses: [card-straight, collect, dice-order]
    events:
      - draw straight; roll 4 1 5 2 6 3; keep 4 1 5 2 6 3; bank: {scores: [2000, 0], player: 1}

  - id: straight/any-order
    title: Faces may be collected in any order, one a roll
    level: turn
    clauses: [card-straight, collect-order]
    events:
      - draw straight; roll 3 3 3 3 3 3; keep 3; roll 6 6 6 6 6; keep 6
      - roll 1 1 1 1; keep 1; roll 4 4 4; keep 4; roll 2 2; keep 2
      - roll 5; keep 5; bank: {scores: [2000, 0], player: 1}

  - id: straight/no-ordinary-bust
    title: A roll with no scoring die is no bust if it shows a missing face
    level: turn
    clauses: [collect, card-straight]
    events:
      - draw straight; roll 2 2 3 4 6 6; keep 2 3 4 6; roll 5 1; keep 5 1; bank: {scores: [2000, 0], player: 1}

  - id: straight/keep-only-some
    title: Not every missing face that was rolled need be kept
    level: turn
    clauses: [collect, card-straight]
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 4; roll 1 2 3 5 6; keep 1 2 3 5 6; bank: {scores: [2000, 0], player: 1}

  - id: straight/held-face-refused
    title: A face already held may not be kept again
    level: turn
    clauses: [collect, card-straight]
    events:
      - draw straight; roll 3 3 2 2 6 6; keep 3; roll 3 1 2 2 4
      - keep 3: refused
      - keep 1 2 4; roll 5 6; keep 5 6; bank: {scores: [2000, 0], player: 1}

  - id: straight/held-face-beside-new
    title: A new face does not make a held one keepable
    level: turn
    clauses: [collect, card-straight]
    events:
      - draw straight; roll 1 1 2 2 6 6; keep 1; roll 1 2 2 4 4
      - keep 1 2: refused
      - keep 2 4; roll 3 5 6; keep 3 5 6; bank: {scores: [2000, 0], player: 1}

  - id: straight/same-face-twice
    title: Two dice of one face may not be kept together
    level: turn
    clauses: [collect, card-straight]
    events:
      - draw straight; roll 5 5 2 3 4 6
      - keep 5 5: refused
      - keep 2 3 4 5 6; roll 1; keep 1; bank: {scores: [2000, 0], player: 1}

  - id: straight/triplet-refused
    title: A triplet may not be kept under a Straight
    level: turn
    clauses: [collect, card-straight]
    events:
      - draw straight; roll 4 4 4 1 2 3
      - keep 4 4 4: refused
      - keep 1 2 3 4; roll 6 5; keep 6 5; bank: {scores: [2000, 0], player: 1}

  - id: straight/empty-keep
    title: At least one face must be kept
    level: turn
    clauses: [collect, keep-some]
    events:
      - draw straight; roll 1 2 3 4 5 6
      - keep: refused
      - keep 1 2 3 4 5 6; bank: {scores: [2000, 0], player: 1}

  - id: straight/bust-despite-triplet
    title: Scoring dice of held faces do not save a roll
    level: turn
    clauses: [collect, bust]
    events:
      - draw straight; roll 1 5 5 1 1 3; keep 1 5
      - roll 1 1 1 5: {player: 1}

  - id: straight/no-bank
    title: An unfinished Straight may not be banked
    level: turn
    clauses: [may-bank, card-straight]
    events:
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5
      - bank: refused
      - roll 6; keep 6; bank: {scores: [2000, 0], player: 1}

  - id: straight/no-bank-with-carry
    title: The carry may not be banked under an unfinished Straight
    level: turn
    clauses: [may-bank, card-straight]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw straight; roll 1 1 2 2 1 2; keep 1 2
      - bank: refused
      - roll 3 4 5 6; keep 3 4 5 6; bank: {scores: [2700, 0], player: 1}

  - id: straight/completed-with-carry
    title: A Straight adds to the carry
    level: turn
    clauses: [card-straight, carry, reward-carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw straight; roll 6 5 4 3 2 1; keep 6 5 4 3 2 1: {turn_points: 2700}
      - bank: {scores: [2700, 0], player: 1}

  - id: straight/bust-with-carry
    title: A failed Straight loses the carry
    level: turn
    clauses: [card-straight, bust]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw straight; roll 1 2 3 4 4 6; keep 1 2 3 4 6
      - roll 2: {player: 1}

  - id: straight/then-draw
    title: A complete Straight is a Tutto, so the player may draw
    level: turn
    clauses: [card-straight, then, carry]
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6
      - draw bonus_300; roll 1 2 3 4 5 6
      - keep 1 2 3 4 5 6: refused
      - keep 1 5; bank: {scores: [2150, 0], player: 1}

  - id: straight/twice
    title: A second Straight starts with no face held
    level: turn
    clauses: [carry, collect]
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6
      - draw straight; roll 1 1 2 2 3 3; keep 1 2 3; roll 4 5 6; keep 4 5 6; bank: {scores: [4000, 0], player: 1}

  - id: straight/faces-not-passed-on
    title: The next player's Straight starts with no face held
    level: game
    clauses: [rotation, collect]
    events:
      - draw straight; roll 1 2 3 3 4 4; keep 1 2 3 4
      - roll 1 2: {player: 1}
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6; bank: {scores: [0, 2000], player: 0}
