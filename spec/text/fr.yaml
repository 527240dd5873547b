# Translated from en.yaml by a language model. That file explains the keys, blanks and conditions.
# \_ is a no-break space.
#
# keep: garder    bank: encaisser    bust: lancer nul    complete: réussir    retry: seconde chance
# turn: tour      round: manche      target: objectif    at risk: en jeu      scoring die: dé gagnant

language: Français
numbers: {thousands: "\u202F", decimal: ","}
and: et
or: ou
units:
  points: {0: "0\_point", 1: "1\_point", other: "{value}\_points"}
  dice: {1: un dé, other: "{value:word} dés"}
  word: {1: un, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix, other: "{value}"}
# A game's own word is quoted, so that it is masculine and has no plural.
terms:
  tutto:
    without_cards: hot dice
    usual: {word: Tutto, noun: Tutto, a: un Tutto, plural: Tuttos}
    own: {word: "{value}", noun: "«\_{value}\_»", a: "un «\_{value}\_»", plural: "«\_{value}\_»"}
  bust:
    usual:
      word: lancer nul
      noun: lancer nul
      a: un lancer nul
      plural: lancers nuls
      is: nul
      are: nuls
      typed: "«\_nul\_»"
      explained: "«\_nul\_» pour un lancer nul"
    own:
      word: "{value}"
      noun: "«\_{value}\_»"
      a: "un «\_{value}\_»"
      plural: "«\_{value}\_»"
      is: "un «\_{value}\_»"
      are: "des «\_{value}\_»"
      typed: "«\_{value}\_»"
      explained: "«\_{value}\_»"
groups:
  1: {1: un dé isolé, other: "{value:word} dés isolés"}
  2: {1: une paire, other: "{value:word} paires"}
  3: {1: un brelan, other: "{value:word} brelans"}
  other: {1: "{size:word} dés identiques", other: "{value:word} groupes de {size:word} dés identiques"}
face_points: "{value:points} avec des {face}"
plain_card: "Un tour ordinaire\_: lancez les dés<table?, gardez des dés gagnants<banks_halfway?, puis encaissez ou relancez>>."

together:
  players: "De {min} à {max} joueurs."
  opening_once: "Tant que vous n'avez jamais encaissé de points, il vous faut au moins {value:points} dans le tour pour
    choisir d'encaisser. Ensuite, ce minimum ne vous concerne plus<falls?, même si votre score retombe à 0>."
  forced_banks: "Les points qu'<cards?une carte|{tutto:a}> vous fait encaisser d'office comptent, même sous le minimum."
  beside_groups: "{groups}, ainsi que {value}"
  groups_differ: "{value}, avec une face différente pour chaque groupe"
  groups_share: "Pour {groups}, n'importe quelle face convient, même {value}."
  groups_open: "Vous n'avez pas à dire à quoi sert un dé gardé avant d'avoir réuni tous les dés."
  at_least: "{dice} rapporte au moins {value:points}."
  roll_with: "Un lancer qui contient {value}"
  roll_with_groups: "Un lancer qui contient {value}, avec une face différente pour chaque groupe,"
  roll_with_nothing: Un lancer de tous les dés où rien ne rapporte

changes:
  was: "{sentence} (Auparavant\_: {value}.)"
  card: "{name}\_: {sentence}"
  card_added:
    1: "{name} est une nouvelle carte, en un seul exemplaire. {sentence}"
    other: "{name} est une nouvelle carte, en {value:word} exemplaires. {sentence}"
  card_renamed: "La carte {value} s'appelle désormais {name}."
  cards_removed: "On retire du paquet\_: {value}."
  no_cards: "On joue uniquement avec les dés."
  collect_removed: "Il n'y a rien à réunir\_; le tableau des points s'applique."
  called:
    tutto: "Avoir gardé tous les dés s'appelle «\_{value}\_»."
    bust: "Un lancer sans rien à garder s'appelle «\_{value}\_»."
  combination_removed: "Cette règle est supprimée\_: «\_{sentence}\_»"

