// Merges a kernel's first two stages. Components are independent, so one that `estimate` settles
// need not have been exact.

template <class Num>
Enclosure<Num> prefer_finite(const Enclosure<Num>& first, const Enclosure<Num>& second) {
  const Num size = abs(first.one_end), infinity(std::numeric_limits<double>::infinity());
  return {select_less(size, infinity, first.one_end, second.one_end),
          select_less(size, infinity, first.other_end, second.other_end)};
}

template <class Num>
Vec3<Enclosure<Num>> prefer_finite(const Vec3<Enclosure<Num>>& first,
                                   const Vec3<Enclosure<Num>>& second) {
  return {prefer_finite(first.x, second.x), prefer_finite(first.y, second.y),
          prefer_finite(first.z, second.z)};
}

template <class Kernel>
struct SecondLook {
  template <class... Args>
  static auto estimate(const Args&... args) {
    if constexpr (requires { Kernel::recheck(args...); }) {
      return prefer_finite(Kernel::recheck(args...), Kernel::estimate(args...));
    } else {
      return Kernel::estimate(args...);
    }
  }
};
