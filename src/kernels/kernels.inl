// Every kernel, written once and included inside the namespace of each target that compiles it.
// The includer supplies the number type `Num`: + - * /, Num(double), abs, sqrt, and
// select_less(a, b, x, y), which is a < b ? x : y.
//
// A kernel is a struct with these stages, each taking the operation's arguments:
//   estimate  the fast path: encloses the result, from inputs widened to binary64
//   recheck   encloses it more tightly if the sums in it were exact, which settles zeros and ties
//   settle    the exact path, on floats
// Where one binary32 instruction is already right, a kernel has only `native`.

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
