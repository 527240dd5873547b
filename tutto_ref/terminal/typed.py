"""What a player types, as a move. The verb may be left out wherever the turn makes it plain."""

import re
from collections.abc import Iterator

from tutto_ref.analysis.advice import may_decline
from tutto_ref.engine import Draw, Keep, Roll
from tutto_ref.engine.legality import DRAWING, why_not_bank
from tutto_ref.faults import FaultyFile, Place, quoted
from tutto_ref.language.voice import say, sentences, suggestion, words
from tutto_ref.table.match import Game
from tutto_ref.table.notation import VERBS, NotationError
from tutto_ref.table.pad import point_step
from tutto_ref.table.typed.cells import NO_POINTS, is_no_points, may_be_a_row, may_be_one_turn, row_in
from tutto_ref.table.typed.phrases import Told
from tutto_ref.table.typed.vocabulary import means, words_in

from .help_text import help_on_totals
from .pad_lines import PAD_WORDS, PadLine, is_arithmetic, pad_line, total_of

COMMANDS = ("hint", "undo", "scores", "help", "quit")
SHORT = {"b": "bank", "r": "roll", "d": "draw", "k": "keep", "a": "all", "u": "undo", "s": "scores", "q": "quit"}
SHORT |= {"h": "hint", "?": "help", "exit": "quit", "score": "scores"}
_OF_CARDS = ("draw", "shuffle")


def spelled_out(game: Game, line: str) -> str:
    """A command, in any language, becomes one of `COMMANDS`. A letter that is a player's name stays one."""
    word, _, rest = (line := " ".join(line.split())).partition(" ")
    is_a_name = game.record.referee and rest and word in game.names and word.isupper()
    if word.lower() in (*SHORT, *COMMANDS, *VERBS, "all") and not is_a_name:
        return f"{SHORT.get(word.lower(), word.lower())} {rest}".strip()
    is_a_card = game.reader.cards.is_exact(line)
    return next((command for command in COMMANDS if means(line, command) and not is_a_card), line)


def typed_moves(game: Game, line: str) -> Iterator[Told | str]:
    """Each is to be played before the next is asked for. `roll` and `draw` are for the dealer to fill in.

    Raises `NotationError` or `FaultyFile`.
    """
    referee, due = game.record.referee, due_verb(game)
    game.last = game.moves[-1] if game.state.turn.hand else None  # the prompt says that a new turn has begun
    game.reader.has_just_kept = True  # a card without its verb is for `pad_line` to find
    if referee and due != "keep":
        line = _as_one_turn(game, line)
    if not line and not referee and due != "keep":
        yield due
    elif not line and referee and not isinstance(game.last, Roll | Keep):
        raise NotationError(say("terminal.try_help") if game.state.turn.hand else help_on_totals(game))
    elif referee and due != "keep" and (found := pad_line(game, line)):
        yield from _named(game, found)
    else:
        yield from [_checked(game, told, line) for told in _read(game, line or due)]


def _as_one_turn(game: Game, line: str) -> str:
    """With 0 for a dash, alone or after a name or a card. Raises `NotationError` for a row of turns."""
    if is_no_points(game.reader, line):
        return "0"
    if not isinstance(game.last, Roll | Keep) and _is_a_row(game, line):
        raise NotationError(sentences(say("terminal.no_move", text=quoted(line)), say("terminal.one_turn")))
    with_zero = re.sub(rf"(?<= ){NO_POINTS}$", "0", line)
    return with_zero if with_zero != line and pad_line(game, with_zero) else line


def _is_a_row(game: Game, line: str) -> bool:
    """Unlike "350;" and "Stop, 0", since the prompt asks for one turn."""
    place = Place("", text=line.rstrip(",;"))
    cells = row_in(game.reader, place)
    if may_be_one_turn(cells) or (line[:1].isalpha() and pad_line(game, line)):
        return False
    return bool(cells) or may_be_a_row(game.reader, place)


def _checked(game: Game, told: Told, line: str) -> Told | str:
    referee, due = game.record.referee, due_verb(game)
    verb = "roll" if isinstance(told.event, Roll) else "draw" if isinstance(told.event, Draw) else ""
    is_open = told.event in (Roll(()), Draw(""))
    is_due = verb == due or (verb == "draw" and may_decline(game.state))
    if is_due and not referee and not is_open:
        raise NotationError(say("terminal.dealt_for_you", verb))
    if not referee and told.entry and not told.event and told.is_entry(game.state, game.last, on_a_pad=False):
        raise NotationError(say("terminal.needs_a_box"))
    if not line or (is_open and referee):
        raise NotationError(say("terminal.wanted", verb if is_due else due))
    if referee:
        return told
    return verb or told._replace(entry=None)


