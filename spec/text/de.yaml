# en.yaml explains the keys.

language: Deutsch
numbers: {thousands: ".", decimal: ","}
and: und
or: oder
plain_card: "Ein gewöhnlicher Zug: würfeln, Punktewürfel herauslegen, dann gutschreiben oder weiterwürfeln."
face_points: "{value} für {face}er"

together:
  endless_without_bank: "Du darfst nicht freiwillig aufhören."
  multiply_after_add: "Dann wird die Summe mit {value} multipliziert."
  forced_banks: "Punkte, die eine Karte für dich gutschreibt, zählen in jeder Höhe."
  busts_in_a_row: "Wirfst du {busts} Nieten, ohne dazwischen gutzuschreiben, sinkt dein Stand um {value}, und die Zählung beginnt von vorn."
  opening_once: "Solange du noch nie Punkte gutgeschrieben hast, darfst du erst mit mindestens {value} im Zug freiwillig aufhören. Danach gilt das nie wieder, auch wenn dein Stand auf 0 zurückfällt."
  paying_busts: "Eine Niete, bei der gutgeschrieben wird, zählt als Gutschreiben und kostet dich nichts."
  group: {1: einen Würfel mit beliebiger Zahl, other: "{value} beliebige Gleiche"}
  beside_groups: "Folgendes: {value}"
  groups_differ: "Zwei Gruppen dürfen nicht dieselbe Zahl zeigen."
  groups_share: "Eine Gruppe darf dieselbe Zahl zeigen wie ein genannter Würfel."

changes:
  was: "{sentence} (Bisher: {value}.)"
  card: "{name}: {sentence}"
  card_added: "{name} ist eine neue Karte. {sentence}"
  card_renamed: "{value} heißt jetzt {name}."
  cards_removed: "Aus dem Stapel genommen: {value}."
  no_cards: Es wird nur mit den Würfeln gespielt.
  collect_removed: Es wird nichts gesammelt; die Punktetabelle gilt.
  combination_removed: "Das gilt nicht mehr: {sentence}"

