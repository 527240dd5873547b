# The target and the last round.
cases:
  - id: ending/round-is-finished
    title: The round is finished, and a later player may overtake
    level: game
    clauses: [finish-round, target]
    scores: [5600, 5400, 3000]
    events:
      - draw bonus_300; roll 4 1 4 2 4 6
      - keep 4 4 4 1: {turn_points: 500}
      - bank: {scores: [6100, 5400, 3000], player: 1}
      - draw bonus_200; roll 6 2 6 1 6 3
      - keep 6 6 6 1: {turn_points: 700}
      - roll 1 4
      - keep 1: {turn_points: 800}
      - bank: {scores: [6100, 6200, 3000], player: 2}
      - draw stop: {winners: [1]}

  - id: ending/exactly-on-target
    title: Exactly 6,000 triggers the end
    level: game
    clauses: [target, finish-round]
    scores: [5900, 0]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0], player: 1}
      - draw stop: {winners: [0]}

  - id: ending/just-under-target
    title: 5,950 does not trigger the end
    level: game
    clauses: [target]
    scores: [5900, 0]
    events:
      - draw bonus_200; roll 4 2 5 3 6 6; keep 5; bank: {scores: [5950, 0], player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}

  - id: ending/last-seat-ends-at-once
    title: When the last seat reaches the target the round is already over
    level: game
    clauses: [finish-round]
    scores: [5950, 5900]
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5950, 6000], winners: [1]}

  - id: ending/middle-seat
    title: Seats before the one that reached the target get no more turns
    level: game
    clauses: [finish-round]
    scores: [5950, 5900, 0]
    events:
      - draw stop: {player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5950, 6000, 0], player: 2}
      - draw bonus_300; roll 2 3 4 6 6 2: {winners: [1]}

  - id: ending/second-to-reach-adds-no-round
    title: A second player on the target does not prolong the game
    level: game
    clauses: [target, finish-round]
    scores: [5900, 5950, 0]
    events:
      - draw bonus_200; roll 1 2 1 3 1 4; keep 1 1 1; bank: {scores: [6900, 5950, 0], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6900, 6050, 0], player: 2}
      - draw stop: {winners: [0]}

  - id: ending/in-a-later-round
    title: The end may be triggered in any round
    level: game
    clauses: [finish-round, rotation]
    scores: [5800, 0]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5900, 0], player: 1}
      - draw stop: {player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0], player: 1}
      - draw bonus_400; roll 4 2 5 3 6 6; keep 5; bank: {scores: [6000, 50], winners: [0]}

  - id: ending/points-at-risk-do-not-count
    title: Points that were never banked do not trigger the end
    level: game
    clauses: [target]
    scores: [5900, 0]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: {player: 0}

  - id: ending/last-turn-is-whole
    title: The last turn may go on from card to card
    level: game
    clauses: [finish-round, target]
    scores: [5900, 5500]
    events:
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5500], player: 1}
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_400; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6300], winners: [1]}

  - id: ending/by-fireworks
    title: The bust that banks Fireworks can trigger the end
    level: game
    clauses: [target, bust-banks]
    scores: [5900, 0]
    events:
      - draw fireworks; roll 1 5 2 2 3 4; keep 1 5
      - roll 2 3 4 6: {scores: [6050, 0], player: 1}
      - draw stop: {winners: [0]}

  - id: ending/pulled-back-still-wins
    title: A leader pulled back under the target still wins if highest
    level: game
    clauses: [end-stays-triggered]
    scores: [5900, 1000]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 1000], player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 1000]}
      - bank: {scores: [5000, 2000], winners: [0]}

  - id: ending/pulled-back-loses
    title: The winner may be a player who never reached the target
    level: game
    clauses: [end-stays-triggered, finish-round]
    scores: [5900, 1000, 5500]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 1000, 5500], player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [5000, 1000, 5500]}
      - bank: {scores: [5000, 2000, 5500], player: 2}
      - draw stop: {winners: [2]}

  - id: ending/ten-players
    title: With ten players the round runs to the tenth
    level: game
    clauses: [finish-round, players]
    scores: [5900, 0, 0, 0, 0, 0, 0, 0, 0, 5950]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0, 0, 0, 0, 0, 0, 0, 0, 5950], player: 1}
      - draw stop: {player: 2}
      - draw stop: {player: 3}
      - draw stop: {player: 4}
      - draw stop: {player: 5}
      - draw stop: {player: 6}
      - draw stop: {player: 7}
      - draw stop: {player: 8}
      - draw stop: {player: 9}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 0, 0, 0, 0, 0, 0, 0, 0, 6050], winners: [9]}
