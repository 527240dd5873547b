extends: tutto
name: {en: Long Tutto, fr: Tutto long, nl: Lange Tutto, de: Langes Tutto}
description:
  en: A longer game, to a higher target.
  fr: Une partie plus longue, avec un objectif plus haut.
  nl: Een langer spel, met een hoger doel.
  de: Ein längeres Spiel mit höherem Ziel.
game: {target: 10000}
