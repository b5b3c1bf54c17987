#include "conformance/catalogue/frames.hpp"

#include <truevec/convert.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "conformance/error.hpp"

namespace truevec::cli {
namespace {

constexpr std::string_view kAboutFront =
    "A model and a camera that looks at its face have opposite fronts. Converting between a frame "
    "of\n"
    "each kind turns the scene half round: for cameras, use opengl in place of gltf, godot or "
    "threejs.\n";

std::string_view hand_of(const Frame& frame) { return frame.is_right_handed() ? "right" : "left"; }

void list_presets() {
  constexpr std::string_view kRow = "{:<18}{:<17}{:<7}{:<19}{}";
  print_line(fmt::format(kRow, "name", "token", "hand", "front is that of", "assumed"));
  for (const Preset& preset : presets()) {
    print_line(fmt::format(kRow, preset.name, preset.token, hand_of(Frame(preset.token)),
                           preset.front, preset.assumed.empty() ? "-" : preset.assumed));
  }
  print("\nA token is the axes that point right, front and up, then the units in a metre.\n");
  print(kAboutFront);
}

// Returns the kind of its front, if it is a preset.
std::string_view describe(std::string_view role, std::string_view token, const Frame& frame) {
  print(fmt::format("{:<12}{}, {}-handed", role, frame.to_string(), hand_of(frame)));
  for (const Preset& preset : presets()) {
    if (preset.name != token) continue;
    print_line(fmt::format(" ({}; front: {})", preset.name, preset.front));
    if (!preset.assumed.empty()) print_line(fmt::format("{:<12}assumed: {}", "", preset.assumed));
    return preset.front;
  }
  print("\n");
  return "";
}

std::string describe_mapping(const Conversion& conversion) {
  const Vec3f image = convert_direction(conversion, Vec3f{1, 2, 3});
  const auto name = [](float number) {
    return fmt::format("{}{}", number < 0 ? "-" : "", " xyz"[static_cast<int>(std::abs(number))]);
  };
  return fmt::format("(x, y, z) becomes ({}, {}, {})", name(image.x), name(image.y), name(image.z));
}

std::string describe_scale(const Conversion& conversion) {
  const Scale from = conversion.from().units_per_metre(), to = conversion.to().units_per_metre();
  if (from == to) return "1";
  return fmt::format("{}, from {} to {} units in a metre", convert_distance(conversion, 1.0),
                     from.to_string(), to.to_string());
}

void explain(std::string_view from, std::string_view to) {
  const Conversion conversion = conformance::parse_frames(std::array{from, to})->world();
  const std::string_view one_front = describe("from", from, conversion.from());
  const std::string_view other_front = describe("to", to, conversion.to());
  const bool flips = conversion.flips_handedness();
  const Vec3f point = convert_position(conversion, Vec3f{1, 2, 3});
  print(fmt::format(
      "mapping     {}\nscale       {}\nhandedness  {}\nwinding     {}\nexample     the point (1, "
      "2, 3) becomes ({}, {}, {})\n",
      describe_mapping(conversion), describe_scale(conversion), flips ? "flips" : "is kept",
      flips ? "flips: swap two corners of each triangle" : "is kept", point.x, point.y, point.z));
  const auto mixes = [](std::string_view a, std::string_view b) {
    return a.ends_with("model") && b.starts_with("camera");
  };
  if (mixes(one_front, other_front) || mixes(other_front, one_front))
    print(fmt::format("\n{}", kAboutFront));
}

}  // namespace

ExitStatus run_frames(const std::vector<std::string>& tokens) {
  if (tokens.empty()) {
    list_presets();
  } else if (tokens.size() == 2) {
    explain(tokens[0], tokens[1]);
  } else {
    conformance::parse_frames(
        std::vector<std::string_view>(tokens.begin(), tokens.end()));  // A misspelling comes first.
    throw conformance::Error("frames takes FROM and TO, or nothing");
  }
  return kPassed;
}

}  // namespace truevec::cli
