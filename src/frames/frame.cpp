#include <truevec/frame.hpp>

#include <vector>

#include "frames/axes.hpp"
#include "frames/checked.hpp"
#include "frames/spelling.hpp"

namespace truevec {
namespace {

constexpr std::array<std::string_view, 6> kAxisNames{"+x", "-x", "+y", "-y", "+z", "-z"};
constexpr std::array<std::string_view, 3> kRoles{"right", "front", "up"};

std::optional<Axis> parse_axis(std::string_view text) {
  const std::size_t letter = std::string_view("xXyYzZ").find(text[1]),
                    sign = std::string_view("+-").find(text[0]);
  if (letter == std::string_view::npos || sign == std::string_view::npos) return std::nullopt;
  return static_cast<Axis>(letter / 2 * 2 + sign);
}

Checked<Frame> parse_axes_and_scale(std::string_view token) {
  const auto malformed = [] {
    return refusal<Frame>(
        "write the signed axes for right, front and up, then perhaps a scale, as in +x-z+y:100");
  };
  if (token.size() < 6 || (token.size() > 6 && token[6] != ':')) return malformed();
  const auto right = parse_axis(token.substr(0, 2)), front = parse_axis(token.substr(2, 2)),
             up = parse_axis(token.substr(4, 2));
  if (!right || !front || !up) return malformed();
  const Checked<Scale> scale = Scale::try_parse(token.size() > 6 ? token.substr(7) : "1");
  return scale.value ? Frame::try_make(*right, *front, *up, *scale.value)
                     : refusal<Frame>(scale.error);
}

}  // namespace

Frame::Frame(Axis right, Axis front, Axis up, Scale units_per_metre)
    : Frame(value_or_throw(try_make(right, front, up, units_per_metre))) {}

Frame::Frame(std::string_view token) : Frame(value_or_throw(try_parse(token))) {}

Checked<Frame> Frame::try_make(Axis right, Axis front, Axis up, Scale units_per_metre) {
  Frame frame;
  frame.axes_ = {right, front, up};
  frame.scale_ = units_per_metre;
  for (std::size_t role = 0; role < 3; ++role) {
    const unsigned index = index_of(frame.axes_[role]);
    if (index >= 3) return refusal<Frame>(std::string(kRoles[role]).append(" is not an Axis"));
    for (std::size_t earlier = 0; earlier < role; ++earlier) {
      if (index_of(frame.axes_[earlier]) != index) continue;
      return refusal<Frame>(std::string("the ")
                                .append(1, "xyz"[index])
                                .append(" axis is repeated: it is both ")
                                .append(kRoles[earlier])
                                .append(" and ")
                                .append(kRoles[role]));
    }
  }
  return {.value = frame, .error = {}};
}

Checked<Frame> Frame::try_parse(std::string_view token) {
  // Axes, even badly written ones: a name has other letters among its first three.
  if (!token.empty() &&
      token.substr(0, 3).find_first_not_of("+-xyzXYZ") == std::string_view::npos) {
    Checked<Frame> frame = parse_axes_and_scale(token);
    if (!frame)
      frame.error = std::string("bad frame ").append(quote(token)).append(": ").append(frame.error);
    return frame;
  }
  std::vector<std::string_view> names;
  for (const Preset& preset : presets()) {
    if (preset.name == token) return parse_axes_and_scale(preset.token);
    names.push_back(preset.name);
  }
  return refusal<Frame>(describe_unknown("frame", token, names));
}

bool Frame::is_right_handed() const noexcept {
  const bool cyclic = (index_of(right()) + 1) % 3 == index_of(front());
  return cyclic != ((is_negative(right()) != is_negative(front())) != is_negative(up()));
}

std::string Frame::to_string() const {
  std::string token;
  for (const Axis axis : axes_) token += kAxisNames[static_cast<std::size_t>(axis)];
  return token.append(":").append(scale_.to_string());
}

}  // namespace truevec
