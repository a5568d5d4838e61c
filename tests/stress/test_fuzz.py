"""Whatever a file holds, the outcome is a result or an error that says where. `--thorough` tries far more."""

import re
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.cli import main
from generator.dice import Dice
from generator.errors import InputError
from generator.seeds import Stream
from generator.tables import references
from generator.tables.ranges import parse_spans
from tests.support import FROZEN

ODD = [
    *("", "~", "[]", "{}", "[[a]]", "{a: b}", "[{a: []}]", "true", "0", "-1", "1.5", "99999999999", "9" * 5_000),
    *("d0", "d4", "d7", "0d6", "2d6-40", "+9", "-9", "6-1", "1-9999999", "00", "x" * 400),
    *("²", "٣", "界😀", "\u202e", "' '", '"\\0"', "<b>", "{{ x }}", "|", ":::", "../x"),
    *("${", "${}", "$${", "${d6|a|plural}", "${pc9}", "${here.x}", "${check}", "${check x y z}", "${crowd x}"),
    *("${omens as omens}", "${Grit?}", "${person.they}", "${finale}", "${rule.x}"),
    *("opening", "any", "all", "pc1", "Harm", "Sweep", "Gasworks", "*a", "&a", "=1", '"', ",", ";", "\t", "# ", "[^1]"),
]
TABLES = {
    "t.md": "# Finds (2d6)\n\n| 2d6 | Find | d4 | Mood |\n|---|---|---|---|\n| 2-6 | *Tins* | 1 | Sad |\n"
    "| 7+ | A [map](x) | 2–4 | Glad |\n\nRoll d4:\n\n1. One\n2. Two\n3. Three\n4. Four\n\n"
    "<table><tr><th>d2</th><th>Side</th></tr>\n<tr><td>1</td><td colspan=1>Up</td></tr>\n"
    "<tr><td>2</td><td>Down</td></tr></table>\n",
    "t.txt": "Salvage (d66)\n11-36. A bell with the\n   clapper tied\n41-56) Peaches\n61-66: A ring\n",
    "t.csv": 'My tables\n\ntable,roll,text,weight\nfinds,1-3,"Tins, 4",2\nfinds,4-6,Rope,1\nmoods,1,Sad,1\n',
    "t.yaml": "moods: [Sad, Glad]\nfinds:\n  die: d6\n  rows:\n    1-3: Tins\n    4-6: {text: Rope, tags: long}\n",
    "t.json": '{\n"name": "Finds",\n"formula": "1d6",\n"results": [\n{"range": [1, 3],\n"weight": 1,\n"type": 0,\n'
    '"text": "[[1d4]] tins"},\n{"range": [4, 6],\n"description": "<p>Rope</p>"}\n]\n}\n',
}
ROSTER = (
    "Sign-ups\nTable,Slot,GM,Player,Pronouns,Occupation\n1,Sat 10:00,Zoë,Amy,she/her,Sweep\n,,,Bob,,\n2,Sun,Al,Cy,,\n"
)
DIRECTIVES = (
    "::table omens\n::rules brief\n::kit Link\n::sheet Ladderman\n::character occupation=sweep seed=a\n"
    "::party players=2\n::adventure mission=1 hours=1\n::map district\n::odds position\n::index\n::credits\n"
)
HACK = ("--hack", "lamplighters", "--seed", "s", "--force")
USES_OF_A_HACK = [
    ("check", "lamplighters"),
    ("packet", *HACK, "--hours", 1, "-o", "p.html"),
    ("zine", *HACK, "-o", "z.html"),
    ("playtest", *HACK[:-1], "--games", 5),
    ("odds", *HACK[:2]),
]
ONESHOT = ("oneshot", *HACK, "--hours", 1, "--players", 1, "-o", "out")
# Each target: the files to spoil, the commands to run until one refuses, and one that prints.
TARGETS = {
    "settings": (["lamplighters/hack.yaml"], USES_OF_A_HACK, ONESHOT),
    "content": ([f"lamplighters/{name}.yaml" for name in ("plots", "places", "tables/night")], USES_OF_A_HACK, ONESHOT),
    "chapters": (["lamplighters/zine/15-fog.md"], [USES_OF_A_HACK[2]], ("zine", *HACK, "-o", "z.pdf")),
    "directives": (["lamplighters/zine/40-kits.md"], [USES_OF_A_HACK[2]], None),
    "imports": (list(TABLES), [("import", "FILE", "-o", "in.yaml", "--force")], None),
    "saves": (
        ["saved/mission.yaml", "saved/party.yaml", "saved/oneshot.yaml"],
        [("packet", "FILE", "-o", "p.html", "--force"), ("reroll", "FILE", "characters.1", "--force")],
        ("oneshot", "FILE", "-o", "out", "--force"),
    ),
    "events": (["saved/event.yaml"], [("convention", "FILE", "--only", 1, "--parts", "divider", "-o", "t.pdf")], None),
    "rosters": (["r.csv"], [("convention", "--roster", "FILE", *HACK, "--parts", "divider", "-o", "kit")], None),
}
SAMPLE, THOROUGH, PRINT_EVERY = 2, 150, 15


