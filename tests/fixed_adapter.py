"""The reference engine under one ruleset, without `custom_rules`: python -m tests.fixed_adapter RULES"""

import sys

from tutto_ref import load_rules
from tutto_ref.conformance.adapter.reference import ReferenceAdapter


class Fixed(ReferenceAdapter):
    def answer(self, request):
        return super().answer(request) | ({"custom_rules": False} if request["op"] == "hello" else {})


if __name__ == "__main__":
    Fixed(load_rules(sys.argv[1])).serve(sys.stdin.buffer, sys.stdout.buffer)
