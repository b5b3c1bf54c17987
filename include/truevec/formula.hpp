// A formula of your own, whose results are its exact values, rounded once.
//
//   using truevec::Symbol;
//   using V = truevec::Vec3<Symbol>;
//   const truevec::Formula bounce([](V v, V n, Symbol e) { return v - n * ((1 + e) * dot(v, n));
//   });
//
//   Vec3f after = bounce(v, n, 0.5f);               // Doubles give doubles.
//   Status status = bounce(vs, ns, 0.5f, afters);   // Arrays, and an output for each result.
#pragma once

#include <cstring>
#include <functional>
#include <span>

#include <truevec/any_array.hpp>
#include <truevec/status.hpp>
#include <truevec/symbol_operations.hpp>

namespace truevec {

// This namespace is not part of the interface from here on.
namespace symbolic {

struct Program;

// A Formula without its types: so many numbers in, and so many out.
class FlatFormula {
 public:
  using Function = std::function<std::vector<Symbol>(const std::vector<Symbol>&)>;

  TRUEVEC_API FlatFormula(std::size_t input_count, const Function& function);
  // There is no move, so that a formula is never empty.
  FlatFormula(const FlatFormula&) = default;
  FlatFormula& operator=(const FlatFormula&) = default;

  TRUEVEC_API void evaluate(const float* inputs, float* outputs) const noexcept;
  TRUEVEC_API void evaluate(const double* inputs, double* outputs) const noexcept;
  // A truth's array has elements of one byte.
  TRUEVEC_API Status evaluate(std::size_t number_size, std::span<const detail::AnyArray> inputs,
                              std::span<const detail::AnyArray> outputs) const noexcept;

  // Its results on Symbols, for use in another formula.
  [[nodiscard]] TRUEVEC_API std::vector<Symbol> replayed(const std::vector<Symbol>& inputs) const;

  [[nodiscard]] const Program& program() const noexcept { return *program_; }

 private:
  std::shared_ptr<const Program> program_;
};

template <class T>
struct Passed : detail::Ways<T> {};
template <class T>
struct Passed<Triangle<T>> : detail::WaysOfShape<Triangle<T>, Vec3<T>, Vec3<T>, Vec3<T>> {};
template <class T, std::size_t Count>
struct Passed<std::array<T, Count>> : detail::WaysOfShape<std::array<T, Count>> {
  struct Single {
    Single(const std::array<T, Count>& numbers) noexcept : value(numbers) {}
    template <std::convertible_to<T>... Numbers>
    requires(sizeof...(Numbers) == Count && Count > 1 &&
             (std::is_convertible_v<Numbers, detail::ArgumentOf<T>> && ...))
        Single(Numbers... numbers)
    noexcept : value{detail::ArgumentOf<T>(numbers).value...} {}

    std::array<T, Count> value;
  };
};
template <>
struct Passed<bool> {
  using Output = TruthOutput;
};

template <class Whole, class Float>
using As = typename Like<Whole, Float>::type;

template <class Whole>
inline constexpr std::size_t kCountOf = (sizeof(As<Whole, float>) + sizeof(float) - 1) /
                                        sizeof(float);

template <class Result>
struct PartsOf : std::type_identity<std::tuple<Result>> {};
template <class... Parts>
struct PartsOf<std::tuple<Parts...>> : std::type_identity<std::tuple<Parts...>> {};
template <class First, class Second>
struct PartsOf<std::pair<First, Second>> : std::type_identity<std::tuple<First, Second>> {};

template <class Signature, class Parts>
class Calls;

template <class Result, class... Args, class... Parts>
class Calls<Result(Args...), std::tuple<Parts...>> {
  static_assert(
      (Shape<Args> && ...),
      "Each parameter of a Formula is a Symbol or one of truevec's shapes, such as Vec3<Symbol>.");
  static_assert(
      sizeof...(Parts) > 0 && ((Shape<Parts> || std::same_as<Parts, Condition>)&&...),
      "A Formula returns a Symbol, a shape of them, a comparison, or a std::tuple of those.");

  template <class Whole, class Float>
  using Single = typename Passed<As<Whole, Float>>::Single;
  template <class Whole, class Float>
  using Input = typename Passed<As<Whole, Float>>::Input;
  template <class Whole, class Float>
  using Output = typename Passed<As<Whole, Float>>::Output;

