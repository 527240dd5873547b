"""What a player types, as a move. The verb may be left out wherever the turn makes it plain."""

import re
from collections.abc import Iterator

from tutto_ref.engine import Draw, Keep, Roll
from tutto_ref.engine.legality import DRAWING, why_not_draw
from tutto_ref.faults import FaultyFile, Place, quoted
from tutto_ref.game.entries import Busted, Total
from tutto_ref.game.notation import VERBS, NotationError
from tutto_ref.game.pad import point_step
from tutto_ref.game.told import Told
from tutto_ref.game.typed_totals import total_in
from tutto_ref.game.vocabulary import means, words_in
from tutto_ref.game.voice import say, sentences, suggestion, words

from .game import Game

COMMANDS = ("hint", "undo", "scores", "help", "quit")
SHORT = {"b": "bank", "r": "roll", "d": "draw", "k": "keep", "a": "all", "u": "undo", "s": "scores", "q": "quit"}
SHORT |= {"h": "hint", "?": "help", "exit": "quit", "score": "scores"}
_PAD_WORDS = ("bust", "made", "tutto", "shuffle", "correct")
_OF_CARDS = ("draw", "shuffle")


def spelled_out(game: Game, line: str) -> str:
    """A command, in any language, becomes one of `COMMANDS`."""
    word, _, rest = (line := " ".join(line.split())).partition(" ")
    if word.lower() in (*SHORT, *COMMANDS, *VERBS, "all"):
        return f"{SHORT.get(word.lower(), word.lower())} {rest}".strip()
    is_a_card = game.reader.cards.is_exact(line)
    return next((command for command in COMMANDS if means(line, command) and not is_a_card), line)


def typed_moves(game: Game, line: str) -> Iterator[Told | str]:
    """Each is to be played before the next is asked for. `roll` and `draw` are for the dealer to fill in.

    Raises `NotationError` or `FaultyFile`.
    """
    referee, due = game.record.referee, due_verb(game)
    game.last = game.moves[-1] if game.state.turn.hand else None  # the prompt says that a new turn has begun
    if not line and not referee and due != "keep":
        yield due
    elif referee and (found := _card_and_rest(game, line)):
        yield from _under_a_card(game, *found)
    else:
        yield from [_checked(game, told, line) for told in _read(game, line or due)]


def _checked(game: Game, told: Told, line: str) -> Told | str:
    referee, due = game.record.referee, due_verb(game)
    verb = "roll" if isinstance(told.event, Roll) else "draw" if isinstance(told.event, Draw) else ""
    is_open = told.event in (Roll(()), Draw(""))
    if verb and not referee and not is_open:
        raise NotationError(say("terminal.dealt_for_you", verb))
    if not referee and told.entry and not told.event and told.is_entry(game.state, game.last, on_a_pad=False):
        raise NotationError(say("terminal.needs_a_box"))
    if not line or (is_open and referee):
        raise NotationError(say("terminal.wanted", due if game.cardless else verb or due))
    return verb if verb and is_open else told if referee else told._replace(entry=None)


def _card_and_rest(game: Game, line: str) -> tuple[str, str] | None:
    """A card without its verb, and what follows it. A number is a card only if one is called just that."""
    cards, turn = game.reader.cards, game.state.turn
    is_dice = line.replace(" ", "").replace(",", "").isdecimal()
    if turn.phase == "rolled" or (is_dice and due_verb(game) != "draw"):
        return None
    if total_in(game.rules, line) is not None and not cards.is_exact(line):
        return None
    for end in [len(line), *reversed([found.start() for found in re.finditer(r"[,:;]? ", line[:200])])]:
        name, rest = line[:end], line[end:].lstrip(",:; ")
        is_a_word = means(name, *VERBS, *_PAD_WORDS) and (rest or why_not_draw(turn))
        if cards.matching(name) and not is_a_word and (not rest or _is_a_move(rest)):
            return cards.read(name), rest
    return None


def _is_a_move(text: str) -> bool:
    return text[0].isdecimal() or means(text.split()[0], *VERBS, *_PAD_WORDS, "wins") or means(text, *_PAD_WORDS)


def _under_a_card(game: Game, card: str, rest: str) -> Iterator[Told | str]:
    """The rest of the line belongs to the same turn."""
    hand, skip = game.state.turn.hand, game.rules.cards[game.rules.places[card]].skip
    entries = [told.entry for told in _read(game, rest)] if rest and skip in ("forfeit", "bank") else []
    if (
        skip == "bank"
        and game.rules.chain
        and entries
        and isinstance(total := entries[0], Total)
        and total.points >= game.state.turn.points
    ):
        yield from _told(game, f"made {total.points}") if total.points > game.state.turn.points else ()
        del entries[0]
    if not (rest and hand and hand.card.id == card and game.state.turn.phase == "drawn"):  # else it is said again
        yield from _told(game, f"draw {card}")
    if rest and game.state.turn.hand:
        yield from typed_moves(game, rest)
    elif any(entry not in (Busted(), Total(0)) for entry in entries):
        raise NotationError(say("terminal.not_entered", text=quoted(rest)))


def _told(game: Game, text: str) -> list[Told]:
    return list(game.reader.read(Place("", text=text)))


def _read(game: Game, line: str) -> list[Told]:
    referee, due, word = game.record.referee, due_verb(game), line.partition(" ")[0]
    number, _, unit = line.removeprefix("+").rpartition(" ")
    hand, total = (
        game.state.turn.hand,
        total_in(game.rules, number if means(unit, "points") else line.removeprefix("+")),
    )
    if means(line, "all"):
        return _told(game, "keep all")
    is_rolling = isinstance(game.last, Roll | Keep)
    if referee and total is not None and due != "keep" and not (is_rolling and total % point_step(game.rules)):
        told = _told(game, f"bank {total}" if total or not is_rolling else "bust")
        return [each._replace(text=line) for each in told]
    if referee and hand and hand.card.reward.win and means(line, "wins"):
        return _told(game, "made")
    with_dice = f"{'roll' if referee and due == 'roll' else 'keep'} {line}"
    if line.replace(" ", "").isdecimal():
        return _told(game, f"roll {line}" if referee and due == "draw" else with_dice)
    try:
        return _told(game, line)
    except FaultyFile as error:
        if means(word, *VERBS, "correct") or error.faults[0].place.column > 1 + len(word):
            raise
    kinds = [kind for kind in (*VERBS, *COMMANDS, *_PAD_WORDS * referee) if not game.cardless or kind not in _OF_CARDS]
    known = [each for kind in kinds for each in words_in(kind, words().language)[:1]]
    if referee and due == "draw" and re.search(r"[^\W\d]", line) and not suggestion(word, known, 0.75):
        return _told(game, f"draw {line}")
    if line[0].isalpha() or (referee and due == "draw"):
        hint = say("unread.to_stop") if word.lower() == "stop" else suggestion(word, known)
        raise NotationError(sentences(say("terminal.no_move", text=quoted(line)), hint or say("terminal.try_help")))
    return _told(game, with_dice)


def due_verb(game: Game) -> str:
    """What comes next, unless the player banks."""
    phase = game.state.turn.phase
    return "keep" if phase == "rolled" else "draw" if phase in DRAWING and not game.cardless else "roll"
