// Every operation's formulas, for one format and suite. Each file uses those above it.
#include "conformance/bounds/steps.inl"

#include "conformance/bounds/arc.inl"
#include "conformance/bounds/sums_of_terms.inl"

#include "conformance/bounds/inverses.inl"
#include "conformance/bounds/triangles.inl"
#include "conformance/bounds/vectors.inl"

#include "conformance/bounds/matrices.inl"

#include "conformance/bounds/rotations.inl"

#include "conformance/bounds/by_name.inl"
