# yaml-language-server: $schema=schema/ruleset.schema.json
#
# A house rule lists only what differs from its parent. Everything after a # is a comment: to use
# one of the ideas below, remove the # at the start of its lines. Indent with spaces, not tabs.
#
#   tutto check FILE            finds mistakes, and says what the file changes
#   tutto play --rules FILE     tries it
#   tutto analyze --rules FILE  shows what it does to the odds

# `tutto rulesets` lists the rules that you can name here. A path such as ./other.yaml works too.
# For several at once, write a list: [tutto, three-pairs, fewer-stops]
extends: tutto
name: My house rule
#description: What we play on Sundays.

# This overrides the target of whatever is named above. To keep that one, delete the next two lines.
game:
  target: 5000
#  ending: last_turns  # everyone else gets one more turn

#turn:
#  min_bank: 350  # the least you may bank

#scoring:
#  three_pairs: {alike: [2, 2, 2], points: 750}

#cards:
#  stop: {count: 5}  # fewer of them
#  cloverleaf: null  # null removes a card
#  lucky_seven: {name: Lucky Seven, count: 2, reward: {add: 777}}  # a new card

# Examples test that the file means what you meant. `tutto check` plays them.
#examples:
#  - title: Three 4s are banked
#    events:
#      - draw x2; roll 4 4 4 2 3 6; keep 4 4 4
#      - bank: {scores: [400, 0]}
