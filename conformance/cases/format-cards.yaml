# What a card can do before it is complete.
cases:
  - id: format/skip-banks
    title: A skip that banks pays the carry
    level: turn
    clauses: [skip]
    rules:
      cards: {stop: {skip: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {scores: [700, 0], player: 1}

  - id: format/skip-ignores-other-keys
    title: A skipping card gives no reward and no penalty
    level: turn
    clauses: [skip]
    scores: [0, 2000]
    rules:
      cards: {stop: {skip: bank, reward: {add: 500}, penalty: {points: 500}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {scores: [700, 2000], player: 1}

  - id: format/skip-forfeit-ignores-on-bust
    title: A skip that forfeits is no bust
    level: turn
    clauses: [skip]
    rules:
      cards: {fireworks: {skip: forfeit}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw fireworks: {player: 1}

  - id: format/skip-none
    title: A Stop that does not skip is a plain card
    level: turn
    clauses: [skip]
    rules:
      cards: {stop: {skip: none}}
    events:
      - draw stop; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/no-banking
    title: A card that forbids banking allows it once complete
    level: turn
    clauses: [may-bank, then]
    rules:
      cards: {x2: {may_bank: false}}
    events:
      - draw x2; roll 2 2 2 3 4 6; keep 2 2 2
      - bank: refused
      - roll 3 3 3; keep 3 3 3; bank: {scores: [1000, 0], player: 1}

  - id: format/bank-zero
    title: A card that allows banking allows 0 points, and then nobody pays
    level: turn
    clauses: [may-bank, dice-score, bank-or-roll]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {may_bank: true}}
    events:
      - draw plus_minus; roll 1 2 1 3 1 4; keep 1 1 1; bank: {player: 1}

  - id: format/bank-between-tuttos
    title: Banking after a Tutto that did not complete the card pays no reward
    level: turn
    clauses: [may-bank, tuttos]
    rules:
      cards: {bonus_600: {tuttos: 2}}
    events:
      - draw bonus_600; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [500, 0], player: 1}

  - id: format/bank-under-endless
    title: An endless card may allow banking
    level: turn
    clauses: [may-bank, endless]
    rules:
      cards: {fireworks: {may_bank: true}}
    events:
      - draw fireworks; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [500, 0], player: 1}

  - id: format/keep-any
    title: With free keeping under Fireworks a scoring die may be left
    level: turn
    clauses: [keep-all, keep-some]
    rules:
      cards: {fireworks: {keep: any}}
    events:
      - draw fireworks; roll 1 5 2 2 3 4; keep 1
      - roll 2 3 4 6 6: {scores: [100, 0], player: 1}

  - id: format/keep-all-most-dice
    title: Keeping all means the most dice, not the most points
    level: turn
    clauses: [keep-all]
    rules:
      scoring: {low_run: {dice: [2, 3, 4, 6], points: 100}}
      cards: {bonus_200: {keep: all}}
    events:
      - draw bonus_200; roll 6 6 6 2 3 4
      - keep 6 6 6: refused
      - keep 2 3 4 6; bank: {scores: [100, 0], player: 1}

  - id: format/keep-all-equal-sizes
    title: Of two keeps with the most dice the cheaper is legal too
    level: turn
    clauses: [keep-all]
    rules:
      scoring: {low_run: {dice: [2, 3, 4], points: 100}}
      cards: {bonus_200: {keep: all}}
    events:
      - draw bonus_200; roll 4 4 4 2 3 6; keep 2 3 4; bank: {scores: [100, 0], player: 1}

  - id: format/keep-all-collect
    title: Keeping all under collect takes every missing face rolled
    level: turn
    clauses: [keep-all, collect]
    rules:
      cards: {straight: {keep: all}}
    events:
      - draw straight; roll 1 1 2 3 4 4
      - keep 1 2 3: refused
      - keep 1 2 3 4; roll 5 6; keep 5 6; bank: {scores: [2000, 0], player: 1}

  - id: format/keep-all-from-an-end
    title: Keeping all from an end takes the longer end
    level: turn
    clauses: [keep-all, collect-order]
    rules:
      cards: {straight: {keep: all, collect: {order: from_an_end}}}
    events:
      - draw straight; roll 1 2 4 5 6 6
      - keep 1 2: refused
      - keep 4 5 6; roll 1 2 3; keep 1 2 3; bank: {scores: [2000, 0], player: 1}

  - id: format/dice-score-on
    title: Dice may score under Plus/Minus
    level: turn
    clauses: [dice-score, reward-add]
    rules:
      cards: {plus_minus: {dice_score: true}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [1500, 0], player: 1}

  - id: format/dice-score-off
    title: Where dice add nothing the carry is still banked
    level: turn
    clauses: [dice-score, carry]
    rules:
      cards: {bonus_300: {dice_score: false}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 1 2 1 3 1 4; keep 1 1 1; bank: {scores: [700, 0], player: 1}

  - id: format/collect-repeated-faces
    title: A repeated face is collected as often as it is listed
    level: turn
    clauses: [collect]
    rules:
      cards: {straight: {collect: {faces: [2, 2, 4, 4, 6, 6]}}}
    events:
      - draw straight; roll 2 2 2 4 1 3
      - keep 2 2 2: refused
      - keep 2 2 4; roll 2 4 6
      - keep 2 4: refused
      - keep 4 6; roll 6; keep 6; bank: {scores: [2000, 0], player: 1}

  - id: format/collect-bust-on-first-roll
    title: Scoring dice that are not on the list are a bust
    level: turn
    clauses: [collect, bust]
    rules:
      cards: {straight: {collect: {faces: [2, 2, 4, 4, 6, 6]}}}
    events:
      - draw straight; roll 1 1 1 5 5 5: {player: 1}

  - id: format/collect-adds-no-points
    title: Collected dice add nothing even where dice score
    level: turn
    clauses: [collect, may-bank]
    rules:
      cards: {straight: {may_bank: true, dice_score: true}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw straight; roll 1 5 1 5 1 5; keep 1 5; bank: {scores: [700, 0], player: 1}

  - id: format/collect-twice
    title: After a Tutto the collection starts afresh
    level: turn
    clauses: [collect, tuttos]
    rules:
      cards: {straight: {tuttos: 2}}
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6: {turn_points: 0}
      - roll 1 1 2 2 3 3; keep 1 2 3; roll 4 5 6; keep 4 5 6; bank: {scores: [2000, 0], player: 1}

  - id: format/from-an-end-up
    title: Collecting from the first face leaves no gap
    level: turn
    clauses: [collect-order]
    rules:
      cards: {straight: {collect: {order: from_an_end}}}
    events:
      - draw straight; roll 1 2 4 4 2 2
      - keep 1 2 4: refused
      - keep 2 1; roll 3 3 4 4; keep 3 4; roll 6 5; keep 6 5; bank: {scores: [2000, 0], player: 1}

  - id: format/from-an-end-down
    title: Collecting may start from the last face, but not from both ends
    level: turn
    clauses: [collect-order]
    rules:
      cards: {straight: {collect: {order: from_an_end}}}
    events:
      - draw straight; roll 1 6 5 5 3 3
      - keep 1 6: refused
      - keep 5 6; roll 1 2 3 4; keep 1 2 3 4; bank: {scores: [2000, 0], player: 1}

  - id: format/from-an-end-no-start
    title: A first roll with neither end is a bust
    level: turn
    clauses: [collect-order, bust]
    rules:
      cards: {straight: {collect: {order: from_an_end}}}
    events:
      - draw straight; roll 2 3 4 5 5 2: {player: 1}

  - id: format/from-an-end-no-next
    title: Missing faces that do not continue the run are a bust
    level: turn
    clauses: [collect-order, bust]
    rules:
      cards: {straight: {collect: {order: from_an_end}}}
    events:
      - draw straight; roll 1 1 3 3 4 4; keep 1
      - roll 3 4 5 6 6: {player: 1}

  - id: format/from-an-end-list-order
    title: The ends are those of the list, not the lowest and highest face
    level: turn
    clauses: [collect-order]
    rules:
      cards: {straight: {collect: {faces: [3, 1, 2, 6, 5, 4], order: from_an_end}}}
    events:
      - draw straight; roll 1 1 3 3 6 6
      - keep 1: refused
      - keep 1 3; roll 2 4 5 6; keep 2 4 5 6; bank: {scores: [2000, 0], player: 1}

  - id: format/from-an-end-either-end
    title: A face that is at both ends leaves both open
    level: turn
    clauses: [collect-order]
    rules:
      cards: {straight: {collect: {faces: [1, 2, 3, 4, 5, 1], order: from_an_end}}}
    events:
      - draw straight; roll 1 6 6 6 6 6; keep 1; roll 5 6 6 6 6; keep 5
      - roll 1 2 3 4; keep 1 2 3 4; bank: {scores: [2000, 0], player: 1}

  - id: format/three-tuttos
    title: The points of every Tutto stay, and the reward comes once, with the last
    level: turn
    clauses: [tuttos, reward-add]
    rules:
      cards: {bonus_600: {tuttos: 3}}
    events:
      - draw bonus_600; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 500}
      - roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 1000}
      - draw bonus_200: refused
      - roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 2100}
      - bank: {scores: [2100, 0], player: 1}

  - id: format/penalty-waits-for-last-tutto
    title: No penalty is paid before the last Tutto
    level: turn
    clauses: [tuttos, penalty]
    scores: [0, 3000]
    rules:
      cards: {plus_minus: {tuttos: 2}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2000]}
      - bank: {scores: [1000, 2000], player: 1}

  - id: format/tuttos-start-afresh
    title: A second copy of a card counts its own Tuttos
    level: turn
    clauses: [tuttos-own-card, carry]
    rules:
      cards: {bonus_600: {tuttos: 2}}
    events:
      - draw bonus_600; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_600; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [2100, 0], player: 1}

  - id: format/endless-ignores-completion
    title: An endless card gives no reward or penalty, and does not bank by itself
    level: turn
    clauses: [endless]
    scores: [0, 2000]
    rules:
      cards: {fireworks: {reward: {add: 500}, penalty: {points: 500}, then: bank}}
    events:
      - draw fireworks; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 500}
      - roll 2 3 4 6 6 2: {scores: [500, 2000], player: 1}

  - id: format/not-endless
    title: Fireworks that is not endless is completed by a Tutto
    level: turn
    clauses: [endless, tutto]
    rules:
      cards: {fireworks: {endless: false}}
    events:
      - draw fireworks; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [500, 0], player: 1}

  - id: format/bust-forfeits
    title: Fireworks whose bust forfeits pays nothing
    level: turn
    clauses: [bust]
    rules:
      cards: {fireworks: {on_bust: forfeit}}
    events:
      - draw fireworks; roll 1 5 2 2 3 4; keep 1 5
      - roll 2 3 4 6: {player: 1}

  - id: format/bust-banks-no-reward
    title: A bust that banks pays the points but not the reward
    level: turn
    clauses: [bust-banks]
    rules:
      cards: {x2: {on_bust: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 1 2 3 4 6 6; keep 1
      - roll 2 3 4 6 6: {scores: [800, 0], player: 1}

  - id: format/bust-banks-own-card-only
    title: A bust banks only under the card that says so
    level: turn
    clauses: [carry, bust]
    rules:
      cards: {bonus_200: {on_bust: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
