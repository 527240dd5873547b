"""Cases as plain JSON (`spec/schema/vectors.schema.json`), one a line."""

import json
from collections.abc import Iterable

from tutto_ref.files import read_shipped
from tutto_ref.rulesets import Json

from ..adapter.protocol import answer_message, encode, read_answer, read_moves, request_for
from ..questions import Play, Question, Score, Step, Worth
from .identity import suite_summary
from .written import Case


def vector_of(case: Case) -> Json:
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
    lines = ",\n".join(map(encode, vectors))
    suite = {f"suite_{key}": value for key, value in suite_summary().items()}
    return f'{encode({"format": 1, **suite, **head})[:-1]},"cases":[\n{lines}\n]}}\n'


def shipped_vectors(level: str) -> Json:
    vectors: Json = json.loads(read_shipped("conformance", "vectors", f"{level}.json"))
    return vectors


def case_of(vector: Json) -> Case:
    request = vector["request"]
    question: Question
    expected: list[Step | Worth]
    if "scores" in request:
        question = Play(tuple(request["scores"]), tuple(read_moves(request)))
        expected, last = [], None
        for step in vector["expected"]["steps"]:
            if step != last:  # most steps change nothing that the table sees
                scores = tuple(step.get("scores", ())) or None
                made, last = Step(step["accepted"], step["player"], scores, tuple(step["winners"])), step
            expected.append(made)
    else:
        question = Score(request["op"], tuple(request["dice"]))
        expected = list(read_answer(question, vector["expected"]))
    clauses = tuple(vector["clauses"])
    return Case(vector["id"], vector["title"], vector["level"], clauses, question, expected, vector["generated"])
