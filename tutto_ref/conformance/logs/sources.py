"""The files of an audit. Each is a log or a game record, and can be read more than once."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from tutto_ref.faults import CannotRun, Fault, FaultyFile
from tutto_ref.files import text_stream, why
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.loader import ruleset_of_record
from tutto_ref.table.records import MOST_BYTES, Record, read_record
from tutto_ref.table.typed.vocabulary import means
from tutto_ref.writing import scratch_folder, writing

from .games import LoggedGame, NoGame, flaw_of_table, with_implied_draws
from .json_lines import Skipped, games_in_log
from .recorded import fault_of_the_first_move, recorded_game

_EXAMPLE = '{"type":"start","scores":[0,0]}'
_NEAR_MISSES = {
    r'(?m)^\s*"type"\s*:\s*"start"': "Its JSON is spread over several lines: print each event on one.",
    r"""type'?\s*:\s*'start'|\{\s*type\s*[:=]""": "Its events are not JSON: put keys and texts in double quotes.",
    r':\s*\{\s*"type"\s*:\s*"start"': "Its events are inside other JSON objects: print each by itself.",
}


class LogFile:
    """A log, or else a game record. Raises `NoGame` for a file that is neither."""

    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        self.path = path
        self.size = path.stat().st_size
        self.bytes_read = 0
        self.record: Record | None = None
        skipped = Skipped()
        if not next(self._logged_games(skipped), None):
            self.record = self._as_record(skipped)

    def games(self, ruleset: Ruleset, skipped: Skipped) -> Iterator[LoggedGame]:
        """One pass over its games. A record is read by these rules; lines that are no part of a game are counted."""
        if self.record:
            self._insist_on_a_first_move(self.record, ruleset)
        games = [recorded_game(self.record, ruleset)] if self.record else self._logged_games(skipped)
        for game in games:
            has_a_flawed_start = game.flaw and game.flaw.line == game.line and not game.events
            if not has_a_flawed_start and (flaw := flaw_of_table(ruleset.rules, game)):
                game = LoggedGame(game.file, game.line, flaw=flaw)
            yield with_implied_draws(ruleset.rules, game)

    def _logged_games(self, skipped: Skipped) -> Iterator[LoggedGame]:
        try:
            with self.path.open("rb") as raw:
                for game in games_in_log(self.name, text_stream(raw), skipped):
                    self.bytes_read = raw.tell()
                    yield game
        except OSError as error:
            raise CannotRun(f"cannot read {self.name}: {why(error)}.") from None

    def _as_record(self, skipped: Skipped) -> Record:
        if skipped.stray:
            raise NoGame(f"{self.name} has events, but no game: each begins with a line such as {_EXAMPLE}")
        with self.path.open("rb") as raw:
            beginning = text_stream(raw).read(1 << 16)
        for pattern, why_not in _NEAR_MISSES.items():
            if re.search(pattern, beginning):
                raise NoGame(f"{self.name} has no game. {why_not}")
        try:
            record = read_record(self.path, self.name) if self.size <= MOST_BYTES else Record()
        except FaultyFile as error:
            raise self._no_game(error.faults[0]) from None
        if not (_is_a_game(record, "draw") or _is_a_game(record, "roll")):
            raise self._no_game()
        return record

    def _insist_on_a_first_move(self, record: Record, ruleset: Ruleset) -> None:
        """Only a game without cards may begin with a roll, and a file without `tutto-record` must begin readably."""
        if not (unseen_card(ruleset.rules) or _is_a_game(record, "draw")):
            raise self._no_game()
        if "tutto-record" not in record.places and (fault := fault_of_the_first_move(record, ruleset)):
            raise self._no_game(fault)

    def _no_game(self, fault: Fault | None = None) -> NoGame:
        log = f"A log has a line such as {_EXAMPLE} and then events, each as JSON on one line."
        record = f" As a game record it stops at line {fault.place.line}: {fault.message}" if fault else ""
        return NoGame(f"{self.name} has no game: this is no log. {log}{record}")


def _is_a_game(record: Record, first_verb: str) -> bool:
    if not (first := next(record.move_lines(), None)):
        return False
    if record.places.keys() - {"scores"}:
        return True
    words = re.findall(r"[^\W\d]+", first.text)[:4]
    is_json = "{" in first.text.partition(":")[0]
    return not is_json and any(means(word, first_verb) for word in words)


@contextmanager
def opened(names: Sequence[str]) -> Iterator[list[LogFile]]:
    """The files with these names, each once. A pipe, or `-` for standard input, is copied to a temporary file."""
    with ExitStack() as stack:
        files: dict[object, LogFile] = {}
        for name in names:
            try:
                path = Path(name)
                is_a_pipe = name == "-" or not path.is_file()
                identity = name if is_a_pipe else _identity(path)
                if identity in files:
                    continue
                if is_a_pipe:
                    with sys.stdin.buffer if name == "-" else path.open("rb") as pipe:
                        path = _copy_of(pipe, stack)
            except (OSError, ValueError) as error:
                raise CannotRun(f"cannot read {name}: {why(error)}.") from None
            files[identity] = LogFile("stdin" if name == "-" else name, path)
        yield list(files.values())


def _identity(path: Path) -> object:
    status = path.stat()
    return status.st_dev, status.st_ino or path.resolve()  # some network disks number no files


def _copy_of(pipe: BinaryIO, stack: ExitStack) -> Path:
    path = stack.enter_context(scratch_folder()) / "log"
    with writing(f"a copy of the piped log in {path.parents[1]}"), path.open("wb") as copy:
        shutil.copyfileobj(pipe, copy)
    return path


def own_rules(files: Sequence[LogFile]) -> Ruleset:
    """The rules that the records name, which for a log are `tutto`. Raises `CannotRun` if they differ."""
    records = [each.record or Record() for each in files]
    first, *others = [ruleset_of_record(each.rules, each.places.get("rules")) for each in records]
    for file, ruleset in zip(files[1:], others, strict=True):
        if ruleset.digest != first.digest:
            raise CannotRun(f"{files[0].name} and {file.name} have different rules. Audit them apart, or give --rules.")
    return first
