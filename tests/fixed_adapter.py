"""The reference engine under one ruleset, without `custom_rules`: python -m tests.fixed_adapter RULES"""

import sys

from tools.strength.rules import FixedRules
from tutto_ref import load_rules

if __name__ == "__main__":
    FixedRules(load_rules(sys.argv[1])).serve(sys.stdin.buffer, sys.stdout.buffer)
