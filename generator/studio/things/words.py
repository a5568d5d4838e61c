"""The studio's own words for things, and for why something cannot be done to one."""

from functools import cache

from generator.bundled import TEMPLATES
from generator.errors import Report
from generator.files import read_source
from generator.yaml.kinds import Prose, Rows
from generator.yaml.models import Model, read_model
from generator.yaml.read import parse


class Words(Model):
    page_labels: dict[Prose, Prose]
    labels: dict[Prose, Prose]
    entries: dict[Prose, Prose]
    belongings: Rows[Prose]
    phrases: dict[Prose, Prose]
    reasons: dict[Prose, Prose]
    ordinary_words: Rows[Prose]


@cache
def studio_words() -> Words:
    report = Report()
    words = read_model(Words, parse(read_source(TEMPLATES / "studio" / "things.yaml"), report), report)
    report.stop_on_errors()
    assert words
    return words
