extends: tutto
name:
  en: Fewer Stops
  fr: Moins de Stop
  nl: Minder Stopkaarten
  de: Weniger Stop-Karten
description:
  en: The deck has four Stop cards instead of ten.
  fr: Le paquet compte quatre cartes Stop au lieu de dix.
  nl: De stapel bevat vier Stopkaarten in plaats van tien.
  de: Der Stapel enthält vier statt zehn Stop-Karten.

cards:
  stop: {count: 4}

examples:
  - title: There is no fifth Stop
    events:
      - draw stop; draw stop; draw stop; draw stop
      - draw stop: refused
