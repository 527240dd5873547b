"""From an implementation's wrong answers to their causes.

Terms:

- A *result* is a question, its right answer, and the answer that came. A *failure* is one cut at its first wrong step.
- Its *symptom* is how that step is wrong, such as "own score, too high".
- A *feature* is something that had happened by then, such as "an x2 was drawn" or "the roller leads".
- A *signature* is a symptom, and the features without which it does not show.
- A *finding* is all the failures that have one cause, with a small example and the clause to read.
- A *reading* is a permitted answer to a point that the rules leave open. To keep to one throughout is no failure.
- A *hint* is a house rule under which a finding's answers would be right.
- A mistake of *wiring* is in the adapter and not in the game, such as counting seats from 1.

Start at `settling.explain`, which takes these steps:

1. Choose the readings that come nearest to the answers (`fitting`).
2. Diagnose what still fails under them. A log is diagnosed in `conformance.logs`, and an adapter in `by_experiment`:
   a. check that it gives the same answers again (`repeatability`);
   b. set aside what mistakes of wiring spoil (`wiring`, `mistakes`);
   c. ask simpler `variants` of the simplest failure for as long as they fail too (`shrink`), which gives a signature;
   d. put all failures with that signature in one finding, and go on to the next (`grouping`, `likely_clause`);
   e. look for a house rule for each finding (`hints`, `guesses`).
3. A bug can mimic a reading or hide one, so revise the readings by the findings, and diagnose again (`settling`).
4. Say which readings the answers confirm (`reading_evidence`), and cite only clauses that bear on them (`citing`).
"""
