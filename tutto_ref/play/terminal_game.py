"""The loop of `tutto play`: show the table, ask, and explain a wrong move."""

from collections.abc import Callable
from pathlib import Path

from tutto_ref.analysis.bots import make_bot
from tutto_ref.engine import Draw, Event, Refusal, Roll, State
from tutto_ref.engine.turn import why_not_bank
from tutto_ref.faults import CannotRun, counted, wrapped
from tutto_ref.game.dealer import chance_at, deal
from tutto_ref.game.notation import NotationError, write_dice
from tutto_ref.rulesets import Words
from tutto_ref.writing import write_text

from .game import Game
from .hints import hint
from .narration import card_name, narrate, score_pad
from .seating import new_seed
from .typed import due_verb, spelled_out, typed_move

STYLES = {r"^-- .*": "bold", r"Tutto!|.* wins?\b.*!$": "bold green", r"a bust\b.*\.$": "red", r"\[\d+\]": "bold"}
_HELP = {
    False: "Type dice to keep as 1 5, 15 or 1,5, or 'all'. Then roll (or Enter), draw or bank; a first letter will do.",
    True: "Type each card by its name, and each roll and keep as 1 5, 15 or 1,5. Type bank to stop.",
}
_COMMANDS = "At any time: hint, undo, scores, help, quit."


class TerminalGame:
    def __init__(self, game: Game, path: Path | None, ask: Callable[[str], str], show: Callable[[str], None]) -> None:
        """`ask` raises `EOFError` at the end of input."""
        self.game, self.rules, self.path, self.ask, self.show = game, game.rules, path, ask, show
        self.referee = game.record.referee
        self.seed = game.record.seed = new_seed() if game.record.seed is None else game.record.seed
        self.bots = [make_bot(game.rules, kind) if kind else None for _, kind in game.record.players]
        self.saved = True

    def say(self, text: str, indent: str = "") -> None:
        self.show(wrapped(text, indent))

    def run(self) -> None:
        game = self.game
        self._save()
        self.say(f"{game.ruleset.name}, to {self.rules.target:,} points. {_HELP[self.referee]} {_COMMANDS}")
        self._show_table()
        try:
            while not game.state.winners or self._takes_back_the_end():
                if self._asks(game.state):
                    self._take_input()
                else:
                    bot, chance = self.bots[game.state.round.to_play[0]], chance_at(self.seed, len(game.events))
                    self._play((bot and bot(game.state, chance)) or deal(self.rules, game.state, chance))
        except (EOFError, KeyboardInterrupt):
            self.show("")
            self._save()
            self.say(
                f"The game is saved. Go on with: tutto play --resume {self.path}"
                if self.path and self.saved
                else "The game is left unfinished."
            )

    def _asks(self, state: State) -> bool:
        """Whether a person has the word. A turn's first card and first roll need no asking, except of a real box."""
        if state.player is None or self.bots[state.player]:
            return False
        return self.referee or state.turn.phase not in ("start", "drawn") or not why_not_bank(self.rules, state)

    def _takes_back_the_end(self) -> bool:
        """At a real box, the last thing typed may be a slip."""
        if not self.referee:
            return False
        try:
            return spelled_out(self.ask("Enter to leave, or undo > ")) == "undo" and self._undo()
        except EOFError:
            self.show("")
            return False

    def _take_input(self) -> None:
        state = self.game.state
        line = spelled_out(self.ask(self._prompt()))
        if line == "quit":
            raise EOFError
        if line == "undo":
            self._undo()
        elif line == "scores":
            self.show("\n".join(score_pad(self.game)))
        elif line in ("hint", "help"):
            self.say(hint(self.rules, state) if line == "hint" else f"{_HELP[self.referee]} {_COMMANDS}", "  ")
        else:
            try:
                self._play(self._dealt(typed_move(self.game, line)))
            except NotationError as error:
                self.say(str(error)[:1].upper() + str(error)[1:], "  ")
            except Refusal as refusal:
                self.say(f"Not allowed. {self.game.why_refused(refusal)}", "  ")

    def _dealt(self, move: Event | str) -> Event:
        if not isinstance(move, str):
            return move
        if move == due_verb(self.game):
            return deal(self.rules, self.game.state, chance_at(self.seed, len(self.game.events)))
        return Roll(()) if move == "roll" else Draw("")  # out of order, and the engine will say why

    def _prompt(self) -> str:
        state, verb = self.game.state, due_verb(self.game)
        name, may_bank = self.game.names[state.round.to_play[0]], not why_not_bank(self.rules, state)
        if verb == "keep":
            held = f"   held: {write_dice(state.turn.held)}" * bool(state.turn.held)
            self.show(f"  {' '.join(f'[{face}]' for face in state.turn.rolled)}{held}   at risk: {state.turn.points:,}")
            return f"{name}, keep which? > "
        dice = counted(self.rules.dice_count - len(state.turn.held), "die", "dice")
        wanted = (
            {"roll": f"type the {dice}", "draw": "type the card"}
            if self.referee
            else {"roll": f"roll {dice}", "draw": "draw"}
        )
        return f"{name}, {wanted[verb]}{f' or bank {state.turn.points:,}' * may_bank}{'' if self.referee else '?'} > "

    def _play(self, event: Event) -> None:
        game = self.game
        game.play(event)
        self._save()
        for line in narrate(game):
            self.say(line)
        if game.state.turn.hand is None:
            self._show_table()
        elif isinstance(event, Draw):
            self._show_card()

    def _show_table(self) -> None:
        state = self.game.state
        self.show("\n".join(score_pad(self.game)))
        if state.player is not None:
            self.show(f"\n-- {self.game.names[state.player]} ".ljust(80, "-"))
        if state.turn.hand:
            self.say(f"The card is {card_name(self.game, state.turn.hand.card)}, with {state.turn.points:,} at risk.")
            self._show_card()

    def _show_card(self) -> None:
        hand = self.game.state.turn.hand
        if hand and not self.bots[self.game.state.round.to_play[0]]:
            self.say(" ".join(Words().card(self.game.ruleset, hand.card.id)), "  ")

    def _undo(self) -> bool:
        """Back to the last time that a person was asked."""
        asked = [events for events, state in enumerate(self.game.states[:-1]) if self._asks(state)]
        if not asked:
            self.say("There is no move to take back.", "  ")
            return False
        self.game.take_back_to(asked[-1])
        self._save()
        self.say("Taken back.")
        self._show_table()
        return True

    def _save(self) -> None:
        """A full disk does not end the game: it is said once, and the next move tries again."""
        try:
            if self.path:
                write_text(self.path, self.game.as_text())
            self.saved = True
        except CannotRun as error:
            if self.saved:
                self.say(f"Not saved: {error}")
            self.saved = False
