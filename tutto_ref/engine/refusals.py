"""Why an event can be refused. The reason codes and the clause ids are stable."""

CLAUSE_BY_REASON = {
    "game_over": "game-over",
    # Drawing
    "unknown_card": "pile",
    "card_used_up": "pile",
    "card_not_complete": "bank-or-roll",
    "more_tuttos_needed": "tuttos",
    "card_is_endless": "endless",
    # Rolling
    "wrong_number_of_dice": "dice",
    "no_such_face": "dice",
    # Keeping
    "nothing_kept": "keep-some",
    "not_rolled": "keep-after-roll",
    "dead_die": "keep-scoring",
    "not_in_this_roll": "combination-when",
    "face_not_missing": "collect",
    "no_place_for_dice": "collect-alike",
    "not_from_an_end": "collect-order",
    "must_keep_all": "keep-all",
    # Banking
    "card_forbids_bank": "may-bank",
    "card_already_seen": "bank-before-draw",
    "must_draw": "then",
    "must_roll_on": "must-roll-on",
    "must_confirm": "combination-confirm",
    "under_min_bank": "min-bank",
    "under_opening": "opening",
    # Out of order
    "draw_first": "turn-start",
    "roll_first": "turn-start",
    "keep_first": "keep-after-roll",
    "already_kept": "keep-after-roll",
    "card_is_complete": "tutto",
    "card_set_aside": "skip-draw",
    "must_roll_again": "retries",
    # Entering a whole turn
    "turn_is_over": "then",
    "no_such_end": "events",
}


class Refusal(Exception):
    """An event that the rules do not allow, with a `reason` code and the id of the `clause` that forbids it."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.clause = CLAUSE_BY_REASON[reason]

    def __str__(self) -> str:
        return f"{self.reason} (clause {self.clause})"
