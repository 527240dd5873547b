extends: tutto
name:
  en: Three pairs
  fr: Trois paires
  nl: Drie paren
  de: Drei Paare
description:
  en: Three different pairs in one roll score 1,500 points.
  fr: Trois paires différentes en un lancer valent 1 500 points.
  nl: Drie verschillende paren in één worp zijn 1.500 punten waard.
  de: Drei verschiedene Paare in einem Wurf zählen 1.500 Punkte.

scoring:
  three_pairs: {alike: [2, 2, 2], points: 1500}

examples:
  - title: Three pairs score 1,500
    score_roll: [2, 2, 4, 4, 6, 6]
    points: 1500
  - title: Four alike and a pair are not three pairs
    score_roll: [2, 2, 2, 2, 4, 4]
    points: 200
