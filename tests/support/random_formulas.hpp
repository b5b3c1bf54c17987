// Any bytes, read as a formula. It runs on Symbols and on the oracle's Reals alike.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <truevec/oracle.hpp>

#include "support/flat_formula.hpp"

namespace truevec::test {

class RandomFormula {
 public:
  static constexpr std::size_t kInputs = 5, kResults = 3, kBytesPerStep = 4, kMostSteps = 24;

  explicit RandomFormula(std::span<const std::uint8_t> bytes) {
    for (; bytes.size() >= kBytesPerStep && steps_.size() < kMostSteps;
         bytes = bytes.subspan(kBytesPerStep)) {
      // Most operands are recent, so that most steps reach a result.
      const auto operand = [&](std::uint8_t byte) {
        const std::size_t count = sizes_.size();
        return byte < 128 ? count - 1 - byte % 4 : byte % count;
      };
      add({static_cast<Kind>(bytes[0] % kKinds), operand(bytes[1]), operand(bytes[2]),
           operand(bytes[3]), bytes[3]});
    }
  }

  template <class Number>
  [[nodiscard]] std::vector<Number> operator()(std::vector<Number> values) const {
    for (const Step& step : steps_)
      values.push_back(take(step, values[step.a], values[step.b], values[step.c]));
    return {values.end() - kResults, values.end()};
  }

  // The first row that some form of the library gets wrong, in words.
  template <class Float>
  [[nodiscard]] std::optional<std::string> first_error(const std::vector<std::vector<Float>>& rows,
                                                       const auto& for_each_target) const {
    const symbolic::FlatFormula formula(
        kInputs, [&](const std::vector<Symbol>& inputs) { return (*this)(inputs); });
    const FormulaRuns<Float> runs{formula};
    std::vector<std::vector<Float>> expected;
    for (const std::vector<Float>& row : rows) {
      std::vector<Float>& results = expected.emplace_back();
      for (const oracle::Real& exact : (*this)(std::vector<oracle::Real>(row.begin(), row.end())))
        results.push_back(exact.rounded<Float>());
    }
    std::optional<std::string> error;
    const auto compare = [&](const char* form, std::size_t i, const std::vector<Float>& actual) {
      const auto bits = [](Float number) { return bits_of(number); };
      if (error || std::ranges::equal(actual, expected[i], {}, bits, bits)) return;
      error = fmt::format("{} gives {:a}, not {:a}, for {:a}", form, fmt::join(actual, " "),
                          fmt::join(expected[i], " "), fmt::join(rows[i], " "));
    };
    for (std::size_t i = 0; i < rows.size(); ++i)
      compare("the exact path", i, runs.exactly(rows[i]));
    for_each_target([&] {
      const std::vector<std::vector<Float>> results = runs.on_arrays(rows);
      for (std::size_t i = 0; i < rows.size(); ++i)
        compare("a call", i, runs.singly(rows[i])), compare("an array", i, results.at(i));
    });
    return error;
  }

 private:
  enum Kind {
    kSum,
    kSumAgain,
    kDifference,
    kDifferenceAgain,
    kProduct,
    kProductAgain,
    kQuotient,
    kRoot,
    kHypot,
    kNegative,
    kSize,
    kLeast,
    kMost,
    kSign,
    kIfLess,
    kIfEqual,
    kIfBetween,
    kTimesConstant,
    kOverConstant,
    kPlusConstant,
    kKinds
  };

  struct Step {
    Kind kind;
    std::size_t a, b, c;
    std::uint8_t byte;
  };

  // Both count every operand, so they bound the work of either exact method.
  struct Size {
    int degree = 1;
    unsigned roots = 0;  // A set of steps.
  };

  void add(const Step& step) {
    const Size a = sizes_[step.a], b = sizes_[step.b], c = sizes_[step.c];
    const bool has_root = step.kind == kRoot || step.kind == kHypot;
    const bool has_one = step.kind == kRoot || step.kind == kNegative || step.kind == kSize ||
                         step.kind == kSign || step.kind >= kTimesConstant;
    const bool has_three = step.kind >= kIfLess && !has_one;
    const Size size{a.degree + (has_one ? 0 : b.degree) + (has_three ? c.degree : 0),
                    a.roots | (has_one ? 0 : b.roots) | (has_three ? c.roots : 0) |
                        (has_root ? 1U << steps_.size() : 0)};
    if (size.degree > 14 || std::popcount(size.roots) > 3) return;
    steps_.push_back(step);
    sizes_.push_back(size);
  }

  template <class Number>
  static Number take(const Step& step, const Number& a, const Number& b, const Number& c) {
    constexpr std::array kConstants{2.0f, -2.0f, 0.5f,    3.0f,      0.0f,     -0.0f,
                                    1.0f, 0.1f,  0x1p60f, 0x1p-100f, 0x1p-149f};
    const Number constant = step.byte == 255 ? Number(std::int64_t{-9007199254740993})
                                             : Number(kConstants.at(step.byte % kConstants.size()));
    switch (step.kind) {
      case kSum:
      case kSumAgain:
        return a + b;
      case kDifference:
      case kDifferenceAgain:
        return a - b;
      case kProduct:
      case kProductAgain:
        return a * b;
      case kQuotient:
        return a / b;
      case kRoot:
        return sqrt(a);
      case kHypot:
        return sqrt(a * a + b * b);
      case kNegative:
        return -a;
      case kSize:
        return abs(a);
      case kLeast:
        return min(a, b);
      case kMost:
        return max(a, b);
      case kSign:
        return sign(a);
      case kIfLess:
        return select(a < b, c, a);
      case kIfEqual:
        return select(a != b, a, c);
      case kIfBetween:
        return select((a <= b && b >= c) || !(c > Number(0)), b, c);
      case kTimesConstant:
        return constant * a;
      case kOverConstant:
        return a / constant;
      default:
        return a + constant;
    }
  }

  std::vector<Step> steps_;
  std::vector<Size> sizes_ = std::vector<Size>(kInputs);
};

}  // namespace truevec::test
