extends: tutto
name:
  en: Four, five or six alike
  fr: Quatre, cinq ou six dés identiques
  nl: Vier, vijf of zes gelijke
  de: Vier, fünf oder sechs Gleiche
description:
  en: Four, five or six alike in one roll score 1,000, 2,000 or 3,000 points. Only four 1s score more, 1,100 as a triplet and a single.
  fr: Quatre, cinq ou six dés identiques en un lancer valent 1 000, 2 000 ou 3 000 points. Seuls quatre 1 valent plus, soit 1 100 points pour un brelan et un 1 isolé.
  nl: Vier, vijf of zes gelijke dobbelstenen in één worp zijn 1.000, 2.000 of 3.000 punten waard. Alleen vier enen zijn meer waard, namelijk 1.100 als drietal plus een losse 1.
  de: Vier, fünf oder sechs Gleiche in einem Wurf zählen 1.000, 2.000 oder 3.000 Punkte. Nur vier Einsen zählen mehr, nämlich 1.100 als Drilling und einzelne Eins.

scoring:
  four_alike: {alike: [4], points: 1000}
  five_alike: {alike: [5], points: 2000}
  six_alike: {alike: [6], points: 3000}

examples:
  - title: Four 2s score 1,000
    score_roll: [2, 2, 2, 2, 3, 4]
    points: 1000
  - title: Four 1s are still worth more as a triplet and a single
    score_keep: [1, 1, 1, 1]
    points: 1100
