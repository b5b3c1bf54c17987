#include "conformance/generate/families.hpp"

#include "conformance/generate/conversions.hpp"
#include "conformance/generate/degenerate.hpp"
#include "conformance/generate/draws.hpp"
#include "conformance/generate/lists.hpp"
#include "conformance/generate/mesh_inputs.hpp"
#include "conformance/generate/near.hpp"
#include "conformance/generate/recipes.hpp"
#include "conformance/generate/request.hpp"
#include "conformance/generate/shapes.hpp"
#include "conformance/generate/special.hpp"
#include "conformance/generate/ties.hpp"
#include "conformance/text/names.hpp"

namespace truevec::conformance {
namespace {

constexpr std::array<std::string_view, 9> kFamilyNames{"unit", "world",   "grid", "wide", "cancel",
                                                       "tie",  "special", "near", "mesh"};

// The one whose case gets special values put in.
Family family_under_special(Random& random) {
  if (random.one_in(3)) return Family::kGrid;
  return random.one_in(2) ? Family::kCancel : Family::kWide;
}

Inputs draw(const Operation& operation, Family family, std::uint64_t position, const Mesh* mesh,
            Random& random) {
  switch (family) {
    case Family::kUnit:
    case Family::kNear:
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
  return draw(operation, family_under_special(random), position, mesh, random);
}

Request draw_shapes(const Operation& operation, Family family, std::uint64_t position,
                    const Mesh* mesh, Random& random) {
  if (family == Family::kSpecial) family = family_under_special(random);
  Arguments arguments =
      arguments_of(make_request(operation, draw(operation, family, position, mesh, random)));
  if (family == Family::kUnit || family == Family::kNear) shapes::make_everyday(arguments, random);
  if (family == Family::kNear) move_near(arguments, operation, random);
  if (family == Family::kWorld) shapes::make_drifted(arguments, operation, random);
  if (family == Family::kCancel) make_degenerate(arguments, operation, random);
  for (std::size_t i = 0; i < arguments.size() && family == Family::kMesh; ++i) {
    if (arguments[i].shape() > Shape::kVector)
      shapes::make_from_triangle(arguments[i], corners_at(operation, *mesh, position + i));
  }
  Request request = request_of(operation, arguments);
  if (family != Family::kGrid || !random.one_in(4)) put_boxes_in_order(request);
  return request;
}

Request draw_request(const Operation& operation, Family family, std::uint64_t position,
                     const Material& material, Random& random) {
  if (operation.parameters.empty()) return {.operation = &operation, .arguments = {}};
  if (family == Family::kTie && operation.frame_count == 0 && operation.habits.near_tie == nullptr)
    return tie_by_search(operation, random);
  Request request =
      operation.habits.suits_shapes || family == Family::kNear
          ? draw_shapes(operation, family, position, material.mesh, random)
          : make_request(operation, draw(operation, family, position, material.mesh, random));
  if (operation.frame_count > 0) adapt_to_conversion(request, family, material.frames, random);
  return family == Family::kSpecial ? with_special_values(request, random) : request;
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
  const std::uint64_t position =
      material.mesh == nullptr ? 0 : seed % material.mesh->triangles.size() + index;
  if (!operation.takes_list) return draw_request(operation, family, position, material, random);
  const Operation fixed = with_drawn_length(operation, family, random);
  Request list = draw_request(fixed, family, position, material, random);
  list.operation = &operation;
  relate_elements(list, family, random);
  return list;
}

}  // namespace truevec::conformance
