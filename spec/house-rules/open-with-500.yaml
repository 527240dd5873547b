extends: tutto
name:
  en: 500 to open
  fr: 500 pour ouvrir
  nl: Openen met 500
  de: 500 zum Einstieg
description:
  en: A player with no points on the score sheet may choose to bank only with 500 or more. Unlike “500 to open, once”, this holds again whenever a penalty takes the score back to 0.
  fr: Un joueur sans points sur la feuille de score ne peut choisir d'encaisser qu'avec 500 points ou plus. Contrairement à « 500 pour ouvrir, une seule fois », cela vaut de nouveau chaque fois qu'une pénalité ramène le score à 0.
  nl: Wie geen punten op het scoreblad heeft, mag pas vrijwillig bijschrijven vanaf 500 punten. Anders dan bij “Eenmaal openen met 500” geldt dit opnieuw telkens als een straf de score terugbrengt naar 0.
  de: Wer keine Punkte auf dem Punktezettel hat, darf erst ab 500 Punkten freiwillig aufhören. Anders als bei „Einmal 500 zum Einstieg“ gilt das wieder, sobald ein Abzug den Punktestand auf 0 zurückwirft.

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
  - title: A player who is knocked back to 0 must open again, which open-once does not ask
    scores: [0, 600]
    events:
      - draw plus_minus; roll 1 1 1 5 5 5; keep 1 1 1 5 5 5; bank: {scores: [1000, 0]}
      - draw x2; roll 1 2 3 4 6 6; keep 1
      - bank: refused
