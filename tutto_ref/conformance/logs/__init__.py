"""Judging the logs of a program that deals for itself: its rules, and its luck. This is `tutto audit`.

A log cannot be asked again, so causes are found by counting and not by experiment. *Finding*, *failure*, *symptom*,
*feature* and *reading* mean what they do in `conformance.diagnosis`. Further terms:

- A *logged* is what one logged event states of the table: scores, player and winners, any of which may be missing.
- A *flaw* is a line past which a game cannot be followed, such as broken JSON.
- A *candidate* is a turn that may be behind a failure. A wrong score shows only where the log next states scores.
- A *cause* is a kind of symptom, and a few features that the candidates have and the sound turns lack.

Start at `run.audit`, which takes these steps:

1. Read the files (`sources`) into `games`, from lines of JSON (`json_lines`) or from a game record (`recorded`).
2. Play every game on the engine (`totals`). Count what passes and which clauses it tests, give its dice
   and cards to the tests of `conformance.chance`, and keep a sample of the games.
3. Have `diagnosis.settling` fit readings to the sample. For each new choice of readings, step 2 is done again.
4. Diagnose the sample (`by_counting`): set aside what `logging_mistakes` spoil, cut each game into `turns`, and find
   the `causes`. Those of `illegal_moves` need no counting, since the engine says why it refuses them.
5. Put the findings, the flaws and the alarms of chance into the `report`.
"""
