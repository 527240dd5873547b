"""The specification holds together: schemas, clauses, cases, sentences and shipped rulesets."""

import json
import re
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator
from jsonschema_specifications import REGISTRY as SPECIFICATIONS
from referencing import Registry, Resource

from tests.suites import format_cases
from tests.support import ROOT, SCHEMAS, house_rule_paths, stored, tutto, tutto_json, validator
from tutto_ref.authoring.examples import example_faults, misses
from tutto_ref.conformance.cases.written import read_case, write_case, written_format_case, written_scripts
from tutto_ref.conformance.expected import level_of, predict
from tutto_ref.files import shipped_yaml
from tutto_ref.language.differences import differences
from tutto_ref.language.sentences import _GOAL, _LIMITS
from tutto_ref.language.words import LANGUAGES, TERMS, Words
from tutto_ref.rulesets import (
    clauses,
    house_rule_names,
    load_ruleset,
    open_points,
    ruleset_from_json,
    ruleset_names,
    schema,
)
from tutto_ref.rulesets.facts import facts_under
from tutto_ref.rulesets.keys import choices_of, format_keys, is_default, key_of, settings

DIGESTS = json.loads(stored("digests.json"))
# Its verbs for a Tutto and a bust do not suit the words of a game without cards.
ENGLISH_ALONE_MINDS_CARDS = {("turn", "bust", 1), ("questions", "bust_after_tutto", "ask")}


def case_of(script):
    case = written_format_case(script) if "rules" in script else read_case(script, load_ruleset().rules)
    return case, (case.variant or load_ruleset()).rules


def all_properties(rule):
    if isinstance(rule, dict):
        if "description" in rule and isinstance(rule.get("properties"), dict):
            yield from rule["properties"].items()
        for key, child in rule.items():
            if key != "complete":
                yield from all_properties(child)


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_valid_and_describes_every_key(name):
    Draft202012Validator.check_schema(schema(name))
    assert [key for key, rule in all_properties(schema(name)) if "description" not in rule] == []


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_suits_a_strict_validator(name):
    """Such as ajv, which refuses an unknown keyword, and reads no other file."""
    vocabularies = (each for uri, each in SPECIFICATIONS.items() if "2020-12/meta" in uri)
    keywords = {keyword for each in vocabularies for keyword in each.contents["properties"]}
    whole = Resource.from_contents(schema(name))
    resolver = (whole @ Registry()).resolver(schema(name)["$id"])
    parts = [whole]
    for part in parts:
        parts += (each for each in part.subresources() if isinstance(each.contents, dict))
        assert set(part.contents) <= keywords
        assert resolver.lookup(part.contents.get("$ref", "#")).contents


@pytest.mark.parametrize("name", ["script", "outcome"])
def test_a_case_has_the_form_of_an_example(name):
    assert schema("case")["$defs"][name] == schema("ruleset")["$defs"][name]


def test_every_key_has_a_default_or_says_that_it_has_none_and_has_a_clause():
    defined = {key for clause in clauses().values() for key in clause.keys}
    assert defined == set(format_keys())
    assert all("default" in rule or "no default" in rule["description"] for rule in format_keys().values())


def test_clauses_and_open_points_are_well_formed():
    source = shipped_yaml("spec", "clauses.yaml")
    assert len(clauses()) == len(source["clauses"])
    assert all(each.basis in source["bases"] and each.section in source["sections"] for each in clauses().values())
    assert len(open_points()) == 9
    assert all(
        point.clause in clauses() and len(dict(point.readings)) == len(point.readings) for point in open_points()
    )


def test_case_files_suit_their_schema():
    for path in (ROOT / "conformance/cases").glob("*.yaml"):
        validator("case").validate(json.loads(json.dumps(shipped_yaml("conformance", "cases", path.name))))


