extends: tutto
name:
  en: 1 to 6 in one roll
  fr: De 1 à 6 en un lancer
  nl: 1 tot en met 6 in één worp
  de: 1 bis 6 in einem Wurf
description:
  en: A roll that shows every face from 1 to 6 scores 1,500 points.
  fr: Un lancer qui montre toutes les faces de 1 à 6 vaut 1 500 points.
  nl: Een worp met alle getallen van 1 tot en met 6 is 1.500 punten waard.
  de: Ein Wurf mit allen Augenzahlen von 1 bis 6 zählt 1.500 Punkte.

scoring:
  one_to_six: {dice: [1, 2, 3, 4, 5, 6], points: 1500}

examples:
  - title: 1 to 6 scores 1,500
    score_roll: [1, 2, 3, 4, 5, 6]
    points: 1500
  - title: It is a Tutto too, so it earns the bonus
    events:
      - draw bonus_300; roll 4 1 5 2 6 3; keep 4 1 5 2 6 3
      - bank: {scores: [1800, 0]}
