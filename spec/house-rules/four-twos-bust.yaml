# Basis: two public sources on Farkle and 10000. That five or six 2s contain four is this project's ruling.
extends: tutto
name:
  en: Four 2s are a bust
  fr: Quatre 2 font un lancer nul
  nl: Vier tweeën zijn een misworp
  de: Vier Zweien sind eine Niete
description:
  en: A roll with four or more 2s is a bust, whatever else it shows.
  fr: Un lancer qui montre au moins quatre 2 est nul, quels que soient les autres dés.
  nl: Een worp met vier of meer tweeën is een misworp, wat er verder ook ligt.
  de: Ein Wurf mit vier oder mehr Zweien ist eine Niete, egal was er sonst zeigt.

scoring:
  four_twos: {dice: [2, 2, 2, 2], then: bust}

examples:
  - title: The 1 beside four 2s does not help
    events:
      - draw bonus_200; roll 1 3 4 6 6 3; keep 1
      - roll 2 2 2 2 1: {scores: [0, 0], player: 1}
