# Translated from en.yaml by a language model. That file explains the entries; ../nl.yaml lists the Dutch terms.

percent: "{value}%"
links:
  rulebook: Spelregels
  strategy: "Varianten en strategie"
  leaflet: "Vouwblad"
  card: <cards?Overzichtskaart|Speloverzicht>
  sheet: Scoreblad
  cutouts: Kaarten om uit te knippen
  play: "Spelen of de score bijhouden"
  languages: Taal
theme:
  Skip to content: Naar de inhoud
  Back to top: Terug naar boven
  On this page: Op deze pagina
  Next: Volgende
  Previous: Vorige
  Home: Startpagina
  Search: Zoeken
  Made with: Gemaakt met
  Toggle site navigation sidebar: Menu tonen of verbergen
  Toggle table of contents sidebar: Inhoudsopgave tonen of verbergen
  Toggle Light / Dark / Auto color theme: Wisselen tussen licht en donker
search:
  found: {0: Niets gevonden., 1: Eén resultaat gevonden., other: "{value} resultaten gevonden."}
  needs_script: Voor het zoeken is JavaScript nodig.
  stop_words: "mag mogen kun kunnen krijg krijgt gebeurt eigenlijk wel gewoon steeds"
  synonyms:
    - "{bust} misworp misgooien misgegooid mis mislukt mislukken niks niets fout nulworp ongeldig blanco falen poedel"
    - bijschrijven stoppen passen opschrijven noteren ophouden incasseren cashen
    - opzijleggen opzij apart houden hou pakken bewaren vasthouden nemen wegleggen
    - doorgaan doorgegaan verder doorspelen verdergaan doorgooien
    - gooien gegooid worp werpen dobbelen rollen overgooien
    - dobbelsteen dobbelstenen steen stenen
    - trekken getrokken pakken gepakt omdraaien omgedraaid
    - verliezen verloren kwijt weg aftrekken aftrek afgetrokken vervallen strafpunten inleveren
    - kop koploper leider bovenaan voorstaan eerste hoogste
    - gelijk gelijkspel evenveel gedeeld
    - drietal drieling triple trio drie drieën 3
    - gelijke dezelfde zelfde identiek
    - eerder vorige voorgaande oude daarvoor
    - voltooien gehaald halen afmaken gelukt compleet
    - stapel deck trekstapel
    - doelscore doel eindscore
    - winnen gewonnen winnaar
    - alle alles hele totaal allemaal
    - verplicht moeten
    - waard waarde opleveren tellen scoren
    - tegenstander speler medespeler
    - "1 enen"
    - "5 vijf vijven"
    - "2 twee tweeën"
    - "4 vier vieren"
    - "6 zes zessen"
    - "1000 duizend"
    - zelf mezelf jezelf eigen
  also:
    setup: "wie begint, beginnen, startspeler, als eerste gooien, jongste, volgorde"
    scoring: "hoeveel waard, tabel, ogen, losse 1, 5, drie gelijke"
    bust: "geen 1 of 5, geen één of vijf, geen enkele steen telt, zonder punten, af"
    ask-across-rolls: "drietal, drie dezelfde, 3, paar aanvullen, twee liggen, één keer, meerdere, sparen, combineren,
      erbij"
    ask-fourth-die: "4, vijf, zes dezelfde, carré, dubbel, hoeveel waard"
    ask-keep-fewer: "laten liggen, 1 of 5 opnieuw gooien, alleen één, maar eentje, deel, kiezen, alles, punten"
    ask-too-few: "minimum aantal punten, minstens, openen, drempel"
    ask-stop-after-tutto: "alle zes eruit, verplicht doorgaan, nieuwe kaart"
    ask-bust-after-tutto: "eerdere punten veilig, houden, tweede kaart, volgende, daarna"
    ask-peek: "spieken, kijken, zien, al getrokken, voor of na omdraaien, omgedraaid, beslissen, bedenken, nieuwe kaart"
    ask-skip-after-tutto: "stopkaart, stop kaart, tweede kaart, midden in de beurt, kwijt, eerdere"
    ask-multiplier: "dubbel, verdubbelen, keer twee, keer 2, maal, 2x, hele beurt, bonus"
    ask-early-bank: "eerder stoppen, zonder {tutto}, beloning, alle zes, over"
    ask-barred-bank: "opgeven, afbreken, tussendoor, afmaken, half, niet compleet"
    ask-collected: "1, 5, drietal, gewone punten tellen, bovenop, extra"
    ask-keep-all: "alles verplicht, laten liggen, 1 of 5, kiezen"
    ask-bust-under: "eerdere {tutto}, vorige kaart, veilig, kwijt"
    ask-shared-lead: "twee koplopers, wie verliest {penalty}"
    ask-two-leaders: "twee koplopers, beide, meerdere, elk verliest {penalty}"
    ask-penalty-twice: "tweemaal, tweede, dubbel"
    ask-decline: "ruilen, overslaan, afleggen, wisselen, verplicht spelen"
    ask-reroll-kept: "terugpakken, terugnemen, al apart gelegd, weer meenemen"
    ask-other-combinations: "123456, straat zonder kaart, full house, twee paar, 3 paar"
    ask-exact-target: "{target}, exact, meer dan, boven"
    ask-after-penalty: "nieuwe kaart, beurt voorbij"
    ask-own-lead: "zelf, mezelf, eigen, nummer twee, tweede, {penalty}"
    ask-penalty-then-bust: "koploper, daarna, vervalt, terug, ongedaan, {penalty}"
    ask-below-zero: "negatief, nul, in de min, rood, minpunten, heeft maar, minder dan {penalty}, te weinig punten"
    ask-first-to-target: "{target}, meteen, direct, laatste beurt, ronde afmaken, de anderen, afgelopen"
    ask-pulled-back: "{target}, terugvallen, teruggezakt, doorspelen, laatste ronde, afgelopen, verliest {penalty}"
    ask-tie: "gelijke stand, remise, evenveel punten, allebei, einde, twee winnaars"
    ask-refill: "opnieuw schudden, aflegstapel, kaarten zijn op, kaarten op, geen kaarten meer, leeg"

