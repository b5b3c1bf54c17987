// The families hold the hard cases that they promise.
#include <set>

#include "conformance/judge/verdict.hpp"
#include "support/generators.hpp"
#include "support/plain.hpp"

namespace truevec::test {
namespace {

using conformance::Profile;
using conformance::Verdict;

using conformance::Format;

std::ptrdiff_t count_failures(Profile profile, Values (*library)(const Request&),
                              const std::vector<Request>& all) {
  return std::count_if(all.begin(), all.end(), [&](const Request& request) {
    return judge(profile, request, {.result = library(request)}).kind == Verdict::Kind::kFailed;
  });
}

// One sum or product of floats may be rounded to double first: 53 >= 2 * 24 + 2.
bool rounds_at_most_once(const Operation& operation) {
  const std::set<std::string_view> names{"add", "subtract", "negate", "scale", "is_valid"};
  return names.contains(operation.stem());
}

class FloatFamilies : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, FloatFamilies,
                         testing::ValuesIn(operations_where([](const Operation& each) {
                           return plain::has_formula(each) &&
                                  each.argument_format == Format::kBinary32;
                         })),
                         name_of_test);

// Spec: family.tie
TEST_P(FloatFamilies, TieCatchesComputingInDoubleWhereverThatIsWrong) {
  const auto failures = [](const std::vector<Request>& all) {
    return count_failures(Profile::kExact, plain::evaluate<double>, all);
  };
  if (rounds_at_most_once(operation())) {
    EXPECT_EQ(failures(sample(operation(), 1000)), 0);
  } else {
    EXPECT_GE(failures(sample(operation(), Family::kTie, 1000)), 50);
  }
}

// Spec: family.search
TEST_P(FloatFamilies, TheSearchCatchesItToo) {
  if (rounds_at_most_once(operation())) return;
  Operation without_recipe = operation();
  without_recipe.habits = {};
  EXPECT_GE(count_failures(Profile::kExact, plain::evaluate<double>,
                           sample(without_recipe, Family::kTie, 1000)),
            10);
}

class PlainLibrary : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, PlainLibrary,
                         testing::ValuesIn(operations_where(plain::has_formula)), name_of_test);

// Spec: profile.textbook, profile.doubles
TEST_P(PlainLibrary, PassesTextbookInItsOwnFormatOrAWiderOneButNoNarrower) {
  const bool in_floats = operation().argument_format == Format::kBinary32;
  const std::vector<Request> all = sample(operation(), in_floats ? 2000 : 500);
  EXPECT_EQ(count_failures(Profile::kTextbook, plain::in_own_format, all), 0);
  const auto wider = in_floats ? plain::evaluate<double> : plain::evaluate<long double>;
  EXPECT_EQ(count_failures(Profile::kTextbook, wider, all), 0);
  EXPECT_EQ(count_failures(Profile::kTextbook, plain::evaluate<float>, all) == 0, in_floats);
}

class Families : public ForEachOperation {};
INSTANTIATE_TEST_SUITE_P(Each, Families, testing::ValuesIn(vector_operations()), name_of_test);

// Spec: family.special
TEST_P(Families, SpecialHasEveryClassOfFloatInEveryArgument) {
  std::set<std::tuple<std::size_t, int, bool>> seen;
  for (const Request& request :
       sample(operation(), Family::kSpecial, operation().argument_count > 12 ? 4000 : 2000)) {
    for (std::size_t i = 0; i < request.arguments.size(); ++i) {
      const conformance::Value& value = request.arguments[i];
      const auto note = [&](auto number) {
        seen.emplace(i, std::fpclassify(number), std::signbit(number));
      };
      value.format == Format::kBinary32 ? note(value.as<float>()) : note(value.as<double>());
    }
  }
  EXPECT_EQ(seen.size(), operation().argument_count * 5 * 2);
}

// Spec: family.wide, family.doubles
TEST(Family, WideCoversEveryExponent) {
  for (const auto& [name, least, most] : {std::tuple("dot", -149, 126), {"dot:f64", -1074, 1023}}) {
    std::set<int> exponents;
    for (const Request& request :
         sample(conformance::operation_named(name), Family::kWide, 12000)) {
      for (const conformance::Value& value : request.arguments)
        exponents.insert(std::ilogb(value.to_double()));
    }
    for (int exponent = least; exponent <= most; ++exponent)
      EXPECT_TRUE(exponents.contains(exponent)) << name << ' ' << exponent;
  }
}

// Spec: family.cancel, family.doubles
TEST(Family, CancelDefeatsThePlainFormulas) {
  for (const std::string name :
       {"add_scaled", "lerp", "dot", "cross", "triple", "reflect", "triangle_normal"}) {
    // In doubles it must cancel more bits than a float has.
    for (const auto& [form, ulps] : {std::pair(name, 100.0), {name + ":f64", 0x1p30}}) {
      int losing_digits = 0;
      for (const Request& request :
           sample(conformance::operation_named(form), Family::kCancel, 1000)) {
        if (judge(Profile::kExact, request, {.result = plain::in_own_format(request)}).error > ulps)
          ++losing_digits;
      }
      EXPECT_GE(losing_digits, 100) << form;
    }
  }
}

// Spec: family.doubles
TEST(Family, DoublesHaveAllTheirBits) {
  for (const Family family : {Family::kUnit, Family::kWorld, Family::kWide, Family::kCancel}) {
    const auto all = sample(conformance::operation_named("length:f64"), family, 1000);
    const auto ends_in_one = [](const Request& request) {
      return request.arguments[1].bits % 2 == 1;
    };
    EXPECT_GT(std::ranges::count_if(all, ends_in_one), 200) << name_of(family);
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
