"""A typed line as words, numbers and signs, and a place among them."""

import re

from tutto_ref.faults import Place

from ..notation import VERBS
from ..records import LIST_MARKS
from .lists import AMOUNT, amount
from .vocabulary import means

_TOKEN = re.compile(r"\{[^}]*\}?|(?:<-|←).*|[-=]+>|\d+|[^\W\d_]+|\S")
PUNCTUATION = re.compile(rf"""[-=]+>|[,.:!…()\[\]/|=+&_"'“”„‘’«»`→⇒{LIST_MARKS}]""")
ENDS_A_MOVE = (";", "·")
MOST_TOKENS_IN_A_NAME = 30
_MOST_WORDS_IN_A_PHRASE = 6
ARROWS = ("<-", "←")  # the rest of the line is a remark


class Words:
    def __init__(self, place: Place, text: str) -> None:
        self.place, self.text = place, text
        self.tokens, self.at = list(_TOKEN.finditer(text)), 0

    def word(self, at: int | None = None) -> str:
        at = self.at if at is None else at
        return self.tokens[at][0] if at < len(self.tokens) else ""

    def start(self, at: int) -> int:
        return self.tokens[at].start() if at < len(self.tokens) else len(self.text)

    def since(self, start: int, end: int | None = None) -> str:
        return self.text[self.start(start) : self.start(self.at if end is None else end)].rstrip()

    def place_of(self, at: int) -> Place:
        return self.place._replace(column=self.start(at) + 1)

    def spans(self) -> list[tuple[int, str]]:
        """The texts that start here, the longest first, each with the place after it."""
        end = self.at
        while end < self.at + MOST_TOKENS_IN_A_NAME and self.word(end) not in ("", *ENDS_A_MOVE):
            end += 1
        return [(each, self.since(self.at, each)) for each in range(end, self.at, -1)]

    def take(self, *kinds: str) -> bool:
        for end in range(self.at + _MOST_WORDS_IN_A_PHRASE, self.at, -1):
            if all(self.word(at).isalpha() for at in range(self.at, end)) and means(self.since(self.at, end), *kinds):
                self.at = end
                return True
        return False

    def take_points(self) -> int | None:
        if not (self.word().isdecimal() and (found := re.compile(AMOUNT).match(self.text, self.start(self.at)))):
            return None
        while self.start(self.at) < found.end():
            self.at += 1
        self.take("points")
        return amount(found[0])

    def sign(self) -> str:
        """Of the number that comes next."""
        found = re.search(r"(?<!\w)[-+−]$", self.text[max(self.start(self.at) - 2, 0) : self.start(self.at)])
        return found[0] if found else ""

    def skip_punctuation(self) -> str:
        while PUNCTUATION.fullmatch(self.word()):
            self.at += 1
        return self.word()

    def verb(self, at: int | None = None) -> str | None:
        return next((verb for verb in (*VERBS, "take") if means(self.word(at), verb)), None)

    def ends_a_phrase(self, at: int) -> bool:
        return self.word(at) in ("", ",", ".", "!", *ENDS_A_MOVE) or self.word(at).startswith((*ARROWS, "{"))
