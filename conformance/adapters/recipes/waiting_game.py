"""A game that leaves a bust or a Stop on the screen until someone presses "next player"."""

from base import Game, require


class WaitingGame(Game):
    draw, roll, keep, bank = Game._draw, Game._roll, Game._keep, Game._bank

    def _cut_short(self, points: int) -> None:
        self.phase, self.points = "waiting", points

    def next_player(self) -> None:
        require(self.phase == "waiting", "The turn is not over.")
        self._end_turn(self.points)
