# en.yaml explains the file, and ../de.yaml lists the game's terms. A language model translated both.

percent: "{value}\_%"
links:
  rulebook: Spielregeln
  strategy: "Varianten und Strategie"
  leaflet: "Faltblatt"
  card: <cards?Übersichtskarte|Kurzübersicht>
  sheet: Punktezettel
  cutouts: Karten zum Ausschneiden
  play: "Spielen oder aufschreiben"
  languages: Sprache
theme:
  Skip to content: Zum Inhalt springen
  Back to top: Nach oben
  On this page: Auf dieser Seite
  Next: Weiter
  Previous: Zurück
  Home: Startseite
  Search: Suche
  Made with: Erstellt mit
  Toggle site navigation sidebar: Menü ein- oder ausblenden
  Toggle table of contents sidebar: Inhaltsverzeichnis ein- oder ausblenden
  Toggle Light / Dark / Auto color theme: Zwischen hell und dunkel wechseln
search:
  found: {0: Keine Treffer., 1: Ein Treffer., other: "{value} Treffer."}
  needs_script: Die Suche braucht JavaScript.
  stop_words: "darf dürfen krieg kriege kriegt bekomme bekommt passiert eigentlich gibt gibts mal"
  synonyms:
    - "{bust} Niete Fehlwurf Nullwurf nichts nix verwürfelt verzockt daneben scheitern gescheitert Fehlversuch"
    - aufhören stoppen aussteigen passen aufschreiben gutschreiben sichern abbrechen beenden notieren
    - herauslegen rauslegen behalten nehmen rausnehmen beiseite weglegen
    - weiterspielen weitergespielt weitermachen weitergemacht weiterwürfeln weiter
    - würfeln gewürfelt werfen geworfen Wurf
    - ziehen gezogen aufdecken aufgedeckt umdrehen
    - verlieren verloren weg verfallen futsch abziehen abgezogen Abzug abgeben Minuspunkte
    - führen Führender Führung Spitze vorn vorne Erster Spitzenreiter
    - Gleichstand gleichauf punktgleich unentschieden
    - Drilling Dreierpasch Pasch Dreier Dreien drei 3
    - früher vorher vorherige vorige davor alte bisherige
    - erfüllen geschafft schaffen gelungen fertig komplett
    - Stapel Kartenstapel Deck Nachziehstapel
    - Zielpunktzahl Ziel
    - gewinnen gewonnen Gewinner Sieger Sieg
    - alle alles ganze gesamt komplett
    - Pflicht müssen gezwungen
    - wert zählen bringen Wertung
    - Mitspieler Gegner Spieler
    - Stop Stopp Stopkarte Stoppkarte
    - "1 Eins Einsen Einser"
    - "5 Fünf Fünfen Fünfer"
    - "2 zwei Zweien Zweier"
    - "4 vier Vieren Vierer"
    - "6 sechs Sechsen Sechser"
    - "1000 tausend"
    - selbst selber eigene
  also:
    setup: "wer beginnt, fängt an, anfangen, Startspieler, zuerst, Jüngster, Reihenfolge"
    scoring: "wie viel, wieviel zählt, Werte, Tabelle, Zahlen, 1, 5, drei Gleiche"
    bust: "keine 1, keine 5, keine Eins, keine Fünf, nichts würfeln, kein Würfel zählt, Punkte weg"
    ask-across-rolls: "Drilling, drei Gleiche, 3, Paar ergänzen, zwei liegen, auf einmal, mehrere, nachträglich,
      sammeln, kombinieren, dazu"
    ask-fourth-die: "4, fünf, sechs Gleiche, Vierling, Viererpasch, Fünferpasch, doppelt, verdoppelt"
    ask-keep-fewer: "drin lassen, 1 oder 5 wieder reinnehmen, nochmal würfeln, nur eine, einzelne, aussuchen, alle
      Würfel, alles was zählt"
    ask-too-few: "Minimum, mindestens, Einstieg, Schwelle"
    ask-stop-after-tutto: "alle sechs draußen, Pflicht, weitermachen, nochmal, neue Karte"
    ask-bust-after-tutto: "frühere Punkte sicher, behalten, zweite Karte, nächste, danach"
    ask-peek: "angucken, anschauen, gucken, sehen, spicken, schon gezogen, vor oder nach dem Ziehen, aufgedeckt,
      umentscheiden, neue Karte"
    ask-skip-after-tutto: "Stop Karte, zweite Karte, mitten im Zug, weg, frühere"
    ask-multiplier: "doppelt, verdoppeln, Verdopplung, mal zwei, mal 2, 2x, ganzer Zug, Bonus"
    ask-early-bank: "vorher, vorzeitig, ohne {tutto}, Belohnung, kriegen, alle sechs, übrig"
    ask-barred-bank: "abbrechen, aufgeben, halb, zwischendurch, vorzeitig, zu Ende würfeln"
    ask-collected: "1, 5, Drilling, normale Wertung, zählen, zusätzlich, extra"
    ask-keep-all: "alles Pflicht, drin lassen, 1 oder 5, aussuchen"
    ask-bust-under: "früheres {tutto}, Karte davor, sicher, weg"
    ask-shared-lead: "zwei Führende, wer verliert {penalty}"
    ask-two-leaders: "zwei Führende, mehrere, jeder verliert {penalty}"
    ask-penalty-twice: "nochmal, zweite, doppelt"
    ask-decline: "tauschen, überspringen, ablegen, verweigern, spielen müssen"
    ask-reroll-kept: "zurücknehmen, wieder reinnehmen, schon rausgelegt"
    ask-other-combinations: "123456, Straße ohne Karte, Full House, zwei Pärchen, 3 Paare"
    ask-exact-target: "{target}, exakt, drüber, mehr als"
    ask-after-penalty: "neue Karte, Zug vorbei"
    ask-own-lead: "selbst, selber, eigene, Zweiter, {penalty}"
    ask-penalty-then-bust: "Führender, danach, zurück, rückgängig, trotz, {penalty}"
    ask-below-zero: "negativ, Minuspunkte, unter null, Miese, hat nur, hat erst, weniger als {penalty}, zu wenig Punkte"
    ask-first-to-target: "{target}, sofort, direkt, letzte Runde zu Ende spielen, die anderen nochmal dran, Schluss"
    ask-pulled-back: "{target}, unter, drunter, rutschen, letzte Runde, Schluss, verliert {penalty}"
    ask-tie: "Remis, Stechen, gleich viele Punkte, beide, zwei Sieger"
    ask-refill: "mischen, Ablagestapel, Karten sind alle, keine Karten mehr, leer, aufgebraucht"