def test_every_clause_has_a_case_and_every_case_a_clause():
    scripts = written_scripts()
    assert all(script["clauses"] for script in scripts)
    assert {clause for script in scripts for clause in script["clauses"]} == set(clauses()) - {
        "fair-dice",
        "fair-shuffle",
    }
    assert len({script["id"] for script in scripts}) == len(scripts) >= 150


@pytest.mark.parametrize("script", written_scripts(), ids=lambda script: script["id"])
def test_the_engine_agrees_with_a_written_case(script):
    case, rules = case_of(script)
    assert list(predict(rules, case.question)) == case.expected
    assert list(misses(rules, script)) == []
    assert level_of(rules, case.question) == case.level


def test_a_case_that_is_written_out_reads_back_the_same():
    for case, rules in map(case_of, written_scripts()):
        again = read_case(yaml.safe_load(write_case(case))[0], rules)
        assert (again.question, again.expected) == (case.question, case.expected)


@pytest.mark.parametrize("generated", [False, True])
def test_custom_rules_are_tested_on_every_key_and_value(generated):
    variants = {case.variant for case in format_cases() if case.generated == generated}
    used = [
        (key_of(path), value, is_default(path, value))
        for each in variants
        for path, value in settings(each.data).items()
    ]
    for key, rule in format_keys().items():
        assert any(each == key and not default for each, _, default in used), key
        assert set(choices_of(rule)) <= {value for each, value, _ in used if each == key and choices_of(rule)}, key
    for variant in variants:
        assert ruleset_from_json(variant.data).digest == variant.digest


def test_shipped_rulesets_keep_their_meaning():
    assert {each["id"]: each["digest"] for each in tutto_json("rulesets")["rulesets"]}.items() >= DIGESTS.items()


@pytest.mark.parametrize("name", ruleset_names())
def test_a_shipped_ruleset_passes_the_checks_that_users_files_get(name):
    checked = load_ruleset(ROOT / f"spec/rulesets/{name}.yaml")
    assert checked.data == load_ruleset(name).data
    # In Zilch, four 1s and two 5s are worth more apart than as four alike with a pair.
    assert ["still pays 2,100" in each.message for each in checked.warnings] == [True] * (name == "zilch")
    assert example_faults(checked) == []
    assert set(checked.data["description"]) == set(LANGUAGES)


def test_the_decks():
    assert [sum(load_ruleset(name).rules.deck) for name in ("tutto", "tutto-66", "dice-only")] == [56, 66, 1]
    assert [load_ruleset(name).rules.target for name in ("tutto-short", "tutto", "tutto-long")] == [4000, 6000, 10000]


def test_a_digest_ignores_names_labels_order_and_stated_defaults(write):
    same = """extends: tutto
name: Other
scoring: {single_one: null, ace: {dice: [1], points: 100}}
cards: {x2: {name: Double, keep: any}}
"""
    assert load_ruleset(write(same)).digest == DIGESTS["tutto"]
    assert load_ruleset(write(same.replace("any", "all"))).digest != DIGESTS["tutto"]


@pytest.mark.parametrize("path", house_rule_paths(), ids=lambda path: path.stem)
def test_a_house_rules_first_example_shows_its_effect(path):
    ruleset = load_ruleset(path)
    assert (example_faults(ruleset), ruleset.data) == ([], load_ruleset(path.stem).data)
    assert list(misses(load_ruleset().rules, ruleset.examples[0]))
    assert all(differences(ruleset, ruleset.parent, language) for language in LANGUAGES)


