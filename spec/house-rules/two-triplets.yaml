extends: tutto
name:
  en: Two triplets
  fr: Deux brelans
  nl: Twee drietallen
  de: Zwei Drillinge
description:
  en: Two different triplets in one roll score 2,500 points together.
  fr: Deux brelans différents en un lancer valent ensemble 2 500 points.
  nl: Twee verschillende drietallen in één worp zijn samen 2.500 punten waard.
  de: Zwei verschiedene Drillinge in einem Wurf zählen zusammen 2.500 Punkte.

scoring:
  two_triplets: {alike: [3, 3], points: 2500}

examples:
  - title: Two triplets score 2,500
    score_roll: [2, 2, 2, 3, 3, 3]
    points: 2500
