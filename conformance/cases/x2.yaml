# The x2 card.
cases:
  - id: x2/completed
    title: A Tutto under x2 doubles the points
    level: turn
    clauses: [card-x2, reward-multiply]
    events:
      - draw x2; roll 3 4 3 6 3 2
      - keep 3 3 3: {turn_points: 300}
      - roll 1 4 5
      - keep 1 5: {turn_points: 450}
      - roll 5
      - keep 5: {turn_points: 1000}
      - bank: {scores: [1000, 0], player: 1}

  - id: x2/banked-early
    title: Banking early under x2 pays single
    level: turn
    clauses: [card-x2, may-bank]
    events:
      - draw x2; roll 4 4 4 1 2 3; keep 4 4 4 1; bank: {scores: [500, 0], player: 1}

  - id: x2/bust
    title: A bust under x2 scores nothing
    level: turn
    clauses: [card-x2, bust]
    events:
      - draw x2; roll 4 4 4 1 2 3; keep 4 4 4 1
      - roll 2 6: {player: 1}

  - id: x2/doubles-carry
    title: x2 doubles the carry too, bonus included
    level: turn
    clauses: [card-x2, reward-multiply, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4: {turn_points: 2600}
      - bank: {scores: [2600, 0], player: 1}

  - id: x2/banked-early-with-carry
    title: Banking early under x2 leaves the carry single
    level: turn
    clauses: [card-x2, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}

  - id: x2/bust-with-carry
    title: A bust under x2 loses the carry
    level: turn
    clauses: [card-x2, bust]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}

  - id: x2/sheet-not-doubled
    title: The score on the sheet is never doubled
    level: turn
    clauses: [reward-multiply, card-x2]
    scores: [1500, 300]
    events:
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [2500, 300], player: 1}

  - id: x2/later-card-not-doubled
    title: x2 does not double the next card's points
    level: turn
    clauses: [carry, card-x2]
    events:
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_300; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1900, 0], player: 1}

  - id: x2/twice
    title: A second x2 doubles the doubled points
    level: turn
    clauses: [card-x2, reward-multiply]
    events:
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [3200, 0], player: 1}

  - id: x2/doubles-straight
    title: x2 doubles a Straight's reward
    level: turn
    clauses: [card-x2, card-straight]
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [5000, 0], player: 1}

  - id: x2/penalty-not-doubled
    title: x2 doubles what Plus/Minus gave, not what it took
    level: turn
    clauses: [card-x2, card-plus-minus]
    scores: [0, 3000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2000]}
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [3000, 2000], player: 1}
