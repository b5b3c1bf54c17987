// An operation's figures, as every report writes them.
#pragma once

#include <string>

#include "conformance/report/report.hpp"

namespace truevec::conformance {

// Rounded down, so that 100% means all.
std::string format_share(std::uint64_t part, std::uint64_t whole);

// Short, whatever its size.
std::string format_figure(double figure);

// An error over its bound. It is never rounded to 1.00, which is where failure begins.
std::string format_share_of_bound(double share);

// The largest of the judged cases, or "-" under `exact`, which has no bound to take a share of.
std::string format_most_of_bound(const OperationReport& row);

// The largest error in ulps, or kUlpsSayLittle.
std::string format_worst(const OperationReport& row);
inline constexpr std::string_view kUlpsSayLittle = "*";
inline constexpr std::string_view kWhyUlpsSayLittle =
    "* Many, but only where terms cancel or the input is ill-conditioned. The bound allows for "
    "that.";

// Each is one sentence.
std::string summary_of_figures(const OperationReport& row);
std::string summary_of(const Comparison& comparison);

// Correctly rounded cases, failed cases and the worst loss, each as "3 -> 5", or "3" if unchanged.
std::array<std::string, 3> changes_in(const Comparison& comparison, std::string_view arrow);
bool has_changed(const Comparison& comparison);

}  // namespace truevec::conformance
