# One sentence for each thing that a ruleset can say. `tutto check`, `tutto play` and the rulebook all use them.
#
# An entry is one sentence, or a sentence for each value, where `other` stands for every number not named.
# {value} is the key's value, and {value:points} is that with one of the `units`. A card's sentences do not name it.
#
# <fact?this|that> says `this` where the fact holds under the ruleset, and `that`, if there is one, where it does not.
# They nest. So no sentence speaks of what cannot happen. The facts:
#
#   cards         the deck is more than one ordinary kind of card; if not, cards are never mentioned
#   rivals        two can play                         crowd         three can play
#   table         the scoring table is used            combinations  it has a combination of several dice
#   score         a score can rise                     choice        a player can choose to bank
#   tutto         a Tutto can be made                  complete      a card can be completed
#   reward        completing one can add or multiply   win           completing one can win the game
#   again         a turn can go on to another card     carry         points can be brought to that card
#   bust          a roll can be a bust                 forfeit       a bust can lose the turn's points
#   loss          a bust or a card can lose them       retry         a retry can be used
#   penalty       a card can cost others points        falls         a score can fall
#   tie           the game can reach a tie             more_rolls    a keep can be followed by another roll
#   minimum       it can take some amount to bank      paying_bust   a bust can bank the turn's points
#   may_stop      a player who has completed a card can choose between banking and drawing
#   halfway       a player can bank between two rolls  forgo         and so give up a card's reward
#   keep_fewer    a scoring die can be left unkept     dice_points   kept dice can add points
#   collecting    a card collects dice                 at_one_tutto  a card takes only one Tutto
#   confirm       a keep can have to be confirmed
#   secure        a card can put the turn's points on the score, and the turn goes on
#
# and, in a card's sentences:
#
#   one_tutto     one Tutto completes it               completes     it can be completed
#   makes_tutto   a Tutto can be made under it         busts         a roll under it can be a bust
#   goes_on       its points can be risked on another  own_points    it multiplies its own points, not the carry
#   follows       the sentence before told of another reward
#   banks_halfway a player can bank between two of its rolls

language: English
numbers: {thousands: ",", decimal: "."}
and: and
or: or
units:
  points: {1: 1 point, other: "{value} points"}
  dice: {1: one die, other: "{value:word} dice"}
  word: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, other: "{value}"}
# What {tutto} and {bust} stand for in a sentence: the usual word, or the ruleset's own from its `terms`. {bust:a} asks for
# a form, and {bust:A} or {bust:Word} for the same with a capital. Each language has the forms that its grammar needs. A
# form that depends on the word has patterns, of which the first that fits counts.
terms:
  tutto:
    without_cards: hot dice
    usual: {word: Tutto, a: a Tutto, plural: Tuttos}
    own:
      word: "{value}"
      a: {".* dice": "{value}", "[aeio].*": "an {value}", ".*": "a {value}"}
      plural: {".* dice": "{value}", ".*(s|x|z|ch|sh)": "{value}es", ".*": "{value}s"}
  bust:
    usual: {word: bust, a: a bust, plural: busts, do: bust, does: busts, did: bust}
    own:
      word: "{value}"
      a: {".* dice": "{value}", "[aeio].*": "an {value}", ".*": "a {value}"}
      plural: {".* dice": "{value}", ".*(s|x|z|ch|sh)": "{value}es", ".*": "{value}s"}
      do: "roll {bust:a}"
      does: "rolls {bust:a}"
      did: "rolled {bust:a}"
# Equal dice: by how many are alike, then by the number of such groups.
groups:
  1: {1: a single die, other: "{value:word} single dice"}
  2: {1: a pair, other: "{value:word} pairs"}
  3: {1: a triplet, other: "{value:word} triplets"}
  other: {1: "{size:word} alike", other: "{value:word} sets of {size:word} alike"}
face_points: "{value} for {face}s"
plain_card: "An ordinary turn: roll<table?, keep what scores<banks_halfway?, then bank or roll on>>."

