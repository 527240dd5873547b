# Zilch, for the benchmarks and the tests of the solver. Basis: zilch.playr.co.uk/rules.php.
extends: dice-only
name: Zilch
scoring:
  four: {alike: [4], points_by_face: {1: 2000, 2: 400, 3: 600, 4: 800, 5: 1000, 6: 1200}}
  five: {alike: [5], points_by_face: {1: 4000, 2: 800, 3: 1200, 4: 1600, 5: 2000, 6: 2400}}
  six: {alike: [6], points_by_face: {1: 8000, 2: 1600, 3: 2400, 4: 3200, 5: 4000, 6: 4800}}
  run: {dice: [1, 2, 3, 4, 5, 6], points: 1500}
  pairs: {alike: [2, 2, 2], points: 1500}
  four_and_pair: {alike: [4, 2], points: 1500}
  # Six dice with nothing else to keep.
  dead_1: {dice: [2, 2, 3, 3, 4, 6], points: 500}
  dead_2: {dice: [2, 2, 3, 4, 4, 6], points: 500}
  dead_3: {dice: [2, 2, 3, 4, 6, 6], points: 500}
  dead_4: {dice: [2, 3, 3, 4, 4, 6], points: 500}
  dead_5: {dice: [2, 3, 3, 4, 6, 6], points: 500}
  dead_6: {dice: [2, 3, 4, 4, 6, 6], points: 500}
turn: {min_bank: 300, bust_penalty: {points: 500, in_a_row: 3}}
game: {target: 10000, ending: last_turns, negative_scores: true}
