# Basis: two public sources on Farkle and 10000.
extends: tutto
name:
  en: 500 for nothing
  fr: 500 pour rien
  nl: 500 voor een worp zonder punten
  de: 500 für nichts
description:
  en: If a turn's first roll has nothing that scores, all its dice are kept for 500 points.
  fr: Si le premier lancer d'un tour ne rapporte rien, on garde tous ses dés pour 500 points.
  nl: Scoort er niets in de eerste worp van een beurt, dan worden alle dobbelstenen voor 500 punten opzijgelegd.
  de: Zählt im ersten Wurf eines Zuges nichts, werden alle Würfel für 500 Punkte herausgelegt.

scoring:
  nothing: {nothing: true, when: first_roll, points: 500}

examples:
  - title: The same roll is 500 the first time, and a bust the second
    events:
      - draw bonus_200; roll 2 2 3 3 4 6; keep 2 2 3 3 4 6: {turn_points: 700}
      - draw bonus_300; roll 2 2 3 3 4 6: {scores: [0, 0], player: 1}
