# en.yaml explains the file.

percent: "{value}\_%"
site: Tutto, Hausregeln
translated: Diese Übersetzung stammt von einem Sprachmodell.
links: {rulebook: Spielregeln, card: Kurzübersicht, play: Ausprobieren, languages: Sprache}

different:
  title: Was anders ist
  intro: "Im Vergleich zu {name}:"
  nothing: "Es gelten die Regeln von {name}."
aim:
  title: Das Ziel
  text: >-
    Sammle mit den Würfeln Punkte, und höre auf, bevor ein schlechter Wurf sie dir wieder nimmt. Eine Karte, die du zu
    Beginn deines Zuges ziehst, sagt, was der Zug bringen kann.
box:
  title: Das Spielmaterial
  cards: {1: Es gibt eine Karte., other: "Es gibt {value} Karten."}
  sheet: Dazu braucht ihr einen Punktezettel und einen Stift.
  copies: "× {value}"
setup:
  title: Die Vorbereitung
  steps:
    - Mischt die Karten und legt sie als verdeckten Stapel bereit.
    - Bestimmt, wer die Punkte aufschreibt. Alle beginnen bei 0.
    - Einigt euch, wer anfängt, etwa wer zuletzt Geburtstag hatte. Gespielt wird im Uhrzeigersinn.
  refill: Gezogene Karten werden abgelegt. Ist der Stapel leer, mischt alle Karten zu einem neuen.
turn:
  title: Ein Zug, Schritt für Schritt
  intro: "Sofern deine Karte nichts anderes sagt:"
  draw: [Ziehe eine Karte., Sie gilt für die folgenden Würfe.]
  roll: [Wirf alle Würfel., "Suche Würfel, die Punkte bringen."]
  keep:
    - Lege mindestens einen Punktewürfel oder eine Kombination heraus.
    - Du musst nicht alles nehmen, was zählt. Diese Punkte stehen jetzt auf dem Spiel.
  choose:
    - Lass dir die Punkte gutschreiben oder wirf die übrigen Würfel.
    - Gutschreiben zählt die Punkte zu deinem Stand und beendet deinen Zug. Würfelst du weiter, lege wieder heraus.
  bust: [Niete., "Kannst du aus einem Wurf nichts herauslegen, endet dein Zug, und alle Punkte dieses Zuges verfallen."]
  retry: "Hast du noch einen Zusatzversuch, musst du ihn einsetzen: Du verlierst nichts und würfelst mit ebenso vielen Würfeln noch einmal."
  tutto: [Tutto., "Legst du alle Würfel heraus, in einem Wurf oder in mehreren, hast du ein Tutto. Damit ist die Karte erfüllt."]
scoring:
  title: Die Wertung
  dice: Würfel
  points: Punkte
  alike: {1: Einzelner Würfel, 3: Drilling, other: "{value} Gleiche"}
  any_face: oder eine andere Zahl
  any_faces: oder andere Zahlen
  notes: >-
    Sonst zählt nichts, und ein Würfel, der nicht zählt, darf nicht herausgelegt werden. Eine Kombination muss aus einem
    Wurf stammen, und jeder Würfel zählt einmal. Zusammen herausgelegte Würfel zählen in der günstigsten Aufteilung.
  none: Kein Würfel bringt von sich aus Punkte.
  examples: "Was einige Würfe höchstens wert sind:"
  bust: Niete
cards:
  title: Die Karten
  intro: "Eine Karte belohnt dich nur, wenn du sie erfüllst, und dazu braucht es ein Tutto. Schreibst du vorher gut, zählen nur die Würfel."
  picture: "Die Karte {name}"
  card: Karte
ending:
  title: Das Spielende
  outright: "Eine Karte kann das Spiel früher beenden: {value}."
  stays: Ist das Ende ausgelöst, bleibt es dabei, auch wenn ein Abzug den Führenden wieder unter das Ziel bringt.
  playoff: Die anderen sind ausgeschieden. Sie zahlen nicht, führen nicht und gewinnen nicht.
