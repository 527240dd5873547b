"""The loop of `tutto play`: show the table, ask, and explain a wrong move."""

from collections.abc import Callable

from tutto_ref.analysis.advice import may_decline
from tutto_ref.analysis.bots import make_bot
from tutto_ref.analysis.simulation import MOST_EVENTS_IN_A_TURN
from tutto_ref.engine import Draw, Event, Refusal, Roll, State
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.faults import CannotRun, FaultyFile, Terminated, as_argument, command_line, counted, printable, wrapped
from tutto_ref.game.dealer import chance_at, deal, deal_card
from tutto_ref.game.notation import NotationError, write_dice
from tutto_ref.game.records import without_comment
from tutto_ref.rulesets.sentences import card_sentences

from .game import Game, IllegalMove
from .hints import hint
from .narration import card_name, narrate, score_pad
from .recorder import Recorder
from .seating import new_seed
from .typed import due_verb, spelled_out, typed_moves

STYLES = {r"^-- .*": "bold", r"Tutto!|.* wins?\b.*!$": "bold green", r"a bust\b.*\.$": "red", r"\[\d+\]": "bold"}
_KEEPING = "Type dice to keep as 1 5, 15 or 1,5, or 'all'."
_HELP = {  # by whether there is a real box, and whether there are cards
    (False, True): f"{_KEEPING} Then roll (or Enter), draw or bank; a first letter will do.",
    (False, False): f"{_KEEPING} Then roll (or Enter) or bank; a first letter will do.",
    (True, True): "Type each card by its name, and each roll and keep as 1 5, 15 or 1,5. Type bank to stop.",
    (True, False): "Type each roll and keep as 1 5, 15 or 1,5. Type bank to stop.",
}
_COMMANDS = "At any time: hint, undo, scores, help, quit."
_TURNS_TO_GET_ON, _SHARE_TO_GAIN = 2000, 0.05  # of the target, while nobody is asked


