"""The template, broken in one way: python broken_adapter.py HOW [FILE]. Most ways spare the handshake."""

import json
import os
import runpy
import subprocess
import sys
import time
from pathlib import Path

answer = runpy.run_path(str(Path(__file__).parent.parent / "conformance/adapters/template.py"))["answer"]
how = sys.argv[1]
NASTY = "\x1b[2J\x00\ud800</pre><script>alert(1)</script>]]>\n```\n# [x](http://a) [red]"


def say(data):
    os.write(1, data if isinstance(data, bytes) else json.dumps(data).encode() + b"\n")


print("last words", file=sys.stderr, flush=True)
if how == "prints-a-banner":
    say(b"\n> my-tutto@1.0.0 start\n> node adapter.js\n\n")
if how == "never-reads":
    time.sleep(600)
if how.startswith("has-children"):
    nap = [sys.executable, "-c", "import time; time.sleep(600)"]
    children = [subprocess.Popen(nap, start_new_session=alone) for alone in (False, True)]
    with Path(sys.argv[2]).open("a") as pids:
        print(os.getpid(), *(child.pid for child in children), file=pids)
held = []
rulesets = 0
for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    if request["op"] == "set_rules":
        rulesets += 1
        say({"id": request["id"], "accepted": how == "ignores-rules" or (how == "declines-variants" and rulesets == 1)})
        continue
    reply = {"id": request["id"], **answer(request)}
    if request["op"] == "hello":
        reply["custom_rules"] = how.startswith(("declines", "ignores"))
        if how == "nasty":
            reply["name"] = NASTY
    if how == "forgets-to-flush":
        held.append(reply)
    elif request["op"] == "hello":
        say(reply)
    elif how in ("hangs", "has-children-and-hangs") or (how == "hangs-later" and count > 100):
        if how == "hangs-later":
            Path(sys.argv[2]).touch()
        time.sleep(600)
    elif how == "crashes" or (how == "crashes-on-some" and len(request["dice"]) == 2 and 1 in request["dice"]):
        sys.exit(3)
    elif how == "floods":
        while True:
            say(b"x" * 65536)
    else:
        if how == "floods-stderr":
            os.write(2, b"e" * 50_000)
        if how == "nasty":
            os.write(2, NASTY.encode(errors="replace"))
        say(
            {
                "chatters": b"Rolling the dice...\n",
                "bad-utf8": b'{"id":1,"note":"\xe9"}\n',
                "no-newline": json.dumps(reply).encode(),
                "wrong-id": reply | {"id": request["id"] + 1},
                "false-for-0": reply | {"points": reply.get("points") or False},
                "remembers": reply | {"points": reply.get("points", 0) + (request["dice"] == [5] and count > 1)},
                "errs": {"id": request["id"], "error": "out of cheese"},
                "nasty": {"id": request["id"], "error": NASTY},
            }.get(how, reply)
        )
for reply in held:
    say(reply)
