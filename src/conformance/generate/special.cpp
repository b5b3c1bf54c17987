#include "conformance/generate/special.hpp"

#include <array>

#include "oracle/layout.hpp"

namespace truevec::conformance {
namespace {

enum class Theme { kZeros, kSubnormals, kFiniteLimits, kInfinities, kAnything };

template <class Float>
std::uint64_t special_bits(Theme theme, Random& random) {
  using Layout = oracle::Layout<Float>;
  const std::uint64_t fraction = random.bits() % (Layout::kHiddenBit - 1) + 1;
  const auto one = std::bit_cast<typename Layout::Bits>(Float{1});
  const std::uint64_t sign = random.one_in(2) ? Layout::kSign : 0;
  const std::array<std::uint64_t, 14> sizes{
      0,
      0,  // Zeros.
      1,
      3,
      fraction,
      Layout::kHiddenBit - 1,
      Layout::kHiddenBit,  // Subnormals, and the next.
      one,
      Layout::kInfinity - 1,
      Layout::kInfinity - Layout::kHiddenBit,  // Finite limits.
      Layout::kInfinity,
      Layout::kInfinity,  // Infinities.
      Layout::kNan,
      Layout::kInfinity + fraction};  // NaNs, some signalling.
  constexpr std::array kLastOfTheme{1, 6, 9, 11, 13};
  return sign | sizes.at(static_cast<std::size_t>(
                    random.integer(0, kLastOfTheme.at(static_cast<std::size_t>(theme)))));
}

}  // namespace

Request with_special_values(Request request, Random& random) {
  // One NaN hides everything else, so most cases keep to a milder theme.
  const auto theme = static_cast<Theme>(random.integer(0, static_cast<int>(Theme::kAnything)));
  int rarity = random.pick({1, 2, 2, 5});
  // Among many numbers, even one in five would leave few results that are not NaN.
  if (request.arguments.size() > 12 && random.one_in(2)) rarity *= 8;
  const std::size_t always = random.bits() % request.arguments.size();
  for (std::size_t i = 0; i < request.arguments.size(); ++i) {
    if (i != always && !random.one_in(rarity)) continue;
    Value& value = request.arguments[i];
    value.bits = value.format == Format::kBinary64 ? special_bits<double>(theme, random)
                                                   : special_bits<float>(theme, random);
  }
  return request;
}

}  // namespace truevec::conformance
