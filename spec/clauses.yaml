# The normative rules. An engine can be written from these and a ruleset alone.
#
# id         stable: cases, refusals, reports and links use it
# statement  `Backticks` name ruleset keys and values. {A.path.in.braces} stands for that value of
#            rulesets/tutto.yaml, which is the one home of the game's numbers.
# plainly    not normative: what a report says in place of a statement that names keys. It holds under any rules,
#            and the report adds the sentences for the clause's keys in the rules that were tested.
# basis      one of `bases`
# keys       the ruleset keys that the clause defines; * is any card or combination
# adds_a_rule
#            of a `format` clause: Tutto has no such rule at all, so no other clause can be cited in its place
# cards, combinations
#            the entries of rulesets/tutto.yaml that the clause puts in words. Such a clause adds
#            nothing to the general ones, and holds only while those entries are unchanged.

bases:
  rulebook: >-
    The publisher's rules (Abacusspiele; first sold as Volle Lotte). The card texts were read from the leaflet, the
    rest from retellings of it.
  summary: A French-language summary of the Dutch edition.
  both: The rulebook and the summary agree.
  ruling: Neither source settles it, so this project does.
  format: A choice that the ruleset format offers for house rules. Tutto itself does not take it.

sections:
  table: The table
  scoring: Scoring
  turn: A turn
  cards: What a card can do
  completion: Completing a card
  deck: Tutto's cards
  ending: The ending

