"""Judging the logs of a program that deals for itself: its rules, and its luck. This is `tutto audit`.

A log cannot be asked again, so causes are found by counting and not by experiment. The terms of
`conformance.diagnosis` hold here too; a *reading* is still an answer to an open point of the rules. Further terms:

- A *record* is a game as typed at the table. One without dice is a *score pad*, and cannot be audited.
- A *step* is what a log states of the table after an event: any of scores, player and winners.
- A *flaw* is a line past which a game cannot be followed, such as broken JSON.
- A *candidate* is a turn that may be behind a failure. A *sound* turn is known to agree with the engine.
- A *cause* is a class of symptom, and a few features that the candidates have and the sound turns lack.
- An *alarm* is a test of chance whose counts are too odd for luck.

Start at `run.audit`, which takes these steps:

1. Read the files (`sources`) into `games`, from lines of JSON (`json_lines`) or from a game record (`recorded`).
2. Play every game on the engine (`totals`). Count what passes and which clauses it tests, give its dice
   and cards to the tests of `conformance.chance`, and keep a sample of the games.
3. Have `diagnosis.settling` fit readings to the sample. For each new choice of readings, step 2 is done again.
4. Diagnose the sample (`by_counting`): set aside what `logging_mistakes` spoil, cut each game into `turns`, and find
   the `causes`. Those of `illegal_moves` need no counting, since the engine says why it refuses them.
5. Put the findings, the flaws and the alarms of chance into the `report`.
"""
