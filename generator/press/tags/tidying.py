"""Puts a tree of tags in the order that it is read, and in the shape that PDF/UA asks for.

Where the order of the HTML suits the layout and not the listener, a template can say:

    data-read="first", data-read="last"    among the elements beside it
    data-slot="name"                       read it inside the latest element whose id is "name"
    data-fold="2"                          on a <tbody> whose rows of 2 cells stand side by side, and read downwards
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.press.tags.tree import CELLS, GROUP, HEADINGS, Mark, Node, Tag

_RANKS = {"first": -1, "last": 1}
_HOLD_ONLY_TEXT = ("P", "Link", "Lbl", "Figure", *HEADINGS)
_HOLD_ONLY_BLOCKS = (GROUP, "BlockQuote")
_WITHIN_A_LINE = ("Link", "Form")
_TABLE_PARTS = ("TR", *CELLS, "Caption")


def tidied(root: Tag) -> Tag:
    """The finished tree, made from the parts of this one."""
    _fill_slots(root, {})
    document = Tag("Document", _tidy(root))
    _close_gaps_in_headings(document)
    return document


def _fill_slots(parent: Tag, slots: dict[str, Tag]) -> None:
    for tag in parent.tags:
        slot = slots.get(tag.html.get("data-slot", ""))
        if slot:
            parent.children.remove(tag)
            slot.children.append(tag)
        if tag.html.get("id"):
            slots[tag.html["id"]] = tag
        _fill_slots(tag, slots)


def _rank(node: Node) -> int:
    return _RANKS.get(node.html.get("data-read", ""), 0) if isinstance(node, Tag) else 0


def _tidy_children(tag: Tag, is_in_text: bool = False) -> list[Node]:
    children: list[Node] = []
    for child in sorted(tag.children, key=_rank):
        if isinstance(child, Tag):
            children += _tidy(child, is_in_text)
        elif not isinstance(child, Mark) or child.number is not None:
            children.append(child)
    return children


def _tidy(tag: Tag, is_in_text: bool = False) -> list[Node]:
    """What takes a tag's place: itself, only its children, or nothing if it is empty."""
    if tag.role in ("LI", *_TABLE_PARTS):  # but with no list or table round it
        tag.role = GROUP
    if tag.role == "Table":
        tag.children = _table_parts(tag)
    elif tag.role == "L":
        tag.children = list(_list_items(tag))
    else:
        tag.children = _tidy_children(tag, is_in_text or tag.role in _HOLD_ONLY_TEXT)

    if is_in_text and tag.role in (GROUP, "P"):
        return tag.children
    if tag.role in _HOLD_ONLY_BLOCKS:
        tag.children = _in_paragraphs(tag.children)
    if tag.role == GROUP:
        return tag.children
    return [tag] if tag.children or tag.role == "Figure" else []


def _is_within_a_line(node: Node) -> bool:
    return not isinstance(node, Tag) or node.role in _WITHIN_A_LINE


def _in_paragraphs(nodes: Sequence[Node]) -> list[Node]:
    """The nodes, with each run of loose text made a paragraph."""
    blocks: list[Node] = []
    for is_loose, group in groupby(nodes, _is_within_a_line):
        run = list(group)
        blocks += [Tag("P", run)] if is_loose else run
    return blocks


def _list_items(tag: Tag) -> Iterator[Tag]:
    """Each item holds its bullet or number, then a body with all the rest."""
    for child in tag.children:
        item = child if isinstance(child, Tag) and child.role == "LI" else Tag("LI", [child])
        parts = _tidy_children(item)
        bullets = [part for part in parts if isinstance(part, Tag) and part.role == "Lbl"]
        if parts:
            yield Tag("LI", [*bullets, Tag("LBody", [part for part in parts if part not in bullets])])


def _table_parts(table: Tag) -> list[Node]:
    captions = [Tag("Caption", _tidy_children(tag)) for tag in table.tags if tag.role == "Caption"]
    rows: list[list[Tag]] = []
    for section in table.tags:  # <thead> and <tbody>
        lines = [[_tidy_cell(cell) for cell in row.tags] for row in section.tags if row.role == "TR"]
        fold = section.html.get("data-fold", "")
        if fold.isdecimal() and int(fold):
            for cell in (cell for row in rows for cell in row):
                cell.columns = 1  # a header no longer spans the folds
            lines = _unfolded(lines, int(fold))
        rows += lines
    if not any(cell.children for row in rows for cell in row):
        return [*captions]
    _give_scopes(rows)
    _square_off(rows)
    return [*captions, *(Tag("TR", [*row]) for row in rows)]


def _tidy_cell(cell: Tag) -> Tag:
    cell.role = cell.role if cell.role in CELLS else "TD"
    cell.children = _tidy_children(cell)
    return cell


def _unfolded(lines: Sequence[list[Tag]], width: int) -> list[list[Tag]]:
    """With a width of 2, the lines (1, a, 3, c) and (2, b) become the rows (1, a), (2, b) and (3, c)."""
    longest = max(map(len, lines), default=0)
    rows = [line[start : start + width] for start in range(0, longest, width) for line in lines]
    return [row for row in rows if any(cell.children for cell in row)]


def _give_scopes(rows: Sequence[list[Tag]]) -> None:
    """In a row of nothing but headers, each heads its column. Any other heads its row."""
    for row in rows:
        headers = [cell for cell in row if cell.role == "TH"]
        for cell in headers:
            cell.scope = cell.scope or ("Column" if len(headers) == len(row) else "Row")


def _square_off(rows: Sequence[list[Tag]]) -> None:
    """Add empty cells until every row is as wide as the widest, counting cells that reach down from above."""
    widths = [0 for _ in rows]
    for index, row in enumerate(rows):
        for cell in row:
            cell.rows = min(cell.rows, len(rows) - index)
            for covered in range(index, index + cell.rows):
                widths[covered] += cell.columns
    widest = max(widths)
    for row, width in zip(rows, widths, strict=True):
        row.extend(Tag("TD") for _ in range(widest - width))


def _close_gaps_in_headings(document: Tag) -> None:
    """Levels 1, 3, 3, 2 become 1, 2, 2, 2: each heading is one deeper than the nearest greater one before it."""
    open_levels: list[int] = []
    for tag in document.descendants():
        if tag.role in HEADINGS:
            level = HEADINGS.index(tag.role)
            open_levels = [*(each for each in open_levels if each < level), level]
            tag.role = HEADINGS[len(open_levels) - 1]
