"""A handout's words, with its signs read and each writer given a hand. They are set as a prop, or told as text."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args

from generator.documents.props.kinds import KINDS
from generator.game.records import Handout, Mission
from generator.game.text import GameText
from generator.game.wording import Wording
from generator.hack.handouts import CROSSING_OUT, MACHINES, Hand, read_signs, writers_in
from generator.seeds import Stream
from generator.yaml.values import placed

_PEN_DOWN = "\ue000"  # stands for ~~ while references are resolved, so that a name that has ~~ in it stays a name
_EVERYDAY_HANDS = 4  # the first so many suit anybody, and are the least alike


class Run(NamedTuple):
    text: str
    hand: str  # or a machine
    is_crossed_out: bool = False


class Line(NamedTuple):
    source: GameText
    signs: frozenset[str]
    cells: list[list[Run]]


class Told(NamedTuple):
    """A line for those who cannot be handed the prop."""

    source: GameText
    aside: str  # who wrote it, where that has changed
    text: str


def _writer_of(key: str, handout: Handout) -> str:
    """Where nobody is named, it is somebody who wrote nothing else."""
    return handout.by or KINDS[handout.kind].writer or f"the writer of {key}"


def share_out_hands(mission: Mission, seed: str) -> dict[str, str]:
    """By writer. Those whom the plot gave no hand take the ones that are left."""
    hands: dict[str, str] = {**mission.hands, **{machine: machine for machine in MACHINES}}
    every_hand = get_args(Hand)
    in_turn = [*Stream(seed, "hands").shuffled(every_hand[:_EVERYDAY_HANDS]), *every_hand[_EVERYDAY_HANDS:]]
    for key, handout in mission.handouts.items():
        for writer in (_writer_of(key, handout), *(each for line in handout.lines for each in writers_in(line))):
            hands.setdefault(writer, min(in_turn, key=list(hands.values()).count))
    return hands


class Words:
    def __init__(self, key: str, handout: Handout, hands: Mapping[str, str], wording: Wording) -> None:
        self.handout = handout
        self._hands, self._wording = hands, wording
        self.hand = hands[_writer_of(key, handout)]
        self.columns = [wording.plain(column) for column in handout.columns]
        self.lines = [self._read(line) for line in handout.lines]

    def _read(self, line: GameText) -> Line:
        self._wording.traced(line)  # which notes that it has been printed
        signs, cells = read_signs(line, bool(self.columns))
        runs = [[run for text, by in cell for run in self._runs(text, by, line)] for cell in cells]
        if len(runs) > max(1, len(self.columns)):  # the last column takes what is over
            last = len(self.columns) - 1
            runs[last:] = [[each._replace(text=f"{each.text} ") for cell in runs[last:] for each in cell]]
        return Line(line, signs, runs)

    def _runs(self, text: str, by: str, line: GameText) -> Iterator[Run]:
        paired = text.replace(CROSSING_OUT, _PEN_DOWN, text.count(CROSSING_OUT) // 2 * 2)
        for n, words in enumerate(self._wording.plain(placed(paired, line)).split(_PEN_DOWN)):
            if words:
                yield Run(words, self._hands[by] if by else self.hand, is_crossed_out=n % 2 == 1)

    def written(self, hand: str) -> str:
        """Such as “In round handwriting”."""
        return self._wording.label(f"by_{hand}")

    def crossed_out(self, text: str) -> str:
        return self._wording.label("prop_crossed_out", words=text.strip())

    @property
    def looks(self) -> str:
        """What it is and what is drawn on it, in a sentence or two."""
        wording, handout = self._wording, self.handout
        return f"{wording.label(f'prop_{handout.kind}')} {wording.plain(handout.looks)}".strip()

    @property
    def told(self) -> list[Told]:
        """All that the prop gives to someone who looks at it."""
        wording, handout = self._wording, self.handout
        told = [Told(handout.looks, self.looks, ""), Told(handout.heading, "", wording.plain(handout.heading))]
        captions = [figure.says for figure in handout.picture if figure.says]
        lines = [Line(each, frozenset(), [[Run(wording.plain(each), self.hand)]]) for each in captions] + self.lines
        hand = ""
        for line in lines:
            runs = [run for cell in line.cells for run in cell]
            if not runs:
                continue
            asides = [wording.label("prop_next")] if "next" in line.signs else []
            asides += [f"{self.written(runs[0].hand)}:"] if runs[0].hand != hand else []
            told.append(Told(line.source, " ".join(asides), self._tell(line, runs[0].hand)))
            hand = runs[-1].hand
        if handout.stamp:
            told.append(Told(handout.stamp, wording.label("prop_stamp", words=wording.plain(handout.stamp)), ""))
        return [each for each in told if each.aside or each.text]

    def _tell(self, line: Line, hand: str) -> str:
        cells = []
        for column, runs in zip(self.columns if len(line.cells) > 1 else [""], line.cells, strict=False):
            text = ""
            for run in runs:
                text += f"[{self.written(run.hand)}:] " if run.hand != hand else ""
                text += f"[{self.crossed_out(run.text)}]" if run.is_crossed_out else run.text
                hand = run.hand
            cells += [f"{column}: {text}" if column else text] if text else []
        return " · ".join(cells)
