# Rewards, penalties and what follows them.
cases:
  - id: format/multiply-card
    title: Multiplying the card leaves the carry single
    level: turn
    clauses: [reward-multiply]
    rules:
      cards: {x2: {reward: {of: card}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1900, 0], player: 1}

  - id: format/add-then-multiply
    title: Points are added before the turn is multiplied
    level: turn
    clauses: [reward-multiply, reward-add]
    rules:
      cards: {x2: {reward: {add: 100, multiply: 3, of: turn}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [4200, 0], player: 1}

  - id: format/add-then-multiply-card
    title: Added points belong to the card, and are multiplied with it
    level: turn
    clauses: [reward-add, reward-multiply]
    rules:
      cards: {x2: {reward: {add: 100, of: card}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [2100, 0], player: 1}

  - id: format/add-drop-multiply
    title: A reward adds, then drops the carry, then multiplies
    level: turn
    clauses: [reward-carry, reward-add, reward-multiply]
    rules:
      cards: {x2: {reward: {add: 100, carry: drop}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [1400, 0], player: 1}

  - id: format/carry-dropped
    title: Plus/Minus that drops the carry leaves its reward alone
    level: turn
    clauses: [reward-carry]
    rules:
      cards: {plus_minus: {reward: {carry: drop}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [1000, 0], player: 1}

  - id: format/carry-dropped-only-on-completion
    title: Banking early keeps a carry that completion would drop
    level: turn
    clauses: [reward-carry, bank-or-roll]
    rules:
      cards: {bonus_300: {reward: {carry: drop}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}

  - id: format/win-in-one-tutto
    title: Any card may win outright, whatever else it says
    level: turn
    clauses: [reward-win, tutto]
    scores: [0, 5000]
    rules:
      cards: {plus_minus: {reward: {win: true}, then: draw}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {winners: [0], outright: true}

  - id: format/no-win
    title: A Cloverleaf that does not win pays its other reward
    level: turn
    clauses: [reward-win, reward-add]
    rules:
      cards: {cloverleaf: {reward: {win: false, add: 3000}}}
    events:
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5; bank: {scores: [3000, 0], player: 1}

  - id: format/penalty-points
    title: The roller does not receive what is paid
    level: turn
    clauses: [penalty]
    scores: [0, 2000]
    rules:
      cards: {bonus_200: {penalty: {points: 300}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 1700]}
      - bank: {scores: [700, 1700], player: 1}

  - id: format/no-penalty
    title: A penalty of 0 costs nothing
    level: turn
    clauses: [penalty]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {penalty: {points: 0}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [1000, 2000], player: 1}

  - id: format/if-behind-shared-lead
    title: Nobody pays a roller who shares the lead
    level: turn
    clauses: [penalty-if-behind]
    scores: [2000, 2000]
    rules:
      cards: {plus_minus: {penalty: {who: leaders_if_behind}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [3000, 2000], player: 1}

  - id: format/if-behind-leaders-pay
    title: Every leader pays a roller who is behind
    level: turn
    clauses: [penalty-if-behind, penalty-lead]
    scores: [1500, 2000, 2000, 1800]
    rules:
      cards: {plus_minus: {penalty: {who: leaders_if_behind}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1500, 1000, 1000, 1800]}
      - bank: {scores: [2500, 1000, 1000, 1800], player: 1}

  - id: format/others-pay
    title: Every other player pays, even when the roller leads
    level: turn
    clauses: [penalty-others, score-floor]
    scores: [3000, 2000, 400]
    rules:
      cards: {plus_minus: {penalty: {who: others}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [3000, 1000, 0]}
      - bank: {scores: [4000, 1000, 0], player: 1}

  - id: format/others-spares-those-out
    title: A player who is out is not among the others
    level: game
    clauses: [penalty-others, deciding-round-play]
    scores: [5900, 5900, 5800]
    rules:
      cards: {plus_minus: {penalty: {who: others}}}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900, 5800], player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 5800], player: 2}
      - draw stop: {player: 0}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [6000, 5000, 5800]}
      - bank: {scores: [7000, 5000, 5800], player: 1}
      - draw stop: {winners: [0]}

  - id: format/with-carry-leads
    title: The carry may put the roller in the lead
    level: turn
    clauses: [penalty-lead]
    scores: [1500, 2000]
    rules:
      cards: {plus_minus: {penalty: {lead: with_carry}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [3200, 2000], player: 1}

  - id: format/with-carry-not-reward
    title: The card's own reward does not count toward the lead
    level: turn
    clauses: [penalty-lead]
    scores: [1000, 2000]
    rules:
      cards: {plus_minus: {penalty: {lead: with_carry}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 1000]}
      - bank: {scores: [2700, 1000], player: 1}

  - id: format/with-carry-dropped
    title: A carry that the reward drops still counts toward the lead
    level: turn
    clauses: [penalty-lead, reward-carry]
    scores: [1500, 2000]
    rules:
      cards: {plus_minus: {reward: {carry: drop}, penalty: {lead: with_carry}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [2500, 2000], player: 1}

  - id: format/with-carry-before-multiply
    title: The carry counts toward the lead as it was before being multiplied
    level: turn
    clauses: [penalty-lead, reward-multiply]
    scores: [1000, 2000]
    rules:
      cards: {x2: {penalty: {points: 500, lead: with_carry}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 1500]}
      - bank: {scores: [3400, 1500], player: 1}

  - id: format/with-carry-level
    title: A carry that draws level shares the lead
    level: turn
    clauses: [penalty-lead, penalty-if-behind]
    scores: [1300, 2000]
    rules:
      cards: {plus_minus: {penalty: {who: leaders_if_behind, lead: with_carry}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [3000, 2000], player: 1}

  - id: format/debt-paid-on-bank
    title: A penalty due on banking is worked out before the roller is credited
    level: turn
    clauses: [penalty-when]
    scores: [1500, 2000]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: {scores: [2500, 1000], player: 1}

  - id: format/debt-lost-on-bust
    title: A penalty due on banking lapses with a bust, for good
    level: game
    clauses: [penalty-when, rotation]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 2100], player: 0}
      - draw bonus_400; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 2100], player: 1}

  - id: format/debt-lost-on-stop
    title: A penalty due on banking lapses with a Stop
    level: turn
    clauses: [penalty-when, skip]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw stop: {player: 1}

  - id: format/debt-paid-on-bust-that-banks
    title: A bust that banks collects the penalty
    level: turn
    clauses: [penalty-when, bust-banks]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw fireworks; roll 2 3 4 6 6 2: {scores: [1000, 1000], player: 1}

  - id: format/debt-paid-on-skip-that-banks
    title: A skip that banks collects the penalty
    level: turn
    clauses: [penalty-when, skip]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}, stop: {skip: bank}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw stop: {scores: [1000, 1000], player: 1}

  - id: format/debt-paid-on-then-bank
    title: A card that banks on completion collects its own penalty
    level: turn
    clauses: [penalty-when, then]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {penalty: {when: bank}, then: bank}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 1000], player: 1}

  - id: format/debt-paid-on-zero
    title: Banking 0 points collects the penalty
    level: turn
    clauses: [penalty-when]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {reward: {add: 0}, penalty: {when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: {scores: [0, 1000], player: 1}

  - id: format/debts-in-order
    title: Penalties due on banking are worked out one by one, in the order of their cards
    level: turn
    clauses: [penalty-when, penalty-afresh]
    scores: [0, 3000, 2500]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}, bonus_200: {penalty: {points: 300, when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: {scores: [1700, 2000, 2200], player: 1}

  - id: format/debt-on-later-scores
    title: A penalty due on banking finds its payers on the scores at the bank
    level: turn
    clauses: [penalty-when, penalty-afresh]
    scores: [0, 3000, 2800]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}, bonus_200: {penalty: {points: 300, when: completion}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 2700, 2800]}
      - bank: {scores: [1700, 2700, 1800], player: 1}

  - id: format/debt-with-carry
    title: A penalty due on banking uses the carry that was brought to its own card
    level: turn
    clauses: [penalty-lead, penalty-when]
    scores: [1500, 3000]
    rules:
      cards: {plus_minus: {penalty: {lead: with_carry, when: bank}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: {scores: [4200, 2000], player: 1}

  - id: format/negative-scores
    title: A penalty may take a score below 0
    level: turn
    clauses: [score-floor]
    scores: [0, 400]
    rules:
      game: {negative_scores: true}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, -600]}
      - bank: {scores: [1000, -600], player: 1}

  - id: format/negative-leader
    title: A player below 0 can still be the leader
    level: game
    clauses: [penalty, score-floor]
    rules:
      game: {negative_scores: true}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, -1000]}
      - draw stop: {player: 1}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [-1000, -1000]}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [-2000, -1000]}
      - bank: {scores: [-2000, 1000], player: 0}

  - id: format/then-bank
    title: A card may bank the whole turn as it is completed
    level: turn
    clauses: [then]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {then: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1700, 1000], player: 1}

  - id: format/then-draw
    title: A card may force the next draw
    level: turn
    clauses: [then]
    rules:
      cards: {bonus_200: {then: draw}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - bank: refused
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}

  - id: format/then-draw-banked-early
    title: A card that forces a draw may still be banked before it is complete
    level: turn
    clauses: [then, may-bank]
    rules:
      cards: {bonus_200: {then: draw}}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}
