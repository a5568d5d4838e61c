"""Puts one of a thing's options in its place."""

from generator.actions.games import OpenGame
from generator.actions.request import Request
from generator.errors import InputError
from generator.rolling.history import History
from generator.rolling.revision import Revision
from generator.studio.things.adventures import WHOLE_ADVENTURE, offer_adventures
from generator.studio.things.choices import offer_choices
from generator.studio.things.losses import carefully, reworded
from generator.studio.things.offers import Offers
from generator.studio.things.reader import Reader
from generator.studio.things.rows import headline_of, offer_rows
from generator.studio.things.tree import Node
from generator.studio.things.workbench import Workbench


def offers_for(node: Node, reader: Reader) -> Offers:
    bench = Workbench(reader.opened)
    if node.path in WHOLE_ADVENTURE:
        return offer_adventures(reader, bench)
    choices = offer_choices(node, reader, bench)
    return choices if choices.offers else offer_rows(node, reader, bench)


def why_no_pick(node: Node, reader: Reader) -> str:
    """For a thing that has no options."""
    holder = node.parent
    headline = headline_of(holder) if holder and holder.is_group else None
    if holder and headline and headline.path != node.path and not node.is_group and offers_for(holder, reader):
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

    def change(attempt: Request) -> OpenGame:
        bench, revision = Workbench(opened), Revision(History.of(reader.draft))
        offer.put(bench, revision, attempt.force)
        return bench.settled(attempt, revision)

    try:
        return carefully(change, request, reader, given_up=offers.replaces)
    except InputError as error:
        raise reworded(error, reader, node) from None