notice:
  unofficial: Diese Spielregeln sind inoffiziell und nicht der Text des Verlags.
  marks: "Ein † führt zu einer Frage, die dieses Projekt entschieden hat."
  translated: Ein Sprachmodell hat diesen Text aus dem Englischen übersetzt.

different:
  title: Was anders ist
  intro: "Im Vergleich zu „{name}“:"
  nothing: "Es gelten die Regeln von „{name}“."
  take_out: "Aus der Schachtel nehmen"
  add: "Zusätzlich in die Schachtel legen"
  cut_out: "Die zusätzlichen Karten stehen auf der Seite „Karten zum Ausschneiden“."
aim:
  title: Ziel des Spiels
  text: >-
    <score?Sammle mit den Würfeln Punkte<forfeit?<choice? und schreibe sie dir gut, bevor ein schlechter Wurf sie dir
    wieder nimmt>>.><cards? Zu Beginn deines Zuges ziehst du eine Karte, die bestimmt, was der Zug bringen kann.>
  win:
    finish_round: >-
      Erreicht jemand {target:points}, wird die Runde noch zu Ende gespielt. Dann gewinnt, wer den höchsten Punktestand
      hat.
    check_at_round_end: "Hat am Ende einer Runde jemand mindestens {target:points}, gewinnt, wer den höchsten Punktestand hat."
    at_once: "Wer zuerst {target:points} erreicht, gewinnt."
    last_turns: >-
      Erreicht jemand {target:points}, sind alle anderen noch einmal am Zug. Dann gewinnt, wer den höchsten Punktestand
      hat.
  alone: "Du gewinnst, wenn du {target:points} erreichst."
  outright: "Du kannst <score?auch >sofort gewinnen, indem du die Karte {name} erfüllst."
box:
  title: Spielmaterial
  text:
    1: >-
      Gespielt wird mit {dice:dice_dative} (Augenzahlen 1 bis {faces})<cards? und einer Karte>. Dazu kommen ein
      Punktezettel und ein Stift.
    other: >-
      Gespielt wird mit {dice:dice_dative} (Augenzahlen 1 bis {faces})<cards? und {value} Karten>. Dazu kommen ein
      Punktezettel und ein Stift.
  copies: {1: "1 Karte", other: "{value} Karten"}
setup:
  title: Vorbereitung
  steps:
    - <cards?Die Karten werden gemischt und als verdeckter Stapel bereitgelegt.>
    - <rivals?Bestimmt, wer den Punktezettel führt. Alle beginnen mit 0 Punkten.|Du beginnst mit 0 Punkten.>
    - <rivals?Einigt euch, wer anfängt, etwa wer zuletzt Geburtstag hatte. Gespielt wird im Uhrzeigersinn.>
  discard: Gezogene Karten kommen auf die Ablage.
  refill: Musst du ziehen und der Stapel ist leer, mischst du alle Karten zu einem neuen Stapel.
scoring:
  title: Wertung
  dice: Würfel
  points: Punkte
  any_face: "{value}, Augenzahl beliebig"
  any_faces: "{value}, jede Gruppe mit einer anderen Augenzahl"
  except: "{value}, außer wo eine andere Zeile mehr Punkte nennt"
  remarks:
    all_dice: nur in einem Wurf mit allen Würfeln
    first_roll: "nur solange im Zug noch kein Würfel herausgelegt ist"
    confirm: zu bestätigen
    win: "egal was der Wurf sonst zeigt"
    bust: "egal was der Wurf sonst zeigt"
    nothing: "oder jeder andere Wurf mit allen Würfeln, in dem sonst nichts zählt"
  outcomes: {win: gewinnt das Spiel, bust: "{bust}"}
  confirm: "<confirm?Brauchst du für deine Punkte eine Kombination, die zu bestätigen ist, darfst du erst freiwillig aufhören,
    wenn du erneut gewürfelt und etwas herausgelegt hast.>"
  or_more: "{value} oder mehr"
  notes: >-
    Punkte gibt es nur für das, was in dieser Tabelle steht; andere Würfel darfst du nicht herauslegen.<combinations?
    Eine Kombination muss aus einem einzigen Wurf stammen, und jeder Würfel zählt nur einmal.>
  split: >-
    <combinations?Zähle die Punkte aller einzelnen Punktewürfel und Kombinationen zusammen, die du herauslegst. Lassen
    sich die Würfel auf mehrere Arten aufteilen, gilt die Aufteilung mit den meisten Punkten.>
  collecting: {1: "Nichts davon gilt bei der Karte {name}.", other: "Nichts davon gilt bei den Karten {name}."}
  examples: "Hier einige Würfe und was sie höchstens wert sind:"
  bust: nichts