clauses:
  - id: players
    section: table
    title: Players and seats
    basis: rulebook
    keys: [players.min, players.max]
    statement: >-
      A game has from `players.min` to `players.max` players ({players.min} to {players.max} in Tutto). Each has a
      seat, numbered from 0, and a score on the score sheet. A score changes only by banking and by penalties.
    plainly: >-
      Each player has a seat, numbered from 0, and a score, which changes only by banking and by penalties.

  - id: set-up
    section: table
    title: Set-up
    basis: summary
    statement: >-
      The cards are shuffled into a face-down pile, one player keeps the score sheet, and the players agree who
      starts (say, whoever had the latest birthday). That player has seat 0. Scores start at 0; a test may start
      them anywhere from 0 to just under the target.

  - id: rotation
    section: table
    title: Order of play
    basis: summary
    statement: >-
      Play goes clockwise: when a turn ends the next seat moves, and seat 0 follows the last. A round is one turn
      for each seat, starting with seat 0. Nothing passes from one turn to the next but the scores, the pile, how
      far the ending has come, and what a house rule counts for each player.

  - id: dice
    section: table
    title: The dice
    basis: rulebook
    keys: [dice.count, dice.faces]
    statement: >-
      There are `dice.count` dice, with faces from 1 to `dice.faces` ({dice.count} dice of {dice.faces} faces in
      Tutto). A roll is of exactly the dice not yet kept: all of them under a new card and after a Tutto.
    plainly: >-
      A roll is of exactly the dice not yet kept: all of them under a new card and after a Tutto.

  - id: pile
    section: table
    title: The pile
    basis: rulebook
    keys: [cards.*.count]
    statement: >-
      All players draw from one pile, which starts with the whole deck: `count` copies of each card. A drawn card
      is discarded, whatever comes of it. A card with no copy left in the pile cannot be drawn. Tutto's deck has
      {cards.bonus_200.count} Bonus 200, {cards.bonus_300.count} Bonus 300, {cards.bonus_400.count} Bonus 400,
      {cards.bonus_500.count} Bonus 500, {cards.bonus_600.count} Bonus 600, {cards.x2.count} x2, {cards.stop.count} Stop,
      {cards.straight.count} Straight, {cards.fireworks.count} Fireworks, {cards.plus_minus.count} Plus/Minus and
      {cards.cloverleaf.count} Cloverleaf.
    plainly: >-
      All players draw from one pile, which starts with the whole deck. A drawn card is discarded, whatever comes of
      it. A card with no copy left in the pile cannot be drawn.

  - id: refill
    section: table
    title: Refilling the pile
    basis: ruling
    statement: >-
      A draw from an empty pile first refills it with the whole deck, every copy of every card, even in the middle
      of a turn and as often as needed. The pile is refilled at no other time.

  - id: fair-dice
    section: table
    title: Fair dice
    basis: ruling
    statement: >-
      Each die of a roll shows each face with the same chance, whatever the other dice, the earlier rolls and the
      earlier games have shown.

  - id: fair-shuffle
    section: table
    title: A fair shuffle
    basis: ruling
    statement: >-
      The whole deck is shuffled for each game and for each refill, so that every order is as likely as any other,
      whatever the order was before. So each draw brings each of the cards left in the pile with the same chance.

  - id: events
    section: table
    title: Events and refusals
    basis: ruling
    statement: >-
      A game is a list of four kinds of event: draw a card, roll dice, keep dice, bank. An event that the rules do
      not allow at that moment is refused. It changes nothing, and play goes on as if it had not been tried.

  - id: dice-order
    section: table
    title: The order of dice
    basis: ruling
    statement: The order in which dice are listed never matters, in a roll, a keep or a combination.

  - id: combination-dice
    section: scoring
    title: Combinations of exact dice
    basis: both
    keys: [scoring.*.dice, scoring.*.points]
    statement: A combination with `dice` is exactly those dice, and is worth its `points`.
    plainly: >-
      A combination of certain dice is exactly those dice, and is worth what the scoring table says.

  - id: combination-alike
    section: scoring
    title: Combinations of equal dice
    basis: both
    keys: [scoring.*.alike, scoring.*.points_by_face]
    statement: >-
      A combination with `alike` is one group of equal dice for each size listed, every group of a different face:
      `[2, 2, 2]` is three pairs, which four of one face and two of another are not. It is worth its `points` or,
      with one group, what `points_by_face` gives for that face. A face left out there makes no combination.
    plainly: >-
      A combination of equal dice has groups of certain sizes, each of a different face, and is worth what the scoring
      table says.

  - id: score-singles
    section: scoring
    title: Single dice
    basis: both
    combinations: [single_one, single_five]
    statement: In Tutto a 1 scores {scoring.single_one.points} and a 5 scores {scoring.single_five.points}.

  - id: score-triplet
    section: scoring
    title: Triplets
    basis: both
    combinations: [triplet]
    statement: >-
      In Tutto three alike are a triplet. Three 1s score {scoring.triplet.points_by_face.1}; three 2s, 3s, 4s, 5s
      and 6s score {scoring.triplet.points_by_face.2}, {scoring.triplet.points_by_face.3},
      {scoring.triplet.points_by_face.4}, {scoring.triplet.points_by_face.5} and {scoring.triplet.points_by_face.6}.

  - id: nothing-else-scores
    section: scoring
    title: Nothing else scores
    basis: both
    statement: Only the combinations in `scoring` score. A die that is part of none is dead.
    plainly: >-
      Only the combinations in the scoring table score. A die that is part of none is dead.

  - id: one-roll
    section: scoring
    title: A combination comes from one roll
    basis: both
    statement: >-
      All the dice of a combination come from one roll. Dice kept earlier never join later ones, to make a
      triplet or to extend one.

  - id: die-counts-once
    section: scoring
    title: A die counts once
    basis: both
    statement: >-
      A die counts in one combination only, and a combination may occur more than once in a keep. So in Tutto four
      3s are a triplet and a dead die, four 1s are a triplet and a single, and six 2s are two triplets.

  - id: best-split
    section: scoring
    title: The best split
    basis: ruling
    statement: >-
      Kept dice are worth their best split into combinations: three 1s kept together are a triplet, never three
      singles, though the player may keep just one or two of them. A roll is worth the most that any keep from it
      is worth, or 0 if there is none.

  - id: combination-when
    section: scoring
    title: Combinations of certain rolls only
    basis: format
    keys: [scoring.*.when]
    statement: >-
      A combination with `when: all_dice` exists only in a roll of all `dice.count` dice: the first under each card, and
      the one after a Tutto. With `when: first_roll` it exists only while no die has been kept in this turn, under any
      card; so still after a retry, or after a card that was declined or set aside. In any other roll its dice score
      only as the rest of `scoring` says. Under `collect` no combination exists, whatever its keys.
    plainly: >-
      A combination may count only in a roll of all the dice, or only while no die has been kept in the turn. In any
      other roll its dice score only as the rest of the scoring table says.

  - id: combination-nothing
    section: scoring
    title: A roll with nothing
    basis: format
    keys: [scoring.*.nothing]
    statement: >-
      A combination with `nothing: true` is a whole roll of all `dice.count` dice from which no combination of `dice` or
      `alike` that exists in that roll could be kept. Unless a combination wins or busts, its one keep is all the dice,
      which is worth the combination's `points` and is a Tutto like any other. A roll of fewer dice is never `nothing`.
    plainly: >-
      A roll of all the dice from which nothing else could be kept may be a combination itself. Its one keep is all the
      dice. A roll of fewer dice never counts so.

  - id: combination-confirm
    section: scoring
    title: Combinations that must be confirmed
    basis: format
    keys: [scoring.*.then]
    statement: >-
      A keep must be confirmed if every best split of it uses a combination with `then: confirm`; on equal points, a
      split without one counts. The splits are those of `scoring`, also with `dice_score: false`. The player may then
      not choose to bank until they have kept again in this turn, even if the keep completes the card, and even after a
      draw. That next keep, which may be under `collect`, may have to be confirmed in its turn. A bank that happens by
      itself still does.
    plainly: >-
      After a keep that needs such a combination for its points, the player may not choose to bank until they have kept
      again, even if it took the last of the dice. A bank that happens by itself still does.

  - id: combination-win
    section: scoring
    title: Combinations that win
    basis: format
    keys: [scoring.*.then]
    statement: >-
      A combination with `then: win` has no points, and is no part of any keep. A roll in which it exists, and some of
      whose dice form it, wins the game outright, before any keep, at any score and in any round. The roller is the only
      winner, nothing is banked and no more penalties are paid. This comes before `then: bust`.
    plainly: >-
      A roll that contains a winning combination ends the game at once, before any keep and at any score. The roller is
      the only winner.

  - id: combination-bust
    section: scoring
    title: Combinations that bust
    basis: format
    keys: [scoring.*.then]
    statement: >-
      A combination with `then: bust` has no points, and is no part of any keep. A roll in which it exists, and some of
      whose dice form it, offers no keep, whatever else it shows. It is an ordinary bust, so `retries`, `on_bust` and
      `turn.bust_penalty` apply.
    plainly: >-
      A roll that contains a combination that busts offers no keep, whatever else it shows. It is a bust like any other.

  - id: scoring-alone
    section: scoring
    title: Scoring outside a game
    basis: format
    statement: >-
      Where a roll or a keep is scored by itself, as by `score_roll` and `score_keep`, combinations that win or bust are
      ignored. A roll of all `dice.count` dice counts as a turn's first, and a roll of fewer as a later one. A keep of
      any size counts as taken from a turn's first roll. It is `nothing` only if it is all the dice, and they are such a
      roll.
    plainly: >-
      Where dice are scored by themselves, a roll of all the dice counts as a turn's first, and a keep as taken from
      such a roll. Combinations that win or bust are ignored.

  - id: turn-start
    section: turn
    title: A turn starts with a card
    basis: both
    statement: >-
      A turn starts with no points. The player draws a card, then rolls all the dice. Nothing else is allowed
      before the draw or, unless the card says so, between that draw and the roll.

  - id: keep-after-roll
    section: turn
    title: A roll is followed by one keep
    basis: both
    statement: >-
      After a roll that is not a bust the player must keep, before anything else. There is one keep for each roll,
      and only of dice that this roll shows.

  - id: keep-some
    section: turn
    title: Keep at least one
    basis: both
    statement: >-
      The player keeps at least one combination, and need not keep all that score. What the keep is worth is added
      to this card's points.

  - id: keep-scoring
    section: turn
    title: No dead die may be kept
    basis: both
    statement: A keep is legal only if its dice split wholly into combinations. No dead die may be kept.

  - id: bank-or-roll
    section: turn
    title: Bank or roll on
    basis: both
    statement: >-
      After a keep that does not complete the card, the player banks or rolls the remaining dice, and may not
      draw. Banking adds the turn's points (the carry and this card's points) to the player's score and ends the
      turn. A card that was not completed gives no reward and no penalty.

  - id: bust
    section: turn
    title: A bust
    basis: both
    keys: [cards.*.on_bust]
    statement: >-
      A roll that offers no legal keep is a bust (the leaflet says null). The turn ends by itself and, with
      `on_bust: forfeit`, all its points are lost, the carry included.
    plainly: >-
      A roll that offers no legal keep is a bust, and the turn ends by itself. Unless the card pays on a bust, all the
      turn's points are lost, the carry included.

  - id: tutto
    section: turn
    title: A Tutto
    basis: both
    statement: >-
      Keeping the last of the dice is a Tutto. Unless the card asks for more, it completes the card, in this order:
      an outright win, or else the reward, the penalty, and what `then` says. With `then: choose` the player banks
      or draws a new card, and may not roll without one.
    plainly: >-
      Keeping the last of the dice is a Tutto. Unless the card asks for more, it completes the card and earns its
      reward. The dice are not rolled again without a new card.

  - id: carry
    section: turn
    title: The carry
    basis: both
    statement: >-
      On drawing again, all the turn's points, rewards included, become the carry and stay at risk. The new card
      starts with all the dice, no points of its own, no faces held and no Tuttos; only its own keys apply.

  - id: bank-before-draw
    section: turn
    title: Bank before the draw, not after
    basis: ruling
    keys: [turn.bank_after_draw]
    statement: >-
      The choice to bank comes before the draw: once the new card is seen, the player must roll. Only with
      `turn.bank_after_draw: true` may the carry be banked, even if it is 0, between a draw and that card's first
      roll, provided that an earlier card of the turn was completed and that this one has `may_bank: true`.
    plainly: >-
      Whether the carry may still be banked between a draw and that card's first roll is a rule of its own.

  - id: min-bank
    section: turn
    title: The least to bank
    basis: format
    keys: [turn.min_bank]
    adds_a_rule: true
    statement: >-
      A player may never choose to bank fewer points than `turn.min_bank`, and must roll or draw instead. A bank
      that happens by itself (`skip: bank`, `on_bust: bank`, `then: bank`, `turn.chain: false`) ignores it.
    plainly: >-
      A least amount counts all the turn's points, the carry included. It holds only for a bank that the player
      chooses.

  - id: opening
    section: turn
    title: The least to open
    basis: format
    keys: [turn.opening]
    adds_a_rule: true
    statement: >-
      Whenever the player's score is 0 or less, also after a penalty took it back there (unless `turn.opening_once` is
      set), a chosen bank must reach `turn.opening` as well as `turn.min_bank`. A bank that happens by itself ignores it.
    plainly: >-
      An amount to open holds only for a bank that the player chooses, not for one that happens by itself.

  - id: opening-once
    section: turn
    title: Opening once
    basis: format
    keys: [turn.opening_once]
    statement: >-
      With `turn.opening_once: true` the score does not decide whether `turn.opening` applies. It applies until the
      player first banks more than 0 points, by choice or not, and never again in that game. A seat that starts above 0
      has opened already.
    plainly: >-
      Where the amount to open is needed only once, any bank of more than 0 opens, by choice or not, and so does a
      starting score above 0.

  - id: bust-penalty
    section: turn
    title: A penalty for busts
    basis: format
    keys: [turn.bust_penalty.points, turn.bust_penalty.in_a_row]
    adds_a_rule: true
    statement: >-
      Each player has a count of busts, which is 0 when a game starts. A bust that forfeits adds 1 to the roller's,
      even with no points at risk. Any bank of theirs sets it to 0: even of 0 points, or one that happens by itself, by
      a bust that pays, or by `reward.secure`. A card with `skip: forfeit` leaves it as it is. When the count reaches
      `turn.bust_penalty.in_a_row` it returns to 0, and the roller loses `turn.bust_penalty.points`. That is a penalty
      as far as `game.negative_scores` goes, and is paid before the turn ends and the target is looked at.
    plainly: >-
      Only a bust that loses the turn counts toward a penalty for busts. Any bank starts the player's count again,
      even one of 0 or one that happens by itself. A card that loses the turn without a roll leaves the count as it
      is.

  - id: chain
    section: turn
    title: One card a turn
    basis: format
    keys: [turn.chain]
    statement: "With `turn.chain: false` every card is played as `then: bank`, whatever its own `then` says."
    plainly: >-
      Whether a turn may go on to another card is a rule of its own.

  - id: must-roll-on
    section: turn
    title: No bank once all the dice have scored
    basis: format
    keys: [turn.must_roll_on]
    adds_a_rule: true
    statement: >-
      With `turn.must_roll_on: true` every card with `then: choose` is played as `then: draw`: the player may not choose
      to bank on completing it, though `turn.bank_after_draw` may allow a bank after the next draw. A bank that happens by
      itself (`then: bank`, `turn.chain: false`, `reward.secure`) still does, and a Tutto that does not complete its card
      changes nothing.
    plainly: >-
      Where the player must roll on once all the dice have scored, they may not choose to bank at that point. A bank
      that happens by itself still does.

  - id: skip
    section: cards
    title: Cards that end the turn
    basis: rulebook
    keys: [cards.*.skip]
    statement: >-
      With `skip: forfeit` or `skip: bank` a card ends the turn as it is drawn, with no roll, and its other keys do
      nothing. With `forfeit` the carry is lost. With `bank` the carry is banked.
    plainly: >-
      A card that ends the turn does so as it is drawn, with no roll, and the next seat moves.

  - id: skip-draw
    section: cards
    title: Cards that are set aside
    basis: format
    keys: [cards.*.skip]
    statement: >-
      With `skip: draw` a card is set aside as it is drawn, with no roll, and the only move is to draw again, even with
      `turn.chain: false`. The carry stays at risk, and waiting penalties go on waiting. The card is not completed, and
      of its other keys only `retries` does anything.
    plainly: >-
      After a card that is set aside, the only move is to draw again. The card is not completed, and the carry stays
      at risk.

  - id: optional
    section: cards
    title: Cards that may be declined
    basis: format
    keys: [cards.*.optional]
    statement: >-
      With `optional: true` the player may draw again in place of the card's first roll, also on the turn's first card
      and with `turn.chain: false`. The card is then discarded without being completed, the carry stays at risk, and
      waiting penalties go on waiting. After any roll under it, even one that used a retry, it is too late.
    plainly: >-
      A card that may be declined is discarded by drawing again in place of its first roll. It is not completed, and
      the carry stays at risk.

  - id: retries
    section: cards
    title: Retries
    basis: format
    keys: [cards.*.retries]
    statement: >-
      Drawing a card gains the player its `retries`, even if it is set aside or declined. They add up, hold under later
      cards, and lapse when the turn ends. While one is left, a roll that would be a bust, also one that would pay, uses one
      and is no bust: no points, held dice or Tuttos are lost, and the only move is to roll as many dice again.
    plainly: >-
      Retries add up, hold under later cards, and lapse when the turn ends. While one is left, a roll that would be a
      bust, also one that would pay, uses one instead, and as many dice are rolled again.

  - id: may-bank
    section: cards
    title: Cards that forbid banking
    basis: rulebook
    keys: [cards.*.may_bank]
    statement: >-
      With `may_bank: false` the player may not choose to bank until the card is complete. With `true` they may
      after any keep, even 0 points, and even if that keep was a Tutto that did not complete the card.
    plainly: >-
      Each card says whether the player may bank before it is complete.

  - id: keep-all
    section: cards
    title: Cards that take every scoring die
    basis: rulebook
    keys: [cards.*.keep]
    statement: >-
      With `keep: all`, of the keeps that would be legal with `keep: any`, only those with the most dice are legal,
      whatever they are worth. This holds under `collect` too. In Tutto only Fireworks has `keep: all`: under every
      other card the player may keep fewer dice.
    plainly: >-
      Only where a card says so must the player keep as many dice as can be kept.

  - id: dice-score
    section: cards
    title: Cards under which dice add nothing
    basis: rulebook
    keys: [cards.*.dice_score]
    statement: "With `dice_score: false` kept dice add no points. Which keeps are legal, and what is a bust, is unchanged."
    plainly: >-
      Under some cards kept dice add no points. Which keeps are legal, and what is a bust, is unchanged.

  - id: collect
    section: cards
    title: Cards that collect faces
    basis: both
    keys: [cards.*.collect.faces]
    statement: >-
      `collect` replaces the scoring table. Without groups, `collect.faces` lists one face for each die, and a keep is
      one or more rolled dice whose faces are still missing, no more of a face than are missing (the list may repeat
      one). It adds no points, whatever `dice_score` says. A roll with no keep is a bust. After a Tutto no face is held.
    plainly: >-
      A card that collects faces replaces the scoring table. Only dice that are still missing may be kept, a roll with
      none is a bust, and after a Tutto no face is held.

  - id: collect-alike
    section: cards
    title: Collecting equal dice
    basis: format
    keys: [cards.*.collect.alike]
    statement: >-
      `collect.alike` lists the sizes of groups of equal dice, of any face, to collect beside `collect.faces`, which may
      then be empty. Together they have one place for each die. The groups differ from each other in face, but a group
      may have a face that `collect.faces` has too. A keep is legal if all the dice then held can each be given a place,
      in any way: an earlier keep binds no die to a place. Groups do not go with `collect.order: from_an_end`.
    plainly: >-
      Under a card that collects equal dice, a keep is legal if all the dice then held can each be given a place, in
      any way. An earlier keep binds no die to a place.

  - id: collect-order
    section: cards
    title: Collecting from an end
    basis: format
    keys: [cards.*.collect.order]
    statement: >-
      With `collect.order: from_an_end` a keep is legal only if the faces held after it, in any order, are the first
      so many or the last so many of `collect.faces`. A roll with no such keep is a bust. With `any`, any missing
      faces will do.
    plainly: >-
      Where faces are collected in order, those held after a keep are the first so many or the last so many. A roll
      with no such keep is a bust.

  - id: tuttos
    section: cards
    title: Cards that ask for several Tuttos
    basis: rulebook
    keys: [cards.*.tuttos]
    statement: >-
      A card is complete when `tuttos` Tuttos have been made under it. After an earlier one all the dice are rolled
      again under the same card: its points stay, there is no reward or penalty yet, and the player may not draw.
    plainly: >-
      A card is complete when it has had all the Tuttos that it asks for. After an earlier one all the dice are rolled
      again under the same card, and the player may not draw.

  - id: tuttos-own-card
    section: cards
    title: Tuttos count for their own card
    basis: ruling
    statement: A Tutto made before a card was drawn does not count toward that card.

  - id: endless
    section: cards
    title: Cards that are never complete
    basis: rulebook
    keys: [cards.*.endless]
    statement: >-
      No number of Tuttos completes a card with `endless: true`. After each, all the dice are rolled again under it
      and the player may not draw. Its `tuttos`, `reward`, `penalty` and `then` do nothing.
    plainly: >-
      No number of Tuttos completes an endless card. After each, all the dice are rolled again under it and the player
      may not draw.

  - id: bust-banks
    section: cards
    title: Cards whose bust pays
    basis: rulebook
    keys: [cards.*.on_bust]
    statement: "With `on_bust: bank` a bust banks all the turn's points, the carry included, even on the card's first roll."
    plainly: >-
      Where a bust pays, it banks all the turn's points, the carry included, even on the card's first roll.

  - id: reward-win
    section: completion
    title: An outright win
    basis: rulebook
    keys: [cards.*.reward.win]
    statement: >-
      Completing a card with `reward.win: true` ends the game at once, at any score and in any round. The roller
      is the only winner. Nothing is banked and no more penalties are paid.
    plainly: >-
      An outright win ends the game at once, at any score and in any round. The roller is the only winner.

  - id: reward-add
    section: completion
    title: Added points
    basis: rulebook
    keys: [cards.*.reward.add]
    statement: On completion, first, `reward.add` is added to this card's points.
    plainly: >-
      A card's reward is added to its points when it is completed, and only then.

  - id: reward-carry
    section: completion
    title: Whether the carry survives
    basis: ruling
    keys: [cards.*.reward.carry]
    statement: "On completion, second, the carry is lost with `reward.carry: drop`. With `keep` it stays."
    plainly: >-
      The carry is the points brought from the turn's earlier cards. Completing a card loses it only if that card says
      so.

  - id: reward-multiply
    section: completion
    title: Multiplied points
    basis: rulebook
    keys: [cards.*.reward.multiply, cards.*.reward.of]
    statement: >-
      On completion, third, this card's points are multiplied by `reward.multiply`. With `reward.of: turn` so is the
      carry; with `card` it is not. The score on the sheet is never multiplied.
    plainly: >-
      A card multiplies when it is completed, after its own reward is added. The score on the sheet is never
      multiplied.

  - id: penalty
    section: completion
    title: Who pays a penalty
    basis: rulebook
    keys: [cards.*.penalty.points, cards.*.penalty.who]
    statement: >-
      Completing a card takes the whole of `penalty.points` from each payer. The roller never pays, and does not
      receive what is paid. With `penalty.who: leaders` the payers are the other players on the top score, the
      roller's included in finding it: if the roller leads alone nobody pays, and if the roller shares the lead the
      other leaders do.
    plainly: >-
      Each payer loses the whole of a penalty. The roller never pays, and does not receive what is paid.

  - id: penalty-if-behind
    section: completion
    title: A penalty only from behind
    basis: format
    keys: [cards.*.penalty.who]
    statement: "`penalty.who: leaders_if_behind` is as `leaders`, except that nobody pays if the roller is on the top score too."
    plainly: >-
      Where a penalty needs the roller to be behind, nobody pays if the roller is on the top score too.

  - id: penalty-others
    section: completion
    title: A penalty for all the others
    basis: format
    keys: [cards.*.penalty.who]
    statement: "With `penalty.who: others` every other player still in the game pays, whatever the scores."
    plainly: >-
      Where a penalty is for all the others, each who is still in the game pays, whatever the scores.

  - id: penalty-lead
    section: completion
    title: Who leads
    basis: ruling
    keys: [cards.*.penalty.lead]
    statement: >-
      With `penalty.lead: sheet` the top score is read from the score sheet, before the roller is credited with
      anything from this turn. With `with_carry` the roller's standing is their score plus the carry as it was
      brought to this card, before any reward changed it.
    plainly: >-
      The leaders are found before the roller is credited with this card's points.

  - id: penalty-when
    section: completion
    title: When a penalty is paid
    basis: ruling
    keys: [cards.*.penalty.when]
    statement: >-
      With `penalty.when: completion` it is paid at once, and losing the turn later does not undo it. With `bank` it
      is paid only if the turn banks, by choice or by itself, even 0 points. Such penalties are then worked out one
      by one in the order of their cards, each on the scores as they stand by then, before the roller is credited.
    plainly: >-
      A penalty is paid once, and nothing later undoes it.

  - id: penalty-afresh
    section: completion
    title: Each penalty finds its own payers
    basis: ruling
    statement: Each penalty in a turn finds the leaders afresh, from the scores that earlier penalties left.

  - id: score-floor
    section: completion
    title: No score below 0
    basis: rulebook
    keys: [game.negative_scores]
    statement: "A penalty takes a score no lower than 0, unless `game.negative_scores` is `true`."
    plainly: >-
      A penalty takes what it says, as far as a score may fall. Later points are added to the score that it leaves.

  - id: reward-secure
    section: completion
    title: Points that are made safe
    basis: format
    keys: [cards.*.reward.secure]
    statement: >-
      With `reward.secure: true`, after the reward and the penalty, the turn's points are banked by themselves: waiting
      penalties are paid first, and any least amount is ignored. But the turn goes on, with no points at risk and no
      penalty waiting, and `then` applies as usual. A later bank by choice, also straight away, is of the points
      gathered since, and must by itself reach any least amount that applies by then. The target is still looked at
      only when the turn ends.
    plainly: >-
      Points that are made safe go on the score, and the turn goes on with nothing at risk. The target is still looked
      at only when the turn ends.

  - id: then
    section: completion
    title: After completion
    basis: ruling
    keys: [cards.*.then]
    statement: >-
      After the reward and the penalty, `then: choose` lets the player bank or draw, whatever `may_bank` says. With
      `bank` the turn's points are banked by themselves, and the turn ends. With `draw` the player must draw.
    plainly: >-
      Each card says how the turn goes on once it is complete.

  - id: card-bonus
    section: deck
    title: Bonus
    basis: rulebook
    cards: [bonus_200, bonus_300, bonus_400, bonus_500, bonus_600]
    statement: >-
      A Tutto under a Bonus card adds its bonus: {cards.bonus_200.reward.add}, {cards.bonus_300.reward.add},
      {cards.bonus_400.reward.add}, {cards.bonus_500.reward.add} or {cards.bonus_600.reward.add}. Banking earlier
      pays the dice and the carry alone.

  - id: card-x2
    section: deck
    title: x2
    basis: rulebook
    cards: [x2]
    statement: >-
      A Tutto under x2 multiplies all the turn's points by {cards.x2.reward.multiply}, the carry included. Banking
      earlier pays them single.

  - id: card-stop
    section: deck
    title: Stop
    basis: both
    cards: [stop]
    statement: Stop ends the turn without a roll. Any carry is lost (this part is in the rulebook only).

  - id: card-straight
    section: deck
    title: Straight
    basis: both
    cards: [straight]
    statement: >-
      Under a Straight the player collects {cards.straight.collect.faces}. Each roll must add at least one face not
      yet held, any of them and one die a face, or it is a bust. Dice score nothing and the player may not bank.
      The complete Straight adds {cards.straight.reward.add} and is a Tutto.

  - id: card-fireworks
    section: deck
    title: Fireworks
    basis: rulebook
    cards: [fireworks]
    statement: >-
      Under Fireworks the player rolls until a bust, keeping every scoring die, and may not bank. After a Tutto all
      the dice are rolled again under the same card. The bust banks all the turn's points, the carry included.

  - id: card-plus-minus
    section: deck
    title: Plus/Minus
    basis: rulebook
    cards: [plus_minus]
    statement: >-
      Under Plus/Minus dice score nothing and the player may not bank before a Tutto. The Tutto adds
      {cards.plus_minus.reward.add}, whatever the leader had, and each other player on the highest score loses
      {cards.plus_minus.penalty.points}, never going below 0. The roller never pays; if the roller leads alone,
      nobody does.

  - id: card-cloverleaf
    section: deck
    title: Cloverleaf
    basis: rulebook
    cards: [cloverleaf]
    statement: >-
      Making {cards.cloverleaf.tuttos} Tuttos in a row under the Cloverleaf wins the game at once, at any score.
      Dice score nothing, the player may not bank, and a bust loses the turn.

  - id: target
    section: ending
    title: The target
    basis: both
    keys: [game.target]
    statement: >-
      A player who ends a turn with a score of `game.target` or more ({game.target} in Tutto, or another by
      agreement) triggers the end, once in a game. The target is looked at only when a turn ends: points still at
      risk do not count.
    plainly: >-
      A player who ends a turn on the target or above triggers the end, once in a game. Points still at risk do not
      count.

  - id: finish-round
    section: ending
    title: The round is finished
    basis: both
    keys: [game.ending]
    statement: >-
      With `game.ending: finish_round` the round in which the end is triggered is played out to the last seat, so
      that all have had as many turns. Then the game is decided: the highest score wins.
    plainly: >-
      The game is decided after the last seat's turn in the round in which the end was triggered, however that turn
      ends.

  - id: end-stays-triggered
    section: ending
    title: The end stays triggered
    basis: ruling
    statement: >-
      Once triggered, the end stays so, even if a penalty pulls every score back under the target. The highest
      score still wins.

  - id: check-at-round-end
    section: ending
    title: Looking at the target after each round
    basis: format
    keys: [game.ending]
    statement: >-
      With `game.ending: check_at_round_end` nothing triggers the end. The game is decided when a round closes with
      some score on the target or above, and otherwise goes on.
    plainly: >-
      Nothing triggers the end, and the target is looked at as each round closes.

  - id: end-at-once
    section: ending
    title: Ending at once
    basis: format
    keys: [game.ending]
    statement: "With `game.ending: at_once` the player who triggers the end wins there and then."
    plainly: >-
      No other seat moves after the end is triggered.

  - id: last-turns
    section: ending
    title: One last turn each
    basis: format
    keys: [game.ending]
    statement: >-
      With `game.ending: last_turns` every player but the one who triggered the end has one more turn, clockwise
      from that player; reaching the target in it gives nobody another. Then the game is decided: the highest score
      wins.
    plainly: >-
      The last turns go clockwise from the player who triggered the end. Reaching the target in one gives nobody
      another.

  - id: deciding-round
    section: ending
    title: A tie goes to a deciding round
    basis: summary
    keys: [game.tie]
    statement: >-
      If several players share the highest score when the game is decided, with `game.tie: playoff` they play a
      deciding round. A tie for a lower place changes nothing.
    plainly: >-
      Only a tie for the highest score counts, and only when the game is decided.

  - id: deciding-round-play
    section: ending
    title: How a deciding round is played
    basis: ruling
    statement: >-
      Only the tied players play, one turn each from the lowest seat up, adding to their scores and drawing from the
      pile as it stands. The others are out for good: they neither pay, lead nor win. The target no longer matters,
      under any `game.ending`. After the round the highest score among those still in wins; any who share it play
      another deciding round, and the rest are out.
    plainly: >-
      In a deciding round only the tied players play, one turn each from the lowest seat up, drawing from the pile as
      it stands. The others are out for good: they neither pay, lead nor win. The target no longer matters. Then the
      highest score among those still in wins, and any who share it play another.

  - id: tie-shared
    section: ending
    title: A shared win
    basis: format
    keys: [game.tie]
    statement: "With `game.tie: shared` all who are on the highest score when the game is decided win together."
    plainly: >-
      Those who share a win are all listed as winners.

  - id: tie-play-on
    section: ending
    title: Playing on after a tie
    basis: format
    keys: [game.tie]
    statement: >-
      With `game.tie: play_on` a tie for the highest score makes the whole table play another round, from seat 0,
      after which the game is decided again and anyone may win. Only `check_at_round_end` looks at the target again
      then, and goes on if no score is on it.
    plainly: >-
      After a round that follows a tie the game is decided again, and anyone may win.

  - id: game-over
    section: ending
    title: After the end
    basis: ruling
    statement: >-
      Until the game is over there is no winner. Once it is, no seat is to move, the winners are listed in seat
      order, and every event is refused.

