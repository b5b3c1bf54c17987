"""Runs the golden files through the Python package."""

import re
import unittest

import numpy as np

import truevec
from golden import LISTS, assert_same_bits, batches, lists_of

BATCHES = list(batches())
NOT_ALGEBRAIC = {"angle", "signed_angle", "quaternion_angle", "from_axis_angle",
                 "transform_box_outward"}


def shaped(table, lengths, is_triangle):
    """The files list a matrix column by column, and a box or a triangle point by point."""
    if len(lengths) < 2 or lengths == (2, 3) or is_triangle:
        return table.reshape(len(table), *lengths)
    return table.reshape(len(table), *lengths[::-1]).swapaxes(1, 2).copy()


def arrays_of(batch):
    """The conversions, the arguments and the result."""
    shapes = [tuple(map(int, re.findall(r"\d", text)))
              for text in re.findall(r"\(.*?\)", getattr(truevec, batch.name).signature)]
    is_triangle = batch.name == "convert_triangle"
    tables = [np.hstack(batch.arguments)] if len(shapes) == 2 else batch.arguments
    *arguments, result = (shaped(table, lengths, is_triangle)
                          for table, lengths in zip([*tables, batch.results], shapes, strict=True))
    pairs = zip(batch.frames[::2], batch.frames[1::2])
    return [truevec.Conversion(*pair) for pair in pairs], arguments, result


def padded(array):
    """Every other number, from an odd address."""
    room = np.zeros(2 * array.nbytes + 1, np.uint8)[1:].view(array.dtype)
    view = room[::2].reshape(array.shape)
    view[...] = array
    return view


LAYOUTS = [np.asfortranarray, padded, lambda array: np.flip(np.flip(array).copy()),
           lambda array: np.concatenate([array[:, None]] * 2, axis=1)[:, 0]]


class GoldenTest(unittest.TestCase):
    def operations(self):
        for batch in BATCHES:
            if batch.name not in LISTS:
                yield batch, getattr(truevec, batch.name), *arrays_of(batch)

    # Spec: python.operations, python.shapes
    def test_whole_arrays_and_single_elements(self):
        for batch, operation, first, arguments, result in self.operations():
            named = {"dtype": batch.wanted} if batch.given != batch.wanted else {}
            assert_same_bits(operation(*first, *arguments, **named), result, batch)
            assert_same_bits(operation(*first, *(array[-1] for array in arguments), **named),
                             result[-1], batch)

    # Spec: python.broadcasting, python.out
    def test_any_strides(self):
        for number, (batch, operation, first, arguments, result) in enumerate(self.operations()):
            # Conversions come in thousands of small batches.
            for layout in [LAYOUTS[number % len(LAYOUTS)]] if first else LAYOUTS:
                out = layout(np.zeros_like(result))
                self.assertIs(operation(*first, *map(layout, arguments), out=out), out)
                assert_same_bits(out, result, batch)

    def test_each_argument_against_every_one_of_the_others(self):
        for batch, operation, first, arguments, result in self.operations():
            for position in range(0 if first else len(arguments)):
                rows = slice(position, None, 4)
                crossed = operation(*(array[rows, None] if own == position else array[rows]
                                      for own, array in enumerate(arguments)))
                diagonal = np.arange(len(crossed))
                found = crossed[diagonal, diagonal % crossed.shape[1]]
                assert_same_bits(found, result[rows], batch)

    def test_arrays_longer_than_a_chunk(self):
        for batch, operation, first, arguments, result in self.operations():
            if not first and batch.name not in NOT_ALGEBRAIC:
                rows = np.arange(600) % 7
                columns = [np.asfortranarray(array[rows]) for array in arguments]
                assert_same_bits(operation(*columns), result[rows], batch)

    # Spec: python.formulas
    def test_a_formula_of_one_operation_is_that_operation(self):
        for batch, operation, first, arguments, result in self.operations():
            if not first and batch.name not in NOT_ALGEBRAIC:
                traced = truevec.formula(operation.signature)(lambda *all: operation(*all))
                assert_same_bits(traced(*arguments), result, batch)

    # Spec: python.sums
    def test_sums(self):
        for batch in BATCHES:
            for vectors, result in lists_of(batch) if batch.name in LISTS else []:
                operation = getattr(truevec, batch.name)
                if batch.name.startswith("mesh"):
                    result = result[0] if len(result) == 1 else result
                    faces = np.arange(len(vectors))[::-1].reshape(-1, 3)
                    assert_same_bits(operation(vectors[::-1], faces), result, batch)
                    assert_same_bits(operation(vectors.reshape(-1, 3, 3)), result, batch)
                    continue
                assert_same_bits(operation(vectors, axis=0), result, batch)
                assert_same_bits(operation(vectors[::-1].T[None], axis=(0, -1)), result, batch)
                assert_same_bits(operation(vectors[:, 2]), result[2], batch)
                total, count = truevec.Accumulator(), truevec.Accumulator()
                total.add(vectors[::2, 0])
                total.add_product(vectors[1::2, 0], np.float32(1))
                count.add(len(vectors))
                assert_same_bits(total.rounded(batch.given) if batch.name == "sum" else
                                 total.divided_by(count, batch.given), result[0], batch)


if __name__ == "__main__":
    unittest.main()
