# Basis: six of 24 published games of this family.
extends: tutto
name:
  en: Roll on
  fr: Relance obligatoire
  nl: Verplicht doorgooien
  de: Weiterwürfeln ist Pflicht
description:
  en: After all the dice have scored, you must roll again before you may bank.
  fr: Quand tous les dés ont rapporté, il faut relancer avant de pouvoir encaisser.
  nl: Als alle dobbelstenen hebben gescoord, moet je opnieuw gooien voordat je mag bijschrijven.
  de: Haben alle Würfel Punkte gebracht, muss man erneut würfeln, bevor man aufhören darf.

turn:
  must_roll_on: true

examples:
  - title: The 700 can be banked only after another roll
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - bank: refused
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1
      - bank: {scores: [800, 0]}
