"""A game with no keep action: dice are toggled by index, and the next roll, draw or bank commits the selection."""

from collections.abc import Callable

from base import Game, require


class SelectingGame(Game):
    def __init__(self, players: int):
        super().__init__(players)
        self.selected: set[int] = set()

    def toggle(self, index: int) -> None:
        require(self.phase == "rolled" and 0 <= index < len(self.dice), "There is no such die to select.")
        self.selected ^= {index}

    def draw(self) -> None:
        self._commit_and(self._draw)

    def roll(self) -> None:
        self._commit_and(self._roll)

    def bank(self) -> None:
        self._commit_and(self._bank)

    def _commit_and(self, action: Callable[[], None]) -> None:
        if self.phase == "rolled":
            self._keep([self.dice[index] for index in self.selected])
            self.selected = set()
            if self.winners:
                return
        action()
