"""Finds lines that mention a subject and do not carry its tag."""

from generator.errors import Report
from generator.hack.model import Hack
from generator.hack.site_lines import site_lines
from generator.hack.tagged_lines import tagged_lines


def check_subjects(hack: Hack, report: Report) -> None:
    """Warns only of the hack's own lines, since its author cannot change a parent's."""
    for text, tags in (*tagged_lines(hack), *site_lines(hack)):
        if not hack.own_layer.holds(text):
            continue
        for tag, words in hack.subjects.mentions(text).items():
            if tag not in tags:
                fix = f"add `tags: [{tag}]`; or if it is not about that, end the line with `# innocent: {tag}`"
                fix += ". Until then packets warn of it, and --avoid leaves it out"
                report.warn(f"this mentions “{words}”, and is not tagged `{tag}`", fix, text)
