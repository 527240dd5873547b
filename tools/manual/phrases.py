from collections.abc import Iterable

from tutto_ref.rulebook.blocks import Part


def with_commas(items: Iterable[Part]) -> list[Part]:
    parts: list[Part] = []
    for item in items:
        parts += [", ", item]
    return parts[1:]
