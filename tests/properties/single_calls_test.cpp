// The paths that only single calls take, on every target and in every floating-point state.
#include <cfloat>

#include "conformance/generate/random.hpp"
#include "conformance/generate/request.hpp"
#include "formula/form.hpp"
#include "formula/leaves.hpp"
#include "support/float_modes.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test {
namespace {

using conformance::Random;

// `draw` fills in the numbers, which are then rounded to the operation's format.
void add_drawn(std::vector<Request>& all, const Operation& operation, std::size_t count,
               const std::function<void(Random&, std::span<double>)>& draw) {
  for (std::size_t i = 0; i < count; ++i) {
    Random random(16, {operation.name}, all.size());
    std::vector<double> numbers(operation.argument_count);
    draw(random, numbers);
    Request& request = all.emplace_back(Request{.operation = &operation, .arguments = {}});
    for (const double number : numbers)
      request.arguments.push_back(conformance::nearest_value(number, operation.argument_format));
  }
}

void expect_the_oracles_bits_in_every_state(const std::vector<Request>& all) {
  std::vector<Values> expected(all.size()), results(all.size());
  std::ranges::transform(all, expected.begin(), conformance::oracle_result);
  for_each_target([&] {
    for (const int rounding : {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
      for (const std::uint64_t flush_bits : kFlushBits) {
        {
          const ScopedFloatMode mode(rounding, flush_bits);
          const std::uint64_t before = control_register();
          std::ranges::transform(all, results.begin(), all[0].operation->single_form);
          ASSERT_EQ(control_register(), before);
        }
        const auto wrong = std::ranges::mismatch(results, expected).in1;
        ASSERT_TRUE(wrong == results.end())
            << replay_command(all[static_cast<std::size_t>(wrong - results.begin())]) << " gave "
            << bits(*wrong) << ", rounding " << rounding << ", flushing " << flush_bits;
      }
    }
  });
}

class CallOnVectors : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, CallOnVectors,
                         testing::ValuesIn(operations_where([](const Operation& operation) {
                           return operation.argument_format == conformance::Format::kBinary32 &&
                                  operation.frame_count == 0 && !operation.takes_list &&
                                  !operation.habits.suits_shapes;
                         })),
                         name_of_test);

// Spec: contract.float-state
TEST_P(CallOnVectors, KeepsSubnormalInputsAndResults) {
  std::vector<Request> all = sample(operation(), scaled(20));
  // Numbers that are subnormal, or whose sums, products or triple products are, among others.
  for (const int exponent : {-140, -125, -66, -45, 0}) {
    for (const int others : {exponent, 0, 100}) {
      add_drawn(all, operation(), scaled(20), [=](Random& random, std::span<double> numbers) {
        for (double& number : numbers) {
          const int about = random.one_in(2) ? exponent : others;
          number = random.one_in(6) ? 0 : random.signed_magnitude(about - 1, about + 1);
        }
      });
    }
  }
  expect_the_oracles_bits_in_every_state(all);
}

// Spec: op.nearly_equal, contract.float-state
TEST(NearlyEqualCall, ComparesExactGaps) {
  for (const char* name : {"nearly_equal", "nearly_equal:f64"}) {
    const Operation& operation = conformance::operation_named(name);
    std::vector<Request> all = sample(operation, 20);
    add_drawn(all, operation, 3000, [](Random& random, std::span<double> numbers) {
      const auto edge = [&] {
        const auto size =
            random.pick<double>({0, 0x1p-1074, 0x1p-149, 0x1p-127, 0x1p-126, 0x1p-100, 0x1p-60, 1,
                                 1 + 0x1p-23, FLT_MAX, DBL_MAX, HUGE_VAL, NAN});
        return random.one_in(3) ? -size : size;
      };
      const auto axis = static_cast<std::size_t>(random.integer(0, 2));
      for (const std::size_t at : {axis, axis + 3, std::size_t{6}}) numbers[at] = edge();
    });
    expect_the_oracles_bits_in_every_state(all);
  }
}

class CallForSign : public ForEachOperation {
 protected:
  // Points on a plane, or on a sphere, whose coordinates are whole and of about `width` bits.
  static void draw_degenerate(Random& random, std::span<double> numbers, int width) {
    const auto whole = [&] { return std::round(std::ldexp(random.uniform(-1, 1), width)); };
    const std::array centre{whole(), whole(), whole()}, radius{whole(), whole(), whole()};
    for (std::size_t point = 0; point < numbers.size(); point += 3) {
      const auto turn = static_cast<std::size_t>(random.integer(0, 2));
      for (std::size_t i = 0; i < 3; ++i)
        numbers[point + i] = centre[i] + random.sign() * radius[(i + turn) % 3];
      if (numbers.size() == 12) numbers[point + 2] = numbers[point] - numbers[point + 1];
    }
  }

