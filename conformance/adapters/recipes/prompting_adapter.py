"""The glue for a game that blocks on a prompt: `tutto conform -- python prompting_adapter.py`."""

import sys
from contextlib import redirect_stdout, suppress
from unittest.mock import patch

from prompting_game import PromptingGame
from wiring import rigged, serve, step


class Finished(BaseException):  # so that no `except Exception` in the game stops it
    pass


class Script:
    def __init__(self, scores, events):
        self.game = rigged(PromptingGame, scores, more=self.pull)
        self.events, self.steps = iter(events), []
        self.event = self.prompt = None

    def pull(self, *kinds, prompt=None):
        """The game wants one of `kinds`, so it is done with the event before."""
        if self.event:
            accepted = prompt is None or prompt != self.prompt  # asking again is a refusal
            self.game.chance.settle(accepted)
            self.steps.append(step(self.game, accepted))
        for event in self.events:
            if event["type"] in kinds:
                self.event, self.prompt = event, prompt
                self.game.chance.load(event)
                return
            self.steps.append(step(self.game, False))  # the game offers no such move
        raise Finished

    def input(self, prompt):
        if prompt.startswith("Keep"):
            self.pull("keep", prompt=prompt)
            return " ".join(map(str, self.event["dice"])) or "-"  # an empty line would keep all
        self.pull("bank", "roll", "draw", prompt=prompt)
        return self.event["type"][0]


def play(scores, events):
    script = Script(scores, events)
    with patch("builtins.input", script.input), redirect_stdout(sys.stderr), suppress(Finished):
        script.game.run()
        script.pull()  # the game is over, and wants nothing
    return script.steps


if __name__ == "__main__":
    serve("prompting", play)