notice:
  unofficial: "Deze spelregels zijn niet officieel: dit is niet de tekst van de uitgever."
  marks: "Een † verwijst naar een kwestie die dit project heeft beslist."
  translated: Een taalmodel heeft deze tekst uit het Engels vertaald.

different:
  title: Wat er anders is
  intro: "Vergeleken met {name}:"
  nothing: "De regels zijn dezelfde als bij {name}."
  take_out: "Haal uit de doos"
  add: "Voeg toe aan de doos"
  cut_out: "De extra kaarten staan op de pagina “Kaarten om uit te knippen”."
aim:
  title: Doel van het spel
  text: >-
    <score?Verzamel punten met de dobbelstenen<forfeit?<choice? en schrijf ze bij voordat je ze door een slechte worp
    kwijtraakt>>.><cards? Aan het begin van je beurt trek je een kaart, die bepaalt wat de beurt kan opleveren.>
  win:
    finish_round: "Haalt iemand {target:points}, dan wordt de ronde uitgespeeld en wint de speler met de hoogste score."
    check_at_round_end: "Heeft iemand aan het einde van een ronde {target:points} of meer, dan wint de speler met de hoogste score."
    at_once: "Wie als eerste {target:points} haalt, wint."
    last_turns: "Haalt iemand {target:points}, dan krijgen de anderen elk nog één beurt en wint de speler met de hoogste score."
  alone: "Je wint als je {target:points} haalt."
  outright: "Je kunt <score?ook >in één klap winnen door {name} te voltooien."
box:
  title: Wat je nodig hebt
  text:
    1: >-
      Je speelt met {dice:dice} (met de getallen 1 tot en met {faces})<cards? en één kaart>. Verder heb je een
      scoreblad en een potlood nodig.
    other: >-
      Je speelt met {dice:dice} (met de getallen 1 tot en met {faces})<cards? en {value} kaarten>. Verder heb je een
      scoreblad en een potlood nodig.
  copies: {1: "1 kaart", other: "{value} kaarten"}
setup:
  title: Voorbereiding
  steps:
    - <cards?Schud de kaarten en leg ze als gedekte stapel op tafel.>
    - <rivals?Kies iemand die de scores bijhoudt. Iedereen begint met 0 punten.|Je begint met 0 punten.>
    - <rivals?Spreek af wie begint, bijvoorbeeld wie het laatst jarig was. Er wordt met de klok mee gespeeld.>
  discard: Getrokken kaarten worden afgelegd.
  refill: Moet je een kaart trekken en is de stapel op, schud dan alle kaarten tot een nieuwe stapel.
scoring:
  title: Puntentelling
  dice: Dobbelstenen
  points: Punten
  any_face: "{value}, ongeacht het getal"
  any_faces: "{value}, elk van een ander getal"
  except: "{value}, tenzij een andere regel van de tabel meer punten geeft"
  remarks:
    all_dice: alleen in een worp met alle dobbelstenen
    first_roll: alleen zolang er in de beurt nog niets opzij is gelegd
    confirm: te bevestigen
    win: wat er verder ook ligt
    bust: wat er verder ook ligt
    nothing: of elke andere worp met alle dobbelstenen waarin verder niets scoort
  outcomes: {win: wint het spel, bust: "{bust}"}
  confirm: "<confirm?Heb je voor je punten een combinatie nodig die bevestigd moet worden, dan mag je pas vrijwillig
    bijschrijven als je opnieuw hebt gegooid en iets opzij hebt gelegd.>"
  or_more: "{value} of meer"
  notes: >-
    Verder scoort niets, en een dobbelsteen die niet scoort, mag je niet opzijleggen.<combinations? Een combinatie moet
    uit één worp komen, en elke dobbelsteen telt maar één keer mee.>
  split: >-
    <combinations?Tel de punten op van alle scorende dobbelstenen en combinaties die je opzijlegt. Kun je ze op meer dan
    één manier indelen, dan geldt de indeling die de meeste punten oplevert.>
  collecting: {1: "Niets hiervan geldt bij {name}.", other: "Niets hiervan geldt bij {name}."}
  examples: "Hier zie je enkele worpen, met wat elke worp hoogstens oplevert:"
  bust: niets
