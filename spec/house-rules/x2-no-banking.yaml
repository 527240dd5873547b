extends: tutto
name:
  en: x2 is all or nothing
  fr: x2, tout ou rien
  nl: x2 is alles of niets
  de: x2 heißt alles oder nichts
description:
  en: Under x2 the player may not bank before making a Tutto.
  fr: Avec la carte x2, le joueur ne peut pas encaisser avant d'avoir fait un Tutto.
  nl: Bij x2 mag de speler pas bijschrijven na een Tutto.
  de: Bei x2 darf erst nach einem Tutto aufgehört werden.

cards:
  x2: {may_bank: false}

examples:
  - title: Banking has to wait for the Tutto
    events:
      - draw x2; roll 4 4 4 2 3 6; keep 4 4 4
      - bank: refused
      - roll 1 5 5; keep 1 5 5
      - bank: {scores: [1200, 0]}
