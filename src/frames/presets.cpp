// docs/presets.md gives the source of each.
#include <truevec/frame.hpp>

namespace truevec {

std::span<const Preset> presets() noexcept {
  static constexpr auto kPresets = std::to_array<Preset>({
      {"navigation", "+x+y+z:1", "camera, or north", ""},
      {"unity", "+x+z+y:1", "model and camera", ""},
      {"unreal", "-x+y+z:100", "imported model", "the stock mannequin's facing"},
      {"unreal_actor", "+y+x+z:100", "actor", ""},
      {"gltf", "-x+z+y:1", "model", ""},
      {"godot", "-x+z+y:1", "model", "unit"},
      {"threejs", "-x+z+y:1", "model", ""},
      {"blender", "-x-y+z:1", "model", ""},
      {"maya", "-x+z+y:100", "model", ""},
      {"3dsmax", "-x-y+z:5000/127", "model", "facing"},
      {"usd", "-x+z+y:100", "model", "facing"},
      {"opengl", "+x-z+y:1", "camera", "it has no unit"},
      {"directx", "+x+z+y:1", "camera", "it has no unit"},
      {"ros", "-y+x+z:1", "vehicle", ""},
      {"ros_enu", "+x+y+z:1", "north", ""},
      {"ros_optical", "+x+z-y:1", "camera", ""},
      {"opencv", "+x+z-y:1", "camera", "it has no unit"},
      {"ned", "+y+x-z:1", "north, or vehicle", ""},
      {"source", "-y+x+z:5000/127", "model", ""},
      {"quake", "-y+x+z:5000/127", "model", "unit"},
      {"recast", "+x-z+y:1", "camera", "facing; it has no unit"},
      {"genesis3d", "+x-z+y:1", "any transform",
       "metres; its editor's unit is in genesis3d_inches"},
      {"genesis3d_inches", "+x-z+y:5000/127", "any transform", ""},
  });
  return kPresets;
}

}  // namespace truevec
