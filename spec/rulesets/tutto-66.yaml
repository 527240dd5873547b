extends: tutto
name: Tutto 66
description:
  en: A deck of 66 cards, with two more of each Bonus. The one source for 66 gives no counts, so this make-up is the project's own.
  fr: Un paquet de 66 cartes, avec deux Bonus de plus de chaque sorte. La seule source qui parle de 66 ne donne pas le détail ; cette composition est propre au projet.
  nl: Een stapel van 66 kaarten, met van elke Bonus twee extra. De enige bron voor 66 noemt geen aantallen; deze samenstelling is van het project zelf.
  de: Ein Stapel aus 66 Karten, mit zwei weiteren von jedem Bonus. Die einzige Quelle für 66 nennt keine Stückzahlen; diese Zusammensetzung stammt vom Projekt selbst.
cards:
  bonus_200: {count: 7}
  bonus_300: {count: 7}
  bonus_400: {count: 7}
  bonus_500: {count: 7}
  bonus_600: {count: 7}
