# Rulesets for which cases are generated, to test an adapter with `custom_rules` on the whole format. Between them
# they give every key every value; the written cases in cases/format-*.yaml test the same keys one at a time.
#
# rules     a patch over `extends`, which is tutto unless it is given
# families  the families of generated cases to draw on, and for each, that one case in so many is taken

variants:
  - id: odd-cards
    extends: dice-only
    families: {card: 5, pair: 2, next: 12, wrong: 12, play: 12, bank: 1, chain: 6, pile: 8}
    rules:
      cards:
        plain: {count: 9, reward: {add: 70}}
        cashier: {name: Cashier, count: 4, skip: bank}
        ghost: {name: Ghost, count: 0}
        ladder:
          name: Ladder
          count: 3
          keep: all
          on_bust: bank
          collect: {faces: [2, 1, 1, 4, 6, 3], order: from_an_end}
          tuttos: 2
          reward: {add: 300, multiply: 3, of: card}
        marathon: {name: Marathon, count: 3, endless: true}
        reset: {name: Reset, count: 3, dice_score: false, reward: {add: 450, carry: drop, multiply: 2}, then: draw}
        sprint: {name: Sprint, count: 3, may_bank: false, tuttos: 3, reward: {multiply: 5}, then: bank}
      turn: {min_bank: 150, opening: 400, bank_after_draw: true}
      game: {target: 50000}

  - id: odd-penalties
    extends: dice-only
    families: {penalty: 14, pair: 2, chain: 5, bank: 3, game: 12, sheet: 16}
    rules:
      cards:
        plain: {count: 9, on_bust: bank}
        cashier: {name: Cashier, count: 6, skip: bank}
        debt: {name: Debt, count: 5, reward: {add: 500}, penalty: {points: 700, when: bank, lead: with_carry}}
        envy: {name: Envy, count: 5, reward: {carry: drop}, penalty: {points: 400, who: leaders_if_behind, lead: with_carry}}
        tax: {name: Tax, count: 5, penalty: {points: 250, who: others}}
      turn: {opening: 300}
      game: {target: 20000, negative_scores: true}

  - id: four-dice
    extends: dice-only
    families: {roll: 4, keep: 4, play: 6, card: 3, wrong: 6, target: 6, pile: 3}
    rules:
      players: {min: 1, max: 4}
      dice: {count: 4, faces: 8}
      scoring:
        single_five: null
        triplet: {points_by_face: {"2": null, "7": 700, "8": 825}}
        run: {dice: [6, 7, 8], points: 333}
        pair_of_eights: {dice: [8, 8], points: 90}
        two_pairs: {alike: [2, 2], points: 275}
        three_and_one: {alike: [3, 1], points: 450}
      cards:
        plain: {count: 3}
        set: {name: Set, count: 2, collect: {faces: [8, 8, 3, 1]}, reward: {add: 640}}
        greedy: {name: Greedy, count: 2, keep: all, reward: {win: true}, tuttos: 3}
      turn: {chain: false}
      game: {target: 3000, ending: at_once}

  - id: last-turns
    extends: dice-only
    families: {target: 3, last: 4, tie: 8}
    rules:
      cards: &small-deck
        plain: {count: 40}
        pause: {name: Pause, count: 20, skip: forfeit}
        raid: {name: Raid, count: 5, reward: {add: 1000}, penalty: {points: 1000}}
      game: {ending: last_turns}

  - id: last-turns-shared
    extends: dice-only
    families: {last: 8, tie: 16}
    rules: {cards: *small-deck, game: {ending: last_turns, tie: shared}}

  - id: last-turns-play-on
    extends: dice-only
    families: {last: 8, tie: 12}
    rules: {cards: *small-deck, game: {ending: last_turns, tie: play_on}}

  - id: round-end
    extends: dice-only
    families: {last: 4, tie: 12}
    rules: {cards: *small-deck, game: {ending: check_at_round_end}}

  - id: round-end-play-on
    extends: dice-only
    families: {last: 8, tie: 8}
    rules: {cards: *small-deck, game: {ending: check_at_round_end, tie: play_on}}

  - id: taxed
    extends: dice-only
    families: {last: 8, tie: 6}
    rules:
      players: {min: 3, max: 12}
      cards:
        <<: *small-deck
        raid: {name: Raid, count: 5, penalty: {points: 300, who: others}}

  - id: no-stops
    extends: dice-only
    families: {long: 1}
    rules: {cards: {plain: {count: 50, reward: {add: 100}}}}

  # The entries from here on use keys that were added to the format later.
  - id: groups
    extends: dice-only
    families: {card: 4, play: 3, wrong: 8}
    rules:
      cards:
        plain: {count: 9}
        cake: {name: Cake, count: 3, may_bank: false, collect: {faces: [6, 6, 2], alike: [3]}, reward: {add: 900}}
        house: {name: House, count: 3, keep: all, collect: {alike: [1, 3, 2]}, reward: {add: 350}}
        pairs: {name: Pairs, count: 3, tuttos: 2, on_bust: bank, collect: {faces: [4, 1], alike: [2, 2]}, reward: {add: 1250}}
      game: {target: 50000}

  - id: second-chances
    extends: dice-only
    families: {chance: 8, card: 8, wrong: 10, next: 24, pile: 4, game: 12, sheet: 12}
    rules:
      cards:
        plain: {count: 12, reward: {add: 100}}
        pause: {name: Pause, count: 4, skip: forfeit}
        blank: {name: Blank, count: 3, skip: draw}
        luck: {name: Luck, count: 3, skip: draw, retries: 1}
        net: {name: Net, count: 3, retries: 2, optional: true, on_bust: bank}
        debt: {name: Debt, count: 3, optional: true, penalty: {points: 700, when: bank}}
        vault: {name: Vault, count: 3, reward: {multiply: 2, secure: true}, penalty: {points: 300}}
      turn: {bank_after_draw: true}
      game: {target: 50000}

  - id: one-card-chances
    extends: dice-only
    families: {chance: 3, card: 6, target: 8}
    rules:
      cards:
        plain: {count: 12}
        luck: {name: Luck, count: 3, skip: draw, retries: 2}
        dare: {name: Dare, count: 3, optional: true, may_bank: false, reward: {add: 800, secure: true}}
      turn: {chain: false}

  - id: counted
    extends: dice-only
    families: {count: 1, chance: 6, bank: 2, game: 12, target: 12, sheet: 6}
    rules:
      cards:
        plain: {count: 30}
        pause: {name: Pause, count: 10, skip: forfeit}
        cashier: {name: Cashier, count: 4, skip: bank}
        sparks: {name: Sparks, count: 3, may_bank: false, endless: true, on_bust: bank}
        raid: {name: Raid, count: 5, penalty: {points: 2000}}
        vault: {name: Vault, count: 3, reward: {secure: true}}
      turn: {min_bank: 100, opening: 450, opening_once: true, bust_penalty: {points: 350, in_a_row: 3}}
      game: {ending: at_once}

  - id: costly-busts
    extends: dice-only
    families: {count: 1, last: 12, tie: 24}
    rules:
      cards: *small-deck
      turn: {opening: 300, opening_once: true, bust_penalty: {points: 200}}
      game: {negative_scores: true}

  # These have few dice, since `condition` searches the whole of a turn.
  - id: certain-rolls
    extends: dice-only
    families: {condition: 4, roll: 10, keep: 10, game: 24}
    rules:
      dice: {count: 4}
      scoring:
        triplet: {points_by_face: {"1": null, "2": null, "3": null, "5": null}, when: all_dice}
        run: {dice: [2, 3], points: 250, when: first_roll}
      cards: &many-starts
        plain: {count: 12, optional: true}
        luck: {name: Luck, count: 3, skip: draw, retries: 1}
        dry: {name: Dry, count: 3, dice_score: false, tuttos: 2}
      game: {target: 50000}

  - id: nothing
    extends: dice-only
    families: {condition: 1, roll: 6, keep: 6}
    rules:
      dice: {count: 4}
      scoring:
        nothing: {nothing: true, points: 450}
        two_pairs: {alike: [2, 2], points: 300, when: first_roll}

  - id: nothing-at-first
    extends: dice-only
    families: {condition: 2}
    rules:
      dice: {count: 3}
      scoring:
        nothing: {nothing: true, when: first_roll, points: 550}
      cards: *many-starts

  - id: confirmed
    extends: dice-only
    families: {condition: 2, bank: 1, pair: 1}
    rules:
      dice: {count: 4}
      scoring:
        triplet: null
        pair: {alike: [2], points: 120, then: confirm}  # but two 1s are worth more as singles
        one_and_five: {dice: [1, 5], points: 150, then: confirm}  # and these as much
      cards:
        plain: {count: 12}
        cashier: {name: Cashier, count: 3, skip: bank}
        sprint: {name: Sprint, count: 3, dice_score: false, reward: {add: 600}, then: bank}
        ladder: &ladder {name: Ladder, count: 3, collect: {faces: [3, 3, 6, 6]}, reward: {add: 400}}
      turn: {bank_after_draw: true}
      game: {target: 50000}

  - id: outcomes
    extends: dice-only
    families: {condition: 2, roll: 12, keep: 12, count: 2}
    rules:
      dice: {count: 4}
      scoring:
        two_fives: {dice: [5, 5], then: win}
        run: {dice: [1, 2, 3], then: win, when: first_roll}
        pair: {alike: [2], then: bust, when: all_dice}
        two_threes: {dice: [3, 3], then: bust}
        triplet: null
      cards:
        plain: {count: 30}
        net: {name: Net, count: 3, retries: 1, on_bust: bank, then: bank}
        ladder: *ladder
      turn: {bust_penalty: {points: 250, in_a_row: 2}}

  - id: rolling-on
    extends: dice-only
    families: {condition: 1, card: 12}
    rules:
      dice: {count: 3}
      cards:
        plain: {count: 12}
        sprint: {name: Sprint, count: 3, reward: {add: 600}, then: bank}
        twice: {name: Twice, count: 3, tuttos: 2, reward: {multiply: 2}}
        vault: {name: Vault, count: 3, reward: {secure: true}}
      turn: {must_roll_on: true}
      game: {target: 50000}
