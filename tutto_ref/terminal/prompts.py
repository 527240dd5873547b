"""What `tutto play` asks for, and the short ways to answer."""

from collections.abc import Iterator

from tutto_ref.engine import Refusal, dice_left
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.explore.game import may_decline
from tutto_ref.faults import write_dice
from tutto_ref.language.voice import say, words
from tutto_ref.table.entries import Made, Total
from tutto_ref.table.match import Match
from tutto_ref.table.notation import VERBS
from tutto_ref.table.pad import PadRefusal, completion_matters, pad_step
from tutto_ref.table.typed.answers import COMMANDS
from tutto_ref.table.typed.vocabulary import means, plain, say_what_to_type

_ANY_TOTAL = 10**15  # beyond every least amount
_SHORT = {word[0]: word for word in (*VERBS, "all", "hint", "undo", "scores", "quit")}
_SHORT |= {"?": "help", "exit": "quit", "score": "scores"}


def rolled_dice(match: Match) -> str:
    """The roll that waits for a keep, with the dice held and the points at risk."""
    turn = match.state.turn
    parts = [" ".join(f"[{face}]" for face in turn.rolled)]
    if turn.held:
        parts.append(say("terminal.held", dice=write_dice(turn.held)))
    parts.append(say("terminal.at_risk", turn.points))
    return "  " + "   ".join(parts)


def prompt(match: Match) -> str:
    """The question to the player to move, with all that they may do."""
    if match.due == "keep":
        return say("terminal.ask.keep", player=match.mover)
    hand = match.state.turn.hand
    remarks = []
    if match.record.referee and (card := match.card_in_play):
        remarks.append(match.card_name(card.id))
    if hand and hand.retries:
        remarks.append(say("terminal.retries", hand.retries))
    player = f"{match.mover} ({', '.join(remarks)})" if remarks else match.mover
    return say(f"terminal.ask.{_way(match)}", player=player, choices=words().listed(_offers(match).values(), "or"))


def as_offered(match: Match, line: str) -> str:
    """The verb, if the line repeats a choice of the prompt, such as "roll 3 dice". Else the line."""
    if not match.record.referee and match.due != "keep":
        for choice, text in _offers(match).items():
            if plain(text) == plain(line):
                return "draw" if choice == "decline" else choice
    return line


def spelled_out(match: Match, line: str) -> str:
    """The line with a first letter as its word, and a command in any language as one of `COMMANDS`."""
    line = " ".join(line.split())
    word, _, rest = line.partition(" ")
    is_a_name = match.record.referee and rest and word in match.names and word.isupper()
    if word.lower() in (*_SHORT, *COMMANDS, *VERBS, "all") and not is_a_name:
        return f"{_SHORT.get(word.lower(), word.lower())} {rest}".strip()
    if match.lexicon.cards.is_exact(line):
        return line
    return next((command for command in COMMANDS if means(line, command)), line)


def _way(match: Match) -> str:
    return "typed" if match.record.referee else "dealt"


def _offers(match: Match) -> dict[str, str]:
    points = match.state.turn.points
    dice = dice_left(match.rules, match.state)
    amounts = {key: points if key == "bank" else dice for key in _choices(match)}
    return {key: say_what_to_type(f"terminal.{_way(match)}.{key}", amount) for key, amount in amounts.items()}


def _choices(match: Match) -> Iterator[str]:
    yield match.due
    if may_decline(match.state):
        yield "decline"
    if match.record.referee and not match.is_rolling:
        yield from _entries(match)
    if not why_not_bank(match.rules, match.state):
        yield "bank"


def _entries(match: Match) -> Iterator[str]:
    card = match.card_in_play
    if card and completion_matters(match.rules, card):
        yield "made" if match.accepts(Made()) else "made_with_points"
    if _takes_a_total(match):
        yield "total"
    if not (card and card.on_bust == "bank"):
        yield "bust"


def _takes_a_total(match: Match) -> bool:
    try:
        pad_step(match.rules, match.state, Total(match.state.turn.points + _ANY_TOTAL))
    except PadRefusal as refusal:
        return bool(refusal.points) and match.accepts(Total(refusal.points))
    except Refusal:
        return False
    return True
