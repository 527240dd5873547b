"""A game in words: what the last move did, how the end stands, and the scores.

`rulebook/assets/telling.mjs` says the same on the page.
"""

from collections.abc import Iterator

from tutto_ref.engine import Bank, Draw, Roll
from tutto_ref.engine import effects as happened
from tutto_ref.explore.game import effect_of
from tutto_ref.faults import printable
from tutto_ref.language.rewards import told_reward
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.rulesets import in_language
from tutto_ref.table.entries import Busted, Correction, Entry, Made, Shuffle, Total
from tutto_ref.table.match import Game
from tutto_ref.table.notation import write_dice


def narrate(game: Game) -> list[str]:
    """The last move and all that came of it, and then by itself what that means for the end."""
    if game.cardless and isinstance(game.moves[-1], Draw):
        return []
    ending = (_of_the_ending(game, effect) for effect in game.effects[-1])
    return list(filter(None, [sentences(_of_the_move(game), *_of_the_turn(game)), sentences(*ending)]))


def _named(game: Game, *seats: int) -> str:
    return words().listed(game.names[seat] for seat in seats)


def _example(key: str, value: object = None, **others: object) -> str:
    return say(f"example.{key}", value, **others)


def _of_the_move(game: Game) -> str:
    """What no effect says."""
    before = game.states[-2]
    match game.moves[-1]:
        case Roll(dice):
            return say("told.rolls", player=_named(game, before.round.to_play[0]), dice=write_dice(dice))
        case Shuffle():
            return say("told.shuffled")
        case Correction(seat, score):
            return say("told.corrected", score, player=_named(game, seat), was=before.scores[seat])
    return ""


def _of_the_turn(game: Game) -> Iterator[str]:
    before, move, effects, turn = game.states[-2], game.moves[-1], game.effects[-1], game.state.turn
    if isinstance(move, Shuffle | Correction):
        return
    player = _named(game, before.round.to_play[0])
    unrewarded = total = before.turn.points
    for effect in effects:
        match effect:
            case happened.Kept(_, dice, unrewarded):
                gain, total = unrewarded - total, unrewarded
                key = "keeps" if not gain else "keeps_for" if gain == total else "keeps_more"
                yield say(f"told.{key}", gain, player=player, dice=write_dice(dice), total=total)
            case happened.Rewarded():
                assert before.turn.hand
                total, sentence = told_reward(_example, before.turn.hand, unrewarded, effect, total)
                yield sentence
            case _:
                yield _of_a_card(game, effect, player) or _of_the_sheet(game, effect, player)
    if turn.points and (isinstance(move, Draw) or (isinstance(move, Made) and move.points)):
        yield _example("carried", turn.points)


def _of_a_card(game: Game, effect: happened.Effect, player: str) -> str:
    turn, move = game.states[-2].turn, game.moves[-1]
    match effect:
        case happened.Refilled():
            return say("told.refilled")
        case happened.Drawn(_, card):
            key = "goes_on" if turn.phase == "complete" else "draws"
            draws = _example(key, player=player, name=game.card_name(card.id))
            return sentences(draws, _example("ends") * (game.state.turn.hand is None))
        case happened.SetAside(clause, card):
            key = "declines" if clause == "optional" else "set_aside"
            return _example(key, player=player, name=game.card_name(card.id))
        case happened.Gained(_, retries):
            return _example("gains", retries)
        case happened.Retried(_, left):
            return _example("retries", left)
        case happened.Tutto():
            return _of_a_tutto(game, effect, player)
        case happened.Bust() if isinstance(move, Roll):
            return _example("bust")
        case happened.Bust() if isinstance(move, Busted) or move == Total(0):
            return say("told.busts", player=player)
    return ""


def _of_a_tutto(game: Game, tutto: happened.Tutto, player: str) -> str:
    card = game.card_in_play(game.states[-2].turn)
    if card and tutto.completes and isinstance(game.moves[-1], Entry):
        return say("told.completes", player=player, name=game.card_name(card.id))
    needed = card.tuttos if card and not card.endless else 1
    counted = _example("tuttos", tutto.number, needed=needed) * (needed > 1)
    return sentences(_example("tutto"), counted, say("told.again") * (not tutto.completes))


def _of_the_sheet(game: Game, effect: happened.Effect, player: str) -> str:
    move = game.moves[-1]
    match effect:
        case happened.Counted(_, busts) if game.rules.bust_penalty.in_a_row > 1:
            return _example("counted", busts)
        case happened.Owed() if game.state.turn.hand and not effect_of(happened.Charged, game.effects[-1]):
            return _example("owed")
        case happened.Charged(payers=()):
            return _example("nobody_pays")
        case happened.Paid(_, seat, points, score) if points:
            return say("told.pays", points, player=_named(game, seat), score=score)
        case happened.Secured(_, points) if points:
            return _example("secures", points, player=player)
        case happened.Lost(_, points) if points and not isinstance(move, Entry):  # else more may have been at risk
            return _example("lost", points)
        case happened.Banked(_, points) if points or isinstance(move, Bank):
            return _example("banks", points, player=player)
        case happened.Banked(clause) if clause not in ("skip", "bust-banks"):
            return _example("ends")
    return ""


def _of_the_ending(game: Game, effect: happened.Effect) -> str:
    match effect:
        case happened.EndTriggered(_, seats) if not isinstance(game.moves[-1], Correction):
            return sentences(_example("target"), say("told.last_turns", player=_named(game, *seats)) * bool(seats))
        case happened.Tied("deciding-round" | "tie-play-on" as clause, seats, score):
            return say(
                "told.play_on" if clause == "tie-play-on" else "told.playoff", score, player=_named(game, *seats)
            )
        case happened.Won():
            return _of_the_win(game, effect)
    return ""


def _of_the_win(game: Game, won: happened.Won) -> str:
    key = "outright" if won.outright else "share" if won.seats[1:] else "wins"
    return say(f"told.{key}", game.state.scores[won.seats[0]], player=_named(game, *won.seats))


def result(game: Game) -> str:
    """Of a game that is over."""
    return _of_the_win(game, next(filter(None, (effect_of(happened.Won, each) for each in reversed(game.effects)))))


def standing(game: Game) -> str:
    """Empty until the end is in sight."""
    state, round = game.state, game.state.round
    rivals = [state.scores[seat] for seat in round.still_in if seat != state.player]
    if state.player is None or not rivals or not (round.last or max(state.scores) >= game.rules.target):
        return ""
    stage = "deciding" if round.deciding else "last" if round.last else "maybe_last"
    lead = state.scores[state.player] - max(rivals)
    place = "ahead" if lead > 0 else "behind" if lead else "level"
    return sentences(
        say(f"standing.{stage}", player=_named(game, *round.still_in)),
        say(f"standing.{place}", abs(lead), score=max(rivals), player=_named(game, state.player)),
    )


def title(game: Game) -> str:
    name = in_language(game.ruleset.data["name"], words().language)
    return printable(say("terminal.title", game.rules.target, name=name))


def score_pad(game: Game, width: int = 79) -> list[str]:
    """As few lines as fit, never broken inside a player's entry."""
    lines = [label := say("terminal.scores")]
    for name, score in zip(game.names, game.state.scores, strict=True):
        entry = f"   {say('terminal.entry', score, player=name)}"
        if len(lines[-1] + entry) > width:
            lines.append(" " * len(label))
        lines[-1] += entry
    return lines
