"""Cases as plain JSON (`spec/schema/vectors.schema.json`), one a line."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from tutto_ref.files import read_shipped
from tutto_ref.rulesets import Json

from ..adapter.protocol import answer_message, decode, encode, read_answer, read_moves, request_for
from ..questions import Answer, Play, Question, Score, Step
from .identity import suite_summary
from .written import Case

_END = "]}"  # of the list of cases, and of the file


def vector_of(case: Case) -> Json:
    """A case as the request to send and the answer to expect."""
    return {
        "id": case.id,
        "title": case.title,
        "level": case.level,
        "clauses": case.clauses,
        "generated": case.generated,
        "request": request_for(case.question),
        "expected": answer_message(case.question, case.expected),
    }


def write_vectors(head: Json, vectors: Iterable[Json]) -> str:
    """The text of a file: its head on the first line, a line for each case, and one that closes it."""
    suite = {f"suite_{key}": value for key, value in suite_summary().items()}
    opening = encode({"format": 1, **suite, **head, "cases": []}).removesuffix(_END)
    lines = ",\n".join(map(encode, vectors))
    return f"{opening}\n{lines}\n{_END}\n"


def shipped_rules_digest() -> str:
    """Of the rules that the shipped vectors are for."""
    return str(decode(_shipped_lines("roll")[0] + _END)["rules_digest"])


def shipped_vectors(level: str) -> Iterator[Json]:
    """The vectors of one level. Each line is parsed when it is due, so that no adapter waits for a whole file."""
    for line in _shipped_lines(level)[1:-1]:
        yield decode(line.removesuffix(","))


def _shipped_lines(level: str) -> list[str]:
    return read_shipped("conformance", "vectors", f"{level}.json").decode().splitlines()


def case_of(vector: Json) -> Case:
    """The case that `vector_of` was given."""
    request = vector["request"]
    question: Question
    expected: Answer
    if "scores" in request:
        question = Play(tuple(request["scores"]), tuple(read_moves(request)))
        expected = _read_steps(vector["expected"]["steps"])
    else:
        question = Score(request["op"], tuple(request["dice"]))
        expected = read_answer(question, vector["expected"])
    clauses = tuple(vector["clauses"])
    return Case(vector["id"], vector["title"], vector["level"], clauses, question, expected, vector["generated"])


def _read_steps(messages: list[Json]) -> list[Step]:
    steps: list[Step] = []
    for message, repeats in groupby(messages):  # most steps change nothing that the table sees
        scores = tuple(message["scores"]) if "scores" in message else None
        step = Step(message["accepted"], message["player"], scores, tuple(message["winners"]))
        steps += [step for _ in repeats]
    return steps
