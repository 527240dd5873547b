"""The loop of `tutto play`: show the table, ask, and explain a wrong move."""

import re
from collections.abc import Callable

from tutto_ref.analysis.advice import may_decline
from tutto_ref.analysis.bots import make_bot
from tutto_ref.analysis.simulation import MOST_EVENTS_IN_A_TURN
from tutto_ref.engine import Draw, Event, Refusal, Roll, State
from tutto_ref.engine.effects import Secured
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.explore.game import effect_of
from tutto_ref.faults import CannotRun, FaultyFile, Terminated, as_argument, command_line, printable, wrapped
from tutto_ref.language.sentences import card_sentences
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.table.dealer import chance_at, deal, deal_card
from tutto_ref.table.entries import Correction, Made, Total
from tutto_ref.table.match import Game, IllegalMove
from tutto_ref.table.notation import NotationError
from tutto_ref.table.pad import point_step
from tutto_ref.table.recorder import Recorder
from tutto_ref.table.records import without_comment
from tutto_ref.table.refusals import why_not
from tutto_ref.table.typed.vocabulary import means

from .help_text import help_text
from .hints import hint
from .narration import narrate, result, score_pad, standing, title
from .prompts import as_offered, prompt, rolled_dice
from .seating import new_seed
from .typed import due_verb, no_move, spelled_out, typed_moves

_TURNS_TO_GET_ON, _SHARE_TO_GAIN = 2000, 0.05  # of the target, while nobody is asked


def styles() -> dict[str, str]:
    bust, tutto = (re.escape(say(f"example.{key}")) for key in ("bust", "tutto"))
    return {r"^-- .*": "bold", rf"{tutto}|^(?!.*{tutto}).*!$": "bold green", bust: "red", r"\[\d+\]": "bold"}


