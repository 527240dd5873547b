# The pile, what it holds and when it is refilled.
cases:
  - id: pile/ten-stops
    title: The pile holds ten Stops
    level: referee
    clauses: [pile]
    events:
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: pile/one-cloverleaf
    title: The pile holds one Cloverleaf, shared by all players
    level: referee
    clauses: [pile]
    events:
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 1}
      - draw cloverleaf: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 100], player: 0}

  - id: pile/five-bonus-200
    title: The pile holds five Bonus 200 cards
    level: referee
    clauses: [pile]
    events:
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200: refused
      - draw stop: {player: 0}

  - id: pile/five-bonus-300
    title: The pile holds five Bonus 300 cards
    level: referee
    clauses: [pile]
    events:
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300: refused
      - draw stop: {player: 0}

  - id: pile/five-bonus-400
    title: The pile holds five Bonus 400 cards
    level: referee
    clauses: [pile]
    events:
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400: refused
      - draw stop: {player: 0}

  - id: pile/five-bonus-500
    title: The pile holds five Bonus 500 cards
    level: referee
    clauses: [pile]
    events:
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500: refused
      - draw stop: {player: 0}

  - id: pile/five-bonus-600
    title: The pile holds five Bonus 600 cards
    level: referee
    clauses: [pile]
    events:
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600: refused
      - draw stop: {player: 0}

  - id: pile/five-x2
    title: The pile holds five x2 cards
    level: referee
    clauses: [pile]
    events:
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2: refused
      - draw stop: {player: 0}

  - id: pile/five-straights
    title: The pile holds five Straights
    level: referee
    clauses: [pile]
    events:
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight: refused
      - draw stop: {player: 0}

  - id: pile/five-fireworks
    title: The pile holds five Fireworks
    level: referee
    clauses: [pile]
    events:
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks: refused
      - draw stop: {player: 0}

  - id: pile/five-plus-minus
    title: The pile holds five Plus/Minus cards
    level: referee
    clauses: [pile]
    events:
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus: refused
      - draw stop: {player: 0}

  - id: pile/later-draws-use-cards
    title: A card drawn in the middle of a turn leaves the pile too
    level: referee
    clauses: [pile]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 1}
      - draw cloverleaf: refused
      - draw stop: {player: 0}

  - id: pile/refused-draw-uses-no-card
    title: A refused draw takes no card from the pile
    level: cheats
    clauses: [events, pile]
    events:
      - draw bonus_200
      - draw cloverleaf: refused
      - roll 2 3 4 6 6 2: {player: 1}
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 0}

  - id: pile/refill-brings-stops-back
    title: After the 56th card all ten Stops are back
    level: game
    clauses: [refill, pile]
    events:
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}

  - id: pile/refill-in-mid-turn
    title: A refill in the middle of a turn keeps the carry and brings back the card just played
    level: game
    clauses: [refill, carry]
    events:
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - draw x2; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 1100], player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}

  - id: pile/no-early-refill
    title: With one card left the pile is not yet refilled
    level: referee
    clauses: [refill, pile]
    events:
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw stop: {player: 1}
      - draw stop: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_400; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_500; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_600; roll 2 3 4 6 6 2: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 1}
      - draw straight; roll 1 2 3 4 5 5; keep 1 2 3 4 5; roll 5: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 0}
      - draw fireworks; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 1}
      - draw plus_minus; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw x2; roll 2 3 4 6 6 2: {player: 0}
      - draw x2; roll 2 3 4 6 6 2: {player: 1}
      - draw stop: refused
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 0}
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 1}
      - draw cloverleaf: refused
      - draw stop: {player: 0}
