"""Lines of moves as people type them. Each word is understood, or else named."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

from tutto_ref.engine import Bank, Draw, Event, Keep, Roll, Rules
from tutto_ref.faults import Fault, FaultyFile, Place, quoted
from tutto_ref.language.voice import say, sentences, suggestion, words

from ..claims import Claims, read_outcome
from ..entries import Correction, Entry, Made, Shuffle, Total
from ..notation import VERBS, NotationError, read_dice
from ..pad import point_step
from ..records import head_kind, located, without_comment
from .card_names import CardNames, Names
from .dice import take_dice
from .entries import take_addends, take_bare_card, take_correction, take_outcome, take_points_beside, take_total
from .lists import read_scores
from .phrases import Told
from .tokens import ARROWS, ENDS_A_MOVE, MOST_TOKENS_IN_A_NAME, PUNCTUATION, Words
from .vocabulary import may_follow, means, plain, spellings, words_for

_AS_SAVED = re.compile(r"draw (\S+)|(roll|keep) (\d+|\d\d?(?: \d\d?)*)|bank")
_DICE_AS_DIGITS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_LIST_NUMBER = re.compile(r"\d+(?:-\d+)?[.):]?\s*(?:[-–—]\s)?\s*(?=[^\W\d])|\d+(?:[.:]\s|\))|[a-zA-Z][.)]\s|o\t|[xX]\]")
_REPORT_REMARKS = ("first wrong step", "refused, rightly", "to be refused")


class MoveReader:
    def __init__(
        self,
        rules: Rules,
        card_names: Names,
        players: Sequence[str],
        warnings: dict[Fault, None],
        *,
        cardless: bool = False,
        entries: bool = True,
    ) -> None:
        """Without `entries`, the lines of a score pad are not understood."""
        self.entries, self.has_just_kept = entries, False
        self.rules, self.cards, self.players = rules, CardNames(rules, card_names), players
        self.warnings, self.verbs = warnings, [verb for verb in VERBS if verb != "draw" or not cardless]
        titles = words_for("player")
        self.seats = {plain(f"{title}{seat + 1}"): seat for title in titles for seat in range(len(players))}
        named = [(seat, name) for seat, name in enumerate(players) if re.search(r"[^\W\d]", name)]
        self.seats |= {each: seat for seat, name in named for each in spellings(name)}
        self.seats |= {plain(title + name): seat for title in (*titles, "") for seat, name in named}

    def read(self, place: Place) -> Iterator[Told]:
        """A line. Raises `FaultyFile` once it has given the moves before the fault."""
        for told in self._read(place):
            if told.event or told.is_entered:
                self.has_just_kept = isinstance(told.event, Keep)
            yield told

    def _read(self, place: Place) -> Iterator[Told]:
        text = without_comment(place.text)[0]
        saved = _AS_SAVED.fullmatch(text)
        if not saved or (saved[1] and saved[1] not in self.rules.places):
            yield from _Line(self, place, text.translate(_DICE_AS_DIGITS)).read()
        elif saved[2]:
            with located(place):
                dice = read_dice(self.rules, saved[3])
            yield Told(text, place, Roll(dice) if saved[2] == "roll" else Keep(dice))
        else:
            yield Told(text, place, Draw(saved[1]) if saved[1] else Bank())


class _Line(Words):
    """Each `_take…` moves `at` past what it recognises, and otherwise leaves it."""

    def __init__(self, reader: MoveReader, place: Place, text: str) -> None:
        super().__init__(place, text)
        self.reader = reader

    def read(self) -> Iterator[Told]:
        while self.at < len(self.tokens):
            self.skip_punctuation()
            self._take_list_number()
            told: list[Told] = []  # held back, since `roll 1 2 three` is no roll of two dice
            goes_on = False
            while self.skip_punctuation() not in ("", *ENDS_A_MOVE):
                start = self.at
                try:
                    phrase = self._take_phrase(told[-1] if told else None)
                except NotationError as error:
                    raise FaultyFile([Fault(self.place_of(start), str(error))]) from None
                told += (each._replace(goes_on=goes_on) for each in phrase)
                goes_on |= any(each.event or each.entry for each in phrase)
            yield from told
            self.at += 1

    def _take_phrase(self, last: Told | None) -> list[Told]:
        """`last` is what came before it, since the last semicolon."""
        start = self.at
        if self.word().startswith(ARROWS):
            return self._take_remark()
        if last and not self.verb() and self.take("and", "filler"):
            return []
        if (heading := self._take_heading()) is not None:
            return [self._told(start, None, heading)]
        seat = self._take_name()
        self._take_subject()
        claims: dict[str, Any] = {} if seat is None else {"mover": seat}
        if entry := self.reader.entries and self._take_entry(seat):
            return [self._told(start, None, {} if isinstance(entry, Correction) else claims, entry)]
        if outcome := take_outcome(self):
            return [self._told(start, None, {**claims, **outcome[0]}, outcome[1])]
        if (stated := self._take_statement(seat)) is not None:
            return [self._told(start, None, stated)]
        if move := self._take_move():
            event, more, keeps_all = move
            told = self._told(start, event, {**claims, **more}, Total(more["banked"]) if "banked" in more else None)
            return [told._replace(refused=self._take_refusal(), keeps_all=keeps_all)]
        if bare := self.reader.entries and self._take_bare_move(seat, last):
            has_a_unit = bool(bare[2]) and means(self.word(self.at - 1), "points")
            return [self._told(start, *bare)._replace(has_a_unit=has_a_unit)]
        if (stated := self._take_number(seat, last)) is not None:
            return [self._told(start, None, stated)]
        if seat is None:
            self.at = start
            return [] if self.take("and") else self._not_understood()
        is_heading = not last or self.word(self.at - 1) == ":"
        return [self._told(start, None, {"to_move": seat} if is_heading else claims)]

    def _told(self, start: int, event: Event | None, claims: Claims, entry: Entry | None = None) -> Told:
        return Told(
            self.since(start), self.place_of(start), event, claims, entry=entry if self.reader.entries else None
        )

    def _take_entry(self, seat: int | None) -> Entry | None:
        if "draw" in self.reader.verbs and self.take("shuffle"):
            self._skip_filler()
            return Shuffle()
        if self.take("made"):
            return Made(take_points_beside(self))
        if not self.take("correct"):
            return None
        named = self._take_name if seat is None else lambda: seat
        return take_correction(self, self.reader.rules, self.reader.players, named)

    def _take_bare_move(self, seat: int | None, last: Told | None) -> tuple[Event | None, Claims, Entry | None] | None:
        """A total, alone or after its card, or a card without its verb. After a keep, "stop" may mean to bank."""
        reader, may_be_a_total = self.reader, seat is None and (not last or isinstance(last.event, Draw))
        if may_be_a_total and (total := take_total(self, reader.rules)) is not None:
            return None, {"points": total}, Total(total)
        if not (last or reader.has_just_kept) and (card := take_bare_card(self, reader.cards)):
            return Draw(card), {} if seat is None else {"mover": seat}, None
        return None

    def _take_number(self, seat: int | None, last: Told | None) -> Claims | None:
        """What it counts follows from what it stands beside."""
        start, sign = self.at, self.sign()
        if (points := self.take_points()) is None:
            return None
        if seat is not None and sign:
            return {"change": (seat, points if sign == "+" else -points)}
        if seat is None and last:
            seat = last.claims.get("wins", last.claims.get("to_move"))
        if seat is not None:
            return {"score": (seat, points)}
        if last and not (last.event or last.claims):  # Round 2: 1150 / 500
            self.at = start
            return self._take_scores(None)
        return {"points": points} if last or means(self.word(self.at - 1), "points") else None

    def _take_heading(self) -> Claims | None:
        start, seat, is_heading = self.at, None, False
        while True:
            if self.take("turn", "round"):
                is_heading = True
                self.at += self.word().isdecimal()
            elif seat is None and (seat := self._take_name()) is not None:
                continue
            elif self.verb() or not self.take("filler"):
                break
            self.skip_punctuation()
        if is_heading:
            return {} if seat is None else {"to_move": seat}
        self.at = start
        return None

    def _take_subject(self) -> None:
        start = self.at
        while self.take("subject"):
            self.skip_punctuation()
        if not self._starts_a_move():
            self.at = start

    def _take_name(self) -> int | None:
        """A player who is called like a verb must be followed by a colon."""
        for end, text in self.spans():
            seat = self.reader.seats.get(plain(text))
            if seat is not None and text[-1].isalnum() and (self.word(end) == ":" or not self._is_keyword(text)):
                self.at = end
                self.skip_punctuation()
                return seat
        return None

    def _take_statement(self, seat: int | None) -> Claims | None:
        by = {} if seat is None else {"mover": seat}
        if (word := self.word()).startswith("{"):
            self.at += 1
            return by | dict(read_outcome(word))
        if seat is not None and self.take("wins"):
            return {"wins": seat}
        return self._take_scores(seat) if self.take("scores") else None

    def _take_scores(self, seat: int | None) -> Claims:
        self.skip_punctuation()
        start = self.at
        while self.word() not in ("", *ENDS_A_MOVE) and not self.word().startswith(ARROWS):
            self.at += 1
        scores = read_scores(self.since(start).rstrip("])"), self.reader.players)[0]
        if len(scores) > 1 or len(self.reader.players) == 1:
            return {"table": scores}
        return {"total": scores[0]} if seat is None else {"scored": (seat, scores[0])}

    def _take_move(self) -> tuple[Event, Claims, bool] | None:
        start = self.at
        if verb := self.verb():
            self.at += 1
            if verb == "take":
                verb = "draw" if self._take_card(is_due=False) else "keep"
                self.at = start + 1
            move = self._take_object(verb, is_due=True)
            if may_follow(self.word(), verb) and self.ends_a_phrase(self.at + 1):  # Karte x2 ziehen
                self.at += 1
            return move
        if means(self.word(), "points") and self.verb(start + 1) == "bank":
            self.at += 1
            return self._take_move()
        for verb in VERBS:
            ahead = range(start + 1, start + MOST_TOKENS_IN_A_NAME)
            if any(may_follow(self.word(each), verb) for each in ahead):
                move = self._take_object(verb, is_due=False)
                if self.at > start and may_follow(self.word(), verb):
                    self.at += 1
                    return move
                self.at = start
        return None

    def _take_object(self, verb: str, *, is_due: bool) -> tuple[Event, Claims, bool]:
        if verb == "draw":
            move: tuple[Event, Claims, bool] = Draw(self._take_card(is_due=is_due)), {}, False
        elif verb == "bank":
            self._skip_filler(":", "+")
            points = self.take_points()
            move = Bank(), {} if points is None else {"banked": points + take_addends(self)}, False
        else:
            if self.word().isdecimal() and self.word(self.at + 1) == ":" and self.word(self.at + 2).isdecimal():
                self.at += 2 * (verb == "roll")  # Roll 2: 1 5
            self._skip_filler(":", "(", "=", "-", "–", "—", "->", "→")
            keeps_all = verb == "keep" and self.take("all")
            if keeps_all and (self.word().isdecimal() or means(self.word(), "several")):
                if not means(self.word(self.at + 1), "dice") or self.word().isdecimal():
                    raise NotationError(say("unread.all_alone"))
                self.at += 1
            dice = () if keeps_all else take_dice(self, self.reader.rules)
            move = Roll(dice) if verb == "roll" else Keep(dice), {}, keeps_all
        while means(self.word(), "filler") and not self._starts_a_phrase():
            if self.verb() and (not is_due or self.word(self.at + 1 + (self.word(self.at + 1) == ":")).isdecimal()):
                break
            self.at += 1
        return move

    def _take_card(self, *, is_due: bool) -> str:
        first = None
        while self.word() not in ("", *ENDS_A_MOVE):
            for end, text in self.spans():
                if plain(text) != plain(self.since(self.at, end - 1)) and self.reader.cards.matching(text):
                    self.at = end
                    return self.reader.cards.read(text)
            if not (PUNCTUATION.fullmatch(self.word()) or means(self.word(), "filler", "draw")):
                first = self.at
                break
            self.at += 1
        if first is None or not is_due or self.verb():
            return ""
        while not self.ends_a_phrase(self.at + 1) and not self.verb(self.at + 1):
            self.at += 1
        return self.reader.cards.read(self.since(first, self.at + 1))

    def _take_refusal(self) -> bool:
        start = self.at
        if self.skip_punctuation().startswith(ARROWS):
            remark, self.at = plain(self.word()), start
            return any(plain(word) in remark for word in words_for("refused"))
        if not (refused := self.take("refused")):
            self.at = start
        return refused

    def _take_remark(self) -> list[Told]:
        """After an arrow anything may stand. What is not understood is named, and does not stop the game."""
        place, start = self.place_of(self.at), self.start(self.at)
        remark = self.word().removeprefix("<-").removeprefix("←").strip()
        self.at += 1
        if remark in _REPORT_REMARKS or means(remark, "refused"):
            return []
        try:
            told = list(_Line(self.reader, self.place, re.sub("<-|←", "?", remark).rjust(len(self.text))).read())
            if not any(each.event or each.is_entered for each in told):
                return [each._replace(entry=None) for each in told]
        except FaultyFile:
            if remark.startswith("{"):
                raise
        message = sentences(say("unread.remark", text=quoted(self.text[start:])), say("unread.comment"))
        self.reader.warnings[Fault(place, message, warning=True)] = None
        return []

    def _take_list_number(self) -> None:
        """In "5 behalten" the number is a die, and in "450 bust" it is points."""
        if not (mark := _LIST_NUMBER.match(self.text, self.start(self.at))):
            return
        start = self.at
        while self.start(self.at) < mark.end():
            self.at += 1
        is_object = (verb := self.verb()) and may_follow(self.word(), verb) and self.ends_a_phrase(self.at + 1)
        is_round = re.fullmatch(r"\d{1,18}0\s*", mark[0]) and int(mark[0]) % point_step(self.reader.rules) == 0
        is_total = is_round and not self._starts_a_move()
        if re.fullmatch(r"[\d\s-]+", mark[0]) and (is_object or is_total or means(self.word(), "points", "and")):
            self.at = start

    def _starts_a_move(self) -> bool:
        return any(self.verb(end - 1) for end, _ in self.spans())

    def _not_understood(self) -> NoReturn:
        word = self.since(self.at, self.at + 3) if self.word(self.at + 2).lower() == "record" else self.word()
        text, players = quoted(word), words().listed(self.reader.players)
        if means(word, "player") and any(self.verb(self.at + each) for each in (2, 3)):
            raise NotationError(say("unread.no_player", player=players))
        if kind := head_kind(word):
            raise NotationError(say("unread.second_game" if kind == "tutto-record" else "unread.too_late", text=text))
        if word.isalpha() and (self.verb(self.at + 1) or (self.word(self.at + 1) == ":" and self.verb(self.at + 2))):
            hint = suggestion(word, self.reader.players) or say("unread.name_them")
            raise NotationError(sentences(say("unread.no_move", text=text, player=players), hint))
        own = [say(f"unread.verbs.{verb}") for verb in self.reader.verbs]
        verbs = (each for verb in VERBS for each in words_for(verb))
        hint = suggestion(word, own, 0.7) or suggestion(word, verbs, 0.8) or say("unread.comment")
        if word.istitle() and ";" in self.text and not re.search(r"\d", self.text):  # a sheet's row of names
            hint = say("unread.name_them")
        if word.lower() == "stop" or self.reader.cards.matching(word):
            hint = sentences(say("unread.for_the_card", name=word), say("unread.to_stop") * (word.lower() == "stop"))
        raise NotationError(sentences(say("unread.word", words().listed(own, "or"), text=text), hint))

    def _skip_filler(self, *signs: str) -> None:
        while self.word() in signs or (means(self.word(), "filler") and not self._starts_a_phrase()):
            self.at += 1

    def _starts_a_phrase(self) -> bool:
        """Of a filler word, such as "Karte" before a card, or a player called Bij."""
        word = self.word()
        is_next_card = means(word, "draw") and not self.ends_a_phrase(self.at + 1) and not self.verb(self.at + 1)
        return is_next_card or plain(word) in self.reader.seats

    def _is_keyword(self, text: str) -> bool:
        return means(text, *VERBS, "bust", "tutto", "scores", "made", "shuffle", "correct")
