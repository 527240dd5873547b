# One sentence for each thing that a ruleset can say. `tutto check`, `tutto play` and the rulebook all use them.
#
# Under `keys`, a key has one sentence or a sentence for each value; `other` stands for every number not named.
# {value} is the key's value. A card's sentences do not name the card.

language: English
numbers: {thousands: ",", decimal: "."}
and: and
or: or
plain_card: "An ordinary turn: roll, keep what scores, then bank or roll on."
face_points: "{value} for {face}s"

# In place of a key's own sentence, or after it, where another key bears on it.
together:
  endless_without_bank: "You may not stop by choice."
  multiply_after_add: "Then the total is multiplied by {value}."
  forced_banks: "Points that a card banks for you count whatever the amount."
  busts_in_a_row: "If you bust {busts} times with no bank in between, {value} is taken off your score, and the count starts again."
  opening_once: "Until you have banked points for the first time, you may choose to bank only with {value} or more in the turn. After that this never applies again, even if your score falls back to 0."
  paying_busts: "A bust that banks your points counts as a bank, and costs you nothing."
  group: {1: one die of any face, other: "any {value} alike"}
  beside_groups: "the following: {value}"
  groups_differ: "No two groups may be of the same face."
  groups_share: "A group may be of the same face as a die that is named."

changes:
  was: "{sentence} (It was {value}.)"
  card: "{name}: {sentence}"
  card_added: "{name} is a new card. {sentence}"
  card_renamed: "{value} is now called {name}."
  cards_removed: "Taken out of the deck: {value}."
  no_cards: The game is played with the dice alone.
  collect_removed: Nothing is collected; the scoring table applies.
  combination_removed: "No longer a rule: {sentence}"

keys:
  players.min: {1: One player can play alone., other: "It takes at least {value} players."}
  players.max: {1: There is only one player., other: "At most {value} players take part."}
  dice.count: {1: The game has one die., other: "The game has {value} dice."}
  dice.faces: "A die has the faces 1 to {value}."
  scoring.*.dice: "Keeping {value}"
  scoring.*.alike:
    one: {3: Keeping a triplet, other: "Keeping {value} alike"}
    several: "Keeping groups of {value} alike, each of a different face,"
  scoring.*.points: "{dice} scores {value}."
  scoring.*.points_by_face: "{dice} scores {value}."
  cards.*.count: {0: The deck has none., 1: The deck has one., other: "The deck has {value} copies."}
  cards.*.skip:
    none: The card is played with the dice.
    forfeit: Your turn ends without a roll, and any points at risk are lost.
    bank: Your turn ends without a roll, and any points at risk are banked.
    draw: Set it aside without a roll, and draw another card. Any points at risk stay at risk.
  cards.*.retries:
    0: It gives no retry.
    1: "You gain a retry, good until this turn ends: the next time you would bust, you lose nothing and must roll the same number of dice again."
    other: "You gain {value} retries, good until this turn ends: each takes the place of one bust, so that you lose nothing and must roll the same number of dice again."
  cards.*.optional:
    true: "Before its first roll you may discard it and draw another card. Any points at risk stay at risk."
    false: You may not decline it.
  cards.*.may_bank:
    true: "You may bank after any keep."
    false: "You may not choose to bank until the card is complete."
  cards.*.keep:
    any: You choose which scoring dice to keep.
    all: You must keep as many dice as you can from each roll.
  cards.*.dice_score:
    true: Kept dice add their points.
    false: Keep scoring dice as usual, but they add no points.
  cards.*.collect.faces: "Collect {value}. From each roll keep one or more faces that you still lack, one die for each; if there is none, you bust. The dice add no points."
  cards.*.collect.alike: "Collect {value}. From each roll keep one or more dice that still fit; if there is none, you bust. A kept die may count toward another part later. The dice add no points."
  cards.*.collect.order:
    any: The faces may be collected in any order.
    from_an_end: Collect them in order, starting from either end.
  cards.*.tuttos:
    1: "One Tutto completes the card."
    other: "It takes {value} Tuttos in a row, all under this card, to complete it."
  cards.*.endless:
    true: After a Tutto, roll all the dice again under this card; it is never complete.
    false: The card can be completed.
  cards.*.on_bust:
    forfeit: "A bust loses all the turn's points."
    bank: "A bust ends the turn, and you bank all its points, those from earlier cards too."
  cards.*.reward.add: {0: Completing it adds no points., other: "Completing it adds {value} to your points."}
  cards.*.reward.carry:
    keep: Points from earlier cards are kept when you complete it.
    drop: Points from earlier cards are lost when you complete it.
  cards.*.reward.multiply:
    1: Completing it multiplies nothing.
    2: Completing it doubles your points.
    other: "Completing it multiplies your points by {value}."
  cards.*.reward.of:
    turn: All the turn's points are multiplied, those from earlier cards too.
    card: Only this card's points are multiplied, not those from earlier cards.
  cards.*.reward.win:
    true: Completing it wins the game at once, whatever the scores.
    false: Completing it does not win the game.
  cards.*.reward.secure:
    true: "Once it is complete, all the turn's points go on your score, safe from a bust, and the turn goes on with nothing at risk."
    false: "Completing it does not make the turn's points safe."
  cards.*.penalty.points:
    0: "Completing it costs nobody anything."
    other: "Completing it gives other players a penalty of {value}."
  cards.*.penalty.who:
    leaders: "Each other player on the highest score pays the penalty; if you lead alone, nobody does."
    leaders_if_behind: "The players on the highest score pay the penalty, but only if you are behind them."
    others: "Every other player pays the penalty."
  cards.*.penalty.lead:
    sheet: The score sheet says who leads.
    with_carry: The points that you brought to this card count toward your score in finding who leads.
  cards.*.penalty.when:
    completion: "They pay at once, even if you later bust."
    bank: "The penalty is paid only if the turn is banked."
  cards.*.then:
    choose: After completing it, you bank or draw again.
    bank: After completing it, your points are banked and the turn ends.
    draw: After completing it, you must draw again.
  turn.chain:
    true: "After completing a card, either bank, or draw another and roll all the dice again with all the turn's points at risk."
    false: "Only one card is played in a turn: completing it banks your points."
  turn.min_bank:
    0: "You may bank any number of points."
    other: "You may choose to bank only with {value} or more in the turn."
  turn.opening:
    0: "Your first points need not reach any amount."
    other: "While your score is 0 or less, you may choose to bank only with {value} or more in the turn."
  turn.opening_once:
    true: "Once you have banked any points, the amount to open never applies to you again, even if your score falls back to 0."
    false: "The amount to open applies whenever your score is 0 or less."
  turn.bank_after_draw:
    true: You may still bank after seeing your next card, if that card allows banking.
    false: Once you have seen your next card, it is too late to bank before rolling.
  turn.bust_penalty.points:
    0: "A bust takes nothing off your score."
    other: "Each bust also takes {value} off your score."
  turn.bust_penalty.in_a_row:
    1: "One bust is enough for the penalty."
    other: "The penalty comes after {value} busts with no bank in between."
  game.target: "The target is {value}."
  game.ending:
    finish_round: >-
      When a player ends a turn on the target or above, the round is finished, so that all have had as many turns.
      Then the highest score wins.
    check_at_round_end: The game ends when a round closes with a score on the target or above. The highest score wins.
    at_once: The first player to end a turn on the target or above wins at once.
    last_turns: >-
      When a player ends a turn on the target or above, every other player has one more turn. Then the highest score
      wins.
  game.tie:
    playoff: Players tied on the highest score play one more turn each, on their own, until one is ahead.
    shared: Players tied on the highest score share the win.
    play_on: If the highest score is tied, the whole table plays another round.
  game.negative_scores:
    true: A penalty can take a score below 0.
    false: A score never goes below 0.

