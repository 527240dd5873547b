extends: tutto
name:
  en: Free choice under Fireworks
  fr: Libre choix des dés au Feu d'artifice
  nl: Vrije keuze bij Vuurwerk
  de: Freie Wahl beim Feuerwerk
description:
  en: Under Fireworks the player chooses which scoring dice to keep, as on any other card.
  fr: Pendant le Feu d'artifice, le joueur choisit les dés gagnants qu'il garde, comme avec toute autre carte.
  nl: Bij Vuurwerk kiest de speler zelf welke scorende dobbelstenen opzij gaan, net als bij elke andere kaart.
  de: Beim Feuerwerk darf man wie bei jeder anderen Karte wählen, welche Punktewürfel man herauslegt.

cards:
  fireworks: {keep: any}

examples:
  - title: The 5 may be rolled again
    events:
      - draw fireworks; roll 1 5 2 2 3 4; keep 1
      - roll 2 3 4 6 6: {scores: [100, 0]}
