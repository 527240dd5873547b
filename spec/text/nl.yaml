# en.yaml explains the keys.

language: Nederlands
numbers: {thousands: ".", decimal: ","}
and: en
or: of
plain_card: "Een gewone beurt: gooi, leg opzij wat scoort, en schrijf dan bij of gooi verder."
face_points: "{value} voor de {face}"

together:
  endless_without_bank: "Je mag niet zelf stoppen."
  multiply_after_add: "Daarna wordt het totaal met {value} vermenigvuldigd."
  forced_banks: "Punten die een kaart voor je bijschrijft, tellen altijd."
  busts_in_a_row: "Gooi je {busts} misworpen zonder tussendoor bij te schrijven, dan gaat er {value} van je score af en begint de telling opnieuw."
  opening_once: "Zolang je nog nooit punten hebt bijgeschreven, mag je pas zelf bijschrijven met minstens {value} in de beurt. Daarna geldt dit nooit meer, ook niet als je score terugvalt naar 0."
  paying_busts: "Een misworp waarbij je bijschrijft, telt als bijschrijven en kost je niets."
  group: {1: één steen van een waarde naar keuze, other: "{value} gelijke naar keuze"}
  beside_groups: "het volgende: {value}"
  groups_differ: "Twee groepen mogen niet dezelfde waarde hebben."
  groups_share: "Een groep mag dezelfde waarde hebben als een genoemde steen."

changes:
  was: "{sentence} (Dat was {value}.)"
  card: "{name}: {sentence}"
  card_added: "{name} is een nieuwe kaart. {sentence}"
  card_renamed: "{value} heet nu {name}."
  cards_removed: "Uit de stapel gehaald: {value}."
  no_cards: Het spel wordt alleen met de dobbelstenen gespeeld.
  collect_removed: Er wordt niets verzameld; de puntentabel geldt.
  combination_removed: "Dit geldt niet meer: {sentence}"

