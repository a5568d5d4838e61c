"""Puts one of a thing's options in its place."""

from generator.actions.games import OpenGame
from generator.actions.request import Request
from generator.errors import InputError
from generator.rolling.history import History
from generator.rolling.revision import Revision
from generator.studio.things.adventures import offer_adventures
from generator.studio.things.choices import offer_choices
from generator.studio.things.leaving import ready_to_replace
from generator.studio.things.losses import carefully, reworded
from generator.studio.things.offers import Offers
from generator.studio.things.reader import Reader
from generator.studio.things.rows import headline_of, offer_rows
from generator.studio.things.site_kinds import kind_of, offer_kinds
from generator.studio.things.tree import WHOLE_ADVENTURE, Node
from generator.studio.things.workbench import Workbench


def offers_for(node: Node, reader: Reader) -> Offers:
    bench = Workbench(reader.opened)
    if node.path in WHOLE_ADVENTURE:
        return offer_adventures(reader, bench)
    if kind := kind_of(node):
        return offer_kinds(kind, reader, bench)
    choices = offer_choices(node, reader, bench)
    return choices if choices.offers else offer_rows(node, reader, bench)


def why_no_pick(node: Node, reader: Reader) -> str:
    """For a thing that has no options."""
    for holder in reversed(node.ancestors[2:]):
        headline = headline_of(holder) or kind_of(holder)
        if headline and headline.path != node.path and offers_for(holder, reader):
            return reader.reason("comes_with", label=reader.label(holder))
    return reader.reason("no_table")


def pick(request: Request, opened: OpenGame, path: str, key: str) -> OpenGame:
    """`key` is that of one of its options. To pick what it is already only keeps it from being rolled again."""
    reader = Reader(opened)
    node = reader.node(path)
    offers = offers_for(node, reader)
    offer = next((each for each in offers.offers if each.key == key), None)
    if offer is None:
        raise reader.refusal("no_such_option")
    ready = opened if offer.is_current else ready_to_replace(node, reader)

    def change(attempt: Request) -> OpenGame:
        bench, revision = Workbench(ready), Revision(History.of(ready.saved.draft))
        offer.put(bench, revision, attempt.force)
        return bench.settled(attempt, revision)

    try:
        return carefully(change, request, reader, given_up=offers.replaces)
    except InputError as error:
        raise reworded(error, reader, node) from None
