from hypothesis import given
from hypothesis import strategies as st

from generator.yaml.values import plain
from generator.yaml.write import dump, splice
from tests.support import yaml_of

words = st.text("ab é界😀:#-[]{},'\"$\n", min_size=1, max_size=8).filter(lambda text: text == text.strip())
values = st.recursive(
    words, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("pqr"), inner), max_leaves=8
)
files = st.dictionaries(st.sampled_from("abcd"), values, min_size=1)


@given(files)
def test_what_is_written_reads_back(data):
    assert plain(yaml_of(dump(data))) == data


@given(files, files, st.sampled_from(["\n", "\r\n"]))
def test_a_spliced_file_reads_as_the_new_data(old, new, newline):
    text = splice(yaml_of(dump(old).replace("\n", newline)), old | new)
    assert plain(yaml_of(text)) == old | new


def test_splicing_keeps_comments_and_layout():
    text = "# top\r\nname:   Łucja 界  # who\r\nitems:\r\n  # first\r\n  - axe\r\n  - rope\r\n"
    spliced = splice(yaml_of(text), {"name": "Łucja 界", "items": ["axe", "torch", "map"]})
    assert spliced == text.replace("rope", "torch\r\n  - map")


def test_text_that_was_read_can_be_spliced_into_a_flow_list():
    old = yaml_of("a: [x]\nb: y\n")
    assert splice(old, {"a": ["x", old["b"]], "b": "y"}) == "a: [x, y]\nb: y\n"
