# Basis: a promotional card for Tutto's 30th anniversary, as one public app's card texts give it.
# That the three alike may be 5s or 1s too is this project's ruling.
extends: tutto
name:
  en: The Torte card
  fr: La carte Torte
  nl: De Tortekaart
  de: Die Torte
description:
  en: One Torte card joins the deck. It pays 1,500 points for collecting any three alike, two 5s and a 1.
  fr: Une carte Torte rejoint le paquet. Elle rapporte 1 500 points à qui réunit trois dés identiques au choix, deux 5 et un 1.
  nl: Er komt één Tortekaart bij. Ze levert 1.500 punten op voor wie een drietal naar keuze, twee vijven en een 1 verzamelt.
  de: Die Karte Torte kommt einmal in den Stapel. Sie bringt 1.500 Punkte, wenn man drei beliebige Gleiche, zwei Fünfen und eine Eins sammelt.

cards:
  torte:
    name: Torte
    count: 1
    may_bank: false
    collect: {faces: [5, 5, 1], alike: [3]}
    reward: {add: 1500}

examples:
  - title: Three 4s, two 5s and a 1 make the Torte
    events:
      - draw torte; roll 4 4 5 2 3 6
      - keep 4 2: refused
      - keep 4 4 5; roll 1 5 2; keep 1 5; roll 4; keep 4
      - bank: {scores: [1500, 0]}
