"""What to say of a word that the reader does not understand, with a guess at what was meant."""

import re

from tutto_ref.faults import quoted
from tutto_ref.language.voice import say, sentences, suggestion, words

from ..records import head_kind
from .tokens import Cursor
from .vocabulary import means, words_for

_NEAR_IN_OWN_LANGUAGE = 0.7
NEAR_IN_ANY_LANGUAGE = 0.8  # stricter, since among so many verbs one is always near


def why_not_understood(line: Cursor) -> str:
    """The message for the word at the cursor."""
    word = line.next_text(3) if line.at_record_mark() else line.word()
    players = line.lexicon.players
    if means(word, "player") and (line.verb(2) or line.verb(3)):
        return say("unread.no_player", player=words().listed(players))
    if kind := head_kind(word):
        return say("unread.second_game" if kind == "tutto-record" else "unread.too_late", text=quoted(word))
    if word.isalpha() and line.verb(2 if line.word(1) == ":" else 1):
        hint = suggestion(word, players) or say("unread.name_them")
        return sentences(say("unread.no_move", text=quoted(word), player=words().listed(players)), hint)
    verbs = [say(f"unread.verbs.{verb}") for verb in line.lexicon.verbs]
    return sentences(say("unread.word", words().listed(verbs, "or"), text=quoted(word)), _hint(line, word, verbs))


def _hint(line: Cursor, word: str, verbs: list[str]) -> str:
    for_the_card = say("unread.for_the_card", name=word) if "draw" in line.lexicon.verbs else ""
    if word.lower() == "stop":
        return sentences(for_the_card, say("unread.to_stop"))
    if line.lexicon.cards.matching(word):
        return for_the_card
    if word.istitle() and ";" in line.text and not re.search(r"\d", line.text):  # a sheet's row of names
        return say("unread.name_them")
    every_verb = (each for verb in line.lexicon.verbs for each in words_for(verb))
    hint = suggestion(word, verbs, _NEAR_IN_OWN_LANGUAGE) or suggestion(word, every_verb, NEAR_IN_ANY_LANGUAGE)
    return hint or say("unread.comment")
