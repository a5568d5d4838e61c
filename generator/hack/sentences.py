"""Fits a hack's text to the rules that the game has, before any reference in it is resolved."""

import re

from generator.hack.terms import Terms
from generator.tables.grammar import capitalised
from generator.tables.references import Guard, Reference, parse, unparse
from generator.yaml.values import placed

Piece = str | Reference
_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[.!?][”’] )")


def as_sentence(text: str) -> str:
    """`a d6` gives `A d6.` A reference at the start gets its capital when it is printed."""
    sentence = text if text.startswith("${") else capitalised(text)
    if text[-1:].isalnum() or text.endswith(("}", ")")):
        sentence += "."
    return placed(sentence, text)


def _without_guards(parts: tuple[Piece | Guard, ...], terms: Terms) -> list[Piece]:
    """Keeps the text of `${Grit?text}` only in a game with Grit."""
    kept: list[Piece] = []
    for part in parts:
        if not isinstance(part, Guard):
            kept.append(part)
            continue
        if terms.has(part.term) == part.wanted:
            kept += _without_guards(part.parts, terms)
    return kept


def _split_into_sentences(pieces: list[Piece]) -> list[list[Piece]]:
    sentences: list[list[Piece]] = [[]]
    for piece in pieces:
        first, *rest = _SENTENCE_END.split(piece) if isinstance(piece, str) else [piece]
        sentences[-1].append(first)
        sentences += [[start] for start in rest]
    return sentences


def pieces_in_this_game(text: str, terms: Terms) -> list[Piece]:
    """The text's words and references, less each sentence that mentions a rule which the game lacks."""
    pieces = _without_guards(parse(text), terms)
    if not terms.lacking:
        return pieces
    kept: list[Piece] = []
    for sentence in _split_into_sentences(pieces):
        mentioned = {terms.key(piece.name) for piece in sentence if isinstance(piece, Reference)}
        if mentioned.isdisjoint(terms.lacking):
            kept += [piece for piece in sentence if piece]
    if kept and isinstance(kept[-1], str):
        kept[-1] = kept[-1].rstrip()
    return kept


def as_in_this_game(text: str, terms: Terms) -> str:
    """Pages are planned by the length of a rule's text, so words that will never print are taken out now."""
    return placed(unparse(pieces_in_this_game(text, terms)), text)