mistakes:
  title: Häufige Fehler
  across_rolls: [Eine Kombination über mehrere Würfe bilden., Früher herausgelegte Würfel zählen nie mit späteren zusammen.]
  skip: ["Nach der Karte {name} würfeln.", "Der Zug ist vorbei, sobald die Karte gezogen ist."]
  collect: ["Bei der Karte {name} einzelne Würfel werten.", Die Würfel bringen dort nichts. Nur die Zahlen sind wichtig.]
  after_bust:
    - Nach einer Niete Punkte behalten.
    - Sofern die Karte nichts anderes sagt, verfallen alle Punkte des Zuges, auch die früherer Karten.
variants:
  title: Varianten
  target: Für ein kürzeres oder längeres Spiel einigt ihr euch vorher auf ein anderes Ziel.
  house: "Einige Hausregeln:"
strategy:
  title: Strategie
  method: >-
    Diese Zahlen sind exakt und gelten für alle, die aus einem Zug die meisten Punkte holen wollen. Jede Karte gilt als
    aus dem vollen Stapel gezogen, eine Karte, die das Spiel gewinnt, zählt 0, und Abzüge bleiben außer Acht. Gegen Ende
    zählt dagegen der Punktezettel: Schreibe im letzten Zug nie einen Stand gut, der verliert.
  opened: Es wird angenommen, dass du schon Punkte auf dem Zettel hast.
  retries: "Es wird angenommen, dass die Zahl deiner Zusatzversuche höchstens {value} ist; die Grenzen zum Aufhören gelten, wenn du keinen mehr hast."
  bust_penalty: "Der Abzug für Nieten ist nicht eingerechnet: Wenn er droht, höre früher auf."
  unbounded: >-
    Mit diesen Karten sind die zu erwartenden Punkte unbegrenzt, also gibt es keinen besten Moment zum Aufhören. Schreibe
    gut, wenn du damit das Spiel gewinnst.
  unsolved: Diese Regeln sind zu verwickelt, um das beste Spiel exakt zu berechnen.
  worth: "Bei bestem Spiel ist ein Zug im Schnitt {value} wert."
  bust_title: Das Risiko
  bust_chart: Die Wahrscheinlichkeit einer Niete, nach der Zahl der geworfenen Würfel
  stop_title: Wann aufhören
  stop_table: "Schreibe ab so vielen Punkten gut, wenn du nichts von einer früheren Karte mitbringst:"
  dice_left: Übrige Würfel
  never: nie
  draw_again: "Ziehe nach einer erfüllten Karte nur weiter, wenn weniger als {value} auf dem Spiel stehen."
  draw_always: Nach einer erfüllten Karte lohnt es sich immer, weiterzuziehen.
  advice_title: "Ist „bei {low} oder {high} aufhören“ ein guter Rat?"
  advice_right: "Bei der Karte {name} stimmt er, wenn die Zahl der übrigen Würfel {value} ist."
  advice_never: "Bei der Karte {name} stimmt er für keine Zahl von Würfeln."
  advice_late: "Bei {value} hörst du so zu spät auf."
  advice_early: "Bei {value} hörst du so zu früh auf."
  thumb: >-
    Immer die meisten Punkte zu nehmen und bei {low} aufzuhören bringt {low_worth} pro Zug, bei {high} sind es
    {high_worth}. Die beste der Grenzen unten ist {best}, mit {best_worth}. Wer auf die übrigen Würfel achtet und weniger
    herauslegt, wenn sich das lohnt, kommt auf {worth}.
  thumb_chart: Die Punkte eines durchschnittlichen Zuges, nach der Grenze, bei der du immer aufhörst
  best_play: bestes Spiel
  bonus: "Für einen hohen Bonus mehr wagen? Von {low} zu {high} verschiebt sich die Grenze um höchstens {value}."
  cards_title: Was jede Karte wert ist
  cards_chart: Die Punkte eines durchschnittlichen Zuges, der mit dieser Karte beginnt
away:
  title: Aufräumen
  text:
    1: Legt die Karte mit den Würfeln und dem Punktezettel zurück in die Schachtel.
    other: "Sammelt alle {value} Karten ein, zählt die Würfel und legt alles mit dem Punktezettel zurück in die Schachtel."
unofficial: Diese Regeln sind inoffiziell und nicht der Text des Verlags.