turn:
  title: Een beurt, stap voor stap
  intro: "<cards?Tenzij je kaart iets anders zegt, verloopt een beurt als volgt.>"
  draw: [Trek een kaart., Die geldt voor de worpen die volgen.]
  roll: [Gooi met alle dobbelstenen., "<table?Kijk welke dobbelstenen scoren.|Kijk welke dobbelstenen je voor de kaart nodig hebt.>"]
  keep:
    - <table?Leg minstens één scorende dobbelsteen<combinations? of combinatie> opzij.|Leg er minstens één van opzij.>
    - >-
      Houd die apart van de rest.<dice_points? De punten ervan staan op het spel: ze horen nog niet bij je score.><keep_fewer? Je
      hoeft niet alles wat scoort opzij te leggen.>
  choose:
    - <halfway?Schrijf bij, of gooi|Gooi> verder met de overgebleven dobbelstenen.
    - <halfway?Gooi je verder, dan moet je ook van de nieuwe worp|Ook van de nieuwe worp moet je> iets opzijleggen.
  bank: [Bijschrijven, "Je stopt: de punten die op het spel staan, komen bij je score en je beurt is voorbij."]
  bust:
    - "{bust:Word}"
    - "Kun je van een worp niets opzijleggen, dan is het {bust:a}: je beurt is voorbij<forfeit? en je verliest alle
        punten van die beurt|<score? en de punten van die beurt worden bijgeschreven>>."
  retry: >-
    Heb je nog een herkansing, dan moet je die gebruiken en telt de {bust:noun} niet: je verliest niets en gooit opnieuw met
    evenveel dobbelstenen.
  paying_bust:
    1: "Bij {name} worden je punten na {bust:a} bijgeschreven en verlies je niets."
    other: "Bij {name} worden je punten na {bust:a} bijgeschreven en verlies je niets."
  tutto:
    - "{tutto:Word}"
    - "Heb je alle dobbelstenen opzijgelegd, in één of meer worpen, dan heb je {tutto:a}.<cards?<at_one_tutto? Daarmee is de kaart voltooid.>>"
cards:
  title: De kaarten
  intro: >-
    <reward?De beloning van een kaart krijg je alleen als je de kaart voltooit.<forgo? Schrijf je eerder bij, dan krijg
    je wel de punten die op dat moment op het spel staan<carry?, ook die van eerdere kaarten uit deze beurt>, maar niet
    de beloning van deze kaart.>>
  amounts: "<one_tutto?Maak je {tutto:a}|Voltooi je de kaart>, dan krijg je als beloning de punten die op de kaart staan: {value}."
  picture: "De kaart {name}"
  signs:
    padlock: Een hangslot betekent dat je niet vrijwillig mag bijschrijven zolang je bij die kaart nog aan het gooien bent.
    arrows: Twee kleine pijlen onderaan een kaart betekenen dat je in plaats van deze kaart een nieuwe mag trekken.
    shield: Een schild betekent dat de punten van de beurt bij je score komen zodra je de kaart voltooit.
    retry: Een ronde pijl betekent dat de kaart een of meer herkansingen geeft.
ending:
  title: Einde van het spel
  stays: >-
    Heeft iemand eenmaal een beurt afgesloten met de doelscore of meer, dan eindigt het spel zoals beschreven, ook als
    die speler daarna punten verliest en weer onder de doelscore zakt.
  playoff: >-
    De andere spelers liggen uit het spel: ze kunnen niet meer winnen<penalty?, tellen niet mee bij het bepalen wie aan
    kop staat en verliezen geen punten meer door een kaart>.
examples:
  title: Voorbeelden

