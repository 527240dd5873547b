extends: tutto
name:
  en: At least 350
  fr: Au moins 350 points
  nl: Minstens 350
  de: Mindestens 350
description:
  en: A player may choose to bank only with 350 points or more.
  fr: Un joueur ne peut choisir d'encaisser qu'avec 350 points ou plus.
  nl: Een speler mag pas vrijwillig bijschrijven als de beurt minstens 350 punten waard is.
  de: Freiwillig aufhören darf man erst ab 350 Punkten.

turn:
  min_bank: 350

examples:
  - title: 300 is too little, and 350 is enough
    events:
      - draw bonus_200; roll 3 3 3 2 4 6; keep 3 3 3
      - bank: refused
      - roll 5 2 4; keep 5
      - bank: {scores: [350, 0]}
