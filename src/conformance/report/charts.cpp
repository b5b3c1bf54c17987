#include "conformance/report/charts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr double kLeft = 58, kTop = 8, kWidth = 390, kHeight = 156;
constexpr double kClasses = kErrorClasses;
constexpr std::array<std::size_t, 5> kLabelledClasses{0, 5, 11, 17, kErrorClasses - 1};

std::string short_name(std::size_t error_class) {
  if (error_class == 0) return "rounded";
  return error_class + 1 == kErrorClasses ? "worse" : std::to_string(1 << (error_class - 1));
}

std::string long_name(std::size_t error_class) {
  if (error_class == 0) return "correctly rounded";
  return error_class + 1 == kErrorClasses
             ? "off by more than 2^23 ulps"
             : "off by up to " + count_of(1U << (error_class - 1), "ulp");
}

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                     text);
}

std::string label_below(double x, std::string_view text) {
  return label(x, kTop + kHeight + 14, "middle", text);
}

std::string label_beside(double y, std::string_view text) {
  return label(kLeft - 5, y + 4, "end", text) +
         fmt::format(R"(<path d="M{} {:.1f}h{}"/>)", kLeft, y, kWidth);
}

struct Block {
  double x, y, width, height;
};

std::string block(Block at, std::size_t error_class, double opacity, std::string_view title) {
  return fmt::format(
      R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" opacity="{:.2f}"><title>{}</title></rect>)",
      error_class == 0 ? "right" : "off", at.x, at.y, at.width, at.height, opacity, title);
}

std::string figure(std::string_view caption, std::string_view x_axis, const std::string& content) {
  return fmt::format(
      R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 460 200" role="img" aria-label="{0}">{1}{2}</svg></figure>)",
      caption, content, label(kLeft + kWidth / 2, kTop + kHeight + 31, "middle", x_axis));
}

}  // namespace

std::string error_histogram(const Tally& tally) {
  // A logarithmic axis, from 0.1 so that a single case shows.
  const double decades =
      std::ceil(std::log10(std::max<double>(static_cast<double>(tally.judged.count), 10))) + 1;
  const auto height_of = [&](double count) { return kHeight * (std::log10(count) + 1) / decades; };
  const auto x_of = [](std::size_t error_class) {
    return kLeft + kWidth * static_cast<double>(error_class) / kClasses;
  };
  std::string content;
  for (int power = 0; power < decades; ++power) {
    const double count = std::pow(10, power);
    content += label_beside(kTop + kHeight - height_of(count), fmt::format("{:g}", count));
  }
  for (const std::size_t error_class : kLabelledClasses)
    content += label_below(x_of(error_class) + kWidth / kClasses / 2, short_name(error_class));
  for (std::size_t error_class = 0; error_class < kErrorClasses; ++error_class) {
    const std::uint64_t count = tally.by_error_class[error_class];
    if (count == 0) continue;
    const double height = height_of(static_cast<double>(count));
    content += block(
        {x_of(error_class) + 1, kTop + kHeight - height, kWidth / kClasses - 2, height},
        error_class, 1, fmt::format("{}: {}", long_name(error_class), count_of(count, "case")));
  }
  return figure("Judged cases, by error", "error, up to this many ulps", content);
}

std::string error_by_magnitude(const Tally& tally, Format argument_format) {
  constexpr double kRow = kHeight / kClasses;
  const MagnitudeSteps steps = magnitude_steps(argument_format);
  const auto x_of = [&](int exponent) {
    return kLeft + kWidth * (exponent - steps.least) / (steps.end - steps.least);
  };
  const auto y_of = [](std::size_t error_class) {
    return kTop + kHeight - kRow * static_cast<double>(error_class + 1);
  };
  std::string content;
  for (const std::size_t error_class : kLabelledClasses)
    content += label_beside(y_of(error_class) + kRow / 2, short_name(error_class));
  for (const int exponent : {-steps.end, -steps.end / 2, 0, steps.end / 2, steps.end - steps.width})
    content += label_below(x_of(exponent), fmt::format("2^{}", exponent));
  for (const auto& [exponent, counts] : tally.by_magnitude) {
    const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
    for (std::size_t error_class = 0; error_class < kErrorClasses; ++error_class) {
      if (counts[error_class] == 0) continue;
      const double share = static_cast<double>(counts[error_class]) / static_cast<double>(total);
      content +=
          block({x_of(exponent), y_of(error_class), x_of(steps.width) - x_of(0) - 0.5, kRow - 0.5},
                error_class, 0.15 + 0.85 * std::sqrt(share),
                fmt::format("from 2^{}: {} of {} {}", exponent, counts[error_class], total,
                            long_name(error_class)));
    }
  }
  return figure("Error in ulps by input size, in any domain", "largest input", content);
}

}  // namespace truevec::conformance
