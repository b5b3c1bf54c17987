// The array forms on every mixture of the ways in which vectors and numbers can lie in memory.
#include <cstring>

#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test {
namespace {

using conformance::Arrangement;
using conformance::Format;

enum class Way { kPacked, kStrided, kSeparated, kRepeated };

// Elements of `width` numbers each, stored in one way, with marked bytes around them.
class Stored {
 public:
  Stored(Way way, Format format, std::size_t width, std::size_t count)
      : way_(way), format_(format), width_(width), count_(count) {}

  [[nodiscard]] bool is_possible() const { return way_ != Way::kSeparated || width_ == 3; }
  [[nodiscard]] std::size_t width() const { return width_; }

  void set(std::size_t index, const conformance::Value* numbers) {
    for (std::size_t i = 0; i < width_; ++i)
      std::memcpy(&bytes_[offset(index, i)], &numbers[i].bits, size_of(format_));
  }

  void append_to(Values& numbers, std::size_t index) const {
    for (std::size_t i = 0; i < width_; ++i) {
      std::memcpy(&numbers.emplace_back(format_, 0).bits,
                  &bytes_[offset(way_ == Way::kRepeated ? 0 : index, i)], size_of(format_));
    }
  }

  template <class Byte>
  conformance::View<Byte> view() {
    Byte* const first = &bytes_[offset(0, 0)];
    if (way_ == Way::kSeparated)
      return {first, count_, offset(0, 1), Arrangement::kComponentArrays};
    return {first, count_, offset(1, 0) - offset(0, 0),
            way_ == Way::kRepeated ? Arrangement::kRepeated : Arrangement::kStrided};
  }

  friend bool operator==(const Stored&, const Stored&) = default;

 private:
  static_assert(std::endian::native == std::endian::little);
  static constexpr std::size_t kOddGap = 7;

  [[nodiscard]] std::size_t offset(std::size_t index, std::size_t number) const {
    if (way_ == Way::kSeparated) return (number * count_ + index) * size_of(format_);
    return (index * width_ + number) * size_of(format_) +
           (way_ == Way::kStrided ? 1 + index * kOddGap : 0);
  }

  Way way_;
  Format format_;
  std::size_t width_, count_;
  std::vector<std::byte> bytes_ =
      std::vector((count_ + 1) * (width_ * size_of(format_) + kOddGap), std::byte{0xa5});
};

class Arrangements : public ForEachOperation {
 protected:
  // Digit i of `mixture` in base 4 is the way of argument i.
  static std::vector<Stored> inputs_of(std::span<const Request> requests, unsigned mixture) {
    std::vector<Stored> inputs;
    std::size_t begin = 0;
    for (const conformance::Parameter& parameter : operation().parameters) {
      Stored& input =
          inputs.emplace_back(static_cast<Way>(mixture % 4), operation().argument_format,
                              parameter.count, requests.size());
      for (std::size_t i = 0; i < requests.size(); ++i) input.set(i, &requests[i].arguments[begin]);
      begin += parameter.count;
      mixture /= 4;
    }
    return inputs;
  }

  static Stored room_for_results(Way way, std::size_t count) {
    const Format format = operation().is_discrete() ? Format::kTruth : operation().result_format;
    return {way, format, operation().result_count, count};
  }

  // A Sign is one byte, as a truth is.
  static Values as_stored(const Values& result) {
    if (!operation().returns_sign) return result;
    const double number = result[0].to_double();
    const Sign sign = std::isnan(number) ? Sign::undefined : static_cast<Sign>(number);
    return {conformance::Value(Format::kTruth, static_cast<std::uint8_t>(sign))};
  }

  // More than one buffer holds. Where hard cases are slow, everyday ones make up the number.
  static std::vector<Request> many_requests() {
    std::vector<Request> all = sample(operation(), scaled(43));
    const std::size_t lacking = 301 - std::min<std::size_t>(all.size(), 301);
    const std::vector<Request> easy = sample(operation(), Family::kUnit, lacking);
    all.insert(all.begin(), easy.begin(), easy.end());
    return all;
  }

