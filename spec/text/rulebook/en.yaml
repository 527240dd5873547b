# The rulebook's own words. ../en.yaml has the sentences for a ruleset's keys, and explains {blanks} and <facts?…>.
# A pair in square brackets is a title or a paragraph's opening words, and the rest. {name} is a card's name.

percent: "{value}%"
links:
  rulebook: Rulebook
  strategy: "Variants and strategy"
  leaflet: "Leaflet"
  card: <cards?Reference card|Quick reference>
  sheet: Score sheet
  cutouts: Cards to cut out
  play: "Play or keep score"
  languages: Language
# Around the page.
theme:
  Skip to content: Skip to content
  Back to top: Back to top
  On this page: On this page
  Next: Next
  Previous: Previous
  Home: Home
  Search: Search
  Made with: Made with
  Toggle site navigation sidebar: Show or hide the menu
  Toggle table of contents sidebar: Show or hide the contents
  Toggle Light / Dark / Auto color theme: Switch between light and dark
search:
  found: {0: Nothing was found., 1: One place was found., other: "{value} places were found."}
  needs_script: Searching needs JavaScript.
  # Words that say nothing of what is sought, beside those that Sphinx knows.
  stop_words: "can may get gets got happens still really actually just now also dont im whats"
  synonyms:  # a word of a query also finds the others on its line
    - "{bust} bust miss fail blank dud nothing zilch farkle blow flop crap unlucky"
    - bank stop quit pass cash stay end
    - keep take hold save aside pick retain
    - continue carry going went proceed onward push
    - roll throw toss reroll rethrow
    - die dice
    - draw drew drawn flip pull reveal
    - lose lost loss gone forfeit wipe deduct deduction subtract penalty dock cost
    - lead leader ahead top front highest
    - tie tied equal level joint shared same
    - triplet triple trips trio three threes 3
    - alike identical same matching kind
    - earlier previous prior already past old
    - complete finish succeed made achieve
    - pile deck stack pack
    - target goal
    - win won winner victory
    - all every everything whole entire total
    - must forced obliged mandatory compulsory required
    - score worth value count
    - opponent rival player
    - "1 ones aces"
    - "5 five fives"
    - "2 two twos twice"
    - "4 four fours"
    - "6 six sixes"
    - "1000 thousand 1k grand"
    - myself own self yourself
  also:  # what players type for a section or a question, by its anchor; {penalty} is what a card costs an opponent
    setup: "who starts, begins, goes first, starting player, youngest, order, direction"
    scoring: "dice worth, values, table, chart, list, how much, numbers, single 1, 5, three alike"
    bust: "no 1 or 5, no ones or fives, none of the dice score, roll nothing, lose points"
    ask-across-rolls: "three alike, triplet, add to a pair, two, another, later, separate, same throw, one go, combine,
      build up"
    ask-fourth-die: "4 of a kind, five of a kind, six of a kind, quad, extra, double, worth"
    ask-keep-fewer: "leave, reroll a 1 or 5, just one, all, some, choose, put back"
    ask-too-few: "minimum, least, opening, threshold, get on the board"
    ask-stop-after-tutto: "all six dice used, must continue, keep going, finished card, hot dice"
    ask-bust-after-tutto: "earlier points safe, keep, second card, next card, everything"
    ask-peek: "peek, see, view, check, already drawn, before or after drawing, change my mind, back out, new card"
    ask-skip-after-tutto: "stop card after, second card, middle of a turn, lose, earlier"
    ask-multiplier: "double, doubling, times two, times 2, twice, 2x, whole turn, only this card, bonus"
    ask-early-bank: "stop early, without {tutto}, reward, need all six dice, dice left"
    ask-barred-bank: "middle, midway, early, give up, abandon, partial, must finish, keep rolling"
    ask-collected: "1, 5, triplet, points count, normal, on top, extra"
    ask-keep-all: "must take every scoring die, leave, reroll a 1 or 5, choose"
    ask-bust-under: "earlier {tutto}, previous card, safe, lose, incomplete"
    ask-shared-lead: "two leaders, first place, who loses {penalty}"
    ask-two-leaders: "two leaders, first place, several, each loses {penalty}"
    ask-penalty-twice: "again, second, double"
    ask-decline: "decline, swap, exchange, skip, discard, reject, must play"
    ask-reroll-kept: "reroll, take back, pick up, already set aside"
    ask-other-combinations: "123456, run, without the card, full house, two pairs, 3 pairs"
    ask-exact-target: "{target}, exact, precisely, overshoot, more than"
    ask-after-penalty: "continue, new card, next card, turn over"
    ask-own-lead: "myself, own, self, I am the leader, leader draws it, winning, first place, second place, {penalty}"
    ask-penalty-then-bust: "leader, afterwards, cancelled, reversed, get back {penalty}"
    ask-below-zero: "negative, minus, zero, under, only has, less than {penalty}, not enough points, in the minus, in
      the red"
    ask-first-to-target: "{target}, right away, immediately, last turn, finish the final round, game over"
    ask-pulled-back: "{target}, drops, falls below, knocked down, last round, game over, loses {penalty}"
    ask-tie: "draw, tiebreaker, same score, both finish, two winners"
    ask-refill: "reshuffle, shuffle the discards, run out, ran, empty deck, no more cards, used up"

