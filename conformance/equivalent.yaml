# Mutants that survive `make strength`, each with the reason why no case could tell it from the original.
# A * stands for any text. A rule mutant of a key that has no effect needs no entry: the loader knows those.

rules:
  - reason: The protocol never sends a table or a face that the rules do not allow, so allowing more cannot show.
    mutants: [players.min=1, players.max=11, dice.faces=7]
  - reason: A Cloverleaf ends in a bust or in a win, so its points are never banked.
    mutants: [cards.cloverleaf.dice_score=true]
  - reason: No player can ever choose to bank less than a single 5, so a least amount up to that changes nothing.
    mutants: [turn.min_bank=1, turn.min_bank=50, turn.opening=1, turn.opening=50]

engine:
  - reason: "The protocol never calls it: it serves bots and pages, and property tests check it."
    mutants:
      - 'game.all_rolls: *'
      - 'game.dice_left: *'
      - 'game.legal_moves: *'
  - reason: "It only picks the reason for a refusal, which the protocol does not carry."
    mutants:
      - 'turn.keep: raise Refusal("roll_first" if *'
      - 'turn.roll: raise Refusal("keep_first" if *'
      - 'turn.why_not_draw: *'
      - 'turn.why_not_keep: *'
  - reason: "It only changes speed, memory, or whether a value could be changed in place."
    mutants:
      - '*: @dataclass(*'
      - '*: @lru_cache(*'
      - 'scoring: _REMEMBERED = *'
  - reason: "It only concerns what is never sent: a face that no die has, or a starting score out of range."
    mutants:
      - 'game.new_game: if not all(0 <= score *'
      - 'turn.roll: if dice[0] < 1 or *'
  - reason: "Among the few words that this value can be, the changed comparison picks the same ones."
    mutants:
      - 'ending.decide: if len(leaders) == 1 or rules.tie == "shared": => if len(leaders) == 1 or rules.tie >= "shared":'
      - 'ending.decide: if rules.tie == "playoff": => if rules.tie >= "playoff":'
      - 'ending.end_turn: if rules.ending == "at_once": => if rules.ending <= "at_once":'
      - 'ending.end_turn: if rules.ending == "last_turns": => if rules.ending >= "last_turns":'
      - 'ending.end_turn: last = rules.ending != "check_at_round_end" => last = rules.ending > "check_at_round_end"'
      - 'penalties.payers: if debt.penalty.who == "leaders_if_behind" and standing == top: => if debt.penalty.who >= "leaders_if_behind" and standing == top:'
      - 'penalties.payers: if debt.penalty.who == "others": => if debt.penalty.who >= "others":'
      - 'penalties.payers: standing = state.scores[roller] + (debt.carry if debt.penalty.lead == "with_carry" else 0) => standing = state.scores[roller] + (debt.carry if debt.penalty.lead >= "with_carry" else 0)'
      - 'scoring.legal_keeps: if card.keep == "all" and len(keeps) > 1: => if card.keep <= "all" and len(keeps) > 1:'
      - 'scoring.may_hold: if collect.order == "any": => if collect.order <= "any":'
      - 'turn.complete_card: if card.penalty.points and card.penalty.when == "bank": => if card.penalty.points and card.penalty.when <= "bank":'
      - 'turn.complete_card: return bank_points(rules, state) if card.then == "bank" or not rules.chain else state => return bank_points(rules, state) if card.then <= "bank" or not rules.chain else state'
      - 'turn.draw: if card.skip == "none": => if card.skip >= "none":'
      - 'turn.draw: if turn.hand and turn.phase != "complete": => if turn.hand and turn.phase > "complete":'
      - 'turn.draw: return bank_points(rules, state) if card.skip == "bank" else end_turn(rules, state) => return bank_points(rules, state) if card.skip <= "bank" else end_turn(rules, state)'
      - 'turn.keep: if phase != "rolled": => if phase < "rolled":'
      - 'turn.rewarded: if reward.carry == "drop": => if reward.carry <= "drop":'
      - 'turn.rewarded: if reward.of == "turn": => if reward.of >= "turn":'
      - 'turn.roll: return bank_points(rules, state) if hand.card.on_bust == "bank" else end_turn(rules, state) => return bank_points(rules, state) if hand.card.on_bust <= "bank" else end_turn(rules, state)'
      - 'turn.why_not_bank: if phase != "complete" and not hand.card.may_bank: => if phase > "complete" and not hand.card.may_bank:'
      - 'turn.why_not_bank: if phase == "complete" and hand.card.then == "draw": => if phase <= "complete" and hand.card.then == "draw":'
      - 'turn.why_not_bank: if phase == "complete" and hand.card.then == "draw": => if phase == "complete" and hand.card.then >= "draw":'
      - 'turn.why_not_bank: if phase == "rolled": => if phase >= "rolled":'
  - reason: "The value is a count or a maximum that cannot lie on the other side, so the changed comparison is the same."
    mutants:
      - 'ending.decide: if len(leaders) == 1 or rules.tie == "shared": => if len(leaders) <= 1 or rules.tie == "shared":'
      - 'ending.decide: leaders = tuple(seat for seat in still_in if state.scores[seat] == top) => leaders = tuple(seat for seat in still_in if state.scores[seat] >= top)'
      - 'penalties.payers: if debt.penalty.who == "leaders_if_behind" and standing == top: => if debt.penalty.who == "leaders_if_behind" and standing >= top:'
      - 'penalties.payers: return [seat for seat in others if state.scores[seat] == top] => return [seat for seat in others if state.scores[seat] >= top]'
      - 'scoring.legal_keeps: keeps = {dice: points for dice, points in keeps.items() if len(dice) == most} => keeps = {dice: points for dice, points in keeps.items() if len(dice) >= most}'
      - 'turn.keep: if hand.card.endless or state.turn.tuttos < hand.card.tuttos: => if hand.card.endless or state.turn.tuttos != hand.card.tuttos:'
      - 'turn.keep: if len(dice) < len(rolled): => if len(dice) != len(rolled):'
      - 'turn.take_card: if left[place] == 0: => if left[place] <= 0:'
  - reason: "Equal values are one object here (small numbers, words in the source, the first maximum), so `is` is `==`."
    mutants:
      - 'penalties.payers: if debt.penalty.who == "leaders_if_behind" and standing == top: => if debt.penalty.who == "leaders_if_behind" and standing is top:'
      - 'penalties.payers: others = [seat for seat in state.round.still_in if seat != roller] => others = [seat for seat in state.round.still_in if seat is not roller]'
      - 'scoring.best_split: if part[0] == dice[0] and part != dice and (points := combination_points(scoring, part)): => if part[0] is dice[0] and part != dice and (points := combination_points(scoring, part)):'
      - 'scoring.legal_keeps: keeps = {dice: points for dice, points in keeps.items() if len(dice) == most} => keeps = {dice: points for dice, points in keeps.items() if len(dice) is most}'
      - 'turn.draw: if turn.hand and turn.phase != "complete": => if turn.hand and turn.phase is not "complete":'
      - 'turn.keep: if hand.card.endless or state.turn.tuttos < hand.card.tuttos: => if hand.card.endless or state.turn.tuttos is not hand.card.tuttos:'
      - 'turn.keep: if len(dice) < len(rolled): => if len(dice) is not len(rolled):'
      - 'turn.keep: if phase != "rolled": => if phase is not "rolled":'
      - 'turn.roll: if len(dice) != rules.dice_count - len(held): => if len(dice) is not rules.dice_count - len(held):'
      - 'turn.why_not_bank: if phase != "complete" and not hand.card.may_bank: => if phase is not "complete" and not hand.card.may_bank:'
      - 'turn.why_not_bank: if phase == "complete" and hand.card.then == "draw": => if phase is "complete" and hand.card.then == "draw":'
      - 'turn.why_not_bank: if phase == "drawn" and hand.first: => if phase is "drawn" and hand.first:'
      - 'turn.why_not_bank: if phase == "drawn" and not rules.bank_after_draw: => if phase is "drawn" and not rules.bank_after_draw:'
      - 'turn.why_not_bank: if phase == "rolled": => if phase is "rolled":'
  - reason: "Without the check a keep is still refused, since no dice are waiting to be kept."
    mutants:
      - 'turn.keep: if phase != "rolled": => if phase > "rolled":'
  - reason: "It only changes which splits are tried, or a shortcut, and not the best of them."
    mutants:
      - 'scoring.best_split: best = max(best, points + rest if rest else 0) => best = max(best, points + rest if rest else -1)'
      - 'scoring.best_split: if part[0] == dice[0] and part != dice and (points := combination_points(scoring, part)): => if part[0] <= dice[0] and part != dice and (points := combination_points(scoring, part)):'
      - 'scoring.best_split: if part[0] == dice[0] and part != dice and (points := combination_points(scoring, part)): => if part[0] == dice[0] and part is not dice and (points := combination_points(scoring, part)):'
      - 'scoring.best_split: if part[0] == dice[0] and part != dice and (points := combination_points(scoring, part)): => if part[0] >= dice[0] and part != dice and (points := combination_points(scoring, part)):'
      - 'scoring.legal_keeps: if card.keep == "all" and len(keeps) > 1: => if card.keep == "all" and len(keeps) > 0:'
      - 'scoring.legal_keeps: if card.keep == "all" and len(keeps) > 1: => if card.keep == "all" and len(keeps) >= 1:'
  - reason: "The first draw sets the count of Tuttos before anything reads it."
    mutants:
      - 'state: NEW_TURN = Turn("start", None, 0, (), (), 0) => NEW_TURN = Turn("start", None, 0, (), (), -1)'
      - 'state: NEW_TURN = Turn("start", None, 0, (), (), 0) => NEW_TURN = Turn("start", None, 0, (), (), 1)'
