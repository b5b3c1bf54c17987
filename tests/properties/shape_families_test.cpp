// The families give quaternions, matrices, points and lists the hard cases that they promise.
#include <set>

#include "conformance/generate/shrink.hpp"
#include "support/generators.hpp"

namespace truevec::test::shape_families_test {
namespace {

using conformance::operation_named;

constexpr int kDrawn = 200;

// Each test runs on floats and on doubles.
class Shapes : public testing::TestWithParam<std::string> {
 protected:
  static std::vector<Request> cases(const std::string& stem, Family family) {
    return sample(operation_named(stem + GetParam()), family, kDrawn);
  }

  // Another operation's first result, on the first of the request's numbers.
  static double measure(const std::string& stem, Request request, std::size_t index = 0) {
    request.operation = &operation_named(stem + GetParam());
    if (!request.operation->takes_list) request.arguments.resize(request.operation->argument_count);
    return oracle_result(request)[index].to_double();
  }

  static double epsilon() { return GetParam().empty() ? 0x1p-23 : 0x1p-52; }
  static double half_the_digits() { return std::sqrt(epsilon()); }

  static double size_of_first(const Request& request, std::size_t count) {
    double sum = 0;
    for (std::size_t i = 0; i < count; ++i) sum += std::pow(request.arguments[i].to_double(), 2);
    return std::sqrt(sum);
  }