# In place of a key's own sentence, or after it, where another key bears on it.
together:
  players: "For {min} to {max} players."
  opening_once: >-
    Until you have banked points for the first time, you may choose to bank only with at least {value:points} in the
    turn. After that this never applies again<falls?, even if your score falls back to 0>.
  forced_banks: "Points that <cards?a card|{tutto:a}> banks for you count whatever the amount."
  # What a card collects. {groups} is a list of `groups`, and so is {value} in the second.
  beside_groups: "{groups}, and also {value}"
  groups_differ: "{value}, each of a different face"
  groups_share: "For {groups} any face will do, even {value}."
  groups_open: "You need not say what a kept die is for until you have them all."
  at_least: "{dice} scores at least {value:points}."  # where some of the dice have a better split
  roll_with: "A roll that contains {value}"
  roll_with_groups: "A roll that contains {value}, each of a different face,"
  roll_with_nothing: A roll of all the dice in which nothing scores

changes:
  was: "{sentence} (It was {value}.)"
  card: "{name}: {sentence}"
  card_added:
    1: "{name} is a new card, with one copy. {sentence}"
    other: "{name} is a new card, with {value} copies. {sentence}"
  card_renamed: "{value} is now called {name}."
  cards_removed: "Taken out of the deck: {value}."
  no_cards: The game is played with the dice alone.
  collect_removed: Nothing is collected; the scoring table applies.
  called:
    tutto: "Keeping the last of the dice is called “{value}”."
    bust: "A roll with nothing to keep is called “{value}”."
  combination_removed: "No longer a rule: {sentence}"

