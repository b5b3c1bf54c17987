// Formulas on the oracle's Real equal MPFR, and each operation on Reals equals that on doubles.
#include <random>

#include <truevec/oracle/nested.hpp>

#include "oracle/number.hpp"
#include "support/generators.hpp"
#include "support/mpfr_number.hpp"

namespace truevec::test {
namespace {

using oracle::Real;

// Few enough steps that MPFR's noise stays far below any value that is not zero.
template <class Number>
std::vector<Number> random_formula(std::mt19937_64 chance, int exponents) {
  std::vector<Number> steps;
  for (int i = 0; i < 4; ++i) {
    const auto digits = static_cast<double>(static_cast<std::int64_t>(chance()) >> 11);
    const int exponent = static_cast<int>(chance() >> 40) % (2 * exponents) - exponents;
    steps.emplace_back(std::ldexp(digits, exponent - 52));
  }
  for (int i = 0; i < 9; ++i) {
    const Number a = steps.back(), b = steps[chance() % (steps.size() - 1)];
    const std::uint64_t kind = chance() % 6;
    if (kind == 0) steps.push_back(a + b);
    if (kind == 1) steps.push_back(b - a * Number(0.75));
    if (kind == 2) steps.push_back(a * b);
    if (kind == 3) steps.push_back(a / b);
    if (kind == 4) steps.push_back(sqrt(abs(a)));
    if (kind == 5) steps.push_back(sqrt(a * a + b * b) - abs(a));
  }
  return steps;
}

// Spec: real.arithmetic, real.rounding
TEST(Reals, RoundRandomFormulasAsMpfrDoes) {
  for (unsigned seed = 0; seed < 600; ++seed) {
    const int exponents = seed % 10 == 0 ? 1000 : 20;
    const Mpfr::Precision enough(seed % 10 == 0 ? 1 << 17 : 1 << 13);
    const auto exact = random_formula<Real>(std::mt19937_64(seed), exponents);
    const auto reference = random_formula<Mpfr>(std::mt19937_64(seed), exponents);
    for (std::size_t i = 0; i < exact.size(); ++i) {
      ASSERT_EQ(exact[i].rounded<double>(), reference[i].to_double(MPFR_RNDN)) << seed << ' ' << i;
      ASSERT_EQ(exact[i].rounded<float>(), reference[i].to_float(MPFR_RNDN)) << seed << ' ' << i;
    }
  }
}

TEST(Reals, DivideLongIntegersExactly) {
  for (const unsigned divisor_power : {1500U, 4000U, 9000U}) {
    for (const unsigned quotient_power : {900U, 2000U, 7000U}) {
      const oracle::Integer divisor = pow(oracle::Integer(3), divisor_power);
      const oracle::Integer quotient = pow(oracle::Integer(7), quotient_power);
      EXPECT_TRUE(oracle::floor_quotient(quotient * divisor, divisor) == quotient);
      EXPECT_TRUE(oracle::floor_quotient(quotient * divisor - 1, divisor) == quotient - 1);
    }
  }
}

using AllDigits = std::vector<std::array<std::uint64_t, 6>>;

// Arithmetic that changes no value makes a result's digits come from its formula.
template <class Result>
AllDigits all_digits(const Result& result, bool after_arithmetic) {
  AllDigits all;
  const auto append = [&](const Real& x) {
    const oracle::Digits d = (after_arithmetic ? x * 3 / 3 : x).digits();
    return all.emplace_back(std::array<std::uint64_t, 6>{
        static_cast<unsigned>(d.kind), d.negative && !x.is_nan(), d.leading, d.trailing,
        static_cast<unsigned>(d.exponent), d.has_more});
  };
  if constexpr (std::is_scalar_v<Result>) {
    append(Real(result));
  } else if constexpr (std::is_same_v<Result, Real>) {
    append(result);
  } else {
    oracle::each_number(result, append);
  }
  return all;
}

template <class Shape>
Shape next_shape(const conformance::Value*& next) {
  const auto take = [&](double /*zero*/) { return next++->to_double(); };
  if constexpr (std::is_scalar_v<Shape>) {
    return take(0);
  } else {
    return oracle::each_number(Shape(), take);
  }
}

// The type of `on_reals` chooses among the overloads of `on_doubles`.
template <class Shape>
struct InDoubles : std::type_identity<double> {};
template <template <class> class Shape>
struct InDoubles<Shape<Real>> : std::type_identity<Shape<double>> {};

template <class Result, class... Shapes>
void expect_the_same_on_reals(const std::string& name, Result (* /*on_reals*/)(Shapes...),
                              Result (*on_doubles)(typename InDoubles<Shapes>::type...),
                              const auto& nested) {
  for (const std::string& row : {name, name + ":f64"}) {
    for (const Request& request : sample(conformance::operation_named(row), 4)) {
      const conformance::Value* next = request.arguments.data();
      const std::tuple arguments{next_shape<typename InDoubles<Shapes>::type>(next)...};
      const Result direct = std::apply(on_doubles, arguments);
      const auto by_steps =
          std::apply([&](const auto&... x) { return nested(oracle::exactly(x)...); }, arguments);
      ASSERT_EQ(all_digits(by_steps, false), all_digits(direct, false)) << replay_command(request);
      ASSERT_EQ(all_digits(direct, true), all_digits(direct, false)) << replay_command(request);
    }
  }
}

// Spec: real.nesting, real.results
TEST(Reals, GiveEachOperationTheValueThatItHasOnDoubles) {
#define TRUEVEC_OPERATION(name, ...)                                         \
  expect_the_same_on_reals(#name, oracle::on_reals::name, oracle::f64::name, \
                           [](const auto&... x) { return oracle::name(x...); });
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_FORMULA TRUEVEC_OPERATION
#define TRUEVEC_COMPOSED TRUEVEC_OPERATION
#include "formula/operations.def"
}

// Spec: real.qualified
TEST(Reals, NestInQualifiedCallsAndLeaveOtherCallsAlone) {
  const Vec3f a{1, 2, 3};
  const Vec3d b{0.1, 0, 0};
  EXPECT_TRUE(oracle::dot(oracle::cross(a, b), {0, 1, 0}) == 3 * Real(0.1));
  EXPECT_TRUE(oracle::f64::length(oracle::normalize(oracle::add(a, b))) == 1);
  EXPECT_TRUE(oracle::dot({1, 2, 3}, {4, 5, 6}) == 32);
  EXPECT_TRUE(oracle::dot({0.5, 0, 0}, a) == 0.5);
  EXPECT_TRUE(oracle::f64::dot({0.1, 0, 0}, {1, 0, 0}) == 0.1);
  Real (*const on_floats)(Vec3f, Vec3f) = &oracle::dot;
  EXPECT_TRUE(on_floats(a, a) == 14);
}

}  // namespace
}  // namespace truevec::test
