"""Writes a rule for each track in tiers, and for whatever the table shares, so that both print where rules do."""

from collections.abc import Mapping

from generator.hack.schema import Counter, Rule, RuleLine, Settings, Track
from generator.hack.sentences import as_in_this_game, as_sentence
from generator.hack.terms import Terms
from generator.tables.model import folded

_CLOCK_SLICES = range(2, 13)  # any more are too thin to shade, and are drawn as boxes


def is_clock(track: Track) -> bool:
    """Whether it is drawn as a circle of slices, and not as boxes."""
    return track.shared and not track.tiers and int(track.size) in _CLOCK_SLICES


def track_rule_key(key: str) -> str:
    """The key among the rules of the one that is written for this track or counter."""
    return f"about-{folded(key)}"


def _filled_in(label: str, **values: object) -> str:
    """Only the values are put in. Terms stay references until they are printed."""
    for name, value in values.items():
        label = label.replace("${" + name + "}", str(value))
    return label


def _boxes(count: int, labels: Mapping[str, str]) -> str:
    return _filled_in(labels["one_box" if count == 1 else "boxes"], n=count)


def _rule_about(key: str, part: Track | Counter, labels: Mapping[str, str], terms: Terms) -> Rule:
    sentences = []
    if isinstance(part, Track) and is_clock(part):
        sentences.append(_filled_in(labels["shared_clock"], n=part.size))
    elif part.shared and isinstance(part, Track):
        sentences.append(_filled_in(labels["shared_track"], boxes=_boxes(int(part.size), labels)))
    elif isinstance(part, Counter):
        sentences.append(_filled_in(labels["shared_counter"], n=part.start))
    if note := as_in_this_game(part.note, terms):
        sentences.append(as_sentence(note))
    options, briefs = [], []
    for name, tier in part.tiers.items() if isinstance(part, Track) else ():
        boxes, effect = _boxes(tier.size, labels), as_sentence(as_in_this_game(tier.effect, terms))
        options.append(RuleLine.model_construct(name=name, text=f"{effect} ({boxes})".strip()))
        briefs.append(f"{name} ({tier.size}): {effect}" if effect else f"{name} ({tier.size}).")
    title = _filled_in(labels["shared_title" if part.shared else "tiers_title"], name="${" + key + "}")
    brief = " ".join([*sentences, *briefs])
    return Rule.model_construct(title=title, text=" ".join(sentences), brief=brief, options=options)


def add_track_rules(settings: Settings, terms: Terms) -> None:
    """Each follows the rule that is named after its track, if there is one, and otherwise comes last."""
    tracks = {key: track for key, track in settings.tracks.items() if track.tiers or track.shared}
    parts: dict[str, Track | Counter] = {**tracks, **settings.shared_counters}
    rules = list(settings.rules.items())
    for key, part in parts.items():
        places = (n for n, (name, _) in enumerate(rules, 1) if folded(name) == folded(key))
        rules.insert(next(places, len(rules)), (track_rule_key(key), _rule_about(key, part, settings.labels, terms)))
    settings.rules = dict(rules)
