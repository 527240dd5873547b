extends: tutto
name:
  en: No banking on a Tutto
  fr: Pas d'arrêt sur un Tutto
  nl: Doorspelen na een Tutto
  de: Weiterspielen nach dem Tutto
description:
  en: A player who completes a card with a Tutto must draw another.
  fr: Un joueur qui réussit une carte par un Tutto doit en piocher une autre.
  nl: Wie met een Tutto een kaart voltooit, moet een nieuwe trekken.
  de: Wer mit einem Tutto eine Karte erfüllt, muss eine weitere ziehen.

cards:
  bonus_200: {then: draw}
  bonus_300: {then: draw}
  bonus_400: {then: draw}
  bonus_500: {then: draw}
  bonus_600: {then: draw}
  x2: {then: draw}
  straight: {then: draw}
  plus_minus: {then: draw}

examples:
  - title: The 700 can be banked only under the next card
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - bank: refused
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1
      - bank: {scores: [800, 0]}
