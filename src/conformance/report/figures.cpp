#include "conformance/report/figures.hpp"

#include <cmath>

#include "conformance/text/names.hpp"

namespace truevec::conformance {

std::string format_share(std::uint64_t part, std::uint64_t whole) {
  if (part == whole) return whole == 0 ? "-" : "100%";
  return fmt::format(
      "{:.2f}%", std::floor(1e4 * static_cast<double>(part) / static_cast<double>(whole)) / 100);
}

std::string format_figure(double figure) {
  if (figure >= 1e5) return fmt::format("{:.1e}", figure);
  return fmt::format("{:.{}f}", figure, figure < 100 ? 2 : 0);
}

std::string format_share_of_bound(double share) {
  return format_figure(share > 1 ? std::max(share, 1.01) : std::floor(100 * share) / 100);
}

std::string format_most_of_bound(const OperationReport& row) {
  if (row.tally.judged.count == 0 || row.profile.kind == Profile::kExact) return "-";
  return format_share_of_bound(row.tally.most_of_bound.highest_rank);
}

std::string format_worst(const OperationReport& row) {
  const double ulps = row.tally.judged.highest_rank;
  if (row.tally.judged.count == 0) return "-";
  if (row.operation->is_discrete()) return row.tally.failed.count > 0 ? "wrong" : "-";
  // Beside "pass" a huge figure would read as a bug.
  const double most_telling =
      row.profile.kind == Profile::kTextbook ? 100 : std::max(1e4, row.profile.ulps);
  if (row.tally.failed.count == 0 && ulps > most_telling) return std::string(kUlpsSayLittle);
  return format_figure(ulps);
}

std::string summary_of_figures(const OperationReport& row) {
  const Tally& tally = row.tally;
  const std::string most = format_most_of_bound(row);
  return fmt::format(
      "{}{} of {} are correctly rounded.",
      most == "-" ? "" : fmt::format("The worst error is {} of the bound, and ", most),
      format_share(tally.correctly_rounded(), tally.judged.count),
      count_of(tally.judged.count, "judged case"));
}

std::array<std::string, 3> changes_in(const Comparison& comparison, std::string_view arrow) {
  const auto change = [&](const std::string& before, const std::string& now) {
    return before == now ? now : fmt::format("{} {} {}", before, arrow, now);
  };
  const Comparison::Figures &before = comparison.before, &now = comparison.now;
  return {change(std::to_string(before.correctly_rounded), std::to_string(now.correctly_rounded)),
          change(std::to_string(before.failed), std::to_string(now.failed)),
          before.worst_loss && now.worst_loss
              ? change(format_figure(*before.worst_loss), format_figure(*now.worst_loss))
              : "-"};
}

bool has_changed(const Comparison& comparison) {
  return comparison.has_other_bits ||
         comparison.before.correctly_rounded != comparison.now.correctly_rounded ||
         comparison.before.failed != comparison.now.failed;
}

std::string summary_of(const Comparison& comparison) {
  if (!has_changed(comparison)) return "Every answer is as in the baseline.";
  const auto [rounded, failed, loss] = changes_in(comparison, "to");
  return fmt::format("From the baseline to now: correctly rounded {}, failed {}{}.", rounded,
                     failed, loss == "-" ? "" : ", worst loss " + loss);
}

}  // namespace truevec::conformance
