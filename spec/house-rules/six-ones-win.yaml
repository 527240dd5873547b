# Basis: three public sources on Farkle and 10000.
extends: tutto
name:
  en: Six 1s win
  fr: Six 1 font gagner
  nl: Zes enen winnen
  de: Sechs Einsen gewinnen
description:
  en: A roll of six 1s wins the game at once, whatever the scores.
  fr: Un lancer de six 1 fait gagner la partie sur-le-champ, quels que soient les scores.
  nl: Een worp van zes enen wint het spel meteen, ongeacht de stand.
  de: Ein Wurf mit sechs Einsen gewinnt das Spiel sofort, unabhängig vom Punktestand.

scoring:
  six_ones: {dice: [1, 1, 1, 1, 1, 1], then: win}

examples:
  - title: Six 1s win from far behind
    scores: [0, 5000]
    events:
      - draw bonus_200; roll 1 1 1 1 1 1: {winners: [0]}
  - title: Under a Straight they are only one of the faces
    events:
      - draw straight; roll 1 1 1 1 1 1; keep 1: {player: 0, dice_left: 5}
