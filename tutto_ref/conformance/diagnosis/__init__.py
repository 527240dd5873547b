"""From an implementation's wrong answers to their causes.

Terms:

- A *case* is a question with its right answer, and a *clause* is one rule in `spec/clauses.yaml`.
- A *result* is a case and the answer that came. A *failure* is a wrong result, cut off after its first wrong step.
- Its *symptom* is how that step is wrong, such as "own score, too high".
- A *feature* is something that had happened by then, such as "an x2 was drawn".
- A *signature* is a symptom, and the features without which it does not show.
- The *extent* of a fault is the cards under which it shows, or the *limit* from which it does.
- A *finding* is all the failures that have one cause, with a small example and the clause to read.
- A *reading* is a permitted answer to a point that the rules leave open. To keep to one throughout is no failure.
- A *hint* is a house rule under which a finding's answers would be right.
- A *variant* is all the rules that a program plays otherwise, as far as they can be asked for. Each is a *departure*.
- Rules *explain* an answer that is right under them, and *mend* one whose first wrong step is.
- A mistake of *wiring* is in the adapter and not in the game, such as counting seats from 1.
- The *roller* is the seat to move. A *plain* card has the usual dice and no penalty, as a bonus card has.
- A *sheet* is a game told in whole turns, with no dice.
- An adapter's *levels* are the kinds of question that it answers. Only a `referee` must refuse every illegal move.

Start at `settling.explain`, which takes these steps:

1. Choose the readings that come nearest to the answers (`fitting`).
2. Diagnose what still fails under them. For a live adapter, `by_experiment` does this:
   a. check that it gives the same answers again (`repeatability`);
   b. set aside what mistakes of wiring spoil (`wiring`, `mistakes`);
   c. read off the `variant` that it plays (`scoring_table`, `played_rules`), with a finding for each departure;
   d. `simplify` the simplest other failure for as long as it still fails (`shrink`), and measure its `extent`;
   e. put all failures with its signature in one finding, and go on to the next (`grouping`, `likely_clause`);
   f. look for a house rule for each finding (`hints`, `guesses`).
3. A bug can mimic a reading or hide one, so revise the readings by the findings, and diagnose again (`settling`).
4. Say which readings the answers confirm (`reading_evidence`), and cite only clauses that bear on them (`citing`).
"""