notice:
  unofficial: "These rules are unofficial, and not the publisher's text."
  marks: "A † leads to a ruling that this project has made."
  translated: ""  # in other languages: that a language model translated it from the English

different:
  title: What is different
  intro: "Compared with {name}:"  # a ruleset's name, here and below
  nothing: "The rules are those of {name}."
  take_out: "Take out of the box"
  add: "Add to the box"
  cut_out: "The page “Cards to cut out” has the cards to add."
aim:
  title: The aim
  text: >-
    <score?Roll the dice to gather points<forfeit?<choice?, and bank them before a bad roll takes them away>>.><cards?
    A card, drawn as your turn starts, says what the turn can bring.>
  win:
    finish_round: "When someone reaches {target:points}, the round is played to its end, and the highest score wins."
    check_at_round_end: "When a round ends with someone on {target:points} or more, the highest score wins."
    at_once: "The first player to reach {target:points} wins."
    last_turns: "When someone reaches {target:points}, the others have one more turn each, and the highest score wins."
  alone: "You win by reaching {target:points}."
  outright: "You <score?can also >win at once by completing {name}."
box:
  title: What you need
  text:  # by the number of cards
    1: "You play with {dice:dice}, numbered 1 to {faces}<cards?, and one card>. You also need a score sheet and a pencil."
    other: "You play with {dice:dice}, numbered 1 to {faces}<cards?, and {value} cards>. You also need a score sheet and a pencil."
  copies: {1: "1 card", other: "{value} cards"}
setup:
  title: Setting up
  steps:
    - <cards?Shuffle the cards into a face-down pile.>
    - <rivals?Choose someone to keep the score. Everyone starts on 0.|You start on 0.>
    - <rivals?Agree who starts, say whoever had the latest birthday. Play goes clockwise.>
  discard: Drawn cards are discarded.
  refill: When you must draw and the pile is empty, shuffle all the cards into a new one.
scoring:
  title: Scoring
  dice: Dice
  points: Points
  any_face: "{value}, of any face"  # {value} is as "four alike", or below as "three pairs"
  any_faces: "{value}, each of a different face"
  except: "{value}, except where another row gives more"
  remarks:  # beside a row's dice
    all_dice: only in a roll of all the dice
    first_roll: only before any die is kept in the turn
    confirm: to be confirmed
    win: whatever else the roll shows
    bust: whatever else the roll shows
    nothing: or any other roll of all the dice in which nothing else scores
  outcomes: {win: wins the game, bust: "{bust}"}
  confirm: "<confirm?If your points depend on a combination that is to be confirmed, you may not choose to bank until you
    have rolled and kept again.>"
  or_more: "{value} or more"
  notes: >-
    Nothing else scores, and a die that does not score may not be kept.<combinations? A combination must come from one
    roll, and each die counts only once.>
  split: >-
    <combinations?Add up all the scoring dice and combinations that you keep. If they can be grouped in several ways,
    take the way that gives the most points.>
  collecting: {1: "None of this applies under {name}.", other: "None of this applies under {name}."}
  examples: "Here are some rolls, with the most that each is worth:"
  bust: nothing
