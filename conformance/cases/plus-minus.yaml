# The Plus/Minus card.
cases:
  - id: plus-minus/leader-pays
    title: The Tutto adds 1,000 and the leader loses 1,000
    level: turn
    clauses: [card-plus-minus, penalty, dice-score]
    scores: [1200, 3500]
    events:
      - draw plus_minus; roll 4 1 4 2 4 6
      - keep 4 4 4 1: {turn_points: 0}
      - roll 5 3
      - keep 5: {turn_points: 0}
      - roll 1
      - keep 1: {scores: [1200, 2500], turn_points: 1000}
      - bank: {scores: [2200, 2500], player: 1}

  - id: plus-minus/shared-lead
    title: If the roller shares the lead the other leader pays
    level: turn
    clauses: [penalty, card-plus-minus]
    scores: [2000, 2000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [2000, 1000]}
      - bank: {scores: [3000, 1000], player: 1}

  - id: plus-minus/leader-found-before-credit
    title: The leader is found before the roller is credited
    level: turn
    clauses: [penalty-lead, card-plus-minus]
    scores: [1500, 2000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1500, 1000], turn_points: 1000}
      - bank: {scores: [2500, 1000], player: 1}

  - id: plus-minus/floor
    title: A leader with 400 drops to 0, and the roller still gains 1,000
    level: turn
    clauses: [score-floor, card-plus-minus]
    scores: [0, 400]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 0]}
      - bank: {scores: [1000, 0], player: 1}

  - id: plus-minus/all-on-zero
    title: With every score on 0 the roller just gains 1,000
    level: turn
    clauses: [score-floor, card-plus-minus]
    events:
      - draw plus_minus; roll 1 1 1 5 5 5; keep 1 1 1 5 5 5; bank: {scores: [1000, 0], player: 1}

  - id: plus-minus/roller-leads
    title: If the roller leads alone nobody pays
    level: turn
    clauses: [penalty, card-plus-minus]
    scores: [3000, 2000, 1500]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [4000, 2000, 1500], player: 1}

  - id: plus-minus/only-leader-pays
    title: Players behind the leader do not pay
    level: turn
    clauses: [penalty]
    scores: [0, 2950, 3000, 1500]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2950, 2000, 1500]}
      - bank: {scores: [1000, 2950, 2000, 1500], player: 1}

  - id: plus-minus/tied-leaders
    title: Each tied leader pays in full, and the roller gains only once
    level: turn
    clauses: [penalty]
    scores: [500, 3000, 1200, 3000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [500, 2000, 1200, 2000]}
      - bank: {scores: [1500, 2000, 1200, 2000], player: 1}

  - id: plus-minus/roller-in-later-seat
    title: A leader in an earlier seat pays
    level: game
    clauses: [penalty, rotation]
    scores: [2500, 500]
    events:
      - draw stop: {player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1500, 500]}
      - bank: {scores: [1500, 1500], player: 0}

  - id: plus-minus/no-bank
    title: The player may not bank before the Tutto
    level: turn
    clauses: [may-bank, card-plus-minus]
    scores: [0, 2000]
    events:
      - draw plus_minus; roll 1 1 1 2 3 4; keep 1 1 1
      - bank: refused
      - roll 5 5 5; keep 5 5 5: {scores: [0, 1000]}
      - bank: {scores: [1000, 1000], player: 1}

  - id: plus-minus/dead-die-refused
    title: Dice that add no points must still be scoring dice
    level: turn
    clauses: [dice-score, keep-scoring]
    events:
      - draw plus_minus; roll 1 2 3 3 4 6
      - keep 1 2: refused
      - keep 1; roll 2 2 2 5 5; keep 2 2 2 5 5; bank: {scores: [1000, 0], player: 1}

  - id: plus-minus/keep-only-some
    title: Scoring dice may be left under Plus/Minus
    level: turn
    clauses: [keep-some, card-plus-minus]
    events:
      - draw plus_minus; roll 1 1 5 2 3 4; keep 1; roll 4 4 4 1 5; keep 4 4 4 1 5; bank: {scores: [1000, 0], player: 1}

  - id: plus-minus/bust
    title: After a bust nobody gains or pays
    level: turn
    clauses: [card-plus-minus, bust]
    scores: [0, 2000]
    events:
      - draw plus_minus; roll 1 1 1 5 5 2; keep 1 1 1 5 5
      - roll 3: {player: 1}

  - id: plus-minus/bust-with-carry
    title: A bust under Plus/Minus loses the carry
    level: turn
    clauses: [bust, card-plus-minus]
    scores: [0, 2000]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}

  - id: plus-minus/no-bank-with-carry
    title: The carry may not be banked before the Tutto
    level: turn
    clauses: [may-bank, card-plus-minus]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 1 2 3 4 6 6; keep 1
      - bank: refused
      - roll 2 3 4 6 6: {player: 1}

  - id: plus-minus/carry-survives
    title: The carry survives the Tutto
    level: turn
    clauses: [reward-carry, card-plus-minus]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 4 4 4 6 6 6; keep 4 4 4 6 6 6: {turn_points: 1700}
      - bank: {scores: [1700, 0], player: 1}

  - id: plus-minus/turn-goes-on
    title: The player may draw after the Tutto, and dice score again
    level: turn
    clauses: [then, carry]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1100, 0], player: 1}

  - id: plus-minus/bust-does-not-refund
    title: A later bust loses the 1,000 but does not undo the penalty
    level: turn
    clauses: [penalty-when, bust]
    scores: [0, 3000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2000]}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}

  - id: plus-minus/stop-does-not-refund
    title: A later Stop does not undo the penalty
    level: turn
    clauses: [penalty-when, card-stop]
    scores: [0, 3000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2000]}
      - draw stop: {player: 1}

  - id: plus-minus/carry-does-not-lead
    title: The carry does not count toward the lead
    level: turn
    clauses: [penalty-lead]
    scores: [1500, 2000]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1500, 1000]}
      - bank: {scores: [3200, 1000], player: 1}

  - id: plus-minus/twice-same-leader
    title: A leader who still leads pays again
    level: turn
    clauses: [penalty-afresh]
    scores: [0, 4000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 3000]}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2000]}
      - bank: {scores: [2000, 2000], player: 1}

  - id: plus-minus/twice-new-leader
    title: A second Plus/Minus charges the new leader
    level: turn
    clauses: [penalty-afresh]
    scores: [0, 3000, 2500]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2000, 2500]}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2000, 1500]}
      - bank: {scores: [2000, 2000, 1500], player: 1}

  - id: plus-minus/twice-roller-now-leads
    title: Nobody pays again once the first penalty has left the roller ahead
    level: turn
    clauses: [penalty-afresh, penalty]
    scores: [2500, 3000]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [2500, 2000]}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: {scores: [4500, 2000], player: 1}