turn:
  title: Ein Zug, Schritt für Schritt
  intro: "<cards?Sofern deine Karte nichts anderes sagt, läuft ein Zug so ab.>"
  draw: [Ziehe eine Karte., Sie gilt für die folgenden Würfe.]
  roll:
    - Würfle mit allen Würfeln.
    - "<table?Suche nach Punktewürfeln, also Würfeln, die laut Punktetabelle zählen.|Suche nach Würfeln, die die Karte verlangt.>"
  keep:
    - <table?Lege mindestens einen Punktewürfel<combinations? oder eine Kombination> heraus.|Lege mindestens einen davon heraus.>
    - >-
      Was du herauslegst, bleibt beiseite liegen.<dice_points? Die Punkte dafür sind ungesichert: Sie gehören noch nicht zu
      deinem Punktestand.><keep_fewer? Du musst nicht alles herauslegen, was Punkte bringt.>
  choose:
    - <halfway?Höre auf oder würfle|Würfle> mit den übrigen Würfeln weiter.
    - <halfway?Würfelst du weiter, musst du auch aus dem neuen Wurf|Auch aus dem neuen Wurf musst du> etwas herauslegen.
  bank:
    - Aufhören und gutschreiben
    - "Hörst du auf, werden dir die ungesicherten Punkte gutgeschrieben: Sie kommen zu deinem Punktestand hinzu, und dein Zug endet."
  bust:
    - "{bust:Word}"
    - "Kannst du aus einem Wurf nichts herauslegen, ist er {bust:a}: Dein Zug endet<forfeit?, und alle Punkte dieses
        Zuges verfallen|<score?, und die Punkte dieses Zuges werden dir gutgeschrieben>>."
  retry: >-
    Hast du noch einen Zusatzversuch, musst du ihn stattdessen einsetzen: Du verlierst nichts und wiederholst den Wurf
    mit ebenso vielen Würfeln.
  paying_bust:
    1: "Bei der Karte {name} werden dir deine Punkte auch bei {bust:a_dative} gutgeschrieben; du verlierst nichts."
    other: "Bei den Karten {name} werden dir deine Punkte auch bei {bust:a_dative} gutgeschrieben; du verlierst nichts."
  tutto:
    - "{tutto:Word}"
    - "Hast du alle Würfel herausgelegt, ob in einem Wurf oder in mehreren, ist das {tutto:a}.<cards?<at_one_tutto? Damit ist die Karte erfüllt.>>"
cards:
  title: Die Karten
  intro: >-
    <reward?Die Belohnung einer Karte gibt es nur, wenn du sie erfüllst.<forgo? Hörst du vorher auf, erhältst du die bis
    dahin gesammelten ungesicherten Punkte<carry?, auch die von früheren Karten dieses Zuges>, aber nicht die Belohnung
    dieser Karte.>>
  amounts: "<one_tutto?Für {tutto:a}|Erfüllst du die Karte,> erhältst du als Belohnung die aufgedruckten Punkte: {value}."
  picture: "Die Karte {name}"
  signs:
    padlock: "Ein Vorhängeschloss bedeutet: Du darfst nicht freiwillig aufhören, solange du bei dieser Karte noch würfelst."
    arrows: "Zwei kleine Pfeile unten auf einer Karte bedeuten: Du darfst statt dieser Karte eine neue ziehen."
    shield: "Ein Schutzschild bedeutet: Erfüllst du die Karte, werden dir die Punkte des Zuges sofort gutgeschrieben."
    retry: "Ein Kreispfeil bedeutet: Die Karte bringt einen oder mehrere Zusatzversuche."
ending:
  title: Spielende
  stays: >-
    Hatte jemand am Ende seines Zuges mindestens die Zielpunktzahl, endet das Spiel wie beschrieben, auch wenn er danach
    Punkte verliert und wieder darunter fällt.
  playoff: >-
    Die übrigen Spieler scheiden aus: Sie können nicht mehr gewinnen<penalty?, gelten nicht als Führende und verlieren
    durch Karten keine Punkte mehr>.
examples:
  title: Beispiele

