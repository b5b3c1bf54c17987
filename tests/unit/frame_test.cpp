// Making frames and scales, and the presets.
#include <gmock/gmock.h>
#include <truevec/truevec.hpp>

namespace truevec {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// Spec: frame.scale
TEST(Scale, IsExact) {
  for (const char* text :
       {"0.01", "1e-2", ".010000000000000000000000000", "2/200", "0.1/1E+1", "0x1p0/0x6.4p4"}) {
    EXPECT_EQ(Scale(text), Scale(1, 100)) << text;
  }
  EXPECT_EQ(Scale("1/0.0254"), Scale(5000, 127));
  EXPECT_EQ(Scale("0x1.47ae14p-7"), Scale::from_float(0.01f));
  EXPECT_NE(Scale::from_float(0.01f), Scale(1, 100));
  EXPECT_FALSE((std::is_constructible_v<Scale, float>));
  EXPECT_FALSE([](auto number) {
    return requires { Scale::try_ratio(number); };
  }(39.37));
  EXPECT_FALSE((std::is_constructible_v<Scale, int, double>));
}

// Spec: frame.scale
TEST(Scale, IsKeptInLowestTerms) {
  EXPECT_EQ(Scale(21, 9).to_string(), "7/3");
  EXPECT_EQ(Scale(254, 127).to_string(), "2");
  EXPECT_EQ(Scale("0.3/3.3").to_string(), "1/11");
}

// Spec: frame.scale
TEST(Scale, ReadsBackAtItsLimits) {
  for (const char* text : {"100", "5000/127", "18446744073709551615/18446744073709551613",
                           "0x1p-149", "0x1p128", "0x3p100/7"}) {
    EXPECT_EQ(Scale(text).to_string(), text);
  }
  for (const char* text : {"1e27", "1e-27", "0.9999999999999999999"})
    EXPECT_EQ(Scale(Scale(text).to_string()), Scale(text));
}

// Spec: frame.refusal
TEST(Frame, ABadOneCannotBeMade) {
  const std::vector<std::pair<const char*, const char*>> examples{
      {"+x-x+y", "the x axis is repeated: it is both right and front"},
      {"+z+y-z:2", "the z axis is repeated: it is both right and up"},
      {"+x+y+z:0", "bad scale '0': it must be finite and more than zero"},
      {"+x+y+z:1/0", "more than zero"},
      {"+x+y+z:-1", "more than zero"},
      {"+x+y+z:inf", "finite"},
      {"+x+y+z:", "write a positive decimal"},
      {"+x+y+z:1/2/3", "write a positive decimal"},
      {"+x+y+z:0x42c80000", "write a positive decimal"},
      {"+x+y+z:18446744073709551617", "too many digits"},
      {"+x+y+z:1e28", "needs more than 64 bits"},
      {"ros-enu", "did you mean 'ros_enu'?"},
      {"+x+y+z:0x1.000001p128", "from 2^-149 to 2^128"},
      {"+x+y+z:0x1.ffp-150", "from 2^-149 to 2^128"},
      {"+x+y+z:1e99999999999", "from 2^-149 to 2^128"},
      {"+x+y", "signed axes"},
      {"+x", "signed axes"},
      {"+x+y+z=100", "signed axes"},
      {"+x+y+w", "signed axes"},
      {"Unitty", "did you mean 'unity'?"},
      {"", "choose from navigation"},
  };
  for (const auto& example : examples) {
    EXPECT_THAT([&] { return Frame(example.first); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(example.second)));
    EXPECT_THAT(Frame::try_parse(example.first).error, HasSubstr(example.second));
  }
  EXPECT_THROW(Frame(Axis::plus_y, Axis::plus_x, Axis::minus_y), std::invalid_argument);
  EXPECT_FALSE(Frame::try_make(Axis::plus_x, Axis::plus_y, static_cast<Axis>(6)));
  EXPECT_FALSE(Scale::try_ratio(-1, -2));
  using Limits = std::numeric_limits<double>;
  for (const double value : {0.0, -1.0, Limits::infinity(), Limits::quiet_NaN()})
    EXPECT_THAT(Scale::try_from_float(value).error, HasSubstr("finite and more than zero"))
        << value;
  EXPECT_FALSE(Scale::try_from_float(1e300));
}

// Spec: frame.presets
TEST(Presets, NeverChange) {
  std::string all;
  for (const Preset& preset : presets())
    all.append(preset.name).append("=").append(Frame(preset.name).to_string()).append(" ");
  EXPECT_THAT(
      all,
      testing::StartsWith(
          "navigation=+x+y+z:1 unity=+x+z+y:1 unreal=-x+y+z:100 unreal_actor=+y+x+z:100 "
          "gltf=-x+z+y:1 "
          "godot=-x+z+y:1 threejs=-x+z+y:1 blender=-x-y+z:1 maya=-x+z+y:100 3dsmax=-x-y+z:5000/127 "
          "usd=-x+z+y:100 opengl=+x-z+y:1 directx=+x+z+y:1 ros=-y+x+z:1 ros_enu=+x+y+z:1 "
          "ros_optical=+x+z-y:1 opencv=+x+z-y:1 ned=+y+x-z:1 source=-y+x+z:5000/127 "
          "quake=-y+x+z:5000/127 recast=+x-z+y:1 genesis3d=+x-z+y:1 "
          "genesis3d_inches=+x-z+y:5000/127 "));
}

// Spec: frame.presets
TEST(Presets, ReproduceRealConverters) {
  struct Row {
    const char *from, *to;
    Vec3f image;  // Of (1, 2, 3).
    float factor = 1;
    std::optional<Quaternion<float>> quaternion{};  // Of (1, 2, 3, 4).
  };
  const std::vector<Row> rows{
      {"blender", "gltf", {1, 3, -2}, 1, {{1, 3, -2, 4}}},
      {"gltf", "unity", {-1, 2, 3}, 1, {{1, -2, -3, 4}}},
      {"gltf", "unreal", {1, 3, 2}, 100, {{-1, -3, -2, 4}}},
      {"unreal", "gltf", {1, 3, 2}, 0.01f, {{-1, -3, -2, 4}}},
      {"gltf", "godot", {1, 2, 3}, 1, {{1, 2, 3, 4}}},
      {"gltf", "threejs", {1, 2, 3}, 1, {{1, 2, 3, 4}}},
      {"usd", "unreal", {1, 3, 2}},
      {"unreal", "recast", {-1, 3, -2}, 0.01f},
      {"unreal", "+x-z+y:100", {-1, 3, -2}},
      {"source", "gltf", {2, 3, 1}, 0.0254f},
      {"quake", "opengl", {-2, 3, -1}, 0.0254f},
      {"opengl", "directx", {1, 2, -3}, 1, {{-1, -2, 3, 4}}},
      {"opencv", "opengl", {1, -2, -3}},
      {"unity", "ros", {3, -1, 2}, 1, {{-3, 1, -2, 4}}},  // The connector gives -q, the same turn.
      {"unity", "ned", {3, 1, -2}, 1, {{-3, -1, 2, 4}}},
      {"unity", "ros_enu", {1, 3, 2}},
      {"ros_enu", "ned", {2, 1, -3}},
      {"ros", "ned", {1, -2, -3}},
      {"unreal_actor", "ros", {1, -2, 3}, 0.01f},
      {"usd", "unity", {-1, 2, 3}, 0.01f},
  };
  for (const Row& row : rows) {
    SCOPED_TRACE(testing::Message() << row.from << " to " << row.to);
    const Conversion conversion(Frame(row.from), Frame(row.to));
    EXPECT_EQ(convert_direction(conversion, Vec3f{1, 2, 3}), row.image);
    EXPECT_EQ(convert_distance(conversion, 1.0f), row.factor);
    EXPECT_TRUE(!row.quaternion ||
                convert_quaternion(conversion, Quaternion<float>{1, 2, 3, 4}) == *row.quaternion);
  }
}

// Spec: frame.formats
TEST(Conversion, TakesAnyMixButNeverGuesses) {
  const Conversion c(Frame("unity"), Frame("ros_enu"));
  EXPECT_EQ(convert_to_world(c, Vec3f{0.5f, 0, 0}, Vec3d{1e15, 0, 0}), (Vec3d{1e15 + 0.5, 0, 0}));
  EXPECT_EQ(convert_to_local<float>(c, Vec3d{16777216.5, 0, 0}, Vec3f{16777216, 0, 0}),
            (Vec3f{0.5f, 0, 0}));
  EXPECT_FALSE([](const auto& any) {
    return requires { convert_position<double>(any, {0.1, 0, 0}); };
  }(c));
  EXPECT_FALSE((std::is_constructible_v<Strided<Vec3f>, std::vector<Vec3f>>));
}

// Spec: frame.presets, op.convert_attitude
TEST(Presets, AnAttitudeReproducesTheRosTcpConnector) {
  // Unity's unturned model faces north, which in east-north-up is a quarter turn of yaw.
  EXPECT_EQ(convert_attitude({Frame("unity"), Frame("ros_enu")}, {Frame("unity"), Frame("ros")},
                             Quaternion<float>{0, 0, 0, 1}),
            (Quaternion<float>{0, 0, 0.70710677f, 0.70710677f}));
}

// Spec: frame.presets, op.convert_attitude
TEST(Presets, AttitudesReproduceMavros) {
  const Conversion keep(Frame("ros"), Frame("ros"));
  // (sqrt(1/2), sqrt(1/2), 0, 0) q for the world, and q (1, 0, 0, 0) for the body.
  EXPECT_EQ(convert_attitude({Frame("ros_enu"), Frame("ned")}, keep, Quaternion<float>{0, 0, 0, 1}),
            (Quaternion<float>{0.70710677f, 0.70710677f, 0, 0}));
  EXPECT_EQ(convert_attitude(keep, {Frame("ros"), Frame("ned")}, Quaternion<float>{1, 2, 3, 4}),
            (Quaternion<float>{4, 3, -2, -1}));
}

}  // namespace
}  // namespace truevec