example:
  title: Beispiel
  player: "Spieler {value}"
  scores: "Stand: {value}"
  draws: "{player} zieht {name}."
  declines: "{player} lehnt {name} ab."
  set_aside: Die Karte wird beiseitegelegt.
  gains: "Neue Zusatzversuche: {value}."
  retries: "Nichts herauszulegen, also wird ein Zusatzversuch verbraucht. Übrige Zusatzversuche: {value}."
  counted: "Nieten in Folge: {value}."
  secures: "{player} sichert {value}."
  carried: "Auf dem Spiel: {value}."
  keeps: "Legt {dice} heraus."
  reward: "Die Karte bringt {value} dazu."
  multiplied: "Die Karte multipliziert das mit {value}."
  legend: "In den Beispielen sind herausgelegte Würfel golden."
  tutto: Tutto!
  bust: Niete.
  ends: Der Zug endet.
  lost: "Verloren: {value}."
  banks: "{player} schreibt {value} gut."
  pays: "{player} verliert {value}."
  wins: "{player} gewinnt."
  share: "{player} gewinnen gemeinsam."
  refused: "Nicht erlaubt: {move}."
  moves: {draw: eine Karte ziehen, roll: würfeln, keep: "{dice} herauslegen", bank: gutschreiben}
  kept: "{value}, herausgelegt"

card:
  print: Drucken

play:
  title: Ausprobieren
  needs_script: Diese Seite braucht JavaScript.
  game_title: Eine Partie spielen
  names: Die Spieler, einer pro Zeile
  start: Anfangen
  restart: Neue Partie
  confirm: Diese Partie aufgeben?
  players_wrong: "Das Spiel ist für {min} bis {max} Spieler."
  draw: Karte ziehen
  decline: Stattdessen eine andere Karte ziehen
  retries_left: "Übrige Zusatzversuche: {value}."
  roll: Würfeln
  keep: Herauslegen
  bank: Gutschreiben
  to_move: "{player} ist am Zug"
  choose: Wähle die Würfel, die du herauslegst.
  cannot_keep: Diese Würfel kannst du so nicht herauslegen.
  would_add: "Diese Würfel bringen {value}."
  held: Herausgelegt
  pad: Punktezettel
  total: Summe
  scorer_title: Was darf ich herauslegen?
  add_die: Wähle die Würfel eines Wurfs.
  add: "Eine {value} hinzufügen"
  remove: "Die {value} entfernen"
  clear: Leeren
  random: Zufälliger Wurf
  nothing: "Nichts herauszulegen: eine Niete."

without_cards:
  links: {card: Kurzübersicht}
  aim: {text: "Sammle mit den Würfeln Punkte, und höre auf, bevor ein schlechter Wurf sie dir wieder nimmt."}
  turn:
    tutto: [Tutto., "Legst du alle Würfel heraus, in einem Wurf oder in mehreren, hast du ein Tutto."]
  mistakes:
    after_bust: [Nach einer Niete Punkte behalten., "Alle Punkte des Zuges verfallen, auch die vor einem Tutto gesammelten."]
  strategy:
    method: >-
      Diese Zahlen sind exakt und gelten für alle, die aus einem Zug die meisten Punkte holen wollen. Gegen Ende zählt
      dagegen der Punktezettel: Schreibe im letzten Zug nie einen Stand gut, der verliert.
    unbounded: >-
      Die zu erwartenden Punkte sind unbegrenzt, also gibt es keinen besten Moment zum Aufhören. Schreibe gut, wenn du
      damit das Spiel gewinnst.
    stop_table: "Ab so vielen Punkten im Zug solltest du gutschreiben:"
    draw_again: "Würfle nach einem Tutto nur weiter, wenn weniger als {value} auf dem Spiel stehen."
    draw_always: Nach einem Tutto lohnt es sich immer, weiterzuwürfeln.
    advice_right: "Er stimmt, wenn die Zahl der übrigen Würfel {value} ist."
    advice_never: Er stimmt für keine Zahl von Würfeln.
  away: {text: "Zählt die Würfel und legt sie mit dem Punktezettel zurück in die Schachtel."}