questions:
  except: {1: "Ausnahme bei der Karte {name}:", other: "Ausnahme bei den Karten {name}:"}
  across_rolls:
    ask: Können Würfel aus verschiedenen Würfen eine Kombination bilden?
    never: "Nein. Jeder Wurf wird für sich gewertet, und früher herausgelegte Würfel lassen sich nie mit späteren
      kombinieren."
    except:
      collecting: "Du darfst die Würfel in mehreren Würfen sammeln."
  fourth_die:
    ask: Ich würfle vier Gleiche. Bringt der vierte Würfel neben dem Drilling zusätzliche Punkte?
    dead: Nur wenn dieser Würfel auch einzeln Punkte bringt. Sonst darfst du ihn nicht herauslegen.
  other_combinations:
    ask: "Sind drei Paare oder 1 2 3 4 5 6 eine Kombination?"
    never: "Nein. Punkte bringt nur, was in der Punktetabelle steht.<collecting? Verlangt deine Karte diese Würfel,
      darfst du sie aber herauslegen, um die Karte zu erfüllen.>"
  keep_fewer:
    ask: Muss ich jeden Würfel herauslegen, der Punkte bringt?
    free: "Nein. Es kann sich lohnen, weniger herauszulegen und mit mehr Würfeln weiterzuwürfeln."
    except:
      all: "Du musst so viele Würfel wie möglich herauslegen."
  reroll_kept:
    ask: "Darf ich einen herausgelegten Würfel noch einmal werfen?"
    refused: "Nein. Er bleibt beiseite liegen<tutto?, bis du alle Würfel herausgelegt hast>."
  decline:
    ask: "Darf ich die gezogene Karte ablehnen und eine andere nehmen?"
    refused: "Nein. Die gezogene Karte gilt."
    except:
      decline: "Du darfst vor dem ersten Wurf eine andere Karte ziehen."
  too_few:
    ask: Darf ich schon mit wenigen Punkten aufhören?
    refused: "Nicht immer. {limits}"
    never: "Nein. {limits}"
    any: "Ja. Es gibt keine Mindestpunktzahl."
  stop_after_tutto:
    ask: Darf ich nach einem {tutto:noun} aufhören?
    may: "Ja. Du schreibst dir die Punkte des Zuges gut, und dein Zug endet.<minimum? Gilt für dich eine
      Mindestpunktzahl, darfst du aber erst aufhören, wenn du sie erreicht hast.><confirm? Sind die zuletzt
      herausgelegten Würfel zu bestätigen, darfst du noch nicht aufhören.>"
    never: "Nein. Du musst <cards?eine neue Karte ziehen|wieder mit allen Würfeln würfeln>."
    always: "Das musst du sogar: Deine Punkte werden dir gutgeschrieben, und dein Zug endet."
    rolls_on: "Nein. Solange die Karte nicht erfüllt ist, musst du wieder mit allen Würfeln würfeln."
    except:
      may: "Ist die Karte erfüllt, darfst du aufhören."
      never: "Ist die Karte erfüllt, musst du eine neue ziehen."
      always: "Ist die Karte erfüllt, werden dir deine Punkte gutgeschrieben, und dein Zug endet."
      rolls_on: "Solange die Karte nicht erfüllt ist, musst du wieder mit allen Würfeln würfeln."
      halfway: "Nach einem {tutto:noun}, das die Karte nicht erfüllt, darfst du aufhören."
      wins: "Mit einem {tutto:noun} gewinnst du das Spiel."
  bust_after_tutto:
    ask: Ich habe nach einem {tutto:noun} weitergespielt und {bust:a} geworfen. Was verliere ich?
    all: "Alle ungesicherten Punkte, auch die, die du bis zum {tutto:noun} gesammelt hast.<secure? Punkte, die dir eine
      Karte schon gutgeschrieben hat, gehören nicht dazu.> {penalty}"
    except:
      paying_bust: "Du verlierst nichts, und alle ungesicherten Punkte werden dir gutgeschrieben."
  early_bank:
    ask: Ich möchte aufhören, bevor die Karte {name} erfüllt ist. Was bekomme ich?
    dice: >-
      Die Punkte der herausgelegten Würfel<carry? und die von früheren Karten dieses Zuges>. Die Karte selbst bringt dir
      nichts.
    carry: Nur die Punkte von früheren Karten dieses Zuges. Bei dieser Karte bringen die Würfel keine Punkte, und die Belohnung der Karte bekommst du nicht.
  peek:
    ask: Darf ich mir erst die nächste Karte ansehen und dann aufhören?
    refused: Nein. Du entscheidest dich, bevor du ziehst.
    allowed: "Ja. Du darfst aufhören, bevor du würfelst."
    except:
      barred: "Hast du diese Karte gezogen, darfst du nicht aufhören, statt zu würfeln."
      forfeit: "Ziehst du sie, endet dein Zug sofort, und die ungesicherten Punkte verfallen."
  skip_after_tutto:
    ask: Ich habe nach einem {tutto:noun} weitergespielt und die Karte {name} gezogen. Behalte ich meine Punkte?
    lost: Nein. Dein Zug endet, und alle ungesicherten Punkte verfallen.
    banked: Ja. Dein Zug endet, und sie werden dir gutgeschrieben.
  multiplier:
    ask: Vervielfacht die Karte {name} auch die Punkte von früheren Karten?
    all: Ja, alle ungesicherten Punkte dieses Zuges. Der Punktestand auf dem Zettel wird nie vervielfacht.
    own: Nein, nur die Punkte, die du bei der Karte {name} gesammelt hast.
  barred_bank:
    ask: Darf ich bei der Karte {name} mittendrin aufhören und mir die Punkte gutschreiben?
    refused: Nein. Du musst weiterwürfeln.
  collected:
    ask: Meine Würfel würden sonst Punkte bringen, aber für die Karte {name} brauche ich sie nicht. Ist das {bust:a}?
    bust: "Ja, wenn du laut Karte keinen Würfel aus diesem Wurf herauslegen darfst. Die Punktetabelle gilt bei dieser
      Karte nicht."
  keep_all:
    ask: Darf ich bei der Karte {name} weniger Würfel herauslegen, als möglich wäre?
    refused: Nein. Du musst so viele herauslegen, wie die Regeln erlauben.
  bust_under:
    ask: "Ich werfe bei der Karte {name} {bust:a}. Behalte ich meine Punkte?"
    banked: "Ja. Alle ungesicherten Punkte werden dir gutgeschrieben<carry?, auch die von früheren Karten dieses
      Zuges>."
    lost: "Nein. Alle ungesicherten Punkte verfallen<carry?, auch die von früheren Karten dieses Zuges>, und die Karte
      bringt dir nichts."
  earlier_tutto:
    ask: Zählt für die Karte {name} auch das {tutto:noun}, das mir direkt vor dem Ziehen gelungen ist?
    never: Nein. Es zählt nur {tutto:a}, das dir bei dieser Karte gelingt.
  shared_lead:
    ask: "Gleichstand an der Spitze: Ein Mitspieler führt mit mir und erfüllt die Karte {name}. Verliere ich Punkte?"
    pays: Ja. Du verlierst Punkte; wer die Karte erfüllt hat, verliert keine.
    pays_unless: Ja, außer dein Mitspieler hat Punkte von früheren Karten mitgebracht und führt deshalb allein.
    spared: Nein. Die Führenden verlieren nur Punkte, wenn jemand die Karte erfüllt, der hinter ihnen liegt.
  two_leaders:
    ask: "Zwei Mitspieler führen punktgleich vor mir, und ich erfülle die Karte {name}. Wer verliert Punkte?"
    both: "Beide. Der Abzug wird nicht zwischen ihnen aufgeteilt."
  own_lead:
    ask: Ich führe allein und erfülle die Karte {name}. Verliere ich Punkte?
    nobody: Nein, und auch sonst niemand.
    others: Nein, aber alle deine Mitspieler verlieren welche.
  who_leads:
    ask: Mit meinen ungesicherten Punkten läge ich vorn. Wer führt, wenn ich die Karte {name} erfülle?
    sheet: Wer auf dem Punktezettel vorn liegt. Ungesicherte Punkte zählen nicht.
    carry: Du, wenn die Punkte, die du von früheren Karten mitgebracht hast, dafür reichen. Die Punkte der Karte selbst zählen nicht.
  carry_survives:
    ask: Behalte ich die Punkte von früheren Karten, wenn ich die Karte {name} erfülle?
    kept: Ja. Sie gehören weiter zu den Punkten des Zuges.
    lost: Nein. Sie verfallen, und dir bleiben nur die Punkte dieser Karte.
  after_penalty:
    ask: Darf ich weiterspielen, wenn ich die Karte {name} erfüllt habe?
    may: Ja. Du darfst eine neue Karte ziehen.
    must: Ja, du musst sogar eine neue Karte ziehen.
    banked: Nein. Deine Punkte werden dir gutgeschrieben, und dein Zug endet.
  penalty_twice:
    ask: "Ich erfülle die Karte {name} zweimal in einem Zug. Zählt sie dann zweimal?"
    afresh: "Ja. Wer Punkte verliert, wird jedes Mal neu bestimmt."
  penalty_then_bust:
    ask: Ich erfülle die Karte {name}, spiele weiter und werfe {bust:a}. Verliert mein Mitspieler trotzdem Punkte?
    stays: Ja. Die Punkte wurden abgezogen, als du die Karte erfüllt hast, und er bekommt sie nicht zurück.
    void: Nein. Die Punkte werden nur abgezogen, wenn dir dein Zug gutgeschrieben wird.
    except:
      paying_bust: "Bei dieser Karte werden dir deine Punkte auch bei {bust:a_dative} gutgeschrieben, also verliert dein
        Mitspieler doch Punkte."
  bust_cost:
    ask: Kann mich {bust:a} Punkte kosten, die schon gutgeschrieben sind?
    costs:
      1: "Ja. Bei {bust:a_dative}, {bust:the} deinen Zug verfallen lässt, sinkt außerdem dein Punktestand um {points:points}."
      other: "Ja. Wirfst du {value:word} {bust:times} ohne eine Gutschrift dazwischen, sinkt dein Punktestand um {points:points}."
    except:
      paying_bust: "Bei {bust:a_dative} werden dir deine Punkte gutgeschrieben, und du verlierst nichts."
  below_zero:
    ask: Kann mein Punktestand unter 0 fallen, also ins Minus?
    floor: Nein. Du verlierst höchstens so viele Punkte, wie du hast.
    negative: Ja. Dir wird die volle Punktzahl abgezogen, unabhängig von deinem Punktestand.
  first_to_target:
    ask: Ich habe die Zielpunktzahl zuerst erreicht. Habe ich gewonnen?
    overtaken: Nicht unbedingt. Wer nach dir noch am Zug ist, kann dich überholen.
    won: "Ja, sobald dein Zug endet<secure?<falls?, wenn du dann noch mindestens die Zielpunktzahl hast>>."
  exact_target:
    ask: "Muss ich die Zielpunktzahl genau treffen?"
    over: "Nein. Du darfst sie überschreiten, und alle deine Punkte zählen."
  pulled_back:
    ask: Der Führende hat die Zielpunktzahl erreicht und fällt durch die Karte {name} wieder darunter. Geht das Spiel weiter?
    ends: >-
      Nein. Es endet zum selben Zeitpunkt wie sonst, und es gewinnt, wer den höchsten Punktestand hat, auch wenn dieser
      unter der Zielpunktzahl liegt.
    goes_on: Ja, wenn am Ende der Runde niemand mindestens die Zielpunktzahl hat.
  tie:
    ask: Am Ende steht es unentschieden. Wer gewinnt bei Gleichstand?
    playoff: >-
      Noch niemand. Die punktgleich Führenden spielen eine Entscheidungsrunde, deren Punkte zu ihrem Punktestand
      hinzukommen. Wer dann vorn liegt, gewinnt.
    shared: Ihr gewinnt gemeinsam.
    play_on: Noch niemand. Alle am Tisch spielen eine weitere Runde.

