// The rounding test of single/stages.hpp, on all the lanes of two rounded ends at once.

template <class Vector>
bool is_certain(Vector one, Vector other) {
  const hn::DFromV<Vector> numbers;
  const hn::RebindToUnsigned<decltype(numbers)> bits;
  const auto same_bits = hn::Eq(hn::BitCast(bits, one), hn::BitCast(bits, other));
  return hn::AllTrue(numbers, hn::And(hn::RebindMask(numbers, same_bits), hn::Eq(one, other)));
}
