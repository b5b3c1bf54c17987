#include "conformance/callable/any_signature.hpp"

#include <algorithm>

#include "conformance/generate/arguments.hpp"
#include "conformance/generate/near.hpp"
#include "conformance/generate/special.hpp"

namespace truevec::conformance::callable {
namespace {

// Where the numbers of one drawn shape go among the arguments. A vector may have some to spare.
struct Slot {
  Shape shape;
  std::vector<std::size_t> places;
};

class CaseDrawer {
 public:
  CaseDrawer(const Operation& row, Family family, Random& random)
      : row_(row), family_(family), random_(random), numbers_(row.argument_count) {
    std::size_t next = 0;
    const auto add = [&](Shape shape) {
      Slot& slot = wholes_.emplace_back(Slot{shape, {}});
      while (slot.places.size() < static_cast<std::size_t>(shape)) slot.places.push_back(next++);
    };
    for (const Parameter& parameter : row.parameters) {
      if (parameter.shape() == Shape::kScalar) {
        scalars_.push_back(next++);
      } else if (parameter.shape() == Shape::kBox) {
        add(Shape::kVector), add(Shape::kVector);
      } else {
        add(parameter.shape());
      }
    }
  }

  Values draw() {
    std::vector<Slot> slots = wholes_;
    const bool as_coordinates = scalars_.size() > 1 && random_.one_in(wholes_.empty() ? 2 : 4);
    if (as_coordinates) add_scalars_as_points(slots);
    put_in_any_order(slots);
    if (!as_coordinates && !scalars_.empty()) {
      for (const std::size_t place : scalars_)
        fill({{Shape::kScalar, {place}}}, random_.one_in(2) ? family_ : calmer_family());
      slots.push_back({Shape::kScalar, {any_of(scalars_)}});
    }
    fill(slots, family_);
    if ((family_ == Family::kNear || family_ == Family::kCancel) && !scalars_.empty() &&
        random_.one_in(3))
      move_a_scalar_to_a_threshold();
    return numbers_;
  }

 private:
  template <class T>
  const T& any_of(const std::vector<T>& choices) {
    return choices[random_.bits() % choices.size()];
  }

  // If all of several scalars were extreme at once, few cases would be inside the domain.
  [[nodiscard]] Family calmer_family() const {
    return family_ == Family::kGrid ? family_ : Family::kUnit;
  }

  // Scalars in a row may be points of a line, a plane or space.
  void add_scalars_as_points(std::vector<Slot>& slots) {
    const auto width = static_cast<std::size_t>(random_.integer(1, 3));
    for (std::size_t i = 0; i < scalars_.size(); ++i) {
      if (i % width == 0) slots.push_back({Shape::kVector, {}});
      slots.back().places.push_back(scalars_[i]);
    }
  }

  // The families relate neighbours, and above all the first two.
  void put_in_any_order(std::vector<Slot>& slots) {
    if (slots.size() < 2) return;
    if (random_.one_in(2)) {
      for (std::size_t i = 1; i < slots.size(); ++i)
        std::swap(slots[i], slots[random_.bits() % (i + 1)]);
    }
    // `cancel` takes four shapes that start with a vector to be points, and a Matrix4 to follow a
    // matrix with four columns.
    const auto other =
        std::ranges::find_if(slots, [](const Slot& slot) { return slot.shape != Shape::kVector; });
    if (slots.size() >= 4 && other != slots.end() && other != slots.begin())
      std::iter_swap(slots.begin(), other);
    if (slots[0].shape == Shape::kMatrix && slots[1].shape == Shape::kMatrix4)
      std::swap(slots[0], slots[1]);
  }

  // Draws a case of an operation with these parameters.
  void fill(std::vector<Slot> slots, Family family) {
    if (slots.front().shape == Shape::kScalar) slots.insert(slots.begin(), {Shape::kVector, {}});
    Operation operation;
    operation.argument_format = row_.argument_format;
    for (const Slot& slot : slots) {
      const auto count = static_cast<std::size_t>(slot.shape);
      // The name says whether a scalar is a factor or a share of the way.
      const char* name = count == 1 ? random_.pick({"s", "s", "t"}) : "";
      operation.parameters.push_back({name, count, count == 1});
      operation.argument_count += count;
      if (slot.shape > Shape::kVector) operation.habits.suits_shapes = true;
    }
    if (random_.one_in(2)) operation.habits.suits_shapes = true;
    const Request drawn = generate(operation, family, random_.bits(), 0);
    std::size_t first = 0;
    for (const Slot& slot : slots) {
      for (std::size_t i = 0; i < slot.places.size(); ++i)
        numbers_[slot.places[i]] = drawn.arguments[first + i];
      first += static_cast<std::size_t>(slot.shape);
    }
  }

  // Near what a radius or a limit is compared with: another scalar, a length or a distance.
  void move_a_scalar_to_a_threshold() {
    const auto any_point = [&] {
      const std::vector<std::size_t>& at = any_of(wholes_).places;
      return Vec3d{numbers_[at[0]].to_double(), numbers_[at[1]].to_double(),
                   numbers_[at[2]].to_double()};
    };
    double threshold = numbers_[any_of(scalars_)].to_double();
    if (!wholes_.empty() && (scalars_.size() == 1 || !random_.one_in(3))) {
      Vec3d v = any_point();
      if (wholes_.size() > 1 && random_.one_in(2)) v = v - any_point();
      threshold = std::sqrt(plain_dot(v, v));
    }
    const double share = random_.one_in(8) ? 0 : near_distance(row_.argument_format, random_);
    numbers_[any_of(scalars_)] = nearest_value(threshold * (1 + share), row_.argument_format);
  }

  const Operation& row_;
  Family family_;
  Random& random_;
  Values numbers_;
  std::vector<Slot> wholes_;
  std::vector<std::size_t> scalars_;
};

}  // namespace

Request draw_case(const Operation& row, Family family, std::uint64_t seed, std::uint64_t index) {
  Random random(seed, {row.name, name_of(family)}, index);
  const Family plain = family == Family::kSpecial
                           ? random.pick({Family::kGrid, Family::kCancel, Family::kWide})
                           : family;
  Request request{.operation = &row, .arguments = CaseDrawer(row, plain, random).draw()};
  if (plain != Family::kGrid || !random.one_in(4)) put_boxes_in_order(request);
  return family == Family::kSpecial ? with_special_values(request, random) : request;
}

}  // namespace truevec::conformance::callable
