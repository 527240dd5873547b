extends: tutto
name:
  en: Straight in order
  fr: Suite dans l'ordre
  nl: Straat op volgorde
  de: Straße der Reihe nach
description:
  en: A Straight is built from 1 up or from 6 down, with no gaps.
  fr: La Suite se construit en montant depuis le 1 ou en descendant depuis le 6, sans trou.
  nl: Een Straat wordt opgebouwd vanaf 1 omhoog of vanaf 6 omlaag, zonder gaten.
  de: Die Straße wird lückenlos von der 1 aufwärts oder von der 6 abwärts aufgebaut.

cards:
  straight:
    collect: {order: from_an_end}

examples:
  - title: The 4 has to wait for the 3
    events:
      - draw straight; roll 1 2 2 4 4 4
      - keep 1 2 4: refused
      - keep 1 2; roll 3 4 4 6; keep 3 4; roll 5 6; keep 5 6
      - bank: {scores: [2000, 0]}
  - title: A first roll with no 1 and no 6 is a bust
    events:
      - draw straight; roll 2 2 3 4 5 5: {scores: [0, 0], player: 1}
