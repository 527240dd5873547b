# Translated from en.yaml by a language model. That file explains the entries, the blanks and the facts.
#
# Terms, here and in rulebook/nl.yaml: keep = opzijleggen, bank = bijschrijven, bust = misworp, complete = voltooien,
# turn = beurt, round = ronde, at risk = op het spel, retry = herkansing, face = getal, target = doelscore.

language: Nederlands
numbers: {thousands: ".", decimal: ","}
and: en
or: of
units:
  points: {1: 1 punt, other: "{value} punten"}
  dice: {1: één dobbelsteen, other: "{value:word} dobbelstenen"}
  word: {1: één, 2: twee, 3: drie, 4: vier, 5: vijf, 6: zes, 7: zeven, 8: acht, 9: negen, 10: tien, other: "{value}"}
  faces: {1: enen, 2: tweeën, 3: drieën, 4: vieren, 5: vijven, 6: zessen, other: "het getal {value}"}
# A game's own word is quoted, so that it takes "de" and has no plural.
terms:
  tutto:
    without_cards: hot dice
    usual: {word: Tutto, noun: Tutto, a: een Tutto, plural: "Tutto's", times: "Tutto's"}
    own: {word: "{value}", noun: "“{value}”", a: "een “{value}”", plural: "“{value}”-worpen", times: "keer “{value}”"}
  bust:
    usual:
      word: misworp
      noun: misworp
      a: een misworp
      plural: misworpen
      times: misworpen
      are: zijn
      typed: "'mis'"
      explained: "'mis' bij een misworp"
    own:
      word: "{value}"
      noun: "“{value}”"
      a: "een “{value}”"
      plural: "“{value}”-worpen"
      times: "keer “{value}”"
      are: is
      typed: "'{value}'"
      explained: "'{value}'"
groups:
  1: {1: één losse dobbelsteen, other: "{value:word} losse dobbelstenen"}
  2: {1: één paar, other: "{value:word} paren"}  # "een paar" would read as "a few"
  3: {1: een drietal, other: "{value:word} drietallen"}
  other: {1: "{size:word} gelijke dobbelstenen", other: "{value:word} groepen van {size:word} gelijke dobbelstenen"}
face_points: "{value:points} voor {face:faces}"
plain_card: "Een gewone beurt: je gooit<table? en legt opzij wat scoort<banks_halfway?; daarna schrijf je bij of gooi je verder>>."

together:
  players: "Voor {min} tot en met {max} spelers."
  opening_once: >-
    Zolang je nog nooit punten hebt bijgeschreven, mag je pas vrijwillig bijschrijven als je beurt minstens
    {value:points} waard is. Daarna geldt dit minimum nooit meer<falls?, ook niet als je score terugvalt naar 0>.
  forced_banks: "Voor punten die door een <cards?kaart|{tutto:noun}> automatisch worden bijgeschreven, geldt geen minimum."
  beside_groups: "{groups}, en daarbij {value}"
  groups_differ: "{value}, elke groep van een ander getal"
  groups_share: "Voor {groups} mag je elk getal gebruiken, ook {value}."
  groups_open: "Pas als je alle dobbelstenen hebt verzameld, hoef je te zeggen welke waarvoor dient."
  at_least: "{dice} dan levert dat minstens {value:points} op."
  roll_with: "Een worp met {value} erin"
  roll_with_groups: "Een worp met {value} erin, elk van een ander getal,"
  roll_with_nothing: Een worp met alle dobbelstenen waarin niets scoort

changes:
  was: "{sentence} (Voorheen {value}.)"
  card: "{name}: {sentence}"
  card_added:
    1: "{name} is een nieuwe kaart, die één keer in de stapel zit. {sentence}"
    other: "{name} is een nieuwe kaart, die {value:word} keer in de stapel zit. {sentence}"
  card_renamed: "{value} heet nu {name}."
  cards_removed: "Uit de stapel gehaald: {value}."
  no_cards: Je gebruikt alleen de dobbelstenen.
  collect_removed: Je verzamelt geen getallen; de puntentabel geldt.
  called:
    tutto: "Heb je alle dobbelstenen opzijgelegd, dan heet dat “{value}”."
    bust: "Een worp waarvan je niets opzij kunt leggen, heet “{value}”."
  combination_removed: "Deze regel vervalt: {sentence}"