questions:
  except: {1: "Uitzondering bij {name}:", other: "Uitzondering bij {name}:"}
  across_rolls:
    ask: Kunnen dobbelstenen uit verschillende worpen samen een combinatie vormen?
    never: "Nee. Elke worp wordt apart geteld, en eerder opzijgelegde dobbelstenen vormen nooit een combinatie met
      latere."
    except:
      collecting: "je mag de dobbelstenen in meerdere worpen verzamelen."
  fourth_die:
    ask: Ik gooi vier gelijke. Levert de vierde dobbelsteen naast het drietal iets extra op?
    dead: Alleen als die dobbelsteen ook los scoort. Anders mag je hem niet opzijleggen.
  other_combinations:
    ask: "Zijn drie paren, of 1 2 3 4 5 6, een combinatie?"
    never: "Nee. Alleen wat in de puntentabel staat, levert punten op.<collecting? Vraagt je kaart om die dobbelstenen,
      dan mag je ze wel opzijleggen om de kaart te voltooien.>"
  keep_fewer:
    ask: Moet ik elke dobbelsteen die scoort opzijleggen?
    free: "Nee. Het kan lonen om er minder opzij te leggen, zodat je met meer dobbelstenen verder kunt gooien."
    except:
      all: "je moet zoveel mogelijk dobbelstenen opzijleggen."
  reroll_kept:
    ask: "Mag ik een opzijgelegde dobbelsteen opnieuw gooien?"
    refused: "Nee. Die blijft opzij liggen<tutto?, tot je alle dobbelstenen opzij hebt gelegd>."
  decline:
    ask: "Mag ik de getrokken kaart weigeren en een andere nemen?"
    refused: "Nee. De getrokken kaart geldt."
    except:
      decline: "je mag vóór de eerste worp een andere kaart trekken."
  too_few:
    ask: Mag ik al met weinig punten stoppen en bijschrijven?
    refused: "Niet altijd. {limits}"
    never: "Nee. {limits}"
    any: "Ja. Er is geen minimum."
  stop_after_tutto:
    ask: Mag ik stoppen na {tutto:a}?
    may: "Ja. Je schrijft de punten van de beurt bij en je beurt is voorbij.<minimum? Haal je het vereiste minimum niet,
      dan moet je doorgaan.><confirm? Moeten de laatst opzijgelegde dobbelstenen worden bevestigd, dan mag je nog niet
      bijschrijven.>"
    never: "Nee. Je moet <cards?een nieuwe kaart trekken|opnieuw met alle dobbelstenen gooien>."
    always: "Dat moet zelfs: je punten worden bijgeschreven en je beurt is voorbij."
    rolls_on: "Nee. Zolang de kaart niet voltooid is, moet je opnieuw met alle dobbelstenen gooien."
    except:
      may: "is de kaart voltooid, dan mag je stoppen en je punten bijschrijven."
      never: "is de kaart voltooid, dan moet je een nieuwe trekken."
      always: "is de kaart voltooid, dan worden je punten bijgeschreven en is je beurt voorbij."
      rolls_on: "zolang de kaart niet voltooid is, moet je opnieuw met alle dobbelstenen gooien."
      halfway: "na {tutto:a} waarmee de kaart niet voltooid is, mag je stoppen en je punten bijschrijven."
      wins: "met {tutto:a} win je het spel."
  bust_after_tutto:
    ask: Ik ga door na {tutto:a} en gooi {bust:a}. Wat verlies ik?
    all: "Alle punten die op het spel staan, ook die van vóór de {tutto:noun}.<secure? Punten die door een kaart al bij
      je score zijn gekomen, staan niet meer op het spel.> {penalty}"
    except:
      paying_bust: "je verliest niets en schrijft alle punten bij die op het spel staan."
  early_bank:
    ask: Ik heb {name} getrokken en schrijf bij voordat de kaart voltooid is. Wat krijg ik?
    dice: "De punten van je opzijgelegde dobbelstenen<carry? en die van eerdere kaarten uit deze beurt>. Deze kaart zelf levert niets op."
    carry: Alleen de punten van eerdere kaarten uit deze beurt. Bij deze kaart leveren de dobbelstenen geen punten op, en de beloning krijg je niet.
  peek:
    ask: Mag ik de volgende kaart bekijken en dan alsnog stoppen en bijschrijven?
    refused: Nee. Je kiest voordat je trekt.
    allowed: "Ja. Je mag je punten bijschrijven voordat je gooit."
    except:
      barred: "heb je die kaart getrokken, dan mag je niet stoppen in plaats van te gooien."
      forfeit: "trek je die kaart, dan is je beurt meteen voorbij en verlies je de punten die op het spel staan."
  skip_after_tutto:
    ask: Ik ga door na {tutto:a} en trek {name}. Houd ik mijn punten?
    lost: Nee. Je beurt is voorbij en je verliest alle punten die op het spel staan.
    banked: Ja. Je beurt is voorbij en je schrijft ze bij.
  multiplier:
    ask: Vermenigvuldigt {name} ook de punten van eerdere kaarten?
    all: Ja, alle punten die in deze beurt op het spel staan. Je score op het scoreblad wordt nooit vermenigvuldigd.
    own: Nee, alleen de punten die je bij {name} hebt behaald.
  barred_bank:
    ask: Mag ik bij {name} halverwege stoppen en bijschrijven?
    refused: Nee. Je moet verder gooien.
  collected:
    ask: Ik gooi dobbelstenen die normaal scoren, maar die ik voor {name} niet nodig heb. Is dat {bust:a}?
    bust: "Ja, als je volgens de kaart geen enkele dobbelsteen uit die worp opzij mag leggen. Bij deze kaart geldt de
      puntentabel niet."
  keep_all:
    ask: Mag ik bij {name} minder dobbelstenen opzijleggen dan mogelijk is?
    refused: Nee. Je moet er zoveel opzijleggen als de regels toestaan.
  bust_under:
    ask: "Ik gooi {bust:a} bij {name}. Houd ik mijn punten?"
    banked: "Ja. Je schrijft alle punten bij die op het spel staan<carry?, ook die van eerdere kaarten uit deze beurt>."
    lost: "Nee. Je verliest alle punten die op het spel staan<carry?, ook die van eerdere kaarten uit deze beurt>, en de
      kaart levert niets op."
  earlier_tutto:
    ask: Ik maak {tutto:a} en trek daarna {name}. Telt die {tutto:noun} mee voor deze kaart?
    never: Nee. Alleen {tutto:a} die je bij de kaart zelf maakt, telt mee.
  shared_lead:
    ask: "Mijn tegenstander en ik staan gelijk aan kop, en die tegenstander voltooit {name}. Verlies ik punten?"
    pays: Ja. Jij verliest punten; wie de kaart voltooit, verliest niets.
    pays_unless: Ja, tenzij je tegenstander punten naar de kaart heeft meegenomen en daardoor als enige aan kop staat.
    spared: Nee. Wie aan kop staat, verliest alleen punten als de speler die de kaart voltooit, achterstaat.
  two_leaders:
    ask: "Twee tegenstanders staan gelijk aan kop, vóór mij, en ik voltooi {name}. Wie verliest punten?"
    both: "Allebei. Het verlies wordt niet over hen verdeeld."
  own_lead:
    ask: Ik sta als enige aan kop en voltooi {name}. Verlies ik punten?
    nobody: Nee, en de anderen ook niet.
    others: Nee, maar al je tegenstanders wel.
  who_leads:
    ask: Met de punten die op het spel staan, zou ik voorstaan. Wie staat aan kop als ik {name} voltooi?
    sheet: Wie op het scoreblad aan kop staat. Punten die op het spel staan, tellen niet mee.
    carry: Jij, als de punten die je naar de kaart hebt meegenomen daarvoor genoeg zijn. De punten van de kaart zelf tellen niet mee.
  carry_survives:
    ask: Houd ik de punten van eerdere kaarten als ik {name} voltooi?
    kept: Ja. Ze blijven bij de punten van de beurt horen.
    lost: Nee. Die verlies je; alleen de punten van deze kaart blijven over.
  after_penalty:
    ask: Mag ik doorgaan nadat ik {name} heb voltooid?
    may: Ja. Je mag een nieuwe kaart trekken.
    must: "Ja, dat moet zelfs: je bent verplicht een nieuwe kaart te trekken."
    banked: Nee. Je punten worden bijgeschreven en je beurt is voorbij.
  penalty_twice:
    ask: "Ik voltooi {name} twee keer in één beurt. Telt die dan twee keer?"
    afresh: "Ja. Wie punten verliest, wordt elke keer opnieuw bepaald."
  penalty_then_bust:
    ask: Ik voltooi {name}, ga door en gooi {bust:a}. Verliest mijn tegenstander dan toch punten?
    stays: Ja. De punten zijn afgetrokken toen je de kaart voltooide, en je tegenstander krijgt ze niet terug.
    void: Nee. De punten worden alleen afgetrokken als de punten van je beurt worden bijgeschreven.
    except:
      paying_bust: "bij {bust:a} met deze kaart worden je punten bijgeschreven, dus je tegenstander verliest wel
        punten."
  bust_cost:
    ask: Kan {bust:a} mij punten kosten die ik al heb bijgeschreven?
    costs:
      1: "Ja. Bij {bust:a} die je beurt zonder bijschrijven beëindigt, verlies je bovendien {points:points} van je score."
      other: "Ja. Gooi je {value:word} keer {bust:a} zonder tussendoor bij te schrijven, dan verlies je {points:points} van je score."
    except:
      paying_bust: "bij {bust:a} worden je punten bijgeschreven en verlies je niets."
  below_zero:
    ask: Kan mijn score onder 0 zakken?
    floor: Nee. Je verliest nooit meer punten dan je hebt.
    negative: Ja. Je verliest het volledige aantal punten, hoe laag je score ook is.
  first_to_target:
    ask: Ik heb als eerste de doelscore gehaald. Heb ik gewonnen?
    overtaken: Niet per se. Wie nog aan de beurt komt, kan je voorbijgaan.
    won: "Ja, zodra je beurt voorbij is<secure?<falls?, als je dan nog minstens de doelscore hebt>>."
  exact_target:
    ask: "Moet ik de doelscore precies halen?"
    over: "Nee. Je mag eroverheen gaan, en al je punten tellen."
  pulled_back:
    ask: De koploper heeft de doelscore gehaald, maar zakt er door {name} weer onder. Gaat het spel dan door?
    ends: Nee. Het spel eindigt op hetzelfde moment als anders, en de hoogste score wint, ook als die onder de doelscore ligt.
    goes_on: Ja, als aan het einde van de ronde niemand de doelscore of meer heeft.
  tie:
    ask: Het spel eindigt in een gelijkspel. Wie wint?
    playoff: >-
      Nog niemand. De spelers die de hoogste score delen, spelen een beslissingsronde. De punten daarvan komen bij hun
      score, en de hoogste score wint.
    shared: De spelers die de hoogste score delen, winnen samen.
    play_on: Nog niemand. Iedereen speelt nog een ronde.

