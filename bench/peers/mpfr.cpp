// The formulas in MPFR, as fast as it goes: no allocation, inputs of 24 bits, one root or quotient.
#include <mpfr.h>

#include <truevec/vec3.hpp>

#include "loops.hpp"

namespace truevec::bench {
namespace mpfr {
namespace {

mpfr_prec_t working_bits = 0;

class Number {
 public:
  explicit Number(float value) {
    prepare(24);
    mpfr_set_flt(raw_, value, MPFR_RNDN);
  }
  Number(const Number&) = delete;
  Number& operator=(const Number&) = delete;

  friend Number operator+(const Number& a, const Number& b) { return {mpfr_add, a, b}; }
  friend Number operator-(const Number& a, const Number& b) { return {mpfr_sub, a, b}; }
  friend Number operator*(const Number& a, const Number& b) { return {mpfr_mul, a, b}; }
  friend Number operator/(const Number& a, const Number& b) { return {mpfr_div, a, b}; }
  friend Number root(const Number& a) { return {mpfr_sqrt, a}; }
  friend Number arccos(const Number& a) { return {mpfr_acos, a}; }
  friend float rounded(const Number& a) { return mpfr_get_flt(a.raw_, MPFR_RNDN); }

 private:
  template <class Function, class... Operands>
  Number(Function function, const Operands&... operands) {
    prepare(working_bits);
    function(raw_, operands.raw_..., MPFR_RNDN);
  }

  void prepare(mpfr_prec_t bits) {
    mpfr_custom_init_set(raw_, MPFR_ZERO_KIND, 0, bits, limbs_.data());
  }

  std::array<mp_limb_t, kMostMpfrBits / GMP_NUMB_BITS> limbs_;
  mpfr_t raw_;
};

using Vector = Vec3<Number>;
using V = const Vector&;
using N = const Number&;

Vector lifted(Vec3f v) { return {Number(v.x), Number(v.y), Number(v.z)}; }
Number lifted(OwnScalar s) { return Number(s.value); }
Vec3f rounded(V v) { return {rounded(v.x), rounded(v.y), rounded(v.z)}; }

Vector operator+(V a, V b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vector operator-(V a, V b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vector operator*(V v, N s) { return {v.x * s, v.y * s, v.z * s}; }
Vector operator/(V v, N s) { return {v.x / s, v.y / s, v.z / s}; }
Number dot(V a, V b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Number square(V v) { return dot(v, v); }
Vector cross(V a, V b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
Vector unit(V v) { return v / root(square(v)); }
Number cosine(V a, V b) { return dot(a, b) / root(square(a) * square(b)); }

Vector reflection(V v, V n) {
  const Number along = dot(v, n);
  return v - n * (along + along);
}

template <class... Args, class Formula>
PeerLoops on(Formula /*formula*/) {
  return loops([](Args... args, Bits bits) {
    working_bits = bits.value;
    return rounded(Formula()(lifted(args)...));
  });
}

Peer make() {
  using F = Vec3f;
  return {
      {"lerp", on<F, F, OwnScalar>([](V a, V b, N t) { return a + (b - a) * t; })},
      {"dot", on<F, F>([](V a, V b) { return dot(a, b); })},
      {"cross", on<F, F>([](V a, V b) { return cross(a, b); })},
      {"triple", on<F, F, F>([](V a, V b, V c) { return dot(a, cross(b, c)); })},
      {"length_squared", on<F>([](V v) { return square(v); })},
      {"length", on<F>([](V v) { return root(square(v)); })},
      {"distance_squared", on<F, F>([](V a, V b) { return square(a - b); })},
      {"distance", on<F, F>([](V a, V b) { return root(square(a - b)); })},
      {"normalize", on<F>([](V v) { return unit(v); })},
      {"reflect", on<F, F>([](V v, V n) { return reflection(v, n); })},
      {"reflect_scaled", on<F, F, OwnScalar>([](V v, V n, N s) { return reflection(v, n) * s; })},
      {"project", on<F, F>([](V v, V n) { return n * dot(v, n) / square(n); })},
      {"projection_length", on<F, F>([](V v, V n) { return dot(v, n) / root(square(n)); })},
      {"cos_angle", on<F, F>([](V a, V b) { return cosine(a, b); })},
      {"angle", on<F, F>([](V a, V b) { return arccos(cosine(a, b)); })},
      {"triangle_normal", on<F, F, F>([](V a, V b, V c) { return unit(cross(b - a, c - a)); })},
  };
}

}  // namespace
}  // namespace mpfr

const Peer& mpfr_peer() {
  static const Peer kPeer = mpfr::make();
  return kPeer;
}

}  // namespace truevec::bench