# Not normative: which clause a report cites for a failure. The first line that fits wins.
#
# feature   what the failure cannot do without. By default, that the clause is at work. The others are in
#           tutto_ref/conformance/diagnosis/features.py.
#           `earlier X` is the feature X in an earlier turn.
# explains  the symptoms that it accounts for, as symptoms.py there names them. `any` is all but a move that is wrongly
#           accepted, and `dice` is any that shows a wrong idea of which dice score. A crash fits every line.
# clause    left out for `ties`, where it is the clause for the rules' own `game.tie`
citations:
  - {clause: dice-order, feature: unsorted, explains: [any, accepts]}
  - {clause: events, feature: after a refusal, explains: [any, accepts]}
  - {clause: combination-win, explains: [move, ending]}
  - {clause: combination-bust, explains: [move, own score, next seat]}
  - {clause: combination-confirm, explains: [refuses bank, turn goes on]}
  - {clause: combination-when, explains: [dice, own score, game ends, worth]}
  - {clause: combination-nothing, explains: [dice, own score, worth]}
  - {clause: bust-penalty, explains: [own score]}
  - {clause: opening-once, explains: [refuses bank]}
  - {clause: retries, explains: [move, own score, next seat]}
  - {clause: reward-secure, explains: [move, own score, other score]}
  - {clause: bust-penalty, feature: bust, explains: [own score low at a loss]}
  - {clause: skip-draw, explains: [move, own score, next seat]}
  - {clause: optional, explains: [move, own score]}
  - {clause: collect-alike, explains: [move, dice]}
  - {clause: refill, explains: [any, accepts]}
  - {clause: refill, feature: refilled, explains: [refuses draw, accepts]}
  - {clause: refill, feature: last card, explains: [any, accepts]}
  - {clause: pile, feature: last copy, explains: [refuses draw]}
  - {clause: one-roll, feature: face held before, explains: [dice, own score]}
  - {clause: die-counts-once, feature: many alike, explains: [dice, own score, worth]}
  - {clause: nothing-else-scores, feature: pairs, explains: [worth]}
  - {clause: nothing-else-scores, feature: run, explains: [worth]}
  - {clause: keep-scoring, feature: refusal, explains: [worth]}
  - {clause: die-counts-once, feature: triplets, explains: [worth]}
  - {clause: reward-win, explains: [ending]}
  - {clause: deciding-round-play, explains: [any]}
  - {clause: end-stays-triggered, feature: pays in the last round, explains: [game goes on]}
  - {clause: deciding-round-play, feature: some are out, explains: [next seat]}
  - {feature: ties, explains: [ending]}
  - {clause: deciding-round, feature: lower tie, explains: [ending]}
  - {clause: target, feature: exactly, explains: [ending]}
  - {clause: penalty-afresh, feature: penalties, explains: [other score]}
  - {clause: score-floor, explains: [other score, own score]}
  - {clause: score-floor, feature: below 0, explains: [own score]}
  - {clause: penalty-others, explains: [other score]}
  - {clause: penalty, feature: roller leads, explains: [other score, own score]}
  - {clause: penalty, feature: shared lead, explains: [other score, own score]}
  - {clause: penalty-lead, feature: overtakes, explains: [other score]}
  - {clause: penalty, feature: charged, explains: [own score in mid-turn]}
  - {clause: carry, feature: cards, explains: [refuses draw]}
  - {clause: pile, feature: drawn before, explains: [refuses draw]}
  - {clause: penalty-when, feature: charged, explains: [other score high at a loss, other score low at a loss]}
  - {clause: score-floor, feature: earlier score-floor, explains: [own score]}
  - {clause: opening-once, feature: earlier, explains: [refuses bank]}
  - {clause: carry, feature: cards, explains: [refuses turn]}
  - {clause: chain, feature: carry, explains: [refuses turn]}
  - {clause: rotation, feature: earlier, explains: [move, own score]}
  - {clause: collect, explains: [turn ends, turn goes on]}
  - {clause: skip, explains: [move, own score, next seat]}
  - {clause: bust-banks, explains: [move, own score, next seat]}
  - {clause: bust, explains: [move, own score, next seat]}
  - {clause: tuttos-own-card, explains: [turn ends, game ends]}
  - {clause: tuttos, explains: [move, own score, game ends]}
  - {clause: endless, explains: [move, own score]}
  - {clause: collect, explains: [move, own score]}
  - {clause: reward-multiply, explains: [own score]}
  - {clause: reward-carry, explains: [own score]}
  - {clause: carry, feature: cards, explains: [move]}
  - {clause: carry, explains: [own score]}
  - {clause: dice-score, explains: [own score]}
  - {clause: reward-add, explains: [own score]}
  - {clause: chain, explains: [move, own score]}
  - {clause: target, feature: target at risk, explains: [turn ends, game ends]}
  - {clause: tutto, explains: [move, own score]}
  - {clause: score-triplet, feature: triplet, explains: [dice, own score, worth]}
  - {clause: score-singles, feature: single, explains: [own score, worth]}

