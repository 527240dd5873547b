# en.yaml explains the file. \_ is a no-break space.

percent: "{value}\u202F%"
site: Tutto, règles maison
translated: Cette traduction a été faite par un modèle de langage.
links: {rulebook: Règles, card: Aide de jeu, play: Essayer, languages: Langue}

different:
  title: Ce qui change
  intro: "Par rapport à {name}\_:"
  nothing: "Les règles sont celles de {name}."
aim:
  title: Le but du jeu
  text: >-
    Lancez les dés pour amasser des points, et arrêtez-vous avant qu'un mauvais lancer ne vous les reprenne. Une carte,
    piochée au début de votre tour, dit ce que ce tour peut rapporter.
box:
  title: Le matériel
  cards: {1: Il y a une carte., other: "Il y a {value} cartes."}
  sheet: Il faut aussi une feuille de score et un crayon.
  copies: "× {value}"
setup:
  title: La mise en place
  steps:
    - Mélangez les cartes et formez une pioche, face cachée.
    - Désignez qui tient le score. Tout le monde part de 0.
    - Décidez qui commence, par exemple la dernière personne à avoir fêté son anniversaire. On joue dans le sens horaire.
  refill: Les cartes piochées sont défaussées. Quand la pioche est vide, mélangez toutes les cartes pour la reformer.
