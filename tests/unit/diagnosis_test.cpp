// The words for a failure, and for a mistake in the adapter itself.
#include "conformance/judge/diagnosis.hpp"

#include <gmock/gmock.h>

#include "support/generators.hpp"

namespace truevec::test {
namespace {

// `line` is a request, an arrow, and a library's answer.
template <class Explain>
auto explained(Explain explain, std::string_view line) {
  const Request request = request_from(line.substr(0, line.find("->")));
  return explain(request, parse_answer(line.substr(line.find("->") + 2), *request.operation));
}

// Spec: check.diagnosis
TEST(Diagnosis, NamesTheKindOfFault) {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"length 3 4 0 -> rejected", "rejects an input"},
      {"length:f64 3 4 0 -> 5.000000000000004", "last bits"},
      {"length:f64 3 4 0 -> 5.00000000000001", "a step in floats"},
      {"normalize:f64 3e-6 4e-6 0 -> 0 0 0", "length cut-off"},
      {"cross:f64 1 0 0  0 1 0 -> 0 0 -1", "wrong handedness"},
      {"is_valid 1 2 3 -> false", "wrong side"},
      {"length 1e30 0 0 -> inf", "overflow on the way"},
      {"normalize 1e30 1e30 0 -> nan nan 0", "overflow on the way"},
      {"angle 1 0 0  1 1e-4 0 -> 0", "small angle"},
      {"normalize 0 3 0 -> 0 0.999 0", "too few correct bits"},  // Rather than the identity.
      {"cross 1 0 0  0 1 0 -> 0 0 -1", "wrong handedness"},
      {"triple 1 0 0  0 1 0  0 0 1 -> -1", "wrong handedness"},
      {"triangle_normal 0 0 0  1 0 0  0 1 0 -> 0 0 -1", "wrong handedness"},
      {"convert_axial ros ros  1 2 3 -> -1 -2 -3", "wrong handedness"},
      {"convert_triangle ros ros  1 2 3  4 5 6  7 8 9 -> 1 2 3  7 8 9  4 5 6", "winding"},
      {"convert_triangle ros ros  1 2 3  4 5 6  4 5 6 -> 1 2 3  4 5 6  4 5 6.000001", "last bits"},
      {"length 1 0 0 -> -1", "opposite sign"},
      {"length 1 0 0 -> -0x1.0000fep0", "opposite sign"},
      {"length 1 0 0 -> -0x1.0001p0", "a wrong value"},
      {"convert_box ros ros  1 3 5  2 4 6 -> 2 3 5  1 4 6", "min above max"},
      {"convert_box ros ros  5 3 1  6 4 2 -> 5 4 1  6 3 2", "min above max"},
      {"convert_box ros ros  1 3 5  2 4 6 -> 1 3 6  2 4 5", "min above max"},
      {"convert_box ros ros  1 3 5  2 4 6 -> 1 3 5  1 3 5", "a wrong value"},
      {"convert_box ros ros  5 3 1  6 4 2 -> 5 3 1  5 3 1", "a wrong value"},
      {"convert_box ros ros  2 0 0  1 0 0 -> 2 0 0  1 0 0", "a wrong value"},
      {"convert_triangle ros ros  1 2 3  4 5 6  7 8 9 -> 9 2 3  4 5 6  7 8 9", "a wrong value"},
      {"negate 0 1 2 -> 0 -1 -2", "sign of a zero"},
      {"negate 0 1 nan -> 0 -1 nan", "sign of a zero"},
      {"length inf 0 0 -> nan", "among the inputs"},
      {"normalize 3e-6 4e-6 0 -> 0 0 0", "length cut-off"},
      {"normalize 3e-6 4e-6 0 -> 3e-6 4e-6 0", "length cut-off"},
      {"normalize 3e-6 4e-6 0 -> 1 0 0", "a wrong value"},
      {"negate 1 2 3 -> 0 0 0", "a wrong value"},
      // By the largest difference over the largest expected number.
      {"negate 4 1 0 -> -4 -0x1.00003ep0 0", "last bits"},
      {"negate 4 1 0 -> -4 -0x1.00004p0 0", "too few correct bits"},
      {"negate 4 1 0 -> -4 -0x1.03fffep0 0", "too few correct bits"},
      {"negate 4 1 0 -> -4 -0x1.04p0 0", "a wrong value"},
      {"add 3e38 1 0  3e38 0 0 -> 3e38 1 0", "a wrong value"},
      {"add 3e38 1 0  3e38 0 0 -> inf 2 0", "a wrong value"},
  };
  for (const auto& [line, words] : examples)
    EXPECT_THAT(explained(conformance::diagnose, line), testing::HasSubstr(words)) << line;
}

// Spec: check.mistakes
TEST(Diagnosis, RecognisesAnAdaptersMistakes) {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"length 1 0 0 -> 1065353216", "read each argument as an integer"},
      {"length 3 4 0 -> 1084227584", "print bits as a decimal integer"},
      // On the way in, on the way out, and both.
      {"add 0x3f80003f 0 0  0x3f80003f 0 0 -> 0x3f80803f 0 0", "reverse the bytes"},
      {"length 3 4 0 -> 0x0000a040", "reverse the bytes"},
      {"add 0x3f80003f 0 0  0x3f80003f 0 0 -> 0x3f80803f 0 1", "none"},
      {"scale 0x40000040 0 0  0x0000803f -> 0x40000040 0 0", "reverse the bytes"},
      {"scale 0x41000040 0 0  0x0000803f -> 0x41000040 0 0", "reverse the bytes"},
      {"convert_distance:f64 ros ros 1 -> 0x000000000000f03f", "reverse the bytes"},
      {"length 10 10 0 -> 14.1421", "six digits"},
      {"length 0.001 0.001 0 -> 0.001414", "six digits"},
      {"length 10 10 0 -> 14.14214", "none"},
      {"length 3 4 0 -> 5", "none"},
      {"length 0 0 0 -> 1", "none"},
      {"length 3 4 0 -> rejected", "none"},
      {"is_valid 1 2 3 -> false", "none"},
  };
  for (const auto& [line, words] : examples) {
    EXPECT_THAT(explained(conformance::adapter_mistake, line).value_or("none"),
                testing::HasSubstr(words))
        << line;
  }
}

}  // namespace
}  // namespace truevec::test
