// Erases the types of a function that is to be judged. Not part of the interface.
#pragma once

#include <cstring>
#include <functional>
#include <limits>
#include <vector>

#include <truevec/formula.hpp>
#include <truevec/shape_layout.hpp>

namespace truevec::judging {

inline constexpr std::size_t kMostResultNumbers = 32;

// A parameter: so many shapes of so many numbers each. A triangle is three vectors.
struct Pieces {
  std::size_t count = 1, size = 1;
};

// A part of the result.
struct Part {
  std::size_t size = 1;
  bool is_truth = false;
};

// Its pointers are to packed floats or doubles, among which a truth is 1 or 0.
struct Subject {
  const symbolic::Program* program = nullptr;
  bool takes_doubles = false;
  std::vector<Pieces> parameters;
  std::vector<Part> parts;
  std::function<bool(void* arguments)> prepare;
  std::function<void(const void* arguments, void* results)> call;
};

template <class Whole>
inline constexpr Pieces kPiecesOf{1, symbolic::kCountOf<Whole>};
template <>
inline constexpr Pieces kPiecesOf<Triangle<Symbol>>{3, 3};
template <std::size_t Count>
inline constexpr Pieces kPiecesOf<std::array<Symbol, Count>>{Count, 1};

// The function's own parameter types if it has just one list of them, and otherwise `Shapes`.
template <class Function, class Shapes>
struct ParametersOf : std::type_identity<Shapes> {};
template <class Result, class... Args, class Shapes>
struct ParametersOf<std::function<Result(Args...)>, Shapes>
    : std::type_identity<std::tuple<std::remove_cvref_t<Args>...>> {};
template <class Function>
concept HasOneSignature = requires(Function function) {
  std::function(function);
};
template <class Function, class Shapes>
auto parameters_of() {
  if constexpr (HasOneSignature<Function>) {
    return ParametersOf<decltype(std::function(std::declval<Function>())), Shapes>();
  } else {
    return std::type_identity<Shapes>();
  }
}

template <class Given, class Shapes>
inline constexpr bool kAreLaidOutAs = false;
template <class... Given, class... Shapes>
requires(sizeof...(Given) == sizeof...(Shapes)) inline constexpr bool kAreLaidOutAs<
    std::tuple<Given...>, std::tuple<Shapes...>> = (detail::LaidOutAs<Given, Shapes> && ...);

template <class Wanted, class Signature, class Function>
class Binding;

template <class Wanted, class Result, class... Args, class Function>
class Binding<Wanted, Result(Args...), Function> {
  template <class Number>
  using Shapes = std::tuple<symbolic::As<Args, Number>...>;
  using Arguments =
      typename decltype(parameters_of<
                        Function,
                        Shapes<std::conditional_t<std::is_void_v<Wanted>, float, Wanted>>>())::type;
  using Float = std::conditional_t<kAreLaidOutAs<Arguments, Shapes<double>>, double, float>;

  static_assert(sizeof...(Args) > 0, "A formula without parameters has no cases to judge.");
  static_assert(kAreLaidOutAs<Arguments, Shapes<Float>>,
                "The function must take the formula's parameters, all in floats or all in doubles, "
                "as truevec's shapes or as types that it recognises.");
  static_assert(std::is_void_v<Wanted> || std::is_same_v<Wanted, Float>,
                "The function's parameters are not of the format that judge<...> names.");

 public:
  template <class Callable, class Prepare>
  static Subject subject(const symbolic::FlatFormula& formula, Callable& function,
                         Prepare& prepare) {
    return {&formula.program(),
            std::is_same_v<Float, double>,
            {kPiecesOf<Args>...},
            parts_of(symbolic::PartsOf<Result>()),
            [&](void* numbers) { return prepared(prepare, static_cast<Float*>(numbers)); },
            [&](const void* numbers, void* results) {
              Arguments arguments = unpacked(static_cast<const Float*>(numbers));
              auto* next = static_cast<Float*>(results);
              put<Result>(std::apply(function, arguments), next);
            }};
  }

 private:
  template <class... Parts>
  static std::vector<Part> parts_of(std::type_identity<std::tuple<Parts...>> /*parts*/) {
    static_assert((0 + ... + symbolic::kCountOf<Parts>) <= kMostResultNumbers,
                  "A result may have at most 32 numbers: judge it in parts.");
    return {Part{symbolic::kCountOf<Parts>, std::is_same_v<Parts, symbolic::Condition>}...};
  }

  static Arguments unpacked(const Float* next) {
    Arguments arguments;
    const auto take = [&](auto& whole, std::size_t count) {
      std::memcpy(static_cast<void*>(&whole), next, sizeof whole);
      next += count;
    };
    std::apply([&](auto&... wholes) { (take(wholes, symbolic::kCountOf<Args>), ...); }, arguments);
    return arguments;
  }

  template <class Prepare>
  static bool prepared(Prepare& prepare, Float* next) {
    Arguments arguments = unpacked(next);
    using Returned = decltype(std::apply(prepare, arguments));
    static_assert(std::is_void_v<Returned> || std::is_same_v<Returned, bool>,
                  "`prepare` changes arguments through references, and returns a bool or nothing.");
    if constexpr (std::is_void_v<Returned>) {
      std::apply(prepare, arguments);
    } else {
      if (!std::apply(prepare, arguments)) return false;
    }
    std::apply([&](const auto&... wholes) { (put<Args>(wholes, next), ...); }, arguments);
    return true;
  }

  template <class Whole, class Given>
  static void put(const Given& given, Float*& next) {
    if constexpr (symbolic::Tuple<Whole>) {
      static_assert(std::tuple_size_v<Given> == std::tuple_size_v<Whole>,
                    "The function must return as many parts as the formula.");
      [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (put<std::tuple_element_t<Index, Whole>>(std::get<Index>(given), next), ...);
      }
      (std::make_index_sequence<std::tuple_size_v<Whole>>());
    } else if constexpr (std::is_same_v<Whole, Symbol> && std::is_same_v<Given, Sign>) {
      *next++ = given == Sign::undefined ? std::numeric_limits<Float>::quiet_NaN()
                                         : static_cast<Float>(given);
    } else if constexpr (std::is_same_v<Whole, Symbol>
                             ? std::is_same_v<Given, int>
                             : std::is_same_v<Whole, symbolic::Condition> &&
                                   std::is_same_v<Given, bool>) {
      *next++ = static_cast<Float>(given);
    } else {
      static_assert(detail::LaidOutAs<Given, symbolic::As<Whole, Float>>,
                    "The function must return the formula's shape, in the format of its "
                    "parameters. For a comparison that is a bool.");
      std::memcpy(next, static_cast<const void*>(&given), sizeof given);
      next += symbolic::kCountOf<Whole>;
    }
  }
};

}  // namespace truevec::judging
