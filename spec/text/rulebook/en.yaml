# The rulebook's own words. The sentences for a ruleset's keys are in ../en.yaml.

percent: "{value}%"
site: Tutto house rules
translated: ""
links: {rulebook: Rulebook, card: Reference card, play: Try it, languages: Language}

different:
  title: What is different
  intro: "Compared with {name}:"
  nothing: "The rules are those of {name}."
aim:
  title: The aim
  text: >-
    Roll the dice to gather points, and stop before a bad roll takes them away. A card, drawn as your turn starts,
    says what the turn can bring.
box:
  title: In the box
  cards: {1: There is one card., other: "There are {value} cards."}
  sheet: You also need a score sheet and a pencil.
  copies: "× {value}"
setup:
  title: Setting up
  steps:
    - Shuffle the cards into a face-down pile.
    - Choose someone to keep the score. Everyone starts on 0.
    - Agree who starts, say whoever had the latest birthday. Play goes clockwise.
  refill: Drawn cards are discarded. When the pile is empty, shuffle all the cards into a new one.
turn:
  title: A turn, step by step
  intro: "Unless your card says otherwise:"
  draw: [Draw a card., It applies to the rolls that follow.]
  roll: [Roll all the dice., Look for dice that score.]
  keep: [Keep at least one scoring die or combination., You need not keep all that score. Their points are now at risk.]
  choose:
    - Bank, or roll the remaining dice.
    - Banking adds the points at risk to your score and ends your turn. If you roll, keep again.
  bust: [Bust., "If a roll has nothing to keep, your turn ends and all its points are lost."]
  retry: "If you have a retry left, you must use it instead: you lose nothing, and roll the same number of dice again."
  tutto: [Tutto., "Keep every die, in one roll or several, and you have made a Tutto. That completes the card."]
scoring:
  title: Scoring
  dice: Dice
  points: Points
  alike: {1: Single die, 3: Triplet, other: "{value} alike"}
  any_face: or any other face
  any_faces: or any other faces
  notes: >-
    Nothing else scores, and a die that does not score may not be kept. A combination must come from one roll, and each
    die counts once. Dice kept together are scored in the way that gives the most.
  none: No dice score by themselves.
  examples: "The most that some rolls are worth:"
  bust: bust
cards:
  title: The cards
  intro: "A card's reward comes only when you complete it, which takes a Tutto. Bank sooner, and you get the dice alone."
  picture: "The card {name}"
  card: Card
ending:
  title: The end of the game
  outright: "A card can end it sooner: {value}."
  stays: Once the end has been triggered it stays so, even if a penalty pulls the leader back under the target.
  playoff: The others are out. They cannot win, and penalties ignore them.
mistakes:
  title: Common mistakes
  across_rolls: [Building a combination across rolls., Dice kept earlier never join later ones.]
  skip: ["Rolling after {name}.", The turn is over as soon as the card is drawn.]
  collect: ["Scoring loose dice under {name}.", The dice add nothing there. Only the faces count.]
  after_bust:
    - Keeping points after a bust.
    - Unless the card says otherwise, all the turn's points are lost, those from earlier cards too.
variants:
  title: Variants
  target: For a shorter or a longer game, agree on another target before you start.
  house: "Some house rules:"