rulings:
  ours: "De bronnen laten dit open; dit project heeft het zo beslist."
  more: In de specificatie
  refill:
    ask: "Wanneer wordt de stapel aangevuld?"
    here: "Pas als er een kaart getrokken moet worden en de stapel op is. Dan gaan alle kaarten er weer in."
    otherwise: ""
  best-split:
    ask: "Hoe tel je opzijgelegde dobbelstenen?"
    here: "Op de manier die de meeste punten oplevert. Je mag ze niet voor minder laten tellen."
    otherwise: ""
  bank-after-draw:
    ask: "Mag je nog bijschrijven als je de volgende kaart hebt gezien?"
    here: "Hier niet."
    otherwise: "Volgens een andere lezing mag je bijschrijven als de nieuwe kaart dat toestaat."
  tuttos-own-card:
    ask: "Telt een eerdere {tutto:noun} mee voor een kaart?"
    here: "Hier niet."
    otherwise: ""
  shared-lead:
    ask: "Wie verliest er punten door jouw kaart als je samen met anderen aan kop staat?"
    here: "Hier de andere koplopers."
    otherwise: "Volgens een andere lezing verliest dan niemand punten."
  who-leads:
    ask: "Wie staat aan kop?"
    here: "Hier bepaalt het scoreblad dat."
    otherwise: "Volgens een andere lezing tellen ook de punten mee die al op het spel stonden toen je de kaart trok."
  when-leaders-pay:
    ask: "Wanneer verliezen tegenstanders punten door jouw kaart?"
    here: "Hier zodra de kaart voltooid is."
    otherwise: "Volgens een andere lezing verliezen tegenstanders de punten alleen als de punten van de beurt worden
      bijgeschreven."
  carry-survives:
    ask: "Behoud je de punten van eerdere kaarten als je een kaart voltooit die tegenstanders punten kost?"
    here: "Hier wel."
    otherwise: "Volgens een andere lezing verlies je de punten van eerdere kaarten."
  turn-goes-on:
    ask: "Mag je doorgaan na een kaart die tegenstanders punten kost?"
    here: "Hier wel."
    otherwise: "Volgens een andere lezing worden je punten meteen bijgeschreven."
  negative-scores:
    ask: "Kan een score onder 0 zakken?"
    here: "Hier niet."
    otherwise: "Volgens een andere lezing kan dat wel."
  pulled-back:
    ask: "Wat gebeurt er als de koploper weer onder de doelscore zakt?"
    here: "Hier eindigt het spel toch."
    otherwise: "Volgens een andere lezing gaat het spel door tot iemand aan het einde van een ronde minstens de
      doelscore heeft."
  tie:
    ask: "Hoe wordt een gelijkspel beslist?"
    here: "Hier door een beslissingsronde."
    otherwise: "Volgens andere lezingen winnen de koplopers samen, of speelt iedereen nog een ronde."
  deciding-round-play:
    ask: "Hoe verloopt een beslissingsronde?"
    here: "De spelers die de hoogste score delen, spelen elk één beurt, in de gewone volgorde. De punten daarvan komen
      bij hun score. De doelscore speelt geen rol meer."
    otherwise: ""

