// Faults that mutation showed the sampled inputs to miss: in steps that only save time, at the ends
// of arrays, and on inputs that no family makes.
#include <sys/mman.h>
#include <unistd.h>

#include <truevec/truevec.hpp>

#include "base/float_state.hpp"
#include "calls/backoff.hpp"
#include "frames/numbers.hpp"
#include "support/generators.hpp"
#include "support/targets.hpp"

namespace truevec::test {
namespace {

// Spec: contract.float-state
TEST(Shortcuts, TheDefaultStateIsRecognised) { EXPECT_TRUE(float_state_is_default()); }

TEST(Shortcuts, AnExactHalfSumNeedsNoExactPath) {
  EXPECT_EQ(scalar::HalfSum::value(1.0, 2.0, 3.0, 4.0), 5);
}

TEST(Shortcuts, ConversionsTakeTheFastPathOnAllOfItsRange) {
  for (const double x : {0.0, -1.0, 0x1p-200, -0x1p200}) EXPECT_TRUE(frames::is_moderate(x)) << x;
  for (const double x : {-0x1.fp-201, 0x1.1p200}) EXPECT_FALSE(frames::is_moderate(x)) << x;
}

TEST(Shortcuts, BackingOffNeverStartsAStageAtTheEnd) {
  std::size_t covered = 0;
  const auto failing = [](std::size_t begin) {
    EXPECT_LT(begin, 400);
    return begin;
  };
  const auto fallback = [&](std::size_t begin, std::size_t end) {
    EXPECT_EQ(begin, std::exchange(covered, end));
  };
  calls::Backoff<4>().run(0, 400, failing, fallback);
  EXPECT_EQ(covered, 400);
}

// Spec: contract.rounding
TEST(HardInputs, EqualTheOracle) {
  for (const char* line : {
           // t (b - a) is a tie, and a is too small to move it in doubles.
           "lerp 0x1.000002p0 0 0  -1 0 0  -0x1p60",
           // k is exactly 1 more than the nearest double.
           "convert_position:f64 +x+y+z +x+y+z:9007199254740993  3 0 0",
       }) {
    const Request request = request_from(line);
    for_each_target([&] {
      EXPECT_EQ(bits(request.operation->single_form(request)), bits(oracle_result(request)))
          << line;
    });
  }
}

// Spec: arrays.same-bits
TEST(ArrayEnds, NothingIsReadBeyondThem) {
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  void* const pages =
      mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ASSERT_NE(pages, MAP_FAILED);  // NOLINT(performance-no-int-to-ptr)
  void* const forbidden = static_cast<std::byte*>(pages) + page;
  ASSERT_EQ(mprotect(forbidden, page, PROT_NONE), 0);
  const auto expected = oracle_result(request_from("length 1 2 3"))[0].as<float>();
  for (std::size_t count = 1; count <= 48; ++count) {
    const std::span<Vec3f> in(static_cast<Vec3f*>(forbidden) - count, count);
    std::fill(in.begin(), in.end(), Vec3f{1, 2, 3});
    for_each_target([&] {
      std::vector<float> out(count);
      EXPECT_EQ(truevec::length(in, out), Status::ok);
      EXPECT_EQ(out, std::vector(count, expected));
    });
  }
  munmap(pages, 2 * page);
}

// Spec: arrays.strided
TEST(ArrayEnds, AnOutputMayBeTheMemberBeforeOrAfterTheInput) {
  struct Vertex {
    Vec3f before, in, after;
  };
  std::vector<Vertex> vertices(3, {.before = {}, .in = {1, 2, 3}, .after = {}});
  for (const auto member : {&Vertex::before, &Vertex::after}) {
    EXPECT_EQ(truevec::negate(Strided<const Vec3f>(vertices, &Vertex::in),
                              Strided<Vec3f>(vertices, member)),
              Status::ok);
    EXPECT_EQ(vertices.back().*member, (Vec3f{-1, -2, -3}));
  }
}

// Spec: arrays.strided
TEST(ArrayEnds, AStridedInputIsNotTakenForAPackedOne) {
  const std::vector<Box<float>> boxes(32, {{1, 2, 3}, {7, 8, 9}});
  std::vector<Vec3f> out(boxes.size());
  EXPECT_EQ(
      truevec::convert_position(Conversion(Frame("+x+y+z"), Frame("+x+y+z:2")),
                                Strided<const Vec3f>(boxes, &Box<float>::min), Strided<Vec3f>(out)),
      Status::ok);
  EXPECT_EQ(out, std::vector(boxes.size(), Vec3f{2, 4, 6}));
}

}  // namespace
}  // namespace truevec::test