  static std::vector<Values> single_calls(const std::vector<Stored>& inputs, std::size_t count) {
    std::vector<Values> results;
    for (std::size_t i = 0; i < count; ++i) {
      Request request{.operation = &operation(), .arguments = {}};
      for (const Stored& input : inputs) input.append_to(request.arguments, i);
      results.push_back(as_stored(operation().single_form(request)));
    }
    return results;
  }

  static void expect_results(std::vector<Stored>& inputs, Stored& out,
                             const std::vector<Values>& results) {
    Stored expected = out;
    for (std::size_t i = 0; i < results.size(); ++i) expected.set(i, results[i].data());
    conformance::Views views{.inputs = {}, .output = out.view<std::byte>()};
    for (Stored& input : inputs) views.inputs.push_back(input.view<const std::byte>());
    ASSERT_EQ(operation().array_form_on_views(views), Status::ok);
    for (std::size_t i = 0; i < results.size(); ++i) {
      Values actual;
      out.append_to(actual, i);
      ASSERT_EQ(actual, results[i]) << i;
    }
    ASSERT_TRUE(out == expected) << "it wrote outside the results";
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Arrangements, testing::ValuesIn(vector_operations()), name_of_test);

// Spec: arrays.arrangements
TEST_P(Arrangements, EveryMixtureEqualsSingleCalls) {
  const std::vector<Request> all = many_requests();
  // Of the hundreds of mixtures of four or five arguments, it takes about twenty.
  const unsigned mixtures = 1U << 2 * operation().parameters.size();
  const unsigned step = mixtures <= 64 ? 1 : mixtures / 32 + 3;
  for (const std::size_t count : {std::size_t{0}, std::size_t{3}, all.size()}) {
    for (unsigned mixture = 0; mixture < mixtures; mixture += step) {
      std::vector<Stored> inputs = inputs_of(std::span(all).first(count), mixture);
      if (!std::ranges::all_of(inputs, &Stored::is_possible)) continue;
      const std::vector<Values> results = single_calls(inputs, count);
      for (const Way way : {Way::kPacked, Way::kStrided, Way::kSeparated}) {
        SCOPED_TRACE(testing::Message()
                     << count << " in mixture " << mixture << " to " << static_cast<int>(way));
        Stored out = room_for_results(way, count);
        if (out.is_possible()) expect_results(inputs, out, results);
      }
    }
  }
}

// Spec: arrays.arrangements, contract.aliasing
TEST_P(Arrangements, WorkOnEveryTargetAndInPlaceWhereTheShapesAgree) {
  const std::vector<Request> all = many_requests();
  for_each_target([&] {
    for (const unsigned mixture : {0b010101U, 0b101010U, 0b111110U, 0b011000U, 0b000010U}) {
      std::vector<Stored> inputs = inputs_of(all, mixture);
      if (!std::ranges::all_of(inputs, &Stored::is_possible)) continue;
      Stored apart = room_for_results(Way::kStrided, all.size());
      expect_results(inputs, inputs[0].width() == apart.width() ? inputs[0] : apart,
                     single_calls(inputs, all.size()));
    }
  });
}

// What depends only on the first argument may be worked out once, so that must be hard too.
// Spec: arrays.arrangements
TEST_P(Arrangements, AHardFirstArgumentMayStandForEveryElement) {
  std::vector<Request> some = sample(operation(), Family::kUnit, 9);
  for (const Request& hard : sample(operation(), 4)) {
    some[0] = hard;
    std::vector<Stored> inputs = inputs_of(some, static_cast<unsigned>(Way::kRepeated));
    const std::vector<Values> results = single_calls(inputs, some.size());
    for_each_target([&] {
      Stored out = room_for_results(Way::kPacked, some.size());
      expect_results(inputs, out, results);
    });
  }
}

}  // namespace
}  // namespace truevec::test
