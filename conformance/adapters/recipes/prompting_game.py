"""A game for the terminal: `python prompting_game.py`. It asks only where there is a choice, and again if refused."""

from collections.abc import Callable

from base import Game, Illegal, require


class PromptingGame(Game):
    def run(self) -> None:
        while not self.winners:
            if self.phase == "start":
                print(f"Scores: {self.scores}. Player {self.player + 1} is next.")
                self._draw()
            elif self.phase == "rolled":
                self._ask(f"Keep which of {self.dice} (Enter for all that count)? ", self._keep_typed)
            elif self.can_bank():
                self._ask(f"{self.points} points: (b)ank, (r)oll or (d)raw? ", self._choose)
            else:
                print(f"Rolling under {self.card}.")
                self._roll()
        print(f"Scores: {self.scores}. Player {self.winners[0] + 1} wins.")

    def _ask(self, prompt: str, act: Callable[[str], None]) -> None:
        while True:
            try:
                return act(input(prompt).strip())
            except Illegal as why:
                print(why)

    def _keep_typed(self, answer: str) -> None:
        require(set(answer) <= set("123456 "), "Type faces, as in 1 1 5.")
        self._keep([int(face) for face in answer.replace(" ", "")] or list(self._usable(self.dice).elements()))

    def _choose(self, answer: str) -> None:
        actions = {"b": self._bank, "r": self._roll, "d": self._draw}
        require(answer in actions, "Type b, r or d.")
        actions[answer]()

    def _cut_short(self, points: int) -> None:
        print("Stop!" if self.card == "stop" else f"{self.dice} is a bust.")
        super()._cut_short(points)


if __name__ == "__main__":
    PromptingGame(2).run()
