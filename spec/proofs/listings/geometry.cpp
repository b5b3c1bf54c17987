// Lists the oracle's formulas on triangles, rotations and matrices: NAME_K is number K of the
// result, and x has the numbers of the arguments.
#include <array>
#include <bit>
#include <tuple>

#include "oracle_numbers.hpp"

#define Number listing::Exact
#define Real listing::Exact
#define Sign listing::Exact
#define float listing::Exact
#define double listing::Exact
#define Vec3f Vec3<listing::Exact>
#define Vec3d Vec3<listing::Exact>
#include "oracle/geometry.cpp"
#undef Vec3d
#undef Vec3f
#undef double
#undef float
#undef Sign
#undef Real
#undef Number

namespace truevec::listing {
namespace {

template <class Shape>
using Numbers = std::array<Symbol, sizeof(Shape) / sizeof(Symbol)>;

template <class Shape>
Shape next_argument(int& taken) {
  Numbers<Shape> numbers;
  for (Symbol& number : numbers) number = call("x", {Symbol(std::to_string(taken++) + "%nat")});
  return std::bit_cast<Shape>(numbers);
}

template <class Result, class... Shapes>
void list(const std::string& name, Result (*in_oracle)(Shapes...)) {
  int taken = 0;
  const std::tuple<Shapes...> arguments{next_argument<Shapes>(taken)...};
  for (std::size_t k = 0; k < Numbers<Result>().size(); ++k) {
    define(name + "_" + std::to_string(k) + " (x : nat -> number)",
           [&] { return std::bit_cast<Numbers<Result>>(std::apply(in_oracle, arguments))[k]; });
  }
}

}  // namespace
}  // namespace truevec::listing

int main() {
#define TRUEVEC_FORMULA(name, ...) truevec::listing::list(#name, truevec::oracle::name);
#include "formula/operations.def"
}
