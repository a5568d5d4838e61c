"""Picks out the part of a note that an embed asks for, as in `![[Harbour#The quay]]` or `![[Harbour#^tides]]`."""

from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from generator.zine.manuscript.links import slug


def embedded_blocks(note: SyntaxTreeNode, part: str) -> Sequence[SyntaxTreeNode]:
    """The blocks under a heading, the one with an id, or with no `part` all of them. Empty if it is not there."""
    blocks = [block for block in note.children if block.type != "front_matter"]
    if not part:
        return blocks
    return _block_with_id(blocks, part[1:]) if part.startswith("^") else _section(blocks, part)


def _block_with_id(blocks: Sequence[SyntaxTreeNode], name: str) -> Sequence[SyntaxTreeNode]:
    for index, block in enumerate(blocks):
        if any(node.type == "anchor" and node.content == name for node in block.walk()):
            # The id of a table or a list stands under it, in a paragraph of its own.
            stands_alone = index > 0 and block.type == "paragraph" and block.children[0].content == f"^{name}"
            return [blocks[index - 1] if stands_alone else block]
    return []


def _section(blocks: Sequence[SyntaxTreeNode], title: str) -> Sequence[SyntaxTreeNode]:
    section: list[SyntaxTreeNode] = []
    for block in blocks:
        is_heading = block.type == "heading"
        if section and is_heading and block.tag <= section[0].tag:
            break
        if section or (is_heading and slug(block.children[0].content) == slug(title)):
            section.append(block)
    return section
