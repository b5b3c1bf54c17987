// The array forms, on every SIMD target that this CPU has.
#include <cstring>

#include "conformance/catalogue/columns.hpp"
#include "conformance/generate/random.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test {
namespace {

using conformance::Arrays;
using conformance::Columns;
using conformance::Family;
using Bytes = std::vector<std::byte>;

constexpr std::byte kUntouched{0xa5};

Bytes copy_of(std::span<const std::byte> bytes) { return {bytes.begin(), bytes.end()}; }

// Room for an array that starts `offset` bytes in, with marked bytes on both sides of it.
struct Guarded {
  Guarded(std::size_t offset, std::size_t size)
      : storage(offset + size + 64, kUntouched), array(storage.data() + offset, size) {}

  [[nodiscard]] bool guards_are_intact() const {
    const auto is_untouched = [](std::byte byte) { return byte == kUntouched; };
    return std::all_of(storage.data(), static_cast<const std::byte*>(array.data()), is_untouched) &&
           std::all_of(storage.end() - 64, storage.end(), is_untouched);
  }

  Bytes storage;
  std::span<std::byte> array;
};

class ArrayForm : public ForEachOperation {
 protected:
  // The first `count` elements of arrays that hold `total`.
  static Arrays first(Arrays arrays, std::size_t count, std::size_t total) {
    for (auto& input : arrays.inputs) input = input.first(input.size() / total * count);
    arrays.output = arrays.output.first(arrays.output.size() / total * count);
    return arrays;
  }

  static Bytes from_single_calls(Arrays arrays) {
    Bytes results(arrays.output.size());
    arrays.output = results;
    operation().single_form_on_each(arrays);
    return results;
  }

