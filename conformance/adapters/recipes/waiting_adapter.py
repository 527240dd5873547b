"""The glue for a game that waits for the next player: `tutto conform -- python waiting_adapter.py`."""

from waiting_game import WaitingGame
from wiring import attempt, rigged, serve, step


def play(scores, events):
    game = rigged(WaitingGame, scores)
    for event in events:
        accepted = attempt(game, event, event["dice"]) if event["type"] == "keep" else attempt(game, event)
        if game.phase == "waiting":
            game.next_player()
        yield step(game, accepted)


if __name__ == "__main__":
    serve("waiting", play)
