// A loop's arguments, with their types. `T` is const for an input. A number of the next element is
// `kStep` numbers further on.

// One shape for every element. Whatever depends on it alone is computed before the loop.
template <std::size_t Width>
struct Shared {
  static constexpr std::size_t kWidth = Width, kStep = 0;
  explicit Shared(const Float* first) { std::copy_n(first, Width, numbers.begin()); }
  [[nodiscard]] const Float& at(std::size_t /*index*/, std::size_t part) const {
    return numbers[part];
  }

  std::array<Float, Width> numbers;
};

template <class T>
struct Packed {
  static constexpr std::size_t kWidth = 3, kStep = 3;
  explicit Packed(T* start) : first(start) {}
  [[nodiscard]] T& at(std::size_t index, std::size_t part) const { return first[3 * index + part]; }

  T* first;
};

template <class T, std::size_t Width>
struct Separated {
  static constexpr std::size_t kWidth = Width, kStep = 1;
  explicit Separated(T* start) : firsts{start} {}
  explicit Separated(T* const* starts) { std::copy_n(starts, Width, firsts.begin()); }
  [[nodiscard]] T& at(std::size_t index, std::size_t part) const { return firsts[part][index]; }

  std::array<T*, Width> firsts;
};

template <class Arg>
auto element_of(std::size_t index, const Arg& arg) {
  return scalar::array_of<Arg::kWidth>([&](std::size_t part) { return arg.at(index, part); });
}

auto element_of(std::size_t index, const auto&... args) {
  return scalar::joined(element_of(index, args)...);
}

template <class Out, std::size_t Count>
void set_element(const Out& out, std::size_t index, const std::array<Float, Count>& results) {
  for (std::size_t part = 0; part < Count; ++part) out.at(index, part) = results[part];
}
