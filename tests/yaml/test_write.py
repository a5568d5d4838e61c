import re
import textwrap
import time

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.yaml.values import plain
from generator.yaml.write import dump, splice
from tests.support import yaml_of

words = st.sampled_from(["a", "b", "c", 3]) | st.text("ab é界😀:#-[]{},'\"$\n|&*?", max_size=8).map(str.strip)
keys = st.sampled_from(["id", "who", "p", "P", "q", "r"])
values = st.recursive(words, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner), max_leaves=14)
files = st.dictionaries(st.sampled_from("abcd"), values, min_size=1)
COMMENT = re.compile(r"# note \d+")


class Typist:
    """Writes data as a person might: in mixed styles, with numbered comments wherever one can go."""

    def __init__(self, random):
        self.random = random
        self.comments = 0

    def comment(self):
        self.comments += 1
        return f"# note {self.comments}"

    def line_end(self):
        return f"  {self.comment()}\n" if self.random.random() < 0.4 else "\n"

    def between_entries(self, indent):
        lines = self.random.choice([[], [], [], [None], [indent], [0], [indent, None, indent + 3]])
        return "".join("\n" if column is None else " " * column + self.comment() + "\n" for column in lines)

    def scalar(self, value):
        if re.fullmatch(r"\w+", str(value)) and self.random.random() < 0.8:
            return str(value)
        return yaml.dump(str(value), default_style='"', allow_unicode=True).strip()

    def flow(self, value, indent):
        def space():
            return self.line_end() + " " * (indent + 2) if self.random.random() < 0.3 else " "

        if isinstance(value, dict):
            entries = [f"{key}: {self.flow(item, indent)}" for key, item in value.items()]
        elif isinstance(value, list):
            entries = [self.flow(item, indent) for item in value]
        else:
            return self.scalar(value)
        inside = ",".join(space() + entry for entry in entries) + space()
        return f"{{{inside}}}" if isinstance(value, dict) else f"[{inside}]"

    def after_lead(self, value, indent, is_in_list):
        """What follows a key's colon or a dash."""
        style = self.random.random()
        if value == "" and style < 0.7:
            return self.line_end()
        if isinstance(value, str) and value and style < 0.2:
            return f" |{self.line_end()}" + textwrap.indent(value, " " * (indent + 2)) + "\n"
        if not value or not isinstance(value, dict | list) or style < 0.3:
            return f" {self.flow(value, indent)}{self.line_end()}"
        if is_in_list and style < 0.8:
            return " " + self.block(value, indent + 2, is_after_dash=True).lstrip()
        is_flush = isinstance(value, list) and not is_in_list and style < 0.6
        return self.line_end() + self.block(value, indent if is_flush else indent + 2)

    def block(self, value, indent, is_after_dash=False):
        is_list = isinstance(value, list)
        entries = [("-", item) for item in value] if is_list else [(f"{key}:", item) for key, item in value.items()]
        text = ""
        for lead, item in entries:
            if text or not is_after_dash:
                text += self.between_entries(indent)
            text += " " * indent + lead + self.after_lead(item, indent, is_list)
        return text


@st.composite
def edited(draw, value, is_whole_file=False):
    """The value with some of its entries changed, dropped, added or moved."""
    if not is_whole_file and draw(st.integers(0, 5)) == 0:
        return draw(values)
    if isinstance(value, dict):
        kept = {key: draw(edited(item)) for key, item in value.items() if draw(st.integers(0, 4))}
        return dict(draw(st.permutations(list((draw(st.dictionaries(keys, values, max_size=1)) | kept).items()))))
    if isinstance(value, list):
        kept = [draw(edited(item)) for item in value if draw(st.integers(0, 4))]
        return draw(st.permutations(kept + draw(st.lists(values, max_size=1))))
    return value


@given(files)
def test_what_is_written_reads_back(data):
    assert plain(yaml_of(dump(data))) == plain(data)


@settings(max_examples=300)
@given(files, st.data(), st.randoms(use_true_random=False), st.sampled_from(["\n", "\r\n"]), st.booleans())
def test_a_spliced_file_reads_as_the_new_data_and_has_every_comment(old, data, random, newline, ends_in_a_break):
    text = Typist(random).block(old, 0)
    text = (text if ends_in_a_break else text.rstrip("\n")).replace("\n", newline)
    read = yaml_of(text)
    assert splice(read, plain(read)) == text
    new = data.draw(edited(old, is_whole_file=True))
    spliced = splice(read, new)
    assert plain(yaml_of(spliced)) == plain(new)
    assert sorted(COMMENT.findall(spliced)) == sorted(COMMENT.findall(text))
    if newline in text:
        assert not re.search("[\r\n]", spliced.replace(newline, ""))


def test_splicing_keeps_comments_and_layout():
    text = "# top\r\nname:   Łucja 界  # who\r\nitems:\r\n  # first\r\n  - axe\r\n  - rope\r\n"
    spliced = splice(yaml_of(text), {"name": "Łucja 界", "items": ["axe", "torch", "map"]})
    assert spliced == text.replace("rope", "torch\r\n  - map")


