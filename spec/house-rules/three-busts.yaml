# Basis: seven public sources on Farkle, Zilch and 10000. Some take 1,000.
# That a Stop card neither counts nor breaks the row is this project's ruling.
extends: tutto
name:
  en: Three busts in a row
  fr: Trois lancers nuls de suite
  nl: Drie misworpen op rij
  de: Drei Nieten in Folge
description:
  en: A player who busts three times with no bank in between loses 500 points.
  fr: Un joueur qui fait trois lancers nuls sans encaisser entre-temps perd 500 points.
  nl: Een speler die drie misworpen gooit zonder tussendoor bij te schrijven, verliest 500 punten.
  de: Wer drei Nieten ohne eine Gutschrift dazwischen wirft, verliert 500 Punkte.

turn:
  bust_penalty: {points: 500, in_a_row: 3}

examples:
  - title: The third bust costs 500, and a Stop in between changes nothing
    scores: [1200, 0]
    events:
      - draw x2; roll 2 2 3 3 4 6; draw stop
      - draw x2; roll 2 3 3 4 4 6; draw stop
      - draw stop; draw stop
      - draw x2; roll 2 3 4 4 6 6: {scores: [700, 0]}
