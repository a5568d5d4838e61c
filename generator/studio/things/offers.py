"""What can be picked for a thing, each with the way to put it in place."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from generator.game.leaves import Leaf, fingerprint_of
from generator.game.text import PICKED, GameText, Origin
from generator.rolling.revision import Revision
from generator.studio.things.tree import Node, find
from generator.studio.things.workbench import Workbench

Put = Callable[[Workbench, Revision, bool], None]  # the last says whether edits may be lost


@dataclass(frozen=True)
class Offer:
    reads: str
    is_current: bool
    put: Put

    @property
    def key(self) -> str:
        """It goes by the words, so a key from a panel that is out of date cannot pick something else."""
        return fingerprint_of(self.reads)


@dataclass
class Offers:
    table: str = ""  # its title
    offers: list[Offer] = field(default_factory=list)
    replaces: list[str] = field(default_factory=list)  # the paths of the leaves that picking one gives up

    def __post_init__(self) -> None:
        by_words: dict[str, Offer] = {}
        for offer in self.offers:
            by_words.setdefault(offer.reads, offer)
        self.offers = list(by_words.values())

    def __bool__(self) -> bool:
        return any(not offer.is_current for offer in self.offers)


def set_value(node: Node, value: object) -> None:
    holder = node.parent.value if node.parent else None
    if isinstance(holder, list):
        holder[int(node.key) - 1] = value
    elif isinstance(holder, dict):
        holder[node.key] = value
    else:
        setattr(node.record, node.field, value)


def mark_as_picked(node: Node) -> None:
    """Text is shared with the game that was copied, so it is replaced and not altered."""
    if isinstance(node.value, GameText):
        set_value(node, GameText.of(node.value, Origin(PICKED, node.value.origin.tags)))
    else:
        Leaf(node.position, node.value, node.record, node.field).set_origin(Origin(PICKED))


def put_value(path: str, value: object, bench: Workbench, revision: Revision, force: bool) -> None:
    """For a value that brings nothing with it."""
    node = find(bench.saved.draft, path)
    assert node
    if value != node.value:
        is_text = node.is_text or isinstance(node.value, GameText)
        node = replace(node, value=GameText(value) if is_text else value)
        set_value(node, node.value)
        revision.edited.add(node.position.address)
    mark_as_picked(node)