keys:
  players.min: {1: Voor één speler., other: "Voor precies {value} spelers."}
  players.max: {1: Voor één speler., other: "Voor precies {value} spelers."}
  dice.count: "Je speelt met {value:dice}."
  dice.faces: "Op elke dobbelsteen staan de getallen 1 tot en met {value}."
  scoring.*.dice: {one: "Leg je een losse {value} opzij,", several: "Leg je {value} opzij,"}
  scoring.*.alike:
    one: "Leg je {value} opzij,"
    several: "Leg je {value} opzij, elk van een ander getal,"
  scoring.*.points: "{dice} dan levert dat {value:points} op."
  scoring.*.points_by_face: "{dice} dan krijg je {value}."
  scoring.*.nothing: "Scoort er verder niets in een worp met alle dobbelstenen, dan leg je ze allemaal opzij voor {value:points}."
  scoring.*.when:
    any_roll: Dat geldt in elke worp.
    all_dice: Dat geldt alleen in een worp met alle dobbelstenen.
    first_roll: Dat geldt alleen zolang je in deze beurt nog geen dobbelsteen opzij hebt gelegd.
  scoring.*.then:
    play: Je hoeft dat niet te bevestigen.
    confirm: "Je moet dat bevestigen: je mag pas vrijwillig bijschrijven als je opnieuw hebt gegooid en iets opzij hebt gelegd."
    win: "{roll} wint meteen het spel<rivals?, ongeacht de stand>."
    bust: "{roll} is {bust:a}, wat er verder ook ligt."
  cards.*.count:
    0: De stapel bevat geen enkel exemplaar.
    1: De stapel bevat één exemplaar.
    other: "De stapel bevat {value} exemplaren."
  cards.*.skip:
    none: Bij deze kaart wordt gegooid.
    forfeit: "Je beurt is meteen voorbij, zonder dat je gooit<carry?, en je verliest de punten van eerdere kaarten uit deze beurt<secure? die nog op het spel staan>>."
    bank: >-
      Je beurt is meteen voorbij, zonder dat je gooit<carry?, en je schrijft de punten van eerdere kaarten uit deze
      beurt bij|, en dat telt als bijschrijven>.
    draw: "Leg de kaart weg zonder te gooien en trek een nieuwe.<carry? Punten die op het spel staan, blijven op het spel staan.>"
  cards.*.retries:
    0: De kaart geeft geen herkansing.
    1: >-
      Je krijgt een herkansing, die tot het einde van deze beurt geldig is: je eerstvolgende {bust:noun} telt niet. Je
      verliest dan niets en moet met evenveel dobbelstenen opnieuw gooien.
    other: >-
      Je krijgt {value:word} herkansingen, die tot het einde van deze beurt geldig zijn. Elke herkansing vervangt één
      {bust:noun}: je verliest dan niets en moet met evenveel dobbelstenen opnieuw gooien.
  cards.*.optional:
    true: >-
      Zolang je bij deze kaart nog niet hebt gegooid, mag je haar afleggen en een nieuwe trekken.<carry? Punten die op
      het spel staan, blijven op het spel staan.>
    false: Je mag de kaart niet weigeren.
  cards.*.may_bank:
    true: Bij deze kaart mag je ook bijschrijven als er nog dobbelstenen over zijn.
    false: "Je mag <completes?pas|niet> vrijwillig bijschrijven<completes? <one_tutto?na {tutto:a}|als de kaart voltooid is>>."
  cards.*.keep:
    any: Je kiest zelf welke dobbelstenen je opzijlegt.
    all: Van elke worp moet je zoveel dobbelstenen opzijleggen als de regels toestaan.
  cards.*.dice_score:
    true: Dobbelstenen die je opzijlegt, leveren hun punten op.
    false: Scorende dobbelstenen leg je op de gewone manier opzij, maar ze leveren geen punten op.
  cards.*.collect.faces: "Verzamel {value}, in één of meer worpen. Dat telt als {tutto:a}."
  cards.*.collect.alike: "Verzamel {value}, in één of meer worpen. Dat telt als {tutto:a}."
  cards.*.collect.order:
    any: "Leg van elke worp een of meer dobbelstenen opzij die je nog mist, in willekeurige volgorde.<busts? Kan dat
      niet, dan is het {bust:a}.> De dobbelstenen leveren geen punten op."
    from_an_end: "Je moet de getallen op volgorde verzamelen, van voor naar achter of van achter naar voor. Leg van elke
      worp het volgende getal opzij, en eventueel de getallen die daar direct op volgen.<busts? Zit het volgende getal
      er niet bij, dan is het {bust:a}.> De dobbelstenen leveren geen punten op."
  cards.*.tuttos:
    1: Met één {tutto:noun} is de kaart voltooid.
    other: "Om de kaart te voltooien moet je bij deze kaart {value:word} {tutto:times} achter elkaar maken. Tussendoor
      gooi je opnieuw met alle dobbelstenen."
  cards.*.endless:
    true: "<banks_halfway?|<busts?Gooi door tot je {bust:a} hebt. >>Na {tutto:a} gooi je opnieuw met alle dobbelstenen
      en blijft deze kaart gelden: ze is nooit voltooid."
    false: De kaart kan worden voltooid.
  cards.*.on_bust:
    forfeit: Bij {bust:a} verlies je alle punten van de beurt.
    bank: "Bij {bust:a} is je beurt voorbij, maar je schrijft wel alle punten van de beurt bij<carry?, ook die van eerdere kaarten>."
  cards.*.reward.add:
    0: "<one_tutto?{tutto:A}|Het voltooien van de kaart> levert geen extra punten op."
    other: "<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan krijg je {value:points} als beloning."
  cards.*.reward.carry:
    keep: Als je de kaart voltooit, behoud je de punten van eerdere kaarten uit deze beurt.
    drop: Als je de kaart voltooit, verlies je de punten van eerdere kaarten uit deze beurt<secure? die nog op het spel staan>.
  cards.*.reward.multiply:
    1: "<one_tutto?Bij {tutto:a}|Als je de kaart voltooit,> wordt er niets vermenigvuldigd."
    2: >-
      <follows?Daarna|<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan> verdubbel je de
      <own_points?bij deze kaart behaalde punten|punten van de beurt>{earlier}.
    other: >-
      <follows?Daarna|<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan> vermenigvuldig je de
      <own_points?bij deze kaart behaalde punten|punten van de beurt> met {value}{earlier}.
  cards.*.reward.of:
    turn: ", ook die van eerdere kaarten<secure? die nog op het spel staan>"
    card: ", maar niet die van eerdere kaarten"
  cards.*.reward.win:
    true: "<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan win je meteen het spel<rivals?, ongeacht de stand>."
    false: Met het voltooien van de kaart win je het spel niet.
  cards.*.reward.secure:
    true: >-
      Zodra de kaart voltooid is, komen alle punten van de beurt bij je score. Dat telt als bijschrijven, maar je
      beurt gaat door, met 0 punten op het spel.
    false: Als je de kaart voltooit, komen de punten van de beurt daarmee nog niet bij je score.
  cards.*.penalty.points:
    0: Het voltooien van de kaart kost niemand punten.
    other: "Wie de straf van deze kaart krijgt, verliest {value:points}."
  cards.*.penalty.who:
    leaders: "<follows?Bovendien|<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan> verliest elke tegenstander die
      aan kop staat {points:points}. Dat geldt ook als die evenveel punten heeft als jij. Sta je als enige aan kop, dan
      verliest niemand punten."
    leaders_if_behind: >-
      <follows?Bovendien|<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan> verliest elke tegenstander die aan kop
      staat {points:points}, maar alleen als je eigen score lager is.
    others: "<follows?Bovendien|<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan> verliest elke tegenstander {points:points}."
  cards.*.penalty.lead:
    sheet: Alleen het scoreblad bepaalt wie aan kop staat, voordat de punten die op het spel staan erbij komen.
    with_carry: Om te bepalen wie aan kop staat, tel je de punten die je naar deze kaart hebt meegenomen bij je score op, maar niet de punten van deze kaart zelf.
  cards.*.penalty.when:
    completion: >-
      Tegenstanders verliezen de punten meteen. Ze krijgen die niet terug, ook niet als jij doorgaat en de punten van je
      beurt kwijtraakt.
    bank: Tegenstanders verliezen de punten alleen als de punten van jouw beurt uiteindelijk worden bijgeschreven.
  cards.*.then:
    choose: Is de kaart voltooid, dan schrijf je bij of trek je een nieuwe kaart.
    bank: Is de kaart voltooid, dan worden je punten bijgeschreven en is je beurt voorbij.
    draw: Is de kaart voltooid, dan moet je een nieuwe kaart trekken.
  turn.chain:
    true: "Na <cards?het voltooien van een kaart|{tutto:a}> <may_stop?mag je bijschrijven. Doe je dat niet, dan
      ><cards?trek je een nieuwe kaart en >gooi je opnieuw met alle dobbelstenen<carry?; de punten van de beurt blijven
      daarbij op het spel staan>."
    false: >-
      <cards?Je speelt maar één kaart per beurt: voltooi je die, dan|Na {tutto:a}> worden je punten bijgeschreven en is
      je beurt voorbij.
  turn.min_bank:
    0: <minimum?Afgezien van het minimum om te openen mag je|Je mag> bijschrijven, hoe weinig punten je beurt ook waard is.
    other: "Je mag pas vrijwillig bijschrijven als je beurt minstens {value:points} waard is."
  turn.opening:
    0: Voor je eerste punten geldt geen <minimum?hoger minimum dan voor latere|minimum>.
    other: "Zolang je score 0<falls? of lager> is, mag je pas vrijwillig bijschrijven als je beurt minstens {value:points} waard is."
  turn.opening_once:
    true: >-
      Heb je eenmaal punten bijgeschreven, dan geldt het minimum om te openen nooit meer voor jou<falls?, ook niet als
      je score terugvalt naar 0>.
    false: "Het minimum om te openen geldt telkens als je score 0<falls? of lager> is."
  turn.bank_after_draw:
    true: "<cards?Ook als je de volgende kaart al hebt gezien, mag je nog bijschrijven, mits die kaart bijschrijven toestaat.>"
    false: "<cards?Heb je de volgende kaart eenmaal gezien, dan mag je niet meer bijschrijven voordat je hebt gegooid.>"
  turn.must_roll_on:
    true: "<cards?Na het voltooien van een kaart|Als alle dobbelstenen hebben gescoord,> mag je niet vrijwillig bijschrijven: je moet <cards?een nieuwe kaart trekken|opnieuw met alle dobbelstenen gooien><carry?; de punten van de beurt blijven op het spel staan>."
    false: "<cards?Het voltooien van een kaart verplicht je op zich niet om door te gaan|Als alle dobbelstenen hebben gescoord, hoef je niet opnieuw te gooien>."
  turn.bust_penalty.points:
    0: Bij {bust:a} gaat er niets van je score af.
    other: "Bij elke {bust:noun} die je beurt zonder bijschrijven beëindigt, verlies je bovendien {value:points} van je score."
  turn.bust_penalty.in_a_row: >-
    Gooi je {value:word} keer {bust:a} zonder tussendoor bij te schrijven, dan verlies je {points:points} van je score
    en begint de telling opnieuw.
  game.target: "De doelscore is {value:points}."
  game.ending:
    finish_round: "Heeft een speler aan het einde van een beurt de doelscore of meer, dan wordt de ronde nog
      uitgespeeld, zodat iedereen even vaak aan de beurt is geweest. Daarna wint de speler met de hoogste score."
    check_at_round_end: "Heeft een speler aan het einde van een ronde de doelscore of meer, dan is het spel afgelopen.
      De speler met de hoogste score wint."
    at_once: >-
      <rivals?Wie als eerste een beurt afsluit met de doelscore of meer, wint meteen.|Je wint zodra je een beurt afsluit
      met de doelscore of meer.>
    last_turns: "Heeft een speler aan het einde van een beurt de doelscore of meer, dan krijgt elke andere speler nog
      één beurt. Daarna wint de speler met de hoogste score."
  game.tie:
    playoff: >-
      Delen meerdere spelers de hoogste score, dan spelen <crowd?alleen zij|zij> een beslissingsronde van één beurt per
      speler. Staan er daarna nog spelers gelijk aan kop, dan spelen die weer zo'n ronde, tot er één winnaar is.
    shared: Delen meerdere spelers de hoogste score, dan winnen zij samen.
    play_on: Delen meerdere spelers de hoogste score, dan speelt iedereen nog een ronde.
  game.negative_scores:
    true: Een score kan onder 0 zakken.
    false: Een score zakt nooit onder 0.

