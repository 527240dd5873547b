"""A reward in words, with each amount of its sum."""

from collections.abc import Callable

from tutto_ref.engine.effects import Rewarded
from tutto_ref.engine.state import Hand
from tutto_ref.engine.turn import rewarded


def told_reward(say: Callable[..., str], hand: Hand, unrewarded: int, effect: Rewarded, total: int) -> tuple[int, str]:
    """The points at risk after it, and its sentence. `total` is those before it, and `say` takes a key of `example`."""
    amount = effect.amount
    if effect.clause == "reward-add":
        return total + amount, say("reward_more" if total else "reward", amount, total=total + amount)
    if effect.clause == "reward-carry":
        return total - amount, say("dropped", amount, total=total - amount)
    final, _ = rewarded(hand.card.reward, hand.carry, unrewarded - hand.carry)
    multiplied = (final - total) // (amount - 1)
    return final, say("multiplied", amount, points=multiplied, total=final) * bool(multiplied)
