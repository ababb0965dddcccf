"""Arrays that native code shares with Python. The word before the first item holds the length."""

from __future__ import annotations

import ctypes
import struct
from array import array
from collections.abc import Iterator, Sequence
from typing import Any

WORD = 8  # bytes
_LENGTH = struct.Struct("q")


class WideCells:
    """An array of integers wider than a word, which is indexed and sliced as a list is."""

    def __init__(self, size: int, cell_bits: int) -> None:
        self._size = size
        self._width = cell_bits // 8
        self.memory = _zeros(ctypes.c_char, size * self._width, size)

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[int]:
        raw, width = self.memory.raw, self._width
        parts = (raw[start : start + width] for start in range(0, len(raw), width))
        return (int.from_bytes(part, "little", signed=True) for part in parts)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(self._size)[index]]
        return int.from_bytes(self.memory[self._span(index)], "little", signed=True)

    def __setitem__(self, index: int | slice, value: Any) -> None:
        if index == slice(None) and len(value) == self._size:
            self.memory.raw = b"".join(map(self._bytes, value))
        elif isinstance(index, slice):
            for each, item in zip(range(self._size)[index], value, strict=True):
                self[each] = item
        else:
            self.memory[self._span(index)] = self._bytes(value)

    def _bytes(self, value: int) -> bytes:
        return value.to_bytes(self._width, "little", signed=True)

    def low_words(self, count: int) -> array[int]:
        """The first items, which are known to fit in a word."""
        words, step = memoryview(self.memory).cast("B").cast("q"), self._width // WORD
        return array("q", words[: count * step : step].tobytes())

    def _span(self, index: int) -> slice:
        start = range(self._size)[index] * self._width
        return slice(start, start + self._width)


def new_ints(size: int, cell_bits: int) -> Any:
    return _zeros(ctypes.c_int64, size, size) if cell_bits == 64 else WideCells(size, cell_bits)


def new_floats(size: int) -> Any:
    return _zeros(ctypes.c_double, size, size)


def address_of(cells: Any) -> int:
    if hasattr(cells, "ctypes"):  # vectors
        return int(cells.ctypes.data)
    return ctypes.addressof(cells.memory if isinstance(cells, WideCells) else cells)


class ArrayCopy:
    """A native copy of numbers, for one call. It is much quicker to make than a ctypes array."""

    def __init__(self, values: Sequence[Any], cell_bits: int, *, of_floats: bool = False) -> None:
        self._cells: Any
        if of_floats:
            self._cells = array("d", _LENGTH.pack(len(values)))
            self._cells.fromlist(list(values))
        elif cell_bits == 64:
            cells = values if isinstance(values, array) else array("q", values)
            self._cells = array("q", (len(values),)) + cells
        else:
            self._cells = WideCells(len(values), cell_bits)
            self._cells[:] = values
        is_wide = isinstance(self._cells, WideCells)
        self.address = address_of(self._cells) if is_wide else self._cells.buffer_info()[0] + WORD

    def values(self) -> list[Any]:
        cells = self._cells
        return list(cells) if isinstance(cells, WideCells) else cells.tolist()[1:]


def _zeros(item: Any, items: int, length: int) -> Any:
    words = array("q", [0]) * (1 + items * ctypes.sizeof(item) // WORD)
    words[0] = length
    return (item * items).from_buffer(words, WORD)


def words_of(cells: Any, count: int) -> array[int]:
    if isinstance(cells, WideCells):
        return cells.low_words(count)
    words = array("q")
    words.frombytes(memoryview(cells).cast("B")[: count * WORD])
    return words
