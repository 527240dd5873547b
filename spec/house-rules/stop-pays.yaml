extends: tutto
name:
  en: Stop pays
  fr: Stop sans perte
  nl: Stop betaalt uit
  de: Stop ohne Verlust
description:
  en: A Stop card still ends the turn, but the points from earlier cards are banked.
  fr: Une carte Stop met bien fin au tour, mais les points des cartes précédentes sont encaissés.
  nl: Een Stopkaart beëindigt nog steeds de beurt, maar de punten van eerdere kaarten worden bijgeschreven.
  de: Eine Stop-Karte beendet weiterhin den Zug, aber die Punkte von früheren Karten werden gutgeschrieben.

cards:
  stop: {skip: bank}

examples:
  - title: The 700 from the first card are banked
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw stop: {scores: [700, 0], player: 1}
