"""How much the conformance suite catches: `python -m tools.strength [rules] [engine]`."""
