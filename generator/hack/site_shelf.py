"""A hack's sites, by location. A shipped one is in a file named after it, which is read only when it is wanted."""

from collections.abc import Iterator
from functools import cached_property, reduce

from generator.errors import Report
from generator.hack.content import ANY
from generator.hack.layers import Layer
from generator.hack.sites import Site, laid_over
from generator.tables.model import folded
from generator.yaml.models import read_model

SECTION = "sites"


class SiteShelf:
    """A hack's site replaces its parent's of the same name. Its `any` is laid over its parent's."""

    def __init__(self, layers: list[Layer], report: Report) -> None:
        self._layers, self._report = layers, report
        self._read: dict[str, list[Site]] = {}

    def written_in(self, layer: Layer) -> dict[str, Site]:
        """A faulty one is reported and left out."""
        section = layer.section(SECTION, self._report)
        sites = {key: read_model(Site, value, self._report, key) for key, value in section.items()}
        return {key: site for key, site in sites.items() if site}

    @cached_property
    def users_own(self) -> list[tuple[str, Site]]:
        """Those that no shipped game supplies, eldest first."""
        return [entry for layer in self._layers if not layer.is_bundled for entry in self.written_in(layer).items()]

    def _read_versions(self, key: str) -> Iterator[Site]:
        for layer in self._layers:
            paths = (layer.folder / SECTION).glob("*.yaml") if layer.is_bundled else ()
            for path in (path for path in paths if path.stem == key):
                faults = Report()
                ((name, value),) = layer.read_file(path, faults).items()
                site = read_model(Site, value, faults, name)
                faults.stop_on_errors()
                assert site
                yield site
        yield from (site for name, site in self.users_own if folded(name) == key)

    def _versions(self, key: str) -> list[Site]:
        if key not in self._read:
            self._read[key] = list(self._read_versions(key))
        return self._read[key]

    def own(self, location_key: str) -> Site:
        """What has been written for that location alone, which may be nothing."""
        versions = self._versions(location_key) if location_key != ANY else []
        return versions[-1] if versions else Site()

    @cached_property
    def general(self) -> Site:
        """What stands in for anything that a location leaves unsaid."""
        return reduce(laid_over, self._versions(ANY), Site())
