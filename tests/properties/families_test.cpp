// The families hold the hard cases that they promise.
#include <set>

#include "conformance/judge/verdict.hpp"
#include "support/generators.hpp"
#include "support/literal.hpp"

namespace truevec::test {
namespace {

using conformance::Profile;
using conformance::Verdict;

template <class Num>
std::ptrdiff_t count_failures(Profile profile, const std::vector<Request>& all) {
  return std::count_if(all.begin(), all.end(), [&](const Request& request) {
    return judge(profile, request, {.result = literal::evaluate<Num>(request)}).kind ==
           Verdict::Kind::kFailed;
  });
}

class Families : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, Families, testing::ValuesIn(vector_operations()), name_of_test);

// Spec: family.tie
TEST_P(Families, TieCatchesComputingInDoubleWhereverThatIsWrong) {
  // One sum or product of floats may be rounded to double first: 53 >= 2 * 24 + 2.
  const std::set<std::string> innocent{"add", "subtract", "negate", "scale", "is_valid"};
  if (innocent.contains(operation().name)) {
    EXPECT_EQ(count_failures<double>(Profile::kExact, sample(operation(), 1000)), 0);
  } else {
    EXPECT_GE(count_failures<double>(Profile::kExact, sample(operation(), Family::kTie, 1000)), 50);
  }
}

// Spec: profile.textbook
TEST_P(Families, NoneFailsASoundLibraryUnderTextbook) {
  const std::vector<Request> all = sample(operation(), 2000);
  EXPECT_EQ(count_failures<float>(Profile::kTextbook, all), 0);
  EXPECT_EQ(count_failures<double>(Profile::kTextbook, all), 0);
}

// Spec: family.special
TEST_P(Families, SpecialHasEveryClassOfFloatInEveryArgument) {
  std::set<std::tuple<std::size_t, int, bool>> seen;
  for (const Request& request : sample(operation(), Family::kSpecial, 2000)) {
    for (std::size_t i = 0; i < request.arguments.size(); ++i) {
      const auto number = request.arguments[i].as<float>();
      seen.emplace(i, std::fpclassify(number), std::signbit(number));
    }
  }
  EXPECT_EQ(seen.size(), operation().argument_count * 5 * 2);
}

// Spec: family.wide
TEST(Family, WideCoversEveryExponent) {
  std::set<int> exponents;
  for (const Request& request : sample(conformance::operation_named("dot"), Family::kWide, 2000)) {
    for (const conformance::Value& value : request.arguments)
      exponents.insert(std::ilogb(value.as<float>()));
  }
  for (int exponent = -149; exponent < 127; ++exponent)
    EXPECT_TRUE(exponents.contains(exponent)) << exponent;
}

// Spec: family.cancel
TEST(Family, CancelDefeatsPlainFloats) {
  for (const char* name :
       {"add_scaled", "lerp", "dot", "cross", "triple", "reflect", "triangle_normal"}) {
    const std::vector<Request> all =
        sample(conformance::operation_named(name), Family::kCancel, 1000);
    const auto loses_digits = [](const Request& request) {
      return judge(Profile::kExact, request, {.result = literal::evaluate<float>(request)}).error >
             100;
    };
    EXPECT_GE(std::count_if(all.begin(), all.end(), loses_digits), 100) << name;
  }
}

// Spec: family.unit, family.world, family.grid
TEST(Family, EverydayOnesAreWhatTheyAreCalled) {
  const auto result = [](const Request& request) { return oracle_result(request)[0].to_double(); };
  for (const Request& request :
       sample(conformance::operation_named("length"), Family::kUnit, 200)) {
    EXPECT_NEAR(result(request), 1, 0x1p-23);  // Each component is off by 2^-24 of itself at most.
  }
  for (const Request& request :
       sample(conformance::operation_named("distance"), Family::kWorld, 200)) {
    EXPECT_LE(result(request), 28);  // The diagonal of a cube of side 16.
  }
  for (const Request& request : sample(conformance::operation_named("dot"), Family::kGrid, 200)) {
    EXPECT_EQ(result(request), std::round(result(request)));
  }
}

// Spec: family.mesh
TEST(Family, MeshVisitsEveryTriangleOnce) {
  conformance::Mesh mesh;
  for (std::uint32_t i = 0; i < 30; ++i) {
    mesh.vertices.push_back({static_cast<float>(i), 0, 0});
    if (i % 3 == 0) mesh.triangles.push_back({i, i + 1, i + 2});
  }
  std::set<int> visited;
  for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
    const Request request =
        generate(conformance::operation_named("distance"), Family::kMesh, 7, i, {.mesh = &mesh});
    visited.insert(static_cast<int>(request.arguments[0].as<float>()) / 3);
  }
  EXPECT_EQ(visited.size(), mesh.triangles.size());
}

}  // namespace
}  // namespace truevec::test
