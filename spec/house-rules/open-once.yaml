# Basis: three public sources on Farkle, Zilch and 10000.
extends: tutto
name:
  en: 500 to open, once
  fr: 500 pour ouvrir, une seule fois
  nl: Eenmaal openen met 500
  de: Einmal 500 zum Einstieg
description:
  en: A player who has never banked any points may choose to bank only with 500 or more. A player who has opened need not open again, even back on 0.
  fr: Un joueur qui n'a encore jamais encaissé de points ne peut choisir d'encaisser qu'avec 500 points ou plus. Qui a ouvert n'a plus à le refaire, même retombé à 0.
  nl: Wie nog nooit punten heeft bijgeschreven, mag pas vrijwillig bijschrijven vanaf 500 punten. Wie eenmaal heeft geopend, hoeft dat niet opnieuw te doen, ook niet als de score terugvalt naar 0.
  de: Wem noch nie Punkte gutgeschrieben wurden, der darf erst ab 500 Punkten freiwillig aufhören. Wer einmal eingestiegen ist, muss es nie wieder tun, auch nicht nach einem Rückfall auf 0.

turn:
  opening: 500
  opening_once: true

examples:
  - title: 400 does not open, and 500 does
    events:
      - draw bonus_200; roll 4 4 4 2 3 6; keep 4 4 4
      - bank: refused
      - roll 1 2 6; keep 1
      - bank: {scores: [500, 0]}
  - title: A player who is knocked back to 0 need not open again
    scores: [0, 600]
    events:
      - draw plus_minus; roll 1 1 1 5 5 5; keep 1 1 1 5 5 5; bank: {scores: [1000, 0]}
      - draw x2; roll 1 2 3 4 6 6; keep 1; bank: {scores: [1000, 100]}
