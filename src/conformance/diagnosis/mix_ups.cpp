// Hypotheses that the subject is right by another convention: of sign, order, storage or frames.
#include <fmt/format.h>

#include "conformance/catalogue/frames.hpp"
#include "conformance/diagnosis/hypotheses.hpp"
#include "conformance/generate/request.hpp"

namespace truevec::conformance::hypotheses {
namespace {

using Rearrangement = void (*)(std::span<double>);

// Of a transform, only the matrix.
void transpose(std::span<double> matrix) {
  const std::size_t order = matrix.size() == 16 ? 4 : 3;
  for (std::size_t i = 0; i < order; ++i) {
    for (std::size_t j = 0; j < i; ++j) std::swap(matrix[i * order + j], matrix[j * order + i]);
  }
}

void conjugate(std::span<double> q) {
  for (double& number : q.first(3)) number = -number;
}

void read_w_first(std::span<double> q) { std::rotate(q.begin(), q.begin() + 1, q.end()); }
void write_w_first(std::span<double> q) { std::rotate(q.begin(), q.begin() + 3, q.end()); }
void rewind_triangle(std::span<double> corners) {
  std::swap_ranges(corners.begin() + 3, corners.begin() + 6, corners.begin() + 6);
}

bool holds_a_matrix(std::size_t count) { return count == 9 || count == 12 || count == 16; }
bool holds_a_quaternion(std::size_t count) { return count == 4; }

auto result_after(Rearrangement change) {
  return [=](const Evidence& it) {
    Numbers predicted = it.expected;
    change(predicted);
    return it.fit_of(predicted, it.noise);
  };
}

Request with_arguments_after(Rearrangement change, bool (*suits)(std::size_t), Request request) {
  Numbers numbers = numbers_of(request.arguments);
  std::size_t first = 0;
  for (const Parameter& parameter : request.operation->parameters) {
    if (suits(parameter.count)) change(std::span(numbers).subspan(first, parameter.count));
    first += parameter.count;
  }
  for (std::size_t i = 0; i < numbers.size(); ++i)
    request.arguments[i] = nearest_value(numbers[i], request.operation->argument_format);
  return request;
}

auto arguments_after(Rearrangement change, bool (*suits)(std::size_t)) {
  return [=](const Evidence& it) {
    return it.fit_of(with_arguments_after(change, suits, it.request));
  };
}

Fit has_w_first(const Evidence& it) {
  SoundAnswer other(with_arguments_after(read_w_first, holds_a_quaternion, it.request), it.suite);
  if (holds_a_quaternion(other.expected.size())) write_w_first(other.expected);
  return it.fit_of(other.expected, other.noise);
}

bool has_min_above_max(const Numbers& box) {
  return box[0] > box[3] || box[1] > box[4] || box[2] > box[5];
}

void add_orientations(const Sample& sample, Hypotheses& list) {
  if (sample.is_of({"convert_box", "convert_box_outward", "transform_box_outward"})) {
    list.push_back({"a box with min above max", [](const Evidence& it) {
                      return it.in_domain(has_min_above_max(it.actual) &&
                                          !has_min_above_max(it.expected));
                    }});
  }
  if (sample.is_of({"convert_triangle"}))
    list.push_back({"wrong handedness: the winding is reversed", result_after(rewind_triangle)});
  const bool has_a_hand = sample.most_inputs_fail() &&
                          sample.is_of({"cross", "triple", "triangle_normal", "convert_axial",
                                        "tetrahedron_volume", "mesh_volume", "signed_angle"});
  list.push_back({has_a_hand ? "wrong handedness: the result is the opposite one"
                             : "the result has the opposite sign",
                  [](const Evidence& it) { return it.fit_of(times(-1, it.expected), it.noise); }});
}

void add_storage_orders(const Sample& sample, Hypotheses& list) {
  const Operation& operation = sample.operation;
  const auto takes = [&](bool (*suits)(std::size_t)) {
    return std::ranges::any_of(operation.parameters,
                               [&](const Parameter& parameter) { return suits(parameter.count); });
  };
  if (sample.is_of({"convert_triangle"})) return;  // Its nine numbers are no matrix.
  if (holds_a_matrix(operation.result_count))
    list.push_back({"the result is transposed: columns are due", result_after(transpose)});
  if (takes(holds_a_matrix)) {
    list.push_back({"a matrix is read transposed: it comes column by column",
                    arguments_after(transpose, holds_a_matrix)});
  }
  if (holds_a_quaternion(operation.result_count)) {
    list.push_back({"the result is conjugated: it turns the other way", result_after(conjugate)});
    list.push_back({"the result has w first: x y z w is due", result_after(write_w_first)});
  }
  if (takes(holds_a_quaternion)) {
    list.push_back({"a quaternion is conjugated: it turns the other way",
                    arguments_after(conjugate, holds_a_quaternion)});
    list.push_back({"a quaternion is read with w first: it comes as x y z w", has_w_first});
  }
}

void add_swapped_arguments(const Sample& sample, Hypotheses& list) {
  if (sample.operation.takes_list) return;
  const std::vector<Parameter>& parameters = sample.operation.parameters;
  std::vector<std::ptrdiff_t> starts{0};
  for (const Parameter& parameter : parameters)
    starts.push_back(starts.back() + static_cast<std::ptrdiff_t>(parameter.count));
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    for (std::size_t j = i + 1; j < parameters.size(); ++j) {
      if (parameters[i].count != parameters[j].count) continue;
      const auto test = [=](const Evidence& it) {
        Request swapped = it.request;
        const auto first = swapped.arguments.begin();
        std::swap_ranges(first + starts[i], first + starts[i + 1], first + starts[j]);
        return it.fit_of(swapped);
      };
      list.push_back({fmt::format("the arguments {} and {} are swapped", parameters[i].name,
                                  parameters[j].name),
                      test});
    }
  }
}

Frame in_unit(const Frame& frame, Scale unit) {
  return {frame.right(), frame.front(), frame.up(), unit};
}

void add_misread_frames(const Sample& sample, Hypotheses& list) {
  if (sample.operation.frame_count != 2) return;
  const auto converts_as = [](std::vector<Frame> (*misread)(const Frame& from, const Frame& to)) {
    return [=](const Evidence& it) {
      Request other = it.request;
      other.frames =
          std::make_shared<const Frames>(misread(other.frames->list()[0], other.frames->list()[1]));
      return it.fit_of(other);
    };
  };
  list.push_back({"the unit is not converted", converts_as([](const Frame& from, const Frame& to) {
                    return std::vector{from, in_unit(to, from.units_per_metre())};
                  })});
  list.push_back(
      {"the unit is converted the wrong way", converts_as([](const Frame& from, const Frame& to) {
         return std::vector{in_unit(from, to.units_per_metre()),
                            in_unit(to, from.units_per_metre())};
       })});
  list.push_back({"it converts the other way: the frames are swapped",
                  converts_as([](const Frame& from, const Frame& to) {
                    return std::vector{to, from};
                  })});
}

}  // namespace

void add_mix_ups(const Sample& sample, Hypotheses& list) {
  add_orientations(sample, list);
  add_swapped_arguments(sample, list);
  add_storage_orders(sample, list);
  add_misread_frames(sample, list);
}

}  // namespace truevec::conformance::hypotheses