 public:
  /// On floats. Integers count as floats, and so do bare braces for one of truevec's shapes.
  [[nodiscard]] auto operator()(Single<Args, float>... arguments) const noexcept {
    return single<float>(arguments.value...);
  }

  /// On doubles.
  template <class = void>
  [[nodiscard]] auto operator()(Single<Args, double>... arguments) const noexcept {
    return single<double>(arguments.value...);
  }

  // A double alone would find the form for floats, which refuses it.
  template <class... Given>
  requires(sizeof...(Given) == sizeof...(Args)) &&
      (std::is_convertible_v<const Given&, Single<Args, double>> && ...) &&
      (std::is_same_v<Given, double> || ...) [[nodiscard]] auto operator()(
          const Given&... arguments) const noexcept {
    return single<double>(Single<Args, double>(arguments).value...);
  }

  /// On arrays, in any arrangement that the catalogue's operations take.
  Status operator()(Input<Args, float>... arguments,
                    Output<Parts, float>... results) const noexcept {
    return on_arrays(sizeof(float), {arguments...}, {results...});
  }
  template <class = void>
  Status operator()(Input<Args, double>... arguments,
                    Output<Parts, double>... results) const noexcept {
    return on_arrays(sizeof(double), {arguments...}, {results...});
  }

  // Not part of the interface.
  friend const FlatFormula& flat_formula_of(const Calls& calls) noexcept { return calls.flat_; }

 protected:
  template <class Function>
  explicit Calls(Function& function)
      : flat_((0 + ... + kCountOf<Args>), [&](const std::vector<Symbol>& inputs) {
          auto arguments = made_of<std::tuple<Args...>>(inputs);
          return symbols_of(Result(std::apply(function, std::move(arguments))));
        }) {}

 private:
  template <class Whole, class Float>
  static Whole take(const Float*& next) noexcept {
    Whole whole;
    if constexpr (std::is_same_v<Whole, bool>) {
      whole = *next++ > 0;
    } else {
      std::memcpy(static_cast<void*>(&whole), next, sizeof whole);
      next += sizeof(Whole) / sizeof(Float);  // NOLINT(bugprone-sizeof-expression)
    }
    return whole;
  }

  template <class Float>
  [[nodiscard]] auto single(const As<Args, Float>&... arguments) const noexcept {
    std::array<Float, (1 + ... + kCountOf<Args>)> inputs;
    std::array<Float, (0 + ... + kCountOf<Parts>)> outputs;
    [[maybe_unused]] Float* free = inputs.data();
    ((std::memcpy(free, &arguments, sizeof arguments), free += kCountOf<Args>), ...);
    flat_.evaluate(inputs.data(), outputs.data());
    const Float* next = outputs.data();
    // Braces evaluate from left to right.
    if constexpr (!Tuple<Result>) {
      return take<As<Result, Float>>(next);
    } else if constexpr (std::is_same_v<Result, std::tuple<Parts...>>) {
      return std::tuple<As<Parts, Float>...>{take<As<Parts, Float>>(next)...};
    } else {
      return std::pair<As<Parts, Float>...>{take<As<Parts, Float>>(next)...};
    }
  }

  [[nodiscard]] Status on_arrays(std::size_t number_size,
                                 std::initializer_list<detail::AnyArray> inputs,
                                 std::initializer_list<detail::AnyArray> outputs) const noexcept {
    return flat_.evaluate(number_size, inputs, outputs);
  }

  FlatFormula flat_;
};

template <class Function>
struct SignatureOf;
template <class Result, class... Args>
struct SignatureOf<std::function<Result(Args...)>>
    : std::type_identity<std::remove_cvref_t<Result>(std::remove_cvref_t<Args>...)> {};

}  // namespace symbolic

template <class Signature>
class Formula;

/// It never changes, and any number of threads may share it. A copy is cheap.
template <class Result, class... Args>
class Formula<Result(Args...)>
    : public symbolic::Calls<Result(Args...), typename symbolic::PartsOf<Result>::type> {
 public:
  /// Calls the function once, to record it. Throws std::invalid_argument if the formula is past a
  /// limit of steps, roots or degree; the message says which.
  template <std::invocable<Args...> Function>
  requires(!std::derived_from<Function, Formula>) explicit Formula(Function function)
      : Formula::Calls(function) {}
};

template <class Function>
Formula(Function function)
    -> Formula<typename symbolic::SignatureOf<decltype(std::function(function))>::type>;

}  // namespace truevec
