// The properties of spec/frames.md, each over all 48 x 48 pairs of axis mappings.
#include <set>

#include <truevec/truevec.hpp>

#include "conformance/generate/conversions.hpp"
#include "support/identities.hpp"

namespace truevec::test {
namespace {

constexpr int kMappings = 48;
constexpr std::array kAxes{&Vec3f::x, &Vec3f::y, &Vec3f::z};

struct Trial {
  Conversion conversion;
  int top, bottom;  // k is their ratio.
  Vec3f a, b, c;
  Quaternion<float> q;
};

using Ratios = std::vector<std::pair<int, int>>;
const Ratios kAnyRatio{{1, 1}, {100, 1}, {1, 100}, {5000, 127}, {2147483647, 1234567891}};
const Ratios kPowersOfTwo{{1, 1}, {32, 1}, {1, 1024}};
const std::vector<Family> kEveryFamily(conformance::kGeneratedFamilies.begin(),
                                       conformance::kGeneratedFamilies.end());
const std::vector<Family> kMidRange{Family::kUnit, Family::kWorld, Family::kGrid, Family::kCancel};

// Each pair of mappings with each ratio, on finite inputs from the families in turn.
template <class Check>
void for_every_pair(const Ratios& ratios, const std::vector<Family>& families, Check check) {
  std::uint64_t drawn = 0;
  for (int pair = 0; pair < kMappings * kMappings && !testing::Test::HasFailure(); ++pair) {
    for (const auto& [top, bottom] : ratios) {
      Request request;
      do {
        ++drawn;
        request = generate(conformance::operation_named("triple"),
                           families[drawn % families.size()], 3, drawn);
      } while (!has_finite_arguments(request));
      const auto [a, b, c] = conformance::unpack<float, Vec3f, Vec3f, Vec3f>(request.arguments);
      const Conversion conversion(conformance::frame_number(pair / kMappings, bottom),
                                  conformance::frame_number(pair % kMappings, top));
      SCOPED_TRACE(conversion.from().to_string() + " " + conversion.to().to_string() + " " +
                   format_values(request.arguments, conformance::Notation::kDecimal));
      check(Trial{conversion, top, bottom, a, b, c, {c.x, c.y, c.z, b.x}});
    }
  }
}

// The least, middle and greatest of three points on each axis.
std::array<Vec3f, 3> sorted(const Trial& t) {
  std::array points{t.a, t.b, t.c};
  for (const auto axis : kAxes) {
    std::array numbers{t.a.*axis, t.b.*axis, t.c.*axis};
    std::sort(numbers.begin(), numbers.end());
    for (std::size_t i = 0; i < 3; ++i) points[i].*axis = numbers[i];
  }
  return points;
}

template <class A, class B>
bool at_most(const A& a, const B& b) {
  return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

// P, on exact numbers.
Vector image_of(const Conversion& conversion, const Vector& v) {
  const auto axis = [&](Vec3f unit) { return Vector(convert_direction(conversion, unit)); };
  return axis({1, 0, 0}) * v.x + axis({0, 1, 0}) * v.y + axis({0, 0, 1}) * v.z;
}

// q v q*
template <class Float>
Vector rotated(const Quaternion<Float>& q, const Vector& v) {
  const Vector u{q.x, q.y, q.z};
  return v * (Number(q.w) * q.w - dot(u, u)) + u * (2 * dot(u, v)) +
         cross(u, v) * (2 * Number(q.w));
}

Vector times(const Matrix3<float>& m, const Vector& v) {
  return Vector(m.x) * v.x + Vector(m.y) * v.y + Vector(m.z) * v.z;
}

// Spec: frame.token
TEST(Frames, TheMappingsAreAllDifferentAndHalfAreRightHanded) {
  std::set<std::string> right_handed, left_handed;
  for (int number = 0; number < kMappings; ++number) {
    const Frame frame = conformance::frame_number(number);
    const Conversion to_frame({}, frame);
    const float volume = triple(convert_direction(to_frame, Vec3f{1, 0, 0}),
                                convert_direction(to_frame, Vec3f{0, 1, 0}),
                                convert_direction(to_frame, Vec3f{0, 0, 1}));
    EXPECT_EQ(frame.is_right_handed(), volume > 0);
    EXPECT_EQ(Frame(frame.to_string()), frame);
    (volume > 0 ? right_handed : left_handed).insert(frame.to_string());
  }
  EXPECT_EQ(right_handed.size(), 24);
  EXPECT_EQ(left_handed.size(), 24);
}

// Spec: property.box
TEST(Frames, ABoxKeepsItsOrderAndItsPoints) {
  for_every_pair(kAnyRatio, kEveryFamily, [](const Trial& t) {
    const auto [least, inside, most] = sorted(t);
    const Vec3f point = convert_position(t.conversion, inside);
    for (const Box<float>& box : {convert_box(t.conversion, Box<float>{least, most}),
                                  convert_box_outward(t.conversion, Box<float>{least, most})}) {
      EXPECT_TRUE(at_most(box.min, box.max));
      EXPECT_TRUE(at_most(box.min, point) && at_most(point, box.max));
    }
  });
}

// Spec: property.box
TEST(Frames, AnOutwardBoxHoldsTheExactCorners) {
  for_every_pair(kAnyRatio, kEveryFamily, [](const Trial& t) {
    const auto [least, inside, most] = sorted(t);
    const Box<float> box = convert_box_outward(t.conversion, Box<float>{least, most});
    for (const Vec3f corner : {least, most}) {
      const Vector exact = image_of(t.conversion, Vector(corner)) * t.top;
      EXPECT_TRUE(at_most(Vector(box.min) * t.bottom, exact) &&
                  at_most(exact, Vector(box.max) * t.bottom));
    }
  });
}

// Spec: property.empty-box
TEST(Frames, AnEmptyBoxStaysEmpty) {
  constexpr float kFar = std::numeric_limits<float>::infinity();
  constexpr Box<float> kEmpty{{kFar, kFar, kFar}, {-kFar, -kFar, -kFar}};
  for_every_pair(kAnyRatio, kEveryFamily, [&](const Trial& t) {
    for (const auto axis : kAxes) {
      Box<float> box{sorted(t)[0], sorted(t)[2]};
      box.min.*axis = std::nextafter(box.max.*axis, kFar);
      EXPECT_EQ(convert_box(t.conversion, box), kEmpty);
      EXPECT_EQ(convert_box_outward(t.conversion, box), kEmpty);
    }
    EXPECT_EQ(convert_box(t.conversion, kEmpty), kEmpty);
  });
}

// Spec: property.round-trip
TEST(Frames, ARoundTripIsExactForAPowerOfTwo) {
  for_every_pair(kPowersOfTwo, kMidRange, [](const Trial& t) {
    EXPECT_EQ(
        shown_bits(convert_position(t.conversion.inverse(), convert_position(t.conversion, t.a))),
        shown_bits(t.a));
  });
}

// Spec: property.round-trip
TEST(Frames, ARoundTripIsWithinTwoRoundings) {
  for_every_pair(kAnyRatio, kEveryFamily, [](const Trial& t) {
    const Vec3f there = convert_position(t.conversion, t.a),
                back = convert_position(t.conversion.inverse(), there);
    if (!is_valid(back)) return;  // It overflowed.
    const Vector first_error = abs(image_of(t.conversion.inverse(), rounding_error(there)));
    EXPECT_TRUE(at_most(abs(Vector(back) - Vector(t.a)) * t.top,
                        rounding_error(back) * t.top + first_error * t.bottom));
  });
}

// Spec: property.axial
TEST(Frames, ACrossProductConvertsAsAnAxialVector) {
  for_every_pair({{100, 1}}, kEveryFamily, [](const Trial& t) {
    EXPECT_EQ(convert_axial(t.conversion, cross(t.a, t.b)),
              cross(convert_direction(t.conversion, t.a), convert_direction(t.conversion, t.b)));
  });
}

// Spec: property.normal
TEST(Frames, ATrianglesExactNormalConvertsAsADirection) {
  // A double holds these products exactly.
  for_every_pair({{1, 1}, {100, 1}, {39, 1}}, kEveryFamily, [](const Trial& t) {
    const Triangle<double> moved =
        convert_triangle<double>(t.conversion, Triangle<float>{t.a, t.b, t.c});
    const Vector before = cross(Vector(t.b) - Vector(t.a), Vector(t.c) - Vector(t.a));
    EXPECT_TRUE(cross(Vector(moved.b) - Vector(moved.a), Vector(moved.c) - Vector(moved.a)) ==
                image_of(t.conversion, before) * (t.top * t.top));
  });
}

// Spec: property.normal
TEST(Frames, ATrianglesFloatNormalDoesTooForAPowerOfTwo) {
  for_every_pair(kPowersOfTwo, kMidRange, [](const Trial& t) {
    const Triangle<float> moved = convert_triangle(t.conversion, Triangle<float>{t.a, t.b, t.c});
    EXPECT_EQ(triangle_normal(moved.a, moved.b, moved.c),
              convert_direction(t.conversion, triangle_normal(t.a, t.b, t.c)));
  });
}

// Spec: property.rotation
TEST(Frames, RotatingAndConvertingCommute) {
  for_every_pair({{100, 1}}, kEveryFamily, [](const Trial& t) {
    const Vector v(t.a), image = image_of(t.conversion, v);
    EXPECT_TRUE(rotated(convert_quaternion(t.conversion, t.q), image) ==
                image_of(t.conversion, rotated(t.q, v)));
    const Matrix3<float> m{t.b, t.c, t.a};
    EXPECT_TRUE(times(convert_matrix(t.conversion, m), image) ==
                image_of(t.conversion, times(m, v)));
    const Transform<float> moved = convert_transform(t.conversion, Transform<float>{m, t.b});
    EXPECT_EQ(moved.matrix, convert_matrix(t.conversion, m));
    EXPECT_EQ(moved.translation, convert_position(t.conversion, t.b));
  });
}

// Spec: property.attitude
TEST(Frames, AnAttitudeTakesConvertedBodyVectorsToConvertedWorldVectors) {
  int turn = 0;
  for_every_pair({{1, 1}, {100, 1}}, kMidRange, [&](const Trial& t) {
    const Conversion body(t.conversion.from(), conformance::frame_number(++turn % 47));
    const Quaternion<double> q = convert_attitude<double>(t.conversion, body, t.q);
    ASSERT_EQ(std::isnan(q.w), body.flips_handedness() != t.conversion.flips_handedness());
    if (std::isnan(q.w)) return;
    const Vector v(t.a),
        gap = abs(rotated(q, image_of(body, v)) - image_of(t.conversion, rotated(t.q, v)));
    const Number size = abs(Number(q.x)) + abs(Number(q.y)) + abs(Number(q.z)) + abs(Number(q.w));
    const Number bound = size * size * dot(abs(v), {1, 1, 1}) * 0x3p-53;
    EXPECT_TRUE(at_most(gap, Vector{bound, bound, bound}));
    EXPECT_EQ(shown_bits(convert_attitude(t.conversion, t.conversion, t.q)),
              shown_bits(convert_quaternion(t.conversion, t.q)));
  });
}

}  // namespace
}  // namespace truevec::test