# Why a move is refused, by the engine's reason code. Commands speak English, so only this file has them.
refusals:
  game_over: The game is over.
  unknown_card: The deck has no such card.
  card_used_up: Every copy of that card has been drawn since the pile was last full.
  card_not_complete: A new card may be drawn only after a Tutto that completes this one.
  more_tuttos_needed: "This card takes {tuttos} Tuttos: roll all the dice again."
  card_is_endless: "No Tutto completes this card: roll all the dice again."
  wrong_number_of_dice: "The roll must be of the dice not yet kept: {dice_left}."
  no_such_face: "The faces go from 1 to {faces}."
  nothing_kept: At least one die must be kept.
  not_rolled: "Only dice from the last roll can be kept: {rolled}."
  dead_die: Every kept die must score, by itself or in a combination from this one roll.
  face_not_missing: "Only faces that are still missing may be kept, one die for each: {missing}."
  no_place_for_dice: "The card has no place for all of those dice. Held so far: {held}."
  not_from_an_end: The faces must be collected in order, from one end or the other.
  must_keep_all: Under this card as many dice as possible must be kept.
  card_forbids_bank: This card does not allow banking now.
  card_already_seen: "The choice to bank comes before the draw: now the dice must be rolled."
  must_draw: After this card another must be drawn.
  under_min_bank: "It takes {min_bank} to bank, and the turn has {points}."
  under_opening: "It takes {opening} to open the score, and the turn has {points}."
  draw_first: A turn starts by drawing a card.
  roll_first: After drawing a card, the dice are rolled.
  keep_first: After a roll, dice are kept before anything else.
  already_kept: There is one keep for each roll, and it has been made.
  card_is_complete: "The card is complete: the dice are not rolled again without a new one."
  card_set_aside: "That card is set aside: another must be drawn."
  must_roll_again: "A retry has been used: the dice must be rolled again."
  turn_is_over: That card ends the turn by itself.
  no_such_end: The turn's last card cannot end that way.

# In place of the above, where the deck is one ordinary kind of card and so is never mentioned.
without_cards:
  together: {forced_banks: "Points that a Tutto banks for you count whatever the amount."}
  keys:
    turn.chain:
      true: "After a Tutto, either bank, or roll all the dice again with all the turn's points at risk."
      false: A Tutto banks your points, and ends the turn.
    turn.bank_after_draw: {true: "", false: ""}
  refusals:
    card_not_complete: All the dice are rolled again only after a Tutto.
    card_already_seen: The dice must be rolled now.
    draw_first: A turn starts by rolling all the dice.
    roll_first: The dice must be rolled first.
