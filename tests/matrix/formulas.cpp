#include "formulas.hpp"

#include <array>
#include <bit>
#include <cstdio>
#include <cstring>
#include <limits>
#include <numbers>

#include <truevec/formula.hpp>

#include "stored_balls.hpp"

namespace truevec::matrix {
namespace {

// Numbers are kept as bits, which no flag or mode can alter.
template <class Word>
struct AwkwardCase {
  const char* name;
  Word a, b, c, value;
  bool is_positive;
};

auto awkward_function(const Symbol& a, const Symbol& b, const Symbol& c) {
  const Symbol value = sqrt(a * a + b * b) / 2 + c;
  return std::pair(value, value > 0);
}

// A small word is that many times the least subnormal.
template <class Float, class Word>
constexpr auto awkward_cases() {
  using Format = std::numeric_limits<Float>;
  const auto of = [](Float number) { return std::bit_cast<Word>(number); };
  const Word minus = ~(~Word{0} >> 1), binade = Word{1} << (Format::digits - 1);
  const Word most = of(Format::max()), infinity = most + 1, nan = infinity + binade / 2;
  const Word coarse = of(2 / Format::epsilon());  // Its ulp is 2.
  return std::to_array<AwkwardCase<Word>>({
      {"an ordinary root", of(1), of(1), 0, of(std::numbers::sqrt2_v<Float>) - binade, true},
      {"an exact zero", of(6), of(8), of(-5), 0, false},
      {"a tie", of(6), of(8), coarse, coarse + 2, true},
      {"a tie that a subnormal breaks", of(10), 1, coarse, coarse + 3, true},
      {"a subnormal", 1, 1, 0, 1, true},
      {"a subnormal tie, down", 3, 4, 0, 2, true},
      {"a subnormal tie, up", 3, 4, 1, 4, true},
      {"underflow to +0", 1, 0, 0, 0, true},
      {"underflow to -0", 1, 0, minus + 1, minus, false},
      {"a square beyond the format", most, 0, minus + most, minus + most - binade, false},
      {"overflow", most, most, most, infinity, true},
      {"infinity less infinity", infinity, of(1), minus + infinity, nan, false},
      {"a NaN with a sign and a payload", of(1), minus + nan + 5, of(1), nan, false},
  });
}

template <class Float, class Word>
int wrong_awkward_results(const std::string& how) {
  static constexpr auto kCases = awkward_cases<Float, Word>();
  constexpr std::size_t kCount = 5 * kCases.size();  // Whole SIMD blocks, and a tail.
  std::array<Float, kCount> a{}, b{}, c{}, values{};
  std::array<bool, kCount> truths{};
  for (std::size_t i = 0; i < kCount; ++i) {
    const AwkwardCase<Word>& row = kCases[i % kCases.size()];
    std::memcpy(&a[i], &row.a, sizeof(Word));
    std::memcpy(&b[i], &row.b, sizeof(Word));
    std::memcpy(&c[i], &row.c, sizeof(Word));
  }

  int wrong = 0;
  const auto check = [&](std::size_t i, const Float& value, bool truth, const char* form) {
    const AwkwardCase<Word>& row = kCases[i % kCases.size()];
    const auto bits = std::bit_cast<Word>(value);
    if ((bits == row.value && truth == row.is_positive) || ++wrong > 1) return;
    std::printf("a formula on %s, %s form on %s\n  gave   %llx %d\n  wanted %llx %d\n", row.name,
                form, how.c_str(), static_cast<unsigned long long>(bits), int{truth},
                static_cast<unsigned long long>(row.value), int{row.is_positive});
  };
  const Formula formula(awkward_function);
  for (std::size_t i = 0; i < kCases.size(); ++i) {
    const auto [value, truth] = formula(a[i], b[i], c[i]);
    check(i, value, truth, "single");
  }
  rigid_bodies::require(formula(a, b, c, values, truths));
  for (std::size_t i = 0; i < kCount; ++i) check(i, values[i], truths[i], "array");
  return wrong;
}

bool is_as_stored(const rigid_bodies::Balls& balls, const char* how) {
  if (std::bit_cast<rigid_bodies::Bits>(balls) == kStoredBalls) return true;
  std::printf("the rigid bodies, %s, end with the wrong checksum %016llx\n", how, checksum(balls));
  return false;
}

}  // namespace

bool formulas_are_right(std::span<const State> targets, std::span<const State> modes) {
  using rigid_bodies::kSteps;
  rigid_bodies::Balls straight = rigid_bodies::thrown_balls(), relayed = straight;
  advance(straight, kSteps);

  // A whole run in each state would take minutes under an emulator, so they take turns at one.
  const int turns = static_cast<int>(targets.size() * modes.size());
  int turn = 0, wrong = 0;
  for (const State& target : targets) {
    target.run([&] {
      for (const State& mode : modes) {
        mode.run([&] {
          const std::string how = target.name + ", " + mode.name;
          wrong += wrong_awkward_results<float, std::uint32_t>(how);
          wrong += wrong_awkward_results<double, std::uint64_t>(how);
          advance(relayed, kSteps * (turn + 1) / turns - kSteps * turn / turns);
          ++turn;
        });
      }
    });
  }
  if (!is_as_stored(straight, "in the mode that the program starts in")) ++wrong;
  if (!is_as_stored(relayed, "in each mode and on each target in turn")) ++wrong;
  std::printf("formulas: %d wrong, and the rigid bodies' checksum is %016llx\n", wrong,
              checksum(straight));
  return wrong == 0;
}

}  // namespace truevec::matrix
