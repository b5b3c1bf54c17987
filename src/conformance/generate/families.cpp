#include "conformance/generate/families.hpp"

#include "conformance/generate/conversions.hpp"
#include "conformance/generate/draws.hpp"
#include "conformance/generate/mesh_inputs.hpp"
#include "conformance/generate/recipes.hpp"
#include "conformance/generate/request.hpp"
#include "conformance/generate/special.hpp"
#include "conformance/generate/ties.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr std::array<std::string_view, 8> kFamilyNames{"unit",   "world", "grid",    "wide",
                                                       "cancel", "tie",   "special", "mesh"};

Inputs draw(const Operation& operation, Family family, std::uint64_t position, const Mesh* mesh,
            Random& random) {
  switch (family) {
    case Family::kUnit:
      return draws::unit(operation, random);
    case Family::kWorld:
      return draws::world(operation, random);
    case Family::kGrid:
      return draws::grid(operation, random);
    case Family::kWide:
      return draws::wide(operation, random);
    case Family::kCancel:
      return draws::cancel(operation, random);
    case Family::kTie:  // A conversion's is made once it has its frames.
      return operation.frame_count == 0 ? tie_by_recipe(operation, random)
                                        : draws::unit(operation, random);
    case Family::kMesh:
      return from_mesh(operation, *mesh, position, random);
    case Family::kSpecial:
      break;
  }
  if (random.one_in(3)) return draws::grid(operation, random);
  return random.one_in(2) ? draws::cancel(operation, random) : draws::wide(operation, random);
}

}  // namespace

std::string_view name_of(Family family) {
  return kFamilyNames.at(static_cast<std::size_t>(family));
}

Family family_named(std::string_view name) {
  return static_cast<Family>(index_of_name("family", name, kFamilyNames));
}

Request generate(const Operation& operation, Family family, std::uint64_t seed, std::uint64_t index,
                 const Material& material) {
  Random random(seed, {operation.name, name_of(family)}, index);
  if (family == Family::kTie && operation.frame_count == 0 && operation.habits.near_tie == nullptr)
    return tie_by_search(operation, random);
  const std::uint64_t position =
      material.mesh == nullptr ? 0 : seed % material.mesh->triangles.size() + index;
  Request request =
      make_request(operation, draw(operation, family, position, material.mesh, random));
  if (operation.frame_count > 0) adapt_to_conversion(request, family, material.frames, random);
  return family == Family::kSpecial ? with_special_values(request, random) : request;
}

}  // namespace truevec::conformance
