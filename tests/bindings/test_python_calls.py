"""What the Python package does with its arguments."""

import collections
import copy
import ctypes
import inspect
import pickle
import platform
import sys
import threading
import unittest
from fractions import Fraction

import numpy as np

import truevec
from golden import assert_same_bits

V32, V64 = np.array([1, 2, 2], np.float32), np.array([1.0, 2, 2])


class FormatTest(unittest.TestCase):
    # Spec: python.formats
    def test_only_float32_gives_float32(self):
        for v, s, dtype in [
                (V32, np.float32(2), "f4"), (V32, 2, "f4"), (V32.astype(">f4"), 2, "f4"),
                (V32, 2.0, "f8"), (V32, np.float64(2), "f8"), (V32, np.int8(2), "f8"),
                (V64, np.float32(2), "f8"), ([1, 2, 2], 2, "f8"), (list(V32), 2, "f8"),
                (V32.astype("f2"), 2, "f8"), (V32.astype("u1"), 2, "f8"),
                (V64.astype(object), 2, "f8")]:
            assert_same_bits(truevec.scale(v, s), np.array([2, 4, 4], dtype), (v, s))

    def test_nothing_narrows_in_silence(self):
        assert_same_bits(truevec.scale(V32, 0.1)[0], np.float64(0.1))
        assert_same_bits(truevec.scale(V32, 2 ** 24 + 1)[0], np.float64(2 ** 24 + 1))
        self.assertEqual(truevec.length([2 ** 70, 0, 0]), 2.0 ** 70)
        for v in ([2 ** 53 + 1, 0, 0], [2 ** 53 + 1, 0.5, 0], [-2 ** 70 - 1, 0, 0], [10 ** 400] * 3,
                  collections.deque([2 ** 53 + 1, 0.5, 0]),
                  np.array([2 ** 64 - 1, 0, 0], np.uint64), np.array([0, 0, 1 - 2 ** 63])):
            with self.assertRaisesRegex(ValueError, "length: v holds an integer that no float64"):
                truevec.length(v)
        with self.assertRaisesRegex(TypeError, "scale: out is float32, but s counts as float64"):
            truevec.scale(V32, 0.1, out=V32.copy())

    def test_a_wider_out_gets_the_value_rounded_once_to_it(self):
        out = np.zeros(())
        truevec.length(np.array([1, 1, 0], np.float32), out=out)
        self.assertEqual(out, np.sqrt(2.0))

    def test_a_default_takes_the_format(self):
        # As a float32, 0.0005 is a little more.
        self.assertGreater(float(np.float32(0.0005)), 0.0005)
        v = [1.00050000001, 0, 0]
        self.assertFalse(truevec.is_normalized(v))
        self.assertTrue(truevec.is_normalized(v, np.float32(0.0005)))
        between = np.array([1.0004998445510864, 0.0005577394040301442, 0], np.float32)
        self.assertIs(truevec.is_normalized(between), np.True_)
        self.assertIs(truevec.is_normalized(between, 0.0005), np.False_)


