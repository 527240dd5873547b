extends: tutto
name:
  en: Play to 5,000
  fr: Partie en 5 000 points
  nl: Spelen tot 5.000
  de: Spiel bis 5.000
description:
  en: The end of the game is triggered at 5,000 points instead of 6,000.
  fr: La fin de la partie est déclenchée à 5 000 points au lieu de 6 000.
  nl: Het einde van het spel wordt ingeluid bij 5.000 punten in plaats van 6.000.
  de: Das Spielende wird bei 5.000 statt bei 6.000 Punkten ausgelöst.

game:
  target: 5000

examples:
  - title: 5,000 points win once the round is finished
    scores: [4900, 3000]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5000, 3000]}
      - draw stop: {winners: [0]}
