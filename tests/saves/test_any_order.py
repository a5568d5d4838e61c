"""Edits, deletions, rerolls and resizes in any order: nothing typed is lost, and every document agrees."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from generator.cli import main
from tests.saves.support import FILE, editing, save_game, saved

ANY = st.integers(0, 10_000)
# Lines that the Markdown packet prints, under each kind of record.
EDITABLE = re.compile(
    r"characters\.\d+\.(name|story\.\w+|items\.\d\.name)"
    r"|mission\.(title|twist|secrets\.\d|cast\.\d\.(name|wants)|countdown\.steps\.6"
    r"|scenes\.\d\.(name|goal|complications\.\d|areas\.\d\.text|beats\.\d\.(text|fail)))"
)
DELETABLE = re.compile(
    r"characters\.\d+\.(name|occupation|skills|story\.\w+|items|bonds)"
    r"|mission\.(title|cast\.\d\.name|district|scenes\.\d\.(location|name|threat|areas|beats|complications))"
)
EDITABLE_IN_A_SITE = re.compile(
    r"characters\.\d+\.name|mission\.(title|cast\.\d\.(name|wants)|countdown\.steps\.1"
    r"|site\.(name|objective\.burden|horde\.text|way_out\.text|systems\.\d\.(\w+\.(name|text|works)|links\.\d\.text))"
    r"|scenes\.\d\.(title|complications\.\d|areas\.\d\.(name|text)|beats\.\d\.(text|fail)))"
)
DELETABLE_IN_A_SITE = re.compile(
    r"characters\.\d+\.(name|skills)|mission\.(title|cast\.\d\.(name|area)|countdown|handouts"
    r"|site\.(name|plan|map|horde|way_out|objective|systems\.\d\.(control|outlet|links|\w+\.text))"
    r"|scenes\.\d\.(title|read|threat|beats|complications|areas\.\d\.(name|find|exits)))"
)


def paths_in(value, path=""):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            if key != "rolled":
                yield f"{path}{key}", value, key if isinstance(value, dict) else key - 1
                yield from paths_in(inner, f"{path}{key}.")


def pick(game, pattern, number):
    found = [each for each in paths_in(game) if re.fullmatch(pattern, each[0])]
    return found[number % len(found)]


def attempt(*arguments):
    """Whether it worked. If not, it gave a reason and left the file alone."""
    before = FILE.read_bytes()
    result = CliRunner().invoke(main, [*map(str, arguments), "--debug"])
    if result.exit_code:
        assert type(result.exception).__name__ == "InputError", repr(result.exception)
        assert result.exception.problems[0].fix and FILE.read_bytes() == before
    return not result.exit_code


class SavedGame(RuleBasedStateMachine):
    shape, editable, deletable = "story", EDITABLE, DELETABLE
    records = r"mission|characters\.\d+(\.occupation)?|mission\.(cast|scenes|moments)\.\d"

    @initialize(seed=ANY, hack=st.sampled_from(["breathless", "breathless", "below-stairs"]))
    def roll(self, seed, hack):
        save_game(str(seed), hack, players=3, hours=3, fixed={"shape": self.shape})
        self.players, self.hours = 3, 3
        self.typed, self.count = set(), 0

    def give_up(self, value):
        """The person has replaced this themselves, or has named it to be rerolled."""
        self.typed -= set(re.findall(r"Typed\d+x", str(value)))

    @rule(number=ANY)
    def edit(self, number):
        self.count += 1
        with editing() as game:
            _, holder, key = pick(game, self.editable, number)
            self.give_up(holder[key])
            holder[key] = f"Typed{self.count}x"
            self.typed.add(holder[key])

    @rule(number=ANY)
    def delete(self, number):
        with editing() as game:
            _, holder, key = pick(game, self.deletable, number)
            self.give_up(holder.pop(key))

    @rule(number=ANY, location=st.sampled_from(["Mall", "Sewers", "Town hall"]))
    def move_a_scene(self, number, location):
        with editing() as game:
            _, holder, key = pick(game, r"mission\.scenes\.\d\.location", number)
            holder[key] = location

    @rule(number=ANY)
    def reroll_a_record(self, number):
        path, _, _ = pick(saved(), self.records, number)
        attempt("reroll", FILE, path)

    @rule(number=ANY)
    def reroll_anything(self, number):
        path, holder, key = pick(saved(), r"(characters|mission)\..*", number)
        is_own_line = not isinstance(holder[key], list | dict) or path.endswith(
            ("threat", "secrets", "steps", "countdown")
        )
        if attempt("reroll", FILE, path) and is_own_line:
            self.give_up(holder[key])

    @rule(hours=st.integers(1, 6))
    def change_hours(self, hours):
        if attempt("packet", FILE, "-o", "packet.md", "--hours", hours):
            self.hours = hours

    @rule()
    def add_a_player(self):
        if self.players < 8:
            self.players += 1
            assert attempt("packet", FILE, "-o", "packet.md", "--players", self.players)

    @rule(number=ANY)
    def drop_a_player(self, number):
        if self.players > 1:
            with editing() as game:
                self.give_up(game["characters"].pop(number % self.players))
            self.players -= 1

    @invariant()
    def everything_typed_prints_and_the_documents_agree(self):
        assert attempt("packet", FILE, "-o", "packet.md")
        settled, text = FILE.read_bytes(), Path("packet.md").read_text(encoding="utf-8")
        assert [words for words in self.typed if words not in text] == []
        assert f"Players: {self.players} · Hours: {self.hours}" in text and f"| {self.hours}:00 | End |" in text
        assert "${" not in text
        assert attempt("sheet", FILE, "-o", "sheets.md")
        sheets = Path("sheets.md").read_text(encoding="utf-8")
        assert all(each["name"] in text and each["name"] in sheets for each in saved()["characters"])
        assert FILE.read_bytes() == settled


class SavedSite(SavedGame):
    shape, editable, deletable = "site", EDITABLE_IN_A_SITE, DELETABLE_IN_A_SITE
    records = r"mission(\.site(\.horde|\.way_out|\.systems\.\d)?|\.(cast|scenes|moments)\.\d|\.scenes\.\d\.areas\.\d)?"

    @rule(number=ANY, location=st.sampled_from(["Mall", "Sewers", "Town hall"]))
    def move_a_scene(self, number, location):
        """A new site would lose edits, and is then refused."""
        if not self.typed:
            with editing() as game:
                game["mission"]["site"]["location"] = location


@pytest.mark.parametrize("machine", [SavedGame, SavedSite])
def test_edits_rerolls_and_resizes_in_any_order(request, machine):
    examples = 80 if request.config.getoption("thorough") else 3
    run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=12))
