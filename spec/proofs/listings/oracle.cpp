// Lists the formulas of the oracle's vector operations.
#include <array>
#include <utility>

#include "formula/form.hpp"
#include "oracle_numbers.hpp"

#define Number listing::Exact
#define Real listing::Exact
#define float listing::Exact
#define double listing::Exact
#define Vec3f Vec3<listing::Exact>
#define Vec3d Vec3<listing::Exact>
#include "oracle/operations.cpp"
#undef Vec3d
#undef Vec3f
#undef double
#undef float
#undef Real
#undef Number

namespace truevec::listing {
namespace {

Exact argument(formula::Symbol /*shape*/, const Symbol& name) { return name; }
Vec3<Exact> argument(formula::Vector /*shape*/, const Symbol& name) {
  return {call("vx", {name}), call("vy", {name}), call("vz", {name})};
}

Symbol listed(bool holds) { return truth(holds); }
Symbol listed(const Exact& number) { return number; }
Symbol listed(const Vec3<Exact>& v) { return call("Vector", {v.x, v.y, v.z}); }

std::string type_of(formula::Symbol /*shape*/) { return "number"; }
std::string type_of(formula::Vector /*shape*/) { return "vector"; }

// The library's formula only says which shapes the arguments have.
template <class Result, class... Shapes>
void list(const std::string& name, Result (* /*formula*/)(Shapes...), const auto& in_oracle) {
  [&]<std::size_t... I>(std::index_sequence<I...>) {
    const std::array names{"a" + std::to_string(I)...};
    define((name + ... + (" (" + names[I] + " : " + type_of(Shapes()) + ")")),
           [&] { return listed(in_oracle(argument(Shapes(), Symbol(names[I]))...)); });
  }
  (std::index_sequence_for<Shapes...>());
}

}  // namespace
}  // namespace truevec::listing

int main() {
  using namespace truevec;
#define TRUEVEC_OPERATION(name, ...) \
  listing::list(#name, formula::name, [](const auto&... x) { return oracle::name(x...); });
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"
}
