# Basis: two public programs, and Facebook's Farkle.
extends: tutto
name:
  en: Extra dice add a triplet
  fr: Un brelan de plus par dé supplémentaire
  nl: Een drietal erbij per extra dobbelsteen
  de: Jeder weitere Würfel zählt wie der Drilling
description:
  en: Four, five and six alike in one roll are worth two, three and four times the triplet.
  fr: Quatre, cinq et six dés identiques en un lancer valent deux, trois et quatre fois le brelan.
  nl: Vier, vijf en zes gelijke dobbelstenen in één worp zijn twee, drie en vier keer het drietal waard.
  de: Vier, fünf und sechs Gleiche in einem Wurf zählen das Zwei-, Drei- und Vierfache des Drillings.

scoring:
  four_alike:
    alike: [4]
    points_by_face: {1: 2000, 2: 400, 3: 600, 4: 800, 5: 1000, 6: 1200}
  five_alike:
    alike: [5]
    points_by_face: {1: 3000, 2: 600, 3: 900, 4: 1200, 5: 1500, 6: 1800}
  six_alike:
    alike: [6]
    points_by_face: {1: 4000, 2: 800, 3: 1200, 4: 1600, 5: 2000, 6: 2400}

examples:
  - title: Five 3s are three times 300
    score_roll: [3, 3, 3, 3, 3, 4]
    points: 900
  - title: Six 2s are four times 200
    score_roll: [2, 2, 2, 2, 2, 2]
    points: 800
