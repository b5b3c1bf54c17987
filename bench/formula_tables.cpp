// Users' formulas, against the compiled operation for the same formula and against MPFR.
#include <truevec/formula.hpp>

#include "conformance/catalogue/catalogue.hpp"
#include "tables.hpp"
#include "workload.hpp"

namespace truevec::bench {
namespace {

using V = Vec3<Symbol>;

// The least that can round most results correctly.
constexpr int kQuickMpfrBits = 64;

template <class Float, class Result, class... Args>
void add_formula_row(Table& table, const std::string& name,
                     const Formula<Result(Args...)>& formula) {
  const Operation& operation = conformance::operation_named(name);
  Workload work(smooth_requests(operation, kInCache));
  std::size_t next = 0;
  const auto array_of = [&]<class Shape>(std::type_identity<Shape> /*shape*/) {
    return std::span(reinterpret_cast<const Shape*>(work.arrays().inputs[next++].data()), kInCache);
  };
  const std::tuple inputs{array_of(std::type_identity<symbolic::As<Args, Float>>())...};
  const std::span out(reinterpret_cast<symbolic::As<Result, Float>*>(work.arrays().output.data()),
                      kInCache);

  const std::string row = "formula/" + name + "/";
  const Timing array = timed(row + "array", kInCache, [=] {
    std::apply([&](auto... arrays) { static_cast<void>(formula(arrays..., out)); }, inputs);
  });
  const Timing call = timed(row + "call", kInCache, [=] {
    for (std::size_t i = 0; i < kInCache; ++i)
      out[i] = std::apply([&](auto... arrays) { return formula(arrays[i]...); }, inputs);
  });
  table.rows.push_back({text(name),
                        ratio_at_most(4, {array}, {work.time_array_form(row + "compiled")}),
                        nanoseconds({array}), nanoseconds({call})});
  if (!mpfr_peer().contains(name)) return;
  work.for_peers().mpfr_bits = kQuickMpfrBits;
  table.rows.back().push_back(
      ratio_at_least(10, {work.time_peer(row + "MPFR", mpfr_peer().at(name).inlined)}, {call}));
}

}  // namespace

Table formula_table() {
  Table table{
      "Formulas",
      "Operations of the catalogue, written as a user's [Formula](formulas.md). The ratio is to "
      "the "
      "compiled operation on arrays of 1,024, and its goal is 4. The goal for a single call is 10 "
      "times faster than MPFR at only 64 bits, which allocates nothing and is not always right.",
      {"formula", "array ratio", "array ns", "call ns", "times faster than MPFR"}};
  const auto add = [&](const std::string& name, auto function) {
    const Formula formula(function);
    add_formula_row<float>(table, name, formula);
    add_formula_row<double>(table, name + ":f64", formula);
  };
  add("dot", [](const V& a, const V& b) { return dot(a, b); });
  add("cross", [](const V& a, const V& b) { return cross(a, b); });
  add("length", [](const V& v) { return length(v); });
  add("distance", [](const V& a, const V& b) { return distance(a, b); });
  add("normalize", [](const V& v) { return normalize(v); });
  add("reflect", [](const V& v, const V& n) { return reflect(v, n); });
  add("project", [](const V& v, const V& n) { return project(v, n); });
  add("triangle_normal",
      [](const V& a, const V& b, const V& c) { return triangle_normal(a, b, c); });
  add("rotate", [](const Quaternion<Symbol>& q, const V& v) { return q * v; });
  add("matrix4_inverse", [](const Matrix4<Symbol>& a) { return matrix4_inverse(a); });
  return table;
}

}  // namespace truevec::bench