  // `nearness` is 0 for a degenerate case, and about 1 for a random one.
  template <class Nearness>
  static void expect_on_and_near(const std::string& stem, Nearness nearness) {
    int on = 0, near = 0;
    for (const Request& request : cases(stem, Family::kCancel)) {
      const double size = std::abs(nearness(request));
      if (size < half_the_digits()) ++(size == 0 ? on : near);
    }
    EXPECT_GE(on, kDrawn / 50) << stem;
    EXPECT_GE(near, kDrawn / 10) << stem;
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Shapes, testing::Values("", ":f64"));

// Spec: family.rotations
TEST_P(Shapes, QuaternionsAreUnitOrHaveDrifted) {
  for (const Request& request : cases("rotate", Family::kUnit))
    EXPECT_NEAR(size_of_first(request, 4), 1, 4 * epsilon());
  int drifted = 0;
  for (const Request& request : cases("rotate", Family::kWorld)) {
    EXPECT_NEAR(size_of_first(request, 4), 1, 0x1p-7 + 4 * epsilon());
    if (std::abs(size_of_first(request, 4) - 1) > 4 * epsilon()) ++drifted;
  }
  EXPECT_GT(drifted, kDrawn / 2);
}

// Spec: family.rotations
TEST_P(Shapes, MatricesAreRotationsScaledOrNot) {
  int unscaled = 0;
  for (const Request& request : cases("matrix_inverse", Family::kUnit)) {
    EXPECT_NEAR(measure("cos_angle", request), 0, 16 * epsilon());
    if (std::abs(measure("triple", request) - 1) < 32 * epsilon()) ++unscaled;
  }
  EXPECT_NEAR(unscaled, kDrawn / 2.0, kDrawn / 4.0);
}

// Spec: family.degenerate
TEST_P(Shapes, MatricesAreSingularOrNearly) {
  for (const char* stem : {"matrix_inverse", "transform_normal", "inverse_transform_point"})
    expect_on_and_near(stem, [](const Request& request) { return measure("triple", request); });
  expect_on_and_near("matrix4_inverse", [](const Request& request) {
    return measure("matrix4_determinant", request);
  });
}

// Spec: family.degenerate
TEST_P(Shapes, VectorsAreOppositeOrNearly) {
  expect_on_and_near("rotation_between", [](const Request& request) {
    return measure("rotation_between", request, 3);
  });
}

// Spec: family.degenerate
TEST_P(Shapes, PointsAreCoplanarOrCosphericalOrNearly) {
  expect_on_and_near("orientation", [](const Request& request) {
    return measure("tetrahedron_volume", request) / std::pow(size_of_first(request, 12), 3);
  });
  int on = 0, near = 0;
  for (const Request& request : cases("in_sphere", Family::kCancel)) {
    const double volume = measure("tetrahedron_volume", request);
    if (!(std::abs(volume) > 1e-4 * std::pow(size_of_first(request, 12), 3))) continue;
    Request moved = request;
    conformance::Value& last = moved.arguments.back();
    last.bits += std::uint64_t{1} << precision_of(last.format) / 2;
    const double sign = measure("in_sphere", request);
    if (sign == 0 || sign != measure("in_sphere", moved)) ++(sign == 0 ? on : near);
  }
  EXPECT_GE(on, kDrawn / 50);
  EXPECT_GE(near, kDrawn / 20);
}

// Spec: family.degenerate
TEST_P(Shapes, ProductsNearlyVanish) {
  for (const char* stem :
       {"rotate", "quaternion_product", "quaternion_to_matrix", "from_axis_angle",
        "transform_point", "matrix_product", "matrix4_product", "project_point"}) {
    const auto has_tiny_result = [](const Request& request) {
      return std::ranges::any_of(oracle_result(request), [](const conformance::Value& value) {
        return value.to_double() != 0 && std::abs(value.to_double()) < half_the_digits();
      });
    };
    EXPECT_GE(std::ranges::count_if(cases(stem, Family::kCancel), has_tiny_result), kDrawn / 4)
        << stem;
  }
}

// Spec: family.rotations
TEST_P(Shapes, AnglesAreOfAnySize) {
  const auto is_huge = [](const Request& request) {
    return std::abs(request.arguments.back().to_double()) >
           (GetParam().empty() ? 0x1p100 : 0x1p800);
  };
  EXPECT_GT(std::ranges::count_if(cases("from_axis_angle", Family::kWide), is_huge), 0);
}

// Spec: family.rotations
TEST_P(Shapes, OnlyAFewBoxesAreEmpty) {
  const auto is_empty = [](const Request& request) {
    return measure("transform_box_outward", request) > measure("transform_box_outward", request, 3);
  };
  for (const Family family : {Family::kUnit, Family::kWorld, Family::kCancel})
    EXPECT_EQ(std::ranges::count_if(cases("transform_box_outward", family), is_empty), 0);
  EXPECT_GT(std::ranges::count_if(cases("transform_box_outward", Family::kGrid), is_empty), 0);
}

// Spec: family.lists
TEST_P(Shapes, ListsAreEmptyShortAndLongAndSomeMeshesClosed) {
  std::set<std::size_t> lengths;
  for (const Request& request : cases("sum", Family::kGrid))
    lengths.insert(request.arguments.size() / 3);
  EXPECT_EQ(lengths, (std::set<std::size_t>{0, 1, 2, 3, 4, 5, 6, 7, 8, 67}));

  // Far from the origin, only a closed mesh has a volume that fits the cube that its corners are
  // in.
  const auto is_closed = [](const Request& request) {
    return request.arguments.size() == 36 &&
           std::abs(measure("mesh_volume", request)) < 16 * 16 * 16 &&
           size_of_first(request, 3) > 1e4;
  };
  EXPECT_GE(std::ranges::count_if(cases("mesh_volume", Family::kWorld), is_closed), kDrawn / 10);

  const auto cancels = [](const Request& request) {
    return std::abs(measure("sum", request)) < size_of_first(request, 1) * epsilon();
  };
  EXPECT_GE(std::ranges::count_if(cases("sum", Family::kCancel), cancels), kDrawn / 10);
}

// Spec: family.mesh
TEST(MeshShapes, ComeFromATriangle) {
  const conformance::Mesh mesh{.vertices = {{1, 2, 3}, {1, 4, 3}, {1, 2, 7}},
                               .double_vertices = {},
                               .triangles = {{0, 1, 2}}};
  const auto line = [&](const char* name) {
    return format_request(generate(operation_named(name), Family::kMesh, 1, 0, {.mesh = &mesh}),
                          conformance::Notation::kDecimal);
  };
  EXPECT_EQ(line("transform_box_outward"),
            "transform_box_outward 0 2 0 0 0 4 1 0 0 1 2 3  1 2 3 1 4 7");
  EXPECT_EQ(line("quaternion_inverse"), "quaternion_inverse -0 0.70710677 0 0.70710677");
}

// Spec: check.shrinking
TEST(List, ShrinksByWholeElementsFirst) {
  const Request pair = request_from("mesh_area 1 2 3 4 5 6 7 8 9  9 8 7 6 5 4 3 2 1");
  EXPECT_EQ(replay_command(simpler_requests(pair).front()),
            "truevec eval mesh_area 9 8 7  6 5 4  3 2 1");
  Request longest = pair;
  longest.arguments.resize(3 * conformance::kMostListedVectors, conformance::Value(0.3f));
  EXPECT_EQ(simpler_requests(longest).size(), 8);
}

}  // namespace
}  // namespace truevec::test::shape_families_test