variants:
  title: Varianten
  target: Spreek voor een korter of langer spel vooraf een andere doelscore af.
  house: "Enkele huisregels:"
strategy:
  title: Strategie
  method: "Deze cijfers zijn exact. Ze beantwoorden één vraag: hoe haal je zelf de meeste punten uit een beurt<cards?,
    als elke kaart uit de volledige stapel wordt getrokken>?"
  last_turn: >-
    Kijk tegen het einde liever naar het scoreblad: schrijf in je laatste beurt nooit bij als je met die score het spel
    verliest.
  winning_bank: "Wat deze cijfers ook zeggen: schrijf bij zodra je daarmee de doelscore haalt."
  opened: Aangenomen is dat de speler al punten op het scoreblad heeft.
  retries: "De stopgrenzen gelden voor wie geen herkansing meer heeft."
  confirmed: "De stopgrenzen gelden voor wie niets hoeft te bevestigen."
  winning_roll: "Een worp die het spel wint, levert hier geen punten op."
  bust_penalty: "De straf voor {bust:plural} is afgetrokken, over veel beurten, voor een speler die genoeg punten heeft om
    die te betalen."
  unbounded: >-
    Met deze regels is het verwachte aantal punten onbegrensd, dus er is geen beste moment om te stoppen.<choice? Schrijf
    bij als je met die punten het spel wint.>
  unsolved: Deze regels zijn te ingewikkeld om de beste strategie exact te berekenen.
  worth: "Met de beste strategie levert een beurt gemiddeld {value:points} op."
  bust_title: Het risico
  bust_chart: De kans op een worp waarin niets scoort, per aantal dobbelstenen
  later_bust: "Het cijfer voor alle dobbelstenen geldt voor de eerste worp van een beurt. Later in de beurt is het {value}."
  stop_title: Wanneer stoppen?
  stop_table: >-
    Schrijf bij zodra je beurt minstens dit aantal punten waard is<cards?<carry? (als je geen punten van een eerdere
    kaart hebt meegenomen)>>:
  after_busts:
    1: "Na één {bust:noun}:"
    other: "Na {value:word} {bust:times} op rij:"
  dice_left: Dobbelstenen over
  never: nooit
  draw_again: >-
    <cards?Trek na het voltooien van een kaart alleen een nieuwe|Gooi na {tutto:a} alleen opnieuw> als je minder dan
    {value:points} op het spel hebt staan.
  draw_never: "Na <cards?het voltooien van een kaart|{tutto:a}> kun je het best bijschrijven."
  draw_always: "Na <cards?het voltooien van een kaart loont het altijd om een nieuwe te trekken|{tutto:a} loont het altijd om opnieuw te gooien>."
  advice_title: "Is “stoppen bij {low} of {high} punten” een goede vuistregel?"
  advice_right: "<cards?Bij {name} klopt de vuistregel|De vuistregel klopt> als het aantal overgebleven dobbelstenen {value} is."
  advice_never: "<cards?Bij {name} klopt de vuistregel|De vuistregel klopt> voor geen enkel aantal dobbelstenen."
  advice_late: "Heb je er {value} over, dan kun je beter eerder stoppen."
  advice_early: "Heb je er {value} over, dan kun je beter doorgaan."
  thumb: >-
    Leg je altijd opzij wat de meeste punten geeft en stop je bij {low:points}, dan levert een beurt gemiddeld
    {low_worth:points} op; stop je bij {high:points}, dan is dat {high_worth}. De beste van de stopgrenzen hieronder is
    {best:points}, goed voor gemiddeld {best_worth}. Met de beste strategie haal je {worth:points}.
  thumb_chart: Het gemiddelde aantal punten per beurt, bij een vaste stopgrens
  best_play: beste strategie
  bonus: >-
    Moet je meer wagen voor een hoge beloning? Tussen {low} en {high} verschilt de stopgrens hoogstens {value:points}.
  win_title: "Spelen om te winnen"
  standing: "Spelen voor de meeste punten geeft niet altijd de grootste winstkans: neem minder risico als je voorstaat,
    en meer als je achterstaat. Stel dat je met z'n tweeën speelt en dat je<cards? met de kaart {name}> nog {value:dice}
    over hebt. Sta je met {high} tegen {low} voor, stop dan zodra je beurt ongeveer {ahead:points} waard is. Sta je
    evenveel achter, ga dan door tot ongeveer {behind}. Beide grenzen zijn schattingen."
  overtake: "In de allerlaatste beurt van het spel telt alleen de eerste plaats. Leg de dobbelstenen opzij die daar de
    grootste kans op geven, ook als andere gemiddeld meer punten zouden opleveren, en schrijf je punten bij zodra je
    daarmee wint. De grafiek geldt voor twee spelers die optimaal spelen; wie begon, is zojuist op precies
    {value:points} gekomen."
  overtake_estimated: "De cijfers erin zijn schattingen."
  overtake_chart: "De winstkans van de tweede speler, afhankelijk van de achterstand in punten"
  behind: "Punten achterstand"
  win_chance: "Winstkans"
  cards_title: Wat elke kaart waard is
  cards_chart: Het gemiddelde aantal punten van een beurt, per kaart waarmee de beurt begint
  card_wins: "{name} speel je om het spel te winnen, en dat lukt in hoogstens {value} van de gevallen."
  card_costs: "{name} is meer waard dan de eigen punten, want de kaart kan een tegenstander {value:points} kosten."

