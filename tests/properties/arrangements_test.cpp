// The array forms on every mixture of the ways in which vectors can lie in memory.
#include <cstring>

#include "conformance/catalogue/binding.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test {
namespace {

enum class Way { kPacked, kStrided, kSeparated, kRepeated };

// Vectors that are stored in one way.
class Stored {
 public:
  Stored(Way way, std::span<const Vec3f> vectors) : way_(way), count_(vectors.size()) {
    for (std::size_t i = 0; i < count_; ++i) {
      const auto numbers = conformance::flatten<float>(vectors[i]);
      for (std::size_t axis = 0; axis < 3; ++axis)
        std::memcpy(address(i, axis), &numbers[axis], sizeof(float));
    }
  }

  Vec3f at(std::size_t index) {
    std::array<float, 3> numbers{};
    for (std::size_t axis = 0; axis < 3; ++axis)
      std::memcpy(&numbers[axis], address(way_ == Way::kRepeated ? 0 : index, axis), sizeof(float));
    return std::bit_cast<Vec3f>(numbers);
  }

  Vec3Input<float> input() {
    if (way_ == Way::kRepeated) return at(0);
    return way_ == Way::kSeparated ? Vec3Input<float>(separated()) : strided();
  }
  Vec3Output<float> output() {
    return way_ == Way::kSeparated ? Vec3Output<float>(separated()) : strided();
  }

 private:
  static constexpr std::size_t kOddStride = 19;

  std::byte* address(std::size_t index, std::size_t axis) {
    auto* const bytes = reinterpret_cast<std::byte*>(floats_.data());
    if (way_ == Way::kSeparated) return bytes + (axis * count_ + index) * sizeof(float);
    return bytes + (way_ == Way::kStrided ? 1 + index * kOddStride : index * sizeof(Vec3f)) +
           axis * sizeof(float);
  }
  Strided<Vec3f> strided() {
    return {address(0, 0), count_, way_ == Way::kStrided ? kOddStride : sizeof(Vec3f)};
  }
  ComponentArrays<float> separated() {
    const auto part = [&](std::size_t axis) {
      return std::span(floats_).subspan(axis * count_, count_);
    };
    return {part(0), part(1), part(2)};
  }

  Way way_;
  std::size_t count_;
  std::vector<float> floats_ = std::vector<float>(5 * count_ + 3);
};

class Arrangements : public ForEachOperation {
 protected:
  static constexpr float kScalar = 0.3f;

  static std::size_t input_count() { return operation().argument_count / 3; }

  static Values single_call(std::vector<Stored>& inputs, std::size_t index) {
    Request request{.operation = &operation(), .arguments = {}};
    for (Stored& input : inputs) {
      for (const float number : conformance::flatten<float>(input.at(index)))
        request.arguments.emplace_back(number);
    }
    if (operation().argument_count % 3 != 0) request.arguments.emplace_back(kScalar);
    return operation().single_form(request);
  }

  // Digit i of `mixture` in base 4 is the way of input i.
  static std::vector<Stored> inputs_of(std::span<const Request> requests, unsigned mixture) {
    std::vector<Stored> inputs;
    for (std::size_t i = 0; i < input_count(); ++i, mixture /= 4) {
      std::vector<Vec3f> vectors;
      for (const Request& request : requests) {
        std::size_t next = 3 * i;
        vectors.push_back(conformance::take<float, Vec3f>(request.arguments, next));
      }
      inputs.emplace_back(static_cast<Way>(mixture % 4), vectors);
    }
    return inputs;
  }

  static void expect_single_calls(std::vector<Stored>& inputs, Stored& out, std::size_t count) {
    std::vector<Values> expected;
    for (std::size_t i = 0; i < count; ++i) expected.push_back(single_call(inputs, i));
    std::vector<float> floats(count);
    conformance::Views views{
        .inputs = {}, .scalar = kScalar, .vectors_out = out.output(), .floats_out = floats};
    for (std::size_t i = 0; i < inputs.size(); ++i) views.inputs.at(i) = inputs[i].input();
    ASSERT_EQ(operation().array_form_on_views(views), Status::ok);
    for (std::size_t i = 0; i < count; ++i) {
      ASSERT_EQ(operation().result_count == 1 ? conformance::to_values<float>(floats[i])
                                              : conformance::to_values<float>(out.at(i)),
                expected[i])
          << i;
    }
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Arrangements,
                         testing::ValuesIn(operations_where([](const Operation& each) {
                           return each.array_form_on_views != nullptr;
                         })),
                         name_of_test);

// Spec: arrays.arrangements
TEST_P(Arrangements, EveryMixtureEqualsSingleCalls) {
  const std::vector<Request> all = sample(operation(), 43);  // More than one buffer holds.
  for (const std::size_t count : {std::size_t{0}, std::size_t{3}, all.size()}) {
    for (unsigned mixture = 0; mixture < 1U << 2 * input_count(); ++mixture) {
      std::vector<Stored> inputs = inputs_of(std::span(all).first(count), mixture);
      for (const Way way : {Way::kPacked, Way::kStrided, Way::kSeparated}) {
        SCOPED_TRACE(testing::Message()
                     << count << " in mixture " << mixture << " to " << static_cast<int>(way));
        Stored out(way, std::vector<Vec3f>(count));
        expect_single_calls(inputs, out, count);
      }
    }
  }
}

// Spec: arrays.arrangements, contract.aliasing
TEST_P(Arrangements, WorkInPlaceOnEveryTarget) {
  const std::vector<Request> all = sample(operation(), 43);
  for_each_target([&] {
    for (const unsigned mixture : {0b010101U, 0b101010U, 0b111110U, 0b011000U}) {
      std::vector<Stored> inputs = inputs_of(all, mixture);
      expect_single_calls(inputs, inputs[0], all.size());
    }
  });
}

}  // namespace
}  // namespace truevec::test
