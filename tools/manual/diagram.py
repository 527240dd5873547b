"""The turn as a state diagram. The arrows are those that the written cases take through the engine."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape

from docutils import nodes

from tutto_ref.conformance.cases.written import written_cases
from tutto_ref.engine import Event
from tutto_ref.engine.effects import Effects
from tutto_ref.rulebook.blocks import Row, html, table
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.replay import Replay

_LEVELS = {"start": 25, "drawn": 105, "rolled": 185, "kept": 265, "complete": 345}
# The path of each arrow within the column, and where its label starts.
_ROUTES = {
    ("start", "drawn"): ("M230 42V86", 238, 69),
    ("drawn", "rolled"): ("M230 122V166", 238, 149),
    ("rolled", "kept"): ("M255 202V246", 263, 229),
    ("kept", "rolled"): ("M205 248V204", 175, 229),
    ("rolled", "complete"): ("M175 190H150V338H173", 70, 270),
    ("complete", "drawn"): ("M175 352H50V105H173", 10, 232),
}
# What an arrow says beside its verb, by the first of these clauses that the event's effects name.
_REMARKS = {"reward-win": "outright win", "tutto": "Tutto", "bust": "bust", "bust-banks": "bust", "skip": "skip card"}


def _label(event: Event, effects: Effects) -> str:
    verb, clauses = type(event).__name__.lower(), {effect.clause for effect in effects}
    return next((f"{verb}: {words}" for clause, words in _REMARKS.items() if clause in clauses), verb)


def _arrows() -> dict[tuple[str, str], set[str]]:
    ruleset, arrows = load_ruleset(), defaultdict[tuple[str, str], set[str]](set)
    for case in written_cases(ruleset):
        replay = Replay(ruleset.rules, getattr(case.question, "scores", [0] * ruleset.rules.min_players))
        for event in getattr(case.question, "events", ()):
            before = replay.state.turn.phase
            if replay.attempt(event):
                arrows[before, replay.state.turn.phase if replay.state.turn.hand else "end"].add(
                    _label(event, replay.effects)
                )
    return arrows


def _as_table(arrows: dict[tuple[str, str], set[str]]) -> nodes.table:
    rows: list[Row] = [
        [f"{source} → {'turn ends' if target == 'end' else target}", ", ".join(sorted(arrows[source, target]))]
        for source in _LEVELS
        for target in (*_LEVELS, "end")
        if (source, target) in arrows
    ]
    return table(["Arrow", "Event"], rows)


def turn_diagram() -> Iterator[nodes.Node]:
    box = 'rx="8" fill="none" stroke="currentColor"'
    shapes = [
        f'<rect x="470" y="8" width="80" height="354" {box}/>',
        '<text x="510" y="190" text-anchor="middle">turn ends</text>',
    ]
    for phase, y in _LEVELS.items():
        shapes.append(f'<rect x="175" y="{y - 17}" width="110" height="34" {box}/>')
        shapes.append(f'<text x="230" y="{y + 5}" text-anchor="middle" font-weight="700">{phase}</text>')
    spoken, arrows = [], _arrows()
    for (source, target), labels in sorted(arrows.items()):
        level, label = _LEVELS[source], ", ".join(sorted(labels))
        path, x, y = (f"M285 {level}H468", 305, level - 7) if target == "end" else _ROUTES[source, target]
        shapes.append(f'<path d="{path}" fill="none" stroke="#4c86d0" stroke-width="1.6" marker-end="url(#tip)"/>')
        shapes.append(f'<text x="{x}" y="{y}">{label}</text>')
        spoken.append(f"{source} to {target} by {label}")
    tip = '<marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">'
    tip += '<path d="M0 0L8 4L0 8z" fill="#4c86d0"/></marker>'
    start = '<svg class="diagram" viewBox="0 0 560 370" fill="currentColor" font-size="13" role="img"'
    yield html(f'{start} aria-label="{escape("; ".join(spoken))}">{tip}{"".join(shapes)}</svg>', _as_table(arrows))
