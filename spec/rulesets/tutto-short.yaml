extends: tutto
name: {en: Short Tutto, fr: Tutto court, nl: Korte Tutto, de: Kurzes Tutto}
description:
  en: A shorter game, to a lower target.
  fr: Une partie plus courte, avec un objectif plus bas.
  nl: Een korter spel, met een lager doel.
  de: Ein kürzeres Spiel mit niedrigerem Ziel.
game: {target: 4000}