keys:
  players.min: {1: Pour un seul joueur., other: "Pour {value} joueurs exactement."}
  players.max: {1: Pour un seul joueur., other: "Pour {value} joueurs exactement."}
  dice.count: "On joue avec {value:dice}."
  dice.faces: "Les faces de chaque dé sont numérotées de 1 à {value}."
  scoring.*.dice: {one: "Garder un {value} isolé", several: "Garder {value}"}
  scoring.*.alike:
    one: "Garder {value}"
    several: "Garder {value}, avec une face différente pour chaque groupe,"
  scoring.*.points: "{dice} rapporte {value:points}."
  scoring.*.points_by_face: "{dice} rapporte {value}."
  scoring.*.nothing: "Si rien d'autre ne rapporte dans un lancer de tous les dés, vous les gardez tous pour {value:points}."
  scoring.*.when:
    any_roll: Cela vaut pour tout lancer.
    all_dice: Cela ne vaut que pour un lancer de tous les dés.
    first_roll: "Cela ne vaut que si vous n'avez encore gardé aucun dé dans ce tour."
  scoring.*.then:
    play: "Vous n'avez pas à confirmer ces points."
    confirm: "Vous devez confirmer ces points\_: vous ne pouvez pas choisir d'encaisser avant d'avoir relancé et gardé au moins un dé."
    win: "{roll} fait aussitôt gagner la partie<rivals?, quels que soient les scores>."
    bust: "{roll} est {bust:a}, quels que soient les autres dés."
  cards.*.count:
    0: "Le paquet n'en compte aucun exemplaire."
    1: "Le paquet en compte un seul exemplaire."
    other: "Le paquet en compte {value} exemplaires."
  cards.*.skip:
    none: "La carte se joue avec les dés."
    forfeit: "Votre tour prend fin aussitôt, sans aucun lancer<carry?, et vous perdez les points des cartes précédentes
      de ce tour<secure? qui sont encore en jeu>>."
    bank: "Votre tour prend fin aussitôt, sans aucun lancer<carry?, et vous encaissez les points des cartes précédentes
      de ce tour|, ce qui compte comme un encaissement>."
    draw: "Écartez la carte sans lancer les dés et piochez-en une autre.<carry? Si vous avez des points en jeu, ils le
      restent.>"
  cards.*.retries:
    0: "La carte ne donne pas de seconde chance."
    1: "Vous obtenez une seconde chance, valable jusqu'à la fin de ce tour. Elle annule votre prochain {bust:noun}\_:
      vous ne perdez rien et devez relancer le même nombre de dés."
    other: "Vous obtenez {value:word} secondes chances, valables jusqu'à la fin de ce tour. Chacune annule {bust:a}\_: vous ne perdez rien et devez relancer le même nombre de dés."
  cards.*.optional:
    true: "Tant que vous n'avez pas lancé les dés pour cette carte, vous pouvez la défausser et en piocher une
      autre.<carry? Si vous avez des points en jeu, ils le restent.>"
    false: "Vous ne pouvez pas refuser la carte."
  cards.*.may_bank:
    true: "La carte vous permet d'encaisser même s'il reste des dés à lancer."
    false: "Vous ne pouvez pas choisir d'encaisser<completes? avant d'avoir <one_tutto?fait {tutto:a}|réussi la carte>>."
  cards.*.keep:
    any: "Vous choisissez les dés que vous gardez."
    all: "À chaque lancer, vous devez garder autant de dés que les règles le permettent."
  cards.*.dice_score:
    true: "Les dés gardés rapportent leurs points."
    false: "Gardez des dés gagnants comme d'habitude, mais sans en compter les points."
  cards.*.collect.faces: "Réunissez les faces {value}, en un ou plusieurs lancers. Cela compte comme {tutto:a}."
  cards.*.collect.alike: "Réunissez {value}, en un ou plusieurs lancers. Cela compte comme {tutto:a}."
  cards.*.collect.order:
    any: "À chaque lancer, gardez un ou plusieurs dés qui vous manquent encore, dans n'importe quel ordre.<busts? Si
      aucun de ces dés ne sort, le lancer est {bust:is}.> Les dés ne rapportent pas de points."
    from_an_end: "Vous devez réunir les faces dans l'ordre, en partant de la première ou de la dernière. À chaque
      lancer, gardez la face suivante et, si vous voulez, celles qui la suivent sans interruption.<busts? Si la face
      suivante ne sort pas, le lancer est {bust:is}.> Les dés ne rapportent pas de points."
  cards.*.tuttos:
    1: "{tutto:A} suffit pour réussir la carte."
    other: "Pour réussir cette carte, faites {value:word} {tutto:plural} de suite après l'avoir piochée. Relancez tous
      les dés entre deux {tutto:plural}."
  cards.*.endless:
    true: "<banks_halfway?|<busts?Continuez jusqu'à obtenir {bust:a}. >>Après {tutto:a}, relancez tous les dés sans
      changer de carte\_: celle-ci n'est jamais réussie."
    false: "La carte peut être réussie."
  cards.*.on_bust:
    forfeit: "{bust:A} vous fait perdre tous les points du tour."
    bank: "{bust:A} met fin au tour, mais vous encaissez tous les points en jeu<carry?, y compris ceux des cartes
      précédentes>."
  cards.*.reward.add:
    0: "<one_tutto?{tutto:A}|Réussir la carte> ne rapporte aucun point supplémentaire."
    other: "<one_tutto?{tutto:A}|Réussir la carte> vous rapporte une prime de {value:points}."
  cards.*.reward.carry:
    keep: "Si vous réussissez la carte, vous conservez les points des cartes précédentes de ce tour."
    drop: "Si vous réussissez la carte, vous perdez les points des cartes précédentes de ce tour<secure? qui sont encore
      en jeu>."
  cards.*.reward.multiply:
    1: "<one_tutto?{tutto:A}|Réussir la carte> ne multiplie pas les points."
    2: "<follows?Cette réussite double ensuite|<one_tutto?{tutto:A}|Réussir la carte> double> les points
      <own_points?obtenus avec cette carte|du tour>{earlier}."
    other: "<follows?Cette réussite multiplie ensuite|<one_tutto?{tutto:A}|Réussir la carte> multiplie> par {value} les
      points <own_points?obtenus avec cette carte|du tour>{earlier}."
  cards.*.reward.of:
    turn: ", y compris ceux des cartes précédentes<secure? qui sont encore en jeu>"
    card: ", mais pas ceux des cartes précédentes"
  cards.*.reward.win:
    true: "Si vous <one_tutto?faites {tutto:a}|réussissez la carte>, vous gagnez aussitôt la partie<rivals?, quels que
      soient les scores>."
    false: "Réussir la carte ne fait pas gagner la partie."
  cards.*.reward.secure:
    true: "Une fois la carte réussie, tous les points du tour s'ajoutent à votre score. Cela compte comme un
      encaissement, mais votre tour continue, et les points en jeu repartent de zéro."
    false: "Réussir la carte n'ajoute pas d'office les points du tour à votre score."
  cards.*.penalty.points:
    0: "Réussir la carte ne fait perdre de points à personne."
    other: "Chaque adversaire touché par la carte perd {value:points}."
  cards.*.penalty.who:
    leaders: "<follows?Du même coup|Si vous <one_tutto?faites {tutto:a}|réussissez la carte>>, chaque adversaire en tête
      au score perd {points:points}. C'est vrai même s'il est à égalité avec vous. Si vous êtes seul en tête, personne
      ne perd rien."
    leaders_if_behind: "<follows?Du même coup|Si vous <one_tutto?faites {tutto:a}|réussissez la carte>>, chaque
      adversaire en tête au score perd {points:points}, à condition que votre score soit inférieur au sien."
    others: "<follows?Du même coup|Si vous <one_tutto?faites {tutto:a}|réussissez la carte>>, chacun de vos adversaires
      perd {points:points}."
  cards.*.penalty.lead:
    sheet: "Seule la feuille de score indique qui est en tête, avant qu'on y ajoute les points en jeu."
    with_carry: "Pour savoir qui est en tête, on considère votre score augmenté des points que vous aviez en jeu en
      piochant cette carte, mais pas des points de cette carte."
  cards.*.penalty.when:
    completion: "Les adversaires touchés perdent ces points aussitôt, et ne les récupèrent pas si vous continuez et
      perdez les vôtres."
    bank: "Les adversaires touchés ne perdent ces points que si votre tour aboutit à un encaissement."
  cards.*.then:
    choose: "Une fois la carte réussie, encaissez ou piochez-en une autre."
    bank: "Une fois la carte réussie, vous encaissez d'office et votre tour prend fin."
    draw: "Une fois la carte réussie, vous devez en piocher une autre."
  turn.chain:
    true: "Après <cards?avoir réussi une carte|{tutto:a}>, <may_stop?vous avez le choix\_: encaisser, ou bien|vous devez>
      <cards?piocher une autre carte et >relancer tous les dés<carry?, en laissant en jeu les points du tour>."
    false: "<cards?On ne joue qu'une carte par tour\_: dès qu'elle est réussie|Dès que vous faites {tutto:a}>, vous
      encaissez d'office et votre tour prend fin."
  turn.min_bank:
    0: "<minimum?À part le minimum d'ouverture, il|Il> n'y a pas de minimum pour encaisser."
    other: "Pour choisir d'encaisser, il vous faut au moins {value:points} dans le tour."
  turn.opening:
    0: "Il n'y a pas de minimum d'ouverture pour vos premiers points<minimum?, seulement le minimum habituel>."
    other: "Tant que votre score est de 0<falls? ou moins>, il vous faut au moins {value:points} dans le tour pour
      choisir d'encaisser."
  turn.opening_once:
    true: "Dès que vous avez encaissé des points, le minimum d'ouverture ne vous concerne plus<falls?, même si votre
      score retombe à 0>."
    false: "Le minimum d'ouverture s'applique chaque fois que votre score est de 0<falls? ou moins>."
  turn.bank_after_draw:
    true: "<cards?Vous pouvez encore encaisser après avoir vu la carte suivante, si celle-ci permet d'encaisser.>"
    false: "<cards?Dès que vous avez vu la carte suivante, il est trop tard pour encaisser sans lancer les dés.>"
  turn.must_roll_on:
    true: "<cards?Après avoir réussi une carte|Quand tous les dés ont rapporté>, vous ne pouvez pas choisir d'encaisser\_: vous devez <cards?piocher une autre carte|tous les relancer><carry?, en laissant en jeu les points du tour>."
    false: "<cards?Réussir une carte ne vous oblige pas en soi à continuer|Quand tous les dés ont rapporté, rien ne vous oblige à relancer>."
  turn.bust_penalty.points:
    0: "{bust:A} ne retire rien à votre score."
    other: "Chaque {bust:noun} qui met fin à votre tour sans encaissement retire en outre {value:points} à votre score."
  turn.bust_penalty.in_a_row: "Si vous faites {value:word} {bust:plural} sans encaisser entre-temps, votre score baisse
    de {points:points}, et le compte des {bust:plural} repart de zéro."
  game.target: "L'objectif est de {value:points}."
  game.ending:
    finish_round: "Quand un joueur a atteint ou dépassé l'objectif à la fin de son tour, on termine la manche, pour que
      tous aient joué le même nombre de tours. Le meilleur score l'emporte alors."
    check_at_round_end: "La partie prend fin si, au terme d'une manche, un score atteint ou dépasse l'objectif. Le
      meilleur score l'emporte."
    at_once: "<rivals?Le premier joueur qui a atteint ou dépassé l'objectif à la fin de son tour gagne aussitôt.|Vous
      gagnez dès que vous avez atteint ou dépassé l'objectif à la fin d'un tour.>"
    last_turns: "Quand un joueur a atteint ou dépassé l'objectif à la fin de son tour, chacun des autres joue un dernier
      tour. Le meilleur score l'emporte alors."
  game.tie:
    playoff: "Si plusieurs joueurs sont à égalité en tête, ils jouent <crowd?entre eux >une manche décisive, d'un tour
      chacun. Tant que l'égalité persiste en tête, les ex æquo en rejouent une."
    shared: "Si plusieurs joueurs sont à égalité en tête, ils se partagent la victoire."
    play_on: "Si plusieurs joueurs sont à égalité en tête, toute la table joue une manche de plus."
  game.negative_scores:
    true: "Un score peut descendre en dessous de 0."
    false: "Un score ne descend jamais en dessous de 0."