strategy:
  title: Strategy
  method: >-
    These figures are exact, for a player who wants the most points from one turn. Each card is taken to be drawn from
    the full deck, a card that wins the game counts as 0, and penalties are ignored. Near the end, play the score sheet
    instead: on your last turn, never bank a losing score.
  opened: The player is taken to have points on the sheet already.
  retries: "The number of retries that a player holds is taken to be {value} at most, and the amounts to stop at are for a player with none left."
  bust_penalty: "The penalty for busts is left out: when it looms, stop sooner."
  unbounded: >-
    With these cards the expected points have no limit, so there is no best moment to stop. Bank when the points would
    win you the game.
  unsolved: These rules are too intricate for the best play to be computed exactly.
  worth: "With the best play a turn is worth {value} on average."
  bust_title: The risk
  bust_chart: The chance of a bust, by the number of dice rolled
  stop_title: When to stop
  stop_table: "Bank from this many points, with nothing brought from an earlier card:"
  dice_left: Dice left
  never: never
  draw_again: "After completing a card, draw again only with less than {value} at risk."
  draw_always: After completing a card, it always pays to draw again.
  advice_title: "Is “stop at {low} or {high}” good advice?"
  advice_right: "Under {name} it is right with {value} dice left."
  advice_never: "Under {name} it is not right for any number of dice."
  advice_late: "With {value} left, you should stop sooner."
  advice_early: "With {value} left, you should go on."
  thumb: >-
    Keeping the most points and always stopping at {low} gives {low_worth} a turn, and at {high} it gives {high_worth}.
    The best of the amounts below is {best}, for {best_worth}. Watching the dice left, and keeping fewer dice when that
    pays, gives {worth}.
  thumb_chart: The points of an average turn, by the amount at which you always stop
  best_play: best play
  bonus: >-
    Risk more for a high bonus? From {low} to {high}, the amount at which to stop moves by {value} at most.
  cards_title: What each card is worth
  cards_chart: The points of an average turn that opens with each card
away:
  title: Putting it away
  text: {1: "Put the card back in the box with the dice and the score sheet.", other: "Gather all {value} cards, count the dice, and put them back in the box with the score sheet."}
unofficial: These rules are unofficial, and not the publisher's text.

example:
  title: Example
  player: "Player {value}"
  scores: "Scores: {value}"
  draws: "{player} draws {name}."
  declines: "{player} declines {name}."
  set_aside: It is set aside.
  gains: "Retries gained: {value}."
  retries: "Nothing to keep, so a retry is used. Retries left: {value}."
  counted: "Busts in a row: {value}."
  secures: "{player} makes {value} safe."
  carried: "At risk: {value}."
  keeps: "Keeps {dice}."
  reward: "The card adds {value}."
  multiplied: "The card multiplies it by {value}."
  legend: "Kept dice are gold in the examples."
  tutto: Tutto!
  bust: Bust.
  ends: The turn ends.
  lost: "Lost: {value}."
  banks: "{player} banks {value}."
  pays: "{player} loses {value}."
  wins: "{player} wins."
  share: "{player} share the win."
  refused: "Not allowed: {move}."
  moves: {draw: drawing a card, roll: rolling, keep: "keeping {dice}", bank: banking}
  kept: "{value}, kept"

card:
  print: Print

play:
  title: Try it
  needs_script: This page needs JavaScript.
  game_title: Play a game
  names: Players, one on each line
  start: Start
  restart: New game
  confirm: Give up this game?
  players_wrong: "The game is for {min} to {max} players."
  draw: Draw a card
  decline: Draw another card instead
  retries_left: "Retries left: {value}."
  roll: Roll
  keep: Keep
  bank: Bank
  to_move: "{player} to play"
  choose: Choose the dice to keep.
  cannot_keep: These dice cannot be kept like this.
  would_add: "These dice add {value}."
  held: Held
  pad: Score pad
  total: Total
  scorer_title: What can I keep?
  add_die: Pick the dice of a roll.
  add: "Add a {value}"
  remove: "Remove the {value}"
  clear: Clear
  random: Random roll
  nothing: "Nothing can be kept: a bust."

# In place of the above, where the deck is one ordinary kind of card and so is never mentioned.
without_cards:
  links: {card: Quick reference}
  aim: {text: "Roll the dice to gather points, and stop before a bad roll takes them away."}
  turn:
    tutto: [Tutto., "Keep every die, in one roll or several, and you have made a Tutto."]
  mistakes:
    after_bust: [Keeping points after a bust., "All the turn's points are lost, those from before a Tutto too."]
  strategy:
    method: >-
      These figures are exact, for a player who wants the most points from one turn. Near the end, play the score sheet
      instead: on your last turn, never bank a losing score.
    unbounded: >-
      The expected points have no limit, so there is no best moment to stop. Bank when the points would win you the game.
    stop_table: "Bank from this many points in the turn:"
    draw_again: "After a Tutto, roll again only with less than {value} at risk."
    draw_always: After a Tutto, it always pays to roll again.
    advice_right: "It is right when the number of dice left is {value}."
    advice_never: It is not right for any number of dice.
  away: {text: "Count the dice, and put them back in the box with the score sheet."}