rulings:
  ours: "Die Quellen lassen hier Spielraum; dieses Projekt hat so entschieden."
  more: In der Spezifikation
  refill:
    ask: "Wann wird der Stapel neu gemischt?"
    here: "Erst wenn eine Karte gezogen werden muss und keine mehr da ist. Dann kommen alle Karten wieder hinein."
    otherwise: ""
  best-split:
    ask: "Wie werden herausgelegte Würfel gewertet?"
    here: "So, dass sie zusammen die meisten Punkte bringen. Du darfst sie nicht absichtlich niedriger werten."
    otherwise: ""
  bank-after-draw:
    ask: "Darfst du noch aufhören, wenn du die nächste Karte gesehen hast?"
    here: "Hier nicht."
    otherwise: "Nach einer anderen Lesart darfst du aufhören, wenn die neue Karte es erlaubt."
  tuttos-own-card:
    ask: "Zählt ein früheres {tutto:noun} für eine Karte mit?"
    here: "Hier nicht."
    otherwise: ""
  shared-lead:
    ask: "Wer verliert durch deine Karte Punkte, wenn du bei Gleichstand mit anderen führst?"
    here: "Hier die anderen Führenden."
    otherwise: "Nach einer anderen Lesart verliert dann niemand Punkte."
  who-leads:
    ask: "Wer führt?"
    here: "Hier entscheidet der Punktezettel."
    otherwise: "Nach einer anderen Lesart zählen auch die Punkte, die du von früheren Karten mitgebracht hast."
  when-leaders-pay:
    ask: "Wann verlieren Mitspieler durch deine Karte Punkte?"
    here: "Hier, sobald die Karte erfüllt ist."
    otherwise: "Nach einer anderen Lesart verlieren die Mitspieler die Punkte nur, wenn dir die Punkte des Zuges
      gutgeschrieben werden."
  carry-survives:
    ask: "Behältst du die bisherigen Punkte des Zuges bei einer Karte, die Mitspieler Punkte kostet?"
    here: "Hier ja."
    otherwise: "Nach einer anderen Lesart verfallen die Punkte früherer Karten."
  turn-goes-on:
    ask: "Darfst du nach einer Karte weiterspielen, die Mitspieler Punkte kostet?"
    here: "Hier ja."
    otherwise: "Nach einer anderen Lesart werden dir deine Punkte sofort gutgeschrieben, und der Zug endet."
  negative-scores:
    ask: "Kann ein Punktestand unter 0 fallen?"
    here: "Hier nicht."
    otherwise: "Eine andere Lesart lässt es zu."
  pulled-back:
    ask: "Was gilt, wenn der Führende wieder unter die Zielpunktzahl fällt?"
    here: "Hier endet das Spiel trotzdem."
    otherwise: "Nach einer anderen Lesart geht es weiter, bis am Ende einer Runde jemand mindestens die Zielpunktzahl
      hat."
  tie:
    ask: "Was entscheidet bei Gleichstand?"
    here: "Hier eine Entscheidungsrunde."
    otherwise: "Nach anderen Lesarten gewinnen die Führenden gemeinsam, oder alle spielen eine weitere Runde."
  deciding-round-play:
    ask: "Wie wird eine Entscheidungsrunde gespielt?"
    here: "Die punktgleich Führenden machen in der gewohnten Reihenfolge je einen Zug, dessen Punkte zu ihrem
      Punktestand hinzukommen. Die Zielpunktzahl spielt keine Rolle mehr."
    otherwise: ""

