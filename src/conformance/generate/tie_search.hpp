// The steps of the search for a tie. Each tries once, and may fail.
#pragma once

#include <optional>

#include "conformance/generate/request.hpp"

namespace truevec::conformance::tie_search {

// A request, and one number of its result.
struct Aim {
  [[nodiscard]] oracle::Digits exact() const {
    return request.operation->oracle(request)[index].exact;
  }
  [[nodiscard]] Format format() const { return request.operation->result_format; }

  Request request;
  std::size_t index = 0;
};

inline bool is_finite_nonzero(const oracle::Digits& exact) {
  return exact.kind == oracle::Kind::kFinite && exact.leading != 0;
}

inline int ulp_exponent(const oracle::Digits& exact, Format format) {
  return format == Format::kBinary32 ? exact.ulp_exponent<float>() : exact.ulp_exponent<double>();
}

inline std::size_t any_below(std::size_t count, Random& random) {
  return static_cast<std::size_t>(random.bits() % count);
}

inline void set(Value& argument, double number) {
  argument = nearest_value(number, argument.format);
}

// Replaces one or two arguments with small ones that take the result to a midpoint, to about twice
// the format's precision or more. The others keep all their bits, so every step of an estimate
// rounds, and its error bound is tested.
std::optional<Aim> steer(Aim aim, Random& random);

// For small whole arguments: multiplies some by an odd number that makes the result a midpoint.
std::optional<Aim> stretch(Aim aim, Random& random);

// For small whole arguments: scales them until the result is midway between two subnormals.
std::optional<Aim> sink(Aim aim, Random& random);

// For a result that is one argument over the last: makes them the pair nearest to a midpoint.
std::optional<Aim> solve_quotient(Aim aim, Random& random);

// Scales the arguments by powers of two that keep a tie, and take it anywhere in the normal range.
std::optional<Aim> relocate(Aim aim, Random& random);

// Moves one argument until its last bit decides the predicate, and then so many small ones.
std::optional<Request> to_threshold(Request request, int small_arguments, Random& random);

}  // namespace truevec::conformance::tie_search