class TerminalGame:
    def __init__(self, game: Game, ask: Callable[[str], str], show: Callable[[str], None]) -> None:
        """`ask` raises `EOFError` at the end of input."""
        self.game, self.rules, self.ask, self.show = game, game.rules, ask, show
        self.referee = game.record.referee
        self.seed = game.record.seed = new_seed() if game.record.seed is None else game.record.seed
        self.bots = [make_bot(game.rules, kind) if kind else None for _, kind in game.record.players]
        self.recorder: Recorder | None = None
        self.not_saved: CannotRun | None = None

    def tell(self, text: str, indent: str = "") -> None:
        self.show(wrapped(text, indent))

    def run(self, recorder: Recorder | None) -> None:
        """People may leave at any time. Raises if the game was ended for them, or is not saved."""
        game, self.recorder = self.game, recorder
        try:
            self.tell(sentences(title(game), help_text(game)))
            self._show_warnings()
            self._show_the_result() if game.state.winners else self._show_table()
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
            self.tell(say("terminal.unfinished"))
        else:  # not wrapped, so that it can be pasted
            language = ["--language", words().language] * (words().language != "en")
            command = command_line(["tutto", "play", *language, "--resume", as_argument(self.recorder.path)])
            self.show(printable(say("terminal.saved", command=command)))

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
            bot, chance = self.bots[game.state.round.to_play[0]], chance_at(self.seed, len(game.moves))
            game.play((bot and bot(game.state, chance)) or deal(self.rules, game.state, chance))
            self._tell_the_move()
            if isinstance(game.moves[-1], Draw):
                self._show_card()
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
        while self.referee and self.game.state.winners:
            try:
                line = spelled_out(self.game, self.ask(say("terminal.ask.end")))
            except EOFError:
                self.show("")
                return False
            if line == "undo":
                self._undo()
            elif line and means(line.split()[0], "correct"):
                self._take_moves(line)
            elif line == "help":
                self.tell(help_text(self.game), "  ")
            elif line in ("", "quit"):
                return False
            else:
                self._show_the_result()
        return self.referee

    def _take_input(self) -> None:
        game = self.game
        if due_verb(game) == "keep":
            self.show(rolled_dice(game))
        line, comment = without_comment(self.ask(prompt(game)))
        if comment and self.recorder:
            self.recorder.text.add_comment(printable(comment))
            self._save()
        if comment and not line:
            return
        line = spelled_out(game, as_offered(game, line))
        if line == "quit":
            raise EOFError
        if line == "undo":
            self._undo()
        elif line == "scores":
            self.show("\n".join(score_pad(game)))
        elif line == "hint":
            advice, rows = hint(game.ruleset, game.state)
            self.show("\n    ".join([wrapped(advice, "  "), *rows]))
        elif line == "help":
            self.tell(help_text(game), "  ")
        else:
            self._take_moves(line)

    def _take_moves(self, line: str) -> None:
        game, drawn, made = self.game, False, len(self.game.moves)
        try:
            for move in typed_moves(game, line):
                if isinstance(move, str):
                    game.play(self._dealt(move))
                elif not game.follow(move):
                    continue
                self._tell_the_move()
                drawn = isinstance(game.moves[-1], Draw)
            if len(game.moves) == made:
                self.tell(no_move(game, line), "  ")
        except (Refusal, IllegalMove) as error:
            why = why_not(game, None, error) if isinstance(error, Refusal) else error.why
            self.tell(sentences(say("terminal.not_allowed"), why), "  ")
        except (NotationError, FaultyFile) as error:
            message = error.faults[0].message if isinstance(error, FaultyFile) else str(error)
            self.tell(message[:1].upper() + message[1:], "  ")
        if drawn:
            self._show_card()
        self._show_warnings()

    def _show_warnings(self) -> None:
        for warning in self.game.record.warnings:
            self.show(str(warning)) if warning.place.file else self.tell(say("terminal.note", warning.message), "  ")
        self.game.record.warnings.clear()

    def _dealt(self, verb: str) -> Event:
        game, due = self.game, due_verb(self.game)
        chance = chance_at(self.seed, len(game.moves))
        if verb == due or (game.cardless and game.state.turn.phase == "complete"):
            return deal(self.rules, game.state, chance)
        if verb == "draw" and may_decline(game.state):
            return deal_card(self.rules, game.state, chance)
        return Roll(()) if verb == "roll" else Draw("")  # out of order, and the engine will say why

    def _tell_the_move(self) -> None:
        game, move = self.game, self.game.moves[-1]
        self._save()
        for line in narrate(game):
            self.tell(line)
        points = move.score if isinstance(move, Correction) else move.points if isinstance(move, Total | Made) else 0
        if points and points % (step := point_step(self.rules)):
            self.tell(say("pad.odd", step), "  ")
        if game.state.turn.hand is None:
            self._show_table()
        elif isinstance(move, Made) and game.state.turn.phase == "complete":
            self.tell(self._how_to_go_on(), "  ")

    def _how_to_go_on(self) -> str:
        if not effect_of(Secured, self.game.effects[-1]):
            return say("pad.go_on")
        return sentences(say("pad.go_on_safe"), say("pad.or_stop") if self.game.accepts(Total(0)) else "")

    def _show_the_result(self) -> None:
        self.tell(result(self.game))
        self._show_table()

    def _show_table(self) -> None:
        game, turn = self.game, self.game.state.turn
        self.show("\n".join(score_pad(game)))
        if game.state.player is not None:
            self.show(f"\n-- {game.names[game.state.player]} ".ljust(80, "-"))
        has_a_card = turn.hand and turn.hand.card.id and not game.cardless
        card = say("terminal.card", name=game.card_name(turn.hand.card.id)) if turn.hand and has_a_card else ""
        if told := sentences(standing(game), card, say("example.carried", turn.points) * bool(turn.points)):
            self.tell(told)
        self._show_card()

    def _show_card(self) -> None:
        game, hand = self.game, self.game.state.turn.hand
        if hand and hand.card.id and not game.cardless and not self.bots[game.state.round.to_play[0]]:
            self.tell(" ".join(card_sentences(game.ruleset, hand.card.id, words().language).values()), "  ")

    def _undo(self) -> None:
        """Back to the last time that a person was asked."""
        game = self.game
        moments = reversed(range(len(game.moves)))
        earlier = (at for at in moments if not (game.cardless and game.states[at].turn.phase == "drawn"))
        if (asked := next((at for at in earlier if self.referee or self._asks(game.states[at])), None)) is None:
            self.tell(say("terminal.nothing_to_undo"), "  ")
            return
        game.take_back_to(asked)
        self._save()
        self.tell(say("told.taken_back"))
        self._show_table()

    def _save(self) -> None:
        """A full disk does not end the game: it is said once, and the next move tries again."""
        if not self.recorder:
            return
        path = self.recorder.path
        try:
            self.recorder.save()
            self.not_saved = None
        except CannotRun as error:
            if not self.not_saved:
                self.tell(say("terminal.not_saved", str(error)))
            self.not_saved = error
        if self.recorder.path != path:
            self.tell(say("terminal.moved_aside", file=path, other=self.recorder.path))
