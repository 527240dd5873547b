# Basis: a house card in one public app, where the table picks how many there are. Three is this project's choice,
# and so is the ruling that a retry must be used, even on a bust that would pay.
extends: tutto
name:
  en: Chance cards
  fr: Les cartes Chance
  nl: Kanskaarten
  de: Chance-Karten
description:
  en: Three Chance cards join the deck. Whoever draws one draws the next card at once, and rolls again in place of one bust in that turn.
  fr: Trois cartes Chance rejoignent le paquet. Qui en pioche une pioche aussitôt la suivante et obtient une seconde chance, qui annule un lancer nul de ce tour.
  nl: Er komen drie Kanskaarten bij. Wie er een trekt, trekt meteen de volgende kaart en krijgt in die beurt één herkansing bij een misworp.
  de: Drei Chance-Karten kommen hinzu. Wer eine zieht, zieht sofort die nächste Karte und würfelt in diesem Zug nach einer Niete einmal neu, ohne etwas zu verlieren.

cards:
  chance:
    name: {en: Chance, fr: Chance, nl: Kans, de: Chance}
    count: 3
    skip: draw
    retries: 1

examples:
  - title: A roll with nothing is rolled again
    events:
      - draw chance; draw x2; roll 1 2 2 3 4 6; keep 1; roll 2 2 3 4 6
      - bank: refused
      - roll 5 2 3 4 6; keep 5
      - bank: {scores: [150, 0]}