  static int digits() {
    return operation().argument_format == conformance::Format::kBinary64 ? 53 : 24;
  }
};
INSTANTIATE_TEST_SUITE_P(Each, CallForSign,
                         testing::ValuesIn(operations_where([](const Operation& operation) {
                           return operation.returns_sign;
                         })),
                         name_of_test);

// Spec: op.orientation, op.in_sphere, contract.float-state, method.sign-filter
TEST_P(CallForSign, TellsZeroFromNearlyZeroAtAnyScale) {
  std::vector<Request> all = sample(operation(), 10);
  add_drawn(all, operation(), 400, [](Random& random, std::span<double> numbers) {
    draw_degenerate(random, numbers, random.integer(1, digits()));
    if (random.one_in(2)) numbers[0] += random.sign() * random.pick({1.0, 0x1p-20});
    const int range = digits() == 24 ? 1 : 7;
    const double scale = random.one_in(2) ? 1 : random.power_of_two(-150 * range, 100 * range);
    for (double& number : numbers) number *= scale;
  });
  expect_the_oracles_bits_in_every_state(all);
}

// The least slack that whole numbers can have, from the longest edges: a, b and c span a lattice.
// Spec: op.orientation, op.in_sphere
TEST_P(CallForSign, DoesNotTakeOneStepOfTheGridForZero) {
  std::vector<Request> all;
  add_drawn(all, operation(), 200, [](Random& random, std::span<double> numbers) {
    numbers[3] = numbers[7] = numbers[11] = 1;
    const double most = random.power_of_two(8, digits() - 2);
    for (std::size_t from = 0; std::ranges::max(numbers) < most; from = (from + 1) % 3) {
      const std::size_t to = (from + (random.one_in(2) ? 1 : 2)) % 3;
      for (std::size_t at = 0; at < numbers.size(); at += 3) numbers[at + to] += numbers[at + from];
    }
  });
  expect_the_oracles_bits_in_every_state(all);
}

// Spec: op.orientation, op.in_sphere, contract.float-state
TEST_P(CallForSign, IsZeroOnlyForPointsThatAreReallyFlatOrRepeated) {
  std::vector<Request> all;
  add_drawn(all, operation(), 300, [](Random& random, std::span<double> numbers) {
    const int spread = random.pick({1, 20, 100});
    for (double& number : numbers) number = random.signed_magnitude(-spread, 0);
    if (random.one_in(2)) {
      std::copy_n(numbers.begin() + 3, 3, numbers.begin() + 6);
    } else {
      const double level = random.pick({0.0, 0.1, HUGE_VAL});
      for (auto at = static_cast<std::size_t>(random.integer(0, 2)); at < numbers.size(); at += 3)
        numbers[at] = level;
    }
    double& moved = numbers[random.bits() % numbers.size()];
    moved +=
        random.pick<double>({0, 0, moved * 0x1p-52, moved * 0x1p-23, 0x1p-149, 0x1p-1074, NAN});
  });
  expect_the_oracles_bits_in_every_state(all);
}

// in_sphere is four squared lengths of three terms, each times a determinant of six.
constexpr formula::Growth kOfInSphere =
    *formula::growth_of(formula::Form<formula::in_sphere, double>::kTape);
static_assert(kOfInSphere.terms == 72 && kOfInSphere.degree == 5 && kOfInSphere.axes == 7);
static_assert(formula::leaves_of(formula::Form<formula::in_sphere, double>::kTape).count == 12);
static_assert(!formula::growth_of(formula::Form<formula::lerp, double>::kTape));
static_assert(!formula::growth_of(formula::Form<formula::length, double>::kTape));

}  // namespace
}  // namespace truevec::test
