# Basis: the deck is from two retellings of the game's leaflet, and the cards from those and two public programs.
# The table agrees on a target; 10,000 is this project's choice. Where those sources are silent, Tutto's rulings hold.
extends: tutto
name: Fill or Bust
description:
  en: An American game whose turns work as in Tutto, with a deck of its own. It calls a Tutto a fill.
  fr: Un jeu américain dont les tours se jouent comme à Tutto, avec son propre paquet. Un Tutto s'y appelle un « fill ».
  nl: Een Amerikaans spel waarin een beurt verloopt zoals bij Tutto, met een eigen stapel. Een Tutto heet er een “fill”.
  de: Ein amerikanisches Spiel mit dem Zugablauf von Tutto und eigenem Stapel. Ein Tutto heißt dort „Fill“.

terms:
  tutto: {en: fill, de: Fill}

players: {max: 100}  # the game sets no limit; this is the format's

scoring:
  one_to_six: {dice: [1, 2, 3, 4, 5, 6], points: 1500}

cards:
  bonus_300: {count: 12}
  bonus_400: {count: 10}
  bonus_500: {count: 8}
  no_dice: {name: No Dice, count: 8, skip: forfeit}
  must_bust: {name: Must Bust, count: 4, may_bank: false, keep: all, endless: true, on_bust: bank}
  fill_1000: {name: Fill 1000, count: 6, may_bank: false, reward: {add: 1000}}
  vengeance:
    name: Vengeance 2500
    count: 4
    optional: true
    may_bank: false
    reward: {secure: true}
    penalty: {points: 2500}
  double_trouble:
    name: Double Trouble
    count: 2
    may_bank: false
    tuttos: 2
    reward: {multiply: 2, secure: true}
  bonus_200: null
  bonus_600: null
  x2: null
  stop: null
  straight: null
  fireworks: null
  plus_minus: null
  cloverleaf: null

game: {target: 10000, ending: at_once}

examples:
  - title: Vengeance costs the leader 2,500, and a later bust does not undo it
    scores: [0, 3000]
    events:
      - draw vengeance; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [500, 500], player: 0}
      - draw bonus_300; roll 2 2 3 3 4 6: {scores: [500, 500], player: 1}
  - title: Vengeance is declined, and Fill 1000 is made with 1 to 6
    events:
      - draw vengeance; draw fill_1000; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6
      - bank: {scores: [2500, 0]}
  - title: Double Trouble takes two fills, and doubles them
    events:
      - draw double_trouble; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: refused
      - roll 4 4 4 1 5 5; keep 4 4 4 1 5 5: {scores: [2200, 0], player: 0}
  - title: The first to 10,000 wins at once
    scores: [9900, 0]
    events:
      - draw bonus_300; roll 1 2 2 3 4 6; keep 1; bank: {winners: [0]}