turn:
  title: Un tour, pas à pas
  intro: "Sauf si votre carte dit autre chose\_:"
  draw: [Piochez une carte., Elle s'applique aux lancers qui suivent.]
  roll: [Lancez tous les dés., Cherchez les dés gagnants.]
  keep:
    - Gardez au moins un dé gagnant ou une combinaison.
    - Rien n'oblige à garder tout ce qui marque. Ces points sont maintenant en jeu.
  choose:
    - Encaissez, ou relancez les dés restants.
    - Encaisser ajoute les points en jeu à votre score et termine votre tour. Si vous relancez, gardez de nouveau.
  bust: [Lancer nul., "Si un lancer n'offre rien à garder, votre tour s'arrête et tous ses points sont perdus."]
  retry: "S'il vous reste une seconde chance, vous devez l'utiliser à la place\_: vous ne perdez rien et relancez le même nombre de dés."
  tutto: [Tutto., "Gardez tous les dés, en un lancer ou en plusieurs, et vous faites un Tutto. La carte est alors réussie."]
scoring:
  title: Les points
  dice: Dés
  points: Points
  alike: {1: Dé seul, 3: Brelan, other: "{value} dés identiques"}
  any_face: ou toute autre face
  any_faces: ou d'autres faces
  notes: >-
    Rien d'autre ne marque, et un dé qui ne marque pas ne peut pas être gardé. Une combinaison doit venir d'un seul
    lancer, et chaque dé ne compte qu'une fois. Des dés gardés ensemble comptent pour leur meilleure combinaison.
  none: Aucun dé ne marque par lui-même.
  examples: "Ce que quelques lancers valent au mieux\_:"
  bust: lancer nul
cards:
  title: Les cartes
  intro: "Une carte ne rapporte que si vous la réussissez, ce qui demande un Tutto. Si vous encaissez avant, seuls les dés comptent."
  picture: "La carte {name}"
  card: Carte
ending:
  title: La fin de la partie
  outright: "Une carte peut y mettre fin plus tôt\_: {value}."
  stays: Une fois déclenchée, la fin de partie est maintenue, même si une pénalité ramène le meneur sous l'objectif.
  playoff: Les autres sont éliminés. Ils ne paient pas, ne mènent pas et ne gagnent pas.
mistakes:
  title: Les erreurs courantes
  across_rolls: [Former une combinaison en plusieurs lancers., Les dés déjà gardés ne s'ajoutent jamais aux suivants.]
  skip: ["Lancer après la carte {name}.", Le tour est fini dès que la carte est piochée.]
  collect: ["Compter des dés isolés avec la carte {name}.", Les dés n'y rapportent rien. Seules les faces comptent.]
  after_bust:
    - Conserver des points après un lancer nul.
    - Sauf si la carte dit autre chose, tous les points du tour sont perdus, même ceux des cartes précédentes.
variants:
  title: Les variantes
  target: Pour une partie plus courte ou plus longue, convenez d'un autre objectif avant de commencer.
  house: "Quelques règles maison\_:"
strategy:
  title: La stratégie
  method: >-
    Ces chiffres sont exacts, pour qui veut tirer le plus de points d'un seul tour. Chaque carte est supposée tirée du
    paquet complet, une carte qui fait gagner la partie compte pour 0, et les pénalités sont ignorées. Vers la fin,
    regardez plutôt la feuille de score. À votre dernier tour, n'encaissez jamais un score perdant.
  opened: On suppose que le joueur a déjà des points sur la feuille.
  retries: "On suppose que le nombre de secondes chances d'un joueur ne dépasse pas {value}, et les seuils d'arrêt valent pour qui n'en a plus."
  bust_penalty: "La pénalité des lancers nuls n'est pas prise en compte\_: quand elle menace, arrêtez-vous plus tôt."
  unbounded: >-
    Avec ces cartes, l'espérance de points n'a pas de limite, et il n'existe donc pas de meilleur moment pour s'arrêter.
    Encaissez quand les points vous feraient gagner.
  unsolved: Ces règles sont trop complexes pour que le meilleur jeu soit calculé exactement.
  worth: "En jouant au mieux, un tour vaut {value} en moyenne."
  bust_title: Le risque
  bust_chart: La probabilité d'un lancer nul, selon le nombre de dés lancés
  stop_title: Quand s'arrêter
  stop_table: "Encaissez à partir de ce nombre de points, si rien ne vient d'une carte précédente\_:"
  dice_left: Dés restants
  never: jamais
  draw_again: "Après une carte réussie, ne repiochez qu'avec moins de {value} en jeu."
  draw_always: Après une carte réussie, il vaut toujours mieux repiocher.
  advice_title: "«\_S'arrêter à {low} ou {high}\_», est-ce un bon conseil\_?"
  advice_right: "Avec la carte {name}, il est juste quand le nombre de dés restants est {value}."
  advice_never: "Avec la carte {name}, il n'est juste pour aucun nombre de dés."
  advice_late: "Avec {value}, on s'arrête trop tard."
  advice_early: "Avec {value}, on s'arrête trop tôt."
  thumb: >-
    Garder le plus de points et toujours s'arrêter à {low} rapporte {low_worth} par tour, et à {high}, {high_worth}. Le
    meilleur des seuils ci-dessous est {best}, pour {best_worth}. Tenir compte des dés restants, et en garder moins
    quand cela paie, rapporte {worth}.
  thumb_chart: Les points d'un tour moyen, selon le seuil auquel on s'arrête toujours
  best_play: meilleur jeu
  bonus: "Risquer plus pour un gros bonus\_? De {low} à {high}, le seuil d'arrêt ne bouge que de {value} au plus."
  cards_title: Ce que vaut chaque carte
  cards_chart: Les points d'un tour moyen qui commence par chaque carte
away:
  title: Le rangement
  text:
    1: Remettez la carte dans la boîte avec les dés et la feuille de score.
    other: "Rassemblez les {value} cartes, comptez les dés, et remettez le tout dans la boîte avec la feuille de score."
unofficial: Ces règles ne sont pas officielles et ne reprennent pas le texte de l'éditeur.

example:
  title: Exemple
  player: "Joueur {value}"
  scores: "Scores\_: {value}"
  draws: "{player} pioche {name}."
  declines: "{player} refuse {name}."
  set_aside: La carte est mise de côté.
  gains: "Secondes chances gagnées\_: {value}."
  retries: "Rien à garder\_: une seconde chance est utilisée. Il en reste {value}."
  counted: "Lancers nuls de suite\_: {value}."
  secures: "{player} met {value} à l'abri."
  carried: "En jeu\_: {value}."
  keeps: "Garde {dice}."
  reward: "La carte ajoute {value}."
  multiplied: "La carte multiplie par {value}."
  legend: "Dans les exemples, les dés gardés sont dorés."
  tutto: "Tutto\_!"
  bust: Lancer nul.
  ends: Le tour s'arrête.
  lost: "Perdu\_: {value}."
  banks: "{player} encaisse {value}."
  pays: "{player} perd {value}."
  wins: "{player} gagne."
  share: "{player} se partagent la victoire."
  refused: "Interdit\_: {move}."
  moves: {draw: piocher, roll: lancer, keep: "garder {dice}", bank: encaisser}
  kept: "{value}, gardé"

card:
  print: Imprimer

play:
  title: Essayer
  needs_script: Cette page a besoin de JavaScript.
  game_title: Jouer une partie
  names: Les joueurs, un par ligne
  start: Commencer
  restart: Nouvelle partie
  confirm: "Abandonner cette partie\_?"
  players_wrong: "Le jeu se joue de {min} à {max} joueurs."
  draw: Piocher
  decline: Piocher une autre carte à la place
  retries_left: "Secondes chances restantes\_: {value}."
  roll: Lancer
  keep: Garder
  bank: Encaisser
  to_move: "À {player} de jouer"
  choose: Choisissez les dés à garder.
  cannot_keep: Ces dés ne peuvent pas être gardés ainsi.
  would_add: "Ces dés ajoutent {value}."
  held: Gardés
  pad: Feuille de score
  total: Total
  scorer_title: "Que puis-je garder\_?"
  add_die: Choisissez les dés d'un lancer.
  add: "Ajouter un {value}"
  remove: "Retirer le {value}"
  clear: Effacer
  random: Lancer au hasard
  nothing: "Rien à garder\_: lancer nul."

without_cards:
  links: {card: Aide de jeu}
  aim: {text: "Lancez les dés pour amasser des points, et arrêtez-vous avant qu'un mauvais lancer ne vous les reprenne."}
  turn:
    tutto: [Tutto., "Gardez tous les dés, en un lancer ou en plusieurs, et vous faites un Tutto."]
  mistakes:
    after_bust: [Conserver des points après un lancer nul., "Tous les points du tour sont perdus, même ceux d'avant un Tutto."]
  strategy:
    method: >-
      Ces chiffres sont exacts, pour qui veut tirer le plus de points d'un seul tour. Vers la fin, regardez plutôt la
      feuille de score. À votre dernier tour, n'encaissez jamais un score perdant.
    unbounded: >-
      L'espérance de points n'a pas de limite, et il n'existe donc pas de meilleur moment pour s'arrêter. Encaissez quand
      les points vous feraient gagner.
    stop_table: "Encaissez à partir de ce nombre de points dans le tour\_:"
    draw_again: "Après un Tutto, ne relancez qu'avec moins de {value} en jeu."
    draw_always: Après un Tutto, il vaut toujours mieux relancer.
    advice_right: "Il est juste quand le nombre de dés restants est {value}."
    advice_never: Il n'est juste pour aucun nombre de dés.
  away: {text: "Comptez les dés, et remettez-les dans la boîte avec la feuille de score."}
