// Small arrays without loops, so that the compiler can keep every element in a register.

// {make(0), make(1), ...}, with each index a constant.
template <std::size_t Count, class Make>
auto array_of(Make make) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) {
    return std::array<decltype(make(std::integral_constant<std::size_t, 0>())), Count>{
        make(std::integral_constant<std::size_t, I>())...};
  }
  (std::make_index_sequence<Count>());
}

template <class T, std::size_t Count, class Change>
auto each_of(const std::array<T, Count>& all, Change change) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) { return std::array{change(all[I])...}; }
  (std::make_index_sequence<Count>());
}

template <class T, std::size_t Count, class Combine>
T folded(const std::array<T, Count>& all, Combine combine) {
  T result = all[0];
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    ((result = combine(result, all[I + 1])), ...);
  }
  (std::make_index_sequence<Count - 1>());
  return result;
}

template <class T, std::size_t Count>
std::array<T, Count> joined(const std::array<T, Count>& only) {
  return only;
}

template <class T, std::size_t First, std::size_t Second>
auto joined(const std::array<T, First>& a, const std::array<T, Second>& b, const auto&... rest) {
  return joined(
      [&]<std::size_t... I, std::size_t... J>(std::index_sequence<I...>,
                                              std::index_sequence<J...>) {
        return std::array{a[I]..., b[J]...};
      }(std::make_index_sequence<First>(), std::make_index_sequence<Second>()),
      rest...);
}
