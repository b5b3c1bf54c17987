// What the caller's surroundings may not change, and what the library may not change in them.
#include <cstdlib>
#include <thread>

#include <truevec/formula.hpp>

#include "conformance/catalogue/columns.hpp"
#include "conformance/generate/random.hpp"
#include "support/float_modes.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace {
thread_local std::size_t allocations = 0;
}  // namespace

// Out of line, or GCC takes the pair for a mismatch of new and free.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  void* const block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}

namespace truevec::test {
namespace {

class Caller : public ForEachOperation {
 protected:
  static bool has_an_angle() {
    return operation().stem() == "angle" ||
           (operation().stem().ends_with("_angle") && operation().stem() != "cos_angle");
  }

  // On doubles of very different sizes, its exact path may outgrow the stack.
  static bool is_geometry_in_doubles() {
    return operation().habits.suits_shapes &&
           operation().argument_format == conformance::Format::kBinary64;
  }

  static std::size_t allocations_of_single_call(const Request& request) {
    conformance::Columns columns({&request, 1});
    const std::size_t before = allocations;
    operation().single_form_on_each(columns.arrays());
    return allocations - before;
  }

  static std::vector<Values> each(const std::function<Values(const Request&)>& answer,
                                  const std::vector<Request>& all) {
    std::vector<Values> results(all.size());
    std::transform(all.begin(), all.end(), results.begin(), answer);
    return results;
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Caller, testing::ValuesIn(all_operations()), name_of_test);

// Spec: contract.float-state
TEST_P(Caller, RoundingAndFlushingChangeNoBitAndAreKept) {
  const std::vector<Request> all = sample(operation(), scaled(60));
  const std::vector<Values> expected = each(conformance::oracle_result, all);
  for (const int rounding : {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
    for (const std::uint64_t flush_bits : kFlushBits) {
      SCOPED_TRACE(testing::Message() << "rounding " << rounding << ", flushing " << flush_bits);
      const ScopedFloatMode mode(rounding, flush_bits);
      const std::uint64_t before = control_register();
      ASSERT_TRUE(each(operation().single_form, all) == expected);
      for_each_target([&] { ASSERT_TRUE(answer_with_array_forms(all) == expected); });
      ASSERT_EQ(control_register(), before);
    }
  }
}

// Spec: contract.pure
TEST_P(Caller, NothingIsAllocatedButByTheLastResortOfAnAngle) {
  if (operation().takes_list) return;  // Its row copies the list.
  const std::vector<Request> all =
      is_geometry_in_doubles() ? sample(operation(), conformance::Family::kGrid, scaled(200))
                               : sample(operation(), scaled(200));
  conformance::Columns columns(all);
  const conformance::Arrays arrays = columns.arrays();
  for (const Request& request : all) operation().single_form(request);  // Makes its Conversion.
  std::size_t made = 0;
  for (const Request& request : all) made += allocations_of_single_call(request);
  const std::size_t before = allocations;
  const Status status = operation().array_form ? operation().array_form(arrays) : Status::ok;
  made += allocations - before;
  if (operation().stem() == "angle") {
    EXPECT_GT(made, 0);
  } else if (!has_an_angle()) {
    EXPECT_EQ(made, 0);
  }
  EXPECT_EQ(status, Status::ok);
}

// Exact numbers are longest where the largest and the least double meet in every sum.
// Spec: contract.pure
TEST_P(Caller, TheWidestInputsAllocateNothing) {
  if (operation().argument_format != conformance::Format::kBinary64 ||
      operation().frame_count != 0 || is_geometry_in_doubles() || has_an_angle())
    return;
  const std::size_t count = operation().argument_count;
  for (std::uint64_t large = 0; large < 1U << count; ++large) {  // A bit for each number.
    Request request{.operation = &operation(), .arguments = {}};
    for (std::size_t i = 0; i < count; ++i) {
      const auto odd = static_cast<double>(2 * i + 3);
      request.arguments.emplace_back((large >> i & 1) != 0 ? 0x1.fp1023 - odd * 0x1p1000
                                                           : odd * 0x1p-1074);
    }
    ASSERT_EQ(allocations_of_single_call(request), 0) << replay_command(request);
  }
}

// Spec: contract.pure
TEST_P(Caller, ThreadsInDifferentModesDoNotDisturbEachOther) {
  const std::vector<Request> all = sample(operation(), scaled(100));
  std::vector<Values> theirs;
  std::thread other([&] {
    const ScopedFloatMode mode(FE_UPWARD, kFlushBits.back());
    theirs = answer_with_array_forms(all);
  });
  const std::vector<Values> ours = answer_with_array_forms(all);
  other.join();
  EXPECT_TRUE(ours == each(conformance::oracle_result, all));
  EXPECT_TRUE(theirs == ours);
}

// Spec: formula.pure
TEST(SharedFormula, AllocatesNothingOnOrdinaryInputsInAnyThread) {
  using V = Vec3<Symbol>;
  const Formula hit([](V origin, V direction, Symbol radius) {
    const Symbol b = dot(origin, direction), a = dot(direction, direction);
    const Symbol d = b * b - a * (dot(origin, origin) - radius * radius);
    return select(d >= 0, origin - direction * ((b + sqrt(d)) / a), origin);
  });
  std::vector<Vec3f> origins, directions;
  for (const Family family : {Family::kUnit, Family::kWorld, Family::kGrid}) {
    for (const Request& request : sample(conformance::operation_named("dot"), family, 300)) {
      const auto at = [&](std::size_t i) { return request.arguments[i].as<float>(); };
      origins.push_back({at(0), at(1), at(2)}), directions.push_back({at(3), at(4), at(5)});
    }
  }
  const auto run = [&](std::vector<Vec3f>& out) {
    const std::size_t before = allocations;
    EXPECT_EQ(hit(origins, directions, 2, out), Status::ok);
    out[0] = hit(origins[0], directions[0], 2);
    EXPECT_EQ(allocations, before);
  };
  std::vector<Vec3f> ours(origins.size()), theirs(origins.size());
  std::thread other([&] { run(theirs); });
  run(ours);
  other.join();
  EXPECT_TRUE(std::ranges::equal(as_bytes(std::span(ours)), as_bytes(std::span(theirs))));
}

}  // namespace
}  // namespace truevec::test