variants:
  title: Varianten
  target: Für ein kürzeres oder längeres Spiel legt ihr vorher eine andere Zielpunktzahl fest.
  house: "Einige Hausregeln:"
strategy:
  title: Strategie
  method: "Diese Zahlen sind exakt. Sie beantworten eine Frage: Wie holst du selbst die meisten Punkte aus einem
    Zug<cards?, wenn jede Karte aus dem vollen Stapel gezogen wird>?"
  last_turn: >-
    Gegen Ende richtest du dich besser nach dem Punktezettel: Höre in deinem letzten Zug nie mit einem Punktestand auf,
    mit dem du verlierst.
  winning_bank: "Was auch immer diese Zahlen sagen: Höre auf, sobald du damit die Zielpunktzahl erreichst."
  opened: Vorausgesetzt wird, dass du schon Punkte auf dem Punktezettel hast.
  retries: "Die Grenzen zum Aufhören gelten, wenn du keinen Zusatzversuch mehr hast."
  confirmed: "Die Grenzen zum Aufhören gelten, wenn du nichts bestätigen musst."
  winning_roll: "Ein Wurf, der das Spiel gewinnt, bringt hier keine Punkte."
  bust_penalty: "Der Abzug für {bust:plural} ist über viele Züge eingerechnet, sofern du genug Punkte hast, um ihn zu
    zahlen."
  unbounded: >-
    Bei diesen Regeln sind die zu erwartenden Punkte unbegrenzt, also gibt es keinen besten Moment zum Aufhören.<choice?
    Höre auf, wenn dir die Punkte zum Sieg reichen.>
  unsolved: Diese Regeln sind zu verwickelt, um die beste Spielweise exakt zu berechnen.
  worth: "Bei bester Spielweise bringt ein Zug im Schnitt {value:points}."
  bust_title: Das Risiko
  bust_chart: Die Wahrscheinlichkeit eines Wurfs ohne Punktewürfel, nach der Zahl der Würfel
  later_bust: "Der Wert für alle Würfel gilt für den ersten Wurf eines Zuges. Später im Zug beträgt er {value}."
  stop_title: Wann du aufhören solltest
  stop_table: "Höre ab so vielen Punkten im Zug auf<cards?<carry?, sofern du keine von früheren Karten mitgebracht hast>>:"
  after_busts:
    1: "Nach {bust:a_dative}:"
    other: "Nach {value:word} {bust:times} in Folge:"
  dice_left: Übrige Würfel
  never: nie
  draw_again: >-
    <cards?Ziehe nach einer erfüllten Karte nur dann eine neue|Würfle nach einem {tutto:noun} nur dann weiter>, wenn du damit
    weniger als {value:points} riskierst.
  draw_never: "Nach <cards?einer erfüllten Karte|einem {tutto:noun}> hörst du am besten auf."
  draw_always: "Nach <cards?einer erfüllten Karte lohnt es sich immer, eine neue zu ziehen|einem {tutto:noun} lohnt es sich immer, weiterzuwürfeln>."
  advice_title: "Ist „bei {low} oder {high} Punkten aufhören“ ein guter Rat?"
  advice_right: "<cards?Bei der Karte {name} stimmt er|Er stimmt>, wenn du von den Würfeln noch {value} übrig hast."
  advice_never: "<cards?Bei der Karte {name} stimmt er|Er stimmt> nie, egal wie viele Würfel du übrig hast."
  advice_late: "Hast du {value} übrig, solltest du früher aufhören."
  advice_early: "Hast du {value} übrig, solltest du weiterwürfeln."
  thumb: >-
    Legst du immer heraus, was die meisten Punkte bringt, und hörst ab {low:points_dative} auf, bringt ein Zug im Schnitt
    {low_worth:points}; hörst du ab {high} auf, sind es {high_worth}. Die beste der Grenzen unten liegt bei {best} und
    bringt {best_worth:points}. Bei bester Spielweise kommst du auf {worth}.
  thumb_chart: Die Punkte eines durchschnittlichen Zuges, nach der Grenze, ab der du immer aufhörst
  best_play: optimal
  bonus: >-
    Solltest du für eine hohe Belohnung mehr wagen? Zwischen den Karten {low} und {high} verschiebt sich die Grenze zum
    Aufhören um höchstens {value:points}.
  win_title: "Auf Sieg spielen"
  standing: "Wer auf möglichst viele Punkte spielt, hat nicht immer die beste Gewinnchance: Riskiere weniger, wenn du
    vorne liegst, und mehr, wenn du zurückliegst. Angenommen, ihr spielt zu zweit und du hast<cards? bei der Karte
    {name}> noch {value:dice} übrig. Führst du mit {high} zu {low}, dann höre auf, sobald du in diesem Zug etwa
    {ahead:points} hast. Liegst du ebenso weit zurück, dann würfle weiter, bis es etwa {behind} sind. Beide Grenzen sind
    Schätzungen."
  overtake: "Im allerletzten Zug des Spiels zählt nur der erste Platz. Lege die Würfel heraus, die die beste Chance
    darauf bieten, auch wenn andere im Schnitt mehr Punkte brächten, und höre auf, sobald du damit gewinnst. Das
    Diagramm gilt für zwei optimal spielende Personen; wer begonnen hat, hat soeben genau {value:points} erreicht."
  overtake_estimated: "Die Zahlen darin sind Schätzungen."
  overtake_chart: "Die Gewinnchance des zweiten Spielers, je nach Punkterückstand"
  behind: "Punkte Rückstand"
  win_chance: "Gewinnchance"
  cards_title: Was jede Karte wert ist
  cards_chart: Die Punkte eines durchschnittlichen Zuges, der mit der jeweiligen Karte beginnt
  card_wins: "Mit {name} spielst du um den Sieg, und das gelingt bestenfalls in {value} der Fälle."
  card_costs: "{name} ist mehr wert als die eigenen Punkte, denn die Karte kann einen Mitspieler {value:points}
    kosten."

