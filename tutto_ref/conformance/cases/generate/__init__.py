"""Cases for any ruleset: families of recipes, each played out as a script on the engine."""
