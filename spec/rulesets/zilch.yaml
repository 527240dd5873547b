# Basis: zilch.playr.co.uk/rules.php. The number of players, and what settles a tie, are as in the parent: this
# project's ruling.
extends: dice-only
name: Zilch
description:
  en: A game of six dice in which even a full roll with no scoring dice earns points, it takes 300 to bank, and three zilches in a row cost 500.
  fr: Un jeu à six dés où même un lancer de tous les dés sans dé gagnant rapporte des points, où il faut 300 pour encaisser, et où trois « zilch » de suite coûtent 500.
  nl: Een spel met zes dobbelstenen waarin zelfs een worp met alle zes zonder scorende dobbelstenen punten oplevert, je pas vanaf 300 mag bijschrijven en drie keer “zilch” op rij 500 kost.
  de: Ein Spiel mit sechs Würfeln, in dem selbst ein Wurf mit allen sechs ohne Punktewürfel etwas einbringt, man erst ab 300 aufhören darf und dreimal „Zilch“ in Folge 500 kostet.
terms:
  tutto: {en: free roll, de: Free Roll}
  bust: {en: zilch, de: Zilch}

scoring:
  four_alike:
    alike: [4]
    points_by_face: {1: 2000, 2: 400, 3: 600, 4: 800, 5: 1000, 6: 1200}
  five_alike:
    alike: [5]
    points_by_face: {1: 4000, 2: 800, 3: 1200, 4: 1600, 5: 2000, 6: 2400}
  six_alike:
    alike: [6]
    points_by_face: {1: 8000, 2: 1600, 3: 2400, 4: 3200, 5: 4000, 6: 4800}
  one_to_six: {dice: [1, 2, 3, 4, 5, 6], points: 1500}
  three_pairs: {alike: [2, 2, 2], points: 1500}
  four_and_pair: {alike: [4, 2], points: 1500}
  nothing: {nothing: true, points: 500}

turn:
  min_bank: 300
  bust_penalty: {points: 500, in_a_row: 3}
game: {target: 10000, ending: last_turns, negative_scores: true}

examples:
  - title: Six dice with nothing are 500, and a free roll
    events:
      - roll 2 2 3 3 4 6; keep 2 2 3 3 4 6: {turn_points: 500, dice_left: 6}
      - bank: {scores: [500, 0]}
  - title: 250 is too little to bank
    events:
      - roll 1 1 5 2 3 3; keep 1 1 5
      - bank: refused
  - title: The third zilch in a row costs 500, also below 0
    events:
      - roll 1 2 3 4 6 6; keep 1; roll 2 3 4 6 6
      - roll 4 4 4 2 3 6; keep 4 4 4; bank
      - roll 1 2 3 4 6 6; keep 1; roll 2 3 4 6 6
      - roll 4 4 4 2 3 6; keep 4 4 4; bank
      - roll 1 2 3 4 6 6; keep 1; roll 2 3 4 6 6: {scores: [-500, 800]}
