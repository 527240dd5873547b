extends: tutto
name:
  en: x2 for its own points
  fr: x2 limité à sa carte
  nl: x2 voor de eigen punten
  de: x2 nur für diese Karte
description:
  en: x2 doubles only the points rolled under it, not those brought from earlier cards.
  fr: La carte x2 ne double que les points obtenus avec elle, pas ceux des cartes précédentes.
  nl: x2 verdubbelt alleen de punten die met deze kaart zijn gegooid, niet die van eerdere kaarten.
  de: x2 verdoppelt nur die mit dieser Karte gewürfelten Punkte, nicht die von früheren Karten.

cards:
  x2:
    reward: {of: card}

examples:
  - title: The 700 from the first card stay single, and the 600 under x2 are doubled
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw x2; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4
      - bank: {scores: [1900, 0]}
