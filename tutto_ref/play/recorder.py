"""Keeping a game's record up to date, at the same cost for every move."""

import os
from contextlib import suppress
from itertools import count

from tutto_ref.engine import Draw
from tutto_ref.faults import CannotRun
from tutto_ref.game.record_text import RecordText
from tutto_ref.game.records import MOST_BYTES
from tutto_ref.game.voice import say
from tutto_ref.writing import Exists, encoded, is_stream, write_files

from .game import Game, open_game
from .held_file import HeldFile


class Recorder:
    def __init__(self, game: Game, file: HeldFile, *, new: bool) -> None:
        self.game, self.file, self.text = game, file, _text_of(game)
        self.typed_comments: list[str] = []
        self.news: list[str] = []  # for the players, on what another program did to the file
        self.is_stream = is_stream(file.path)  # nothing can be taken back there, so it is written at the end
        try:
            if not self.is_stream:
                self._write_whole(new=new)
        except Exists:
            raise CannotRun(f"{file.path} exists. To go on with it use --resume; else choose another name.") from None

    def save(self) -> None:
        """Call it after each move and each undo. The file may change its name. Raises `CannotRun`."""
        try:
            if not (self.is_stream or self.file.is_as_left or self._take_over_changes()):
                self._move_aside()
        finally:  # the text follows the game also while the file cannot
            self._follow_the_game()
        if len(self.text.content) > MOST_BYTES:
            raise CannotRun(f"{self.file.path} has reached a record's limit of {MOST_BYTES // 1000:,} kB.")
        if not self.is_stream:
            self.file.write_from(self.text.saved, bytes(self.text.content[self.text.saved :]))
            self.text.saved = len(self.text.content)

    def add_comment(self, comment: str) -> None:
        self.typed_comments.append(comment)
        self.text.add_comment(comment)

    def _follow_the_game(self) -> None:
        text, game = self.text, self.game
        if len(game.moves) < len(text.moves):
            text.take_back_to(len(game.moves))
        for at in range(len(text.moves), len(game.moves)):
            is_implied = game.cardless and isinstance(game.moves[at], Draw)
            text.add(game.moves[at], starts_a_turn=game.states[at].turn.hand is None, is_implied=is_implied)

    def close(self) -> None:
        self.file.release()
        if self.is_stream:
            write_files({self.file.path: bytes(self.text.content)})

    def _write_whole(self, *, new: bool) -> None:
        self.file.write(bytes(self.text.content), new=new)
        self.text.saved = len(self.text.content)

    def _take_over_changes(self) -> bool:
        """Such as a comment that was added in an editor. False if the file is no longer of this game."""
        if not os.path.lexists(self.file.path):
            self._write_whole(new=True)
            return True
        with suppress(CannotRun):
            self.file.hold()
            theirs, ours = open_game(self.file.path), self.game
            list(theirs.replay())
            known = [move for move, _ in self.text.moves]
            if _table(theirs) == _table(ours) and theirs.moves == known[: len(theirs.moves)]:
                theirs.record.seed, theirs.record.referee = ours.record.seed, ours.record.referee
                self._go_on_from(_text_of(theirs))
                self._write_whole(new=False)
                return True
        return False

    def _go_on_from(self, text: RecordText) -> None:
        """An editor may have opened the file some moves ago."""
        if missing := len(self.text.moves) - len(text.moves):
            self.news.append(say("terminal.written_again", missing, file=self.file.path))
        for comment in (*self.text.comments_from(len(text.moves)), *self.typed_comments):
            if encoded(comment) not in text.content:
                text.add_comment(comment)
        self.text = text

    def _move_aside(self) -> None:
        path = self.file.path
        names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        file = HeldFile(next(name for name in names if not os.path.lexists(name)))
        file.write(bytes(self.text.content), new=True)
        self.file.release()
        self.file, self.text.saved = file, len(self.text.content)
        self.news.append(say("terminal.moved_aside", file=path, other=file.path))


def _text_of(game: Game) -> RecordText:
    return RecordText(game.record, list(zip(game.moves, game.places, strict=True)))


def _table(game: Game) -> object:
    return game.record.players, game.states[0].scores, game.ruleset.digest
