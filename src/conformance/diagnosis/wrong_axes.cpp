// Hypotheses that axes are swapped, mirrored or left out, in the result or in the arguments.
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "conformance/diagnosis/hypotheses.hpp"
#include "conformance/generate/request.hpp"

namespace truevec::conformance::hypotheses {
namespace {

// Where each axis comes from, and its factor.
struct AxisMap {
  [[nodiscard]] Numbers of_each_vector(const Numbers& numbers) const {
    Numbers mapped(numbers.size());
    for (std::size_t i = 0; i < mapped.size(); ++i)
      mapped[i] = factors.at(i % 3) * numbers[i - i % 3 + sources.at(i % 3)];
    return mapped;
  }

  [[nodiscard]] std::string text() const {
    std::vector<std::string> axes;
    for (std::size_t i = 0; i < 3; ++i) {
      const std::string name = name_of_number(sources.at(i), 3);
      axes.push_back(factors.at(i) == 0 ? "0" : factors.at(i) < 0 ? '-' + name : name);
    }
    return fmt::format("({})", fmt::join(axes, ", "));
  }

  std::array<std::size_t, 3> sources{0, 1, 2};
  std::array<double, 3> factors{1, 1, 1};
};

// All but the identity.
std::vector<AxisMap> axis_maps() {
  std::vector<AxisMap> maps;
  AxisMap map;
  do {
    for (unsigned mirrored = 0; mirrored < 8; ++mirrored) {
      for (unsigned i = 0; i < 3; ++i) map.factors.at(i) = (mirrored >> i) % 2 == 0 ? 1 : -1;
      maps.push_back(map);
    }
  } while (std::next_permutation(map.sources.begin(), map.sources.end()));
  maps.erase(maps.begin());
  for (std::size_t lost = 0; lost < 3; ++lost) maps.emplace_back().factors.at(lost) = 0;
  return maps;
}

Fit reads_axes_as(const AxisMap& map, const Evidence& it) {
  Request misread = it.request;
  const std::size_t scalars = misread.arguments.size() % 3;
  Numbers vectors = numbers_of(misread.arguments);
  vectors.resize(vectors.size() - scalars);
  vectors = map.of_each_vector(vectors);
  for (std::size_t i = 0; i < vectors.size(); ++i)
    misread.arguments[i] = nearest_value(vectors[i], misread.operation->argument_format);
  return it.fit_of(misread);
}

}  // namespace

void add_wrong_axes(const Sample& sample, Hypotheses& list) {
  const Operation& operation = sample.operation;
  const std::vector<AxisMap> maps = axis_maps();
  const bool gives_points =
      sample.is_of({"convert_triangle", "convert_box", "convert_box_outward"});
  if (gives_points || (operation.result_count == 3 && !sample.is_of({"barycentric"}))) {
    for (const AxisMap& map : maps) {
      list.push_back(
          {fmt::format("a wrong axis: it gives {} where (x, y, z) is due", map.text()),
           [=](const Evidence& it) { return it.fit_of(map.of_each_vector(it.expected), it.noise); },
           kBeyondChance});
    }
  }
  const auto is_plain = [](const Parameter& it) { return it.count == 3 || it.count == 1; };
  if (gives_points || std::ranges::all_of(operation.parameters, is_plain)) {
    for (const AxisMap& map : maps) {
      list.push_back({fmt::format("a wrong axis: it reads (x, y, z) as {}", map.text()),
                      [=](const Evidence& it) { return reads_axes_as(map, it); }, kBeyondChance});
    }
  }
}

}  // namespace truevec::conformance::hypotheses
