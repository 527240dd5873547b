# What the rulebook shows in every language. Its words are in the files beside this one.

# The advice that the strategy section tests: stop at these amounts on an ordinary turn.
advice: [400, 500]

# Worked examples, by the id of their conformance case. One that does not hold under a house rule is left out.
examples:
  bank: turn/keep-roll-bank
  bust: turn/bust
  tutto: turn/tutto-then-draw
  ending: ending/round-is-finished
  tie: ties/deciding-round
  across_rolls: scoring/no-triplet-across-rolls
  skip: stop/no-roll
  collect: straight/loose-dice-score-nothing
  after_bust: turn/bust-loses-carry

# A card is shown by the first of these that ends on it, or else by a generated case.
card_examples:
  - bonus/completed
  - x2/completed
  - stop/loses-carry
  - straight/completed
  - fireworks/bust-banks
  - plus-minus/leader-pays
  - cloverleaf/wins

# Rolls that are shown with their best keep, where the dice allow them.
scoring_examples:
  - [1, 5, 2, 2, 3, 4]
  - [3, 3, 3, 3, 2, 4]
  - [1, 1, 1, 1, 4, 6]
  - [2, 2, 2, 2, 2, 2]
  - [2, 2, 3, 3, 4, 6]
