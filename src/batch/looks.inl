// The ways to look at half a block, from the cheapest to the most thorough. Each gives something
// that round_block can test.

// The approximation where there is one, for the quick test, and otherwise the estimate.
template <class Kernel>
struct FirstLook {
  static auto at(std::size_t index, const auto&... args) {
    if constexpr (requires { Kernel::pair(widen_in_order(args, index)[0]...); }) {
      const auto paired = [](const auto&... v) {
        return Interleaved{Kernel::pair(v[0]...), Kernel::pair(v[1]...), Kernel::pair(v[2]...)};
      };
      return Kernel::of_pairs(transposed(paired(widen_in_order(args, index)...)));
    } else if constexpr (OfKind<Kernel, Uncancelled<Kernel>>) {
      return Kernel::approximate(widen(args, index)...);
    } else {
      return Kernel::estimate(widen(args, index)...);
    }
  }
};

template <class Kernel>
struct EndsLook {
  static auto at(std::size_t index, const auto&... args) {
    return Kernel::estimate(widen(args, index)...);
  }
};

// For data on which nothing rounds, such as small integers.
template <class Kernel>
struct ExactLook {
  static auto at(std::size_t index, const auto&... args) {
    return Kernel::recheck(widen(args, index)...);
  }
};

template <class Kernel>
using LastLook = EndsLook<SecondLook<Kernel>>;

template <class Look>
auto both_halves(std::size_t index, const auto&... args) {
  return std::pair(Look::at(index, args...), Look::at(index + kHalf, args...));
}
