# What the rulebook shows in every language. Its words are in the files beside this one.

# The advice that the strategy section tests: stop at these amounts on an ordinary turn.
advice: [400, 500]

# Rolls that are shown with their best keep, where the dice allow them.
scoring_examples:
  - [1, 5, 2, 2, 3, 4]
  - [1, 4, 4, 4, 2, 6]
  - [3, 3, 3, 3, 2, 4]
  - [1, 1, 1, 1, 4, 6]
  - [2, 2, 2, 2, 3, 3]
  - [2, 2, 2, 2, 2, 2]
  - [2, 2, 3, 3, 4, 6]
