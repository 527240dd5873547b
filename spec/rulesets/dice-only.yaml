extends: tutto
name: {en: Dice only, fr: Dés seuls, nl: Alleen dobbelstenen, de: Nur Würfel}
description:
  en: A game of dice alone, and the base for games like Farkle.
  fr: Un jeu qui se joue uniquement avec les dés, à la base des jeux comme le Farkle.
  nl: Een spel met alleen dobbelstenen, en de basis voor spellen als Farkle.
  de: Ein Spiel nur mit Würfeln und die Grundlage für Spiele wie Farkle.
cards:
  plain:
    name: {en: Plain, fr: Ordinaire, nl: Gewoon, de: Einfach}
    count: 1
  bonus_200: null
  bonus_300: null
  bonus_400: null
  bonus_500: null
  bonus_600: null
  x2: null
  stop: null
  straight: null
  fireworks: null
  plus_minus: null
  cloverleaf: null
