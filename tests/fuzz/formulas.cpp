// Users' formulas against the oracle, on every SIMD target. An input is a byte for the format and
// one for the count of steps, then the steps, and then the raw arguments of several calls.
#include <cstring>

#include "conformance/generate/random.hpp"
#include "fuzz/target.hpp"
#include "simd/kept_targets.hpp"
#include "support/random_formulas.hpp"

namespace truevec::fuzz {
namespace {

using test::RandomFormula;

template <class Float>
bool try_rows(const RandomFormula& formula, std::span<const std::uint8_t> bytes) {
  constexpr std::size_t kRowBytes = RandomFormula::kInputs * sizeof(Float), kMostRows = 9;
  std::vector<std::vector<Float>> rows;
  for (; bytes.size() >= kRowBytes && rows.size() < kMostRows; bytes = bytes.subspan(kRowBytes))
    std::memcpy(rows.emplace_back(RandomFormula::kInputs).data(), bytes.data(), kRowBytes);
  if (rows.empty()) return false;
  const auto error = formula.first_error(rows, [](const auto& body) {
    static const std::vector<std::int64_t> kTargets = hwy::SupportedAndGeneratedTargets();
    for (const std::int64_t target : kTargets) hwy::SetSupportedTargetsForTest(target), body();
  });
  require(!error, "{}", error.value_or(""));
  return true;
}

bool try_formula(std::string_view input) {
  const std::vector<std::uint8_t> bytes(input.begin(), input.end());
  if (bytes.size() < 2) return false;
  const auto rest = std::span(bytes).subspan(2);
  const std::size_t length =
      std::min(rest.size(), bytes[1] % RandomFormula::kMostSteps * RandomFormula::kBytesPerStep);
  const RandomFormula formula(rest.first(length));
  return bytes[0] % 2 == 0 ? try_rows<float>(formula, rest.subspan(length))
                           : try_rows<double>(formula, rest.subspan(length));
}

Texts formula_seeds() {
  Texts seeds;
  for (char i = 0; i < 100; ++i) {
    conformance::Random random(1, {}, static_cast<std::uint64_t>(i));
    std::string seed{i, 12};
    while (seed.size() < 2 + 12 * RandomFormula::kBytesPerStep)
      seed += static_cast<char>(random.bits());
    const auto append = [&](auto number) {
      seed.append(reinterpret_cast<const char*>(&number), sizeof number);
    };
    for (std::size_t j = 0; j < 4 * RandomFormula::kInputs; ++j) {
      const int whole = random.integer(-5, 5);
      i % 2 == 0 ? append(static_cast<float>(whole)) : append(static_cast<double>(whole));
    }
    seeds.insert(seed);
  }
  return seeds;
}

Texts formula_words() { return kLibrary.dictionary(); }

}  // namespace

const Target kFormulas{"formulas", try_formula, formula_seeds, formula_words};

}  // namespace truevec::fuzz
