# Cards that are set aside, cards that may be declined, and retries.
cases:
  - id: format/aside-must-draw
    title: After a card is set aside the carry stays, and cannot be banked even where a draw allows it
    level: turn
    clauses: [skip-draw, bank-before-draw]
    rules:
      turn: {bank_after_draw: true}
      cards: {stop: {skip: draw}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {turn_points: 700}
      - bank: refused
      - draw bonus_300; bank: {scores: [700, 0], player: 1}

  - id: format/aside-no-roll
    title: Nothing is rolled under a card that was set aside
    level: cheats
    clauses: [skip-draw]
    rules:
      cards: {stop: {skip: draw}}
    events:
      - draw stop
      - roll 1 1 1 2 3 4: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/aside-no-chain
    title: Cards are set aside even with one card a turn
    level: turn
    clauses: [skip-draw, chain]
    rules:
      turn: {chain: false}
      cards: {stop: {skip: draw}}
    events:
      - draw stop; draw stop
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0], player: 1}

  - id: format/aside-ignores-other-keys
    title: A card that is set aside gives no reward or penalty, and leaves the carry at risk
    level: turn
    clauses: [skip-draw]
    scores: [0, 2000]
    rules:
      cards: {stop: {skip: draw, on_bust: bank, reward: {add: 500, secure: true}, penalty: {points: 500}, then: bank}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {turn_points: 700}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}

  - id: format/aside-and-declined-debt-waits
    title: A penalty due on banking waits through a card set aside and a card declined
    level: turn
    clauses: [skip-draw, optional, penalty-when]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {penalty: {when: bank}}, stop: {skip: draw}, straight: {optional: true}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw stop; draw straight
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1100, 1000], player: 1}

  - id: format/aside-and-declined-not-completed
    title: Neither a card set aside nor one declined is the completed card that a bank after a draw needs
    level: cheats
    clauses: [bank-before-draw, skip-draw, optional]
    rules:
      turn: {bank_after_draw: true}
      cards: {stop: {skip: draw}, x2: {optional: true}}
    events:
      - draw stop; draw x2
      - bank: refused
      - draw bonus_200
      - bank: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/aside-and-declined-leave-the-pile
    title: A card set aside and a card declined are both out of the pile
    level: referee
    clauses: [pile, skip-draw, optional]
    rules:
      cards: {stop: {count: 1, skip: draw}, cloverleaf: {optional: true}}
    events:
      - draw cloverleaf; draw stop
      - draw stop: refused
      - draw cloverleaf: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/optional-no-chain
    title: The turn's first card may be declined, and the next, even with one card a turn
    level: turn
    clauses: [optional, chain]
    rules:
      turn: {chain: false}
      cards: {straight: {optional: true}}
    events:
      - draw straight; draw straight
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0], player: 1}

  - id: format/optional-keeps-carry
    title: A declined card gives no reward or penalty, and the carry goes on
    level: turn
    clauses: [optional, carry]
    scores: [0, 2000]
    rules:
      cards: {plus_minus: {optional: true}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw plus_minus
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 2000], player: 1}

  - id: format/optional-carry-at-risk
    title: Declining a card is no way to bank, and Stop then loses the carry
    level: turn
    clauses: [optional, bank-before-draw, skip]
    rules:
      cards: {x2: {optional: true}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2
      - bank: refused
      - draw stop: {player: 1}

  - id: format/optional-own-card-only
    title: The card drawn in place of a declined one must be played
    level: cheats
    clauses: [optional, turn-start]
    rules:
      cards: {straight: {optional: true}}
    events:
      - draw straight; draw bonus_200
      - draw bonus_600: refused
      - roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [700, 0], player: 1}

  - id: format/optional-too-late
    title: A card cannot be declined once it was rolled for, not even with all the dice in hand again
    level: cheats
    clauses: [optional, tuttos]
    rules:
      cards: {cloverleaf: {optional: true}}
    events:
      - draw cloverleaf; roll 2 2 2 3 3 3
      - draw bonus_200: refused
      - keep 2 2 2 3 3 3
      - draw bonus_200: refused
      - roll 2 3 4 6 6 2: {player: 1}

  - id: format/optional-too-late-after-retry
    title: A first roll that used a retry ends the chance to decline
    level: cheats
    clauses: [optional, retries]
    rules:
      cards: {x2: {optional: true, retries: 1}}
    events:
      - draw x2; roll 2 3 4 6 6 2
      - draw bonus_200: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/optional-stop
    title: A card that ends the turn can be neither declined nor retried
    level: turn
    clauses: [skip, optional, retries]
    rules:
      cards: {stop: {optional: true, retries: 1}}
    events:
      - draw stop: {player: 1}

  - id: format/retry-from-card-set-aside
    title: A card set aside gives its retry, and after using it the player must roll
    level: turn
    clauses: [retries, skip-draw]
    rules:
      cards: {chance: {name: Chance, count: 3, skip: draw, retries: 1}}
    events:
      - draw chance; draw x2; roll 1 2 2 3 4 6; keep 1
      - roll 2 2 3 4 6: {turn_points: 100, dice_left: 5}
      - bank: refused
      - roll 5 2 3 4 6; keep 5; bank: {scores: [150, 0], player: 1}

  - id: format/retry-from-declined-card
    title: A declined card gives its retry, which saves one roll only
    level: turn
    clauses: [retries, optional]
    rules:
      cards: {straight: {optional: true, retries: 1}}
    events:
      - draw straight; draw bonus_200; roll 2 3 4 6 6 2
      - roll 1 2 3 4 6 6; keep 1
      - roll 2 3 4 6 6: {player: 1}

  - id: format/retries-add-up
    title: Retries add up, and hold under later cards
    level: turn
    clauses: [retries]
    rules:
      cards: {bonus_200: {retries: 2}, bonus_300: {retries: 1}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_300; roll 2 3 4 6 6 2; roll 2 3 4 6 6 2; roll 2 3 4 6 6 2: {turn_points: 700}
      - roll 2 3 4 6 6 2: {player: 1}

  - id: format/retries-lapse
    title: An unused retry goes neither to the next player nor to the next turn
    level: game
    clauses: [retries, rotation]
    rules:
      cards: {bonus_200: {retries: 1}}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}

  - id: format/retry-before-bust-that-pays
    title: A bust that would pay uses a retry too
    level: turn
    clauses: [retries, bust-banks]
    rules:
      cards: {fireworks: {retries: 1}}
    events:
      - draw fireworks; roll 1 2 3 4 6 6; keep 1; roll 2 3 4 6 6
      - roll 5 2 3 4 6; keep 5
      - roll 2 3 4 6: {scores: [150, 0], player: 1}

  - id: format/retry-keeps-faces
    title: The faces held outlast a retry
    level: turn
    clauses: [retries, collect]
    rules:
      cards: {straight: {retries: 1}}
    events:
      - draw straight; roll 1 2 3 4 4 4; keep 1 2 3 4; roll 1 1
      - roll 1 5
      - keep 1 5: refused
      - keep 5; roll 6; keep 6; bank: {scores: [2000, 0], player: 1}

  - id: format/retry-keeps-tuttos
    title: A Tutto already made outlasts a retry
    level: turn
    clauses: [retries, tuttos]
    rules:
      cards: {cloverleaf: {retries: 1}}
    events:
      - draw cloverleaf; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; roll 2 3 4 6 6 2
      - roll 4 4 4 5 5 5; keep 4 4 4 5 5 5: {winners: [0], outright: true}

  - id: format/retry-only-roll
    title: After a retry nothing can be kept, and exactly as many dice are rolled again
    level: referee
    clauses: [retries, dice]
    rules:
      cards: {bonus_200: {retries: 1}}
    events:
      - draw bonus_200; roll 1 5 2 3 4 6; keep 1; roll 2 3 4 6 6
      - keep 5: refused
      - draw bonus_300: refused
      - roll 1 1 1 2 3 4: refused
      - roll 5 2 3 4 6; keep 5; bank: {scores: [150, 0], player: 1}

  - id: format/retry-ends-bank-after-draw
    title: A first roll that used a retry ends the chance to bank the carry, and a penalty goes on waiting
    level: turn
    clauses: [retries, bank-before-draw, penalty-when]
    scores: [0, 2000]
    rules:
      turn: {bank_after_draw: true}
      cards: {plus_minus: {retries: 1, penalty: {when: bank}}}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw bonus_200; roll 2 3 4 6 6 2
      - bank: refused
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [1100, 1000], player: 1}
