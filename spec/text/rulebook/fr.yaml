# Translated from en.yaml by a language model. That file explains the entries, and ../fr.yaml lists the game's terms.
# \_ is a no-break space. A card's name follows "la carte", so that it needs no article or agreement of its own.

percent: "{value}\u202F%"
links:
  rulebook: Règles du jeu
  strategy: "Variantes et stratégie"
  leaflet: "Livret à imprimer"
  card: "<cards?Aide de jeu|Règles en bref>"
  sheet: Feuille de score
  cutouts: Cartes à découper
  play: "Jouer ou tenir le score"
  languages: Langue
theme:
  Skip to content: Aller au contenu
  Back to top: Haut de page
  On this page: Sur cette page
  Next: Suivant
  Previous: Précédent
  Home: Accueil
  Search: Rechercher
  Made with: Réalisé avec
  Toggle site navigation sidebar: Afficher ou masquer le menu
  Toggle table of contents sidebar: Afficher ou masquer le sommaire
  Toggle Light / Dark / Auto color theme: Basculer entre les thèmes clair et sombre
search:
  found: {0: Aucun résultat., 1: Un résultat., other: "{value} résultats."}
  needs_script: "La recherche nécessite JavaScript."
  stop_words: "peut peux puis peuvent ca quoi comment passe quand alors si faire fais fait vraiment encore aussi"
  synonyms:
    - "{bust} nul raté rater manqué échec échouer planter rien bredouille blanc loupé louper foirer perdant"
    - encaisser arrêter arrêt stopper marquer valider banquer noter empocher sécuriser
    - garder conserver prendre retenir côté écarter
    - continuer poursuivre rejouer enchaîner repiocher retenter
    - lancer relancer jet jeter coup
    - piocher tirer retourner tomber
    - perdre perd perds perdu perte enlever retirer déduire soustraire malus pénalité
    - tête premier leader meneur mener devant
    - égalité aequo æquo exaequo égaux
    - brelan triple triplé trio trois 3
    - identiques pareils mêmes semblables
    - précédent avant antérieur déjà cumulé cumul accumulé
    - réussir finir terminer compléter valider
    - pioche paquet pile talon tas
    - objectif but
    - gagner gagnant vainqueur victoire remporter
    - tout tous toutes totalité total entier
    - obligé obligatoire forcé devoir faut dois doit
    - valoir vaut valent valeur rapporter compter
    - récompense prime
    - adversaire joueur
    - "1 as"
    - "5 cinq"
    - "2 deux"
    - "4 quatre"
    - "6 six"
    - "1000 mille"
    - moi soi
  also:
    setup: "qui commence, débute, premier joueur, joue en premier, plus jeune, ordre, sens"
    scoring: "combien vaut, tableau, barème, chiffres, 1, 5, trois identiques"
    bust: "ni 1 ni 5, aucun dé ne marque, sans combinaison, sans point, rien"
    ask-across-rolls: "brelan, trois identiques, 3, compléter une paire, deux de côté, un seul coup, cumuler, combiner,
      ajouter"
    ask-fourth-die: "carré, 4, cinq, six, double, combien vaut"
    ask-keep-fewer: "laisser, relancer un 1 ou un 5, juste un seul, partie, choisir, obligé, marquent"
    ask-too-few: "ouvrir, seuil, ouverture"
    ask-stop-after-tutto: "six dés sortis, obligé de continuer, repiocher, main pleine"
    ask-bust-after-tutto: "points précédents acquis, sûrs, garder, deuxième carte, suivante"
    ask-peek: "voir, avant ou après avoir pioché, annoncer, déjà piochée, retournée, changer d'avis, prochaine,
      nouvelle"
    ask-skip-after-tutto: "carte stop, deuxième carte, milieu du tour, perdre, précédents"
    ask-multiplier: "doubler, double, fois deux, fois 2, 2x, tout le tour, cumul, bonus"
    ask-early-bank: "sans {tutto}, récompense, toucher, six dés, reste"
    ask-barred-bank: "milieu, pleine, moitié, abandonner, obligé de finir, incomplète"
    ask-collected: "1, 5, brelan, valeur, comptent, normaux, ajouter"
    ask-keep-all: "obligé de tout garder, relancer un 1 ou un 5, choisir"
    ask-bust-under: "{tutto} précédent, carte d'avant, sauvés, perdus"
    ask-shared-lead: "deux premiers, qui perd {penalty}"
    ask-two-leaders: "deux premiers, plusieurs, chacun perd {penalty}"
    ask-penalty-twice: "encore, deuxième, double"
    ask-decline: "changer, échanger, passer, défausser, obligé de jouer"
    ask-reroll-kept: "reprendre, remettre, déjà mis de côté"
    ask-other-combinations: "123456, suite sans la carte, full, deux paires, 3 paires"
    ask-exact-target: "{target}, pile, exact, dépasser, plus de"
    ask-after-penalty: "nouvelle carte, tour fini"
    ask-own-lead: "moi-même, déjà premier, deuxième, second, {penalty}"
    ask-penalty-then-bust: "premier, ensuite, annulé, maintenu, récupérer, rendre {penalty}"
    ask-below-zero: "zéro, sous, descendre, n'a que, moins de {penalty}, pas assez de points"
    ask-first-to-target: "{target}, direct, tout de suite, dernier tour, finir le tour de table, la manche, les autres"
    ask-pulled-back: "{target}, redescendre, retomber sous, dernier tour, fin, perd {penalty}"
    ask-tie: "match nul, départager, même score, fin de partie, deux gagnants"
    ask-refill: "remélanger, mélanger la défausse, plus de cartes, paquet épuisé, terminé"