def spoiled(text, random):
    for _ in range(random.choice([1, 1, 1, 2, 3])):
        lines = text.split("\n")
        n, m = random.randrange(len(lines)), random.randrange(len(lines))
        words = list(re.finditer(r"[\w+-]+|\[[^\[\]]*\]|\{[^{}]*\}", lines[n])) or [re.search("$", lines[n])]
        word, odd = random.choice(words), random.choice(ODD)
        before, after = lines[n][: word.start()], lines[n][word.end() :]
        lines[n] = random.choice(
            [
                *[before + odd + after] * 3,
                *[re.sub(r"(?<=[:-] ).*", lambda _, odd=odd: odd, lines[n], count=1)] * 3,
                before + word[0] + odd + after,
                "",
                lines[m],
                f"{lines[n]}\n{lines[n]}",
            ]
        )
        text = "\n".join(lines)
    return text


def outcome_of(commands, path):
    for command in commands:
        arguments = [path if each == "FILE" else str(each) for each in command]
        done = CliRunner().invoke(main, [*arguments, "--debug"])
        if isinstance(done.exception, InputError):
            places = [
                each.where or re.search(r"\w\.(yaml|md|csv|txt|json)", each.cause) for each in done.exception.problems
            ]
            is_about_the_argument = "this game has no `characters`" in str(done.exception)
            return "error" if any(places) or is_about_the_argument else f"no place: {done.exception}"
        if done.exception and not isinstance(done.exception, SystemExit):
            return f"fault in {command[0]}: {done.exception!r}"
        if done.exit_code:
            return "error"
    return "result"


@pytest.mark.parametrize("target", TARGETS)
def test_a_spoiled_file_gives_a_result_or_a_located_error(target, pytestconfig):
    shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
    for name, text in (
        TABLES | {"r.csv": ROSTER, "lamplighters/zine/40-kits.md": DIRECTIVES * (target == "directives")}
    ).items():
        Path(name).write_text(text, encoding="utf-8")
    paths, commands, printing = TARGETS[target]
    counts, faults = Counter(), {}
    for n in range((THOROUGH if pytestconfig.getoption("thorough") else SAMPLE) * (8 if target == "imports" else 1)):
        random = Random(f"{target}{n}")
        path = Path(random.choice(paths))
        original = path.read_text(encoding="utf-8")
        path.write_text(text := spoiled(original, random), encoding="utf-8")
        outcome = outcome_of(
            [*commands, *([printing] if printing and n % PRINT_EVERY == PRINT_EVERY - 1 else [])], str(path)
        )
        counts[outcome] += 1
        if outcome not in ("result", "error"):
            faults[outcome[:200]] = (
                n,
                path.name,
                [line[:120] for line in set(text.split("\n")) - set(original.split("\n"))],
            )
        path.write_text(original, encoding="utf-8")
    print(f"{target}: {counts['result']} results, {counts['error']} errors")
    assert not faults, "\n".join(f"{outcome} {case}" for outcome, case in faults.items())


def texts_of(*pieces):
    return st.lists(st.one_of(st.sampled_from(pieces), st.text(max_size=2)), max_size=8).map("".join)


@pytest.fixture
def check(pytestconfig):
    examples = 10_000 if pytestconfig.getoption("thorough") else 200
    return lambda texts, holds: settings(max_examples=examples)(given(texts)(holds))()


def test_dice_are_refused_or_can_be_thrown_and_written_again(check):
    def holds(text):
        try:
            dice = Dice.parse(text)
        except InputError:
            return
        assert Dice.parse(str(dice)) == dice and len(dice.throw(Stream(text))) <= 1_000

    check(texts_of("d", "D", "6", "66", "0", "%", "+", "-", " ", "1000", "2d6", "٣"), holds)


def test_references_are_refused_or_can_be_written_again(check):
    def holds(text):
        try:
            parts = references.parse(text)
        except InputError:
            return
        assert references.references(references.unparse(parts)) == references.references(parts)
        assert "".join(references.parse(references.literal(text))) == text

    check(texts_of("${", "}", "$", "${a}", "a", ".", "|", " as ", "?", "!", " "), holds)


def test_ranges_are_none_or_numbers(check):
    def holds(text):
        assert all(isinstance(low, int) and isinstance(high, int | None) for low, high in parse_spans(text) or ())

    check(texts_of("1", "00", "-", "–", "..", "to", "+", ",", ";", " ", "²", "9" * 5_000), holds)
