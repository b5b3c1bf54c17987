#include "conformance/generate/lists.hpp"

#include "conformance/generate/request.hpp"

namespace truevec::conformance {
namespace {

constexpr std::size_t kPerVector = 3, kPerTriangle = 9, kPerTetrahedron = 4 * kPerTriangle;

// Each four triangles become the faces of the tetrahedron on their first four corners.
void close_up(Values& numbers) {
  constexpr std::array<std::size_t, 12> kCorners{0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3};
  const Values loose = numbers;
  for (std::size_t i = 0; i < numbers.size() / kPerTetrahedron * kPerTetrahedron; ++i) {
    const std::size_t within = i % kPerTetrahedron;
    numbers[i] = loose[i - within + kPerVector * kCorners.at(within / kPerVector) + i % kPerVector];
  }
}

// The last element undoes the first, and both dwarf those between them.
void add_opposites(Values& numbers, std::size_t width, Random& random) {
  const Format format = numbers.front().format;
  const double swell = random.power_of_two(0, 2 * precision_of(format));
  const std::size_t last = numbers.size() - width;
  for (std::size_t i = 0; i < width; ++i) {
    const double number = numbers[i].to_double() * swell;
    numbers[i] = nearest_value(number, format);
    numbers[last + i] = nearest_value(-number, format);
  }
}

}  // namespace

Operation with_drawn_length(const Operation& operation, Family family, Random& random) {
  const bool of_triangles = operation.argument_count == kPerTriangle;
  int length = of_triangles ? random.pick({1, 2, 3, 4, 4, 4, 5}) : random.integer(1, 8);
  // Each step of the search for a tie asks the oracle.
  if (family != Family::kTie && random.one_in(16)) length = of_triangles ? 20 : 67;
  if (family == Family::kGrid && random.one_in(8)) length = 0;

  Operation fixed = operation;
  fixed.takes_list = false;
  fixed.parameters.clear();
  for (int i = 0; i < length; ++i) {
    fixed.parameters.insert(fixed.parameters.end(), operation.parameters.begin(),
                            operation.parameters.end());
  }
  fixed.argument_count = kPerVector * fixed.parameters.size();
  return fixed;
}

void relate_elements(Request& list, Family family, Random& random) {
  if (family == Family::kTie || family == Family::kMesh) return;
  const std::size_t width = list.operation->argument_count;
  if (family == Family::kCancel && list.arguments.size() > width && random.one_in(2)) {
    add_opposites(list.arguments, width, random);
  } else if (width == kPerTriangle && !random.one_in(4)) {
    close_up(list.arguments);
  }
}

}  // namespace truevec::conformance