notice:
  unofficial: "Ces règles ne sont pas officielles\_: ce n'est pas le texte de l'éditeur."
  marks: "Le signe † renvoie à une question que ce projet a tranchée."
  translated: "Ce texte a été traduit de l'anglais par un modèle de langage."

different:
  title: Ce qui change
  intro: "Par rapport au jeu «\_{name}\_»\_:"
  nothing: "Les règles sont celles du jeu «\_{name}\_»."
  take_out: "À retirer de la boîte"
  add: "À ajouter à la boîte"
  cut_out: "Les cartes à ajouter se trouvent sur la page «\_Cartes à découper\_»."
aim:
  title: But du jeu
  text: "<score?Lancez les dés pour accumuler des points<forfeit?<choice?, et encaissez-les avant qu'un mauvais lancer
    ne vous les fasse perdre>>.><cards? La carte que vous piochez au début de votre tour indique ce qu'il peut vous
    rapporter.>"
  win:
    finish_round: "Quand un joueur atteint {target:points}, on joue la manche jusqu'au bout, puis le meilleur score
      l'emporte."
    check_at_round_end: "Dès qu'un joueur a {target:points} ou plus au terme d'une manche, le meilleur score l'emporte."
    at_once: "Le premier joueur à atteindre {target:points} gagne la partie."
    last_turns: "Quand un joueur atteint {target:points}, chacun des autres joue un dernier tour, et le meilleur score
      l'emporte."
  alone: "Pour gagner, atteignez {target:points}."
  outright: "Vous <score?pouvez aussi gagner|gagnez> sur-le-champ en réussissant la carte {name}."
box:
  title: Matériel
  text:
    1: "On joue avec {dice:dice} aux faces numérotées de 1 à {faces}<cards? et une carte>. Prévoyez aussi une feuille de
      score et un crayon."
    other: "On joue avec {dice:dice} aux faces numérotées de 1 à {faces}<cards? et un paquet de {value} cartes>.
      Prévoyez aussi une feuille de score et un crayon."
  copies: {1: "1 carte", other: "{value} cartes"}
setup:
  title: Mise en place
  steps:
    - "<cards?Mélangez les cartes et formez une pioche, face cachée.>"
    - "<rivals?Désignez la personne qui notera les scores. Tout le monde part de 0.|Votre score part de 0.>"
    - "<rivals?Décidez qui commence, par exemple la dernière personne à avoir fêté son anniversaire. On joue dans le
      sens des aiguilles d'une montre.>"
  discard: "Les cartes piochées vont à la défausse."
  refill: "Si vous devez piocher alors que la pioche est vide, mélangez toutes les cartes pour en former une nouvelle."
scoring:
  title: Valeur des dés
  dice: Dés
  points: Points
  any_face: "{value}, quelle que soit la face"
  any_faces: "{value}, avec une face différente pour chaque groupe"
  except: "{value}, sauf si une autre ligne donne plus de points"
  remarks:
    all_dice: seulement dans un lancer de tous les dés
    first_roll: seulement avant d'avoir gardé un dé dans le tour
    confirm: à confirmer
    win: quels que soient les autres dés
    bust: quels que soient les autres dés
    nothing: ou tout autre lancer de tous les dés où rien d'autre ne rapporte
  outcomes: {win: gagne la partie, bust: "{bust}"}
  confirm: "<confirm?Si vos points dépendent d'une combinaison à confirmer, vous ne pouvez pas choisir d'encaisser avant
    d'avoir relancé et gardé au moins un dé.>"
  or_more: "{value} ou plus"
  notes: "Seuls sont gagnants les dés qui figurent dans le tableau des points\_: les autres ne rapportent rien et ne
    peuvent pas être gardés.<combinations? Une combinaison doit sortir en un seul lancer, et chaque dé ne compte qu'une
    fois.>"
  split: "<combinations?Additionnez les points de tous les dés gagnants et de toutes les combinaisons que vous gardez.
    S'il y a plusieurs façons de les regrouper, retenez celle qui rapporte le plus.>"
  collecting:
    1: "Rien de cela ne s'applique avec la carte {name}."
    other: "Rien de cela ne s'applique avec les cartes {name}."
  examples: "Voici quelques lancers, avec ce que chacun peut rapporter au mieux\_:"
  bust: rien
