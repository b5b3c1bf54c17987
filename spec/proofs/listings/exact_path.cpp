// Lists each function of the exact path above the digits, with the calls that it makes as unknowns.
#include "exact_stand_ins.hpp"

#ifdef __clang__
#pragma clang diagnostic ignored "-Wkeyword-macro"
#endif
#pragma GCC diagnostic ignored "-Wunused-function"  // The angle's guess is not listed.

// NOLINTBEGIN
#define exact listed
#define constexpr const
#define double Double
#define float Single
#define int Integer
#define unsigned Natural
#define NAMED(function, ...) function(__VA_ARGS__ __VA_OPT__(, ) Named())
#define is_zero(...) NAMED(is_zero, __VA_ARGS__)
#define sum(...) NAMED(sum, __VA_ARGS__)
#define negated(...) NAMED(negated, __VA_ARGS__)
#define product(...) NAMED(product, __VA_ARGS__)
#define sign(...) NAMED(sign, __VA_ARGS__)
#define roughly(...) NAMED(roughly, __VA_ARGS__)
#define is_ordinary(...) NAMED(is_ordinary, __VA_ARGS__)
#define kind_of(...) NAMED(kind_of, __VA_ARGS__)
#define may_cancel(...) NAMED(may_cancel, __VA_ARGS__)
#define lifted(...) NAMED(lifted, __VA_ARGS__)
#define result_of(...) NAMED(result_of, __VA_ARGS__)
#define rounded(...) NAMED(rounded, __VA_ARGS__)
#define search_nearest(...) NAMED(search_nearest, __VA_ARGS__)
#define is_beyond(bits) ask(__COUNTER__, is_beyond, bits, low, high, stride)
#include "exact/quotients.cpp"
#include "exact/settle.cpp"
#include "exact/surds.cpp"
#define cosine_exceeds(...) NAMED(cosine_exceeds, __VA_ARGS__)
#define guess_angle(...) NAMED(guess_angle, __VA_ARGS__)
#define angle(...) NAMED(angle, __VA_ARGS__)
// clang-format off
#define for(...) for (__VA_ARGS__) if (begins_term(n))
// clang-format on
#include "exact/angle.cpp"
#undef for
#undef angle
#undef guess_angle
#undef cosine_exceeds
#undef exact
#undef constexpr
#undef double
#undef float
#undef int
#undef unsigned
#undef is_zero
#undef sum
#undef negated
#undef product
#undef sign
#undef roughly
#undef is_ordinary
#undef kind_of
#undef may_cancel
#undef lifted
#undef result_of
#undef rounded
#undef search_nearest
// NOLINTEND