PARTY = """\
party:
  # Sam plays her
  - id: ada
    name: Ada  # not Ida
    # ask about her limp

  # for a late arrival
  - id: bo
    name: 'Bo'
"""


def test_comments_move_with_their_entry():
    spliced = splice(yaml_of(PARTY), {"party": [{"id": "bo", "name": "Bo"}, {"id": "ada", "name": "Adah"}]})
    ada, bo = PARTY.removeprefix("party:\n").split("\n\n")
    assert spliced == f"party:\n\n{bo}{ada.replace('Ada ', 'Adah ')}\n"


def test_a_deleted_entry_leaves_its_comments_where_it_was_and_the_rest_alone():
    spliced = splice(yaml_of(PARTY), {"party": [{"id": "bo", "name": "Bo"}]})
    _, bo = PARTY.split("\n\n")
    assert spliced == f"party:\n  # Sam plays her\n  # not Ida\n  # ask about her limp\n\n{bo}"


@pytest.mark.parametrize("key", ["id", "with", "who"])
def test_an_entry_is_known_by_its_key_though_it_has_moved_and_changed(key):
    text = f"all:\n- {key}: a\n  text: x  # on a\n- {key}: b\n  text: z  # on b\n"
    spliced = splice(
        yaml_of(text), {"all": [{key: "c", "text": "w"}, {key: "a", "text": "v"}, {key: "b", "text": "u"}]}
    )
    assert spliced == f"all:\n- {key}: c\n  text: w\n- {key}: a\n  text: v  # on a\n- {key}: b\n  text: u  # on b\n"


@pytest.mark.parametrize(
    ("before", "new", "after"),
    [
        ("a: 1\n# on c\nc: 3\n", {"a": 1, "b": 2, "c": 3}, "a: 1\nb: 2\n# on c\nc: 3\n"),
        ("# on all\nb: 2\n", {"a": 1, "b": 2}, "# on all\na: 1\nb: 2\n"),
        ("b: 2\na: 1\n", {"a": 1, "b": 3}, "b: 3\na: 1\n"),
        ("a:  1\nb: 2\nc:  3 # on c\n", {"a": 1, "b": None, "c": 3}, "a:  1\nc:  3 # on c\n"),
        ("Name: Ada  # on it\n", {"name": "Ada"}, "name: Ada  # on it\n"),
        ("a:  # roll this\n", {"a": "x"}, "a: x  # roll this\n"),
        ("a:\n- x # 1\n- z # 2\n", {"a": ["w", "x", "z"]}, "a:\n- w\n- x # 1\n- z # 2\n"),
        ("a:\n- x # 1\n- z\n- x # 3\n", {"a": ["z", "x"]}, "a:\n# 1\n- z\n- x # 3\n"),
        ("a:\n- name: Bo # on it\n", {"a": [{"id": "b", "name": "Bo"}]}, "a:\n- id: b\n  name: Bo # on it\n"),
        ("a:\n- Bo # on it\n", {"a": [{"id": "b", "name": "Bo"}]}, "a:\n# on it\n- id: b\n  name: Bo\n"),
        ("a: { p: 'x', q: z } # on it\n", {"a": {"p": "x", "r": "w"}}, "a: { p: 'x', r: w } # on it\n"),
        ("a: [\n  x,  # 1\n  z,  # 2\n]\n", {"a": ["z", "w", "x"]}, "a: [\n  z,  # 2\n  w,\n  x,  # 1\n]\n"),
        ("a: &n x\nb: *n # on b\n", {"a": "x", "b": "z", "c": "w"}, "a: &n x\nb: z # on b\nc: w\n"),
        ("a: &n {p: x}\nb:\n  <<: *n\n", {"a": {"p": "x"}, "b": {"p": "z"}}, "a: &n {p: x}\nb:\n  p: z\n"),
        ("# nothing yet", {"a": "x"}, "# nothing yet\na: x\n"),
        ("{}\n", {"a": "x"}, "a: x\n"),
    ],
)
def test_only_what_changes_is_touched(before, new, after):
    assert splice(yaml_of(before), new) == after


def test_text_that_was_read_can_be_spliced_into_a_flow_list():
    old = yaml_of("a: [x]\nb: y\n")
    assert splice(old, {"a": ["x", old["b"]], "b": "y"}) == "a: [x, y]\nb: y\n"


def test_a_few_changes_to_a_very_long_list_cost_about_as_much_as_reading_it():
    lines = [f"line {n}" for n in range(200_000)]
    text = "rolled:\n  origins:\n" + "".join(f"  - {line}\n" for line in lines)
    started = time.process_time()
    old = yaml_of(text)
    reading = time.process_time() - started
    changed = ["first", *lines[:70_000], "other", *lines[70_001:150_000], *lines[150_001:], "last"]
    started = time.process_time()
    spliced = splice(old, {"rolled": {"origins": changed}})
    assert time.process_time() - started < 5 * reading
    assert spliced == "rolled:\n  origins:\n" + "".join(f"  - {line}\n" for line in changed)
