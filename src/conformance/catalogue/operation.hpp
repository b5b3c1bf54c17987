// What the catalogue knows of an operation, with the C++ types erased.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <truevec/oracle/real.hpp>
#include <truevec/status.hpp>

#include "conformance/catalogue/value.hpp"

namespace truevec::conformance {

struct Operation;
class Frames;
struct Inputs;
class Random;

struct Request {
  const Operation* operation = nullptr;
  Values arguments;
  std::shared_ptr<const Frames> frames{};  // Null for a vector operation.
};

// No two have the same count of numbers, which is each one's value.
enum class Shape : std::size_t {
  kScalar = 1,
  kVector = 3,
  kQuaternion = 4,
  kBox = 6,
  kMatrix = 9,
  kTransform = 12,
  kMatrix4 = 16,
};

struct Parameter {
  // Of a vector operation's parameter.
  [[nodiscard]] Shape shape() const { return static_cast<Shape>(count); }

  std::string name;
  std::size_t count = 0;  // Of numbers.
  bool shared = false;    // Whether the array form takes one for all elements.
};

// The oracle's word on one number of a result.
struct Expected {
  Value rounded;
  oracle::Digits exact;
};
using Expectation = PerNumber<Expected>;

// How far below and above the exact value a profile lets one number be. A truth or a sign may be
// wrong if `above` is not zero.
struct Allowance {
  double below = 0, above = 0;
  double certainty = 0;  // Of a truth or a sign: how far the threshold is, over the error bound.
  double assumed = 0;    // How much of the bound is the cost of taking the input for a rotation.
};
// Empty outside the profile's domain.
using Allowances = std::optional<PerNumber<Allowance>>;

template <class T>
using PerParameter = boost::container::static_vector<T, 8>;

// The arguments of an array form, packed.
struct Arrays {
  PerParameter<std::span<const std::byte>> inputs;
  std::span<std::byte> output;
  const Request* shared = nullptr;       // Supplies the arguments that are not arrays.
  std::span<const std::byte> scalars{};  // If not empty, each single call takes its own.
};

// Only vectors can be component arrays, and only inputs repeated.
enum class Arrangement { kStrided, kComponentArrays, kRepeated };

// One argument or the results, in any arrangement.
template <class Byte>
struct View {
  Byte* first = nullptr;
  std::size_t count = 0;
  std::size_t stride = 0;  // From one element to the next, or from one component array to the next.
  Arrangement arrangement = Arrangement::kStrided;
};

// The arguments of a vector operation's array form. A scalar has a view too.
struct Views {
  PerParameter<View<const std::byte>> inputs;
  View<std::byte> output;
};

// What a triangle of a mesh gives an operation.
enum class MeshPart { kEither, kCorners, kEdges };

// What the input families know of an operation beyond its shape. It may be nothing.
struct Habits {
  Inputs (*near_tie)(Random&) = nullptr;
  MeshPart mesh_part = MeshPart::kEither;
  bool steerable = false;     // Its first result moves smoothly with a.y and with b.z.
  bool suits_shapes = false;  // Its inputs are made rotations, singular matrices and so on.
};

// Of a list. It is 20,000 triangles, which the oracle answers in about a second.
inline constexpr std::size_t kMostListedVectors = 60'000;

struct Operation {
  std::string name;
  int first_suite = 1;          // Every later suite has it too.
  std::size_t frame_count = 0;  // Tokens between the name and the numbers.
  std::vector<Parameter> parameters;
  Format argument_format = Format::kBinary32;
  Format result_format = Format::kBinary32;
  std::size_t argument_count = 0;  // Of numbers; for a list, in each element.
  std::size_t result_count = 0;
  bool takes_list = false;        // A case repeats the parameters any number of times.
  bool returns_sign = false;      // In a case that is -1, 0, 1 or NaN, and in an array a Sign.
  bool rounds_outward = false;    // The result is a box that holds the exact one.
  bool returns_rotation = false;  // The result is a quaternion, and its negative is as good.
  unsigned cost = 1;              // About how many cases of `dot` take as long as one of its own.

  std::function<Values(const Request&)> single_form;
  std::function<Status(const Arrays&)> array_form;          // Empty if there is none.
  std::function<Status(const Views&)> array_form_on_views;  // Empty for a conversion too.
  std::function<Values(const Request&)> list_on_views;  // The same list, arranged in another way.
  std::function<void(const Arrays&)> single_form_on_each;  // For timing it.
  std::function<Expectation(const Request&)> oracle;
  std::function<Allowances(const Request&, int suite)> textbook;
  Habits habits;

  // Whether an answer is just right or wrong.
  [[nodiscard]] bool is_discrete() const { return returns_sign || result_format == Format::kTruth; }

  [[nodiscard]] bool returns_angle() const {
    return stem() == "angle" || stem() == "signed_angle" || stem() == "quaternion_angle";
  }

  // The bytes of each number of a result, in an array.
  [[nodiscard]] std::size_t stored_size() const {
    return is_discrete() ? 1 : size_of(result_format);
  }

  // The name without its formats.
  [[nodiscard]] std::string_view stem() const {
    return std::string_view(name).substr(0, name.find(':'));
  }
};

inline Values rounded_values(const Expectation& expectation) {
  Values values;
  values.reserve(expectation.size());
  for (const Expected& expected : expectation) values.push_back(expected.rounded);
  return values;
}

// The right answer.
inline Values oracle_result(const Request& request) {
  return rounded_values(request.operation->oracle(request));
}

}  // namespace truevec::conformance