example:
  title: Voorbeeld
  player: "Speler {value}"
  scores: "Stand: {value}"
  legend: In de voorbeelden zijn de opzijgelegde dobbelstenen gemarkeerd.
  starts: "{player} is aan de beurt."
  rolls_on: "{player} gaat door met alle dobbelstenen."
  goes_on: "{player} gaat door en trekt {name}."
  draws: "{player} trekt {name}."
  declines: "{player} weigert {name}."
  set_aside: De kaart wordt weggelegd.
  gains: {1: De kaart geeft een herkansing., other: "De kaart geeft {value:word} herkansingen."}
  retries:
    0: Er valt niets opzij te leggen, dus de laatste herkansing wordt gebruikt.
    1: Er valt niets opzij te leggen, dus er wordt een herkansing gebruikt. Er is er nog één over.
    other: "Er valt niets opzij te leggen, dus er wordt een herkansing gebruikt. Er zijn er nog {value:word} over."
  keeps: "{player} legt {count:dice} opzij."
  keeps_for: "{player} legt {count:dice} opzij, goed voor {value:points}."
  keeps_more: "{player} legt {count:dice} opzij, goed voor {value:points}; dat is samen {total}."
  brings: "De dobbelstenen leveren {value:points} op."
  brings_more: "De dobbelstenen leveren {value:points} op; dat is samen {total}."
  tutto: "{tutto:Word}!"
  tuttos: "Dat is {tutto:noun} nummer {value} van de {needed} die nodig zijn."
  reward: "De kaart levert {value:points} op."
  reward_more: "De kaart levert {value:points} extra op; de beurt is nu {total:points} waard."
  dropped: "De kaart schrapt {value:points} van eerdere kaarten; de beurt is nog {total:points} waard."
  multiplied: "De kaart vermenigvuldigt {points:points} met {value}, dus de beurt is {total:points} waard."
  owed: Tegenstanders verliezen pas iets als de punten van de beurt worden bijgeschreven.
  nobody_pays: Niemand verliest punten.
  secures: "{player} krijgt er op het scoreblad {value:points} bij."
  carried: {1: Er staat 1 punt op het spel., other: "Er staan {value} punten op het spel."}
  bust: "Er valt niets opzij te leggen: {bust:a}."
  shows: "In de worp zit {dice}."
  shown_bust: Dat is {bust:a}.
  unconfirmed: Dat moet worden bevestigd door van de volgende worp iets opzij te leggen.
  counted:
    1: Dat is de eerste {bust:noun} die meetelt voor de straf.
    other: "Dat {bust:are} {value:word} {bust:times} zonder dat deze speler tussendoor heeft bijgeschreven."
  ends: De beurt is voorbij.
  lost: {1: "Het punt dat op het spel stond, is verloren.", other: "De {value} punten die op het spel stonden, zijn verloren."}
  banks: "{player} schrijft {value:points} bij."
  target: Daarmee is de doelscore gehaald.
  refused:
    draw: "{player} mag nu <cards?geen kaart trekken|niet met alle dobbelstenen gooien>."
    roll: "{player} mag deze worp nu niet doen."
    keep: "{player} mag deze dobbelstenen niet opzijleggen."
    bank: "{player} mag nu niet bijschrijven."
  kept: "{value}, opzijgelegd"

card:
  print: Afdrukken
  marks: "Niet officieel. Een † staat bij een interpretatie van dit project: zie de spelregels."
leaflet:
  example: "Een volledige beurt"
  legend: "Opzijgelegde dobbelstenen zijn geel, met een dikke rand."
  more: "De volledige spelregels beantwoorden verdere vragen en vermelden wat de bronnen openlaten."
sheet:
  round: Ronde
  hint: Schrijf bovenaan de namen van de spelers en daaronder telkens de nieuwe score.
  busts: "Tel in de grijze strook de {bust:plural} sinds de speler voor het laatst heeft bijgeschreven."
cutouts:
  intro: >-
    Deze kaarten zitten niet in de doos van Tutto, of niet in dit aantal. Plak ze op kaarten die je over hebt, zodat alle
    achterkanten er hetzelfde uitzien.
  more: "Van {name} heb je er {value} meer nodig dan hier staan: druk de pagina nog eens af of maak ze zelf."

