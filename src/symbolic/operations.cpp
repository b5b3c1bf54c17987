// The catalogue on Symbols: each operation's tape is played again, onto the user's formula.
#include <limits>
#include <map>
#include <stdexcept>
#include <string>

#include <truevec/symbol_operations.hpp>

#include "formula/form.hpp"
#include "symbolic/node.hpp"

namespace truevec::symbolic {
namespace {

using Symbols = std::vector<Symbol>;
using V = Vec3<Symbol>;
using Q = Quaternion<Symbol>;

Symbols replayed(const formula::Tape& tape, Symbols values) {
  for (const auto& [op, a, b, number] :
       std::span(tape.steps).subspan(tape.input_count, tape.size - tape.input_count)) {
    values.push_back(op == Op::kConstant    ? Symbol(number)
                     : op == Op::kOneIfZero ? select(values[a] == 0, 1, values[a])
                                            : Node::step(op, values[a], values[b]));
  }
  Symbols results;
  for (const formula::Index at : tape.results()) results.push_back(values[at]);
  return results;
}

template <auto Formula>
Symbols results_of(const Symbols& arguments) {
  using Result = typename formula::Signature<decltype(Formula)>::Result;
  Symbols results = replayed(formula::kTapeOf<Formula, formula::Axes::kAll>, arguments);
  if constexpr (std::is_same_v<Result, formula::Signum>) {
    // An infinity makes it NaN.
    return {sign(results[0]) + (results[0] - results[0])};  // NOLINT(misc-redundant-expression)
  } else if constexpr (std::is_same_v<Result, formula::Condition>) {
    Symbol all = 1;
    for (const Symbol& slack : results) all = select(slack >= 0, all, 0);
    return {all};
  } else {
    return results;
  }
}

template <auto Formula>
Q quaternion_of(const auto&... arguments) {
  return made_of<Q>(results_of<Formula>(symbols_of(arguments...)));
}

Q not_a_rotation() {
  const Symbol nan = std::numeric_limits<float>::quiet_NaN();
  return {nan, nan, nan, nan};
}

// The cases of these three are those of composed/rotations.cpp.
namespace with_cases {

Q nlerp(const Q& q, const Q& r, const Symbol& t) {
  const auto is_short = made_of<Condition>(results_of<formula::is_short_way>(symbols_of(q, r)));
  return quaternion_of<formula::blend>(q, select(is_short, r, {-r.x, -r.y, -r.z, -r.w}), t);
}

Q rotation_between(const V& a, const V& b) {
  const Q arc = quaternion_of<formula::shortest_arc>(a, b);
  const Symbol x = abs(a.x), y = abs(a.y), z = abs(a.z);
  const V across = normalize(
      cross(a, select(x <= y && x <= z, V{1, 0, 0}, select(y <= z, V{0, 1, 0}, {0, 0, 1}))));
  const auto has_direction = [](const V& v) { return is_valid(v) && length_squared(v) > 0; };
  return select(
      arc.w >= 0, arc,
      select(has_direction(a) && has_direction(b), Q{across.x, across.y, across.z, 0}, arc));
}

Q matrix_to_quaternion(const Matrix3<Symbol>& m) {
  using Parts = Matrix3<Symbol>;  // The arguments of unit_row.
  const Symbol &xx = m.x.x, &yy = m.y.y, &zz = m.z.z;
  const Condition is_w = yy >= -zz && zz >= -xx && xx >= -yy, is_x = xx >= yy && xx >= zz,
                  is_y = yy >= zz;
  const auto pick = [&](const auto& w, const auto& x, const auto& y, const auto& z) {
    return select(is_w, w, select(is_x, x, select(is_y, y, z)));
  };
  const Symbols entries = symbols_of(m);
  const auto parts_for = [&](std::size_t i) {
    const std::size_t j = (i + 1) % 3, k = (i + 2) % 3;
    const auto at = [&](std::size_t row, std::size_t column) { return entries[3 * column + row]; };
    return Parts{{at(j, i), at(k, i), at(k, j)},
                 {at(i, j), at(i, k), -at(j, k)},
                 {at(i, i), -at(j, j), -at(k, k)}};
  };
  const Parts for_w{{m.y.z, m.z.x, m.x.y}, {-m.z.y, -m.x.z, -m.y.x}, {xx, yy, zz}};
  const Q row =
      quaternion_of<formula::unit_row>(pick(for_w, parts_for(0), parts_for(1), parts_for(2)));
  const auto& [a, b, c, d] = row;
  return select(is_valid(m.x) && is_valid(m.y) && is_valid(m.z),
                pick(row, Q{d, a, b, c}, Q{b, d, a, c}, Q{a, b, d, c}), not_a_rotation());
}

}  // namespace with_cases

template <class... Args>
Symbols applied(Q (*function)(const Args&...), const Symbols& arguments) {
  return symbols_of(std::apply(function, made_of<std::tuple<Args...>>(arguments)));
}

template <auto Function>
Symbols by_cases(const Symbols& arguments) {
  return applied(Function, arguments);
}

}  // namespace

Symbols recorded(std::string_view name, const Symbols& arguments) {
  static const std::map<std::string_view, Symbols (*)(const Symbols&)> kOperations{
#define TRUEVEC_OPERATION(name, ...) {#name, results_of<formula::name>},
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_FORMULA TRUEVEC_OPERATION
#include "formula/operations.def"
      {"nlerp", by_cases<with_cases::nlerp>},
      {"rotation_between", by_cases<with_cases::rotation_between>},
      {"matrix_to_quaternion", by_cases<with_cases::matrix_to_quaternion>}};
  const auto found = kOperations.find(name);
  if (found == kOperations.end() || name == "angle")
    throw std::invalid_argument("truevec::Formula: " + std::string(name) +
                                " cannot be part of one");
  return found->second(arguments);
}

}  // namespace truevec::symbolic
