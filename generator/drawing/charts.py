"""Charts that read in black and white: every mark has its label beside it. Sizes are in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from generator.analysis.sections import Section, Series
from generator.drawing.canvas import REGULAR, Canvas, described, text_width
from generator.drawing.geometry import Point
from generator.press.theme import Palette

_TYPE_SIZE = 8
_LONGEST_ROW_NAME = 24  # letters
_LONGEST_LINE_NAME = 44
_BAR_INSET = 2  # above and below each bar, within its row
_ROOM_FOR_A_VALUE = 30  # after the longest bar
_SWATCH = 7

# A line chart's plot, then the numbers under it, then a row of its key for each line.
_PLOT_LEFT, _PLOT_RIGHT_MARGIN = 24, 8
_PLOT_BOTTOM, _PLOT_HEIGHT = 110, 104
_AXIS_NUMBERS_Y = 119
_KEY_TOP, _KEY_ROW = 130, 11
_GRID_STEPS = 4
_MOST_AXIS_NUMBERS = 12
_DASHES = ("", "5 2", "1 2.5", "7 2 1 2", "3 3")


def _round_up_for_axis(value: float) -> float:
    """The next round number that divides well into quarters: 1.8 becomes 2, and 47 becomes 60."""
    magnitude = 10 ** math.floor(math.log10(value or 1))
    return next(float(magnitude * digit) for digit in (1, 2, 4, 6, 8, 10) if magnitude * digit >= value)


class _Plot(NamedTuple):
    """A line chart's scales."""

    width: float
    last_index: int
    highest: float

    def place(self, index: int, value: float) -> Point:
        x = _PLOT_LEFT + index / self.last_index * self.width
        return x, _PLOT_BOTTOM - value / self.highest * _PLOT_HEIGHT

    def trace(self, values: Sequence[float]) -> list[Point]:
        return [self.place(index, value) for index, value in enumerate(values)]


