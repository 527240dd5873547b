# en.yaml explains the file.

percent: "{value}%"
site: Tutto, huisregels
translated: Deze vertaling is door een taalmodel gemaakt.
links: {rulebook: Spelregels, card: Overzichtskaart, play: Probeer het, languages: Taal}

different:
  title: Wat er anders is
  intro: "Vergeleken met {name}:"
  nothing: "De regels zijn die van {name}."
aim:
  title: Het doel
  text: >-
    Gooi met de dobbelstenen om punten te verzamelen, en stop voordat een slechte worp ze je afpakt. Een kaart, die je
    aan het begin van je beurt trekt, bepaalt wat de beurt kan opleveren.
box:
  title: In de doos
  cards: {1: Er is één kaart., other: "Er zijn {value} kaarten."}
  sheet: Je hebt ook een scoreblad en een potlood nodig.
  copies: "× {value}"
setup:
  title: Voorbereiding
  steps:
    - Schud de kaarten en leg ze als gedekte stapel neer.
    - Kies iemand die de score bijhoudt. Iedereen begint op 0.
    - Spreek af wie begint, bijvoorbeeld wie het laatst jarig was. Er wordt met de klok mee gespeeld.
  refill: Getrokken kaarten gaan op de aflegstapel. Is de stapel op, schud dan alle kaarten tot een nieuwe.
turn:
  title: Een beurt, stap voor stap
  intro: "Tenzij je kaart iets anders zegt:"
  draw: [Trek een kaart., Ze geldt voor de worpen die volgen.]
  roll: [Gooi met alle stenen., Zoek stenen die scoren.]
  keep:
    - Leg minstens één scorende steen of combinatie opzij.
    - Je hoeft niet alles te nemen wat scoort. Deze punten staan nu op het spel.
  choose:
    - Schrijf bij, of gooi met de overige stenen.
    - Bijschrijven telt de punten bij je score op en beëindigt je beurt. Gooi je verder, leg dan opnieuw opzij.
  bust: [Misworp., "Kun je van een worp niets opzijleggen, dan eindigt je beurt en zijn alle punten van die beurt verloren."]
  retry: "Heb je nog een herkansing, dan moet je die gebruiken: je verliest niets en gooit opnieuw met evenveel stenen."
  tutto: [Tutto., "Leg alle stenen opzij, in één of meer worpen, en je hebt een Tutto. Daarmee is de kaart voltooid."]
scoring:
  title: De punten
  dice: Stenen
  points: Punten
  alike: {1: Losse steen, 3: Drietal, other: "{value} gelijke"}
  any_face: of een andere waarde
  any_faces: of andere waarden
  notes: >-
    Verder scoort niets, en een steen die niet scoort mag je niet opzijleggen. Een combinatie moet uit één worp komen,
    en elke steen telt één keer. Samen opzijgelegde stenen tellen als de combinatie die het meest oplevert.
  none: Geen enkele steen scoort uit zichzelf.
  examples: "Wat enkele worpen hoogstens waard zijn:"
  bust: misworp
cards:
  title: De kaarten
  intro: "Een kaart beloont je alleen als je haar voltooit, en daar is een Tutto voor nodig. Schrijf je eerder bij, dan tellen alleen de stenen."
  picture: "De kaart {name}"
  card: Kaart
ending:
  title: Het einde van het spel
  outright: "Een kaart kan het spel eerder beëindigen: {value}."
  stays: Is het einde ingeluid, dan blijft dat zo, ook als een straf de koploper weer onder het doel brengt.
  playoff: De anderen liggen eruit. Ze betalen niet, staan niet aan kop en winnen niet.
mistakes:
  title: Veelgemaakte fouten
  across_rolls: [Een combinatie over meerdere worpen opbouwen., Eerder opzijgelegde stenen tellen nooit samen met latere.]
  skip: ["Gooien na de kaart {name}.", De beurt is voorbij zodra de kaart is getrokken.]
  collect: ["Losse stenen tellen bij de kaart {name}.", De stenen leveren daar niets op. Alleen de waarden tellen.]
  after_bust:
    - Punten houden na een misworp.
    - Tenzij de kaart iets anders zegt, zijn alle punten van de beurt verloren, ook die van eerdere kaarten.
variants:
  title: Varianten
  target: Spreek voor een korter of langer spel vooraf een ander doel af.
  house: "Enkele huisregels:"
