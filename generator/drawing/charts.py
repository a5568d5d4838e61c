"""Charts that read in black and white: every mark has its label beside it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from generator.analysis.sections import Section, Series
from generator.drawing.canvas import Canvas, text_width
from generator.press.theme import Palette

_TYPE = 8
_DASHES = ("", "5 2", "1 2.5", "7 2 1 2", "3 3")


def _round_top(value: float) -> float:
    unit = 10 ** math.floor(math.log10(value or 1))
    return next(float(unit * n) for n in (1, 2, 4, 6, 8, 10) if unit * n >= value)


@dataclass
class Charts:
    palette: Palette

    def _named_rows(self, series: Sequence[Series], width: float, row: float, top: float = 0) -> tuple[Canvas, float]:
        canvas = Canvas(width, top + row * len(series))
        for n, each in enumerate(series):
            canvas.text(each.name[:24], (0, top + (n + 0.5) * row), _TYPE, self.palette.ink, "start")
        return canvas, max(text_width(each.name[:24], _TYPE) for each in series) + 6

    def _shares(self, section: Section, width: float, row: float) -> Canvas:
        palette = self.palette
        canvas, left = self._named_rows(section.series, width, row, row)
        fills = [palette.paper, palette.line, palette.tint if palette.line_art else palette.ink]
        layers = [canvas.layer(fill, palette.ink, 0.6) for fill in fills]
        x = left
        for layer, name in zip(layers, section.rows[0][1:], strict=True):
            layer.rect(x, row / 2 - 3.5, 7, 7)
            canvas.text(name, (x + 10, row / 2), _TYPE, palette.ink, "start", 400)
            x += text_width(name, _TYPE, 400) + 20
        for n, each in enumerate(section.series, 1):
            x = left
            for layer, share in zip(layers, each.values, strict=True):
                if share:
                    layer.rect(x, n * row + 2, share * (width - left - 1), row - 4)
                x += share * (width - left - 1)
        return canvas

    def _bars(self, section: Section, width: float, row: float) -> Canvas:
        canvas, left = self._named_rows(section.series, width, row)
        bars, whiskers = canvas.layer(self.palette.line), canvas.layer(stroke=self.palette.accent, width=1.2)
        ends = [each.margins[0][1] if each.margins else each.values[0] for each in section.series]
        scale = (width - left - 30) / (max(ends) or 1)
        for n, (each, end) in enumerate(zip(section.series, ends, strict=True)):
            bars.rect(left, n * row + 2, each.values[0] * scale, row - 4)
            for low, high in each.margins or []:
                whiskers.line((left + low * scale, (n + 0.5) * row), (left + high * scale, (n + 0.5) * row))
            canvas.text(
                f"{each.values[0]:.3g}",
                (left + end * scale + 4, (n + 0.5) * row),
                _TYPE,
                self.palette.ink,
                "start",
                400,
            )
        return canvas

    def _lines(self, section: Section, width: float, row: float) -> Canvas:
        palette, series, count = self.palette, section.series, len(section.series[0].values)
        canvas = Canvas(width, 130 + 11 * len(series))
        top = _round_top(max(value for each in series for value in each.values))

        def at(n: float, value: float) -> tuple[float, float]:
            return 24 + n / max(1, count - 1) * (width - 32), 110 - value / top * 104

        grid = canvas.layer(stroke=palette.line, width=0.5)
        for level in (top * n / 4 for n in range(5)):
            grid.line(at(0, level), at(max(1, count - 1), level))
            canvas.text(f"{level:g}", (0, at(0, level)[1]), _TYPE, palette.muted, "start", 400)
        for n in range(0, count, math.ceil(count / 12)):
            canvas.text(str(n + 1), (at(n, 0)[0], 119), _TYPE, palette.muted, weight=400)
        for index, each in enumerate(series):
            if each.margins:
                edges = [[at(n, pair[side]) for n, pair in enumerate(each.margins)] for side in (0, 1)]
                canvas.layer(palette.line).polygon([*edges[0], *reversed(edges[1])])
            line = canvas.layer(stroke=palette.ink if index else palette.accent, width=1.4, dash=_DASHES[index % 5])
            line.line(*(at(n, value) for n, value in enumerate(each.values)))
            line.line((24, 134 + 11 * index), (52, 134 + 11 * index))
            canvas.text(each.name[:44], (57, 134 + 11 * index), _TYPE, palette.ink, "start", 400)
        return canvas

    def chart(self, section: Section, width: float, row: float = 15) -> Markup:
        draw = {"shares": self._shares, "bars": self._bars, "lines": self._lines}.get(section.chart)
        return draw(section, width, row).svg() if draw and section.series else Markup()
