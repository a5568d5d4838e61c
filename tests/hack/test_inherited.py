"""What `check` says that a hack still inherits. The advice is followed from its printed words."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

from generator.actions.hacks import inherited_by
from generator.bundled import GAMES
from generator.errors import Report
from generator.hack.load import load_hack
from tests.support import json_of, run, shipped, text_of, thorough, write_hack, write_picture

PARENT = """\
name: Elder
extends: core
tagline: The elder's line.
scenery: wilds
look: {logo: logo.png}
labels: {notes: Jottings}
kits: {Scout: {text: You go first and sometimes come back., items: [Spyglass], tracks: {Harm: +1}}}
rules: {omens: {title: Omens, text: Birds know things.}}
tables:
  weather: {screen: true, rows: [Fog, Hail]}
  hidden: {screen: false, rows: [Never seen]}
  occupations: [Cook, Smith]
backgrounds:
  Cook: {tables: {habits: [Tastes everything before anyone else does.]}}
"""


def inherited(folder="hack"):
    return inherited_by(load_hack(Path(folder).resolve(), Report()))


def names(things, kind):
    return [thing.name for thing in things if thing.kind == kind]


class Designer:
    """Does what a piece of advice says, and no more. `save` writes the files."""

    def __init__(self):
        self.files = {}

    def _read(self, name):
        if name not in self.files:
            text = Path(name).read_text(encoding="utf-8") if Path(name).exists() else "{}"
            self.files[name] = yaml.load(text, yaml.CBaseLoader)
        return self.files[name]

    def _place(self, words):
        file = re.match(r"in (\S+), ", words)
        place = self._read(file[1] if file else "hack/hack.yaml")
        for key in re.findall(r"`([^`]+):`", words):
            place = place.setdefault(key, {})
        return place

    def follow(self, advice):
        if found := re.match(r"write your own `(.+)`|make an empty file `(.+)`", advice):
            Path("hack/zine").mkdir(exist_ok=True)
            Path("hack", found[1] or found[2]).write_text("# Mine" if found[1] else "", encoding="utf-8")
        elif found := re.match(r"(.*?)write `(.+?)`", advice):
            self._place(found[1]).update(yaml.load(found[2], yaml.CBaseLoader))
            if "your-picture.png" in advice:
                write_picture("hack/your-picture.png", 8, 8)
        elif found := re.match(r"(.*?)add `(.+?)` to `(\w+):`", advice):
            rows, row = self._place(found[1]).setdefault(found[3], []), yaml.safe_load(found[2])
            if row not in rows:
                rows.append(row)
        elif found := re.match(r"copy `(\w+):` from (.+) to `any` in your `sites/`", advice):
            original = yaml.load(Path(found[2]).read_text(encoding="utf-8"), yaml.CBaseLoader)
            Path("hack/sites").mkdir(exist_ok=True)
            self._read("hack/sites/mine.yaml").setdefault("any", {})[found[1]] = original["any"][found[1]]
        else:
            name, file, section = re.match(r"copy `(.+)` from (.+) to a file in your `(\w+)/`", advice).groups()
            original = yaml.load(Path(file).read_text(encoding="utf-8"), yaml.CBaseLoader)
            entries = {key.lower().replace(" ", "-"): entry for key, entry in original.get(section, original).items()}
            Path("hack", section).mkdir(exist_ok=True)
            self._read(f"hack/{section}/mine.yaml")[name] = entries[name]
            for key in re.findall(r"leaving out its `(\w+):`", advice):
                del entries[name][key]

    def save(self):
        for name, content in self.files.items():
            Path(name).write_text(yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")


def follow(*pieces_of_advice):
    designer = Designer()
    for advice in pieces_of_advice:
        designer.follow(advice)
    designer.save()


def start_on(parent):
    if parent == "elder":
        write_hack(PARENT, "elder", **{"zine__15-lore.md": "# Lore"})
        write_picture("elder/logo.png", 8, 8)
    write_hack(f"name: Mine\nextends: {'../elder' if parent == 'elder' else parent}")


def test_it_lists_what_prints_and_nothing_else():
    start_on("elder")
    things = inherited()
    assert names(things, "blurbs") == ["tagline", "setting"] and names(things, "art") == ["scenery", "logo"]
    assert "weather" in names(things, "tables") and "hidden" not in names(things, "tables")
    assert "omens" in names(things, "rules") and "lore" in names(things, "chapters")
    assert (names(things, "labels"), names(things, "backgrounds")) == (["notes"], ["cook"])
    tagline = things[0]
    assert (tagline.text, tagline.parent, Path(tagline.file).name, tagline.line) == (
        "The elder's line.",
        "elder",
        "hack.yaml",
        3,
    )
    assert not any(thing.untranslated for thing in things)


@pytest.mark.parametrize("parent", ["elder", *thorough("breathless", "classic", "breath-pool", "below-stairs")])
def test_replacing_everything_as_advised_leaves_nothing(parent):
    start_on(parent)
    follow(*(thing.replace for thing in inherited() if thing.kind == "tables"))
    follow(*(thing.replace for thing in inherited()))
    assert inherited() == []
    assert json_of("roll", "mission", "--hack", "hack", "--seed", "s")


@pytest.mark.parametrize("parent", ["elder", *thorough("breathless", "classic", "breath-pool", "below-stairs")])
def test_dropping_as_advised_takes_each_thing_off_the_list(parent):
    start_on(parent)
    droppable = [thing for thing in inherited() if thing.drop]
    # Some rows must stay, or their table would be empty.
    rows = {thing.kind: thing for thing in droppable if "`remove:`" in thing.drop}
    dropped = [*rows.values(), *(thing for thing in droppable if "`remove:`" not in thing.drop)]
    follow(*(thing.drop for thing in dropped))
    assert not {(each.kind, each.name) for each in dropped} & {(each.kind, each.name) for each in inherited()}
    assert json_of("roll", "mission", "--hack", "hack", "--seed", "s")


@pytest.mark.thorough
def test_our_words_and_tables_in_a_book_are_listed_and_go_as_advised():
    empty = {f"zine__{name}.md": "" for name in ("rules", "characters", "adventure", "sheet")}
    write_hack("name: Mine\nextends: core", **empty, **{"zine__pregens.md": "::character"})
    ours = ("One person is", "Two to six", "marked X", "step out", "calls for help", "Speaks slowly", "Seed ")

    def printed():
        run("zine", "--hack", "hack", "-o", "z.html", "--force")
        return [words for words in ours if words in Path("z.html").read_text(encoding="utf-8")]

    assert printed() == list(ours)
    things = [thing for thing in inherited() if thing.kind in ("book text", "printed tables")]
    follow(*(thing.drop for thing in things if thing.name != "last line of the credits"))
    assert printed() == []


def test_plots_places_and_backgrounds_go_with_their_rows():
    start_on("breathless")
    kinds = ("plots", "objectives", "places", "sites", "backgrounds")
    before = inherited()
    firsts = [next(thing for thing in before if thing.kind == kind) for kind in kinds]
    follow(*(thing.drop for thing in firsts))
    after = inherited()
    assert all(names(after, thing.kind) and thing.name not in names(after, thing.kind) for thing in firsts)
    write_hack("name: Mine\ntables: {missions: [Find the cat], locations: [Attic], occupations: [Vole]}")
    after = inherited()
    assert [names(after, kind) for kind in ("plots", "places", "backgrounds")] == [[], ["any"], []]
    assert all(name.startswith("any.") for name in names(after, "sites"))


@pytest.mark.thorough
@pytest.mark.parametrize("tables", ["{}", "{threats: [Owls], locations: [Attic]}"])
def test_copied_content_becomes_the_hacks_own(tables):
    write_hack(f"name: Mine\ntables: {tables}")
    copied = {thing.kind: thing for thing in inherited() if thing.replace.startswith("copy")}
    follow(*(thing.replace for thing in copied.values()))
    after = inherited()
    assert "plots" in copied and not any(thing.name in names(after, kind) for kind, thing in copied.items())
    assert "no errors" in run("check", "hack").stdout


def test_nothing_that_a_kit_needs_is_offered_for_dropping():
    start_on("elder")
    drops = {thing.name: thing.drop for thing in inherited()}
    assert drops["Grit note"] and not any(drops[name] for name in ("Item note", "items", "Harm note", "harm"))


def test_advice_suits_what_the_hack_has_already_written():
    files = {"rules.yaml": "harm: It hurts.", "tables__mine.yaml": "Habits: {add: [Hums]}"}
    write_hack("name: Mine\nextends: core\nterms: {Harm: Chill}\ntracks: {Chill: 3}", **files)
    wanted = ("Chill note", "harm", "habits")
    follow(*(thing.replace for thing in inherited() if thing.name in wanted and thing.kind != "terms"))
    assert not [thing for thing in inherited() if thing.name in wanted]
    settings = load_hack(Path("hack").resolve(), Report()).settings
    assert (settings.tracks["Harm"].size, settings.rules["harm"].text) == ("3", "It hurts.")


def test_a_translation_lists_each_string_until_it_is_translated():
    write_hack("name: Mio\nextends: core\nlanguage: it\nlabels: {name: Nome}")
    things = inherited()
    labels = [thing for thing in things if thing.kind == "labels"]
    assert {"pronouns", "checks.harmless", "warnings.fire.text"} <= set(names(labels, "labels"))
    assert not {"name", "on_fail"} & set(names(labels, "labels"))  # the second has no words
    assert all(thing.untranslated for thing in labels) and "locations" in names(things, "table titles")
    follow(*(thing.replace for thing in things if thing.kind in ("labels", "table titles")))
    assert not [thing for thing in inherited() if thing.kind in ("labels", "table titles")]


def test_a_copied_line_is_still_untranslated_and_a_region_is_no_translation():
    write_hack("name: Mio\nextends: core\nlanguage: it")
    copy = Path(shutil.copy(GAMES / "core" / "labels.yaml", "hack"))
    (label,) = [thing for thing in inherited() if (thing.kind, thing.name) == ("labels", "player")]
    line, file = re.fullmatch(r"translate it at line (\d+) of (.+)", label.replace).groups()
    lines = Path(file).read_text(encoding="utf-8").splitlines()
    lines[int(line) - 1] = "player: Giocatore"
    copy.write_text("\n".join(lines), encoding="utf-8")
    assert "player" not in names(inherited(), "labels")
    write_hack("name: Mine\nextends: core\nlanguage: en-US")
    assert not names(inherited(), "labels")


def test_check_is_brief_unless_asked_and_the_list_is_no_problem(monkeypatch):
    monkeypatch.setattr("generator.actions.hacks.check_plots", lambda hack, report: None)  # slow, and tested elsewhere
    start_on("core")
    brief = run("check", "hack", "--strict").stdout
    assert "Blurbs (2): tagline, setting" in brief and "--inherited" in brief and len(brief.splitlines()) < 30
    assert json_of("check", "hack") == []
    whole = run("check", "hack", "--inherited").stdout
    things = json_of("check", "hack", "--inherited")
    assert all(thing["replace"] in whole and thing["drop"] in whole for thing in things)
    assert list(things[0]) == ["kind", "name", "text", "parent", "file", "line", "untranslated", "replace", "drop"]
    assert "inherited" not in run("check", "hack", "--quiet").stdout
    assert inherited_by(shipped("core")) == []


@pytest.mark.thorough
def test_a_hack_with_nothing_left_prints_none_of_its_parents_words():
    start_on("breathless")
    write_hack("name: Mine\ntables: {missions: [Find the cat], locations: [Attic], occupations: [Vole]}")
    follow(*(thing.replace for thing in inherited()))
    run("zine", "--hack", "hack", "--layout", "trifold", "-o", "z.pdf")
    run("oneshot", "--hack", "hack", "--seed", "s", "-o", "o")
    text = " ".join(map(text_of, ("z.pdf", "o/sheets.pdf", "o/screen.pdf", "o/packet.pdf")))
    assert not re.findall(r"(?i)(?<!my\s)\b(?:survivor|infection|bite|bitten|machete|grit|harm)\b", text)
