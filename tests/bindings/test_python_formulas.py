"""Formulas that are traced in Python, against the same functions on exact fractions."""

import math
import unittest
from fractions import Fraction

import numpy as np

import truevec
from golden import assert_same_bits

RANDOM = np.random.default_rng(1)


def exactly(function, *arguments):
    """Python rounds a Fraction once."""
    result = function(*(np.frompyfunc(Fraction, 1, 1)(argument) for argument in arguments))
    return np.asarray(result, object).astype(float)


@truevec.formula("(3),(3),()")
def bounce(v, n, e):
    """A docstring."""
    return v - n * ((1 + e) * (v @ n) / (n @ n))


class FormulaTest(unittest.TestCase):
    # Spec: python.formulas
    def test_numpy_on_symbols(self):
        for signature, shapes, function in [
                ("(3),(3),()", [3, 3, ()], bounce.__wrapped__),
                ("(2,3), (3,2) -> (2,2)", [(2, 3), (3, 2)], lambda m, n: m @ n - (m @ m.T) / 3),
                ("(3,),(3)", [3, 3], lambda a, b: np.cross(a, b) ** 2 + np.sum(a) * b[::-1]),
                ("()", [()], lambda x: [x ** 5, x ** -2, x ** 0, 7, 2 / x, 1 - abs(-x)])]:
            traced = truevec.formula(signature)(function)
            arguments = [RANDOM.normal(size=(50, *np.empty(shape).shape)) for shape in shapes]
            assert_same_bits(traced(*arguments),
                             np.array([exactly(function, *row) for row in zip(*arguments)]))

    # Spec: python.constants
    def test_a_constant_keeps_its_exact_value(self):
        for constant in (0.1, -0.375, 5e-324, -1.7e308, 2 ** 53, 3 ** 90, -2 ** 200, np.int64(-7),
                         np.float32(0.1), np.float16(0.1), Fraction(-1, 10), Fraction(5, 3 ** 50)):
            ratio = Fraction(constant if isinstance(constant, (int, Fraction)) else float(constant))
            loss = truevec.formula("()")(lambda x: constant - x)
            self.assertEqual(loss(float(ratio)), float(ratio - Fraction(float(ratio))), constant)
            self.assertEqual(loss(0), float(ratio), constant)
        special = truevec.formula("()")(lambda x: (x * -0.0, x + math.inf))
        assert_same_bits(special(1), [-0.0, np.inf])

    def test_roots_choices_and_several_results(self):
        @truevec.formula("(3),()")
        def clamped(v, limit):
            size = np.linalg.norm(v)
            is_long = (size > limit) & ~(limit <= 0) | (limit != limit)
            return (truevec.select(is_long, v * limit / (v @ v) ** 0.5, v), is_long,
                    truevec.sign(truevec.sqrt(v[0] * v[0]) - 3), truevec.minimum(v, 3),
                    truevec.maximum(truevec.mean(v), limit))

        v, is_long, sign, least, most = clamped(np.array([3, 4, 0], "f4"), np.array([10, 2], "f4"))
        assert_same_bits(v, np.array([[3, 4, 0], [1.2, 1.6, 0]], "f4"))
        assert_same_bits(is_long, [False, True])
        self.assertEqual((sign.tolist(), least[0].tolist()), ([0, 0], [3, 3, 0]))
        assert_same_bits(most, np.array([10, 7 / 3], "f4"))
        out = (np.zeros(3), None, np.zeros(()), None, None)
        self.assertIs(clamped(limit=2, v=[3, 4, 0], out=out)[0], out[0])
        self.assertEqual(out[0].tolist(), [1.2, 1.6, 0])

    def test_a_formula_calls_another_without_rounding(self):
        twice = truevec.formula("(2,3),(3)")(lambda vs, n: bounce(bounce(vs, n, 1), n, 1))
        vs = RANDOM.normal(size=(40, 2, 3))
        assert_same_bits(twice(vs, [0.1, 0.2, 0.7]), vs)
        self.assertEqual((bounce.__doc__, bounce.signature), ("A docstring.", "(3),(3),()->(3)"))

    def test_operations_on_constants_round_nothing(self):
        zeros = truevec.formula("()")(lambda x: [
            truevec.length([1, 1, 0]) ** 2 - 2 * x, truevec.mean([0, 0, 1]) * 3 - x,
            truevec.lerp([Fraction(1, 3)] * 3, [0, 0, 0], x - 1)[0] * 3 - x])
        self.assertEqual(zeros(1).tolist(), [0, 0, 0])

    def test_a_function_is_called_once_and_keeps_its_defaults(self):
        factors = [2]
        inner = truevec.formula("(),()")(lambda x, y=1: (truevec.maximum(x * factors[0], y), x > y))
        factors[0] = 3
        outer = truevec.formula("(2)")(lambda v: inner(v)[0] + truevec.select(inner(v)[1], 10, 0))
        self.assertEqual((outer([5, 0]).tolist(), inner(0)[0]), ([20, 1], 1))

    def test_a_mistake_is_explained(self):
        for error, message, signature, function in [
                (TypeError, "truevec.select", "()", lambda x: 1 if x > 0 else 2),
                (TypeError, "truevec.sqrt", "()", lambda x: math.sqrt(x)),
                (TypeError, "exponent", "()", lambda x: x ** 0.3),
                (TypeError, "condition must be", "()", lambda x: truevec.select(x, 1, 2)),
                (TypeError, "a result must hold .* not NoneType", "()", lambda x: None),
                (TypeError, "do not fit", "(3)", lambda a, b: a),
                (TypeError, "such as @truevec.formula", len, None),
                (ValueError, "no list of shapes", "(n)", None),
                (ValueError, "at most 4096", "(9999,9999)", lambda a: a),
                (ValueError, "its signature is", "(3)->()", lambda a: a),
                (ValueError, "a result is empty", "()", lambda x: ()),
                (ValueError, "angle cannot be part", "(3)", lambda a: truevec.angle(a, a)),
                (ValueError, "cross: b must have", "(3)", lambda a: truevec.cross(a, a[:2])),
                (ValueError, "^<lambda>: .*degree", "()", lambda x: x ** 5000)]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                truevec.formula(signature)(function)
        with self.assertRaisesRegex(ValueError, "bounce: n must have"):
            bounce([1, 2, 3], [1, 2], 1)


if __name__ == "__main__":
    unittest.main()
