"""A hack's plots, of which the shipped ones are read only when they are wanted: they are most of its YAML."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.errors import Report
from generator.files import read_source
from generator.hack.content import Plot
from generator.hack.layers import Layer
from generator.tables.model import folded
from generator.yaml.models import read_model
from generator.yaml.values import Map

SECTION = "plots"
# Every shipped plot starts with its name and then its mission. A test holds them to that.
_HEADING = re.compile(r"^([\w-]+):\r?\n  mission: (.+?)\r?$", re.MULTILINE)


class _Unread(NamedTuple):
    mission: str
    layer: Layer
    path: Path


class PlotShelf(Mapping[str, Plot]):
    """By name. A hack's plot replaces its parent's of the same name, and a faulty one is reported and left out."""

    def __init__(self, layers: list[Layer], report: Report) -> None:
        self._report = report
        self._plots: dict[str, Plot | _Unread] = {}
        self._files: dict[Path, Map] = {}
        for layer in layers:
            if layer.is_bundled:
                self._list_shipped(layer)
            else:
                self._read_all(layer)

    def _list_shipped(self, layer: Layer) -> None:
        for path in sorted((layer.folder / SECTION).glob("*.yaml")):
            for name, mission in _HEADING.findall(read_source(path).text):
                self._plots[folded(name)] = _Unread(mission, layer, path)

    def _read_all(self, layer: Layer) -> None:
        for name, value in layer.section(SECTION, self._report).items():
            if plot := read_model(Plot, value, self._report, name):
                self._plots[folded(name)] = plot
            else:
                self._plots.pop(folded(name), None)

    def __getitem__(self, name: str) -> Plot:
        found = self._plots[name]
        if isinstance(found, Plot):
            return found
        if found.path not in self._files:
            self._files[found.path] = found.layer.read_file(found.path, self._report)
        key, value = next(entry for entry in self._files[found.path].items() if folded(entry[0]) == name)
        faults = Report()
        plot = read_model(Plot, value, faults, key)
        faults.stop_on_errors()
        assert plot
        self._plots[name] = plot
        return plot

    def __iter__(self) -> Iterator[str]:
        return iter(self._plots)

    def __len__(self) -> int:
        return len(self._plots)

    def written_for(self, *missions: str) -> dict[str, Plot]:
        return {name: self[name] for name, each in list(self._plots.items()) if folded(each.mission) in missions}
