# Seats and the order of play.
cases:
  - id: table/two-players
    title: Two players take turns
    level: game
    clauses: [rotation, set-up]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [100, 50], player: 0}
      - draw bonus_400; roll 1 2 3 4 6 6; keep 1; bank: {scores: [200, 50], player: 1}

  - id: table/three-players
    title: A bank, a bust and a Stop each pass the turn to the next seat
    level: game
    clauses: [rotation]
    scores: [0, 0, 0]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0, 0], player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 2}
      - draw stop: {player: 0}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [150, 0, 0], player: 1}

  - id: table/ten-players
    title: Seat 0 follows the tenth player
    level: game
    clauses: [players, rotation]
    scores: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    events:
      - draw stop: {player: 1}
      - draw stop: {player: 2}
      - draw stop: {player: 3}
      - draw stop: {player: 4}
      - draw stop: {player: 5}
      - draw stop: {player: 6}
      - draw stop: {player: 7}
      - draw stop: {player: 8}
      - draw stop: {player: 9}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 0, 0, 0, 0, 0, 0, 0, 0, 100], player: 0}

  - id: table/bust-leaves-nothing
    title: Points lost to a bust do not come back
    level: game
    clauses: [rotation, turn-start, bust]
    events:
      - draw bonus_200; roll 1 1 1 2 3 4; keep 1 1 1
      - roll 2 4 6: {player: 1}
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [0, 50], player: 0}
      - draw bonus_400; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 50], player: 1}

  - id: table/bank-leaves-nothing
    title: A banked carry is not paid again
    level: game
    clauses: [rotation, turn-start]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [800, 50], player: 0}
      - draw bonus_500; roll 4 2 5 3 6 6; keep 5; bank: {scores: [850, 50], player: 1}

  - id: table/card-not-passed-on
    title: A card's rules end with the turn
    level: game
    clauses: [rotation]
    events:
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 1 5 2 2 3 4; keep 1
      - roll 2 3 4 6 6: {player: 0}
