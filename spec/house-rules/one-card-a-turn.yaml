extends: tutto
name:
  en: One card a turn
  fr: Une carte par tour
  nl: Eén kaart per beurt
  de: Eine Karte pro Zug
description:
  en: Completing a card banks the points and ends the turn.
  fr: Dès qu'une carte est réussie, les points sont encaissés et le tour prend fin.
  nl: Zodra een kaart is voltooid, worden de punten bijgeschreven en is de beurt voorbij.
  de: Sobald eine Karte erfüllt ist, werden die Punkte gutgeschrieben und der Zug endet.

turn:
  chain: false

examples:
  - title: A Tutto is banked at once
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0], player: 1}
