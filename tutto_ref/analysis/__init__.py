"""Odds, best play, bots and simulation, for any ruleset.

There is one model of a turn. It is told what each end of the turn is worth, and works backwards from there to the
worth of every choice. Those worths may be points, the chance to reach an amount, or the chance to win the game.

The parts, in reading order:

1. The model of a turn. `grid` and `stakes` hold its values, `card_play` solves the rolls under one card, and
   `turn_play` joins the cards. `known_keys` refuses rules that the model has not been taught.
2. The most points. `solver` plays a turn for them.
3. Advice. `advice` ranks a player's moves for an aim, and `aims` has the aims that lie within one turn.
4. Winning. `positions` asks the engine where turns lead, and `chances` solves each of those turns for the chance of
   winning. `win_figures` does so for a whole game of two (also with `points_seat`, where one plays for points), which
   takes minutes and is kept in a `win_table`. `race` is a quick estimate instead. `winning` is the aim of winning: it
   solves just the turn at hand, and takes what follows from the table or the estimate.
5. Play. `bots` choose moves, and `simulation` lets them play whole games, in the processes of `workers`.
6. Reports. `figures`, `win_figures` and `simulation` give JSON. The `_text` modules word it, with `layout`.

The terms:

at risk     the turn's points so far, which a bust loses. The *carry* is the part that earlier cards brought
step        the number of points of which every turn's points are a multiple: 50 in Tutto
amount      points at risk, counted in steps
worth       what the player can expect, on average, with the best play from here on. A bust is worth 0
curve       an array with a worth for each amount. The *grid* is the range of those amounts, and `size` its length
column      one of several curves that are solved side by side
stakes      what the ends of a turn are worth: banking each amount, winning by a card, losing the turn to a card
spot        where a card stands before a roll: the dice held, the Tuttos made, the retries left
aim         what a player plays for. A *prospect* is a move with its worth for that aim
position    where a game stands, the dice and the pile aside. Its *place* is its index in arrays
sweep       one pass backwards over all spots, or all positions. Where play can go in a circle, sweeps are repeated
            until the worths *settle*
"""
