// A loop's arguments and results: with their types, for a formula's own loops, and without, for the
// loops that serve every formula. `T` is const for an input.

struct Pointers {
  const Float* const* inputs;
  Float* const* outputs;
};

// An element has `width` numbers, and those of the next are `step` numbers further on.
struct Spacing {
  std::uint8_t width, step;
};

// One shape for every element. Whatever depends on it alone is computed before the loop.
template <std::size_t Width>
struct Shared {
  static constexpr Spacing kSpacing{Width, 0};
  explicit Shared(const Float* const* start) { std::copy_n(*start, Width, numbers.begin()); }
  [[nodiscard]] Float at(std::size_t /*index*/, std::size_t part) const { return numbers[part]; }

  std::array<Float, Width> numbers;
};

template <class T>
struct Packed {
  static constexpr Spacing kSpacing{3, 3};
  explicit Packed(T* const* start) : first(*start) {}
  [[nodiscard]] T& at(std::size_t index, std::size_t part) const { return first[3 * index + part]; }

  T* first;
};

template <class T, std::size_t Width>
struct Separated {
  static constexpr Spacing kSpacing{Width, 1};
  explicit Separated(T* const* starts) { std::copy_n(starts, Width, firsts.begin()); }
  [[nodiscard]] T& at(std::size_t index, std::size_t part) const { return firsts[part][index]; }

  std::array<T*, Width> firsts;
};

struct Layout {
  Spacing result;
  std::array<Spacing, kMostArguments> arguments;  // The rest have no width.
};

// Each argument but the last has one pointer.
template <class Out, class... Args>
struct Operands {
  static constexpr Layout kLayout{Out::kSpacing, {Args::kSpacing...}};
  static constexpr bool kSharesShape = (... || (Args::kSpacing.step == 0));

  static auto pass(Pointers pointers, auto function) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return function(Out(pointers.outputs), Args(pointers.inputs + I)...);
    }
    (std::index_sequence_for<Args...>());
  }
};

template <class Arg>
auto element_of(std::size_t index, const Arg& arg) {
  return scalar::array_of<Arg::kSpacing.width>(
      [&](std::size_t part) { return arg.at(index, part); });
}

template <class T>
struct Column {
  [[nodiscard]] T& at(std::size_t index) const { return first[index * step]; }

  T* first;
  std::size_t step;
};

// A formula on one element, which it reads at one index and writes at another.
using Alone = void (*)(const Column<const Float>* inputs, std::size_t from,
                       const Column<Float>* results, std::size_t to);

template <class F>
void run_alone(const Column<const Float>* inputs, std::size_t from, const Column<Float>* results,
               std::size_t to) {
  typename F::Inputs numbers;
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = inputs[i].at(from);
  const typename F::Results found = scalar::evaluate_out_of_line<F>(numbers);
  for (std::size_t i = 0; i < found.size(); ++i) results[i].at(to) = found[i];
}

// Each number of an element has a column.
struct Columns {
  Columns(const Layout& layout, Pointers pointers) {
    add(layout.result, pointers.outputs, results.data(), result_count);
    for (const Spacing spacing : layout.arguments)
      add(spacing, pointers.inputs, inputs.data(), input_count);
  }

  // A result that overlaps an input starts where that does.
  [[nodiscard]] bool is_in_place() const {
    bool overlaps = false;
    for (std::size_t j = 0; j < result_count; ++j) {
      for (std::size_t i = 0; i < input_count; ++i) overlaps |= inputs[i].first == results[j].first;
    }
    return overlaps;
  }

  void run_each(Alone alone, std::size_t begin, std::size_t end) const {
    for (std::size_t i = begin; i < end; ++i) alone(inputs.data(), i, results.data(), i);
  }

  std::array<Column<const Float>, kMostInputs> inputs;
  std::array<Column<Float>, formula::kMostOutputs> results;
  std::size_t input_count = 0, result_count = 0;

 private:
  template <class T>
  static void add(Spacing spacing, T* const*& pointer, Column<T>* columns, std::size_t& count) {
    for (std::size_t part = 0; part < spacing.width; ++part)
      columns[count++] = {spacing.step == 1 ? pointer[part] : *pointer + part, spacing.step};
    pointer += spacing.step == 1 ? spacing.width : std::min<std::size_t>(spacing.width, 1);
  }
};

TRUEVEC_NO_INLINE inline void run_each_element(Alone alone, const Layout& layout, std::size_t begin,
                                               std::size_t end, Pointers pointers) {
  Columns(layout, pointers).run_each(alone, begin, end);
}
