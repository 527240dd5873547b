# What a roll and a keep are worth.
cases:
  - id: scoring/single-one
    title: A 1 scores 100
    level: roll
    clauses: [score-singles, combination-dice]
    score_roll: [2, 1, 3, 4, 6, 6]
    points: 100

  - id: scoring/single-five
    title: A 5 scores 50
    level: roll
    clauses: [score-singles, combination-dice]
    score_roll: [6, 2, 3, 5, 4, 2]
    points: 50

  - id: scoring/singles-add-up
    title: Two 1s and two 5s are four singles
    level: roll
    clauses: [score-singles, die-counts-once]
    score_roll: [1, 5, 2, 1, 5, 3]
    points: 300

  - id: scoring/last-die
    title: One die scores by itself
    level: roll
    clauses: [score-singles]
    score_roll: [5]
    points: 50

  - id: scoring/last-die-dead
    title: A lone 6 is worth nothing
    level: roll
    clauses: [nothing-else-scores]
    score_roll: [6]
    points: 0

  - id: scoring/triplet-of-ones
    title: Three 1s score 1,000
    level: roll
    clauses: [score-triplet, best-split]
    score_roll: [1, 1, 1, 2, 3, 4]
    points: 1000

  - id: scoring/triplet-of-twos
    title: Three 2s score 200
    level: roll
    clauses: [score-triplet, combination-alike]
    score_roll: [2, 2, 2, 3, 4, 6]
    points: 200

  - id: scoring/triplet-of-threes
    title: Three 3s score 300
    level: roll
    clauses: [score-triplet, combination-alike]
    score_roll: [2, 4, 6, 3, 3, 3]
    points: 300

  - id: scoring/triplet-of-fours
    title: Three 4s score 400
    level: roll
    clauses: [score-triplet, combination-alike]
    score_roll: [4, 4, 4]
    points: 400

  - id: scoring/triplet-of-fives
    title: Three 5s score 500
    level: roll
    clauses: [score-triplet, best-split]
    score_roll: [5, 5, 5, 2]
    points: 500

  - id: scoring/triplet-of-sixes
    title: Three 6s score 600
    level: roll
    clauses: [score-triplet, combination-alike]
    score_roll: [2, 6, 6, 6, 3]
    points: 600

  - id: scoring/scattered-triplet
    title: A triplet need not be listed together
    level: roll
    clauses: [dice-order, best-split]
    score_roll: [2, 1, 2, 4, 2, 3]
    points: 300

  - id: scoring/nothing-to-keep
    title: A roll with no 1, no 5 and no triplet is worth 0
    level: roll
    clauses: [nothing-else-scores, best-split]
    score_roll: [2, 3, 6, 4, 2, 6]
    points: 0

  - id: scoring/three-pairs
    title: Three pairs score nothing
    level: roll
    clauses: [nothing-else-scores]
    score_roll: [2, 2, 4, 4, 6, 6]
    points: 0

  - id: scoring/one-to-six
    title: 1 to 6 in one roll is just a 1 and a 5
    level: roll
    clauses: [nothing-else-scores]
    score_roll: [1, 2, 3, 4, 5, 6]
    points: 150

  - id: scoring/triplet-and-pair
    title: A pair beside a triplet adds nothing
    level: roll
    clauses: [nothing-else-scores]
    score_roll: [4, 6, 4, 6, 4]
    points: 400

  - id: scoring/four-alike-rolled
    title: Four 3s are a triplet and a dead die
    level: roll
    clauses: [die-counts-once]
    score_roll: [3, 3, 3, 3, 2, 4]
    points: 300

  - id: scoring/five-alike-rolled
    title: Five 6s are a triplet and two dead dice
    level: roll
    clauses: [die-counts-once]
    score_roll: [6, 6, 6, 6, 6, 2]
    points: 600

  - id: scoring/four-fives-rolled
    title: Four 5s are a triplet and a single
    level: roll
    clauses: [die-counts-once, best-split]
    score_roll: [5, 2, 5, 5, 3, 5]
    points: 550

  - id: scoring/six-alike-rolled
    title: Six 4s are two triplets
    level: roll
    clauses: [die-counts-once]
    score_roll: [4, 4, 4, 4, 4, 4]
    points: 800

  - id: scoring/two-triplets-rolled
    title: Both triplets of a roll count
    level: roll
    clauses: [best-split, score-triplet]
    score_roll: [1, 6, 1, 6, 1, 6]
    points: 1600

  - id: scoring/keep-one-and-five
    title: A 1 and a 5 kept together are 150
    level: keep
    clauses: [score-singles, keep-some]
    score_keep: [5, 1]
    points: 150

  - id: scoring/keep-two-ones
    title: Two 1s are two singles
    level: keep
    clauses: [die-counts-once, score-singles]
    score_keep: [1, 1]
    points: 200

  - id: scoring/keep-three-ones
    title: Three 1s kept together are a triplet, never three singles
    level: keep
    clauses: [best-split]
    score_keep: [1, 1, 1]
    points: 1000

  - id: scoring/keep-three-fives
    title: Three 5s kept together are a triplet, never three singles
    level: keep
    clauses: [best-split]
    score_keep: [5, 5, 5]
    points: 500

  - id: scoring/four-ones
    title: Four 1s are a triplet and a single
    level: keep
    clauses: [die-counts-once]
    score_keep: [1, 1, 1, 1]
    points: 1100

  - id: scoring/five-fives
    title: Five 5s are a triplet and two singles
    level: keep
    clauses: [die-counts-once]
    score_keep: [5, 5, 5, 5, 5]
    points: 600

  - id: scoring/two-triplets
    title: Two triplets add up, with no extra
    level: keep
    clauses: [score-triplet, nothing-else-scores]
    score_keep: [2, 2, 2, 3, 3, 3]
    points: 500

  - id: scoring/six-twos
    title: Six 2s are two triplets
    level: keep
    clauses: [die-counts-once]
    score_keep: [2, 2, 2, 2, 2, 2]
    points: 400

  - id: scoring/six-ones
    title: Six 1s are two triplets
    level: keep
    clauses: [die-counts-once, best-split]
    score_keep: [1, 1, 1, 1, 1, 1]
    points: 2000

  - id: scoring/unsorted-keep
    title: The order of kept dice does not matter
    level: keep
    clauses: [dice-order]
    score_keep: [4, 1, 4, 5, 4, 1]
    points: 650

  - id: scoring/keep-dead-die
    title: A lone 4 cannot be kept
    level: keep
    clauses: [keep-scoring, nothing-else-scores]
    score_keep: [4]
    accepted: false

  - id: scoring/keep-dead-beside-single
    title: A 1 does not make a dead die keepable
    level: keep
    clauses: [keep-scoring]
    score_keep: [1, 2]
    accepted: false

  - id: scoring/keep-dead-beside-triplet
    title: A triplet does not make a dead die keepable
    level: keep
    clauses: [keep-scoring]
    score_keep: [6, 2, 6, 6]
    accepted: false

  - id: scoring/keep-pair
    title: A pair cannot be kept
    level: keep
    clauses: [keep-scoring, combination-alike]
    score_keep: [6, 6]
    accepted: false

  - id: scoring/keep-four-alike
    title: Four 3s cannot all be kept
    level: keep
    clauses: [die-counts-once, keep-scoring]
    score_keep: [3, 3, 3, 3]
    accepted: false

  - id: scoring/keep-five-alike
    title: Five 2s cannot all be kept
    level: keep
    clauses: [die-counts-once, keep-scoring]
    score_keep: [2, 2, 2, 2, 2]
    accepted: false

  - id: scoring/keep-three-pairs
    title: Three pairs cannot be kept
    level: keep
    clauses: [nothing-else-scores, keep-scoring]
    score_keep: [2, 2, 3, 3, 4, 4]
    accepted: false

  - id: scoring/keep-one-to-six
    title: 1 to 6 cannot be kept as a combination
    level: keep
    clauses: [nothing-else-scores, keep-scoring]
    score_keep: [1, 2, 3, 4, 5, 6]
    accepted: false

  - id: scoring/no-triplet-across-rolls
    title: Three 5s from two rolls are singles, not a triplet
    level: turn
    clauses: [one-roll]
    events:
      - draw bonus_300; roll 5 2 5 3 4 6
      - keep 5 5: {turn_points: 100}
      - roll 2 5 3 6
      - keep 5: {turn_points: 150}
      - bank: {scores: [150, 0], player: 1}

  - id: scoring/triplet-not-extended
    title: A later 4 does not join a kept triplet of 4s
    level: turn
    clauses: [one-roll, bust]
    events:
      - draw bonus_300; roll 4 4 4 2 3 6; keep 4 4 4
      - roll 4 2 6: {player: 1}

  - id: scoring/later-die-not-keepable
    title: A die that matches a kept triplet is still dead
    level: turn
    clauses: [one-roll, keep-scoring]
    events:
      - draw bonus_300; roll 4 4 4 2 3 6; keep 4 4 4; roll 4 1 6
      - keep 4 1: refused
      - keep 1; bank: {scores: [500, 0], player: 1}

  - id: scoring/part-of-a-triplet
    title: Two of three 1s may be kept, as singles
    level: turn
    clauses: [best-split, keep-some]
    events:
      - draw bonus_300; roll 1 2 1 3 1 4
      - keep 1 1: {turn_points: 200, dice_left: 4}
      - bank: {scores: [200, 0], player: 1}