  static void expect_same_when_shifted(Arrays arrays, std::size_t shift) {
    std::vector<Guarded> inputs;
    inputs.reserve(arrays.inputs.size());
    for (auto& input : arrays.inputs) {
      const Guarded& moved = inputs.emplace_back(
          (shift + inputs.size()) * size_of(operation().argument_format), input.size());
      std::copy(input.begin(), input.end(), moved.array.begin());
      input = moved.array;
    }
    const Guarded output(shift * 3 % 16 * size_of(operation().result_format), arrays.output.size());
    arrays.output = output.array;
    ASSERT_EQ(operation().array_form(arrays), Status::ok);
    EXPECT_EQ(copy_of(output.array), from_single_calls(arrays));
    EXPECT_TRUE(output.guards_are_intact());
  }
};
INSTANTIATE_TEST_SUITE_P(Each, ArrayForm,
                         testing::ValuesIn(operations_where([](const Operation& each) {
                           return each.array_form != nullptr;
                         })),
                         name_of_test);

// Spec: arrays.same-bits
TEST_P(ArrayForm, EqualsTheOracleWithEveryFamilyInOneBlock) {
  const std::vector<Request> all = sample(operation(), scaled(300));
  for (std::size_t begin = 0; begin + 50 <= all.size(); begin += 50) {
    const std::span<const Request> some = std::span(all).subspan(begin, 50);
    std::vector<Values> expected;
    for (const Request& request : some)
      expected.push_back(oracle_result(with_shared_arguments(request, some[0])));
    for_each_target([&] {
      Columns columns(some);
      ASSERT_EQ(operation().array_form(columns.arrays()), Status::ok);
      for (std::size_t i = 0; i < some.size(); ++i) {
        ASSERT_EQ(columns.result(i), expected[i])
            << replay_command(with_shared_arguments(some[i], some[0]));
      }
    });
  }
}

// One uncertain lane sends its whole block on, which would hide a test that accepts too much.
// Spec: arrays.same-bits, method.quick-test
TEST_P(ArrayForm, EqualsTheOracleWithOneHardElementAmongEasyOnes) {
  const std::vector<Request> easy = sample(operation(), Family::kUnit, 16);
  std::size_t position = 0;
  for (const Request& hard : sample(operation(), scaled(150))) {
    std::vector<Request> some = easy;
    some[0] = with_shared_arguments(some[0], hard);
    position = (position + 1) % easy.size();
    some[position] = hard;
    const Values expected = oracle_result(hard);
    Columns columns(some);
    for_each_target([&] {
      ASSERT_EQ(operation().array_form(columns.arrays()), Status::ok);
      ASSERT_EQ(columns.result(position), expected) << replay_command(hard);
    });
  }
}

// Long enough for the loops to give up on a stage, and to come back to it.
// Spec: arrays.same-bits
TEST_P(ArrayForm, EqualsSingleCallsAsTheDataChanges) {
  std::vector<Request> all;
  for (const Family family : {Family::kUnit, Family::kGrid, Family::kWorld, Family::kTie,
                              Family::kUnit, Family::kCancel, Family::kSpecial}) {
    const std::vector<Request> run = sample(operation(), family, scaled(701));
    all.insert(all.end(), run.begin(), run.end());
  }
  Columns columns(all);
  const Bytes expected = from_single_calls(columns.arrays());
  for_each_target([&] {
    std::ranges::fill(columns.arrays().output, kUntouched);
    ASSERT_EQ(operation().array_form(columns.arrays()), Status::ok);
    EXPECT_TRUE(copy_of(columns.arrays().output) == expected);
  });
}

// A look takes a block only if it is certain of every lane, so each run has one kind of gap.
// Spec: arrays.same-bits, method.specials, method.expansions
TEST_P(ArrayForm, EqualsTheOracleWithGapsInTheData) {
  conformance::Random random(1, {operation().name}, 0);
  const Request easy = sample(operation(), Family::kUnit, 1)[0];
  std::vector<Request> all;
  for (const Family family : {Family::kUnit, Family::kGrid}) {
    for (const double gap : {0.0, HUGE_VAL, std::nan("")}) {
      for (Request request : sample(operation(), family, 16 + scaled(64))) {
        const std::size_t count = request.arguments.size(), first = random.bits() % count;
        for (std::size_t i = first; i < std::min(count, first + random.bits() % 5); ++i) {
          const double number = random.bits() % 2 == 0 ? gap : -gap;
          request.arguments[i] = operation().argument_format == conformance::Format::kBinary64
                                     ? conformance::Value(number)
                                     : conformance::Value(static_cast<float>(number));
        }
        all.push_back(with_shared_arguments(request, easy));
      }
    }
  }
  std::vector<Values> expected;
  for (const Request& request : all) expected.push_back(oracle_result(request));
  for_each_target([&] {
    const std::vector<Values> found = conformance::answer_with_array_forms(all);
    for (std::size_t i = 0; i < all.size(); ++i)
      ASSERT_EQ(found[i], expected[i]) << replay_command(all[i]);
  });
}

// Spec: arrays.same-bits
TEST_P(ArrayForm, GivesTheSameBitsForAnyLengthAndAlignment) {
  const std::vector<Request> all = sample(operation(), std::max<std::size_t>(scaled(8), 3));
  Columns columns(all);
  for_each_target([&] {
    for (std::size_t count = 0; count <= all.size(); ++count) {
      for (std::size_t shift = 0; shift < 16; shift += operation().cost)
        expect_same_when_shifted(first(columns.arrays(), count, all.size()), shift);
    }
  });
}

// Spec: contract.aliasing
TEST_P(ArrayForm, MayWriteOverAnyInput) {
  Columns columns(sample(operation(), 2 + scaled(13)));
  const Bytes expected = from_single_calls(columns.arrays());
  for_each_target([&] {
    for (std::size_t i = 0; i < columns.arrays().inputs.size(); ++i) {
      Arrays arrays = columns.arrays();
      Bytes both = copy_of(arrays.inputs[i]);
      const bool outgrows_input = expected.size() > both.size();
      both.resize(std::max(both.size(), expected.size()));
      arrays.inputs[i] = std::span(both).first(arrays.inputs[i].size());
      arrays.output = std::span(both).first(expected.size());
      ASSERT_EQ(operation().array_form(arrays),
                outgrows_input ? Status::partial_overlap : Status::ok);
      EXPECT_TRUE(outgrows_input || copy_of(arrays.output) == expected) << "over input " << i;
    }
  });
}

// Spec: arrays.lengths
TEST_P(ArrayForm, RefusesDifferentLengthsAndWritesNothing) {
  const std::vector<Request> all = sample(operation(), 5);
  Columns columns(all);
  const Arrays whole = columns.arrays(), shorter = first(whole, all.size() - 1, all.size());
  std::fill(whole.output.begin(), whole.output.end(), kUntouched);
  for (const auto& [most, odd_one] : {std::pair(whole, shorter), std::pair(shorter, whole)}) {
    for (std::size_t i = 0; i <= whole.inputs.size(); ++i) {
      Arrays arrays = most;
      if (i < whole.inputs.size()) {
        arrays.inputs[i] = odd_one.inputs[i];
      } else {
        arrays.output = odd_one.output;
      }
      EXPECT_EQ(operation().array_form(arrays), Status::different_lengths);
    }
  }
  EXPECT_EQ(copy_of(whole.output), Bytes(whole.output.size(), kUntouched));
}

// Spec: arrays.overlap
TEST_P(ArrayForm, RefusesAPartialOverlapAndWritesNothing) {
  Columns columns(sample(operation(), 5));
  Arrays arrays = columns.arrays();
  const std::size_t in_size = arrays.inputs.back().size(), out_size = arrays.output.size();
  const Bytes before(2 * out_size + in_size, kUntouched);
  Bytes buffer = before;
  arrays.inputs.back() = std::span(buffer).subspan(out_size, in_size);
  for (const std::size_t start : {std::size_t{8}, out_size + 8, out_size + in_size - 8}) {
    arrays.output = std::span(buffer).subspan(start, out_size);
    EXPECT_EQ(operation().array_form(arrays), Status::partial_overlap);
  }
  EXPECT_EQ(buffer, before);
  for (const std::size_t start : {std::size_t{0}, out_size + in_size}) {  // Touching is fine.
    arrays.output = std::span(buffer).subspan(start, out_size);
    EXPECT_EQ(operation().array_form(arrays), Status::ok);
  }
}

}  // namespace
}  // namespace truevec::test