keys:
  players.min: {1: Je kunt alleen spelen., other: "Er zijn minstens {value} spelers nodig."}
  players.max: {1: Er is maar één speler., other: "Er doen hoogstens {value} spelers mee."}
  dice.count: {1: Het spel heeft één dobbelsteen., other: "Het spel heeft {value} dobbelstenen."}
  dice.faces: "Een dobbelsteen heeft de waarden 1 tot en met {value}."
  scoring.*.dice: "{value} opzijleggen"
  scoring.*.alike:
    one: {3: Een drietal opzijleggen, other: "{value} gelijke opzijleggen"}
    several: "Groepen van {value} gelijke opzijleggen"
  scoring.*.points: "{dice} levert {value} op."
  scoring.*.points_by_face: "{dice} levert op: {value}."
  cards.*.count: {0: De stapel bevat er geen., 1: De stapel bevat er één., other: "De stapel bevat er {value}."}
  cards.*.skip:
    none: De kaart wordt met de dobbelstenen gespeeld.
    forfeit: Je beurt eindigt zonder worp, en de punten die op het spel staan zijn verloren.
    bank: Je beurt eindigt zonder worp, en de punten die op het spel staan worden bijgeschreven.
    draw: Leg haar weg zonder te gooien, en trek een andere kaart. Wat op het spel staat, blijft op het spel staan.
  cards.*.retries:
    0: Ze geeft geen herkansing.
    1: "Je krijgt een herkansing, geldig tot het einde van deze beurt: bij je eerstvolgende misworp verlies je niets en moet je opnieuw gooien, met evenveel stenen."
    other: "Je krijgt {value} herkansingen, geldig tot het einde van deze beurt: elke herkansing vervangt één misworp, zodat je niets verliest en opnieuw moet gooien, met evenveel stenen."
  cards.*.optional:
    true: "Vóór de eerste worp bij deze kaart mag je haar afleggen en een andere trekken. Wat op het spel staat, blijft op het spel staan."
    false: Je mag haar niet weigeren.
  cards.*.may_bank:
    true: "Je mag bijschrijven telkens als je stenen opzij hebt gelegd."
    false: "Je mag pas zelf bijschrijven als de kaart voltooid is."
  cards.*.keep:
    any: Je kiest zelf welke scorende stenen je opzijlegt.
    all: Van elke worp moet je zoveel mogelijk stenen opzijleggen.
  cards.*.dice_score:
    true: Opzijgelegde stenen leveren hun punten op.
    false: Leg zoals altijd scorende stenen opzij, maar ze leveren geen punten op.
  cards.*.collect.faces: "Verzamel {value}. Leg van elke worp één of meer waarden opzij die nog ontbreken, één steen per waarde; is er geen, dan is het een misworp. De stenen leveren geen punten op."
  cards.*.collect.alike: "Verzamel {value}. Leg van elke worp één of meer stenen opzij die nog passen; is er geen, dan is het een misworp. Een opzijgelegde steen mag later voor een ander deel meetellen. De stenen leveren geen punten op."
  cards.*.collect.order:
    any: De waarden mogen in elke volgorde worden verzameld.
    from_an_end: Verzamel ze op volgorde, vanaf een van beide uiteinden.
  cards.*.tuttos:
    1: "Eén Tutto voltooit de kaart."
    other: "Er zijn {value} Tutto's achter elkaar nodig, alle bij deze kaart, om haar te voltooien."
  cards.*.endless:
    true: Na een Tutto gooi je bij deze kaart opnieuw met alle stenen; ze is nooit voltooid.
    false: De kaart kan worden voltooid.
  cards.*.on_bust:
    forfeit: "Bij een misworp verlies je alle punten van de beurt."
    bank: "Een misworp beëindigt de beurt, en je schrijft alle punten van die beurt bij, ook die van eerdere kaarten."
  cards.*.reward.add:
    0: "Voltooien levert geen extra punten op."
    other: "Voltooi je de kaart, dan krijg je {value} extra."
  cards.*.reward.carry:
    keep: Als je haar voltooit, blijven de punten van eerdere kaarten staan.
    drop: Als je haar voltooit, vervallen de punten van eerdere kaarten.
  cards.*.reward.multiply:
    1: Voltooien vermenigvuldigt niets.
    2: Voltooien verdubbelt je punten.
    other: "Voltooien vermenigvuldigt je punten met {value}."
  cards.*.reward.of:
    turn: Alle punten van de beurt worden vermenigvuldigd, ook die van eerdere kaarten.
    card: Alleen de punten van deze kaart worden vermenigvuldigd, niet die van eerdere kaarten.
  cards.*.reward.win:
    true: Wie haar voltooit, wint het spel meteen, ongeacht de stand.
    false: Met voltooien win je het spel niet.
  cards.*.reward.secure:
    true: "Is de kaart voltooid, dan komen alle punten van de beurt bij je score, veilig voor een misworp, en gaat de beurt verder met niets op het spel."
    false: "Voltooien stelt de punten van de beurt niet veilig."
  cards.*.penalty.points:
    0: "Voltooien kost niemand iets."
    other: "Voltooi je de kaart, dan krijgen andere spelers een straf van {value}."
  cards.*.penalty.who:
    leaders: "Elke andere speler met de hoogste score betaalt de straf; sta je alleen aan kop, dan niemand."
    leaders_if_behind: "De spelers met de hoogste score betalen de straf, maar alleen als jij achter hen staat."
    others: "Alle andere spelers betalen de straf."
  cards.*.penalty.lead:
    sheet: Het scoreblad bepaalt wie aan kop staat.
    with_carry: Om te bepalen wie aan kop staat, tellen de punten die je naar deze kaart meenam bij je score.
  cards.*.penalty.when:
    completion: "Ze betalen meteen, ook als je later een misworp gooit."
    bank: "De straf geldt alleen als de beurt wordt bijgeschreven."
  cards.*.then:
    choose: Na het voltooien schrijf je bij of trek je opnieuw.
    bank: Na het voltooien worden je punten bijgeschreven en eindigt de beurt.
    draw: Na het voltooien moet je opnieuw trekken.
  turn.chain:
    true: "Na een voltooide kaart schrijf je bij, of je trekt een nieuwe en gooit weer met alle stenen, met alle punten van de beurt op het spel."
    false: "In een beurt wordt maar één kaart gespeeld: wie haar voltooit, schrijft de punten bij."
  turn.min_bank:
    0: "Je mag elk aantal punten bijschrijven."
    other: "Je mag pas zelf bijschrijven met minstens {value} in de beurt."
  turn.opening:
    0: "Voor je eerste punten geldt geen minimum."
    other: "Zolang je score 0 of lager is, mag je pas zelf bijschrijven met minstens {value} in de beurt."
  turn.opening_once:
    true: "Heb je eenmaal punten bijgeschreven, dan geldt het minimum om te openen nooit meer voor jou, ook niet als je score terugvalt naar 0."
    false: "Het minimum om te openen geldt telkens als je score 0 of lager is."
  turn.bank_after_draw:
    true: Je mag nog bijschrijven nadat je de volgende kaart hebt gezien, als die kaart bijschrijven toestaat.
    false: Heb je de volgende kaart gezien, dan is het te laat om vóór de worp bij te schrijven.
  turn.bust_penalty.points:
    0: "Een misworp haalt niets van je score af."
    other: "Elke misworp haalt bovendien {value} van je score af."
  turn.bust_penalty.in_a_row:
    1: "Eén misworp is genoeg voor de straf."
    other: "De straf volgt als je {value} misworpen gooit zonder tussendoor bij te schrijven."
  game.target: "Het doel is {value}."
  game.ending:
    finish_round: >-
      Eindigt een speler een beurt op of boven het doel, dan wordt de ronde uitgespeeld, zodat iedereen even vaak aan
      de beurt is geweest. Daarna wint de hoogste score.
    check_at_round_end: Het spel eindigt als een ronde sluit met een score op of boven het doel. De hoogste score wint.
    at_once: Wie als eerste een beurt op of boven het doel eindigt, wint meteen.
    last_turns: >-
      Eindigt een speler een beurt op of boven het doel, dan krijgt elke andere speler nog één beurt. Daarna wint de
      hoogste score.
  game.tie:
    playoff: Spelers die de hoogste score delen, spelen onderling elk nog een beurt, tot er één voorstaat.
    shared: Spelers die de hoogste score delen, winnen samen.
    play_on: Wordt de hoogste score gedeeld, dan speelt de hele tafel nog een ronde.
  game.negative_scores:
    true: Door een straf kan een score onder 0 komen.
    false: Een score komt nooit onder 0.

without_cards:
  together: {forced_banks: "Punten die een Tutto voor je bijschrijft, tellen altijd."}
  keys:
    turn.chain:
      true: "Na een Tutto schrijf je bij, of je gooit weer met alle stenen, met alle punten van de beurt op het spel."
      false: Bij een Tutto worden je punten bijgeschreven en eindigt de beurt.
    turn.bank_after_draw: {true: "", false: ""}