refusals:
  clause: "(Clause {value}.)"
  game_over: "La partie est finie."
  unknown_card: "<cards?Cette carte n'existe pas dans le paquet.|Ce jeu se joue uniquement avec les dés.>"
  card_used_up: "Tous les exemplaires de cette carte sont déjà sortis depuis que la pioche a été formée."
  card_not_complete: "<cards?On ne peut piocher une nouvelle carte qu'après avoir réussi celle-ci par {tutto:a}.|On ne
    relance tous les dés qu'après {tutto:a}.>"
  more_tuttos_needed: "Cette carte demande {tuttos:word} {tutto:plural}\_: relancez tous les dés."
  card_is_endless: "Aucun {tutto:noun} ne permet de réussir cette carte\_: relancez tous les dés."
  wrong_number_of_dice: "Il faut lancer les dés qui ne sont pas encore gardés, soit {dice_left:dice}."
  no_such_face: "Les faces vont de 1 à {faces}."
  nothing_kept: "Il faut garder au moins un dé."
  not_rolled: "On ne peut garder que des dés du dernier lancer\_: {rolled}."
  dead_die: "Chaque dé gardé doit être gagnant, seul ou dans une combinaison sortie de ce même lancer."
  not_in_this_roll: Il faudrait pour ces dés une combinaison qui ne compte pas dans ce lancer.
  face_not_missing: "On ne peut garder que des faces qui manquent encore, à raison d'un dé pour chacune\_: {missing}."
  no_place_for_dice: "Ces dés ne trouvent pas tous leur place dans ce que demande la carte."
  held: "Dés déjà gardés\_: {value}."
  not_from_an_end: "Il faut réunir les faces dans l'ordre, en partant de la première ou de la dernière."
  must_keep_all: "Avec cette carte, il faut garder autant de dés que possible."
  card_forbids_bank: "Cette carte ne permet pas d'encaisser maintenant."
  card_already_seen: "<cards?C'est avant de piocher qu'on choisit d'encaisser\_: il faut maintenant lancer les dés.|Il
    faut maintenant lancer les dés.>"
  must_draw: "<cards?Après cette carte, il faut en piocher une autre.|Tous les dés ont rapporté\_: il faut les relancer.>"
  must_roll_on: "<cards?Après une carte réussie, il faut en piocher une autre.|Tous les dés ont rapporté\_: il faut les relancer.>"
  must_confirm: "Avant d'encaisser, il faut confirmer les derniers dés gardés en relançant et en gardant au moins un dé."
  under_min_bank: "Il faut au moins {min_bank:points} pour encaisser, et le tour ne vaut que {points:points}."
  under_opening: "Le minimum d'ouverture est de {opening:points}, et le tour ne vaut que {points:points}."
  draw_first: "On commence un tour en <cards?piochant une carte|lançant tous les dés>."
  roll_first: "<cards?Après avoir pioché une carte, on lance les dés.|Il faut d'abord lancer les dés.>"
  keep_first: "Après un lancer, il faut d'abord garder des dés."
  already_kept: "On ne garde des dés qu'une fois par lancer, et c'est déjà fait."
  card_is_complete: "<cards?La carte est réussie\_: on ne relance pas les dés sans piocher une nouvelle carte.|Tous les dés ont rapporté\_: le prochain lancer repart avec tous les dés.>"
  card_set_aside: "Cette carte est écartée\_: il faut en piocher une autre."
  must_roll_again: "Une seconde chance a été utilisée\_: il faut relancer les dés."
  turn_is_over: "Cette carte met fin au tour d'elle-même."
  no_such_end: "<cards?La dernière carte du tour ne peut pas se terminer ainsi.|Le tour ne peut pas se terminer ainsi.>"
