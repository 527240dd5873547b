extends: tutto
name: {en: Dice only, fr: Dés seuls, nl: Alleen dobbelstenen, de: Nur Würfel}
description:
  en: Tutto's dice with one plain card. The base for games like Farkle.
  fr: Les dés de Tutto avec une seule carte ordinaire. La base des jeux comme le Farkle.
  nl: De dobbelstenen van Tutto met één gewone kaart. De basis voor spellen als Farkle.
  de: Die Würfel von Tutto mit einer einfachen Karte. Die Grundlage für Spiele wie Farkle.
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
