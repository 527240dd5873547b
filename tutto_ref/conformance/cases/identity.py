"""What tells one suite from another, also between releases."""

import hashlib
import json

from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import Json
from tutto_ref.version import __version__

from .written import written_scripts


def suite_summary() -> Json:
    """How a report names the suite. Generated cases take long to make, so `make vectors` keeps their digests."""
    cases = [written_scripts(), shipped_yaml("conformance", "generated.json")]
    return {"version": __version__, "digest": digest_of(cases)}


def digest_of(data: object) -> str:
    """A hash of anything that JSON can hold."""
    return "sha256:" + hashlib.sha256(json.dumps(data).encode()).hexdigest()
