# en.yaml explains the keys. A language model translated this file.
#
# keep: herauslegen        bank: gutschreiben, and aufhören where the player chooses to
# bust: Niete              complete: erfüllen     retry: Zusatzversuch     reward: Belohnung
# score: Punktestand       at risk: ungesichert   face: Augenzahl          penalty: Abzug

language: Deutsch
numbers: {thousands: ".", decimal: ","}
and: und
or: oder
units:  # accusative, unless the name says dative
  points: {1: 1 Punkt, other: "{value} Punkte"}
  points_dative: {1: 1 Punkt, other: "{value} Punkten"}
  dice: {1: einen Würfel, other: "{value:word} Würfel"}
  dice_dative: {1: einem Würfel, other: "{value:word} Würfeln"}
  word: {1: ein, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun, 10: zehn, other: "{value}"}
  times: {2: zweimal, 3: dreimal, 4: viermal, 5: fünfmal, 6: sechsmal, 7: siebenmal, 8: achtmal, other: "{value}-mal"}
  ordinal: {1: erste, 2: zweite, 3: dritte, 4: vierte, other: "{value}."}
# A game's own word is quoted, so that it is neuter and has no plural. `the` is also the relative pronoun.
terms:
  tutto:
    without_cards: Hot Dice
    usual: {word: Tutto, noun: Tutto, a: ein Tutto, plural: Tuttos}
    own: {word: "{value}", noun: "„{value}“", a: "ein „{value}“", plural: "„{value}“"}
  bust:
    usual:
      word: Niete
      noun: Niete
      a: eine Niete
      a_dative: einer Niete
      each_dative: jeder Niete
      plural: Nieten
      times: Nieten
      all: Nieten
      the: die
      the_dative: der
      the_genitive: der
    own:
      word: "{value}"
      noun: "„{value}“"
      a: "ein „{value}“"
      a_dative: "einem „{value}“"
      each_dative: "jedem „{value}“"
      plural: "„{value}“-Würfe"
      times: "Mal „{value}“"
      all: "ein „{value}“"
      the: das
      the_dative: dem
      the_genitive: des
# These serve as nominative and as accusative, so none is masculine singular.
groups:
  1: {1: eine einzelne Augenzahl, other: "{value:word} einzelne Würfel"}
  2: {1: ein Paar, other: "{value:word} Paare"}
  3: {1: drei Gleiche, other: "{value:word} Drillinge"}
  other: {1: "{size:word} Gleiche", other: "{value:word} Gruppen aus je {size:word} Gleichen"}
face_points: "{value} für {face}er"
plain_card: "Ein gewöhnlicher Zug: würfeln<table?, Punktewürfel herauslegen<banks_halfway?, dann aufhören oder weiterwürfeln>>."

together:
  players: "Für {min} bis {max} Spieler."
  opening_once: >-
    Solange dir noch nie Punkte gutgeschrieben wurden, darfst du erst freiwillig aufhören, wenn du im Zug mindestens
    {value:points} gesammelt hast. Wurden dir einmal Punkte gutgeschrieben, gilt das nie wieder<falls?, auch wenn dein
    Punktestand auf 0 zurückfällt>.
  forced_banks: "Punkte, die dir <cards?eine Karte|{tutto:a}> automatisch gutschreibt, zählen in jeder Höhe."
  beside_groups: "{groups} und dazu {value}"
  groups_differ: "{value}, jede Gruppe mit einer anderen Augenzahl"
  groups_share: "Für {groups} ist jede Augenzahl erlaubt, auch {value}."
  groups_open: "Wofür ein herausgelegter Würfel zählt, musst du erst sagen, wenn du alle beisammen hast."
  at_least: "{dice} erhältst du mindestens {value:points}."
  roll_with: "Ein Wurf, der {value} enthält,"
  roll_with_groups: "Ein Wurf, der {value} enthält, jede Gruppe mit einer anderen Augenzahl,"
  roll_with_nothing: "Ein Wurf mit allen Würfeln, in dem nichts zählt,"

