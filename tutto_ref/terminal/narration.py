"""A game in words: what the last move did.

`rulebook/assets/telling.mjs` says the same on the page.
"""

from collections.abc import Iterator

from tutto_ref.engine import Bank, Draw, Roll
from tutto_ref.engine import effects as happened
from tutto_ref.language.rewards import told_reward
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.table.entries import Busted, Correction, Entry, Made, Shuffle, Total
from tutto_ref.table.match import Match
from tutto_ref.table.notation import write_dice


def narrate(match: Match) -> list[str]:
    """The last move and all that came of it, and then by itself what that means for the end."""
    if match.cardless and isinstance(match.game.move, Draw):
        return []
    ending = (_of_the_ending(match, effect) for effect in match.game.effects)
    return list(filter(None, [sentences(_of_the_move(match), *_of_the_turn(match)), sentences(*ending)]))


def _named(match: Match, *seats: int) -> str:
    return words().listed(match.names[seat] for seat in seats)


def _example(key: str, value: object = None, **others: object) -> str:
    return say(f"example.{key}", value, **others)


def _of_the_move(match: Match) -> str:
    """What no effect says."""
    before = match.game.previous.state
    match match.game.move:
        case Roll(dice):
            return say("told.rolls", player=_named(match, before.round.to_play[0]), dice=write_dice(dice))
        case Shuffle():
            return say("told.shuffled")
        case Correction(seat, score):
            return say("told.corrected", score, player=_named(match, seat), was=before.scores[seat])
    return ""


def _of_the_turn(match: Match) -> Iterator[str]:
    game = match.game
    before, move, turn = game.previous.state, game.move, game.state.turn
    if isinstance(move, Shuffle | Correction):
        return
    player = _named(match, before.round.to_play[0])
    unrewarded = total = before.turn.points
    for effect in game.effects:
        match effect:
            case happened.Kept(_, dice, unrewarded):
                gain = unrewarded - total
                total = unrewarded
                key = "told.keeps_for" if gain == total else "told.keeps_more"
                yield say(key if gain else "told.keeps", gain, player=player, dice=write_dice(dice), total=total)
            case happened.Rewarded():
                assert before.turn.hand
                total, sentence = told_reward(_example, before.turn.hand, unrewarded, effect, total)
                yield sentence
            case _:
                yield _of_a_card(match, effect, player) or _of_the_dice(match, effect, player)
                yield _of_a_penalty(match, effect) or _of_the_sheet(match, effect, player)
    if turn.points and (isinstance(move, Draw) or (isinstance(move, Made) and move.points)):
        yield _example("carried", turn.points)


def _of_a_card(match: Match, effect: happened.Effect, player: str) -> str:
    match effect:
        case happened.Refilled():
            return say("told.refilled")
        case happened.Drawn(_, card):
            key = "goes_on" if match.game.previous.state.turn.phase == "complete" else "draws"
            draws = _example(key, player=player, name=match.card_name(card.id))
            return draws if match.game.card else sentences(draws, _example("ends"))
        case happened.SetAside(clause, card):
            key = "declines" if clause == "optional" else "set_aside"
            return _example(key, player=player, name=match.card_name(card.id))
        case happened.Gained(_, retries):
            return _example("gains", retries)
    return ""


def _of_the_dice(match: Match, effect: happened.Effect, player: str) -> str:
    move = match.game.move
    match effect:
        case happened.Retried(_, left):
            return _example("retries", left)
        case happened.Tutto():
            return _of_a_tutto(match, effect, player)
        case happened.Bust() if isinstance(move, Roll):
            return _example("bust")
        case happened.Bust() if isinstance(move, Busted) or move == Total(0):
            return say("told.busts", player=player)
    return ""


def _of_a_tutto(match: Match, tutto: happened.Tutto, player: str) -> str:
    card = match.card_in_play(match.game.previous)
    if card and tutto.completes and isinstance(match.game.move, Entry):
        return say("told.completes", player=player, name=match.card_name(card.id))
    needed = card.tuttos if card and not card.endless else 1
    counted = _example("tuttos", tutto.number, needed=needed) if needed > 1 else ""
    return sentences(_example("tutto"), counted, "" if tutto.completes else say("told.again"))


def _of_a_penalty(match: Match, effect: happened.Effect) -> str:
    match effect:
        case happened.Counted(_, busts) if match.rules.bust_penalty.in_a_row > 1:
            return _example("counted", busts)
        case happened.Owed() if match.state.turn.hand and not match.game.last(happened.Charged):
            return _example("owed")
        case happened.Charged(payers=()):
            return _example("nobody_pays")
        case happened.Paid(_, seat, points, score) if points:
            return say("told.pays", points, player=_named(match, seat), score=score)
    return ""


def _of_the_sheet(match: Match, effect: happened.Effect, player: str) -> str:
    move = match.game.move
    match effect:
        case happened.Secured(_, points) if points:
            return _example("secures", points, player=player)
        case happened.Lost(_, points) if points and not isinstance(move, Entry):  # else more may have been at risk
            return _example("lost", points)
        case happened.Banked(_, points) if points or isinstance(move, Bank):
            return _example("banks", points, player=player)
        case happened.Banked(clause) if clause not in ("skip", "bust-banks"):
            return _example("ends")
    return ""


def _of_the_ending(match: Match, effect: happened.Effect) -> str:
    match effect:
        case happened.EndTriggered(_, seats) if not isinstance(match.game.move, Correction):
            return sentences(_example("target"), say("told.last_turns", player=_named(match, *seats)) if seats else "")
        case happened.Tied("deciding-round" | "tie-play-on" as clause, seats, score):
            return say(
                "told.play_on" if clause == "tie-play-on" else "told.playoff", score, player=_named(match, *seats)
            )
        case happened.Won():
            return _of_the_win(match, effect)
    return ""


def _of_the_win(match: Match, won: happened.Won) -> str:
    key = "told.share" if len(won.seats) > 1 else "told.wins"
    return say(
        "told.outright" if won.outright else key, match.state.scores[won.seats[0]], player=_named(match, *won.seats)
    )


def result(match: Match) -> str:
    """Who has won a game that is over."""
    return _of_the_win(match, match.game.ever(happened.Won)[-1])