namespace truevec::listed {

Quotient quotient_named(const std::string& name) {
  return {Double(form("kind_in", name)), Ref(form("top_of", name)), Ref(form("bottom_of", name))};
}

std::string quotient_text(const Quotient& x) {
  const auto fields = [](const Quotient& q) { return form("Ratio", q.kind, q.top, q.bottom); };
  const std::string kind = text_of(x.kind);
  const auto start = kind.find(' ') + 1;
  const std::string name = kind.substr(start, kind.size() - start - 1);
  return fields(x) == fields(quotient_named(name)) ? name : fields(x);
}

Quotient lifted(Surds&, const Double& number, Named) {
  return quotient_named(form("lifted", number));
}

Quotient result_of(Surds&, const formula::OpOfStep& op, const Quotient& a, const Quotient& b,
                   Named) {
  const std::string both = bound(form("result_of (same i)", memory.roots, form("operator_of", op),
                                      quotient_text(a), quotient_text(b)));
  memory.roots.text = form("fst", both);
  return quotient_named(form("snd", both));
}

namespace {

std::string truth(bool value) { return value ? "true" : "false"; }

void list(const std::string& signature, const auto& code, const Start& start = {}) {
  define(signature, explore(code, start));
}

void list_each_operator(const std::string& signature, const auto& code) {
  std::string cases;
  for (const auto& each : kOperators)
    cases += " | " + each.second + " => " + explore([&] { return code(each.first); }) + "\n";
  define(signature, "match op with\n" + cases + " end");
}

void list_kinds() {
  const Double a("a"), b("b");
  list("is_ordinary a", [&] { return truth(is_ordinary(a, nullptr)); });
  list("kind_of_number a", [&] { return kind_of(a, nullptr); });
  list_each_operator("may_cancel op a b",
                     [&](Op op) { return truth(may_cancel(op, a, b, nullptr)); });
  list_each_operator("kind_of_step op a b", [&](Op op) { return kind_of(op, a, b, nullptr); });
}

void list_surds(Surds& surds) {
  const Ref x("x"), y("y");
  const std::string binary = " : surd * surd -> option surd) x y";
  define("one", fields_of(kOne));
  list("is_zero x", [&] { return truth(is_zero(x, nullptr)); });
  list("sum (sum" + binary, [&] { return form("Some", surds.sum(x, y, nullptr)); });
  list("product (product" + binary, [&] { return form("Some", surds.product(x, y, nullptr)); });
  list("negated (negated : surd -> option surd) x",
       [&] { return form("Some", surds.negated(x, nullptr)); });
  list("sign (sign : surd -> option Z) x", [&] { return form("Some", surds.sign(x, nullptr)); });
  list("roughly (roughly : surd -> option rough) x", [&] {
    const Rough result = Surds::roughly(x, nullptr);
    return form("Some", form(result.fraction, ",", result.exponent));
  });
}

void list_quotients(Surds& surds) {
  list("lifted a", [&] { return quotient_text(lifted(surds, Double("a"), nullptr)); });
  list_each_operator("result_of (same : surd -> surd -> bool) (roots : Z) op a b", [&](Op op) {
    memory.roots.text = "roots";
    const Quotient result = result_of(surds, op, quotient_named("a"), quotient_named("b"), nullptr);
    return form("Some", form(memory.roots, ",", quotient_text(result)));
  });
  list("size_of_ratio (a b : rough)",
       [] { return size_of_ratio(rough_named("a"), rough_named("b")); });
}

template <class Float>
void list_rounding(Arena& arena, Surds& surds) {
  const std::string format = std::string("_") + Float::kFormat;
  list("rounded" + format + " (roughly : surd -> option rough) x",
       [&] { return form("Some", rounded<Float>(arena, surds, quotient_named("x"), nullptr)); });

  const auto search = [] {
    const auto compare = [](const Digits& m) { return Order{{bound(form("compare_with", m))}}; };
    return form("Some", form("Done", search_nearest<Float>(Double("guess"), compare, nullptr)));
  };
  const std::array<Start, kCallSites.size()> starts{
      {{0, {false}}, {1, {false, true}}, {2, {false, false}}, {3, {false, true, false, true}}}};
  const std::string turn = " : option (turn question value)";
  list("first_question" + format + " guess" + turn, search);
  std::string cases;
  for (const Start& start : starts) {
    cases += std::string(" | ") + kCallSites.at(static_cast<::std::size_t>(start.cut)) + " => " +
             explore(search, start) + "\n";
  }
  define("answered" + format + " site (bits low high stride : Z) (beyond : bool)" + turn,
         "match site with\n" + cases + " end");
  lists_is_beyond = true;
  list("is_beyond" + format + " (compare_with : number -> option comparison) bits", search,
       starts[0]);
  lists_is_beyond = false;
}

template <class Float>
void list_settle() {
  const auto code = [] {
    const std::array inputs{Float("(input i)"), Float("NaN")};
    std::array outputs{Float("(outputs i)"), Float("NaN")};
    memory.outputs = {&outputs.front(), &outputs.back()};
    settle(Tape{}, inputs.data(), outputs.data(), Natural("in_doubt"));
    return form("Some", form("Done", outputs_text()));
  };
  const std::string format = std::string("_") + Float::kFormat;
  const std::string turn = " (outputs : nat -> value) : option (turn memory (nat -> value))";
  list("first_memory" + format + turn, code);
  define("settle_turn" + format + " test i roots (values : nat -> quotient)" + turn,
         form("match test with OverSteps =>", explore(code, {0}), "\n | OverOutputs =>",
              explore(code, {1, {false}}), "end"));
}

void list_angle() {
  const auto series = [] {
    const bool answer = cosine_exceeds(View("x"), View("p"), View("q"), nullptr);
    return form("Some", form("Done", truth(answer)));
  };
  const std::string turn = " : option (turn partial_sum bool)";
  list("first_sum p q" + turn, series);
  list("series_turn x n term excess" + turn, series, {0});
  const std::string arguments = " terms y_squared x start";
  const View y_squared("y_squared"), x("x");
  list("angle_Binary32" + arguments,
       [&] { return form("Some", angle<Single>(y_squared, x, nullptr)); });
  list("angle_Binary64" + arguments,
       [&] { return form("Some", angle<Double>(y_squared, x, nullptr)); });
}

}  // namespace
}  // namespace truevec::listed

int main() {
  using namespace truevec::listed;
  Ref::the_one = &kOne;
  Arena arena;
  Surds surds(arena);
  list_kinds();
  list_surds(surds);
  list_quotients(surds);
  list_rounding<Single>(arena, surds);
  list_rounding<Double>(arena, surds);
  list_settle<Single>();
  list_settle<Double>();
  list_angle();
}
