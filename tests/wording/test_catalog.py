"""The Fluent files, held against each other and against the source."""

import ast
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

import stolik
from stolik.wording import LANGUAGES, words
from stolik.wording.catalog import Catalog

SOURCE = Path(stolik.__file__).parent
ERRORS = {"StolikError", "IllegalMove", "MalformedRecord", "NoHistory", "RoomError"}


@cache
def entries(language):
    return [
        entry
        for path in sorted((SOURCE / "wording" / language).glob("*.ftl"))
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body
        if not isinstance(entry, ftl.BaseComment)
    ]


def nodes(node):
    yield node
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ftl.BaseNode):
                yield from nodes(child)


@cache
def variables(language):
    """For each message and attribute, the variables it uses, through other messages too."""
    patterns = {}
    for entry in entries(language):
        if isinstance(entry, ftl.Message):
            patterns[entry.id.name] = entry.value
            patterns |= {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}

    def used(name):
        for node in nodes(patterns[name]):
            if isinstance(node, ftl.VariableReference):
                yield node.id.name
            elif isinstance(node, ftl.MessageReference):
                yield from used(node.id.name)

    return {name: set(used(name)) for name, pattern in patterns.items() if pattern}


def possible_strings(node, scope):
    match node:
        case ast.Constant(value=code):
            return [code]
        case ast.IfExp(body=one, orelse=other):
            return possible_strings(one, scope) + possible_strings(other, scope)
        case ast.Attribute(attr="code"):  # another refusal, raised again as a different kind
            return []
        case ast.Name(id=name):
            assigned = [
                code
                for line in ast.walk(scope)
                if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == name
                for code in possible_strings(line.value, scope)
            ]
            if assigned:
                return assigned
    raise AssertionError(f"cannot tell which code this is: {ast.unparse(node)}")


@cache
def refusals_in_source():
    """Each code that is raised, with the names of its facts; None stands for `**facts`."""
    return [
        (code, {keyword.arg for keyword in call.keywords})
        for path in SOURCE.rglob("*.py")
        for scope in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(scope, ast.FunctionDef | ast.AsyncFunctionDef)
        for call in ast.walk(scope)
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in ERRORS
        for code in possible_strings(call.args[0], scope)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_is_found_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    ids = [entry.id.name for entry in entries(language) if isinstance(entry, ftl.Message)]
    assert sorted(name for name in set(ids) if ids.count(name) > 1) == []
    catalog = Catalog(language)
    assert [name for name in ids if name not in catalog] == []


def test_both_languages_have_the_same_messages_and_variables():
    assert variables("pl") == variables("en")


def test_every_code_has_a_message_and_none_is_left_over():
    worded = {name for name in variables("en") if name.startswith("refusal-")}
    assert worded == {f"refusal-{code}" for code, _ in refusals_in_source()}


def test_every_refusal_carries_the_facts_that_its_message_uses():
    for code, facts in refusals_in_source():
        given = facts | {"text", "choices"} if None in facts else facts
        assert variables("en")[f"refusal-{code}"] <= given, code


def test_polish_never_guesses_a_gender():
    gendered = re.compile(r"\b\w+(?:łeś|łaś|łbyś|łabyś)\b|\bpowin(?:ieneś|naś)\b")
    for path in (SOURCE / "wording" / "pl").glob("*.ftl"):
        assert gendered.findall(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("value", ["{name} {0} }{", "\ufdd0you\ufdd1", "JK=5H", "yes", 1, 5])
def test_a_kept_answer_with_gaps_is_what_fluent_says(language, value):
    catalog = Catalog(language)
    for name, used in variables(language).items():
        facts = dict.fromkeys(used, value)
        assert outcome(catalog.format, name, facts) == outcome(catalog._resolve, name, facts)


def outcome(say, name, facts):
    try:
        return say(name, facts)
    except LookupError:  # a number where a card is wanted
        return None


def test_a_missing_message_or_fact_is_an_error():
    with pytest.raises(LookupError, match="no-such-message"):
        words("en").say("no-such-message")
    with pytest.raises(LookupError, match="number"):
        words("en").say("player")


def test_importing_the_library_loads_no_fluent():
    script = "import stolik, sys; print(sorted({'fluent', 'babel'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