turn:
  title: A turn, step by step
  intro: "<cards?Unless your card says otherwise, a turn goes like this.>"
  draw: [Draw a card., It applies to the rolls that follow.]
  roll: [Roll all the dice., "<table?Look for dice that score.|Look for dice that the card asks for.>"]
  keep:
    - <table?Keep at least one scoring die<combinations? or combination>.|Keep at least one of them.>
    - "Set aside what you keep.<dice_points? Its points are at risk: they are not on your score yet.><keep_fewer? You need not keep everything that scores.>"
  choose:
    - <halfway?Bank, or roll|Roll> the remaining dice.
    - <halfway?If you roll, you must keep|You must keep> again from the new roll.
  bank: [Banking, "The points at risk are added to your score, and your turn ends."]
  bust: ["{bust:Word}", "If a roll has nothing to keep, <cards?you {bust:do}|that is {bust:a}>: your turn ends<forfeit?, and all the turn's points are lost|<score?,
                  and you bank the turn's points>>."]
  retry: "If you have a retry left, you must use it instead: you lose nothing, and roll the same number of dice again."
  paying_bust:
    1: "Under {name} {bust:a} counts as a bank, and costs you nothing."
    other: "Under {name} {bust:a} counts as a bank, and costs you nothing."
  tutto:
    - "{tutto:Word}"
    - "When you have kept every die, in one roll or several, you have <cards?made >{tutto:a}.<cards?<at_one_tutto? That completes the card.>>"
cards:
  title: The cards
  intro: >-
    <reward?A card's reward comes only when you complete it.<forgo? If you bank before that, you get the points that are
    at risk by then<carry?, including those from earlier cards of the turn>, but no reward from this card.>>
  amounts: "<one_tutto?{tutto:A}|Completing it> earns you the points on the card: {value}."  # as "200, 300 or 400"
  picture: "The card {name}"
  signs:
    padlock: A padlock means that you may not choose to bank while you are still rolling under that card.
    arrows: Two small arrows at the foot of a card mean that you may draw another card instead.
    shield: A shield means that completing the card puts the turn's points on your score.
    retry: A circling arrow means that the card gives one or more retries.
ending:
  title: The end of the game
  stays: >-
    Once someone has ended a turn with the target score or more, the game ends as described, even if that player then
    loses points and falls back under the target.
  playoff: "The other players are out: they cannot win<penalty?, do not count as leaders, and lose no more points to a card>."
examples:
  title: Examples

# Each has an answer for each way that its worked case can go under some ruleset.
questions:
  # Opens one of an answer's exceptions, by the number of cards that it names.
  except: {1: "{name} is an exception:", other: "{name} are exceptions:"}
  across_rolls:
    ask: Can dice from different rolls make a combination?
    never: "No. Each roll is scored by itself, and dice kept earlier never join later ones."
    except:
      collecting: "you may collect the dice over several rolls."
  fourth_die:
    ask: I roll four alike. Does the fourth die add anything to the triplet?
    dead: Only if that die scores by itself. Otherwise it may not be kept.
  other_combinations:
    ask: "Are three pairs, or 1 2 3 4 5 6, a combination?"
    never: "No. Only what is in the scoring table scores.<collecting? If your card asks for those dice, you may keep
      them to complete it.>"
  keep_fewer:
    ask: Must I keep every die that scores?
    free: "No. It can pay to keep fewer, and have more dice to roll."
    except:
      all: "you must keep as many dice as you can."
  reroll_kept:
    ask: "May I roll a die again once I have kept it?"
    refused: "No. It stays aside<tutto?, until you have kept all the dice>."
  decline:
    ask: "May I refuse the card that I drew, and take another?"
    refused: "No. The card that you drew applies."
    except:
      decline: "you may draw another card before the first roll."
  too_few:
    ask: May I bank a small amount?
    refused: "Not always. {limits}"
    never: "No. {limits}"
    any: "Yes. There is no least amount."
  stop_after_tutto:
    ask: May I stop after {tutto:a}?
    may: "Yes. You bank the turn's points, and your turn ends.<minimum? If they fall short of the amount that it takes
      to bank, you must go on.><confirm? If the last keep must be confirmed, you may not bank yet.>"
    never: "No. You must <cards?draw another card|roll all the dice again>."
    always: "You have to: your points are banked, and your turn ends."
    rolls_on: "No. As long as the card is not complete, you must roll all the dice again."
    except:
      may: "once the card is complete, you may bank."
      never: "once the card is complete, you must draw another."
      always: "once the card is complete, your points are banked and your turn ends."
      rolls_on: "as long as the card is not complete, you must roll all the dice again."
      halfway: "you may bank after {tutto:a} that does not complete the card."
      wins: "{tutto:a} wins the game."
  bust_after_tutto:
    ask: "I <cards?made|had> {tutto:a}, went on, and {bust:did}. What do I lose?"
    all: "All the points at risk, those from before the {tutto} too.<secure? Points that a card has already put on your
      score are not at risk.> {penalty}"
    except:
      paying_bust: "you lose nothing, and bank all the points at risk."
  early_bank:
    ask: I bank under {name} before completing it. What do I get?
    dice: "The points of the dice that you kept<carry?, and those from earlier cards of the turn>. This card gives you nothing."
    carry: Only the points from earlier cards of the turn. Under this card the dice add no points, and you do not get its reward.
  peek:
    ask: May I look at the next card, and then decide to bank?
    refused: No. You choose before you draw.
    allowed: "Yes. You may bank before you roll."
    except:
      barred: "once you have drawn that card, you may not bank in place of rolling."
      forfeit: "if you draw it, your turn ends at once, and the points at risk are lost."
  skip_after_tutto:
    ask: I made {tutto:a}, went on, and drew {name}. Do I keep my points?
    lost: No. Your turn ends, and all the points at risk are lost.
    banked: Yes. Your turn ends, and you bank them.
  multiplier:
    ask: Does {name} also multiply the points from earlier cards?
    all: Yes, all the points at risk in this turn. It never multiplies the score on the sheet.
    own: No, only the points made under {name}.
  barred_bank:
    ask: May I stop halfway under {name}, and bank?
    refused: No. You have to roll on.
  collected:
    ask: I roll dice that would usually score, but that {name} does not need. Is that {bust:a}?
    bust: "Yes, if the card lets you keep no die of the roll. The scoring table does not apply under this card."
  keep_all:
    ask: May I keep fewer dice than I could under {name}?
    refused: No. You must keep as many as the rules allow.
  bust_under:
    ask: "I {bust:do} under {name}. Do I keep my points?"
    banked: "Yes. You bank all the points at risk<carry?, those from earlier cards of the turn too>."
    lost: "No. You lose all the points at risk<carry?, those from earlier cards of the turn too>, and the card gives you
      nothing."
  earlier_tutto:
    ask: Does the {tutto} that I made just before drawing {name} count toward it?
    never: No. Only {tutto:plural} made under the card itself count.
  shared_lead:
    ask: "We are tied for the lead, and my opponent completes {name}. Does it hit me?"
    pays: Yes. You lose points, and the player who completed the card does not.
    pays_unless: Yes, unless your opponent brought points to the card, and so leads alone.
    spared: No. It hits the leaders only when the player who completes it is behind them.
  two_leaders:
    ask: "Two opponents are tied ahead of me, and I complete {name}. Who loses points?"
    both: "Both do. The loss is not split between them."
  own_lead:
    ask: I lead alone, and complete {name}. Do I lose points?
    nobody: No, and nobody else does.
    others: No, but every opponent does.
  who_leads:
    ask: My points at risk would put me ahead. Who leads when I complete {name}?
    sheet: Whoever leads on the score sheet. Points at risk do not count.
    carry: You do, if the points that you brought to the card are enough for that. The card's own points do not count.
  carry_survives:
    ask: Do I keep the points from earlier cards when I complete {name}?
    kept: Yes. They stay part of the turn's points.
    lost: No. They are lost, and only this card's points are left.
  after_penalty:
    ask: May I go on after completing {name}?
    may: Yes. You may draw another card.
    must: "Yes, and you have to: you must draw another card."
    banked: No. Your points are banked, and your turn ends.
  penalty_twice:
    ask: "I complete {name} twice in one turn. Does it count twice?"
    afresh: "Yes. Who loses points is decided anew each time."
  penalty_then_bust:
    ask: I complete {name}, go on, and {bust:do}. Does my opponent still lose points?
    stays: Yes. The points were taken when you completed the card, and they are not given back.
    void: No. The points are taken only if your turn is banked.
    except:
      paying_bust: "under that card {bust:a} banks your turn, so your opponent does lose points."
  bust_cost:
    ask: Can {bust:a} cost me points that I have already banked?
    costs:  # by the number of busts
      1: "Yes. {bust:A} that loses the turn also takes {points:points} off your score."
      other: "Yes. If you {bust:do} {value:word} times with no bank in between, you lose {points:points} from your score."
    except:
      paying_bust: "{bust:a} counts as a bank, and costs you nothing."
  below_zero:
    ask: Can my score go below 0?
    floor: No. You never lose more points than you have.
    negative: Yes. You lose the full amount, whatever your score.
  first_to_target:
    ask: I reached the target first. Have I won?
    overtaken: Not always. Any player who still has a turn to come can overtake you.
    won: "Yes, as soon as your turn ends<secure?<falls?, if you still have the target score then>>."
  exact_target:
    ask: "Must I reach the target exactly?"
    over: "No. You may go over it, and all your points count."
  pulled_back:
    ask: The leader reached the target, and {name} pulls them back under it. Does the game go on?
    ends: No. It ends when it would have, and the highest score wins, even if that is under the target.
    goes_on: Yes, if nobody has the target score when the round closes.
  tie:
    ask: We are tied at the end. Who wins?
    playoff: Nobody yet. The tied players play a deciding round, adding to their scores, and the highest score wins.
    shared: You share the win.
    play_on: Nobody yet. The whole table plays another round.

# By the id of an open point or a clause. Each is shown only where the ruleset takes the standard game's ruling.
# `otherwise` follows the answer that rests on it. Where no question does, `ask` and `here` stand in for one.
rulings:
  ours: "The sources leave this open, so it is this project's ruling."
  more: In the specification
  refill:
    ask: "When is the pile refilled?"
    here: "Only when a card must be drawn and none is left. Then every card goes back in."
    otherwise: ""
  best-split:
    ask: "How are kept dice counted?"
    here: "In the way that gives the most points. You cannot choose to count them for less."
    otherwise: ""
  bank-after-draw:
    ask: "May you bank after seeing the next card?"
    here: "Here you may not."
    otherwise: "In another reading you may bank, if the new card allows it."
  tuttos-own-card:
    ask: "Does an earlier {tutto} count toward a card?"
    here: "Here it does not."
    otherwise: ""
  shared-lead:
    ask: "Who loses points to your card when you share the lead?"
    here: "Here the other leaders do."
    otherwise: "In another reading nobody loses points then."
  who-leads:
    ask: "Who leads?"
    here: "Here the score sheet says."
    otherwise: "Another reading also counts the points that you brought to the card."
  when-leaders-pay:
    ask: "When do opponents lose points to your card?"
    here: "Here, as soon as the card is complete."
    otherwise: "In another reading, opponents lose the points only if the turn is banked."
  carry-survives:
    ask: "Do your earlier points survive a card that costs opponents points?"
    here: "Here they do."
    otherwise: "In another reading they are lost."
  turn-goes-on:
    ask: "May you go on after a card that costs opponents points?"
    here: "Here you may."
    otherwise: "In another reading your points are banked at once."
  negative-scores:
    ask: "May a score go below 0?"
    here: "Here it may not."
    otherwise: "Another reading allows it."
  pulled-back:
    ask: "What if the leader falls back under the target?"
    here: "Here the game still ends."
    otherwise: "In another reading, play goes on until a round closes with someone on the target."
  tie:
    ask: "What settles a tie?"
    here: "Here a deciding round does."
    otherwise: "In other readings the win is shared, or everyone plays another round."
  deciding-round-play:
    ask: "How is a deciding round played?"
    here: "The tied players each take one turn, in the usual order, and add to their scores. The target no longer
      matters."
    otherwise: ""

variants:
  title: Variants
  target: "For a shorter or a longer game, agree on another target before you start."
  house: "Some house rules:"
strategy:
  title: Strategy
  method: "These figures are exact. They answer one question: how do you get the most points of your own from a
    turn<cards?, if every card is drawn from the full deck>?"
  last_turn: "Near the end, look at the score sheet instead: on your last turn, never bank a losing score."
  winning_bank: "Whatever these figures say, bank as soon as that takes you to the target."
  opened: The player is taken to have points on the sheet already.
  retries: "The amounts to stop at are for a player with no retry left."
  confirmed: "The amounts to stop at are for a player with no keep to confirm."
  winning_roll: "A roll that wins the game brings no points here."
  bust_penalty: "The penalty for {bust:plural} is taken off, over many turns, for a player who has the points to pay it."
  unbounded: >-
    Under these rules the expected points have no limit, so there is no best moment to stop.<choice? Bank when the
    points would win you the game.>
  unsolved: These rules are too intricate for the best play to be computed exactly.
  worth: "With the best play, a turn is worth {value:points} on average."
  bust_title: The risk
  bust_chart: The chance of a roll with nothing that scores, by the number of dice
  later_bust: "The figure for all the dice is for a turn's first roll. Later in the turn it is {value}."
  stop_title: When to stop
  stop_table: "Bank when the turn is worth this many points or more<cards?<carry?, if you brought none from an earlier card>>:"
  after_busts:
    1: "After one {bust}:"
    other: "After {value:word} {bust:plural} in a row:"
  dice_left: Dice left
  never: never
  draw_again: "After <cards?completing a card, draw|{tutto:a}, roll> again only with less than {value:points} at risk."
  draw_never: "After <cards?completing a card|{tutto:a}>, it is best to bank."
  draw_always: "After <cards?completing a card, it always pays to draw|{tutto:a}, it always pays to roll> again."
  advice_title: "Is “stop at {low} or {high}” good advice?"
  # {value} is one or more numbers of dice, as "1 or 2".
  advice_right: "<cards?Under {name} it|It> is good advice if you have {value} of the dice left."
  advice_never: "<cards?Under {name} it|It> is not good advice for any number of dice."
  advice_late: "With {value} left, you should stop sooner."
  advice_early: "With {value} left, you should go on."
  thumb: >-
    If you always keep the most points and stop at {low}, a turn is worth {low_worth:points} on average; stopping at
    {high} gives {high_worth}. The best of the amounts below is {best}, which gives {best_worth}. With the best play you
    get {worth}.
  thumb_chart: The points of an average turn, by the amount at which you always stop
  best_play: best play
  bonus: >-  # {low} and {high} are cards
    Should you risk more for a high reward? From {low} to {high}, the amount at which to stop moves by {value:points} at
    most.
  win_title: Playing to win
  standing: >-  # {value} is a number of dice; {high} and {low} are scores
    The most points do not always give the best chance of winning: risk less when you are ahead, and more when you are
    behind. Say that two are playing, and that you have {value:dice} left<cards? under {name}>. If you lead by
    {high} to {low}, bank once the turn is worth about {ahead:points}. If you trail by as much, go on to about
    {behind}. Both amounts are estimates.
  overtake: >-
    On the last turn of the game, only first place counts. Keep the dice that give the best chance of getting there,
    even if others would bring more points on average, and bank as soon as that wins. The chart is for two players
    who play their best, when the one who started has just reached exactly {value:points}.
  overtake_estimated: Its figures are estimates.
  overtake_chart: The second player's chance of winning, by the points that they are behind
  behind: Points behind
  win_chance: Chance of winning
  cards_title: What each card is worth
  cards_chart: The points of an average turn that opens with each card
  card_wins: "{name} is played to win the game, which it does {value} of the time at best."
  card_costs: "{name} is worth more than its points, as it can cost an opponent {value:points}."

# Worked examples, and with ../table/en.yaml what a table says of a move. {total} is the points at risk by then.
example:
  title: Example
  player: "Player {value}"
  scores: "Scores: {value}"  # as "2,000 / 3,000", in the order of the players
  legend: In the examples, the dice that are kept stand out.
  starts: "It is the turn of {player}."
  rolls_on: "{player} goes on with all the dice."
  goes_on: "{player} goes on, and draws {name}."
  draws: "{player} draws {name}."
  declines: "{player} declines {name}."
  set_aside: It is set aside.
  gains: {1: It gives a retry., other: "It gives {value} retries."}
  retries:
    0: There is nothing to keep, so the last retry is used.
    1: There is nothing to keep, so a retry is used. One is left.
    other: "There is nothing to keep, so a retry is used. {value} are left."
  keeps: "{player} keeps {count:dice}."
  keeps_for: "{player} keeps {count:dice} for {value:points}."
  keeps_more: "{player} keeps {count:dice} for {value:points}, which makes {total}."
  brings: "The dice bring {value:points}."  # several rolls, told briefly
  brings_more: "The dice bring {value:points}, which makes {total}."
  tutto: "{tutto:Word}!"
  tuttos: "That is {tutto} number {value} of the {needed} needed."
  reward: "The card gives {value:points}."
  reward_more: "The card adds {value:points}, which makes {total}."
  dropped: "The card takes away the {value:points} from earlier cards, which leaves {total}."
  multiplied: "The card multiplies {points:points} by {value}, so the turn is worth {total}."
  owed: Opponents lose nothing until the turn is banked.
  nobody_pays: Nobody loses any points.
  secures: "{player} puts {value:points} on the score sheet."
  carried: {1: 1 point is at risk., other: "{value} points are at risk."}
  bust: "There is nothing to keep: {bust:a}."
  shows: "The roll contains {dice}."
  shown_bust: That is {bust:a}.
  unconfirmed: That must be confirmed by another keep.
  counted: {1: "That is one {bust} toward the penalty.", other: "That makes {value} {bust:plural} with no bank in between."}
  ends: The turn ends.
  lost: {1: The point at risk is lost., other: "The {value} points at risk are lost."}
  banks: "{player} banks {value:points}."
  target: That reaches the target.
  refused:
    draw: "{player} may not <cards?draw a card|roll all the dice> now."
    roll: "{player} may not make that roll now."
    keep: "{player} may not keep these dice."
    bank: "{player} may not bank now."
  kept: "{value}, kept"  # a die, for screen readers

card:
  print: Print
  marks: "Unofficial. A † marks a ruling of this project: see the rulebook."
leaflet:
  example: "A whole turn"
  legend: "Kept dice are yellow, with a thick edge."
  more: "The full rulebook answers further questions, and marks the points that its sources leave open."
sheet:
  round: Round
  hint: Write the players' names at the top, and each new total below.
  busts: "In the shaded strip, count the {bust:plural} since the player last banked."
cutouts:
  intro: These cards are not in the Tutto box, or not as many of them. Stick them on spare cards, so that all the backs look alike.
  more: "The deck needs {value} more of {name} than are shown here: print again, or make them yourself."

play:
  needs_script: This page needs JavaScript.
  name: "Game table"
  about: "A score pad for the scorekeeper, and a game to play on one phone or computer."
  menu: "Menu"
  close: "Close"
  cancel: "Cancel"
  done: "Done"
  names: Players, one on each line
  dealt: Play on this screen
  box: "Keep score for real <cards?cards and >dice"
  same_name: "Two players are called {player}. Give each a name of their own."
  no_name: "Each player needs a name."
  unfit_name: "A name has at most {value} ordinary characters, and this one does not fit: {player}"
  rename: "Change the name"
  start: Start
  back: Back to the game
  restart: New game
  confirm: "That erases the last game from this device."
  replace: "Erase it"
  again: "Play again, same players"
  ranking: "Ranking"
  undo: Undo
  save: Save as a file
  load: "Load a saved game"
  loaded: "The game is loaded."
  no_record: "That file is not a saved game. Nothing is changed."
  unread_line: "That game cannot be loaded: it cannot be followed at line {value}. Nothing is changed."
  other_rules: "That game was saved under other rules than this page has, so its scores may come out differently here."
  unfit_rules: "That game was saved under other rules, and cannot be played by this page's. Nothing is changed."
  rules_changed: "The rules of this page have changed since your last game. You can go on with it by the new rules,
    which may change its scores, or save it as it was."
  by_these_rules: "Go on by this page's rules"
  unsaved: "This browser does not store the game, so it is lost when you leave the page. You can still save it as a file."
  unread: The stored game cannot be read.
  elsewhere: The game has gone on in another tab, and this is how it stands now.
  at_risk: At risk
  draw: Draw a card
  decline: Draw another card instead
  retries_left: {1: One retry is left., other: "{value} retries are left."}
  roll: Roll
  keep: Keep
  bank: Bank
  stop: "End the turn"
  to_move: "{player} to play"
  choose: Choose the dice to keep.
  tuttos: "{tutto:Plural} so far: {value} of {needed}."
  may_keep: These dice may be kept.
  would_add: "These dice add {value:points}."
  held: Held
  pad: Score pad
  win: Winning roll
  wins: "wins"
  # For a real box.
  points: The turn's total
  how_to_enter: "Type the turn's total, or add it up with the keys.<cards? Tap a card when it is completed.>"
  erase: "Take back the last key"
  points_needed: Enter the turn's total, as a whole number.
  bust: "{bust:Word}"
  made: "{name} completed"
  play_on: "Play on"
  add_more: "The turn goes on: add only the points that come next."
  press_again: "First enter the points that the dice have brought. Then press “{name}” again."
  despite_the_bust: "(Under {name} they count: undo, and press that.)"
  is_it_right: "{value:points} for {player}?"
  right: "Yes, that is right"
  wrong: "No, go back"
  tap_to_change: "Tap a turn or a name to change it."
  change: "Change round {value}: {player}"
  was: "The sheet has {text}. Enter the whole turn again<cards?, with its cards>."
  drop: "Change it, and drop these turns"
  scorer_title: What can I keep?
  under: Card
  no_card: Any ordinary card
  add_held: Pick the dice that are already held.
  hold: "Hold a {value}"
  cannot_hold: These dice cannot all be held under this card.
  too_few: {1: "Pick one more die, held or rolled.", other: "Pick {value:word} more dice, held or rolled."}
  too_many: {1: "There is only one die. To change it, tap it.", other: "There are only {value:word} dice. Tap one that you picked to take it away."}
  add_die: Pick the dice of a roll.
  add: "Add a {value}"
  remove: "Remove the {value}"
  clear: Clear
  random: Random roll
  nothing: "Nothing can be kept: {bust:a}."
