"""Keeps a value compressed until it is needed, so that an event of hundreds of tables fits in little memory."""

import io
import pickle
import zlib
from functools import lru_cache
from typing import Generic, TypeVar

from generator.errors import Source

T = TypeVar("T")
_QUICKEST_COMPRESSION = 1


class _Packer(pickle.Pickler):
    """Text that was read from a file points at that file's whole text, which must be shared and not copied."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self.sources: dict[int, Source] = {}

    def persistent_id(self, value: object) -> int | None:
        if type(value) is not Source:
            return None
        self.sources[id(value)] = value
        return id(value)


class _Unpacker(pickle.Unpickler):
    def __init__(self, data: bytes, sources: dict[int, Source]) -> None:
        super().__init__(io.BytesIO(data))
        self._sources = sources

    def persistent_load(self, key: int) -> Source:
        return self._sources[key]


class Packed(Generic[T]):
    def __init__(self, value: T) -> None:
        file = io.BytesIO()
        packer = _Packer(file)
        packer.dump(value)
        self._data = zlib.compress(file.getvalue(), _QUICKEST_COMPRESSION)
        self._sources = packer.sources

    def copy(self) -> T:
        """The value, as a new copy each time."""
        value: T = _Unpacker(zlib.decompress(self._data), self._sources).load()
        return value

    @lru_cache(maxsize=1)  # noqa: B019 (it keeps only the last one alive, which is the aim)
    def read(self) -> T:
        """For a value that never changes. Asking for the same one again and again costs nothing."""
        return self.copy()
