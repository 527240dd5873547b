"""Odds, best play, bots and simulation, for any ruleset.

There is one model of a turn. Told what each end of the turn is worth, in points or in the chance of something, it
works backwards to the worth of every choice.

The parts, in reading order:

1. The model of a turn: `grid`, `stakes`, `card_play` for one card, `turn_play` to join them, `retries` and
   `known_keys`. `counting` draws from a known pile.
2. The most points: `solver`.
3. Ranking a player's moves: `advice`, for the `aims` of one turn or for the `most_points` with some `incentives`.
4. Winning: `positions` and `chances`. The `whole_game` of two is slow (`loops`, `sweep_memory`, `points_seat`,
   `win_limits`), and is kept in a `win_table`; `race` is a quick estimate. `winning` solves the turn at hand, and takes
   what follows from either.
5. Games that are played out: `bots`, `simulation`, `sampling` and `workers`.
6. Reports: `figures`, `win_figures` and `simulation` give JSON. The `_text` modules word it, with `layout`.

The terms of the game (Tutto, retry, endless, secure, `skip`) are in `docs/authors/keys.md`. Those used here:

at risk     the turn's points so far, which a bust loses. The *carry* is the part that earlier cards brought
step, unit  what every turn's points are a multiple of: 50 points in Tutto
amount      points at risk, counted in steps
value       what the player can expect, on average, with the best play from here on
worth       a value less that of a bust, which is therefore worth 0
curve       an array with a worth for each amount. The *grid* is the range of those amounts, and `size` its length
column      one of several curves that are solved side by side
standing    what a player takes from a complete card to the next, beside the carry: the retries left, and whether the
            last keep is still to be confirmed
position    where a game stands, the dice and the pile aside. Its *place* is its index in arrays
sweep       one pass backwards over all spots, or all positions. Where play can go in a circle, sweeps are repeated
            until the worths *settle*
band        positions that are about as far from the end of the game, and are solved together
"""
