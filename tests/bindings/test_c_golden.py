"""Runs the golden files through the shared C library, with the prototypes of its headers."""

import ctypes
import functools
import os
import re
import unittest

import numpy as np

from golden import LISTS, ROOT, assert_same_bits, batches, lists_of

HEADERS = re.sub(r"(?s)/\*.*?\*/", "", "".join(
    path.read_text() for path in (ROOT / "include/truevec").glob("*.h")))
LIBRARY = ctypes.CDLL(os.environ["TRUEVEC_C_LIBRARY"])
PLAIN = {"float": ctypes.c_float, "double": ctypes.c_double, "bool": ctypes.c_bool, "void": None,
         "size_t": ctypes.c_size_t, "truevec_sign": ctypes.c_int8, "truevec_status": ctypes.c_int}


@functools.cache
def c_type(name):
    if name in PLAIN or "*" in name:
        return PLAIN.get(name, ctypes.c_void_p)
    members = re.search(rf"typedef struct {name} {{(.*?)}}", HEADERS, re.DOTALL)[1]
    fields = [(field, c_type(kind)) for kind, names in re.findall(r"([\w*]+) ([\w, ]+);", members)
              for field in names.split(", ")]
    return type(name, (ctypes.Structure,), {"_fields_": fields})


@functools.cache
def function(name):
    declared = re.search(rf"(\w+) truevec_{name}\(([^)]*)\)", HEADERS)
    assert declared, f"truevec.h lacks truevec_{name}"
    found = getattr(LIBRARY, f"truevec_{name}")
    found.restype = c_type(declared[1])
    found.argtypes = [c_type(parameter.split()[-2]) for parameter in declared[2].split(",")]
    return found


@functools.cache
def conversion(source, target):
    made = ctypes.c_void_p()
    assert function("conversion_create")(source.encode(), target.encode(), ctypes.byref(made)) == 0
    return made


def ending_of(batch):
    given, wanted = (f"f{8 * np.dtype(kind).itemsize}" for kind in (batch.given, batch.wanted))
    return given if given == wanted else f"{given}_to_{wanted}"


def as_result(raw, single, batch):
    """A sign is a number in the files."""
    if single.restype is not ctypes.c_int8:
        return raw.view(batch.results.dtype)
    return np.array([0, 1, np.nan, -1], batch.wanted)[raw.view(np.int8)]


def spread(table, padding):
    """The bytes of each row, with more after them, which leaves rows unaligned."""
    rows = np.full((len(table), table[0].nbytes + padding), 0xAB, np.uint8)
    rows[:, :table[0].nbytes] = np.ascontiguousarray(table).view(np.uint8)
    return rows


class GoldenTest(unittest.TestCase):
    def check_operation(self, batch):
        single, array = (function(f"{batch.name}{form}_{ending_of(batch)}")
                         for form in ("", "_array"))
        first = [conversion(*pair) for pair in zip(batch.frames[::2], batch.frames[1::2])]
        numbers = batch.arguments
        if len(numbers) > len(single.argtypes) - len(first):  # The corners of a triangle.
            numbers = [np.hstack(numbers)]
        kinds = single.argtypes[len(first):]
        with np.errstate(invalid="ignore"):  # An origin may be wider in C.
            tables = [table.astype(f"f{ctypes.sizeof(kind) // table.shape[1]}")
                      for table, kind in zip(numbers, kinds)]
        count, size = len(batch.results), ctypes.sizeof(single.restype)

        def result_at(row):
            found = single(*first, *(kind.from_buffer_copy(table[row])
                                     for kind, table in zip(kinds, tables)))
            return list(bytes(found if hasattr(found, "_fields_") else single.restype(found)))

        raw = np.array([result_at(row) for row in range(count)], np.uint8)
        assert_same_bits(as_result(raw, single, batch), batch.results, batch)
        for padding, is_repeated in [(0, False), (5, False), (0, True)]:
            inputs = [spread(table, padding) for table in tables]
            out = spread(np.zeros((count, size), np.uint8), padding)
            strided = [word for rows in inputs
                       for word in (rows.ctypes.data, 0 if is_repeated else rows.shape[1])]
            self.assertEqual(array(*first, *strided, out.ctypes.data, out.shape[1], count), 0)
            assert_same_bits(as_result(out[:, :size].copy(), single, batch),
                             batch.results[[0] * count] if is_repeated else batch.results, batch)
            self.assertTrue((out[:, size:] == 0xAB).all())

    def check_list(self, name, ending, vectors, result):
        def called(suffix, first, *more):
            out = np.zeros(len(result) if suffix or more else 1, result.dtype)
            self.assertEqual(function(f"{name}{suffix}_{ending}")(
                first.ctypes.data, 3 * vectors.itemsize, len(vectors), *more, out.ctypes.data), 0)
            return out

        if name.startswith("mesh"):
            assert_same_bits(called("", vectors, None), result, name)
            for kind in (np.uint8, np.uint16, np.uint32, np.uint64):
                indices = np.arange(len(vectors), dtype=kind)[::-1].copy()
                described = c_type("truevec_indices")(indices.ctypes.data, indices.itemsize,
                                                      len(indices))
                assert_same_bits(called("", vectors[::-1].copy(), ctypes.byref(described)), result)
            return
        assert_same_bits(called("_vectors", vectors), result, name)
        assert_same_bits(called("", vectors[:, 1:]), result[1:2], name)
        total, count = (ctypes.c_int64 * 160)(), (ctypes.c_int64 * 160)()
        one = np.ones(1, vectors.dtype)
        for sink, first, stride in [(total, vectors, 3 * vectors.itemsize), (count, one, 0)]:
            add = function(f"accumulator_add_array_{ending}")
            self.assertEqual(add(sink, first.ctypes.data, stride, len(vectors)), 0)
        found = (function(f"accumulator_rounded_{ending}")(total) if name == "sum" else
                 function(f"accumulator_divided_by_{ending}")(total, count))
        assert_same_bits(result.dtype.type(found), result[0], f"{name} by an accumulator")

    # Spec: c.operations, c.arrays, c.sums
    def test_every_case_singly_and_in_arrays(self):
        names = set()
        for batch in batches():
            names.add(batch.name)
            if batch.name in LISTS:
                for vectors, result in lists_of(batch):
                    self.check_list(batch.name, ending_of(batch), vectors, result)
            else:
                self.check_operation(batch)
        listed = (ROOT / "src/formula/operations.def").read_text()
        self.assertLess(set(re.findall(r"^TRUEVEC_(?!PART)\w+\((\w+)", listed, re.M)), names)


if __name__ == "__main__":
    unittest.main()