changes:
  was: "{sentence} (Bisher: {value}.)"
  card: "{name}: {sentence}"
  card_added:
    1: "Neu ist die Karte {name}, einmal im Stapel. {sentence}"
    other: "Neu ist die Karte {name}, {value:times} im Stapel. {sentence}"
  card_renamed: "Die Karte {value} heißt jetzt {name}."
  cards_removed: "Aus dem Stapel genommen: {value}."
  no_cards: Es wird nur mit den Würfeln gespielt.
  collect_removed: Du musst keine bestimmten Würfel sammeln; die Punktetabelle gilt.
  called:
    tutto: "Hast du alle Würfel herausgelegt, heißt das „{value}“."
    bust: "Ein Wurf, aus dem sich nichts herauslegen lässt, heißt „{value}“."
  combination_removed: "Diese Regel entfällt: {sentence}"

keys:
  players.min: {1: Für einen Spieler., other: "Für genau {value} Spieler."}
  players.max: {1: Für einen Spieler., other: "Für genau {value} Spieler."}
  dice.count: "Gespielt wird mit {value:dice_dative}."
  dice.faces: "Jeder Würfel hat die Augenzahlen 1 bis {value}."
  scoring.*.dice: {one: "Legst du eine einzelne {value} heraus,", several: "Legst du {value} heraus,"}
  scoring.*.alike:
    one: "Legst du {value} heraus,"
    several: "Legst du {value} heraus, jede Gruppe mit einer anderen Augenzahl,"
  scoring.*.points: "{dice} erhältst du {value:points}."
  scoring.*.points_by_face: "{dice} erhältst du so viele Punkte: {value}."
  scoring.*.nothing: "Zählt in einem Wurf mit allen Würfeln sonst nichts, legst du sie alle für {value:points} heraus."
  scoring.*.when:
    any_roll: Das gilt in jedem Wurf.
    all_dice: Das gilt nur in einem Wurf mit allen Würfeln.
    first_roll: Das gilt nur, solange du in diesem Zug noch keinen Würfel herausgelegt hast.
  scoring.*.then:
    play: Du musst das nicht bestätigen.
    confirm: "Du musst das bestätigen: Freiwillig aufhören darfst du erst, wenn du erneut gewürfelt und etwas herausgelegt hast."
    win: "{roll} gewinnt sofort das Spiel<rivals?, unabhängig vom Punktestand>."
    bust: "{roll} ist {bust:a}, egal was er sonst zeigt."
  cards.*.count:
    0: Die Karte ist nicht im Stapel.
    1: Die Karte ist einmal im Stapel.
    other: "Die Karte ist {value:times} im Stapel."
  cards.*.skip:
    none: Bei dieser Karte wird gewürfelt.
    forfeit: "Dein Zug endet sofort, ohne dass du würfelst<carry?, und die <secure?noch ungesicherten >Punkte von früheren Karten dieses Zuges verfallen>."
    bank: >-
      Dein Zug endet sofort, ohne dass du würfelst, und <carry?die Punkte von früheren Karten dieses Zuges werden dir
      gutgeschrieben|das zählt als Gutschrift>.
    draw: "Lege die Karte beiseite, ohne zu würfeln, und ziehe eine neue.<carry? Ungesicherte Punkte nimmst du zur neuen Karte mit.>"
  cards.*.retries:
    0: Die Karte bringt keinen Zusatzversuch.
    1: >-
      Du erhältst einen Zusatzversuch, der bis zum Ende dieses Zuges gilt: Der nächste Wurf, der {bust:a} wäre, kostet
      dich nichts, und du musst ihn mit ebenso vielen Würfeln wiederholen.
    other: >-
      Du erhältst {value:word} Zusatzversuche, die bis zum Ende dieses Zuges gelten: Jeder fängt {bust:a} ab, sodass du
      nichts verlierst und den Wurf mit ebenso vielen Würfeln wiederholen musst.
  cards.*.optional:
    true: >-
      Solange du bei dieser Karte noch nicht gewürfelt hast, darfst du sie ablegen und eine neue ziehen.<carry?
      Ungesicherte Punkte nimmst du zur neuen Karte mit.>
    false: Du darfst die Karte nicht ablehnen.
  cards.*.may_bank:
    true: Die Karte erlaubt dir aufzuhören, auch wenn noch Würfel übrig sind.
    false: "<completes?Freiwillig aufhören darfst du erst<one_tutto? nach einem {tutto:noun}|, wenn die Karte erfüllt ist>|Du darfst nicht freiwillig aufhören>."
  cards.*.keep:
    any: Du wählst selbst, welche Würfel du herauslegst.
    all: Aus jedem Wurf musst du so viele Würfel herauslegen, wie die Regeln erlauben.
  cards.*.dice_score:
    true: Herausgelegte Würfel bringen ihre Punkte.
    false: Du legst wie gewohnt Punktewürfel heraus, erhältst für sie aber keine Punkte.
  cards.*.collect.faces: "Sammle {value}, in einem Wurf oder in mehreren. Das zählt als {tutto:a}."
  cards.*.collect.alike: "Sammle {value}, in einem Wurf oder in mehreren. Das zählt als {tutto:a}."
  cards.*.collect.order:
    any: "Lege aus jedem Wurf mindestens einen Würfel heraus, der dir noch fehlt, in beliebiger Reihenfolge.<busts? Ist
      keiner dabei, ist der Wurf {bust:a}.> Die Würfel selbst bringen keine Punkte."
    from_an_end: "Die Augenzahlen müssen der Reihe nach gesammelt werden, entweder von vorn oder von hinten. Lege aus
      jedem Wurf die nächste Zahl heraus, nach Wunsch auch die lückenlos folgenden.<busts? Fehlt die nächste Zahl, ist
      der Wurf {bust:a}.> Die Würfel selbst bringen keine Punkte."
  cards.*.tuttos:
    1: "{tutto:A} erfüllt die Karte."
    other: "Um die Karte zu erfüllen, brauchst du bei ihr {value:word} {tutto:plural} hintereinander. Dazwischen
      würfelst du wieder mit allen Würfeln."
  cards.*.endless:
    true: "<banks_halfway?|<busts?Würfle, bis du {bust:a} wirfst. >>Nach einem {tutto:noun} würfelst du bei derselben
      Karte mit allen Würfeln weiter: Sie ist nie erfüllt."
    false: Die Karte kann erfüllt werden.
  cards.*.on_bust:
    forfeit: Bei {bust:a_dative} verfallen alle Punkte des Zuges.
    bank: "{bust:A} beendet den Zug, aber dir werden alle Punkte des Zuges gutgeschrieben<carry?, auch die von früheren Karten>."
  cards.*.reward.add:
    0: "<one_tutto?Für {tutto:a}|Erfüllst du die Karte,> erhältst du keine Extrapunkte."
    other: "<one_tutto?Für {tutto:a}|Erfüllst du die Karte,> erhältst du {value:points} als Belohnung."
  cards.*.reward.carry:
    keep: Wenn du die Karte erfüllst, zählen die Punkte von früheren Karten weiter zu den Punkten des Zuges.
    drop: Wenn du die Karte erfüllst, verfallen die <secure?noch ungesicherten >Punkte von früheren Karten dieses Zuges.
  cards.*.reward.multiply:
    1: "<one_tutto?Bei einem {tutto:noun}|Erfüllst du die Karte,> wird nichts vervielfacht."
    2: >-
      <follows?Danach|<one_tutto?Bei einem {tutto:noun}|Erfüllst du die Karte,>> werden die <own_points?bei dieser Karte gesammelten
      Punkte|Punkte des Zuges> verdoppelt{earlier}.
    other: >-
      <follows?Danach|<one_tutto?Bei einem {tutto:noun}|Erfüllst du die Karte,>> werden die <own_points?bei dieser Karte gesammelten
      Punkte|Punkte des Zuges> mit {value} multipliziert{earlier}.
  cards.*.reward.of:
    turn: ", auch die <secure?noch ungesicherten >von früheren Karten"
    card: ", nicht aber die von früheren Karten"
  cards.*.reward.win:
    true: "<one_tutto?Mit einem {tutto:noun}|Erfüllst du die Karte,> gewinnst du sofort das Spiel<rivals?, unabhängig vom Punktestand>."
    false: Das Erfüllen der Karte bringt nicht den sofortigen Sieg.
  cards.*.reward.secure:
    true: >-
      Ist die Karte erfüllt, werden dir alle Punkte des Zuges sofort gutgeschrieben. Das zählt als Gutschrift, aber dein
      Zug geht ohne ungesicherte Punkte weiter.
    false: Das Erfüllen der Karte allein sichert dir die Punkte des Zuges noch nicht.
  cards.*.penalty.points:
    0: Erfüllst du die Karte, verliert niemand Punkte.
    other: "Wen der Abzug dieser Karte trifft, der verliert {value:points}."
  cards.*.penalty.who:
    leaders: "<follows?Außerdem|<one_tutto?Bei einem {tutto:noun}|Erfüllst du die Karte,>> verliert jeder führende
      Mitspieler {points:points}. Das gilt auch bei Gleichstand mit dir. Führst du allein, verliert niemand etwas."
    leaders_if_behind: >-
      <follows?Außerdem|<one_tutto?Bei einem {tutto:noun}|Erfüllst du die Karte,>> verliert jeder führende Mitspieler
      {points:points}, aber nur, wenn dein eigener Punktestand niedriger ist.
    others: "<follows?Außerdem|<one_tutto?Bei einem {tutto:noun}|Erfüllst du die Karte,>> verliert jeder Mitspieler {points:points}."
  cards.*.penalty.lead:
    sheet: Für die Führung zählt nur der Punktezettel, bevor ungesicherte Punkte dazukommen.
    with_carry: Bei der Frage, wer führt, zählen die Punkte, die du von früheren Karten mitgebracht hast, zu deinem Punktestand, die Punkte dieser Karte aber nicht.
  cards.*.penalty.when:
    completion: Die Punkte werden sofort abgezogen, und dabei bleibt es, auch wenn du weiterspielst und deine eigenen verfallen.
    bank: Abgezogen wird erst und nur dann, wenn dir dieser Zug gutgeschrieben wird.
  cards.*.then:
    choose: Ist die Karte erfüllt, schreibst du dir die Punkte gut oder ziehst eine neue Karte.
    bank: Ist die Karte erfüllt, werden dir deine Punkte gutgeschrieben, und der Zug endet.
    draw: Ist die Karte erfüllt, musst du eine neue ziehen.
  turn.chain:
    true: "<cards?Nach einer erfüllten Karte|Nach einem {tutto:noun}> <may_stop?hast du die Wahl: Entweder hörst du auf und
      schreibst dir die Punkte gut, oder du <cards?ziehst eine neue Karte und >würfelst|<cards?ziehst du eine neue und
      würfelst|würfelst du>> wieder mit allen Würfeln.<carry? Beim Weiterspielen nimmst du alle Punkte des Zuges
      ungesichert mit.>"
    false: >-
      <cards?Pro Zug wird nur eine Karte gespielt: Ist sie erfüllt,|Bei einem {tutto:noun}> werden dir deine Punkte
      gutgeschrieben, und der Zug endet.
  turn.min_bank:
    0: Zum Aufhören brauchst du keine Mindestpunktzahl<minimum?, außer der zum Einstieg>.
    other: "Freiwillig aufhören darfst du erst, wenn du im Zug mindestens {value:points} gesammelt hast."
  turn.opening:
    0: Für den Einstieg brauchst du keine <minimum?höhere Mindestpunktzahl als später|Mindestpunktzahl>.
    other: >-
      Solange dein Punktestand bei 0<falls? oder darunter> liegt, darfst du erst freiwillig aufhören, wenn du im Zug
      mindestens {value:points} gesammelt hast.
  turn.opening_once:
    true: >-
      Wurden dir einmal Punkte gutgeschrieben, gilt die Mindestpunktzahl zum Einstieg für dich nie wieder<falls?, auch
      wenn dein Punktestand auf 0 zurückfällt>.
    false: "Die Mindestpunktzahl zum Einstieg gilt immer, wenn dein Punktestand bei 0<falls? oder darunter> liegt."
  turn.bank_after_draw:
    true: "<cards?Du darfst auch dann noch aufhören, wenn du die nächste Karte schon gesehen hast, sofern sie das Aufhören erlaubt.>"
    false: "<cards?Hast du die nächste Karte gesehen, kannst du nicht mehr aufhören, ohne vorher zu würfeln.>"
  turn.must_roll_on:
    true: "<cards?Nach einer erfüllten Karte|Sind alle Würfel herausgelegt,> darfst du nicht freiwillig aufhören: Du musst <cards?eine neue Karte ziehen|erneut mit allen würfeln><carry?; die Punkte des Zuges bleiben auf dem Spiel>."
    false: "<cards?Eine erfüllte Karte zwingt dich an sich nicht zum Weiterspielen|Sind alle Würfel herausgelegt, musst du nicht weiterwürfeln>."
  turn.bust_penalty.points:
    0: Für {bust:a} wird nichts von deinem Punktestand abgezogen.
    other: "Bei {bust:each_dative}, {bust:the} deinen Zug verfallen lässt, sinkt außerdem dein Punktestand um {value:points}."
  turn.bust_penalty.in_a_row: >-
    Wirfst du {value:word} {bust:times} ohne eine Gutschrift dazwischen, sinkt dein Punktestand um {points:points}, und die
    Zählung beginnt von vorn.
  game.target: "Die Zielpunktzahl liegt bei {value:points_dative}."
  game.ending:
    finish_round: "Hat jemand am Ende seines Zuges mindestens die Zielpunktzahl, wird die Runde noch zu Ende gespielt,
      damit alle gleich oft am Zug waren. Dann gewinnt, wer den höchsten Punktestand hat."
    check_at_round_end: "Das Spiel endet, wenn am Ende einer Runde jemand mindestens die Zielpunktzahl hat. Es gewinnt,
      wer den höchsten Punktestand hat."
    at_once: >-
      <rivals?Wer zuerst am Ende seines Zuges mindestens die Zielpunktzahl hat, gewinnt sofort.|Du gewinnst, sobald du am
      Ende eines Zuges mindestens die Zielpunktzahl hast.>
    last_turns: "Hat jemand am Ende seines Zuges mindestens die Zielpunktzahl, sind alle anderen noch einmal am Zug.
      Dann gewinnt, wer den höchsten Punktestand hat."
  game.tie:
    playoff: >-
      Bei Gleichstand an der Spitze spielen <crowd?nur die punktgleich Führenden|beide> eine Entscheidungsrunde mit je
      einem Zug. Wer danach wieder gleichauf vorn liegt, spielt eine weitere, bis jemand allein führt.
    shared: Bei Gleichstand an der Spitze gewinnen die Führenden gemeinsam.
    play_on: Bei Gleichstand an der Spitze spielen alle am Tisch eine weitere Runde.
  game.negative_scores:
    true: Ein Punktestand kann unter 0 fallen.
    false: Ein Punktestand fällt nie unter 0.