# Not normative: the sizes on which a report looks for a limit. Where several fit, the first is named.
#
# least   a smaller value is everyday play, and no limit; the sizes are in limits.py there
# clause  left out where that depends on what goes wrong
# words   {n} is the value, and {nth} its ordinal
limits:
  table: {words: "{n} players", clause: players}  # only where the very first move goes wrong
  payers: {least: 3, words: "{n} payers"}
  tied: {least: 4, words: "{n} tied players"}
  paying seat: {least: 4, words: "the {nth} seat"}
  next seat: {least: 4, words: "the {nth} seat", clause: rotation}
  seat: {least: 4, words: "the {nth} seat"}
  players: {least: 4, words: "{n} players"}
  refills: {least: 2, words: "the {nth} refill", clause: refill}
  ties: {least: 3, words: "the {nth} tie"}
  rounds: {least: 5, words: "the end of the {nth} round"}
  turns: {least: 10, words: "the {nth} turn", clause: rotation}
  penalties: {least: 3, words: "the {nth} penalty of a turn"}
  tuttos: {least: 3, words: "the {nth} Tutto under a card", clause: endless}
  cards: {least: 3, words: "the {nth} card of a turn", clause: carry}
  rolls: {least: 5, words: "the {nth} roll of a turn", clause: bank-or-roll}
  turn points: {least: 2500, words: "{n} points in a turn", clause: bank-or-roll}
  carry: {least: 2500, words: "{n} points carried", clause: carry}
  card points: {least: 2500, words: "{n} points under one card", clause: keep-some}
  score: {least: 8000, words: "a score of {n}", clause: bank-or-roll}

# Not normative: how a finding's title names a feature that its fault needs. The first lines come first.
circumstances:
  refill: after a refill
  refilled: after a refill
  last card: with one card left in the pile
  after a refusal: after a refused move
  deciding-round-play: in a deciding round
  pays in the last round: after a penalty in the last round
  lower tie: with a tie for a lower place
  exactly: with a score of exactly the target
  penalties: again in the same turn
  payers: when several seats lead
  roller leads: when the roller leads
  score-floor: when a score falls to 0 or below
  unsorted: when the dice are not sorted
  face held before: when a face is held from an earlier roll
  same card twice: again in the same turn
  tuttos-own-card: after another card's Tutto
