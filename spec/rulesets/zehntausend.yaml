# Basis: German Wikibooks, Würfelspiele: Zehntausend. The number of players is as in the parent: this project's ruling.
extends: dice-only
name: Zehntausend
description:
  en: A German game of five dice, in which a triplet must be confirmed by one more scoring roll.
  fr: Un jeu allemand à cinq dés, où un brelan doit être confirmé par un autre lancer qui rapporte.
  nl: Een Duits spel met vijf dobbelstenen, waarin een drietal met nog een scorende worp moet worden bevestigd.
  de: Ein deutsches Spiel mit fünf Würfeln, in dem ein Drilling durch einen weiteren zählenden Wurf bestätigt werden muss.

dice: {count: 5}
scoring:
  triplet: {then: confirm}
game: {target: 10000, ending: at_once}

examples:
  - title: A triplet may be banked only after one more keep
    events:
      - roll 5 5 5 3 6; keep 5 5 5
      - bank: refused
      - roll 1 4; keep 1
      - bank: {scores: [600, 0]}
  - title: The first to 10,000 wins at once
    scores: [9900, 0]
    events:
      - roll 1 2 3 4 6; keep 1; bank: {winners: [0]}