@dataclass
class Charts:
    """What templates know as `charts`."""

    palette: Palette

    def chart(self, section: Section, width: float, row: float = 15) -> Markup:
        """The chart for a section of a report, or nothing if it has none. `row` is the height of each bar's row."""
        if not section.series:
            return Markup()
        if section.chart == "shares":
            return described(self._draw_shares(section, width, row).svg(), _in_words(section))
        if section.chart == "bars":
            return described(self._draw_bars(section.series, width, row).svg(), section.title)
        if section.chart == "lines":
            return described(self._draw_lines(section.series, width).svg(), section.title)
        return Markup()

    def _label(self, canvas: Canvas, text: str, at: Point) -> None:
        canvas.text(text, at, _TYPE_SIZE, self.palette.ink, "start", REGULAR)

    def _name_rows(self, canvas: Canvas, all_series: Sequence[Series], row: float, top: float = 0) -> float:
        """Write each series' name at the left of its row. Returns where the bars can start."""
        names = [series.name[:_LONGEST_ROW_NAME] for series in all_series]
        for index, name in enumerate(names):
            canvas.text(name, (0, top + (index + 0.5) * row), _TYPE_SIZE, self.palette.ink, "start")
        return max(text_width(name, _TYPE_SIZE) for name in names) + 6

    def _draw_shares(self, section: Section, width: float, row: float) -> Canvas:
        """A full-width bar for each series, split among the three outcomes, under a row for the key."""
        palette = self.palette
        canvas = Canvas(width, row + row * len(section.series))
        left = self._name_rows(canvas, section.series, row, top=row)
        darkest = palette.tint if palette.line_art else palette.ink
        layers = [canvas.layer(fill, palette.ink, 0.6) for fill in (palette.paper, palette.line, darkest)]

        _, *outcome_names = section.rows[0]
        x = left
        for layer, name in zip(layers, outcome_names, strict=True):
            layer.rect(x, row / 2 - _SWATCH / 2, _SWATCH, _SWATCH)
            self._label(canvas, name, (x + 10, row / 2))
            x += text_width(name, _TYPE_SIZE, REGULAR) + 20

        full_width = width - left - 1
        for index, series in enumerate(section.series, 1):
            x = left
            for layer, share in zip(layers, series.values, strict=True):
                if share:
                    layer.rect(x, index * row + _BAR_INSET, share * full_width, row - 2 * _BAR_INSET)
                x += share * full_width
        return canvas

    def _draw_bars(self, all_series: Sequence[Series], width: float, row: float) -> Canvas:
        """A bar for each series' one value, with a whisker for its margin of error."""
        canvas = Canvas(width, row * len(all_series))
        left = self._name_rows(canvas, all_series, row)
        bars = canvas.layer(self.palette.line)
        whiskers = canvas.layer(stroke=self.palette.accent, width=1.2)
        ends = [max(series.margins[0]) if series.margins else series.values[0] for series in all_series]
        scale = (width - left - _ROOM_FOR_A_VALUE) / (max(ends) or 1)
        for index, (series, end) in enumerate(zip(all_series, ends, strict=True)):
            value = series.values[0]
            middle = (index + 0.5) * row
            bars.rect(left, index * row + _BAR_INSET, value * scale, row - 2 * _BAR_INSET)
            for low, high in series.margins or []:
                whiskers.line((left + low * scale, middle), (left + high * scale, middle))
            self._label(canvas, f"{value:.3g}", (left + end * scale + 4, middle))
        return canvas

    def _draw_lines(self, all_series: Sequence[Series], width: float) -> Canvas:
        """A line for each series, each with its own dashes, over a band for its margin of error."""
        palette = self.palette
        canvas = Canvas(width, _KEY_TOP + _KEY_ROW * len(all_series))
        count = len(all_series[0].values)
        highest = max(value for series in all_series for value in series.values)
        plot = _Plot(width - _PLOT_LEFT - _PLOT_RIGHT_MARGIN, max(1, count - 1), _round_up_for_axis(highest))
        self._draw_axes(canvas, plot, count)

        for index, series in enumerate(all_series):
            if series.margins:
                lows, highs = zip(*series.margins, strict=True)
                canvas.layer(palette.line).polygon([*plot.trace(lows), *reversed(plot.trace(highs))])
            colour = palette.accent if index == 0 else palette.ink
            line = canvas.layer(stroke=colour, width=1.4, dash=_DASHES[index % len(_DASHES)])
            line.line(*plot.trace(series.values))

            key_y = _KEY_TOP + 4 + _KEY_ROW * index
            sample_end = _PLOT_LEFT + 28
            line.line((_PLOT_LEFT, key_y), (sample_end, key_y))
            self._label(canvas, series.name[:_LONGEST_LINE_NAME], (sample_end + 5, key_y))
        return canvas

    def _draw_axes(self, canvas: Canvas, plot: _Plot, count: int) -> None:
        muted = self.palette.muted
        grid = canvas.layer(stroke=self.palette.line, width=0.5)
        for step in range(_GRID_STEPS + 1):
            level = plot.highest * step / _GRID_STEPS
            left, y = plot.place(0, level)
            grid.line((left, y), plot.place(plot.last_index, level))
            canvas.text(f"{level:g}", (0, y), _TYPE_SIZE, muted, "start", REGULAR)
        for index in range(0, count, math.ceil(count / _MOST_AXIS_NUMBERS)):
            x, _ = plot.place(index, 0)
            canvas.text(str(index + 1), (x, _AXIS_NUMBERS_Y), _TYPE_SIZE, muted, weight=REGULAR)


def _in_words(section: Section) -> str:
    """Such as “d4: Fail 50%, Success 0%. d6: …”. Only a chart of shares is printed without its table."""
    (_, *headings), *rows = section.rows
    sentences = []
    for name, *figures in rows:
        pairs = (f"{heading} {figure}" for heading, figure in zip(headings, figures, strict=False))
        sentences.append(f"{name}: {', '.join(pairs)}.")
    return " ".join(sentences)
