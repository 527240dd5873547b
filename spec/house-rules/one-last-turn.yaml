extends: tutto
name:
  en: One last turn each
  fr: Un dernier tour chacun
  nl: Iedereen nog één beurt
  de: Ein letzter Zug für alle
description:
  en: When a player reaches the target, every other player gets one last turn.
  fr: Quand un joueur atteint l'objectif, chacun des autres joue un dernier tour.
  nl: Zodra een speler de doelscore haalt, krijgt elke andere speler nog één beurt.
  de: Sobald jemand die Zielpunktzahl erreicht, haben alle anderen noch einen letzten Zug.

game:
  ending: last_turns

examples:
  - title: The first player gets a last turn, and wins with it
    scores: [5950, 5900]
    events:
      - draw stop
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [5950, 6000], player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6050, 6000], winners: [0]}