class CallTest(unittest.TestCase):
    # Spec: python.errors
    def test_a_wrong_argument_is_named(self):
        locked = np.broadcast_to(V64, (3,))
        for error, message, call in [
                (ValueError, r"cross: b must have the shape \(\.\.\., 3\), not \(2,\)",
                 lambda: truevec.cross(V64, [1, 2])),
                (ValueError, r"rotate: q must have", lambda: truevec.rotate(1, V64)),
                (ValueError, r"x must .*\[\.\.\., :3, :\]",
                 lambda: truevec.transform_point(np.eye(4), V64)),
                (ValueError, r"a has \(2,\), b has \(4,\)",
                 lambda: truevec.dot(np.ones((2, 3)), np.ones((4, 3)))),
                (TypeError, "dot: a .* not complex128", lambda: truevec.dot(V64 * 1j, V64)),
                (TypeError, "dot: b .* not text", lambda: truevec.dot(V64, "xyz")),
                (TypeError, "dot: b .* not NoneType", lambda: truevec.dot(V64, None)),
                (TypeError, "scale: s .* not Fraction", lambda: truevec.scale(V64, Fraction(1, 3))),
                (TypeError, "length: v is a masked", lambda: truevec.length(np.ma.array(V64))),
                (TypeError, "length: v is a masked", lambda: truevec.length([np.ma.array(V64)])),
                (TypeError, "only for use in a formula", lambda: truevec.sqrt(4.0)),
                (TypeError, "only for use in a formula", lambda: truevec.select(True, 1, 2)),
                (TypeError, "dot: missing .*'b'", lambda: truevec.dot(V64)),
                (TypeError, "out must be an ndarray", lambda: truevec.negate(V64, out=[0, 0, 0])),
                (TypeError, "out must hold bool", lambda: truevec.is_valid(V64, out=np.zeros(()))),
                (TypeError, "out must hold float", lambda: truevec.negate(V64, V64.astype(int))),
                (ValueError, "out is read-only", lambda: truevec.negate(V64, out=locked)),
                (ValueError, "out must have", lambda: truevec.negate(V64, out=np.zeros(2))),
                (ValueError, r"out has room for \(1,\) elements, but the inputs have \(2,\)",
                 lambda: truevec.negate(np.ones((2, 3)), out=np.ones((1, 3)))),
                (TypeError, "convert_position: conversion must be a Conversion",
                 lambda: truevec.convert_position("unity", V64)),
                (ValueError, "sum: axis 1 does not fit", lambda: truevec.sum(V64, axis=1)),
                (ValueError, "faces holds -1, but there are 3 vertices",
                 lambda: truevec.mesh_area(np.eye(3), [[0, 1, -1]])),
                (ValueError, "faces holds 3", lambda: truevec.mesh_area(np.eye(3), [[0, 1, 3]])),
                (ValueError, "faces must have", lambda: truevec.mesh_area(np.eye(3), [0, 1, 2])),
                (TypeError, "faces must hold int", lambda: truevec.mesh_area(np.eye(3), np.eye(3))),
                (ValueError, "vertices must have", lambda: truevec.mesh_area(np.eye(3)))]:
            with self.subTest(message), self.assertRaisesRegex(error, message):
                call()
        if np.dtype(np.longdouble).itemsize > 8:
            self.assertRaisesRegex(TypeError, "v must hold", truevec.length, V64.astype("g"))

    def test_an_output_may_overlap_an_input_in_any_way(self):
        points = np.arange(3000.0).reshape(-1, 3)
        expected = -points[:-1, ::-1]
        truevec.negate(points[:-1, ::-1], out=points[1:])
        assert_same_bits(points[1:], expected)

    def test_inputs_broadcast_to_out_and_to_nothing(self):
        assert_same_bits(truevec.length(V64, out=(np.zeros((2, 300)),)), np.full((2, 300), 3.0))
        self.assertEqual(truevec.cross(np.zeros((4, 0, 3)), V64).shape, (4, 0, 3))

    def test_axes_that_cannot_be_joined(self):
        a = np.arange(2 * 5 * 7 * 4.0).reshape(2, 5, 7, 4)[:, ::-2, 1:, :3].transpose(2, 0, 1, 3)
        b = np.arange(18.0).reshape(6, 1, 1, 3)
        assert_same_bits(truevec.dot(b=b, a=a), (a * b).sum(axis=-1))  # Small integers are exact.

    def test_matrices_are_rows_and_quaternions_end_in_w(self):
        quarter_turn = [[0, -1, 0], [1, 0, 0], [0, 0, 1]]
        self.assertEqual(truevec.quaternion_to_matrix([0, 0, 1, 1]).tolist(), quarter_turn)
        turn_and_move = np.c_[quarter_turn, [5, 6, 7]]
        self.assertEqual(truevec.transform_point(turn_and_move, [1, 0, 0]).tolist(), [5, 7, 7])

    # Spec: python.threads
    def test_another_thread_runs_during_a_call(self):
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)  # So this thread keeps the lock until it gives it up.
        vectors, out = np.broadcast_to(V64, (100_000, 3)), np.empty(100_000)
        gate, ran = threading.Lock(), []
        gate.acquire()
        other = threading.Thread(target=lambda: ran.append(gate.acquire()))
        other.start()
        gate.release()
        for _ in range(10_000):
            if not ran:
                truevec.length(vectors, out=out)
        self.assertTrue(ran)
        other.join()

    def test_functions_describe_themselves_and_pickle(self):
        for name in truevec.__all__:
            self.assertTrue(getattr(truevec, name).__doc__, name)
        self.assertEqual(str(inspect.signature(truevec.lerp)), "(a, b, t, out=None)")
        self.assertEqual(truevec.rotate.signature, "(4),(3)->(3)")
        self.assertIs(pickle.loads(pickle.dumps(truevec.cross)), truevec.cross)

    def test_a_copy_of_an_accumulator_is_its_own(self):
        total = truevec.Accumulator()
        total.add_product([1e200, 3], [[1e200, 1], [-1e200, 1]])
        other = copy.copy(total)
        other.merge(other)
        self.assertEqual((total.rounded(), other.rounded()), (6, 12))
        total.add(1e100)
        restored = pickle.loads(pickle.dumps(total))
        restored.add(-1e100)
        self.assertEqual(restored.rounded(), 6)

    @unittest.skipUnless((sys.platform, platform.machine()) == ("linux", "x86_64"),
                         "it sets the control register through glibc's fenv_t")
    def test_a_process_that_flushes_subnormals(self):
        tiny = np.array([1e-40, 0, 0], "f4")
        math, state = ctypes.CDLL("libm.so.6"), np.zeros(8, "u4")
        math.fegetenv(state.ctypes)
        flushing, total = state | np.array([0] * 7 + [0x8040], "u4"), truevec.Accumulator()
        math.fesetenv(flushing.ctypes)
        try:
            is_flushed = tiny.astype(float)[0] == 0
            total.add_product(tiny, 1.0)
            found = [total.rounded(), truevec.length(list(tiny)), truevec.distance(tiny, [0, 0, 0]),
                     truevec.formula("()")(lambda x: x * 5e-324)(2.0 ** 1000)]
        finally:
            math.fesetenv(state.ctypes)
        self.assertTrue(is_flushed)
        self.assertEqual(found, [float(tiny[0])] * 3 + [2.0 ** -74])