class TerminalGame:
    def __init__(self, game: Game, ask: Callable[[str], str], show: Callable[[str], None]) -> None:
        """`ask` raises `EOFError` at the end of input."""
        self.game, self.rules, self.ask, self.show = game, game.rules, ask, show
        self.referee = game.record.referee
        self.help = f"{_HELP[self.referee, not game.cardless]} {_COMMANDS}"
        self.seed = game.record.seed = new_seed() if game.record.seed is None else game.record.seed
        self.bots = [make_bot(game.rules, kind) if kind else None for _, kind in game.record.players]
        self.recorder: Recorder | None = None
        self.not_saved: CannotRun | None = None

    def say(self, text: str, indent: str = "") -> None:
        self.show(wrapped(text, indent))

    def run(self, recorder: Recorder | None) -> None:
        """People may leave at any time. Raises if the game was ended for them, or is not saved."""
        game, self.recorder = self.game, recorder
        try:
            self.say(f"{game.ruleset.name}, to {self.rules.target:,} points. {self.help}")
            self._show_warnings()
            self._show_table()
            while not game.state.winners or self._takes_back_the_end():
                self._take_input() if self._asks(game.state) else self._play_unasked()
        except (EOFError, KeyboardInterrupt, CannotRun) as why:
            self._leave()
            if isinstance(why, Terminated | CannotRun) or all(self.bots):
                raise
        if self.not_saved:
            raise CannotRun(f"the last moves are not saved: {self.not_saved}")

    def _leave(self) -> None:
        self.show("")
        self._save()
        if not self.recorder or self.recorder.is_stream or self.not_saved:
            self.say("The game is left unfinished.")
        else:  # not wrapped, so that it can be pasted
            command = command_line(["tutto", "play", "--resume", as_argument(self.recorder.file.path)])
            self.show(printable(f"The game is saved. Go on with: {command}"))

    def _play_unasked(self) -> None:
        """Until a person has the word. Raises `CannotRun` if the game gets nowhere."""
        game, turns, moves, best = self.game, 0, 0, max(self.game.state.scores)
        while not (game.state.winners or self._asks(game.state)):
            if moves == MOST_EVENTS_IN_A_TURN:
                raise CannotRun(f"stopped, since one turn has taken {moves:,} moves.")
            if turns == _TURNS_TO_GET_ON:
                if (gain := max(game.state.scores) - best) < self.rules.target * _SHARE_TO_GAIN:
                    raise CannotRun(f"stopped, since in {turns:,} turns the best score changed by only {gain:,}.")
                turns, best = 0, best + gain
            bot, chance = self.bots[game.state.round.to_play[0]], chance_at(self.seed, len(game.events))
            self._play((bot and bot(game.state, chance)) or deal(self.rules, game.state, chance))
            turns, moves = (turns, moves + 1) if game.state.turn.hand else (turns + 1, 0)

    def _asks(self, state: State) -> bool:
        """Whether a person has the word. A draw or roll that is the only move needs no asking, except of a box."""
        if state.player is None or self.bots[state.player]:
            return False
        if self.referee or state.turn.phase in ("rolled", "kept", "complete"):
            return True
        return not self.game.cardless and (may_decline(state) or not why_not_bank(self.rules, state))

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
        line, comment = without_comment(self.ask(self._prompt()))
        if comment and self.recorder:
            self.recorder.add_comment(printable(comment))
            self._save()
        if comment and not line:
            return
        line = spelled_out(line)
        if line == "quit":
            raise EOFError
        if line == "undo":
            self._undo()
        elif line == "scores":
            self.show("\n".join(score_pad(self.game)))
        elif line in ("hint", "help"):
            self.say(hint(self.rules, state) if line == "hint" else self.help, "  ")
        else:
            self._take_moves(line)

    def _take_moves(self, line: str) -> None:
        try:
            for move in typed_moves(self.game, line):
                if isinstance(move, str):
                    self._play(self._dealt(move))
                elif self.game.follow(move):
                    self._tell_the_move()
        except (Refusal, IllegalMove) as error:
            refusal = error if isinstance(error, Refusal) else error.refusal
            self.say(f"Not allowed. {self.game.why_refused(refusal)}", "  ")
        except (NotationError, FaultyFile) as error:
            message = error.faults[0].message if isinstance(error, FaultyFile) else str(error)
            self.say(message[:1].upper() + message[1:], "  ")
        self._show_warnings()

    def _show_warnings(self) -> None:
        for warning in self.game.record.warnings:
            self.show(str(warning)) if warning.place.file else self.say(f"Note: {warning.message}", "  ")
        self.game.record.warnings.clear()

    def _dealt(self, verb: str) -> Event:
        game, due = self.game, due_verb(self.game)
        chance = chance_at(self.seed, len(game.events))
        if verb == due or (game.cardless and game.state.turn.phase == "complete"):
            return deal(self.rules, game.state, chance)
        if verb == "draw" and may_decline(game.state):
            return deal_card(self.rules, game.state, chance)
        return Roll(()) if verb == "roll" else Draw("")  # out of order, and the engine will say why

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
        decline = f" or {'another card' if self.referee else 'draw another card'}" * may_decline(state)
        retries = state.turn.hand.retries if state.turn.hand else 0
        name += f" ({counted(retries, 'retry', 'retries')} left)" * bool(retries)
        bank = f" or bank {state.turn.points:,}" * may_bank
        return f"{name}, {wanted[verb]}{decline}{bank}{'' if self.referee else '?'} > "

    def _play(self, event: Event) -> None:
        self.game.play(event)
        self._tell_the_move()

    def _tell_the_move(self) -> None:
        game = self.game
        self._save()
        for line in narrate(game):
            self.say(line)
        if game.state.turn.hand is None:
            self._show_table()
        elif isinstance(game.events[-1], Draw):
            self._show_card()

    def _show_table(self) -> None:
        state = self.game.state
        self.show("\n".join(score_pad(self.game)))
        if state.player is not None:
            self.show(f"\n-- {self.game.names[state.player]} ".ljust(80, "-"))
        if state.turn.hand and self.game.cardless:
            self.say(f"The turn has {state.turn.points:,} at risk.")
        elif state.turn.hand:
            self.say(f"The card is {card_name(self.game, state.turn.hand.card)}, with {state.turn.points:,} at risk.")
            self._show_card()

    def _show_card(self) -> None:
        hand = self.game.state.turn.hand
        if hand and not self.game.cardless and not self.bots[self.game.state.round.to_play[0]]:
            self.say(" ".join(card_sentences(self.game.ruleset, hand.card.id).values()), "  ")

    def _undo(self) -> bool:
        """Back to the last time that a person was asked."""
        game = self.game
        moments = reversed(range(len(game.events)))
        earlier = (at for at in moments if not (game.cardless and game.states[at].turn.phase == "drawn"))
        if (asked := next((events for events in earlier if self._asks(self.game.states[events])), None)) is None:
            self.say("There is no move to take back.", "  ")
            return False
        self.game.take_back_to(asked)
        self._save()
        self.say("Taken back.")
        self._show_table()
        return True

    def _save(self) -> None:
        """A full disk does not end the game: it is said once, and the next move tries again."""
        if not self.recorder:
            return
        try:
            self.recorder.save()
            self.not_saved = None
        except CannotRun as error:
            if not self.not_saved:
                self.say(f"Not saved: {error}")
            self.not_saved = error
        while self.recorder.news:
            self.say(self.recorder.news.pop(0))