refusals:
  clause: "(Regel {value}.)"
  game_over: Die Partie ist zu Ende.
  unknown_card: "<cards?Diese Karte gibt es in diesem Spiel nicht.|Dieses Spiel wird nur mit Würfeln gespielt.>"
  card_used_up: Seit der Stapel zuletzt voll war, wurden schon alle Karten dieser Art gezogen.
  card_not_complete: >-
    <cards?Eine neue Karte darf erst nach einem {tutto:noun} gezogen werden, das die jetzige erfüllt.|Erst nach einem {tutto:noun} wird
    wieder mit allen Würfeln gewürfelt.>
  more_tuttos_needed: "Diese Karte verlangt {tuttos:word} {tutto:plural}: Würfle wieder mit allen Würfeln."
  card_is_endless: "Diese Karte ist auch mit einem {tutto:noun} nie erfüllt: Würfle wieder mit allen Würfeln."
  wrong_number_of_dice: "Gewürfelt wird mit allem, was noch nicht herausgelegt ist, also mit {dice_left:dice_dative}."
  no_such_face: "Die Augenzahlen gehen von 1 bis {faces}."
  nothing_kept: Mindestens ein Würfel muss herausgelegt werden.
  not_rolled: "Herauslegen lassen sich nur Würfel aus dem letzten Wurf: {rolled}."
  dead_die: Jeder herausgelegte Würfel muss Punkte bringen, allein oder in einer Kombination aus diesem einen Wurf.
  not_in_this_roll: Diese Würfel brauchen eine Kombination, die in diesem Wurf nicht zählt.
  face_not_missing: "Herauslegen lassen sich nur Augenzahlen, die noch fehlen, und zwar je ein Würfel: {missing}."
  no_place_for_dice: Nicht alle diese Würfel passen zu dem, was die Karte noch verlangt.
  held: "Bisher herausgelegt: {value}."
  not_from_an_end: Die Augenzahlen müssen der Reihe nach gesammelt werden, entweder von vorn oder von hinten.
  must_keep_all: Bei dieser Karte müssen so viele Würfel wie möglich herausgelegt werden.
  card_forbids_bank: Diese Karte erlaubt das Aufhören jetzt nicht.
  card_already_seen: "<cards?Wer aufhören will, muss das vor dem Ziehen tun: Jetzt muss gewürfelt werden.|Jetzt muss gewürfelt werden.>"
  must_draw: "<cards?Nach dieser Karte muss eine neue gezogen werden.|Alle Würfel sind herausgelegt, also muss erneut gewürfelt werden.>"
  must_roll_on: "<cards?Nach einer erfüllten Karte muss eine neue gezogen werden.|Alle Würfel sind herausgelegt, also muss erneut gewürfelt werden.>"
  must_confirm: Vor dem Aufhören müssen die zuletzt herausgelegten Würfel durch erneutes Würfeln und Herauslegen bestätigt werden.
  under_min_bank: "Zum Aufhören braucht es mindestens {min_bank:points}, und der Zug steht erst bei {points}."
  under_opening: "Für den Einstieg braucht es mindestens {opening:points}, und der Zug steht erst bei {points}."
  draw_first: Ein Zug beginnt mit <cards?dem Ziehen einer Karte|einem Wurf mit allen Würfeln>.
  roll_first: <cards?Nach dem Ziehen einer Karte wird gewürfelt.|Zuerst muss gewürfelt werden.>
  keep_first: Nach einem Wurf muss zuerst etwas herausgelegt werden.
  already_kept: Aus jedem Wurf wird nur einmal herausgelegt, und das ist schon geschehen.
  card_is_complete: "<cards?Die Karte ist erfüllt: Ohne eine neue Karte wird nicht weitergewürfelt.|Alle Würfel sind herausgelegt, also geht es wieder mit allen weiter.>"
  card_set_aside: "Diese Karte ist beiseitegelegt: Es muss eine neue gezogen werden."
  must_roll_again: "Ein Zusatzversuch wurde eingesetzt: Der Wurf muss wiederholt werden."
  turn_is_over: Diese Karte beendet den Zug von selbst.
  no_such_end: "<cards?So kann der Zug bei seiner letzten Karte nicht enden.|So kann der Zug nicht enden.>"