play:
  needs_script: Voor deze pagina is JavaScript nodig.
  name: "Speeltafel"
  about: "Een scoreblad voor wie de score bijhoudt, en een spel om op één telefoon of computer te spelen."
  menu: "Menu"
  close: "Sluiten"
  cancel: "Annuleren"
  done: "Klaar"
  names: Spelers, één per regel
  dealt: Op dit scherm spelen
  box: De score bijhouden bij een spel met echte <cards?kaarten en >dobbelstenen
  same_name: "Twee spelers heten {player}. Geef ze elk een eigen naam."
  no_name: "Elke speler heeft een naam nodig."
  unfit_name: "Een naam bestaat uit hoogstens {value} gewone tekens, en deze voldoet daar niet aan: {player}"
  rename: "Naam wijzigen"
  start: Beginnen
  back: Terug naar het spel
  restart: Nieuw spel
  confirm: "Daarmee wordt het vorige spel van dit apparaat gewist."
  replace: "Wissen"
  again: "Nog een keer, zelfde spelers"
  ranking: "Eindstand"
  undo: Ongedaan maken
  save: Opslaan als bestand
  load: "Opgeslagen spel openen"
  loaded: "Het spel is geopend."
  no_record: "Dat bestand is geen opgeslagen spel. Er is niets gewijzigd."
  unread_line: "Dat spel kan niet worden geopend: bij regel {value} is het niet te volgen. Er is niets gewijzigd."
  other_rules: "Dat spel is opgeslagen met andere regels dan die van deze pagina, dus de scores kunnen hier anders
    uitvallen."
  unfit_rules: "Dat spel is opgeslagen met andere regels en kan niet volgens die van deze pagina worden gespeeld. Er
    is niets gewijzigd."
  rules_changed: "De regels van deze pagina zijn sinds je vorige spel veranderd. Je kunt verder spelen volgens de
    nieuwe regels, waardoor de scores kunnen veranderen, of het spel opslaan zoals het was."
  by_these_rules: "Verder met de regels van deze pagina"
  unsaved: >-
    Deze browser bewaart het spel niet, dus het gaat verloren als je de pagina verlaat. Je kunt het wel opslaan als
    bestand.
  unread: Het bewaarde spel kan niet worden gelezen.
  elsewhere: Er is in een ander tabblad verder gespeeld, en zo staat het spel er nu voor.
  at_risk: Op het spel
  draw: Kaart trekken
  decline: Liever een nieuwe kaart trekken
  retries_left: {1: Nog één herkansing over., other: "Nog {value} herkansingen over."}
  roll: Gooien
  keep: Opzijleggen
  bank: Bijschrijven
  stop: "Beurt beëindigen"
  to_move: "{player} is aan de beurt"
  choose: Kies de dobbelstenen die je opzijlegt.
  tuttos: "Aantal {tutto:times} tot nu toe: {value} van de {needed}."
  may_keep: Deze dobbelstenen mag je opzijleggen.
  would_add: "Deze dobbelstenen leveren {value:points} op."
  held: Opzijgelegd
  pad: Scoreblad
  win: Winnende worp
  wins: "wint"
  # For a real box.
  points: Beurttotaal
  how_to_enter: "Typ het beurttotaal, of tel het op met de toetsen.<cards? Tik op een kaart als die voltooid is.>"
  erase: "Laatste toetsaanslag ongedaan maken"
  points_needed: Vul het beurttotaal in, als geheel getal.
  bust: "{bust:Word}"
  made: "{name} voltooid"
  play_on: "Verder spelen"
  add_more: "De beurt gaat door: tel alleen de punten erbij die nu nog komen."
  press_again: "Vul eerst in wat de dobbelstenen hebben opgeleverd. Druk dan nog eens op “{name}”."
  despite_the_bust: "(Bij {name} tellen ze wel: maak dit ongedaan en druk op die kaart.)"
  is_it_right: "{value:points} voor {player}?"
  right: "Ja, dat klopt"
  wrong: "Nee, terug"
  tap_to_change: "Tik op een beurt of een naam om die te wijzigen."
  change: "Ronde {value} wijzigen: {player}"
  was: "Op het blad staat {text}. Voer de hele beurt opnieuw in<cards?, met de kaarten>."
  drop: "Wijzigen en deze beurten schrappen"
  scorer_title: Wat mag ik opzijleggen?
  under: Kaart
  no_card: Een gewone kaart
  add_held: Kies de dobbelstenen die al opzij liggen.
  hold: "Leg een {value} opzij"
  cannot_hold: Bij deze kaart kunnen deze dobbelstenen niet allemaal opzij liggen.
  too_few:
    1: Kies nog één dobbelsteen, opzijgelegd of gegooid.
    other: "Kies nog {value:word} dobbelstenen, opzijgelegd of gegooid."
  too_many:
    1: Er is maar één dobbelsteen. Tik erop om een ander getal te kunnen kiezen.
    other: "Er zijn maar {value:word} dobbelstenen. Tik op een gekozen dobbelsteen om die weg te halen."
  add_die: Kies de dobbelstenen van een worp.
  add: "Voeg een {value} toe"
  remove: "Haal de {value} weg"
  clear: Wissen
  random: Willekeurige worp
  nothing: "Er valt niets opzij te leggen: {bust:a}."