def _named(game: Game, line: PadLine) -> Iterator[Told | str]:
    """All of the line belongs to one turn."""
    (seat, card, rest), (phase, hand, points, *_), mover = line, game.state.turn, game.state.round.to_play[0]
    if seat is not None and seat != mover:
        raise NotationError(say("truth.mover", player=game.names[mover], stated=game.names[seat]) + ".")
    total = total_of(game, rest)
    if card and game.rules.cards[game.rules.places[card]].skip == "bank" and game.rules.chain and total:
        yield from _told(game, f"made {total}") if total != points else ()
        rest = ""
    if card and not (rest and hand and hand.card.id == card and phase == "drawn"):  # else it is said again
        yield from _told(game, f"draw {card}")
    if rest and (game.state.turn.hand or not card):
        yield from typed_moves(game, rest)
    elif rest and total != 0 and not means(rest, "bust"):
        raise NotationError(say("terminal.not_entered", text=quoted(rest)))


def _told(game: Game, text: str) -> list[Told]:
    return list(game.reader.read(Place("", text=text)))


def _as_a_total(game: Game, line: str) -> str | None:
    """In the notation. `bank 450` after typed dice states their sum, and a bare 450 stands for the dice not typed."""
    number, _, word = line.rpartition(" ")
    if (total := total_of(game, number.rstrip(","))) is not None and means(word, "bank", "bust"):
        return f"{'bank' if means(word, 'bank') else 'bust'} {total}"
    total, is_rolling = total_of(game, line), isinstance(game.last, Roll | Keep)
    if total is None or (is_rolling and total % point_step(game.rules)):
        return None
    is_as_counted = total == game.state.turn.points and not why_not_bank(game.rules, game.state)
    return "bank" if is_rolling and is_as_counted else f"turn: bank {total}"


def _read(game: Game, line: str) -> list[Told]:
    referee, due, hand = game.record.referee, due_verb(game), game.state.turn.hand
    if means(line, "all"):
        return _told(game, "keep all")
    if referee and due != "keep" and (total := _as_a_total(game, line)):
        return [each._replace(text=line) for each in _told(game, total)]
    if referee and hand and hand.card.reward.win and means(line, "wins"):
        return _told(game, "made")
    word, with_dice = line.partition(" ")[0], f"{'roll' if referee and due != 'keep' else 'keep'} {line}"
    goes_on_from_a_total = word != line and total_of(game, word.rstrip(",")) is not None
    is_a_sum = means(word, "bank") and total_of(game, line[len(word) :]) is not None
    if referee and due != "keep" and (goes_on_from_a_total or (is_arithmetic(line) and not is_a_sum)):
        raise NotationError(no_move(game, line))  # or its first number would be entered alone
    if re.fullmatch(r"[\d ,]*\d", line):
        return _told(game, with_dice)
    try:
        return _told(game, line)
    except FaultyFile as error:
        if means(word, *VERBS, "correct") or (error.faults[0].place.column > 1 + len(word) and not word.isdecimal()):
            raise
    if referee and due == "draw" and line[0].isalpha() and not _meant(game, word, 0.75):
        return _told(game, f"draw {line}")
    if line[0].isalpha() or (referee and due == "draw"):
        raise NotationError(no_move(game, line))
    return _told(game, with_dice)


def _meant(game: Game, word: str, nearness: float = 0.6) -> str:
    kinds = [*VERBS, *COMMANDS, *PAD_WORDS * game.record.referee]
    own = (words_in(kind, words().language)[0] for kind in kinds if not (game.cardless and kind in _OF_CARDS))
    return suggestion(word, own, nearness)


def no_move(game: Game, line: str) -> str:
    word = line.partition(" ")[0]
    if word.lower() == "stop":
        hint = "" if why_not_bank(game.rules, game.state) else say("unread.to_stop")
    else:
        hint = "" if means(word, *PAD_WORDS) else _meant(game, word)
    return sentences(say("terminal.no_move", text=quoted(line)), hint or say("terminal.try_help"))


def due_verb(game: Game) -> str:
    """What comes next, unless the player banks."""
    phase = game.state.turn.phase
    return "keep" if phase == "rolled" else "draw" if phase in DRAWING and not game.cardless else "roll"