class FrameTest(unittest.TestCase):
    # Spec: python.frames
    def test_a_frame_by_name(self):
        frame = truevec.Frame("-z+x+y:5000/127")
        self.assertEqual((frame.right, frame.front, frame.up, frame.units_per_metre),
                         ("-z", "+x", "+y", Fraction(5000, 127)))
        self.assertEqual(truevec.presets()["unity"], truevec.Frame("+x+z+y:1"))
        self.assertFalse(truevec.Frame("unity").is_right_handed)
        for name in ("nowhere", "unity\0", "+x+x+y", "\ud800", "é" * 2000):
            with self.assertRaisesRegex(ValueError, "^(bad|unknown) frame"):
                truevec.Conversion("unity", name)
        self.assertRaisesRegex(TypeError, "target must be", truevec.Conversion, "unity", 3)

    def test_a_conversion(self):
        conversion = pickle.loads(pickle.dumps(truevec.Conversion("unity", "gltf")))
        self.assertEqual(conversion.inverse(), truevec.Conversion("gltf", "unity"))
        self.assertEqual(truevec.convert_winding(conversion, [[0, 1, 2]]).tolist(), [[0, 2, 1]])
        same_hand = truevec.Conversion("blender", "gltf")
        self.assertEqual(truevec.convert_winding(same_hand, [[0, 1, 2]]).tolist(), [[0, 1, 2]])
        with self.assertRaisesRegex(TypeError, "dtype must be float32 or float64"):
            truevec.convert_position(conversion, V64, dtype=int)


if __name__ == "__main__":
    unittest.main()
