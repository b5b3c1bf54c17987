// The families of input. A case depends only on its operation, family, seed and index.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "conformance/catalogue/operation.hpp"
#include "conformance/text/mesh.hpp"

namespace truevec::conformance {

enum class Family { kUnit, kWorld, kGrid, kWide, kCancel, kTie, kSpecial, kNear, kMesh };

// Those that need no mesh.
inline constexpr std::array kGeneratedFamilies{Family::kUnit,    Family::kWorld,  Family::kGrid,
                                               Family::kWide,    Family::kCancel, Family::kTie,
                                               Family::kSpecial, Family::kNear};

inline int first_suite_of(Family family) { return family == Family::kNear ? 2 : 1; }

std::string_view name_of(Family family);

// Throws an Error that suggests the nearest name.
Family family_named(std::string_view name);

struct Material {
  // The mesh family needs it, and visits each of its triangles once before it repeats any.
  const Mesh* mesh = nullptr;
  // Conversions use these, if there are any, in place of drawing their own.
  std::shared_ptr<const Frames> frames{};
};

Request generate(const Operation& operation, Family family, std::uint64_t seed, std::uint64_t index,
                 const Material& material = {});

}  // namespace truevec::conformance
