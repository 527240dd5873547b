extends: tutto
name:
  en: Extra dice double
  fr: Brelan doublé à chaque dé en plus
  nl: Dubbele punten per extra dobbelsteen
  de: Jeder weitere Würfel verdoppelt
description:
  en: Each further die of the same face in the same roll doubles a triplet's points.
  fr: Chaque dé identique supplémentaire dans le même lancer double les points d'un brelan.
  nl: Elke extra gelijke dobbelsteen in dezelfde worp verdubbelt de punten van een drietal.
  de: Jeder weitere gleiche Würfel im selben Wurf verdoppelt die Punkte eines Drillings.

scoring:
  four_alike:
    alike: [4]
    points_by_face: {1: 2000, 2: 400, 3: 600, 4: 800, 5: 1000, 6: 1200}
  five_alike:
    alike: [5]
    points_by_face: {1: 4000, 2: 800, 3: 1200, 4: 1600, 5: 2000, 6: 2400}
  six_alike:
    alike: [6]
    points_by_face: {1: 8000, 2: 1600, 3: 2400, 4: 3200, 5: 4000, 6: 4800}

examples:
  - title: Four 3s are twice 300
    score_roll: [3, 3, 3, 3, 2, 4]
    points: 600
  - title: Six 2s are 200 doubled three times
    score_roll: [2, 2, 2, 2, 2, 2]
    points: 1600
