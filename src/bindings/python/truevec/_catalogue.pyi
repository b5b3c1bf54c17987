"""`./dev golden` writes this file, from the list of operations and the C++ headers."""

from typing import Any

from numpy.typing import DTypeLike, NDArray

from ._arguments import Operand
from ._frames import Conversion

__all__ = ["add", "subtract", "negate", "scale", "add_scaled", "lerp", "dot", "cross", "triple",
           "length_squared", "length", "distance_squared", "distance", "normalize", "reflect",
           "reflect_scaled", "project", "projection_length", "cos_angle", "angle",
           "triangle_normal", "is_valid", "is_normalized", "nearly_equal", "within_cone", "divide",
           "direction", "reject", "triangle_area", "barycentric", "tetrahedron_volume",
           "orientation", "in_sphere", "rotate", "quaternion_product", "quaternion_normalize",
           "quaternion_inverse", "quaternion_to_matrix", "matrix_to_quaternion", "rotation_between",
           "nlerp", "transform_vector", "transform_normal", "transform_point",
           "inverse_transform_point", "transform_box_outward", "matrix_product", "matrix_inverse",
           "transform_product", "transform_inverse", "matrix4_product", "matrix4_inverse",
           "matrix4_determinant", "project_point", "signed_angle", "quaternion_angle",
           "from_axis_angle", "convert_distance", "convert_area", "convert_position",
           "convert_to_local", "convert_to_world", "convert_direction", "convert_axial",
           "convert_extents", "convert_box", "convert_box_outward", "convert_triangle",
           "convert_quaternion", "convert_matrix", "convert_transform", "convert_attitude"]


