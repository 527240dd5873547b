# Combinations with conditions or consequences, and having to roll on.
# Model-made, from the clauses alone.
cases:
  - id: format/when-all-dice
    title: A combination of all the dice counts in the first roll, and is a bust in a roll of fewer
    level: turn
    clauses: [combination-when, bust]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 4 4 4 2 6 6; keep 4 4 4: {turn_points: 400}
      - roll 6 6 6: {player: 1}

  - id: format/when-rest-of-table
    title: In a roll of fewer dice three 1s are three singles
    level: turn
    clauses: [combination-when, best-split]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 5 2 4 4 6 6; keep 5
      - roll 1 1 1 4 6; keep 1 1 1; bank: {scores: [350, 0], player: 1}

  - id: format/when-all-dice-again
    title: A combination of all the dice is back under a new card, and after a Tutto under the same card
    level: turn
    clauses: [combination-when, endless]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4: {turn_points: 800}
      - draw fireworks; roll 4 4 4 6 6 6; keep 4 4 4 6 6 6: {turn_points: 1800}
      - roll 2 2 2 4 6 6; keep 2 2 2; roll 4 4 4: {scores: [2000, 0], player: 1}

  - id: format/when-first-roll-each-turn
    title: A first-roll combination is gone after a keep, and back in the next turn
    level: game
    clauses: [combination-when, rotation]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 2 3 4 4 6 6; keep 2 3; roll 2 3 4 6: {player: 1}
      - draw bonus_200; roll 2 3 4 4 6 6; keep 2 3; bank: {scores: [0, 250], player: 0}

  - id: format/when-first-roll-not-second-card
    title: Dice collected under an earlier card end the first roll
    level: turn
    clauses: [combination-when, collect]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6
      - draw bonus_200; roll 2 3 4 4 6 6: {player: 1}

  - id: format/when-first-roll-not-after-tutto
    title: A Tutto ends the first roll, though its dice added no points
    level: turn
    clauses: [combination-when, dice-score, tuttos]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw cloverleaf; roll 2 3 2 3 2 3; keep 2 3 2 3 2 3: {turn_points: 0}
      - roll 2 3 4 4 6 6: {player: 1}

  - id: format/when-keep-all
    title: Where every scoring die must be kept, a combination is demanded only while it exists
    level: turn
    clauses: [combination-when, keep-all]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw fireworks; roll 1 2 3 4 6 6
      - keep 1: refused
      - keep 1 2 3; roll 5 2 3
      - keep 5 2 3: refused
      - keep 5; roll 2 3: {scores: [400, 0], player: 1}

  - id: format/when-first-roll-second-chances
    title: It is still the first roll after a card set aside, a card declined and a retry
    level: turn
    clauses: [combination-when, skip-draw, optional, retries]
    rules:
      scoring:
        opener: {dice: [2, 3], points: 250, when: first_roll}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        x2: {optional: true}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
    events:
      - draw chance; draw x2; draw bonus_200; roll 2 2 4 4 6 6
      - roll 2 3 4 4 6 6; keep 2 3; bank: {scores: [250, 0], player: 1}

  - id: format/when-not-under-collect
    title: A first-roll combination does not save a roll under a card that collects
    level: turn
    clauses: [combination-when, collect]
    rules:
      scoring:
        opener: {dice: [2, 3], points: 250, when: first_roll}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        x2: {optional: true}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
    events:
      - draw collector; roll 2 3 4 4 6 6: {player: 1}

  - id: format/nothing-is-a-tutto
    title: The one keep from a roll with nothing is all the dice, which completes the card
    level: turn
    clauses: [combination-nothing, tutto]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 2 2 4 4 6 6
      - keep 2 2 4 4 6: refused
      - keep 2 2 4 4 6 6; bank: {scores: [700, 0], player: 1}

  - id: format/nothing-fewer-dice
    title: A roll of fewer dice with nothing to keep is a bust
    level: turn
    clauses: [combination-nothing, bust]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 1 2 4 4 6 6; keep 1; roll 2 4 4 6 6: {player: 1}

  - id: format/nothing-not-beside-a-keep
    title: A roll from which a cheaper combination could be kept is not nothing
    level: turn
    clauses: [combination-nothing, combination-when]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 2 3 4 4 6 6
      - keep 2 3 4 4 6 6: refused
      - keep 2 3; bank: {scores: [250, 0], player: 1}

  - id: format/nothing-beside-a-lapsed-combination
    title: A combination that no longer exists does not keep a roll from being nothing
    level: turn
    clauses: [combination-nothing, combination-when]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw bonus_200; roll 2 2 2 4 4 4; keep 2 2 2 4 4 4: {turn_points: 800}
      - draw bonus_300; roll 2 3 4 4 6 6; keep 2 3 4 4 6 6; bank: {scores: [1600, 0], player: 1}

  - id: format/nothing-keep-all
    title: Under Fireworks a roll with nothing is kept, and is not the bust that pays
    level: turn
    clauses: [combination-nothing, keep-all, bust-banks]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw fireworks; roll 2 2 4 4 6 6; keep 2 2 4 4 6 6
      - roll 1 2 4 4 6 6; keep 1; roll 2 4 4 6 6: {scores: [600, 0], player: 1}

  - id: format/nothing-several-tuttos
    title: Two rolls with nothing are the Cloverleaf's two Tuttos, though they add no points
    level: turn
    clauses: [combination-nothing, tuttos, dice-score]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    events:
      - draw cloverleaf; roll 2 2 4 4 6 6; keep 2 2 4 4 6 6: {turn_points: 0}
      - roll 3 3 4 4 6 6; keep 3 3 4 4 6 6: {winners: [0], outright: true}

  - id: format/nothing-uses-no-retry
    title: A roll with nothing leaves the retry for a real bust
    level: turn
    clauses: [combination-nothing, retries]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        two_threes: {dice: [3, 3], then: bust}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
    events:
      - draw chance; draw bonus_200; roll 2 2 4 4 6 6; keep 2 2 4 4 6 6
      - draw bonus_300; roll 1 2 4 4 6 6; keep 1; roll 2 4 4 6 6
      - roll 5 2 4 6 6; keep 5; bank: {scores: [850, 0], player: 1}

  - id: format/nothing-not-under-collect
    title: Under a card that collects, a roll with nothing is a bust
    level: turn
    clauses: [combination-when, combination-nothing, collect]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        two_threes: {dice: [3, 3], then: bust}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
    events:
      - draw collector; roll 2 2 4 4 6 6: {player: 1}

  - id: format/nothing-yields-to-a-bust
    title: A combination that busts spoils a roll that would be nothing
    level: turn
    clauses: [combination-bust, combination-nothing]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        two_threes: {dice: [3, 3], then: bust}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
    events:
      - draw bonus_200; roll 3 3 4 4 6 6: {player: 1}

  - id: format/confirm-by-keeping-again
    title: A keep that confirms may have to be confirmed in its turn, and a plain one frees the bank
    level: turn
    clauses: [combination-confirm]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
    events:
      - draw bonus_200; roll 4 4 4 1 5 5; keep 4 4 4
      - bank: refused
      - roll 2 2 2; keep 2 2 2
      - bank: refused
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [900, 0], player: 1}

  - id: format/confirm-only-what-is-kept
    title: A combination that was rolled but not kept needs no confirming
    level: turn
    clauses: [combination-confirm, keep-some]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
    events:
      - draw bonus_200; roll 1 1 1 2 3 4; keep 1 1; bank: {scores: [200, 0], player: 1}

  - id: format/confirm-equal-singles
    title: Three 5s need no confirming where singles are worth as much
    level: turn
    clauses: [combination-confirm, best-split]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
    events:
      - draw bonus_200; roll 5 5 5 2 3 4; keep 5 5 5; bank: {scores: [150, 0], player: 1}

  - id: format/confirm-equal-larger-combination
    title: Two triplets need no confirming where one plain combination is worth as much
    level: turn
    clauses: [combination-confirm, best-split]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
    events:
      - draw bonus_200; roll 4 4 4 6 6 6; keep 4 4 4 6 6 6; bank: {scores: [1200, 0], player: 1}

  - id: format/confirm-cheaper-split
    title: A cheaper plain split does not spare the confirming, even of a keep that completes the card
    level: turn
    clauses: [combination-confirm, best-split, tutto]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
    events:
      - draw bonus_200; roll 1 1 1 2 2 2; keep 1 1 1 2 2 2: {turn_points: 1400}
      - bank: refused
      - draw bonus_300; roll 5 2 3 4 6 6; keep 5; bank: {scores: [1450, 0], player: 1}

  - id: format/confirm-bust-that-pays
    title: A bust that pays banks a keep that was never confirmed
    level: turn
    clauses: [combination-confirm, bust-banks]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
    events:
      - draw fireworks; roll 4 4 4 2 3 6; keep 4 4 4; roll 2 3 6: {scores: [400, 0], player: 1}

  - id: format/confirm-without-dice-points
    title: Where dice add nothing, the scoring table still says which split is best
    level: turn
    clauses: [combination-confirm, dice-score]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
      turn: {bank_after_draw: true}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
        x2: {optional: true}
        bonus_500: {reward: {secure: true}}
        stop: {skip: bank}
        plus_minus: {may_bank: true, penalty: {when: bank}}
    events:
      - draw plus_minus; roll 1 1 1 2 3 4; keep 1 1 1
      - bank: refused
      - roll 5 2 3; keep 5; bank: {player: 1}

  - id: format/confirm-outlasts-draws
    title: No draw confirms a keep, not even past a card set aside and a card declined
    level: turn
    clauses: [combination-confirm, bank-before-draw, skip-draw, optional]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
      turn: {bank_after_draw: true}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
        x2: {optional: true}
        bonus_500: {reward: {secure: true}}
        stop: {skip: bank}
        plus_minus: {may_bank: true, penalty: {when: bank}}
    events:
      - draw bonus_200; roll 1 1 1 2 2 2; keep 1 1 1 2 2 2
      - draw chance; draw x2
      - bank: refused
      - draw bonus_300
      - bank: refused
      - roll 5 2 3 4 6 6; keep 5; bank: {scores: [1450, 0], player: 1}

  - id: format/confirm-under-collect
    title: A keep under a card that collects confirms, and three 1s there need no confirming
    level: turn
    clauses: [combination-confirm, combination-when, collect]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
      turn: {bank_after_draw: true}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
        x2: {optional: true}
        bonus_500: {reward: {secure: true}}
        stop: {skip: bank}
        plus_minus: {may_bank: true, penalty: {when: bank}}
    events:
      - draw bonus_200; roll 1 1 1 2 2 2; keep 1 1 1 2 2 2
      - draw collector; roll 1 1 1 2 3 4; keep 1 1 1; bank: {scores: [1400, 0], player: 1}

  - id: format/confirm-secure
    title: Points are secured without confirming, but the player still may not choose to bank
    level: turn
    clauses: [combination-confirm, reward-secure]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
      turn: {bank_after_draw: true}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
        x2: {optional: true}
        bonus_500: {reward: {secure: true}}
        stop: {skip: bank}
        plus_minus: {may_bank: true, penalty: {when: bank}}
    events:
      - draw bonus_500; roll 1 1 1 2 2 2; keep 1 1 1 2 2 2: {scores: [1700, 0]}
      - bank: refused
      - draw bonus_300; roll 2 3 4 6 6 2: {player: 1}

  - id: format/confirm-skip-banks
    title: A skip that banks needs no confirming, and pays the waiting penalty
    level: turn
    clauses: [combination-confirm, skip, penalty-when]
    scores: [0, 3000]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
      turn: {bank_after_draw: true}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
        x2: {optional: true}
        bonus_500: {reward: {secure: true}}
        stop: {skip: bank}
        plus_minus: {may_bank: true, penalty: {when: bank}}
    events:
      - draw plus_minus; roll 1 1 1 2 2 2; keep 1 1 1 2 2 2
      - bank: refused
      - draw stop: {scores: [1000, 2000], player: 1}

  - id: format/confirm-no-chain
    title: With one card a turn a Tutto banks by itself, unconfirmed
    level: turn
    clauses: [combination-confirm, chain]
    rules:
      scoring:
        triplet: {then: confirm, points_by_face: {"5": 150}}
        two_triplets: {alike: [3, 3], points: 1000}
      turn: {chain: false}
    events:
      - draw bonus_200; roll 1 1 1 2 2 2; keep 1 1 1 2 2 2: {scores: [1400, 0], player: 1}

  - id: format/roll-wins-at-once
    title: Some of a later roll's dice win before any keep, from behind, and nothing is banked
    level: turn
    clauses: [combination-win]
    scores: [0, 5000]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - roll 6 6 1 6 6: {winners: [0], outright: true}

  - id: format/roll-wins-only-from-one-roll
    title: Dice kept earlier do not help to form a winning combination
    level: turn
    clauses: [combination-win, one-roll]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw bonus_200; roll 6 6 6 2 3 4; keep 6 6 6
      - roll 6 1 4; keep 1; bank: {scores: [700, 0], player: 1}

  - id: format/roll-wins-only-when-it-exists
    title: Five alike win in a turn's first roll, and only score in a later one
    level: game
    clauses: [combination-win, combination-when]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1
      - roll 4 4 4 4 4; keep 4 4 4; bank: {scores: [500, 0], player: 1}
      - draw bonus_200; roll 4 4 4 4 4 4: {winners: [1], outright: true}

  - id: format/roll-wins-before-bust
    title: A roll that both wins and busts wins
    level: turn
    clauses: [combination-win, combination-bust]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw bonus_200; roll 2 2 6 6 6 6: {winners: [0], outright: true}

  - id: format/roll-wins-not-under-collect
    title: Under a card that collects, a roll neither wins nor busts by a combination
    level: turn
    clauses: [combination-when, combination-win, combination-bust, collect]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw straight; roll 2 2 6 6 6 6; keep 2 6
      - roll 1 3 4 5; keep 1 3 4 5; bank: {scores: [2000, 0], player: 1}

  - id: format/roll-wins-deciding-round
    title: A winning roll cuts a deciding round short
    level: game
    clauses: [combination-win, deciding-round-play]
    scores: [5900, 5900, 5900]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 5900, 5900], player: 1}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 5900], player: 2}
      - draw bonus_200; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6000, 6000, 6000], player: 0}
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [6100, 6000, 6000], player: 1}
      - draw bonus_300; roll 6 6 6 6 3 4: {winners: [1], outright: true}

  - id: format/roll-wins-pays-no-penalty
    title: A winning roll, also where dice add nothing, leaves a waiting penalty unpaid
    level: turn
    clauses: [combination-win, penalty-when, dice-score]
    scores: [1000, 3000]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
      turn: {bust_penalty: {points: 300}}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        plus_minus: {penalty: {when: bank}}
    events:
      - draw plus_minus; roll 1 1 1 4 4 4; keep 1 1 1 4 4 4
      - draw plus_minus; roll 6 6 6 6 3 4: {winners: [0], outright: true}

  - id: format/roll-busts-whatever-else
    title: A combination that busts loses the turn, though the roll shows dice that score
    level: turn
    clauses: [combination-bust, bust]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw bonus_200; roll 1 1 1 4 4 4; keep 1 1 1 4 4 4: {turn_points: 1600}
      - draw bonus_300; roll 2 1 2 5 2 1: {player: 1}

  - id: format/roll-busts-only-when-it-exists
    title: Two 3s are harmless in a roll of fewer dice, and bust in a roll of all
    level: turn
    clauses: [combination-bust, combination-when]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw bonus_200; roll 1 1 1 2 4 6; keep 1 1 1
      - roll 3 3 3; keep 3 3 3: {turn_points: 1500}
      - draw bonus_300; roll 3 3 3 1 4 6: {player: 1}

  - id: format/roll-busts-and-pays
    title: Under Fireworks a combination that busts banks the turn, without that roll's dice
    level: turn
    clauses: [combination-bust, bust-banks, keep-all]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    events:
      - draw fireworks; roll 5 2 3 4 6 6; keep 5
      - roll 2 2 1 1 1: {scores: [50, 0], player: 1}

  - id: format/roll-busts-uses-a-retry
    title: A combination that busts uses a retry, and offers no keep even then
    level: cheats
    clauses: [combination-bust, retries]
    scores: [1000, 0]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
      turn: {bust_penalty: {points: 300}}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        plus_minus: {penalty: {when: bank}}
    events:
      - draw chance; draw bonus_200; roll 2 2 1 1 1 4
      - keep 1 1 1: refused
      - roll 5 2 3 4 6 6; keep 5; bank: {scores: [1050, 0], player: 1}

  - id: format/roll-busts-penalty
    title: A combination that busts costs the penalty for a bust, and drops a waiting penalty
    level: turn
    clauses: [combination-bust, bust-penalty, penalty-when]
    scores: [1000, 3000]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
      turn: {bust_penalty: {points: 300}}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        plus_minus: {penalty: {when: bank}}
    events:
      - draw plus_minus; roll 1 1 1 4 4 4; keep 1 1 1 4 4 4
      - draw bonus_200; roll 2 2 1 1 1 4: {scores: [700, 3000], player: 1}

  - id: format/alone-ignores-win-and-bust
    title: A roll scored by itself is worth its best keep, though in a game it would win or bust
    level: roll
    clauses: [scoring-alone, combination-win, combination-bust]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    score_roll: [2, 2, 6, 6, 6, 6]
    points: 600

  - id: format/alone-keep-ignores-win-and-bust
    title: A keep scored by itself is legal, though in a game its roll would win or bust
    level: keep
    clauses: [scoring-alone, combination-win, combination-bust]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    score_keep: [2, 2, 2, 2, 2, 2]
    points: 400

  - id: format/alone-win-is-no-keep
    title: A combination that wins is no part of a keep
    level: keep
    clauses: [combination-win, scoring-alone]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    score_keep: [6, 6, 6, 6, 1]
    accepted: false

  - id: format/alone-bust-is-no-keep
    title: A combination that busts is no part of a keep
    level: keep
    clauses: [combination-bust, scoring-alone]
    rules:
      scoring:
        four_sixes: {dice: [6, 6, 6, 6], then: win}
        five_alike: {alike: [5], then: win, when: first_roll}
        two_twos: {dice: [2, 2], then: bust}
        two_threes: {dice: [3, 3], then: bust, when: all_dice}
    score_keep: [2, 2, 1]
    accepted: false

  - id: format/alone-all-dice
    title: A roll of all the dice counts as a turn's first
    level: roll
    clauses: [scoring-alone, combination-when]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    score_roll: [2, 3, 4, 4, 4, 5]
    points: 700

  - id: format/alone-fewer-dice
    title: A roll of fewer dice counts as a later one
    level: roll
    clauses: [scoring-alone, combination-when]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    score_roll: [2, 3, 4, 4, 4]
    points: 0

  - id: format/alone-short-keep
    title: A keep of fewer dice counts as taken from a turn's first roll
    level: keep
    clauses: [scoring-alone, combination-when]
    rules:
      scoring:
        triplet: {when: all_dice}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    score_keep: [2, 3, 4, 4, 4]
    points: 650

  - id: format/alone-nothing-roll
    title: A roll with nothing is worth its points, since a combination that busts is ignored
    level: roll
    clauses: [scoring-alone, combination-nothing]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        two_threes: {dice: [3, 3], then: bust}
      cards:
        chance: {name: Chance, count: 3, skip: draw, retries: 1}
        collector: {name: Collector, count: 2, collect: {faces: [1, 1, 1, 5, 5, 5]}}
    score_roll: [3, 3, 4, 4, 6, 6]
    points: 500

  - id: format/alone-nothing-keep
    title: A keep of all the dice may be nothing
    level: keep
    clauses: [scoring-alone, combination-nothing]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    score_keep: [2, 2, 4, 4, 6, 6]
    points: 500

  - id: format/alone-nothing-short-keep
    title: A keep of fewer dice is never nothing
    level: keep
    clauses: [scoring-alone, combination-nothing]
    rules:
      scoring:
        nothing: {nothing: true, points: 500}
        opener: {dice: [2, 3], points: 250, when: first_roll}
    score_keep: [2, 2, 4, 4, 6]
    accepted: false

  - id: format/roll-on-must-draw
    title: On completing a card the player must draw, and may bank after a keep under the next
    level: turn
    clauses: [must-roll-on, then]
    rules:
      turn: {must_roll_on: true}
      cards:
        bonus_400: {then: bank}
        bonus_500: {reward: {secure: true}}
        bonus_600: {tuttos: 2}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: refused
      - draw bonus_300; roll 1 2 3 4 6 6; keep 1; bank: {scores: [800, 0], player: 1}

  - id: format/roll-on-then-bank
    title: A card that banks on completion still does
    level: turn
    clauses: [must-roll-on, then]
    rules:
      turn: {must_roll_on: true}
      cards:
        bonus_400: {then: bank}
        bonus_500: {reward: {secure: true}}
        bonus_600: {tuttos: 2}
    events:
      - draw bonus_400; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [900, 0], player: 1}

  - id: format/roll-on-secure
    title: Points are still secured, and then the player must draw
    level: turn
    clauses: [must-roll-on, reward-secure]
    rules:
      turn: {must_roll_on: true}
      cards:
        bonus_400: {then: bank}
        bonus_500: {reward: {secure: true}}
        bonus_600: {tuttos: 2}
    events:
      - draw bonus_500; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [1000, 0]}
      - bank: refused
      - draw stop: {player: 1}

  - id: format/roll-on-incomplete-tutto
    title: The player may bank after a Tutto that does not complete its card
    level: turn
    clauses: [must-roll-on, tuttos, may-bank]
    rules:
      turn: {must_roll_on: true}
      cards:
        bonus_400: {then: bank}
        bonus_500: {reward: {secure: true}}
        bonus_600: {tuttos: 2}
    events:
      - draw bonus_600; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; bank: {scores: [500, 0], player: 1}

  - id: format/roll-on-collect
    title: A complete Straight cannot be banked either, and Stop then loses it
    level: turn
    clauses: [must-roll-on, collect, skip]
    rules:
      turn: {must_roll_on: true}
      cards:
        bonus_400: {then: bank}
        bonus_500: {reward: {secure: true}}
        bonus_600: {tuttos: 2}
    events:
      - draw straight; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6: {turn_points: 2000}
      - bank: refused
      - draw stop: {player: 1}

  - id: format/roll-on-no-chain
    title: With one card a turn a Tutto still banks by itself
    level: turn
    clauses: [must-roll-on, chain]
    rules:
      turn: {must_roll_on: true, chain: false}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3: {scores: [700, 0], player: 1}

  - id: format/roll-on-bank-after-draw
    title: Where a draw allows it, the carry may be banked after the forced draw
    level: turn
    clauses: [must-roll-on, bank-before-draw]
    rules:
      turn: {must_roll_on: true, bank_after_draw: true}
    events:
      - draw bonus_200; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3
      - bank: refused
      - draw bonus_300; bank: {scores: [700, 0], player: 1}
