extends: tutto
name: {en: One-card Tutto, fr: Tutto à une carte, nl: Tutto met één kaart, de: Tutto mit einer Karte}
description:
  en: One card a turn. Completing it banks the points at once.
  fr: Une seule carte par tour. Dès qu'elle est réussie, les points sont encaissés.
  nl: Eén kaart per beurt. Wie haar voltooit, schrijft de punten meteen bij.
  de: Eine Karte pro Zug. Wer sie erfüllt, schreibt die Punkte sofort gut.
turn: {chain: false}
