// What the textbook profile allows a frame conversion, and where it judges one.
#include "support/generators.hpp"

namespace truevec::test {
namespace {

conformance::Allowances allowances_of(std::string_view line) {
  const Request request = request_from(line);
  return request.operation->textbook(request, 1);
}

// In units of u, which the judge raises by one part in 2^20.
void expect_allowances(std::string_view line, double u, const std::vector<double>& below,
                       const std::vector<double>& above) {
  SCOPED_TRACE(line);
  const auto allowances = allowances_of(line).value();
  ASSERT_EQ(allowances.size(), below.size());
  for (std::size_t i = 0; i < below.size(); ++i) {
    EXPECT_DOUBLE_EQ(allowances[i].below, below[i] * u * (1 + 0x1p-20)) << i;
    EXPECT_DOUBLE_EQ(allowances[i].above, above[i] * u * (1 + 0x1p-20)) << i;
  }
}

// Spec: profile.conversions
TEST(ConversionBounds, CountTheRoundingsOfEachFormula) {
  const std::vector<std::pair<const char*, std::vector<double>>> examples{
      {"convert_direction +x+y+z +x+y+z:10  1 2 3", {0, 0, 0}},
      {"convert_distance +x+y+z +x+y+z:10  -3", {5 * 30}},
      {"convert_area +x+y+z +x+y+z:10  3", {10 * 300}},
      {"convert_position +x+y+z -y+x+z:10  1 2 3", {5 * 20, 5 * 10, 5 * 30}},
      {"convert_to_local +x+y+z +x+y+z:10  1 2 3  1 -5 7", {6 * 20, 6 * 70, 6 * 100}},
      {"convert_to_world +x+y+z +x+y+z:10  1 2 3  -10 5 7", {6 * 20, 6 * 25, 6 * 37}},
      {"convert_attitude ros ned ros ned  1 -2 3 4", {8 * 10, 8 * 10, 8 * 10, 8 * 10}},
      {"convert_transform +x+y+z +x+y+z:10  1 2 3 4 5 6 7 8 9  1 2 3",
       {0, 0, 0, 0, 0, 0, 0, 0, 0, 5 * 10, 5 * 20, 5 * 30}},
  };
  for (const auto& [line, units] : examples) expect_allowances(line, 0x1p-24, units, units);
  expect_allowances("convert_box_outward +x+y+z +x+y+z  1 2 3  4 5 6", 2 * 5 * 0x1p-24,
                    {1, 2, 3, 0, 0, 0}, {0, 0, 0, 4, 5, 6});
}

// Spec: profile.conversions
TEST(ConversionBounds, FollowTheInputsFormatAndOneNarrowing) {
  expect_allowances("convert_distance:f64 +x+y+z +x+y+z:10  3", 0x1p-53, {150}, {150});
  expect_allowances("convert_distance:f32:f64 +x+y+z +x+y+z:10  3", 0x1p-24, {150}, {150});
  const double narrowed = 150 * 0x1p-29 + (30 + 150 * 0x1p-53);
  expect_allowances("convert_distance:f64:f32 +x+y+z +x+y+z:10  3", 0x1p-24, {narrowed},
                    {narrowed});
}

// Spec: profile.conversions, gate.suite
TEST(ConversionBounds, ApplyOnlyWellInsideTheNormalRange) {
  // Each pair is a case that is judged, then one just like it that is not.
  const std::vector<std::pair<const char*, const char*>> pairs{
      {"convert_distance ros ros 0x1p-125", "convert_distance ros ros 0x1.fffffep-126"},
      {"convert_distance ros ros -0x1.fffffep126", "convert_distance ros ros -0x1p127"},
      {"convert_distance:f64 ros ros 0x1p-960", "convert_distance:f64 ros ros 0x1.fp-961"},
      {"convert_distance:f64 ros ros 0x1.fp1022", "convert_distance:f64 ros ros 0x1p1023"},
      {"convert_distance:f64 ros ros 1e-40", "convert_distance:f64:f32 ros ros 1e-40"},
      {"convert_distance ros ros 0", "convert_distance ros ros nan"},
      // The product with TO's scale, with the reciprocal of FROM's, and with k.
      {"convert_distance +x+y+z:1e9 +x+y+z:1e9 1e28",
       "convert_distance +x+y+z:1e9 +x+y+z:1e9 1e30"},
      {"convert_distance +x+y+z:1e9 +x+y+z:1e9 -1e28",
       "convert_distance +x+y+z:1e9 +x+y+z:1e9 -1e30"},
      {"convert_distance +x+y+z:1e9 +x+y+z:1e9 1e-28",
       "convert_distance +x+y+z:1e9 +x+y+z:1e9 1e-30"},
      {"convert_distance +x+y+z:1e-19 +x+y+z:1e19 0",
       "convert_distance +x+y+z:1e-20 +x+y+z:1e19 0"},
      {"convert_area +x+y+z:1e9 +x+y+z:1e9 1e19", "convert_area +x+y+z:1e9 +x+y+z:1e9 1e21"},
      {"convert_distance:f64 +x+y+z:0x1p128 +x+y+z:0x1p128 0x1p-832",
       "convert_distance:f64 +x+y+z:0x1p128 +x+y+z:0x1p128 0x1p-960"},
      // What only moves is never scaled.
      {"convert_direction ros +x+y+z:1e9  1e38 0 0", "convert_position ros +x+y+z:1e9  1e38 0 0"},
      {"convert_attitude ros +x+y+z:1e9 ros ros  1e38 0 0 0",
       "convert_attitude ros ros ros ros  1e38 1e38 0 0"},
      {"convert_to_local ros ros  3e-38 0 0  3e-38 0 0",
       "convert_to_local ros ros  3e-38 0 0  4e-38 0 0"},
      {"convert_to_local:f64:f32 ros ros  1 0 0  1 0 0",
       "convert_to_local:f64:f32 ros ros  1e39 0 0  1e39 0 0"},
      {"convert_to_local:f32:f64 ros ros  3e-38 0 0  6e-38 0 0",
       "convert_to_local:f32:f64 ros ros  3e-38 0 0  4e-38 0 0"},
      {"convert_box ros ros  0 0 0  0 0 0", "convert_box ros ros  1 0 0  0 0 0"},
  };
  for (const auto& [inside, outside] : pairs) {
    EXPECT_TRUE(allowances_of(inside)) << inside;
    EXPECT_FALSE(allowances_of(outside)) << outside;
  }
}

}  // namespace
}  // namespace truevec::test