keys:
  players.min: {1: Man kann allein spielen., other: "Es braucht mindestens {value} Spieler."}
  players.max: {1: Es gibt nur einen Spieler., other: "Höchstens {value} Spieler machen mit."}
  dice.count: {1: Das Spiel hat einen Würfel., other: "Das Spiel hat {value} Würfel."}
  dice.faces: "Ein Würfel zeigt die Zahlen 1 bis {value}."
  scoring.*.dice: "{value} herauszulegen"
  scoring.*.alike:
    one: {3: Einen Drilling herauszulegen, other: "{value} Gleiche herauszulegen"}
    several: "Gruppen von {value} Gleichen herauszulegen"
  scoring.*.points: "{dice} bringt {value}."
  scoring.*.points_by_face: "{dice} bringt {value}."
  cards.*.count: {0: Der Stapel enthält keine., 1: Der Stapel enthält eine., other: "Der Stapel enthält {value} davon."}
  cards.*.skip:
    none: Die Karte wird mit den Würfeln gespielt.
    forfeit: Dein Zug endet ohne Wurf, und die Punkte, die auf dem Spiel stehen, sind verloren.
    bank: Dein Zug endet ohne Wurf, und die Punkte, die auf dem Spiel stehen, werden gutgeschrieben.
    draw: Lege sie ohne Wurf beiseite und ziehe eine weitere Karte. Ungesicherte Punkte stehen weiter auf dem Spiel.
  cards.*.retries:
    0: Sie gibt keinen Zusatzversuch.
    1: "Du erhältst einen Zusatzversuch, der bis zum Ende dieses Zuges gilt: Bei deiner nächsten Niete verlierst du nichts und musst mit ebenso vielen Würfeln neu würfeln."
    other: "Du erhältst {value} Zusatzversuche, die bis zum Ende dieses Zuges gelten: Jeder davon ersetzt eine Niete, sodass du nichts verlierst und mit ebenso vielen Würfeln neu würfeln musst."
  cards.*.optional:
    true: "Vor dem ersten Wurf bei dieser Karte darfst du sie ablegen und eine andere ziehen. Ungesicherte Punkte stehen weiter auf dem Spiel."
    false: Du darfst sie nicht ablehnen.
  cards.*.may_bank:
    true: "Du darfst nach jedem Herauslegen gutschreiben."
    false: "Du darfst erst freiwillig aufhören, wenn die Karte erfüllt ist."
  cards.*.keep:
    any: Du wählst, welche Punktewürfel du herauslegst.
    all: Aus jedem Wurf musst du so viele Würfel wie möglich herauslegen.
  cards.*.dice_score:
    true: Herausgelegte Würfel bringen ihre Punkte.
    false: Lege wie sonst Punktewürfel heraus, aber sie bringen keine Punkte.
  cards.*.collect.faces: "Sammle {value}. Lege aus jedem Wurf eine oder mehrere noch fehlende Zahlen heraus, je einen Würfel; gibt es keine, ist er eine Niete. Die Würfel bringen keine Punkte."
  cards.*.collect.alike: "Sammle {value}. Lege aus jedem Wurf einen oder mehrere Würfel heraus, die noch passen; gibt es keinen, ist der Wurf eine Niete. Ein herausgelegter Würfel darf später für einen anderen Teil zählen. Die Würfel bringen keine Punkte."
  cards.*.collect.order:
    any: Die Zahlen dürfen in beliebiger Reihenfolge gesammelt werden.
    from_an_end: Sammle sie der Reihe nach, von einem der beiden Enden aus.
  cards.*.tuttos:
    1: "Ein Tutto erfüllt die Karte."
    other: "Es braucht {value} Tuttos nacheinander, alle bei dieser Karte, um sie zu erfüllen."
  cards.*.endless:
    true: Nach einem Tutto würfelst du bei dieser Karte mit allen Würfeln weiter; sie ist nie erfüllt.
    false: Die Karte kann erfüllt werden.
  cards.*.on_bust:
    forfeit: "Bei einer Niete verfallen alle Punkte des Zuges."
    bank: "Eine Niete beendet den Zug, und alle Punkte dieses Zuges werden gutgeschrieben, auch die früherer Karten."
  cards.*.reward.add:
    0: "Sie zu erfüllen bringt keine Extrapunkte."
    other: "Erfüllst du sie, erhältst du {value} zusätzlich."
  cards.*.reward.carry:
    keep: Wenn du sie erfüllst, bleiben die Punkte früherer Karten erhalten.
    drop: Wenn du sie erfüllst, verfallen die Punkte früherer Karten.
  cards.*.reward.multiply:
    1: Sie zu erfüllen vervielfacht nichts.
    2: Sie zu erfüllen verdoppelt deine Punkte.
    other: "Sie zu erfüllen multipliziert deine Punkte mit {value}."
  cards.*.reward.of:
    turn: Alle Punkte des Zuges werden vervielfacht, auch die früherer Karten.
    card: Nur die Punkte dieser Karte werden vervielfacht, nicht die früherer Karten.
  cards.*.reward.win:
    true: Wer sie erfüllt, gewinnt das Spiel sofort, bei jedem Punktestand.
    false: Sie zu erfüllen gewinnt das Spiel nicht.
  cards.*.reward.secure:
    true: "Ist sie erfüllt, kommen alle Punkte des Zuges zu deinem Stand, sicher vor einer Niete, und der Zug geht weiter, ohne dass etwas auf dem Spiel steht."
    false: "Sie zu erfüllen sichert die Punkte des Zuges nicht."
  cards.*.penalty.points:
    0: "Sie zu erfüllen kostet niemanden etwas."
    other: "Erfüllst du sie, erhalten andere Spieler einen Abzug von {value}."
  cards.*.penalty.who:
    leaders: Der Abzug trifft jeden anderen Spieler mit dem höchsten Stand; führst du allein, trifft er niemanden.
    leaders_if_behind: Der Abzug trifft die Spieler mit dem höchsten Stand, aber nur, wenn du hinter ihnen liegst.
    others: Der Abzug trifft alle anderen Spieler.
  cards.*.penalty.lead:
    sheet: Der Punktezettel sagt, wer führt.
    with_carry: Bei der Frage, wer führt, zählen die Punkte, die du zu dieser Karte mitgebracht hast, zu deinem Stand.
  cards.*.penalty.when:
    completion: "Er gilt sofort, auch wenn du später eine Niete wirfst."
    bank: "Der Abzug gilt nur, wenn der Zug gutgeschrieben wird."
  cards.*.then:
    choose: Ist sie erfüllt, schreibst du gut oder ziehst erneut.
    bank: Ist sie erfüllt, werden deine Punkte gutgeschrieben, und der Zug endet.
    draw: Ist sie erfüllt, musst du erneut ziehen.
  turn.chain:
    true: "Nach einer erfüllten Karte lässt du dir die Punkte gutschreiben, oder du ziehst eine weitere, wirfst wieder alle Würfel und setzt alle Punkte des Zuges aufs Spiel."
    false: "In einem Zug wird nur eine Karte gespielt: Wer sie erfüllt, schreibt die Punkte gut."
  turn.min_bank:
    0: "Du darfst jede Punktzahl gutschreiben."
    other: "Freiwillig aufhören darfst du erst mit mindestens {value} im Zug."
  turn.opening:
    0: "Für deine ersten Punkte gibt es kein Minimum."
    other: "Solange dein Stand 0 oder weniger ist, darfst du erst mit mindestens {value} im Zug freiwillig aufhören."
  turn.opening_once:
    true: "Hast du einmal Punkte gutgeschrieben, gilt das Minimum zum Einstieg für dich nie wieder, auch wenn dein Stand auf 0 zurückfällt."
    false: "Das Minimum zum Einstieg gilt immer, wenn dein Stand 0 oder weniger ist."
  turn.bank_after_draw:
    true: Du darfst noch gutschreiben, nachdem du die nächste Karte gesehen hast, wenn sie das Gutschreiben erlaubt.
    false: Hast du die nächste Karte gesehen, ist es zu spät, um vor dem Wurf gutzuschreiben.
  turn.bust_penalty.points:
    0: "Eine Niete zieht dir nichts vom Stand ab."
    other: "Bei jeder Niete sinkt außerdem dein Stand um {value}."
  turn.bust_penalty.in_a_row:
    1: "Eine Niete genügt für den Abzug."
    other: "Der Abzug folgt auf {value} Nieten, zwischen denen nicht gutgeschrieben wurde."
  game.target: "Die Zielpunktzahl ist {value}."
  game.ending:
    finish_round: >-
      Beendet jemand einen Zug auf oder über dem Ziel, wird die Runde zu Ende gespielt, damit alle gleich oft am Zug
      waren. Dann gewinnt der höchste Stand.
    check_at_round_end: >-
      Das Spiel endet, wenn am Ende einer Runde ein Stand auf oder über dem Ziel liegt. Der höchste Stand gewinnt.
    at_once: Wer zuerst einen Zug auf oder über dem Ziel beendet, gewinnt sofort.
    last_turns: >-
      Beendet jemand einen Zug auf oder über dem Ziel, haben alle anderen noch einen Zug. Dann gewinnt der höchste
      Stand.
  game.tie:
    playoff: Bei Gleichstand an der Spitze spielen die Führenden je einen weiteren Zug, bis jemand vorn liegt.
    shared: Bei Gleichstand an der Spitze gewinnen die Führenden gemeinsam.
    play_on: Bei Gleichstand an der Spitze spielt der ganze Tisch eine weitere Runde.
  game.negative_scores:
    true: Ein Abzug kann einen Stand unter 0 bringen.
    false: Ein Stand fällt nie unter 0.

without_cards:
  together: {forced_banks: "Punkte, die ein Tutto für dich gutschreibt, zählen in jeder Höhe."}
  keys:
    turn.chain:
      true: "Nach einem Tutto lässt du dir die Punkte gutschreiben, oder du wirfst wieder alle Würfel und setzt alle Punkte des Zuges aufs Spiel."
      false: Bei einem Tutto werden deine Punkte gutgeschrieben, und der Zug endet.
    turn.bank_after_draw: {true: "", false: ""}
