"""A hack's plots and objectives. The shipped ones are most of its YAML, so they are read only when wanted."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.errors import Report
from generator.files import read_source
from generator.hack.content import Plot
from generator.hack.layers import Layer
from generator.hack.sites import Objective
from generator.tables.model import folded
from generator.yaml.models import read_model
from generator.yaml.values import Map

SECTIONS: dict[str, type[Plot]] = {"plots": Plot, "objectives": Objective}
# Every shipped plot starts with its name and then its mission. A test holds them to that.
_HEADING = re.compile(r"^([\w-]+):\r?\n  mission: (.+?)\r?$", re.MULTILINE)


class _Unread(NamedTuple):
    mission: str
    kind: type[Plot]
    layer: Layer
    path: Path


class PlotShelf(Mapping[str, Plot]):
    """By name. A hack's plot replaces its parent's of the same name, and a faulty one is reported and left out."""

    def __init__(self, layers: list[Layer], report: Report) -> None:
        self._report = report
        self._plots: dict[str, Plot | _Unread] = {}
        self._files: dict[Path, Map] = {}
        for layer in layers:
            for section in SECTIONS:
                if layer.is_bundled:
                    self._list_shipped(layer, section)
                else:
                    self._read_all(layer, section)

    def _list_shipped(self, layer: Layer, section: str) -> None:
        for path in sorted((layer.folder / section).glob("*.yaml")):
            for name, mission in _HEADING.findall(read_source(path).text):
                self._plots[folded(name)] = _Unread(mission, SECTIONS[section], layer, path)

    def _read_all(self, layer: Layer, section: str) -> None:
        for name, value in layer.section(section, self._report).items():
            if plot := read_model(SECTIONS[section], value, self._report, name):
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
        plot = read_model(found.kind, value, faults, key)
        faults.stop_on_errors()
        assert plot
        self._plots[name] = plot
        return plot

    def __iter__(self) -> Iterator[str]:
        return iter(self._plots)

    def __len__(self) -> int:
        return len(self._plots)

    def written_for(self, kind: type[Plot], *missions: str) -> dict[str, Plot]:
        """`kind` is Plot for the stories, or Objective."""
        return {
            name: self[name]
            for name, each in list(self._plots.items())
            if folded(each.mission) in missions and (each.kind if isinstance(each, _Unread) else type(each)) is kind
        }