turn:
  title: Déroulement d'un tour
  intro: "<cards?Sauf indication contraire de votre carte, un tour se déroule ainsi.>"
  draw: [Piochez une carte., Elle s'applique aux lancers qui suivent.]
  roll: [Lancez tous les dés., "<table?Repérez les dés gagnants.|Repérez les dés que demande la carte.>"]
  keep:
    - "<table?Gardez au moins un dé gagnant<combinations? ou une combinaison>.|Gardez au moins un de ces dés.>"
    - "Mettez de côté les dés gardés.<dice_points? Leurs points sont «\_en jeu\_»\_: ils ne sont pas encore ajoutés à votre
      score.><keep_fewer? Rien ne vous oblige à garder tous les dés gagnants.>"
  choose:
    - "<halfway?Encaissez, ou relancez|Relancez> les dés restants."
    - "<halfway?Si vous relancez, vous|Vous> devez à nouveau garder des dés de ce lancer, selon la même règle."
  bank: [Encaisser, "Vous vous arrêtez\_: les points en jeu s'ajoutent à votre score et votre tour prend fin."]
  bust:
    - "{bust:Word}"
    - "Si vous ne pouvez garder aucun dé d'un lancer, ce lancer est {bust:is}\_: votre tour prend fin<forfeit? et vous perdez
        tous les points en jeu|<score? et vous encaissez les points en jeu>>."
  retry: "S'il vous reste une seconde chance, vous devez l'utiliser pour annuler ce lancer\_: vous ne perdez rien et
    relancez le même nombre de dés."
  paying_bust:
    1: "Avec la carte {name}, {bust:a} compte comme un encaissement et ne vous coûte rien."
    other: "Avec les cartes {name}, {bust:a} compte comme un encaissement et ne vous coûte rien."
  tutto:
    - "{tutto:Word}"
    - "Quand vous avez gardé tous les dés, en un ou plusieurs lancers, vous avez fait {tutto:a}.<cards?<at_one_tutto? La
      carte est alors réussie.>>"
cards:
  title: Les cartes
  intro: "<reward?Une carte ne donne sa récompense que si vous la réussissez.<forgo? Si vous encaissez avant, vous
    recevez les points alors en jeu<carry?, y compris ceux des cartes précédentes de ce tour>, mais pas la récompense de
    cette carte.>>"
  amounts: "<one_tutto?{tutto:A}|Réussir la carte> vous rapporte la prime indiquée sur la carte\_: {value}\_points."
  picture: "La carte {name}"
  signs:
    padlock: "Un cadenas signifie que vous ne pouvez pas choisir d'encaisser tant que vous n'avez pas fini de lancer
      les dés pour cette carte."
    arrows: "Deux petites flèches au bas d'une carte signifient que vous pouvez piocher une autre carte à la place."
    shield: "Un bouclier signifie que, si vous réussissez la carte, les points du tour s'ajoutent à votre score."
    retry: "Une flèche circulaire signifie que la carte donne une ou plusieurs secondes chances."
ending:
  title: Fin de la partie
  stays: "Si un joueur a atteint ou dépassé l'objectif à la fin de son tour, la partie se terminera comme indiqué, même
    s'il perd ensuite des points et repasse sous l'objectif."
  playoff: "Les autres joueurs sont éliminés\_: ils ne peuvent plus gagner<penalty?, ne comptent plus pour savoir qui
    est en tête, et les cartes ne leur retirent plus aucun point>."
examples:
  title: Exemples

questions:
  except: {1: "Exception avec la carte {name}\_:", other: "Exception avec les cartes {name}\_:"}
  across_rolls:
    ask: "Peut-on former une combinaison en plusieurs lancers\_?"
    never: "Non. Chaque lancer se compte à part, et les dés déjà gardés ne se combinent jamais avec les suivants."
    except:
      collecting: "vous pouvez réunir les dés en plusieurs lancers."
  fourth_die:
    ask: "J'obtiens quatre dés identiques. Le quatrième ajoute-t-il des points au brelan\_?"
    dead: "Seulement si ce dé est gagnant à lui seul. Sinon, vous ne pouvez pas le garder."
  other_combinations:
    ask: "Trois paires, ou 1 2 3 4 5 6, forment-ils une combinaison\_?"
    never: "Non. Seul ce qui figure dans le tableau des points rapporte des points.<collecting? Si votre carte demande
      ces dés, vous pouvez toutefois les garder pour la réussir.>"
  keep_fewer:
    ask: "Faut-il garder tous les dés gagnants\_?"
    free: "Non. Il est parfois avantageux d'en garder moins pour avoir plus de dés à relancer."
    except:
      all: "vous devez garder autant de dés que possible."
  reroll_kept:
    ask: "Puis-je relancer un dé déjà gardé\_?"
    refused: "Non. Il reste de côté<tutto?, jusqu'à ce que vous ayez gardé tous les dés>."
  decline:
    ask: "Puis-je refuser la carte que j'ai piochée et en prendre une autre\_?"
    refused: "Non. La carte piochée s'applique."
    except:
      decline: "vous pouvez en piocher une autre avant le premier lancer."
  too_few:
    ask: "Puis-je m'arrêter et encaisser avec peu de points, ou y a-t-il un minimum\_?"
    refused: "Il peut y avoir un minimum. {limits}"
    never: "Il y a un minimum. {limits}"
    any: "Il n'y a pas de minimum."
  stop_after_tutto:
    ask: "Peut-on s'arrêter après {tutto:a}\_?"
    may: "Oui. Vous encaissez les points en jeu et votre tour prend fin.<minimum? S'ils n'atteignent pas le minimum
      requis, vous devez continuer.><confirm? Si les derniers dés gardés sont à confirmer, vous ne pouvez pas encore
      encaisser.>"
    never: "Non. Vous devez <cards?piocher une autre carte|relancer tous les dés>."
    always: "C'est même obligatoire\_: vous encaissez d'office et votre tour prend fin."
    rolls_on: "Non. Tant que la carte n'est pas réussie, vous devez relancer tous les dés."
    except:
      may: "une fois la carte réussie, vous pouvez encaisser."
      never: "une fois la carte réussie, vous devez en piocher une autre."
      always: "une fois la carte réussie, vous encaissez d'office et votre tour prend fin."
      rolls_on: "tant que la carte n'est pas réussie, vous devez relancer tous les dés."
      halfway: "vous pouvez encaisser après {tutto:a} qui ne suffit pas à réussir la carte."
      wins: "{tutto:a} vous fait gagner la partie."
  bust_after_tutto:
    ask: "Après {tutto:a}, je continue et je fais {bust:a}. Qu'est-ce que je perds\_?"
    all: "Tous les points en jeu, y compris ceux d'avant le {tutto:noun}.<secure? Les points qu'une carte a déjà ajoutés
      à votre score ne sont plus en jeu.> {penalty}"
    except:
      paying_bust: "vous ne perdez rien et encaissez tous les points en jeu."
  early_bank:
    ask: "J'encaisse avant d'avoir réussi la carte {name}. Quels points me reviennent\_?"
    dice: "Ceux des dés que vous avez gardés<carry? et ceux des cartes précédentes de ce tour>. La carte elle-même ne
      vous rapporte rien."
    carry: "Seulement ceux des cartes précédentes de ce tour. Avec cette carte, les dés ne rapportent pas de points, et
      vous ne recevez pas sa récompense."
  peek:
    ask: "Puis-je regarder la carte suivante avant de décider d'encaisser\_?"
    refused: "Non. Il faut choisir avant de piocher."
    allowed: "Oui. Vous pouvez encaisser avant de lancer les dés."
    except:
      barred: "une fois cette carte piochée, vous ne pouvez pas encaisser au lieu de lancer les dés."
      forfeit: "si vous la piochez, votre tour prend fin aussitôt et les points en jeu sont perdus."
  skip_after_tutto:
    ask: "Après {tutto:a}, je continue et je pioche la carte {name}. Est-ce que je conserve mes points\_?"
    lost: "Non. Votre tour prend fin et tous les points en jeu sont perdus."
    banked: "Oui. Vous les encaissez et votre tour prend fin."
  multiplier:
    ask: "La carte {name} multiplie-t-elle aussi les points des cartes précédentes\_?"
    all: "Oui, elle multiplie tous les points en jeu dans ce tour, mais jamais le score inscrit sur la feuille."
    own: "Non, seulement les points obtenus avec la carte {name}."
  barred_bank:
    ask: "Avec la carte {name}, peut-on s'arrêter en cours de route et encaisser\_?"
    refused: "Non. Vous devez continuer à lancer les dés."
  collected:
    ask: "Mes dés seraient gagnants d'ordinaire, mais ne servent pas pour la carte {name}. Le lancer est-il {bust:is}\_?"
    bust: "Oui, si la carte ne vous permet de garder aucun dé de ce lancer. Le tableau des points ne s'applique pas avec
      cette carte."
  keep_all:
    ask: "Avec la carte {name}, puis-je laisser des dés que je pourrais garder\_?"
    refused: "Non. Vous devez en garder autant que les règles le permettent."
  bust_under:
    ask: "Je fais {bust:a} avec la carte {name}. Est-ce que je conserve mes points\_?"
    banked: "Oui. Vous encaissez tous les points en jeu<carry?, y compris ceux des cartes précédentes de ce tour>."
    lost: "Non. Vous perdez tous les points en jeu<carry?, y compris ceux des cartes précédentes de ce tour>, et la
      carte ne vous rapporte rien."
  earlier_tutto:
    ask: "Le {tutto:noun} que j'ai fait juste avant de piocher la carte {name} compte-t-il pour elle\_?"
    never: "Non. Seuls comptent les {tutto:plural} faits après l'avoir piochée."
  shared_lead:
    ask: "Nous sommes à égalité en tête, et mon adversaire réussit la carte {name}. Est-ce que je perds des points\_?"
    pays: "Oui. Vous en perdez, tandis que le joueur qui a réussi la carte n'en perd pas."
    pays_unless: "Oui, sauf si votre adversaire avait des points en jeu en piochant la carte, et se trouve donc seul en
      tête."
    spared: "Non. Les joueurs en tête n'en perdent que si celui qui réussit la carte est derrière eux."
  two_leaders:
    ask: "Deux adversaires sont à égalité en tête, devant moi, et je réussis la carte {name}. Qui perd des points\_?"
    both: "Tous les deux. La perte n'est pas partagée entre eux."
  own_lead:
    ask: "Je suis seul en tête et je réussis la carte {name}. Est-ce que je perds des points\_?"
    nobody: "Non, et personne d'autre n'en perd."
    others: "Non, mais tous vos adversaires en perdent."
  who_leads:
    ask: "Avec mes points en jeu, je passerais devant. Qui est en tête quand je réussis la carte {name}\_?"
    sheet: "Celui qui est en tête sur la feuille de score. Les points en jeu ne comptent pas."
    carry: "Vous, si les points que vous aviez en jeu en piochant la carte y suffisent. Les points de cette carte ne
      comptent pas."
  carry_survives:
    ask: "Si je réussis la carte {name}, est-ce que je conserve les points des cartes précédentes\_?"
    kept: "Oui. Ils font toujours partie des points du tour."
    lost: "Non. Ils sont perdus, et il ne vous reste que les points de cette carte."
  after_penalty:
    ask: "Puis-je continuer après avoir réussi la carte {name}\_?"
    may: "Oui. Vous pouvez piocher de nouveau."
    must: "Oui, c'est même obligatoire\_: vous devez piocher une autre carte."
    banked: "Non. Vous encaissez d'office et votre tour prend fin."
  penalty_twice:
    ask: "Je réussis deux fois la carte {name} dans le même tour. Compte-t-elle deux fois\_?"
    afresh: "Oui. On détermine à nouveau, chaque fois, qui perd des points."
  penalty_then_bust:
    ask: "Je réussis la carte {name}, je continue et je fais {bust:a}. Mon adversaire perd-il quand même des
      points\_?"
    stays: "Oui. Il les a perdus dès que vous avez réussi la carte, et il ne les récupère pas."
    void: "Non. Il ne les perd que si votre tour aboutit à un encaissement."
    except:
      paying_bust: "en cas de {bust:noun} sur cette carte, vous encaissez quand même\_; votre adversaire perd donc bien
        des points."
  bust_cost:
    ask: "{bust:A} peut-il me faire perdre des points déjà encaissés\_?"
    costs:
      1: "Oui. {bust:A} qui met fin à votre tour sans encaissement retire en outre {points:points} à votre score."
      other: "Oui. Si vous faites {value:word} {bust:plural} sans encaisser entre-temps, votre score baisse de
        {points:points}."
    except:
      paying_bust: "{bust:a} compte comme un encaissement et ne vous coûte rien."
  below_zero:
    ask: "Mon score peut-il devenir négatif (en dessous de 0)\_?"
    floor: "Non. Vous ne perdez jamais plus de points que vous n'en avez."
    negative: "Oui. La perte s'applique en entier, quel que soit votre score."
  first_to_target:
    ask: "J'ai atteint l'objectif le premier. Ai-je gagné\_?"
    overtaken: "Pas forcément. Un joueur à qui il reste un tour à jouer peut vous dépasser."
    won: "Oui, dès la fin de votre tour<secure?<falls?, si votre score atteint encore l'objectif>>."
  exact_target:
    ask: "Faut-il atteindre l'objectif exactement\_?"
    over: "Non. Vous pouvez le dépasser, et tous vos points comptent."
  pulled_back:
    ask: "Le joueur en tête a atteint l'objectif, mais la carte {name} le fait repasser en dessous. La partie
      continue-t-elle\_?"
    ends: "Non. Elle se termine au moment prévu, et le meilleur score l'emporte, même s'il est inférieur à l'objectif."
    goes_on: "Oui, si aucun score n'atteint l'objectif au terme de la manche."
  tie:
    ask: "Nous finissons ex æquo. Qui gagne en cas d'égalité\_?"
    playoff: "Personne pour l'instant. Les joueurs à égalité jouent une manche décisive, dont les points s'ajoutent à
      leur score, et le meilleur score l'emporte."
    shared: "Vous vous partagez la victoire."
    play_on: "Personne pour l'instant. Toute la table joue une manche de plus."

rulings:
  ours: "Les sources laissent cette question ouverte\_; ce projet l'a tranchée ainsi."
  more: Dans la spécification
  refill:
    ask: "Quand reforme-t-on la pioche\_?"
    here: "Seulement quand il faut piocher et qu'elle est vide. On y remet alors toutes les cartes."
    otherwise: ""
  best-split:
    ask: "Comment compte-t-on les dés gardés\_?"
    here: "De la façon qui rapporte le plus de points. Vous ne pouvez pas choisir de les compter pour moins."
    otherwise: ""
  bank-after-draw:
    ask: "Peut-on encaisser après avoir vu la carte suivante\_?"
    here: "Ici, non."
    otherwise: "Selon une autre interprétation, vous pouvez encaisser si la nouvelle carte le permet."
  tuttos-own-card:
    ask: "{tutto:A} fait avant de piocher une carte compte-t-il pour elle\_?"
    here: "Ici, non."
    otherwise: ""
  shared-lead:
    ask: "À qui votre carte retire-t-elle des points si vous êtes à égalité en tête\_?"
    here: "Ici, aux autres joueurs en tête."
    otherwise: "Selon une autre interprétation, personne ne perd alors de points."
  who-leads:
    ask: "Qui est en tête\_?"
    here: "Ici, seule la feuille de score fait foi."
    otherwise: "Selon une autre interprétation, les points que vous aviez en jeu en piochant la carte comptent aussi."
  when-leaders-pay:
    ask: "Quand votre carte retire-t-elle des points aux adversaires\_?"
    here: "Ici, dès qu'elle est réussie."
    otherwise: "Selon une autre interprétation, les adversaires ne perdent ces points que si le tour aboutit à un
      encaissement."
  carry-survives:
    ask: "Conserve-t-on ses points en jeu en réussissant une carte qui en retire aux adversaires\_?"
    here: "Ici, oui."
    otherwise: "Selon une autre interprétation, les points des cartes précédentes sont perdus."
  turn-goes-on:
    ask: "Peut-on continuer après une carte qui retire des points aux adversaires\_?"
    here: "Ici, oui."
    otherwise: "Selon une autre interprétation, on encaisse aussitôt."
  negative-scores:
    ask: "Un score peut-il descendre en dessous de 0\_?"
    here: "Ici, non."
    otherwise: "Une autre interprétation l'autorise."
  pulled-back:
    ask: "Et si le joueur en tête repasse sous l'objectif\_?"
    here: "Ici, la partie se termine quand même."
    otherwise: "Selon une autre interprétation, on continue jusqu'à ce qu'un score atteigne l'objectif au terme d'une
      manche."
  tie:
    ask: "Comment départager les joueurs en cas d'égalité\_?"
    here: "Ici, par une manche décisive."
    otherwise: "Selon d'autres interprétations, les ex æquo se partagent la victoire, ou bien toute la table joue une
      manche de plus."
  deciding-round-play:
    ask: "Comment se joue une manche décisive\_?"
    here: "Les joueurs à égalité jouent un tour chacun, dans l'ordre habituel, et ajoutent à leur score ce qu'ils
      encaissent. L'objectif ne compte plus."
    otherwise: ""

variants:
  title: Variantes
  target: "Pour une partie plus courte ou plus longue, convenez d'un autre objectif avant de commencer."
  house: "Quelques règles maison\_:"
strategy:
  title: Stratégie
  method: "Ces chiffres sont exacts. Ils répondent à une seule question\_: comment marquer soi-même le plus de points
    en un tour<cards?, si chaque carte est piochée dans le paquet complet>\_?"
  last_turn: "En fin de partie, fiez-vous plutôt à la feuille de score\_: à votre dernier tour, n'encaissez jamais si
    cela ne suffit pas à éviter la défaite."
  winning_bank: "Quoi qu'en disent ces chiffres, encaissez dès que cela vous fait atteindre l'objectif."
  opened: "On suppose que le joueur a déjà des points sur la feuille de score."
  retries: "Les seuils d'arrêt valent pour qui n'a plus de seconde chance."
  confirmed: "Les seuils d'arrêt valent pour qui n'a rien à confirmer."
  winning_roll: "Un lancer qui fait gagner la partie ne rapporte ici aucun point."
  bust_penalty: "La pénalité pour {bust:plural} est déduite, sur un grand nombre de tours, pour un joueur qui a les
    points pour la payer."
  unbounded: "Avec ces règles, l'espérance de points est infinie\_: il n'existe donc pas de moment idéal pour
    s'arrêter.<choice? Encaissez dès que vos points suffisent à gagner la partie.>"
  unsolved: "Ces règles sont trop complexes pour qu'on puisse calculer exactement le jeu optimal."
  worth: "En jouant au mieux, vous obtenez en moyenne {value:points} par tour."
  bust_title: Le risque
  bust_chart: "Probabilité de n'obtenir aucun dé gagnant, selon le nombre de dés lancés"
  later_bust: "Le chiffre pour tous les dés vaut pour le premier lancer du tour. Plus tard dans le tour, il est de {value}."
  stop_title: Quand s'arrêter
  stop_table: "<cards?<carry?Si vous n'avez en jeu aucun point d'une carte précédente, mieux|Mieux>|Mieux> vaut
    encaisser dès que le tour atteint ce nombre de points\_:"
  after_busts:
    1: "Après {bust:a}\_:"
    other: "Après {value:word} {bust:plural} de suite\_:"
  dice_left: Dés restants
  never: jamais
  draw_again: "Après <cards?avoir réussi une carte, n'en piochez une autre|{tutto:a}, ne relancez> que si vous avez moins
    de {value:points} en jeu."
  draw_never: "Après <cards?avoir réussi une carte|{tutto:a}>, mieux vaut encaisser."
  draw_always: "Après <cards?avoir réussi une carte, vous avez toujours intérêt à en piocher une autre|{tutto:a}, vous
    avez toujours intérêt à relancer>."
  advice_title: "«\_S'arrêter à {low} ou {high:points}\_»\_: est-ce un bon conseil\_?"
  advice_right: "<cards?Avec la carte {name}, ce|Ce> conseil est bon quand le nombre de dés restants est de {value}."
  advice_never: "<cards?Avec la carte {name}, ce|Ce> conseil n'est jamais le bon, quel que soit le nombre de dés
    restants."
  advice_late: "S'il en reste {value}, arrêtez-vous plus tôt."
  advice_early: "S'il en reste {value}, continuez."
  thumb: "Si vous gardez toujours les dés qui rapportent le plus et que vous vous arrêtez à {low:points}, un tour vaut
    en moyenne {low_worth:points}\_; en vous arrêtant à {high}, il en vaut {high_worth}. Le meilleur des seuils
    ci-dessous est {best}, avec une moyenne de {best_worth:points}. Le jeu optimal en rapporte {worth}."
  thumb_chart: "Points d'un tour en moyenne, selon le seuil auquel on s'arrête toujours"
  best_play: jeu optimal
  bonus: "Faut-il risquer davantage pour une grosse récompense\_? De la carte {low} à la carte {high}, le seuil d'arrêt
    varie de {value:points} tout au plus."
  win_title: "Jouer pour gagner"
  standing: "Viser le plus de points ne donne pas toujours les meilleures chances de gagner\_: prenez moins de risques
    quand vous menez, et davantage quand vous êtes derrière. Supposons que vous jouiez à deux et qu'il vous reste
    {value:dice}<cards? avec la carte {name}>. Si vous menez par {high} à {low}, encaissez dès que votre tour vaut
    environ {ahead:points}. Si c'est l'inverse, continuez jusqu'à environ {behind}. Ces deux seuils sont des
    estimations."
  overtake: "Si vous jouez le tout dernier tour de la partie, seule compte la première place. Gardez les dés qui donnent
    les meilleures chances de finir en tête, même si d'autres rapporteraient plus de points en moyenne, et encaissez dès
    que cela vous assure la victoire. Le graphique vaut pour deux joueurs qui jouent de façon optimale\_; celui qui a
    commencé vient d'atteindre exactement {value:points}."
  overtake_estimated: "Les valeurs du graphique sont des estimations."
  overtake_chart: "Chances de gagner du second joueur, selon son retard en points"
  behind: "Points de retard"
  win_chance: "Chances de gagner"
  cards_title: Ce que vaut chaque carte
  cards_chart: "Points d'un tour en moyenne, selon sa première carte"
  card_wins: "La carte {name} se joue pour gagner la partie, ce qui arrive au mieux dans {value} des cas."
  card_costs: "La carte {name} vaut plus que ses points, car elle peut coûter {value:points} à un adversaire."

example:
  title: Exemple
  player: "Joueur {value}"
  scores: "Scores\_: {value}"
  legend: "Dans les exemples, les dés gardés sont mis en évidence."
  starts: "C'est à {player} de jouer."
  rolls_on: "{player} continue avec tous les dés."
  goes_on: "{player} continue et pioche la carte {name}."
  draws: "{player} pioche la carte {name}."
  declines: "{player} refuse la carte {name}."
  set_aside: "Cette carte est écartée."
  gains: {1: Elle donne une seconde chance., other: "Elle donne {value:word} secondes chances."}
  retries:
    0: "Rien à garder\_: une seconde chance est utilisée. Il n'en reste plus."
    1: "Rien à garder\_: une seconde chance est utilisée. Il en reste une."
    other: "Rien à garder\_: une seconde chance est utilisée. Il en reste {value:word}."
  keeps: "{player} garde {count:dice}."
  keeps_for: "{player} garde {count:dice} pour {value:points}."
  keeps_more: "{player} garde {count:dice} pour {value:points}, soit {total} en tout."
  brings: "Les dés rapportent {value:points}."
  brings_more: "Les dés rapportent {value:points}, soit {total} en tout."
  tutto: "{tutto:Word}\_!"
  tuttos: "C'est le {tutto:noun} n°\_{value} sur les {needed} requis."
  reward: "La carte rapporte {value:points}."
  reward_more: "La carte ajoute {value:points}, soit {total} en tout."
  dropped: "La carte fait perdre l'acquis des cartes précédentes, soit {value:points}\_; il reste {total:points} en
    jeu."
  multiplied: "La carte multiplie {points:points} par {value}\_: le tour vaut maintenant {total:points}."
  owed: "Les adversaires ne perdent rien tant que les points du tour ne sont pas encaissés."
  nobody_pays: "Personne ne perd de points."
  secures: "{player} ajoute {value:points} à son score."
  carried: {1: "Il y a 1\_point en jeu.", other: "Il y a {value:points} en jeu."}
  bust: "Rien à garder\_: {bust:noun}."
  shows: "Le lancer contient {dice}."
  shown_bust: "C'est {bust:a}."
  unconfirmed: Il faut confirmer ces points en gardant au moins un dé du lancer suivant.
  counted:
    1: "Ce {bust:noun} compte pour la pénalité\_: c'est le premier."
    other: "Cela fait {value:word} {bust:plural} sans encaissement entre-temps."
  ends: "Le tour prend fin."
  lost: {1: Le point en jeu est perdu., other: "Les {value:points} en jeu sont perdus."}
  banks: "{player} encaisse {value:points}."
  target: "L'objectif est atteint."
  refused:
    draw: "{player} ne peut pas <cards?piocher de carte|lancer tous les dés> maintenant."
    roll: "{player} ne peut pas faire ce lancer maintenant."
    keep: "{player} ne peut pas garder ces dés."
    bank: "{player} ne peut pas encaisser maintenant."
  kept: "{value}, gardé"

card:
  print: Imprimer
  marks: "Texte non officiel. Le signe † indique un point tranché par ce projet\_: voir les règles du jeu."
leaflet:
  example: "Un tour complet"
  legend: "Les dés gardés sont jaunes, avec un bord épais."
  more: "Les règles du jeu complètes répondent aux autres questions et signalent les cas que leurs sources laissent
    ouverts."
sheet:
  round: Manche
  hint: "Inscrivez le nom des joueurs en haut, puis chaque nouveau total en dessous."
  busts: "Dans la bande grisée, comptez les {bust:plural} depuis le dernier encaissement du joueur."
cutouts:
  intro: "Ces cartes ne figurent pas dans la boîte de Tutto, ou pas en nombre suffisant. Collez-les sur des cartes
    inutilisées, pour que tous les dos soient identiques."
  more: "Cette page ne suffit pas pour la carte {name}\_: il en faut {value} de plus. Refaites une impression, ou
    fabriquez vous-même ce qui manque."

play:
  needs_script: "Cette page nécessite JavaScript."
  name: "Table de jeu"
  about: "Une feuille de score pour qui tient les comptes, et un jeu sur un seul téléphone ou ordinateur."
  menu: "Menu"
  close: "Fermer"
  cancel: "Retour"
  done: "Valider"
  names: Noms des joueurs, un par ligne
  dealt: Jouer sur cet écran
  box: "Tenir le score d'une partie avec de vrais dés<cards? et de vraies cartes>"
  same_name: "Deux joueurs s'appellent {player}. Donnez à chacun un nom différent."
  no_name: "Chaque joueur doit avoir un nom."
  unfit_name: "Un nom compte au plus {value} caractères ordinaires, et celui-ci ne convient pas\_: {player}"
  rename: "Modifier le nom"
  start: Commencer
  back: Revenir à la partie
  restart: Nouvelle partie
  confirm: "La dernière partie sera effacée de cet appareil."
  replace: "L'effacer"
  again: "Rejouer avec les mêmes joueurs"
  ranking: "Classement"
  undo: Annuler
  save: Enregistrer un fichier
  load: "Ouvrir une partie enregistrée"
  loaded: "La partie est chargée."
  no_record: "Ce fichier n'est pas une partie enregistrée. Rien n'est modifié."
  unread_line: "Impossible de charger cette partie\_: la lecture s'arrête à la ligne {value}. Rien n'est modifié."
  other_rules: "Cette partie a été enregistrée avec d'autres règles que celles de cette page\_: ses scores peuvent
    donc être différents ici."
  unfit_rules: "Cette partie a été enregistrée avec d'autres règles et ne peut pas être jouée avec celles de cette
    page. Rien n'est modifié."
  rules_changed: "Les règles de cette page ont changé depuis votre dernière partie. Vous pouvez la poursuivre avec les
    nouvelles règles, ce qui peut modifier ses scores, ou l'enregistrer telle quelle."
  by_these_rules: "Continuer avec les règles de cette page"
  unsaved: "Ce navigateur ne conserve pas la partie\_: elle sera perdue quand vous quitterez la page. Vous pouvez
    toutefois l'enregistrer dans un fichier."
  unread: Impossible de lire la partie conservée par le navigateur.
  elsewhere: "La partie a continué dans un autre onglet\_: voici où elle en est."
  at_risk: En jeu
  draw: Piocher une carte
  decline: Piocher une autre carte à la place
  retries_left: {1: Il reste une seconde chance., other: "Il reste {value:word} secondes chances."}
  roll: Lancer
  keep: Garder
  bank: Encaisser
  stop: "Finir le tour"
  to_move: "À {player} de jouer"
  choose: Choisissez les dés à garder.
  tuttos: "{tutto:Plural} réussis\_: {value} sur {needed}."
  may_keep: Vous pouvez garder ces dés.
  would_add: "Ces dés rapportent {value:points}."
  held: Dés gardés
  pad: Feuille de score
  win: Lancer victorieux
  wins: "gagne"
  points: Total du tour
  how_to_enter: "Saisissez le total du tour, ou additionnez-le avec les touches.<cards? Touchez une carte quand elle
    est réussie.>"
  erase: "Annuler la dernière touche"
  points_needed: Saisissez le total du tour, sous forme de nombre entier.
  bust: "{bust:Word}"
  made: "{name}\_: réussi"
  play_on: "Continuer"
  add_more: "Le tour continue\_: ajoutez seulement les points qui suivent."
  press_again: "Saisissez d'abord les points rapportés par les dés, puis appuyez de nouveau sur «\_{name}\_»."
  despite_the_bust: "(Avec {name}, ils comptent\_: annulez et appuyez sur cette carte.)"
  is_it_right: "{value:points} pour {player}\_?"
  right: "Oui, c'est exact"
  wrong: "Non, revenir"
  tap_to_change: "Touchez un tour ou un nom pour le modifier."
  change: "Modifier la manche {value}\_: {player}"
  was: "La feuille indique {text}. Saisissez à nouveau tout le tour<cards?, avec ses cartes>."
  drop: "Valider et supprimer ces tours"
  scorer_title: "Que puis-je garder\_?"
  under: Carte
  no_card: Une carte ordinaire
  add_held: Choisissez les dés déjà gardés.
  hold: "Ajouter un {value} aux dés gardés"
  cannot_hold: Avec cette carte, vous ne pouvez pas avoir déjà gardé tous ces dés.
  too_few: {1: "Choisissez encore un dé, gardé ou lancé.", other: "Choisissez encore {value:word} dés, gardés ou lancés."}
  too_many:
    1: "Il n'y a qu'un dé. Pour le changer, touchez-le."
    other: "Il n'y a que {value:word} dés. Touchez l'un des dés choisis pour le retirer."
  add_die: Choisissez les dés d'un lancer.
  add: "Ajouter un {value}"
  remove: "Retirer le {value}"
  clear: Effacer
  random: Lancer au hasard
  nothing: "Rien à garder\_: {bust:noun}."