keys:
  # These two are said only where they are equal.
  players.min: {1: For one player., other: "For exactly {value} players."}
  players.max: {1: For one player., other: "For exactly {value} players."}
  dice.count: "You play with {value:dice}."
  dice.faces: "Each die has the faces 1 to {value}."
  scoring.*.dice: {one: "Keeping a single {value}", several: "Keeping {value}"}
  scoring.*.alike:  # {value} is a list of `groups`
    one: "Keeping {value}"
    several: "Keeping {value}, each of a different face,"
  scoring.*.points: "{dice} scores {value:points}."
  scoring.*.points_by_face: "{dice} scores these points: {value}."
  scoring.*.nothing: "If nothing else scores in a roll of all the dice, you keep them all for {value:points}."
  scoring.*.when:
    any_roll: That holds in any roll.
    all_dice: That holds only in a roll of all the dice.
    first_roll: That holds only while you have kept no die in this turn.
  scoring.*.then:
    play: You need not confirm it.
    confirm: "You must confirm it: you may not choose to bank until you have rolled and kept again."
    win: "{roll} wins the game at once<rivals?, whatever the scores>."
    bust: "{roll} is {bust:a}, whatever else it shows."
  cards.*.count: {0: The deck has none., 1: The deck has one., other: "The deck has {value} copies."}
  cards.*.skip:
    none: The card is played with the dice.
    forfeit: "Your turn ends at once, without a roll<carry?, and you lose the points from earlier cards of the turn<secure? that are still at risk>>."
    bank: "Your turn ends at once, without a roll<carry?, and you bank the points from earlier cards of the turn|, and that counts as a bank>."
    draw: "Set the card aside without a roll, and draw another card.<carry? Any points at risk stay at risk.>"
  cards.*.retries:
    0: It gives no retry.
    1: "You gain a retry, good until this turn ends. The next time you would {bust:do}, you lose nothing and must roll
      the same number of dice again."
    other: "You gain {value:word} retries, good until this turn ends. Each takes the place of one {bust}: you lose
      nothing and must roll the same number of dice again."
  cards.*.optional:
    true: "Before its first roll you may discard the card and draw another.<carry? Any points at risk stay at risk.>"
    false: You may not decline it.
  cards.*.may_bank:
    true: The card lets you bank while there are still dice to roll.
    false: "You may not choose to bank<completes? before <one_tutto?{tutto:a}|the card is complete>>."
  cards.*.keep:
    any: You choose which dice to keep.
    all: "From each roll you must keep all that you can: as many dice as the rules allow."
  cards.*.dice_score:
    true: Kept dice add their points.
    false: "You keep dice as usual, but they add no points."
  cards.*.collect.faces: "Collect {value}, in one roll or several. That counts as {tutto:a}."
  cards.*.collect.alike: "Collect {value}, in one roll or several. That counts as {tutto:a}."
  cards.*.collect.order:
    any: "From each roll keep one or more dice that you still need, in any order.<busts? If there is none, you
      {bust:do}.> The dice add no points."
    from_an_end: "The faces must be collected in order, starting from either end. From each roll keep the next one, or
      the next few.<busts? If the next one is not there, you {bust:do}.> The dice add no points."
  cards.*.tuttos:
    1: One {tutto} completes the card.
    other: "To complete it, make {value:word} {tutto:plural} in a row under this card. Roll all the dice again in
      between."
  cards.*.endless:
    true: "<banks_halfway?|<busts?Roll until you {bust:do}. >>After {tutto:a}, roll all the dice again under this card:
      it is never complete."
    false: The card can be completed.
  cards.*.on_bust:
    forfeit: "{bust:A} loses all the turn's points."
    bank: "{bust:A} ends the turn, but you bank all the turn's points<carry?, those from earlier cards too>."
  cards.*.reward.add:
    0: "<one_tutto?{tutto:A}|Completing it> earns no extra points."
    other: "<one_tutto?{tutto:A}|Completing it> earns you {value:points}."
  cards.*.reward.carry:
    keep: Points from earlier cards of the turn are kept when you complete it.
    drop: Points from earlier cards of the turn<secure? that are still at risk> are lost when you complete it.
  cards.*.reward.multiply:  # {earlier} is the next entry, or nothing
    1: "<one_tutto?{tutto:A}|Completing it> multiplies nothing."
    2: "<follows?After that it|<one_tutto?{tutto:A}|Completing it>> doubles <own_points?this card's|the turn's> points{earlier}."
    other: "<follows?After that it|<one_tutto?{tutto:A}|Completing it>> multiplies <own_points?this card's|the turn's> points by {value}{earlier}."
  cards.*.reward.of:
    turn: ", those from earlier cards too<secure? if they are still at risk>"
    card: ", but not those from earlier cards"
  cards.*.reward.win:
    true: "<one_tutto?{tutto:A}|Completing it> wins the game at once<rivals?, whatever the scores>."
    false: Completing it does not win the game.
  cards.*.reward.secure:
    true: "Once it is complete, all the turn's points go on your score. That counts as a bank, but the turn goes on
      with nothing at risk."
    false: Completing it does not put the turn's points on your score.
  cards.*.penalty.points:  # said only when the amount changes
    0: Completing it costs nobody anything.
    other: "Whoever pays its penalty loses {value:points}."
  cards.*.penalty.who:
    leaders: "<follows?It also|<one_tutto?{tutto:A}|Completing it>> takes {points:points} from each opponent who is in
      the lead. That holds even if you are tied with them. If you lead alone, nobody loses any."
    leaders_if_behind: >-
      <follows?It also|<one_tutto?{tutto:A}|Completing it>> takes {points:points} from each opponent who is in the lead, but only if your own score is lower.
    others: "<follows?It also|<one_tutto?{tutto:A}|Completing it>> takes {points:points} from every opponent."
  cards.*.penalty.lead:
    sheet: Only the score sheet says who leads, before any points at risk are added to it.
    with_carry: In finding who leads, the points that you brought to this card count toward your score, but this card's own do not.
  cards.*.penalty.when:
    completion: "Opponents lose the points at once, even if you go on and then lose your own."
    bank: "Opponents lose the points when your turn is banked, and not at all if it is not."
  cards.*.then:
    choose: After completing it, you bank or draw again.
    bank: After completing it, your points are banked and the turn ends.
    draw: After completing it, you must draw again.
  turn.chain:
    true: "After <cards?completing a card|{tutto:a}>, <may_stop?either bank, or ><cards?draw another and >roll all the
      dice again<carry?, with the turn's points still at risk>."
    false: "<cards?Only one card is played in a turn: completing it|{tutto:A}> banks your points, and ends the turn."
  turn.min_bank:
    0: <minimum?Apart from the amount to open, you|You> may bank any number of points.
    other: "You may choose to bank only with at least {value:points} in the turn."
  turn.opening:
    0: Your first points need not reach <minimum?a higher amount than later ones|any amount>.
    other: "While your score is 0<falls? or less>, you may choose to bank only with at least {value:points} in the turn."
  turn.opening_once:
    true: "Once you have banked any points, the amount to open never applies to you again<falls?, even if your score falls back to 0>."
    false: "The amount to open applies whenever your score is 0<falls? or less>."
  turn.bank_after_draw:
    true: "<cards?You may still bank after seeing your next card, if that card allows banking.>"
    false: "<cards?Once you have seen your next card, it is too late to bank before rolling.>"
  turn.must_roll_on:
    true: "<cards?After completing a card|Once all the dice have scored>, you may not choose to bank: you must <cards?draw another card|roll them all again><carry?, with the turn's points still at risk>."
    false: "<cards?Completing a card does not by itself oblige you to go on|Once all the dice have scored, you need not roll again>."
  turn.bust_penalty.points:
    0: "{bust:A} takes nothing off your score."
    other: "Each {bust} that loses the turn also takes {value:points} off your score."
  turn.bust_penalty.in_a_row: >-
    If you {bust:do} {value:word} times with no bank in between, you lose {points:points} from your score, and the count
    starts again.
  game.target: "The target is {value:points}."
  game.ending:
    finish_round: "When a player ends a turn with the target score or more, the round is played to its end, so that all
      have had as many turns. Then the highest score wins."
    check_at_round_end: "The game ends when a round closes with a score at the target or above. The highest score wins."
    at_once: "<rivals?The first player to end a turn with the target score or more wins at once.|You win as soon as you end a turn with the target score or more.>"
    last_turns: "When a player ends a turn with the target score or more, every other player has one more turn. Then the
      highest score wins."
  game.tie:
    playoff: >-
      If several players are tied for the highest score, <crowd?only they play|they play> a deciding round of one turn
      each. Any who still share the highest score play another, until one is ahead.
    shared: If several players are tied for the highest score, they share the win.
    play_on: If several players are tied for the highest score, the whole table plays another round.
  game.negative_scores:
    true: A score can go below 0.
    false: A score never goes below 0.