def add(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """a + b

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def subtract(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """a - b

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def negate(
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """-v

    Parameters
    ----------
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def scale(
    v: Operand,
    s: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """v s

    Parameters
    ----------
    v : (..., 3)
    s : (...)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def add_scaled(
    a: Operand,
    b: Operand,
    s: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """a + b s

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    s : (...)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def lerp(
    a: Operand,
    b: Operand,
    t: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """a + t (b - a); t is not clamped.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    t : (...)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def dot(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """a . b

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def cross(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """a x b, with x cross y = z.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def triple(
    a: Operand,
    b: Operand,
    c: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """a . (b x c)

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    c : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def length_squared(
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """v . v

    Parameters
    ----------
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def length(
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """sqrt(v . v)

    Parameters
    ----------
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def distance_squared(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """(a - b) . (a - b)

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def distance(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """sqrt((a - b) . (a - b))

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def normalize(
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """v / length(v); a zero vector comes back unchanged.

    Parameters
    ----------
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def reflect(
    v: Operand,
    n: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """v - 2 (v . n) n; n is used as given, so pass a unit normal.

    Parameters
    ----------
    v : (..., 3)
    n : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def reflect_scaled(
    v: Operand,
    n: Operand,
    s: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """(v - 2 (v . n) n) s

    Parameters
    ----------
    v : (..., 3)
    n : (..., 3)
    s : (...)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def project(
    v: Operand,
    n: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """n (v . n) / (n . n), the part of v along n; NaN if n is zero.

    Parameters
    ----------
    v : (..., 3)
    n : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def projection_length(
    v: Operand,
    n: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """(v . n) / length(n), which is signed; NaN if n is zero.

    Parameters
    ----------
    v : (..., 3)
    n : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def cos_angle(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """(a . b) / (length(a) length(b)), never outside [-1, 1]; NaN if a vector is zero.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def angle(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The arccosine of the exact cosine, in radians; NaN if a vector is zero.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def triangle_normal(
    a: Operand,
    b: Operand,
    c: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """normalize((b - a) x (c - a)); zero for a degenerate triangle.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    c : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def is_valid(
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """Whether every component is finite.

    Parameters
    ----------
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...) of bool
    """


def is_normalized(
    v: Operand,
    tolerance: Operand = 0.0005,
    out: NDArray[Any] | None = None,
) -> Any:
    """|length(v) - 1| <= tolerance

    Parameters
    ----------
    v : (..., 3)
    tolerance : (...)
    out : ndarray, optional

    Returns
    -------
    (...) of bool
    """


def nearly_equal(
    a: Operand,
    b: Operand,
    tolerance: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """|a - b| <= tolerance in every component.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    tolerance : (...)
    out : ndarray, optional

    Returns
    -------
    (...) of bool
    """


def within_cone(
    a: Operand,
    b: Operand,
    min_cosine: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """Whether the cosine of the angle between a and b is at least `min_cosine`.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    min_cosine : (...)
    out : ndarray, optional

    Returns
    -------
    (...) of bool
    """


def divide(
    v: Operand,
    s: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """v / s

    Parameters
    ----------
    v : (..., 3)
    s : (...)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def direction(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """normalize(b - a); zero if a = b.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def reject(
    v: Operand,
    n: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """v - project(v, n), the part of v across n; NaN if n is zero.

    Parameters
    ----------
    v : (..., 3)
    n : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def triangle_area(
    a: Operand,
    b: Operand,
    c: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """length((b - a) x (c - a)) / 2

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    c : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def barycentric(
    p: Operand,
    a: Operand,
    b: Operand,
    c: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The weights of a, b and c in the point of their plane that is nearest to p; NaN if they are
    in line.

    Parameters
    ----------
    p : (..., 3)
    a : (..., 3)
    b : (..., 3)
    c : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def tetrahedron_volume(
    a: Operand,
    b: Operand,
    c: Operand,
    d: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """triple(b - a, c - a, d - a) / 6, which is signed.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    c : (..., 3)
    d : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def orientation(
    a: Operand,
    b: Operand,
    c: Operand,
    d: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The sign of tetrahedron_volume: positive if a, b and c run anticlockwise as seen from d.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    c : (..., 3)
    d : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...) of -1, 0 or 1; NaN if an input is not finite
    """


def in_sphere(
    a: Operand,
    b: Operand,
    c: Operand,
    d: Operand,
    p: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """For a positive orientation(a, b, c, d): positive if p is inside their sphere, and zero if on
    it.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    c : (..., 3)
    d : (..., 3)
    p : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...) of -1, 0 or 1; NaN if an input is not finite
    """


def rotate(
    q: Operand,
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """q v q* / (q . q); NaN if q is zero.

    Parameters
    ----------
    q : (..., 4), as x y z w
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def quaternion_product(
    q: Operand,
    r: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """Hamilton's product, which rotates by r and then by q.

    Parameters
    ----------
    q : (..., 4), as x y z w
    r : (..., 4), as x y z w
    out : ndarray, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def quaternion_normalize(
    q: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """q / |q|; a zero quaternion comes back unchanged.

    Parameters
    ----------
    q : (..., 4), as x y z w
    out : ndarray, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def quaternion_inverse(
    q: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """q* / (q . q)

    Parameters
    ----------
    q : (..., 4), as x y z w
    out : ndarray, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def quaternion_to_matrix(
    q: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The matrix of rotate(q, v).

    Parameters
    ----------
    q : (..., 4), as x y z w
    out : ndarray, optional

    Returns
    -------
    (..., 3, 3), indexed [row, column]
    """


def matrix_to_quaternion(
    m: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The unit quaternion of a rotation matrix, with its largest component positive. Any finite
    matrix gives a unit quaternion.

    Parameters
    ----------
    m : (..., 3, 3), indexed [row, column]
    out : ndarray, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def rotation_between(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The least rotation that turns a towards b, as a unit quaternion; NaN if one is zero.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def nlerp(
    q: Operand,
    r: Operand,
    t: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """q + t (r - q), normalized, with -r for r if that is the shorter way.

    Parameters
    ----------
    q : (..., 4), as x y z w
    r : (..., 4), as x y z w
    t : (...)
    out : ndarray, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def transform_vector(
    m: Operand,
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """M v

    Parameters
    ----------
    m : (..., 3, 3), indexed [row, column]
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def transform_normal(
    m: Operand,
    n: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """normalize(M^-T n), the normal of a surface that M has transformed.

    Parameters
    ----------
    m : (..., 3, 3), indexed [row, column]
    n : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def transform_point(
    x: Operand,
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """M v + t

    Parameters
    ----------
    x : (..., 3, 4): the matrix, then a column for the translation
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def inverse_transform_point(
    x: Operand,
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """M^-1 (v - t)

    Parameters
    ----------
    x : (..., 3, 4): the matrix, then a column for the translation
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def transform_box_outward(
    x: Operand,
    box: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The least box that holds the exact image of `box`. An empty box stays empty.

    Parameters
    ----------
    x : (..., 3, 4): the matrix, then a column for the translation
    box : (..., 2, 3): min, then max
    out : ndarray, optional

    Returns
    -------
    (..., 2, 3): min, then max
    """


def matrix_product(
    m: Operand,
    n: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """M N

    Parameters
    ----------
    m : (..., 3, 3), indexed [row, column]
    n : (..., 3, 3), indexed [row, column]
    out : ndarray, optional

    Returns
    -------
    (..., 3, 3), indexed [row, column]
    """


def matrix_inverse(
    m: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """M^-1. The determinant is the triple product of the columns.

    Parameters
    ----------
    m : (..., 3, 3), indexed [row, column]
    out : ndarray, optional

    Returns
    -------
    (..., 3, 3), indexed [row, column]
    """


def transform_product(
    x: Operand,
    y: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The transform that applies y, and then x.

    Parameters
    ----------
    x : (..., 3, 4): the matrix, then a column for the translation
    y : (..., 3, 4): the matrix, then a column for the translation
    out : ndarray, optional

    Returns
    -------
    (..., 3, 4): the matrix, then a column for the translation
    """


def transform_inverse(
    x: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """(M^-1, -M^-1 t)

    Parameters
    ----------
    x : (..., 3, 4): the matrix, then a column for the translation
    out : ndarray, optional

    Returns
    -------
    (..., 3, 4): the matrix, then a column for the translation
    """


def matrix4_product(
    a: Operand,
    b: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """A B

    Parameters
    ----------
    a : (..., 4, 4), indexed [row, column]
    b : (..., 4, 4), indexed [row, column]
    out : ndarray, optional

    Returns
    -------
    (..., 4, 4), indexed [row, column]
    """


def matrix4_inverse(
    a: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """A^-1

    Parameters
    ----------
    a : (..., 4, 4), indexed [row, column]
    out : ndarray, optional

    Returns
    -------
    (..., 4, 4), indexed [row, column]
    """


def matrix4_determinant(
    a: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """det A

    Parameters
    ----------
    a : (..., 4, 4), indexed [row, column]
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def project_point(
    a: Operand,
    v: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """x, y and z of A (v, 1), over its w.

    Parameters
    ----------
    a : (..., 4, 4), indexed [row, column]
    v : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (..., 3)
    """


def signed_angle(
    a: Operand,
    b: Operand,
    n: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The turn about n that takes a towards b, as seen along n, from -pi to pi. It is positive if
    anticlockwise as seen from the tip of n, and NaN if a or b has no part across n.

    Parameters
    ----------
    a : (..., 3)
    b : (..., 3)
    n : (..., 3)
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def quaternion_angle(
    q: Operand,
    r: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """The angle of the rotation that takes q to r, from 0 to pi; NaN if one is zero.

    Parameters
    ----------
    q : (..., 4), as x y z w
    r : (..., 4), as x y z w
    out : ndarray, optional

    Returns
    -------
    (...)
    """


def from_axis_angle(
    n: Operand,
    theta: Operand,
    out: NDArray[Any] | None = None,
) -> Any:
    """(n sin(theta / 2) / |n|, cos(theta / 2)), for theta of any size; x, y and z are NaN if n is
    zero.

    Parameters
    ----------
    n : (..., 3)
    theta : (...)
    out : ndarray, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def convert_distance(
    conversion: Conversion,
    s: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """s k

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    s : (...)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (...)
    """


def convert_area(
    conversion: Conversion,
    s: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """s k^2

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    s : (...)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (...)
    """


def convert_position(
    conversion: Conversion,
    v: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """(P v) k

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    v : (..., 3)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3)
    """


def convert_to_local(
    conversion: Conversion,
    v: Operand,
    origin: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """(P (v - origin)) k, with the origin in the frame that v is in.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    v : (..., 3)
    origin : (..., 3)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3)
    """


def convert_to_world(
    conversion: Conversion,
    v: Operand,
    origin: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """(P v) k + origin, with the origin in the frame of the result.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    v : (..., 3)
    origin : (..., 3)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3)
    """


def convert_direction(
    conversion: Conversion,
    v: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """P v, for normals and other directions.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    v : (..., 3)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3)
    """


def convert_axial(
    conversion: Conversion,
    v: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """det(P) P v, for angular velocities and other cross products.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    v : (..., 3)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3)
    """


def convert_extents(
    conversion: Conversion,
    v: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """Sizes along the axes: scaled and reordered, but never negated.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    v : (..., 3)
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3)
    """


def convert_box(
    conversion: Conversion,
    box: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """Keeps min <= max. An empty box gives min +inf and max -inf.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    box : (..., 2, 3): min, then max
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 2, 3): min, then max
    """


def convert_box_outward(
    conversion: Conversion,
    box: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """As convert_box, but with min rounded down and max up, so that it holds the exact box.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    box : (..., 2, 3): min, then max
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 2, 3): min, then max
    """


def convert_triangle(
    conversion: Conversion,
    triangle: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """Swaps b and c if handedness flips, so that the normal converts as a direction.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    triangle : (..., 3, 3), a row for each corner
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3, 3), a row for each corner
    """


def convert_quaternion(
    conversion: Conversion,
    q: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """A rotation whose world and body axes both change by P.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    q : (..., 4), as x y z w
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 4), as x y z w
    """


def convert_matrix(
    conversion: Conversion,
    m: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """P M P^T

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    m : (..., 3, 3), indexed [row, column]
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3, 3), indexed [row, column]
    """


def convert_transform(
    conversion: Conversion,
    x: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """The matrix becomes P M P^T, and the translation (P t) k.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    x : (..., 3, 4): the matrix, then a column for the translation
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 3, 4): the matrix, then a column for the translation
    """


def convert_attitude(
    conversion: Conversion,
    body: Conversion,
    q: Operand,
    out: NDArray[Any] | None = None,
    *,
    dtype: DTypeLike | None = None,
) -> Any:
    """A body-to-world rotation whose body axes change by B: the quaternion of P R B^T. It is NaN
    if just one of the two conversions flips handedness, since no rotation does that.

    P is the signed permutation that keeps right, front and up, and k the ratio of scales.

    Parameters
    ----------
    conversion : Conversion
    body : Conversion
    q : (..., 4), as x y z w
    out : ndarray, optional
    dtype : float32 or float64, optional

    Returns
    -------
    (..., 4), as x y z w
    """
