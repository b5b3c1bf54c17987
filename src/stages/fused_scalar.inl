// The stages on plain doubles, in the namespace of a target that has fused multiply-add.

using scalar::abs, scalar::select_less, scalar::sqrt;

// Unoptimised, std::fma would be the C library's.
inline double fused_plus_product(double c, double a, double b) {
#ifdef __GNUC__
  return __builtin_fma(a, b, c);
#else
  return std::fma(a, b, c);
#endif
}
inline double fused_minus_product(double c, double a, double b) {
  return fused_plus_product(c, -a, b);
}

#include "stages/stages.inl"
