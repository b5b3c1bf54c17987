// Every kernel, written once and included inside the namespace of each target that compiles it.
// The includer supplies the number type `Num`: + - * /, Num(double), abs, sqrt, and
// select_less(a, b, x, y), which is a < b ? x : y. It may also have those of fusing.inl.
//
// A kernel is a struct with these stages, each taking the operation's arguments:
//   estimate  the fast path: encloses the result, from inputs widened to binary64
//   recheck   encloses it more tightly if the sums in it were exact, which settles zeros and ties
//   settle    the exact path, on floats
// Where nothing cancels, `estimate` is enclose(approximate), and arrays have a quicker test for it.
// A kernel that starts by combining like components of two vectors names that step `pair` and the
// rest `of_pairs`, so that packed arrays are transposed once, after it.
// Where one binary32 instruction is already right, a kernel has `native`.

#include "kernels/fusing.inl"

#include "kernels/enclosure.inl"
#include "kernels/formulas.inl"
#include "kernels/second_look.inl"
#include "kernels/tracked.inl"

#include "kernels/componentwise.inl"
#include "kernels/lengths.inl"
#include "kernels/products.inl"

#include "kernels/angles.inl"
#include "kernels/projections.inl"

#include "kernels/predicates.inl"
