# Other numbers of players, dice and cards.
cases:
  - id: format/one-player
    title: A lone player follows themselves, and wins on reaching the target
    level: game
    clauses: [players, rotation, finish-round]
    scores: [5800]
    rules:
      players: {min: 1}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5900], player: 0}
      - draw stop: {player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000], winners: [0]}

  - id: format/one-player-penalty
    title: A lone player pays no penalty
    level: turn
    clauses: [penalty, players]
    scores: [2000]
    rules:
      players: {min: 1, max: 1}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [3000], player: 0}

  - id: format/twelve-players
    title: A table may seat more than ten
    level: turn
    clauses: [players, penalty]
    scores: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1500]
    rules:
      players: {max: 12}
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 500]}
      - bank: {scores: [1000, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 500], player: 1}

  - id: format/five-dice
    title: With five dice, five make a Tutto
    level: turn
    clauses: [dice, tutto]
    rules:
      dice: {count: 5}
      cards: {straight: {collect: {faces: [1, 2, 3, 4, 5]}}}
    events:
      - draw bonus_200; roll 2 2 2 1 5; keep 2 2 2 1 5: {turn_points: 550}
      - draw straight; roll 5 2 4 1 3; keep 5 2 4 1 3; bank: {scores: [2550, 0], player: 1}

  - id: format/five-dice-not-six
    title: With five dice a roll of six is refused
    level: referee
    clauses: [dice]
    rules:
      dice: {count: 5}
      cards: {straight: null}
    events:
      - draw bonus_200
      - roll 1 2 3 4 6 6: refused
      - roll 1 2 3 4 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/eight-dice
    title: With eight dice, six kept are no Tutto
    level: turn
    clauses: [dice, tutto]
    rules:
      dice: {count: 8}
      cards: {straight: null}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3 4 6
      - keep 2 2 2 3 3 3: {turn_points: 500, dice_left: 2}
      - roll 1 5; keep 1 5; bank: {scores: [850, 0], player: 1}

  - id: format/one-die
    title: With one die every keep is a Tutto
    level: turn
    clauses: [dice, tutto]
    rules:
      dice: {count: 1}
      scoring: {triplet: null}
      cards: {straight: null}
    events:
      - draw bonus_200; roll 5; keep 5
      - draw x2; roll 1; keep 1; bank: {scores: [700, 0], player: 1}

  - id: format/twelve-faces
    title: Dice may have faces above 9
    level: turn
    clauses: [dice, combination-alike]
    rules:
      dice: {count: 4, faces: 12}
      scoring: {triplet: {points_by_face: {"12": 1200}}}
      cards: {straight: null}
    events:
      - draw bonus_200; roll 12 10 12 12; keep 12 12 12; roll 1; keep 1; bank: {scores: [1500, 0], player: 1}

  - id: format/two-faces
    title: Dice may have two faces
    level: turn
    clauses: [dice, bust]
    rules:
      dice: {count: 3, faces: 2}
      scoring: {single_five: null, triplet: null}
      cards: {straight: null}
    events:
      - draw bonus_200; roll 1 2 1; keep 1 1: {turn_points: 200}
      - roll 2: {player: 1}

  - id: format/no-copies
    title: A card with a count of 0 cannot be drawn
    level: referee
    clauses: [pile]
    rules:
      cards: {stop: {count: 0}}
    events:
      - draw stop: refused
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [100, 0], player: 1}

  - id: format/more-copies
    title: A card has as many copies as its count
    level: referee
    clauses: [pile]
    rules:
      cards: {cloverleaf: {count: 2}}
    events:
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 1}
      - draw cloverleaf; roll 2 3 4 6 6 2: {player: 0}
      - draw cloverleaf: refused
      - draw stop: {player: 1}

  - id: format/refill-as-often-as-needed
    title: A one-card deck is refilled at every draw, within one turn
    level: game
    clauses: [refill]
    rules:
      cards:
        bonus_200: {count: 1}
        bonus_300: {count: 0}
        bonus_400: {count: 0}
        bonus_500: {count: 0}
        bonus_600: {count: 0}
        cloverleaf: {count: 0}
        fireworks: {count: 0}
        plus_minus: {count: 0}
        stop: {count: 0}
        straight: {count: 0}
        x2: {count: 0}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 1400}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1500, 0], player: 1}

  - id: format/refill-only-when-empty
    title: Each refill brings back the deck once, and only when the pile is empty
    level: referee
    clauses: [refill, pile]
    rules:
      cards:
        bonus_200: {count: 1}
        bonus_300: {count: 0}
        bonus_400: {count: 0}
        bonus_500: {count: 0}
        bonus_600: {count: 0}
        cloverleaf: {count: 0}
        fireworks: {count: 0}
        plus_minus: {count: 0}
        stop: {count: 1}
        straight: {count: 0}
        x2: {count: 0}
    events:
      - draw stop: {player: 1}
      - draw stop: refused
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 0}
      - draw bonus_200; roll 2 3 4 6 6 2: {player: 1}
      - draw bonus_200: refused
      - draw stop: {player: 0}
      - draw stop: {player: 1}

  - id: format/plain-card
    title: A card with only a name and a count is a plain turn
    level: turn
    clauses: [tutto, carry, pile]
    rules:
      cards: {plain: {name: Plain, count: 2}}
    events:
      - draw plain; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 500}
      - draw plain; roll 1 2 3 4 6 6; keep 1; bank: {scores: [600, 0], player: 1}
