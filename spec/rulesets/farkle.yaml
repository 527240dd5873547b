# Basis: two retellings of the boxed game's rules. They give no limit on players and say nothing of a tie, so those are
# as in the parent: this project's ruling.
extends: dice-only
name: Farkle
description:
  en: The boxed American game of six dice, with 500 to open and a last turn for everyone else.
  fr: Le jeu américain à six dés vendu en boîte, avec 500 pour ouvrir et un dernier tour pour tous les autres.
  nl: De Amerikaanse winkeluitgave met zes dobbelstenen, met 500 om te openen en een laatste beurt voor alle anderen.
  de: Die amerikanische Handelsausgabe mit sechs Würfeln, mit 500 zum Einstieg und einem letzten Zug für alle anderen.
terms:
  tutto: {en: hot dice, de: Hot Dice}
  bust: {en: farkle, de: Farkle}

scoring:
  triplet: {points_by_face: {1: 300}}
  four_alike: {alike: [4], points: 1000}
  five_alike: {alike: [5], points: 2000}
  six_alike: {alike: [6], points: 3000}
  one_to_six: {dice: [1, 2, 3, 4, 5, 6], points: 1500}
  three_pairs: {alike: [2, 2, 2], points: 1500}
  four_and_pair: {alike: [4, 2], points: 1500}
  two_triplets: {alike: [3, 3], points: 2500}

turn: {opening: 500, opening_once: true}
game: {target: 10000, ending: last_turns}

examples:
  - title: Three 1s are only 300
    score_roll: [1, 1, 1, 2, 3, 4]
    points: 300
  - title: Four alike with a pair are 1,500
    score_keep: [3, 3, 3, 3, 4, 4]
    points: 1500
  - title: 400 does not open, and 500 does
    events:
      - roll 4 4 4 2 3 6; keep 4 4 4
      - bank: refused
      - roll 1 2 6; keep 1
      - bank: {scores: [500, 0]}
  - title: The other player has a last turn
    scores: [9000, 9900]
    events:
      - roll 2 2 3 3 4 6
      - roll 1 2 3 4 6 6; keep 1; bank: {scores: [9000, 10000], player: 0}
      - roll 2 2 2 4 4 4; keep 2 2 2 4 4 4; bank: {scores: [11500, 10000], winners: [0]}
