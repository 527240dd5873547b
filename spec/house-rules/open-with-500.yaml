extends: tutto
name:
  en: 500 to open
  fr: 500 pour ouvrir
  nl: Openen met 500
  de: 500 zum Einstieg
description:
  en: A player with no points on the score sheet may choose to bank only with 500 or more.
  fr: Un joueur sans points sur la feuille de score ne peut choisir d'encaisser qu'avec 500 points ou plus.
  nl: Een speler zonder punten op het scoreblad mag er pas voor kiezen te stoppen bij 500 punten of meer.
  de: Wer keine Punkte auf dem Punktezettel hat, darf erst ab 500 Punkten freiwillig aufhören.

turn:
  opening: 500

examples:
  - title: 400 does not open, and 500 does
    events:
      - draw bonus_200; roll 4 4 4 2 3 6; keep 4 4 4
      - bank: refused
      - roll 1 2 6; keep 1
      - bank: {scores: [500, 0]}
  - title: A player who has opened may bank less
    scores: [500, 0]
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [600, 0]}
