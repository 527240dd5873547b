"""What a release shows to programs. The files in `stored/` are these, as the release at `COMMIT` gave them."""

from tests.support import ROOT, TEMPLATE, broken, gallery, tutto_json

COMMIT = "2c974ca"


def json_reports(folder):
    """Some output of each command that has `--format json`, chosen to bring out every key."""
    (folder / "rule.yaml").write_text("extends: tutto\ncards: {stop: {reward: {add: 5}}}\ngame: {target: 4000}")
    (folder / "game.txt").write_text("draw x2; roll 1 5 2 2 3 4; keep 1; bank; draw stop; bank")
    (folder / "known.txt").write_text("no/such/case")
    three_ones = gallery("three-ones-are-300", "levels=roll,keep")
    wrong_play = ["--only", "stop/*", "--known-failures", folder / "known.txt", "--", *gallery("stop-pays-carry")]
    return {
        "conform": [
            tutto_json("conform", "--", *three_ones, status=1),
            tutto_json("conform", *wrong_play, status=1),
            tutto_json("conform", "--level", "roll", "--", *broken("crashes"), status=1),
        ],
        "fuzz": [
            tutto_json("fuzz", "--seconds", 0.1, "--strict", "--", *TEMPLATE),
            tutto_json("fuzz", "--seconds", 100, "--seed", 1, "--strict", "--", *three_ones, status=1),
            tutto_json("fuzz", "--strict", "--", *broken("crashes"), status=1),
            tutto_json("fuzz", "--", "no-such-program", status=2),
        ],
        "check": [tutto_json("check", folder / "rule.yaml")],
        "rulesets": [tutto_json("rulesets")],
        "analyze": [tutto_json("analyze", "--rules", "dice-only"), tutto_json("analyze", "--roll", "111523")],
        "simulate": [tutto_json("simulate", "--rules", "dice-only", "--games", 5)],
        "score": [tutto_json("score", "111523")],
        "replay": [
            tutto_json("replay", folder / "game.txt", status=1),
            tutto_json("replay", ROOT / "tests/stored/record-1.txt"),
        ],
    }


def shape(value, path):
    """A line for each key, with its JSON type."""
    kinds = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}
    yield f"{path}: {kinds.get(type(value), 'null')}"
    if isinstance(value, list):
        yield from (line for item in value for line in shape(item, f"{path}[]"))
    elif isinstance(value, dict) and not path.endswith(".patch"):
        yield from (line for key, child in value.items() for line in shape(child, f"{path}.{key}"))


def report_shapes(folder):
    return {
        line for command, reports in json_reports(folder).items() for each in reports for line in shape(each, command)
    }