strategy:
  title: Strategie
  method: >-
    Deze cijfers zijn exact, voor wie de meeste punten uit één beurt wil halen. Elke kaart wordt geacht uit de volle
    stapel te komen, een kaart die het spel wint telt als 0, en straffen tellen niet mee. Kijk tegen het einde liever
    naar het scoreblad: schrijf in je laatste beurt nooit een verliezende score bij.
  opened: Aangenomen wordt dat de speler al punten op het blad heeft.
  retries: "Aangenomen wordt dat het aantal herkansingen van een speler hoogstens {value} is; de grenzen om te stoppen gelden voor wie er geen meer heeft."
  bust_penalty: "De straf voor misworpen is niet meegerekend: stop eerder als die dreigt."
  unbounded: >-
    Met deze kaarten kent de verwachte opbrengst geen grens, dus er is geen beste moment om te stoppen. Schrijf bij als
    je daarmee het spel wint.
  unsolved: Deze regels zijn te ingewikkeld om het beste spel exact te berekenen.
  worth: "Bij het beste spel is een beurt gemiddeld {value} waard."
  bust_title: Het risico
  bust_chart: De kans op een misworp, naar het aantal gegooide stenen
  stop_title: Wanneer stoppen
  stop_table: "Schrijf bij vanaf dit aantal punten, als je niets van een eerdere kaart meeneemt:"
  dice_left: Stenen over
  never: nooit
  draw_again: "Trek na een voltooide kaart alleen opnieuw als er minder dan {value} op het spel staat."
  draw_always: Na een voltooide kaart loont het altijd om opnieuw te trekken.
  advice_title: "Is “stop bij {low} of {high}” goede raad?"
  advice_right: "Bij de kaart {name} klopt hij als het aantal overgebleven stenen {value} is."
  advice_never: "Bij de kaart {name} klopt hij voor geen enkel aantal stenen."
  advice_late: "Met {value} stop je zo te laat."
  advice_early: "Met {value} stop je zo te vroeg."
  thumb: >-
    Steeds de meeste punten nemen en altijd bij {low} stoppen levert {low_worth} per beurt op, en bij {high} is dat
    {high_worth}. De beste grens hieronder is {best}, goed voor {best_worth}. Wie op de overgebleven stenen let, en er
    minder opzijlegt als dat loont, haalt {worth}.
  thumb_chart: De punten van een gemiddelde beurt, naar de grens waarbij je altijd stopt
  best_play: beste spel
  bonus: "Meer wagen voor een hoge bonus? Van {low} naar {high} verschuift de grens om te stoppen hoogstens {value}."
  cards_title: Wat elke kaart waard is
  cards_chart: De punten van een gemiddelde beurt die met die kaart begint
away:
  title: Opruimen
  text:
    1: Doe de kaart met de dobbelstenen en het scoreblad terug in de doos.
    other: "Verzamel alle {value} kaarten, tel de dobbelstenen en doe alles met het scoreblad terug in de doos."
unofficial: Deze regels zijn niet officieel en zijn niet de tekst van de uitgever.

example:
  title: Voorbeeld
  player: "Speler {value}"
  scores: "Stand: {value}"
  draws: "{player} trekt {name}."
  declines: "{player} weigert {name}."
  set_aside: De kaart wordt weggelegd.
  gains: "Herkansingen erbij: {value}."
  retries: "Niets om opzij te leggen, dus er wordt een herkansing gebruikt. Herkansingen over: {value}."
  counted: "Misworpen op rij: {value}."
  secures: "{player} stelt {value} veilig."
  carried: "Op het spel: {value}."
  keeps: "Legt {dice} opzij."
  reward: "De kaart levert {value} extra op."
  multiplied: "De kaart vermenigvuldigt dat met {value}."
  legend: "In de voorbeelden zijn opzijgelegde stenen goudkleurig."
  tutto: Tutto!
  bust: Misworp.
  ends: De beurt eindigt.
  lost: "Verloren: {value}."
  banks: "{player} schrijft {value} bij."
  pays: "{player} verliest {value}."
  wins: "{player} wint."
  share: "{player} winnen samen."
  refused: "Niet toegestaan: {move}."
  moves: {draw: een kaart trekken, roll: gooien, keep: "{dice} opzijleggen", bank: bijschrijven}
  kept: "{value}, opzijgelegd"

card:
  print: Afdrukken

play:
  title: Probeer het
  needs_script: Deze pagina heeft JavaScript nodig.
  game_title: Speel een spel
  names: De spelers, één per regel
  start: Beginnen
  restart: Nieuw spel
  confirm: Dit spel opgeven?
  players_wrong: "Het spel is voor {min} tot {max} spelers."
  draw: Kaart trekken
  decline: Liever een andere kaart trekken
  retries_left: "Herkansingen over: {value}."
  roll: Gooien
  keep: Opzijleggen
  bank: Bijschrijven
  to_move: "{player} is aan de beurt"
  choose: Kies de stenen die je opzijlegt.
  cannot_keep: Deze stenen kun je zo niet opzijleggen.
  would_add: "Deze stenen leveren {value} op."
  held: Opzij
  pad: Scoreblad
  total: Totaal
  scorer_title: Wat mag ik opzijleggen?
  add_die: Kies de stenen van een worp.
  add: "Voeg een {value} toe"
  remove: "Haal de {value} weg"
  clear: Wissen
  random: Willekeurige worp
  nothing: "Niets om opzij te leggen: een misworp."

without_cards:
  links: {card: Overzicht}
  aim: {text: "Gooi met de dobbelstenen om punten te verzamelen, en stop voordat een slechte worp ze je afpakt."}
  turn:
    tutto: [Tutto., "Leg alle stenen opzij, in één of meer worpen, en je hebt een Tutto."]
  mistakes:
    after_bust: [Punten houden na een misworp., "Alle punten van de beurt zijn verloren, ook die van vóór een Tutto."]
  strategy:
    method: >-
      Deze cijfers zijn exact, voor wie de meeste punten uit één beurt wil halen. Kijk tegen het einde liever naar het
      scoreblad: schrijf in je laatste beurt nooit een verliezende score bij.
    unbounded: >-
      De verwachte opbrengst kent geen grens, dus er is geen beste moment om te stoppen. Schrijf bij als je daarmee het
      spel wint.
    stop_table: "Schrijf bij vanaf dit aantal punten in de beurt:"
    draw_again: "Gooi na een Tutto alleen opnieuw als er minder dan {value} op het spel staat."
    draw_always: Na een Tutto loont het altijd om opnieuw te gooien.
    advice_right: "Die raad klopt als het aantal overgebleven stenen {value} is."
    advice_never: Die raad klopt voor geen enkel aantal stenen.
  away: {text: "Tel de dobbelstenen en doe ze met het scoreblad terug in de doos."}