def test_the_schema_stands_alone_for_editors(write, tmp_path):
    def check(*files):
        command = [sys.executable, "-m", "check_jsonschema", "--schemafile", address, *map(str, files)]
        return subprocess.run(command, capture_output=True).returncode

    tutto("new", tmp_path / "starter.yaml")
    address = re.match(r"# yaml-language-server: \$schema=(file:\S+)", (tmp_path / "starter.yaml").read_text())[1]
    exported = write(tutto("export").stdout, "exported.json")
    assert check(tmp_path / "starter.yaml", exported, *house_rule_paths(), *(ROOT / "spec/rulesets").glob("*")) == 0
    assert check(write("extends: tutto\ncards: {stop: {skip: maybe}}")) == 1
    assert check(write("game: {target: 4000}")) == 1


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(child, (*path, key))
    else:
        yield path, value


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_and_value_has_a_sentence(language):
    sentences = shipped_yaml("spec", "text", f"{language}.yaml")["keys"]
    assert set(sentences) == set(format_keys())
    for key, rule in format_keys().items():
        choices = choices_of(rule)
        if choices and key != "scoring.*.nothing":  # it is one way to name the dice, and false names none
            assert set(sentences[key]) == set(choices)
            assert len(set(sentences[key].values())) == len(choices)


def test_each_key_of_a_card_has_its_place_in_the_cards_text():
    in_another_sentence = {"count", "reward.of", "penalty.points"}
    keys = {key.removeprefix("cards.*.") for key in format_keys() if key.startswith("cards.")}
    assert keys == {*_GOAL, *_LIMITS, *in_another_sentence}


@pytest.mark.parametrize("folder", [(), ("rulebook",), ("table",)])
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_has_the_same_sentences_blanks_and_facts(language, folder):
    """Each language has the units, terms and synonyms that it needs, and uses a term where that reads best."""

    def blanks_and_facts(language):
        texts = leaves(shipped_yaml("spec", "text", *folder, f"{language}.yaml"))
        return {
            path: set(re.findall(r"\{\w+|<\w+\?", text)) - {"{tutto", "{bust"}
            for path, text in texts
            if path[0] not in ("units", "terms") and path[:2] != ("search", "synonyms")
        }

    english, other = blanks_and_facts("en"), blanks_and_facts(language)
    for path in ENGLISH_ALONE_MINDS_CARDS & english.keys():
        english[path].discard("<cards?")
        other[path].discard("<cards?")
    assert other == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_sentences_use_only_the_units_and_facts_that_exist(language):
    files = [shipped_yaml("spec", "text", *folder, f"{language}.yaml") for folder in ((), ("rulebook",), ("table",))]
    text = json.dumps(files)
    terms = files[0]["terms"]
    for blank, form in set(re.findall(r"\{(\w+):(\w+)\}", text)):
        assert form.lower() in (terms[blank]["usual"] if blank in terms else files[0]["units"]), (blank, form)
    assert all(each["own"].keys() == each["usual"].keys() for each in terms.values())
    assert set(re.findall(r"<(\w+)\?", json.dumps([files[1]["example"], files[2]]))) == {"cards"}  # at a table
    rulesets = [load_ruleset(name).rules for name in (*ruleset_names(), *house_rule_names())]
    facts = {fact for rules in rulesets for card in rules.cards for fact in facts_under(rules, card)}
    assert set(re.findall(r"<(\w+)\?", text)) <= facts | {"follows"}
    assert text.count("<") == text.count(">") - text.count(' > "') == len(re.findall(r"<\w+\?", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_spells_out_a_term(language):
    words = Words.of(load_ruleset(), language)
    usual = [words.term(name, form) for name in TERMS for form in ("word", "plural")]
    spelt_out = re.compile(rf"(?i)(?<![{{<\w])({'|'.join(usual)})\b")
    files = [shipped_yaml("spec", "text", *folder, f"{language}.yaml") for folder in ((), ("rulebook",), ("table",))]
    said = (each for file in files for each in leaves(file) if each[0][0] not in ("terms", "search"))
    found = [path for path, text in said if spelt_out.search(text)]
    assert found == [("cutouts", "intro")]  # which names the game


def test_each_language_has_its_number_format():
    assert [Words(each).number(12345.5, 1) for each in LANGUAGES] == [
        "12,345.5",
        "12\u202f345,5",
        "12.345,5",
        "12.345,5",
    ]