example:
  title: Beispiel
  player: "Spieler {value}"
  scores: "Punktestand: {value}"
  legend: In den Beispielen sind die herausgelegten Würfel hervorgehoben.
  starts: "{player} ist am Zug."
  rolls_on: "{player} würfelt mit allen Würfeln weiter."
  goes_on: "{player} spielt weiter und zieht die Karte {name}."
  draws: "{player} zieht die Karte {name}."
  declines: "{player} lehnt die Karte {name} ab."
  set_aside: Sie wird beiseitegelegt.
  gains: {1: Sie bringt einen Zusatzversuch., other: "Sie bringt {value:word} Zusatzversuche."}
  retries:
    0: Nichts lässt sich herauslegen, also wird der letzte Zusatzversuch eingesetzt.
    1: Nichts lässt sich herauslegen, also wird ein Zusatzversuch eingesetzt. Einer bleibt übrig.
    other: "Nichts lässt sich herauslegen, also wird ein Zusatzversuch eingesetzt. Es bleiben {value:word} übrig."
  keeps: "{player} legt {count:dice} heraus."
  keeps_for: "{player} legt {count:dice} für {value:points} heraus."
  keeps_more: "{player} legt {count:dice} für {value:points} heraus, macht zusammen {total}."
  brings: "Die Würfel bringen {value:points}."
  brings_more: "Die Würfel bringen {value:points}, macht zusammen {total}."
  tutto: "{tutto:Word}!"
  tuttos: "Das ist das {value:ordinal} von {needed:word} nötigen {tutto:plural}."
  reward: "Die Karte bringt {value:points}."
  reward_more: "Die Karte bringt {value:points} dazu, macht zusammen {total}."
  dropped: "Die Karte lässt {value:points} von früheren Karten verfallen, der Zug ist noch {total:points} wert."
  multiplied: "Die Karte multipliziert {points:points} mit {value}, der Zug ist damit {total:points} wert."
  owed: Die Mitspieler verlieren erst Punkte, wenn der Zug gutgeschrieben wird.
  nobody_pays: Niemand verliert Punkte.
  secures: "{player} bekommt {value:points} sofort gutgeschrieben."
  carried: {1: 1 Punkt ist ungesichert., other: "{value} Punkte sind ungesichert."}
  bust: "Nichts lässt sich herauslegen: {bust:a}."
  shows: "Der Wurf enthält {dice}."
  shown_bust: Das ist {bust:a}.
  unconfirmed: Das muss durch erneutes Würfeln und Herauslegen bestätigt werden.
  counted:
    1: Das ist {bust:the} erste {bust:noun}, {bust:the} für den Abzug zählt.
    other: "Das sind {value:word} {bust:times} ohne eine Gutschrift dazwischen."
  ends: Der Zug endet.
  lost: {1: Der ungesicherte Punkt verfällt., other: "Die {value} ungesicherten Punkte verfallen."}
  banks: "{player} schreibt sich {value:points} gut."
  target: Damit ist die Zielpunktzahl erreicht.
  refused:
    draw: "{player} darf jetzt <cards?keine Karte ziehen|nicht mit allen Würfeln würfeln>."
    roll: "{player} darf diesen Wurf jetzt nicht machen."
    keep: "{player} darf diese Würfel so nicht herauslegen."
    bank: "{player} darf jetzt nicht aufhören."
  kept: "{value}, herausgelegt"

card:
  print: Drucken
  marks: "Inoffiziell. Ein † kennzeichnet eine Auslegung dieses Projekts: siehe Spielregeln."
leaflet:
  example: "Ein vollständiger Zug"
  legend: "Herausgelegte Würfel sind gelb und dick umrandet."
  more: "Die vollständigen Spielregeln beantworten weitere Fragen und zeigen, was die Quellen offenlassen."
sheet:
  round: Runde
  hint: Oben stehen die Namen, darunter jeweils der neue Punktestand.
  busts: "Zählt im grauen Streifen die {bust:plural} seit der letzten Gutschrift des Spielers."
