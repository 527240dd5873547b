# en.yaml explains the keys. \_ is a no-break space.

language: Français
numbers: {thousands: "\u202F", decimal: ","}
and: et
or: ou
plain_card: "Un tour ordinaire\_: lancez, gardez ce qui marque, puis encaissez ou relancez."
face_points: "{value} pour les {face}"

together:
  endless_without_bank: "Vous ne pouvez pas vous arrêter de votre plein gré."
  multiply_after_add: "Le total est ensuite multiplié par {value}."
  forced_banks: "Les points qu'une carte encaisse pour vous comptent quel qu'en soit le montant."
  busts_in_a_row: "Si vous faites {busts} lancers nuls sans encaisser entre-temps, votre score baisse de {value}, et le compte repart de zéro."
  opening_once: "Tant que vous n'avez encore jamais encaissé de points, vous ne pouvez choisir d'encaisser qu'avec au moins {value} dans le tour. Ensuite, cela ne vaut plus jamais, même si votre score retombe à 0."
  paying_busts: "Un lancer nul qui fait encaisser compte comme un encaissement, et ne vous coûte rien."
  group: {1: un dé de n'importe quelle face, other: "{value} dés identiques au choix"}
  beside_groups: "ce qui suit\_: {value}"
  groups_differ: "Deux groupes ne peuvent pas montrer la même face."
  groups_share: "Un groupe peut montrer la même face qu'un dé cité."

changes:
  was: "{sentence} (Auparavant\_: {value}.)"
  card: "{name}\_: {sentence}"
  card_added: "{name} est une nouvelle carte. {sentence}"
  card_renamed: "{value} s'appelle désormais {name}."
  cards_removed: "Hors du paquet\_: {value}."
  no_cards: On joue uniquement avec les dés.
  collect_removed: "Il n'y a rien à réunir\_; le tableau des points s'applique."
  combination_removed: "Ceci ne vaut plus\_: {sentence}"

keys:
  players.min: {1: On peut jouer seul., other: "Il faut au moins {value} joueurs."}
  players.max: {1: Il n'y a qu'un joueur., other: "On joue à {value} au plus."}
  dice.count: {1: Le jeu a un seul dé., other: "Le jeu a {value} dés."}
  dice.faces: "Un dé porte les faces 1 à {value}."
  scoring.*.dice: "Garder {value}"
  scoring.*.alike:
    one: {3: Garder un brelan, other: "Garder {value} fois la même face"}
    several: "Garder des groupes de {value} dés identiques"
  scoring.*.points: "{dice} rapporte {value}."
  scoring.*.points_by_face: "{dice} rapporte {value}."
  cards.*.count: {0: Le paquet n'en contient aucune., 1: Le paquet en contient une., other: "Le paquet en contient {value}."}
  cards.*.skip:
    none: La carte se joue avec les dés.
    forfeit: Votre tour s'arrête sans lancer, et les points en jeu sont perdus.
    bank: Votre tour s'arrête sans lancer, et les points en jeu sont encaissés.
    draw: Mettez-la de côté sans lancer, et piochez une autre carte. Les points en jeu restent en jeu.
  cards.*.retries:
    0: Elle ne donne pas de seconde chance.
    1: "Vous gagnez une seconde chance, valable jusqu'à la fin de ce tour\_: elle annule votre prochain lancer nul, si bien que vous ne perdez rien et devez relancer le même nombre de dés."
    other: "Vous gagnez {value} secondes chances, valables jusqu'à la fin de ce tour\_: chacune annule un lancer nul, si bien que vous ne perdez rien et devez relancer le même nombre de dés."
  cards.*.optional:
    true: "Avant le premier lancer avec cette carte, vous pouvez la défausser et en piocher une autre. Les points en jeu restent en jeu."
    false: Vous ne pouvez pas la refuser.
  cards.*.may_bank:
    true: "Vous pouvez encaisser chaque fois que vous avez gardé des dés."
    false: "Vous ne pouvez pas choisir d'encaisser avant d'avoir réussi la carte."
  cards.*.keep:
    any: Vous choisissez les dés gagnants que vous gardez.
    all: À chaque lancer, vous devez garder autant de dés que possible.
  cards.*.dice_score:
    true: Les dés gardés rapportent leurs points.
    false: Gardez des dés gagnants comme d'habitude, mais ils ne rapportent rien.
  cards.*.collect.faces: "Réunissez {value}. À chaque lancer, gardez une ou plusieurs faces qui manquent encore, un dé par face\_; s'il n'y en a pas, le lancer est nul. Les dés ne rapportent rien."
  cards.*.collect.alike: "Réunissez {value}. À chaque lancer, gardez un ou plusieurs dés qui conviennent encore\_; s'il n'y en a pas, le lancer est nul. Un dé gardé peut ensuite changer de place dans la combinaison. Les dés ne rapportent rien."
  cards.*.collect.order:
    any: Les faces se réunissent dans n'importe quel ordre.
    from_an_end: Réunissez-les dans l'ordre, en partant d'un bout ou de l'autre.
  cards.*.tuttos:
    1: "Un Tutto suffit pour réussir la carte."
    other: "Il faut {value} Tuttos de suite, tous avec cette carte, pour la réussir."
  cards.*.endless:
    true: "Après un Tutto, relancez tous les dés avec cette carte\_; elle n'est jamais réussie."
    false: La carte peut être réussie.
  cards.*.on_bust:
    forfeit: "Un lancer nul fait perdre tous les points du tour."
    bank: "Un lancer nul termine le tour, et vous en encaissez tous les points, même ceux des cartes précédentes."
  cards.*.reward.add:
    0: "La réussir n'ajoute aucun point."
    other: "Si vous la réussissez, vous gagnez {value} de plus."
  cards.*.reward.carry:
    keep: Quand vous la réussissez, les points des cartes précédentes restent.
    drop: Quand vous la réussissez, les points des cartes précédentes sont perdus.
  cards.*.reward.multiply:
    1: La réussir ne multiplie rien.
    2: La réussir double vos points.
    other: "La réussir multiplie vos points par {value}."
  cards.*.reward.of:
    turn: Tous les points du tour sont multipliés, y compris ceux des cartes précédentes.
    card: Seuls les points de cette carte sont multipliés, pas ceux des cartes précédentes.
  cards.*.reward.win:
    true: La réussir fait gagner la partie sur-le-champ, quels que soient les scores.
    false: La réussir ne fait pas gagner la partie.
  cards.*.reward.secure:
    true: "Une fois la carte réussie, tous les points du tour s'ajoutent à votre score, à l'abri d'un lancer nul, et le tour continue sans rien en jeu."
    false: "La réussir ne met pas les points du tour à l'abri."
  cards.*.penalty.points:
    0: "La réussir ne coûte rien à personne."
    other: "La réussir inflige une pénalité de {value} à d'autres joueurs."
  cards.*.penalty.who:
    leaders: "Chaque adversaire en tête paie la pénalité\_; si vous menez seul, personne ne la paie."
    leaders_if_behind: "Les joueurs en tête paient la pénalité, mais seulement si vous êtes derrière eux."
    others: "Tous les autres joueurs paient la pénalité."
  cards.*.penalty.lead:
    sheet: La feuille de score dit qui mène.
    with_carry: Pour savoir qui mène, les points apportés à cette carte s'ajoutent à votre score.
  cards.*.penalty.when:
    completion: "Ils paient aussitôt, même si vous faites ensuite un lancer nul."
    bank: "La pénalité ne s'applique que si le tour est encaissé."
  cards.*.then:
    choose: Après l'avoir réussie, vous encaissez ou vous piochez de nouveau.
    bank: Après l'avoir réussie, vos points sont encaissés et le tour s'arrête.
    draw: Après l'avoir réussie, vous devez piocher de nouveau.
  turn.chain:
    true: "Après avoir réussi une carte, encaissez, ou bien piochez-en une autre et relancez tous les dés en risquant tous les points du tour."
    false: "On ne joue qu'une carte par tour\_: dès qu'elle est réussie, vos points sont encaissés."
  turn.min_bank:
    0: "Vous pouvez encaisser n'importe quel nombre de points."
    other: "Vous ne pouvez choisir d'encaisser qu'avec au moins {value} dans le tour."
  turn.opening:
    0: "Vos premiers points n'ont aucun minimum à atteindre."
    other: "Tant que votre score est de 0 ou moins, vous ne pouvez choisir d'encaisser qu'avec au moins {value} dans le tour."
  turn.opening_once:
    true: "Dès que vous avez encaissé des points, le minimum d'ouverture ne vous concerne plus jamais, même si votre score retombe à 0."
    false: "Le minimum d'ouverture s'applique chaque fois que votre score est de 0 ou moins."
  turn.bank_after_draw:
    true: Vous pouvez encore encaisser après avoir vu la carte suivante, si elle permet d'encaisser.
    false: Une fois la carte suivante vue, il est trop tard pour encaisser avant de lancer.
  turn.bust_penalty.points:
    0: "Un lancer nul ne retire rien à votre score."
    other: "Chaque lancer nul retire en plus {value} à votre score."
  turn.bust_penalty.in_a_row:
    1: "Un seul lancer nul suffit pour la pénalité."
    other: "La pénalité s'applique après {value} lancers nuls sans encaissement entre-temps."
  game.target: "L'objectif est de {value}."
  game.ending:
    finish_round: >-
      Quand un joueur atteint ou dépasse l'objectif à la fin de son tour, on termine la manche pour que tous aient joué autant de
      tours. Le meilleur score l'emporte alors.
    check_at_round_end: >-
      La partie s'arrête quand une manche se termine avec un score à l'objectif ou au-delà. Le meilleur score l'emporte.
    at_once: Le premier joueur qui atteint ou dépasse l'objectif à la fin de son tour gagne aussitôt.
    last_turns: >-
      Quand un joueur atteint ou dépasse l'objectif à la fin de son tour, chacun des autres joue encore un tour. Le meilleur score
      l'emporte alors.
  game.tie:
    playoff: Les joueurs à égalité au meilleur score rejouent un tour chacun, entre eux, jusqu'à ce que l'un mène.
    shared: Les joueurs à égalité au meilleur score se partagent la victoire.
    play_on: En cas d'égalité au meilleur score, toute la table joue une manche de plus.
  game.negative_scores:
    true: Une pénalité peut faire passer un score sous 0.
    false: Un score ne descend jamais sous 0.

without_cards:
  together: {forced_banks: "Les points qu'un Tutto encaisse pour vous comptent quel qu'en soit le montant."}
  keys:
    turn.chain:
      true: "Après un Tutto, encaissez, ou bien relancez tous les dés en risquant tous les points du tour."
      false: Après un Tutto, vos points sont encaissés et le tour s'arrête.
    turn.bank_after_draw: {true: "", false: ""}
