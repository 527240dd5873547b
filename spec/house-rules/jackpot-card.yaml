extends: tutto
name:
  en: A new card, Jackpot
  fr: Une nouvelle carte, le Jackpot
  nl: Een nieuwe kaart, de Jackpot
  de: Die neue Karte Jackpot
description:
  en: Two Jackpot cards join the deck, under which the player must go for a Tutto that triples the turn's points and banks them.
  fr: Deux cartes Jackpot rejoignent le paquet et obligent à tenter un Tutto, qui triple les points du tour et les fait encaisser d'office.
  nl: Er komen twee Jackpotkaarten bij. Wie er een trekt, moet voor een Tutto gaan; lukt dat, dan worden de punten van de beurt verdrievoudigd en meteen bijgeschreven.
  de: Zwei Jackpot-Karten kommen hinzu, bei denen man ein Tutto versuchen muss, das die Punkte des Zuges verdreifacht und sofort gutschreibt.

cards:
  jackpot:
    name: Jackpot
    count: 2
    may_bank: false
    reward: {multiply: 3}
    then: bank

examples:
  - title: The Tutto triples 600 points and ends the turn
    events:
      - draw jackpot; roll 4 4 4 2 3 6; keep 4 4 4
      - bank: refused
      - roll 1 5 5; keep 1 5 5: {scores: [1800, 0], player: 1}
