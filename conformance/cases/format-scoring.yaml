# Other scoring tables.
cases:
  - id: format/exact-dice
    title: A combination of exact dice counts in any order
    level: keep
    clauses: [combination-dice, dice-order]
    rules:
      scoring: {run: {dice: [6, 5, 4, 3, 2, 1], points: 1500}}
    score_keep: [3, 1, 5, 2, 6, 4]
    points: 1500

  - id: format/exact-dice-incomplete
    title: Part of a combination is dead
    level: roll
    clauses: [combination-dice, nothing-else-scores]
    rules:
      scoring: {run: {dice: [1, 2, 3, 4, 5, 6], points: 1500}}
    score_roll: [1, 2, 3, 4, 5, 5]
    points: 200

  - id: format/exact-dice-repeated
    title: A combination may repeat a face, and occur twice
    level: keep
    clauses: [combination-dice, die-counts-once]
    rules:
      scoring: {small: {dice: [2, 2, 3], points: 250}}
    score_keep: [2, 3, 2, 2, 3, 2]
    points: 500

  - id: format/three-pairs
    title: Three pairs of different faces are one combination
    level: roll
    clauses: [combination-alike]
    rules:
      scoring: {three_pairs: {alike: [2, 2, 2], points: 750}}
    score_roll: [2, 4, 6, 6, 4, 2]
    points: 750

  - id: format/four-and-two-are-not-pairs
    title: Four of one face and two of another are not three pairs
    level: keep
    clauses: [combination-alike]
    rules:
      scoring: {three_pairs: {alike: [2, 2, 2], points: 750}}
    score_keep: [2, 2, 2, 2, 4, 4]
    accepted: false

  - id: format/six-alike-are-not-two-groups
    title: Six alike are not two groups of different faces
    level: keep
    clauses: [combination-alike]
    rules:
      scoring: {two_triplets: {alike: [3, 3], points: 2500}}
    score_keep: [4, 4, 4, 4, 4, 4]
    points: 800

  - id: format/unequal-groups
    title: Groups of different sizes fit any faces, beside a single
    level: roll
    clauses: [combination-alike, best-split]
    rules:
      scoring: {full_house: {alike: [3, 2], points: 900}}
    score_roll: [2, 6, 2, 6, 2, 1]
    points: 1000

  - id: format/flat-points
    title: One group may be worth the same for every face
    level: roll
    clauses: [combination-alike]
    rules:
      scoring: {four_alike: {alike: [4], points: 1000}}
    score_roll: [2, 2, 2, 2, 3, 5]
    points: 1050

  - id: format/face-left-out
    title: A face left out of points_by_face makes no combination
    level: roll
    clauses: [combination-alike]
    rules:
      scoring: {triplet: {points_by_face: {"2": null}}}
    score_roll: [2, 2, 2, 3, 4, 6]
    points: 0

  - id: format/smaller-combinations-win
    title: The best split may pass over the largest combination
    level: keep
    clauses: [best-split]
    rules:
      scoring: {four_alike: {alike: [4], points: 1000}}
    score_keep: [1, 1, 1, 1]
    points: 1100

  - id: format/best-split-not-greedy
    title: The best split may pass over the dearest combination
    level: keep
    clauses: [best-split]
    rules:
      scoring: {four_alike: {alike: [4], points: 1200}}
    score_keep: [1, 1, 1, 1, 1, 1]
    points: 2000

  - id: format/whole-split-needed
    title: A keep is worth its best whole split, though fewer dice would be worth more
    level: keep
    clauses: [best-split, keep-scoring]
    rules:
      scoring: {three_pairs: {alike: [2, 2, 2], points: 150}}
    score_keep: [1, 1, 5, 5, 3, 3]
    points: 150

  - id: format/best-keep-not-largest
    title: A roll is worth its dearest keep, not its largest
    level: roll
    clauses: [best-split]
    rules:
      scoring: {three_pairs: {alike: [2, 2, 2], points: 150}}
    score_roll: [1, 1, 5, 5, 3, 3]
    points: 300

  - id: format/combination-removed
    title: Without its combination a 5 is dead
    level: turn
    clauses: [nothing-else-scores, bust]
    rules:
      scoring: {single_five: null}
    events:
      - draw bonus_200; roll 5 5 2 3 4 6: {player: 1}

  - id: format/new-combination-makes-tutto
    title: A new combination saves a roll and can make a Tutto
    level: turn
    clauses: [combination-alike, tutto]
    rules:
      scoring: {three_pairs: {alike: [2, 2, 2], points: 750}}
    events:
      - draw bonus_200; roll 2 2 3 3 4 4; keep 2 2 3 3 4 4; bank: {scores: [950, 0], player: 1}
