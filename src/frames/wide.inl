// The conversions in one AVX2 register. Include inside a namespace of that target.

#include "stages/in_lanes.inl"

#include "frames/kernels.inl"
#include "simd/wide_lanes.inl"

#include "frames/wide_triples.inl"

#include "frames/geometry.inl"
