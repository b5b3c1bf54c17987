// Lists convert_box, convert_box_outward and convert_position for each of the 48 axis mappings.
#include <algorithm>
#include <array>
#include <limits>
#include <string>

#include "frames/geometry.hpp"
#include "symbol.hpp"

namespace truevec::listing {

// A component of a result, which may be infinite.
struct End {
  Symbol symbol;
  bool is_infinity = false;

  [[nodiscard]] Symbol listed() const { return is_infinity ? Symbol("Above") : symbol; }
  End operator-() const { return {call("opposite", {listed()})}; }
};

// Stands in for frames::rescaled, whose contract is x k, correctly rounded.
template <class Out>
End rescaled(const Symbol& x, const detail::Factor& /*k*/, frames::Rounding rounding) {
  const std::array names{"nearest f k", "down f k", "up f k"};
  static_assert(static_cast<int>(frames::Rounding::kDown) == 1 &&
                static_cast<int>(frames::Rounding::kUp) == 2);
  return {call(names.at(static_cast<std::size_t>(rounding)), {x})};
}

}  // namespace truevec::listing

template <>
struct std::numeric_limits<truevec::listing::End> {
  static constexpr truevec::listing::End infinity() { return {{}, true}; }
};

namespace truevec::listing {
namespace {

using Shapes = frames::plain::Shapes<End>;

Vec3<Symbol> vector(const std::string& name) {
  const Symbol whole(name);
  return {call("vx", {whole}), call("vy", {whole}), call("vz", {whole})};
}

Symbol listed(const Vec3<End>& v) {
  return call("Vector", {v.x.listed(), v.y.listed(), v.z.listed()});
}

std::string listed_box(const detail::Mapping& mapping, bool outward) {
  const auto convert = [&] {
    const auto [min, max] = Shapes::box(mapping, vector("a"), vector("b"), outward);
    return infix(listed(min), ",", listed(max));
  };
  return " (fun k a b => " + explore(convert, {}) + ")\n";
}

void list(const std::string& name, const detail::Mapping& mapping) {
  std::cout << "Definition " << name << " f := Conversion (Vector";
  for (const detail::Source& source : mapping.sources)
    std::cout << " (v"
              << "xyz"[source.index] << ", " << truth(source.negated).text() << ")";
  std::cout << ") (fun k p => " << listed(Shapes::position(mapping, vector("p"))[0]).text() << ")\n"
            << listed_box(mapping, /*outward=*/false) << listed_box(mapping, /*outward=*/true)
            << ".\n";
}

void list_conversions() {
  std::string all;
  int count = 0;
  std::array<unsigned, 3> order{0, 1, 2};
  do {
    for (unsigned signs = 0; signs < 8; ++signs) {
      detail::Mapping mapping;
      for (unsigned axis = 0; axis < 3; ++axis)
        mapping.sources.at(axis) = {.index = order.at(axis), .negated = (signs >> axis) % 2 == 1};
      const std::string name = "conversion" + std::to_string(count++);
      list(name, mapping);
      all += name + " f :: ";
    }
  } while (std::next_permutation(order.begin(), order.end()));
  std::cout << "Definition conversions f := " << all << "nil.\n";
}

}  // namespace
}  // namespace truevec::listing

int main() { truevec::listing::list_conversions(); }
