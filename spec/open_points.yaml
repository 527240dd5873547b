# Points on which implementations split and the publisher's text, as far as it was read, leaves room.
# An implementation that consistently takes another reading is not buggy, and reports say so.
#
# `tutto` is the reading that rulesets/tutto.yaml takes. Each other reading is a patch to that
# ruleset, and sets the point's `key`. Questions and answers may have the conditions and terms that text/en.yaml explains.

open_points:
  - id: carry-survives
    question: Does the carry survive a Plus/Minus {tutto}?
    clause: reward-carry
    key: cards.plus_minus.reward.carry
    tutto: "Yes."
    readings:
      - answer: "No: the turn is then worth the card's reward alone."
        patch: {cards: {plus_minus: {reward: {carry: drop}}}}

  - id: turn-goes-on
    question: May the turn go on after a Plus/Minus {tutto}?
    clause: then
    key: cards.plus_minus.then
    tutto: "Yes."
    readings:
      - answer: "No: the points are banked at once."
        patch: {cards: {plus_minus: {then: bank}}}

  - id: when-leaders-pay
    question: When do the leaders pay?
    clause: penalty-when
    key: cards.plus_minus.penalty.when
    tutto: At the {tutto}; a later {bust} does not undo it.
    readings:
      - answer: Only when the turn is banked.
        patch: {cards: {plus_minus: {penalty: {when: bank}}}}

  - id: who-leads
    question: Who leads?
    clause: penalty-lead
    key: cards.plus_minus.penalty.lead
    tutto: The score sheet says.
    readings:
      - answer: The roller's carry counts too.
        patch: {cards: {plus_minus: {penalty: {lead: with_carry}}}}

  - id: shared-lead
    question: Who pays when the roller shares the lead?
    clause: penalty
    key: cards.plus_minus.penalty.who
    tutto: The other leaders.
    readings:
      - answer: Nobody.
        patch: {cards: {plus_minus: {penalty: {who: leaders_if_behind}}}}

  - id: negative-scores
    question: May scores go below 0?
    clause: score-floor
    key: game.negative_scores
    tutto: No<cards?, as the 2024 edition is also reported to say>.
    readings:
      - answer: "Yes."
        patch: {game: {negative_scores: true}}

  - id: bank-after-draw
    question: May a player bank after <cards?seeing the next card|choosing to roll all the dice again>?
    clause: bank-before-draw
    key: turn.bank_after_draw
    tutto: "No."
    readings:
      - answer: Yes<cards?, if that card allows banking>.
        patch: {turn: {bank_after_draw: true}}

  - id: pulled-back
    question: What if the leader is pulled back under the target?
    clause: end-stays-triggered
    key: game.ending
    tutto: The game still ends.
    readings:
      - answer: The game goes on until a round closes with a score on the target.
        patch: {game: {ending: check_at_round_end}}

  - id: tie
    question: What settles a tie?
    clause: deciding-round
    key: game.tie
    tutto: A deciding round among the tied players.
    readings:
      - answer: They share the win.
        patch: {game: {tie: shared}}
      - answer: The whole table plays another round.
        patch: {game: {tie: play_on}}