cutouts:
  intro: >-
    Diese Karten liegen Tutto nicht oder nicht in dieser Anzahl bei. Klebe sie auf überzählige Karten, damit alle
    Rückseiten gleich aussehen.
  more: >-
    Von der Karte {name} braucht der Stapel {value} mehr, als hier abgebildet sind: Drucke die Seite noch einmal oder
    bastle den Rest selbst.

play:
  needs_script: Diese Seite braucht JavaScript.
  name: "Spieltisch"
  about: "Ein Punktezettel zum Aufschreiben und ein Spiel, das ihr gemeinsam an einem Handy oder Computer spielt."
  menu: "Menü"
  close: "Schließen"
  cancel: "Abbrechen"
  done: "Fertig"
  names: Die Spieler, einer pro Zeile
  dealt: Auf diesem Bildschirm spielen
  box: Mit echten <cards?Karten und Würfeln|Würfeln> spielen und hier die Punkte aufschreiben
  same_name: "Zwei am Tisch heißen {player}. Wählt verschiedene Namen."
  no_name: "Jeder Spieler braucht einen Namen."
  unfit_name: "Ein Name darf aus höchstens {value} gewöhnlichen Zeichen bestehen. Dieser passt nicht: {player}"
  rename: "Namen ändern"
  start: Anfangen
  back: Zurück zur Partie
  restart: Neue Partie
  confirm: "Damit wird die letzte Partie von diesem Gerät gelöscht."
  replace: "Löschen"
  again: "Noch einmal, gleiche Spieler"
  ranking: "Rangliste"
  undo: Rückgängig
  save: Als Datei speichern
  load: "Gespeicherte Partie laden"
  loaded: "Die Partie ist geladen."
  no_record: "Diese Datei ist keine gespeicherte Partie. Es wurde nichts geändert."
  unread_line: "Diese Partie lässt sich nicht laden: Bei Zeile {value} geht es nicht weiter. Es wurde nichts geändert."
  other_rules: "Diese Partie wurde mit anderen Regeln gespeichert, als diese Seite hat. Die Punktestände können hier
    also anders ausfallen."
  unfit_rules: "Diese Partie wurde mit anderen Regeln gespeichert und lässt sich nach denen dieser Seite nicht
    spielen. Es wurde nichts geändert."
  rules_changed: "Die Regeln dieser Seite haben sich seit deiner letzten Partie geändert. Du kannst sie nach den neuen
    Regeln fortsetzen, was die Punktestände ändern kann, oder sie unverändert speichern."
  by_these_rules: "Mit den Regeln dieser Seite weiter"
  unsaved: >-
    Dieser Browser merkt sich die Partie nicht, sie geht also verloren, wenn du die Seite verlässt. Du kannst sie aber als
    Datei speichern.
  unread: Die gespeicherte Partie lässt sich nicht lesen.
  elsewhere: Die Partie wurde in einem anderen Tab weitergespielt. Das ist der aktuelle Stand.
  at_risk: Ungesichert
  draw: Karte ziehen
  decline: Stattdessen eine neue Karte ziehen
  retries_left: {1: Ein Zusatzversuch ist übrig., other: "{value} Zusatzversuche sind übrig."}
  roll: Würfeln
  keep: Herauslegen
  bank: Gutschreiben
  stop: "Zug beenden"
  to_move: "{player} ist am Zug"
  choose: Wähle die Würfel, die du herauslegst.
  tuttos: "{tutto:plural} bisher: {value} von {needed}."
  may_keep: Diese Würfel darfst du herauslegen.
  would_add: "Diese Würfel bringen {value:points}."
  held: Herausgelegt
  pad: Punktezettel
  win: Siegwurf
  wins: "gewinnt"
  points: Punkte des ganzen Zuges
  how_to_enter: "Gib die Punkte des Zuges ein oder zähle sie mit den Tasten zusammen.<cards? Tippe eine Karte an, wenn
    sie erfüllt ist.>"
  erase: "Letzten Tastendruck zurücknehmen"
  points_needed: Gib die Punkte des ganzen Zuges ein, als Zahl ohne Komma.
  bust: "{bust:Word}"
  made: "{name} erfüllt"
  play_on: "Weiterspielen"
  add_more: "Der Zug geht weiter: Gib nur die Punkte ein, die jetzt noch dazukommen."
  press_again: "Gib zuerst ein, was die Würfel gebracht haben. Drücke dann noch einmal „{name}“."
  despite_the_bust: "(Bei {name} zählen sie: Mache das rückgängig und drücke diese Karte.)"
  is_it_right: "{value:points} für {player}?"
  right: "Ja, das stimmt"
  wrong: "Nein, zurück"
  tap_to_change: "Tippe zum Ändern auf einen Zug oder einen Namen."
  change: "Runde {value} ändern: {player}"
  was: "Auf dem Zettel steht {text}. Gib den ganzen Zug noch einmal ein<cards?, mit seinen Karten>."
  drop: "Ändern und diese Züge streichen"
  scorer_title: Was darf ich herauslegen?
  under: Karte
  no_card: Eine gewöhnliche Karte
  add_held: Wähle die Würfel, die schon herausgelegt sind.
  hold: "Eine {value} herauslegen"
  cannot_hold: Bei dieser Karte können nicht alle diese Würfel herausgelegt sein.
  too_few:
    1: Wähle noch einen Würfel, herausgelegt oder gerade geworfen.
    other: "Wähle noch {value:word} Würfel, herausgelegt oder gerade geworfen."
  too_many:
    1: Es gibt nur einen Würfel. Tippe ihn an, um ihn zu ändern.
    other: "Es gibt nur {value:word} Würfel. Tippe einen der gewählten an, um ihn zu entfernen."
  add_die: Wähle die Würfel eines Wurfs.
  add: "Eine {value} hinzufügen"
  remove: "Die {value} entfernen"
  clear: Leeren
  random: Zufälliger Wurf
  nothing: "Nichts lässt sich herauslegen: {bust:a}."
