# The rules of Tutto, and a tour of the format. Everything after a # is a comment.
#
# A house rule does not copy this file. It says `extends: tutto` and lists only what differs:
#
#     extends: tutto
#     game: {target: 4000}
#
# `tutto new my-rule.yaml` starts one. A key that is left out has its default, which
# ../schema/ruleset.schema.json gives; ../clauses.yaml says exactly what each key does.

format: 1

# A name or a description is one text, or a text for each language.
name: Tutto
description:
  en: The standard game of dice and cards.
  fr: Le jeu standard, avec dés et cartes.
  nl: Het standaardspel met dobbelstenen en kaarten.
  de: Das Grundspiel mit Würfeln und Karten.

players: {min: 2, max: 10}
dice: {count: 6, faces: 6}

# The combinations that score. Dice kept from one roll must split wholly into these, and are worth
# their best split. The labels on the left are yours to choose.
scoring:
  single_one: {dice: [1], points: 100}  # `dice`: exactly these dice
  single_five: {dice: [5], points: 50}
  triplet:
    alike: [3]  # `alike`: groups of equal dice; [2, 2, 2] would be three pairs
    points_by_face: {1: 1000, 2: 200, 3: 300, 4: 400, 5: 500, 6: 600}

# The deck. A card with only a name and a count is a plain turn: roll, keep what scores, then bank
# or roll on. Keeping all the dice is a Tutto, which completes the card and earns its `reward`.
cards:
  bonus_200: {name: Bonus 200, count: 5, reward: {add: 200}}
  bonus_300: {name: Bonus 300, count: 5, reward: {add: 300}}
  bonus_400: {name: Bonus 400, count: 5, reward: {add: 400}}
  bonus_500: {name: Bonus 500, count: 5, reward: {add: 500}}
  bonus_600: {name: Bonus 600, count: 5, reward: {add: 600}}

  x2:
    name: x2
    count: 5
    reward: {multiply: 2}  # all the turn's points; with `of: card`, only this card's

  stop:
    name: Stop
    count: 10
    skip: forfeit  # the turn ends unrolled, and points brought from earlier cards are lost

  straight:
    name: {en: Straight, fr: Suite, nl: Straat, de: Straße}
    count: 5
    may_bank: false  # no stopping until the card is complete
    collect: {faces: [1, 2, 3, 4, 5, 6]}  # keep these faces, in place of the scoring table
    reward: {add: 2000}

  fireworks:
    name: {en: Fireworks, fr: Feu d'artifice, nl: Vuurwerk, de: Feuerwerk}
    count: 5
    may_bank: false
    keep: all  # every die that scores must be kept
    endless: true  # a Tutto does not complete it: roll all the dice again
    on_bust: bank  # the bust that ends it pays the turn's points

  plus_minus:
    name: {en: Plus/Minus, fr: Plus-Moins, nl: Plus/Min, de: Plus/Minus}
    count: 5
    may_bank: false
    dice_score: false  # dice are kept as usual, but add no points
    reward: {add: 1000}
    penalty: {points: 1000}  # what each other player on the top score loses

  cloverleaf:
    name: {en: Cloverleaf, fr: Trèfle, nl: Klavertje vier, de: Kleeblatt}
    picture: clover  # for the rulebook; it changes no rule
    count: 1
    may_bank: false
    dice_score: false
    tuttos: 2  # Tuttos in a row that complete it
    reward: {win: true}

# A `turn` section could set a least amount to bank, or allow only one card a turn. Tutto has the
# defaults there, and for `ending` (the round is finished) and `tie` (a deciding round) here.
game:
  target: 6000
