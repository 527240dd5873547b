"""Whether the dice and the shuffle of a logged program are fair."""