# Why a move is refused, by the engine's reason code.
refusals:
  clause: "(Clause {value}.)"
  game_over: The game is over.
  unknown_card: "<cards?The deck has no such card.|This game is played with the dice alone.>"
  card_used_up: Every copy of that card has been drawn since the pile was last full.
  card_not_complete: <cards?A new card may be drawn only after {tutto:a} that completes this one.|All the dice are rolled again only after {tutto:a}.>
  more_tuttos_needed: "This card takes {tuttos} {tutto:plural}: roll all the dice again."
  card_is_endless: "This card is never complete: roll all the dice again."
  wrong_number_of_dice: "The roll must be of the dice not yet kept: {dice_left:dice}."
  no_such_face: "The faces go from 1 to {faces}."
  nothing_kept: At least one die must be kept.
  not_rolled: "Only dice from the last roll can be kept: {rolled}."
  dead_die: Every kept die must score, by itself or in a combination from this one roll.
  not_in_this_roll: Those dice need a combination that does not count in this roll.
  face_not_missing: "Only faces that are still missing may be kept, one die for each: {missing}."
  no_place_for_dice: The card has no place for all of those dice.
  held: "Held so far: {value}."  # after the last, if any dice are held
  not_from_an_end: The faces must be collected in order, from one end or the other.
  must_keep_all: Under this card as many dice as possible must be kept.
  card_forbids_bank: This card does not allow banking now.
  card_already_seen: "<cards?The choice to bank comes before the draw: now the dice must be rolled.|The dice must be rolled now.>"
  must_draw: "<cards?After this card another must be drawn.|All the dice have scored, so they must be rolled again.>"
  must_roll_on: "<cards?After a complete card another must be drawn.|All the dice have scored, so they must be rolled again.>"
  must_confirm: The last keep must be confirmed by another roll and keep before you may bank.
  under_min_bank: "It takes {min_bank} to bank, and the turn has {points}."
  under_opening: "It takes {opening} to open the score, and the turn has {points}."
  draw_first: A turn starts by <cards?drawing a card|rolling all the dice>.
  roll_first: <cards?After drawing a card, the dice are rolled.|The dice must be rolled first.>
  keep_first: After a roll, dice are kept before anything else.
  already_kept: There is one keep for each roll, and it has been made.
  card_is_complete: "<cards?The card is complete: the dice are not rolled again without a new one.|All the dice have scored, so the next roll starts again with all of them.>"
  card_set_aside: "That card is set aside: another must be drawn."
  must_roll_again: "A retry has been used: the dice must be rolled again."
  turn_is_over: That card ends the turn by itself.
  no_such_end: "<cards?The turn's last card cannot end that way.|The turn cannot end that way.>"
