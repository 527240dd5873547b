extends: tutto
name:
  en: First to the target
  fr: Le premier arrivé gagne
  nl: Als eerste bij de doelscore
  de: Wer zuerst das Ziel erreicht
description:
  en: The first player to reach the target wins at once, and the round is not finished.
  fr: Le premier joueur à atteindre l'objectif gagne aussitôt, sans que la manche soit terminée.
  nl: Wie als eerste de doelscore haalt, wint meteen; de ronde wordt niet uitgespeeld.
  de: Wer zuerst die Zielpunktzahl erreicht, gewinnt sofort, und die Runde wird nicht zu Ende gespielt.

game:
  ending: at_once

examples:
  - title: The second player gets no more turns
    scores: [5900, 5950]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5950], winners: [0]}
