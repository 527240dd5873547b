# Cards that collect groups of equal dice.
cases:
  - id: format/alike-alone
    title: A group is of one face, and may be gathered over several rolls
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {six: {name: Six alike, count: 1, collect: {alike: [6]}, reward: {add: 3000}}}
    events:
      - draw six; roll 3 3 3 1 5 2
      - keep 3 3 3 1: refused
      - keep 3 3 3; roll 3 3 1
      - keep 1: refused
      - keep 3 3; roll 3; keep 3; bank: {scores: [3000, 0], player: 1}

  - id: format/alike-empty-faces
    title: Beside groups the list of faces may be empty
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {straight: {collect: {faces: [], alike: [2, 2, 2]}}}
    events:
      - draw straight; roll 2 4 6 2 4 6; keep 2 4 6 2 4 6; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-with-faces
    title: A group is collected beside the listed faces, and every die held needs a place
    level: turn
    clauses: [collect-alike]
    rules:
      cards:
        torte: {name: Torte, count: 1, may_bank: false, collect: {faces: [5, 5, 1], alike: [3]}, reward: {add: 1500}}
    events:
      - draw torte; roll 4 4 5 2 3 6
      - keep 4 2: refused
      - keep 4 4 5; roll 1 5 2; keep 1 5; roll 4; keep 4; bank: {scores: [1500, 0], player: 1}

  - id: format/alike-one-die-starts
    title: Any one die may start a group, so a roll with no listed face is no bust
    level: turn
    clauses: [collect-alike, collect]
    rules:
      cards: {straight: {collect: {faces: [5, 5, 1], alike: [3]}}}
    events:
      - draw straight; roll 2 2 3 3 4 6; keep 6
      - roll 6 6 5 5 1; keep 6 6 5 5 1; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-shares-a-face
    title: A group may have a face that is listed too
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {straight: {collect: {faces: [5, 5, 1], alike: [3]}}}
    events:
      - draw straight; roll 5 5 5 5 5 5
      - keep 5 5 5 5 5 5: refused
      - keep 5 5 5 5 5; roll 1; keep 1; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-groups-differ
    title: Two groups cannot have the same face, in one keep or in two
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {straight: {collect: {faces: [], alike: [3, 3]}}}
    events:
      - draw straight; roll 4 4 4 4 4 4
      - keep 4 4 4 4 4 4: refused
      - keep 4 4 4; roll 4 2 2
      - keep 4: refused
      - keep 2 2; roll 2; keep 2; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-one-group-shares
    title: Only one of two groups may share a listed face
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {straight: {collect: {faces: [5, 5], alike: [2, 2]}}}
    events:
      - draw straight; roll 5 5 5 5 5 2
      - keep 5 5 5 5 5: refused
      - keep 5 5 5 5 2; roll 2; keep 2; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-a-face-for-each-group
    title: Every group may be started at once, but no more faces than there are groups
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {straight: {collect: {faces: [], alike: [2, 2, 2]}}}
    events:
      - draw straight; roll 1 2 3 4 5 6
      - keep 2 3 4 6: refused
      - keep 2 3 6; roll 6 3 2; keep 6 3 2; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-groups-stay-open
    title: After the same first keep either face may become the larger group
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {straight: {collect: {faces: [], alike: [4, 2]}}}
    events:
      - draw straight; roll 2 2 3 4 6 6; keep 2 2 3; roll 3 3 3; keep 3 3 3: {turn_points: 2000}
      - draw straight; roll 2 2 3 4 6 6; keep 2 2 3; roll 2 2 3; keep 2 2 3: {turn_points: 4000}
      - bank: {scores: [4000, 0], player: 1}

  - id: format/alike-places-stay-open
    title: Dice that could have begun the group leave it free for another face
    level: turn
    clauses: [collect-alike]
    rules:
      cards: {straight: {collect: {faces: [5, 5, 1], alike: [3]}}}
    events:
      - draw straight; roll 5 5 2 3 4 6; keep 5 5
      - roll 3 3 3 2; keep 3 3 3; roll 1; keep 1; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-surplus-takes-the-group
    title: A die beyond those listed settles the group's face, and then another triplet is a bust
    level: turn
    clauses: [collect-alike, bust]
    rules:
      cards: {straight: {collect: {faces: [5, 5, 1], alike: [3]}}}
    events:
      - draw straight; roll 5 5 5 2 3 6; keep 5 5 5
      - roll 4 4 4: {player: 1}

  - id: format/alike-sizes
    title: Three and three are not four and two
    level: turn
    clauses: [collect-alike, bust]
    rules:
      cards: {straight: {collect: {faces: [], alike: [4, 2]}}}
    events:
      - draw straight; roll 2 2 2 3 3 3
      - keep 2 2 2 3 3 3: refused
      - keep 2 2 3 3 3
      - roll 2: {player: 1}

  - id: format/alike-full-group-bust
    title: More of a full group's face is a bust, even 1s, and the carry is lost
    level: turn
    clauses: [collect-alike, collect, bust]
    rules:
      cards: {straight: {collect: {faces: [], alike: [3, 3]}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw straight; roll 1 1 1 2 3 4; keep 1 1 1
      - roll 1 1 1: {player: 1}

  - id: format/alike-adds-no-points
    title: A collected group adds nothing, even a triplet of 1s
    level: turn
    clauses: [collect, collect-alike, may-bank]
    rules:
      cards: {straight: {may_bank: true, collect: {faces: [], alike: [3, 3]}}}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 700}
      - draw straight; roll 1 1 1 5 2 3; keep 1 1 1 5; bank: {scores: [700, 0], player: 1}

  - id: format/alike-keep-all
    title: Keeping all takes the most dice that can be placed, not just a keep that cannot grow
    level: turn
    clauses: [keep-all, collect-alike]
    rules:
      cards: {straight: {keep: all, collect: {faces: [], alike: [4, 2]}}}
    events:
      - draw straight; roll 2 2 2 3 3 6
      - keep 2 2 2 6: refused
      - keep 2 2 2 3 3; roll 2; keep 2; bank: {scores: [2000, 0], player: 1}

  - id: format/alike-keep-all-choice
    title: Keeping all leaves the choice between groups that take as many dice
    level: turn
    clauses: [keep-all, collect-alike]
    rules:
      cards: {straight: {keep: all, collect: {faces: [5, 5, 1], alike: [3]}}}
    events:
      - draw straight; roll 2 2 3 3 5 6
      - keep 3 3: refused
      - keep 3 3 5; roll 3 5 1; keep 3 5 1: {turn_points: 2000}
      - draw straight; roll 2 2 3 3 5 6; keep 2 2 5; roll 2 5 1; keep 2 5 1; bank: {scores: [4000, 0], player: 1}

  - id: format/alike-twice
    title: After a Tutto the groups start afresh, with an old face or a new one
    level: turn
    clauses: [collect-alike, collect, tuttos]
    rules:
      cards: {straight: {tuttos: 2, collect: {faces: [], alike: [3, 3]}}}
    events:
      - draw straight; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {turn_points: 0}
      - bank: refused
      - roll 2 2 2 6 6 4; keep 2 2 2 6 6; roll 6; keep 6; bank: {scores: [2000, 0], player: 1}
