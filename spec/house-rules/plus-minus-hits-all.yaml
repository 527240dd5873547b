extends: tutto
name:
  en: Plus/Minus hits everyone
  fr: Plus-Moins contre tous
  nl: Plus/Min treft iedereen
  de: Plus/Minus trifft alle
description:
  en: A Tutto under Plus/Minus costs every other player 1,000 points, not just the leaders.
  fr: Un Tutto avec la carte Plus-Moins coûte 1 000 points à tous les autres joueurs, pas seulement à ceux qui mènent.
  nl: Een Tutto bij Plus/Min kost alle andere spelers 1.000 punten, niet alleen de koplopers.
  de: Ein Tutto bei Plus/Minus kostet alle anderen 1.000 Punkte, nicht nur die Führenden.

cards:
  plus_minus:
    penalty: {who: others}

examples:
  - title: Both other players pay
    scores: [500, 3000, 1500]
    events:
      - draw plus_minus; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [500, 2000, 500]}
      - bank: {scores: [1500, 2000, 500]}
