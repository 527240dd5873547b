# The five Bonus cards.
cases:
  - id: bonus/completed
    title: A Tutto adds the bonus
    level: turn
    clauses: [card-bonus, reward-add, tutto]
    events:
      - draw bonus_500; roll 1 6 2 6 3 6
      - keep 6 6 6 1: {turn_points: 700}
      - roll 5 3
      - keep 5: {turn_points: 750}
      - roll 1
      - keep 1: {turn_points: 1350}
      - bank: {scores: [1350, 0], player: 1}

  - id: bonus/adds-200
    title: Bonus 200 adds 200
    level: turn
    clauses: [card-bonus, reward-add]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [700, 0], player: 1}

  - id: bonus/adds-300
    title: Bonus 300 adds 300
    level: turn
    clauses: [card-bonus, reward-add]
    events:
      - draw bonus_300; roll 2 3 2 3 2 3; keep 2 3 2 3 2 3; bank: {scores: [800, 0], player: 1}

  - id: bonus/adds-400
    title: Bonus 400 adds 400
    level: turn
    clauses: [card-bonus, reward-add]
    events:
      - draw bonus_400; roll 3 3 3 2 2 2; keep 3 3 3 2 2 2; bank: {scores: [900, 0], player: 1}

  - id: bonus/adds-500
    title: Bonus 500 adds 500
    level: turn
    clauses: [card-bonus, reward-add]
    events:
      - draw bonus_500; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [1000, 0], player: 1}

  - id: bonus/adds-600
    title: Bonus 600 adds 600
    level: turn
    clauses: [card-bonus, reward-add]
    events:
      - draw bonus_600; roll 3 2 2 3 3 2; keep 3 2 2 3 3 2; bank: {scores: [1100, 0], player: 1}

  - id: bonus/banked-early
    title: Five dice kept earn no bonus
    level: turn
    clauses: [card-bonus, bank-or-roll]
    events:
      - draw bonus_600; roll 2 2 2 1 5 3; keep 2 2 2 1 5; bank: {scores: [350, 0], player: 1}

  - id: bonus/bust
    title: A bust earns no bonus
    level: turn
    clauses: [card-bonus, bust]
    events:
      - draw bonus_600; roll 2 2 2 1 5 3; keep 2 2 2 1 5
      - roll 6: {player: 1}

  - id: bonus/200-with-carry
    title: A second Bonus 200 pays again
    level: turn
    clauses: [card-bonus, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_200; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1500, 0], player: 1}

  - id: bonus/300-with-carry
    title: Bonus 300 is added to the carry and the dice
    level: turn
    clauses: [card-bonus, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1600, 0], player: 1}

  - id: bonus/400-with-carry
    title: Bonus 400 is added to the carry and the dice
    level: turn
    clauses: [card-bonus, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_400; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1700, 0], player: 1}

  - id: bonus/500-with-carry
    title: Bonus 500 is added to the carry and the dice
    level: turn
    clauses: [card-bonus, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_500; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1800, 0], player: 1}

  - id: bonus/600-with-carry
    title: Bonus 600 is added to the carry and the dice
    level: turn
    clauses: [card-bonus, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_600; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1900, 0], player: 1}

  - id: bonus/banked-early-with-carry
    title: Banking early pays the earlier bonus but not this one
    level: turn
    clauses: [card-bonus, carry]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_600; roll 4 2 5 3 6 6; keep 5; bank: {scores: [750, 0], player: 1}

  - id: bonus/earned-bonus-at-risk
    title: A bonus already earned is lost to a bust
    level: turn
    clauses: [carry, card-bonus, bust]
    events:
      - draw bonus_600; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
