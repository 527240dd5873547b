# The Stop card.
cases:
  - id: stop/ends-turn
    title: Stop ends the turn and leaves the scores alone
    level: turn
    clauses: [card-stop, skip]
    scores: [900, 400]
    events:
      - draw stop: {player: 1}

  - id: stop/loses-carry
    title: Stop loses the carry
    level: turn
    clauses: [card-stop, skip, carry]
    events:
      - draw bonus_200; roll 2 1 5 2 6 2
      - keep 2 2 2 1 5: {turn_points: 350}
      - roll 1
      - keep 1: {turn_points: 650}
      - draw stop: {player: 1}

  - id: stop/no-roll
    title: Nobody rolls under a Stop
    level: cheats
    clauses: [card-stop, skip, turn-start]
    events:
      - draw stop: {player: 1}
      - roll 1 1 5 2 3 4: refused
      - draw bonus_300; roll 2 6 1 4 3 5
      - keep 1 5: {turn_points: 150}
      - bank: {scores: [0, 150], player: 0}

  - id: stop/carry-not-passed-on
    title: A carry lost to Stop goes to nobody, then or later
    level: game
    clauses: [card-stop, rotation]
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {player: 1}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [0, 100], player: 0}
      - draw bonus_300; roll 4 2 5 3 6 6; keep 5; bank: {scores: [50, 100], player: 1}

  - id: stop/loses-straight
    title: Stop loses even a finished Straight
    level: turn
    clauses: [card-stop, card-straight]
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6
      - draw stop: {player: 1}
