# Basis: a French rulebook, which says so of every combination of several dice. Tutto's only one is the triplet. In a game
# that has more, give each of them `when: all_dice`.
extends: tutto
name:
  en: Triplets only with all the dice
  fr: Brelans seulement en lançant tous les dés
  nl: Drietallen alleen met alle dobbelstenen
  de: Drillinge nur mit allen Würfeln
description:
  en: A triplet counts only in a roll of all the dice.
  fr: Un brelan ne compte que dans un lancer de tous les dés.
  nl: Een drietal telt alleen in een worp met alle dobbelstenen.
  de: Ein Drilling zählt nur in einem Wurf mit allen Würfeln.

scoring:
  triplet: {when: all_dice}

examples:
  - title: Three 2s among five dice are a bust
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - roll 2 2 2 4 6: {scores: [0, 0], player: 1}
  - title: Three 1s among five dice are three singles
    score_roll: [1, 1, 1, 4, 6]
    points: 300