refusals:
  clause: "(Bepaling {value}.)"
  game_over: Het spel is afgelopen.
  unknown_card: "<cards?Die kaart zit niet in het spel.|Dit spel speel je alleen met dobbelstenen.>"
  card_used_up: Alle exemplaren van die kaart zijn al getrokken sinds de stapel voor het laatst compleet was.
  card_not_complete: >-
    <cards?Je mag pas een nieuwe kaart trekken na {tutto:a} waarmee je deze kaart voltooit.|Je gooit pas na {tutto:a}
    opnieuw met alle dobbelstenen.>
  more_tuttos_needed: "Voor deze kaart heb je {tuttos:word} {tutto:times} nodig: gooi opnieuw met alle dobbelstenen."
  card_is_endless: "Deze kaart is nooit voltooid, ook niet na {tutto:a}: gooi opnieuw met alle dobbelstenen."
  wrong_number_of_dice: "Je moet gooien met alles wat nog niet opzij ligt: {dice_left:dice}."
  no_such_face: "De getallen lopen van 1 tot en met {faces}."
  nothing_kept: Je moet minstens één dobbelsteen opzijleggen.
  not_rolled: "Je kunt alleen dobbelstenen uit de laatste worp opzijleggen: {rolled}."
  dead_die: Elke dobbelsteen die je opzijlegt, moet scoren, los of in een combinatie uit deze ene worp.
  not_in_this_roll: Voor die dobbelstenen is een combinatie nodig die in deze worp niet telt.
  face_not_missing: "Je mag alleen getallen opzijleggen die je nog mist, één dobbelsteen per getal: {missing}."
  no_place_for_dice: Die dobbelstenen passen niet allemaal in wat je voor de kaart moet verzamelen.
  held: "Al opzijgelegd: {value}."
  not_from_an_end: Je moet de getallen op volgorde verzamelen, van voor naar achter of van achter naar voor.
  must_keep_all: Bij deze kaart moet je zoveel mogelijk dobbelstenen opzijleggen.
  card_forbids_bank: Bij deze kaart mag je nu niet bijschrijven.
  card_already_seen: "<cards?Na het trekken is het te laat om bij te schrijven: nu moet je gooien.|Je moet nu gooien.>"
  must_draw: "<cards?Na deze kaart moet je een nieuwe trekken.|Alle dobbelstenen hebben gescoord, dus je moet opnieuw gooien.>"
  must_roll_on: "<cards?Na een voltooide kaart moet je een nieuwe trekken.|Alle dobbelstenen hebben gescoord, dus je moet opnieuw gooien.>"
  must_confirm: Voordat je mag bijschrijven, moet je bevestigen door opnieuw te gooien en iets opzij te leggen.
  under_min_bank: "Om bij te schrijven heb je minstens {min_bank:points} nodig, en de beurt is {points:points} waard."
  under_opening: "Om je score te openen heb je minstens {opening:points} nodig, en de beurt is {points:points} waard."
  draw_first: Een beurt begint met <cards?het trekken van een kaart|een worp met alle dobbelstenen>.
  roll_first: <cards?Na het trekken van een kaart moet je gooien.|Je moet eerst gooien.>
  keep_first: Na een worp moet je eerst iets opzijleggen.
  already_kept: Per worp leg je één keer opzij, en dat heb je al gedaan.
  card_is_complete: "<cards?De kaart is voltooid: zonder nieuwe kaart mag je niet opnieuw gooien.|Alle dobbelstenen hebben gescoord, dus de volgende worp begint weer met alle dobbelstenen.>"
  card_set_aside: "Die kaart is weggelegd: je moet een nieuwe trekken."
  must_roll_again: "Je hebt een herkansing gebruikt: je moet opnieuw gooien."
  turn_is_over: Met die kaart is de beurt vanzelf voorbij.
  no_such_end: "<cards?Zo kan de laatste kaart van de beurt niet aflopen.|Zo kan de beurt niet aflopen.>"
