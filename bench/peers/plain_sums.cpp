#include "plain_sums.hpp"

namespace truevec::bench {

template <class Float>
Float PlainSums<Float>::numbers(std::span<const Float> all) {
  Float total = 0;
  for (const Float number : all) total += number;
  return total;
}

template <class Float>
Vec3<Float> PlainSums<Float>::vectors(std::span<const Vec3<Float>> all) {
  Vec3<Float> total{};
  for (const Vec3<Float>& v : all) total = {total.x + v.x, total.y + v.y, total.z + v.z};
  return total;
}

template <class Float>
Float PlainSums<Float>::products(std::span<const Float> a, std::span<const Float> b) {
  Float total = 0;
  for (std::size_t i = 0; i < a.size(); ++i) total += a[i] * b[i];
  return total;
}

template struct PlainSums<float>;
template struct PlainSums<double>;

}  // namespace truevec::bench
