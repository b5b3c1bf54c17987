// The family `near` catches shortcuts, and defeats computing in double.
#include <set>
#include <sstream>

#include "conformance/catalogue/frames.hpp"
#include "conformance/generate/plan.hpp"
#include "conformance/judge/verdict.hpp"
#include "support/generators.hpp"
#include "support/plain.hpp"
#include "support/shortcuts.hpp"

namespace truevec::test::near_test {
namespace {

using conformance::Profile;
using conformance::Verdict;

// Those of a run without options.
std::vector<Request> default_cases(const std::string& name) {
  const conformance::Plan plan{.operations = {&conformance::operation_named(name)},
                               .families = {Family::kNear},
                               .count = {},
                               .mesh = {}};
  const conformance::Plan::Segment segment = plan.segments().at(0);
  std::vector<Request> all;
  for (std::uint64_t i = 0; i < segment.end; ++i) all.push_back(plan.request(segment, i));
  return all;
}

bool fails(const Request& request, const Values& answer) {
  return judge(Profile::kTextbook, request, {.result = answer}).kind == Verdict::Kind::kFailed;
}

void expect_caught(const shortcuts::Shortcut& shortcut, const std::string& name,
                   std::initializer_list<double> epsilons) {
  const std::vector<Request> all = default_cases(name);
  for (const double epsilon : epsilons) {
    EXPECT_TRUE(std::ranges::any_of(all,
                                    [&](const Request& request) {
                                      const std::optional<Values> answer =
                                          shortcut.answer(request, epsilon);
                                      return answer && fails(request, *answer);
                                    }))
        << name << " with " << shortcut.what << ", within " << epsilon;
  }
}

// Spec: family.near
TEST(Near, CatchesEachShortcutInBothFormats) {
  for (const shortcuts::Shortcut& shortcut : shortcuts::all()) {
    std::istringstream names(shortcut.operations);
    for (std::string name; names >> name;) {
      expect_caught(shortcut, name, {1e-3, 1e-4, 1e-5});
      expect_caught(shortcut, name + ":f64", {1e-5, 1e-8, 1e-11});
    }
  }
}

// Spec: family.near
TEST(Near, HasEveryDistanceOnBothSidesOfOne) {
  for (const auto& [name, least] : {std::pair("scale", -23), {"scale:f64", -52}}) {
    std::set<std::pair<int, bool>> seen;
    for (const Request& request :
         sample(conformance::operation_named(name), Family::kNear, 20000)) {
      const double gap = request.arguments.back().to_double() - 1;
      if (gap != 0) seen.emplace(std::ilogb(gap), gap < 0);
    }
    for (int exponent = least; exponent < -1; ++exponent)
      EXPECT_TRUE(seen.contains({exponent, true}) && seen.contains({exponent, false})) << exponent;
  }
}

// Spec: family.near
TEST(Near, CatchesAConversionThatSkipsAScaleNearOne) {
  EXPECT_TRUE(std::ranges::any_of(default_cases("convert_distance"), [](const Request& request) {
    const double ratio = oracle_result(request)[0].to_double() / request.arguments[0].to_double();
    return std::abs(ratio - 1) < 1e-5 && fails(request, request.arguments);
  }));
}

// Spec: family.unimodular
TEST(Near, HasDeterminantsOfOneThatDoublesGetWrong) {
  const auto defeats_doubles = [](const Request& request) {
    const double exact = oracle_result(request)[0].to_double();
    return std::abs(exact) == 1 &&
           std::abs(plain::evaluate<double>(request)[0].to_double() - exact) >= 1;
  };
  EXPECT_GE(std::ranges::count_if(default_cases("triple"), defeats_doubles), 20);
  for (const char* name : {"matrix4_determinant", "matrix4_determinant:f64"}) {
    const auto is_large_and_unimodular = [](const Request& request) {
      return std::abs(oracle_result(request)[0].to_double()) == 1 &&
             std::abs(request.arguments[0].to_double()) > 0x1p16;
    };
    EXPECT_GE(std::ranges::count_if(default_cases(name), is_large_and_unimodular), 10);
  }
}

}  // namespace
}  // namespace truevec::test::near_test
