"""The lines around the moves: the title, the scores, and how the end stands."""

from tutto_ref.faults import printable
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.rulesets import in_language
from tutto_ref.table.match import Match

WIDTH = 79  # characters, so that a line fits any terminal


def title(match: Match) -> str:
    """The ruleset's name and its target."""
    name = in_language(match.ruleset.data["name"], words().language)
    return printable(say("terminal.title", match.rules.target, name=name))


def score_lines(match: Match) -> str:
    """Everyone's score, on as few lines as fit, never broken inside a player's entry."""
    label = say("terminal.scores")
    lines = [label]
    for name, score in zip(match.names, match.state.scores, strict=True):
        entry = f"   {say('terminal.entry', score, player=name)}"
        if len(lines[-1] + entry) > WIDTH:
            lines.append(" " * len(label))
        lines[-1] += entry
    return "\n".join(lines)


def standing(match: Match) -> str:
    """Which round this is and what the player must beat. Empty until the end is in sight."""
    state, round = match.state, match.state.round
    rivals = [state.scores[seat] for seat in round.still_in if seat != state.player]
    if state.player is None or not rivals or not (round.last or max(state.scores) >= match.rules.target):
        return ""
    if round.deciding:
        stage = say("standing.deciding", player=words().listed(match.names[seat] for seat in round.still_in))
    else:
        stage = say("standing.last" if round.last else "standing.maybe_last")
    lead = state.scores[state.player] - max(rivals)
    place = "ahead" if lead > 0 else "behind"
    key = f"standing.{place}" if lead else "standing.level"
    return sentences(stage, say(key, abs(lead), score=max(rivals), player=match.mover))
