// Judges a function of your own against its Formula, for your tests. Link truevec::judge.
//
//   EXPECT_TRUE(truevec::judge(impulse, my_fast_impulse));
#pragma once

#include <cstdint>
#include <ostream>
#include <string>

#include <truevec/judge/binding.hpp>

namespace truevec {

struct JudgeOptions {
  /// "textbook", "exact", "faithful", or a tolerance such as "4096ulp".
  std::string profile = "textbook";
  /// How many cases are drawn.
  std::uint64_t count = 20'000;
  std::uint64_t seed = 1;
};

struct [[nodiscard]] Judgement {
  /// It passes if a case was judged, and none failed.
  explicit operator bool() const { return judged > 0 && failed == 0; }

  /// To GoogleTest's AssertionResult, so that EXPECT_TRUE prints the report.
  template <class Assertion>
  requires requires(const Assertion& assertion) { assertion.failure_message(); }
  operator Assertion() const { return Assertion(static_cast<bool>(*this)) << report; }

  friend std::ostream& operator<<(std::ostream& stream, const Judgement& judgement) {
    return stream << judgement.report;
  }

  std::uint64_t judged = 0;
  std::uint64_t failed = 0;
  /// The counts, and a short input that fails. It is for people, and its wording may change.
  std::string report;
};

namespace judging {

Judgement run(const Subject& subject, const JudgeOptions& options);  // Not part of the interface.

}  // namespace judging

/// The function's parameters show whether it works on floats or doubles. If it is generic or
/// overloaded it gets floats, unless you write judge<double>.
///
/// `prepare` gets each case's arguments first. It may change them through references, and may
/// return false to leave the case out.
///
/// Throws std::invalid_argument if there is no such profile.
template <class Float = void, class Signature, class Function, class Prepare>
requires(!std::is_convertible_v<Prepare, JudgeOptions>) Judgement
    judge(const Formula<Signature>& formula, Function&& function, Prepare&& prepare,
          const JudgeOptions& options = {}) {
  using Binding = judging::Binding<Float, Signature, std::decay_t<Function>>;
  return judging::run(Binding::subject(flat_formula_of(formula), function, prepare), options);
}

template <class Float = void, class Signature, class Function>
Judgement judge(const Formula<Signature>& formula, Function&& function,
                const JudgeOptions& options = {}) {
  const auto keep_all = [](const auto&...) {};
  return truevec::judge<Float>(formula, function, keep_all, options);
}

}  // namespace truevec
