// Prints a line for each algebraic formula in each format: its name, the format, the traits that
// choose how a call of it runs, and after a colon its term of Form.v.
#include <iostream>
#include <string>

#include "formula/leaves.hpp"
#include "stages/scalar.hpp"

namespace truevec::tracer {
namespace {

std::string term_of(const formula::Step& step) {
  const std::string one = ' ' + std::to_string(step.a), two = one + ' ' + std::to_string(step.b);
  switch (step.op) {
    case Op::kInput:
      return "TInput";
    case Op::kConstant:
      return "TConstant (" + std::to_string(step.number) + ")";
    case Op::kAdd:
      return "TAdd" + two;
    case Op::kSubtract:
      return "TSubtract" + two;
    case Op::kSlack:
      return "TSlack" + two;
    case Op::kNegate:
      return "TNegate" + one;
    case Op::kAbs:
      return "TAbs" + one;
    case Op::kMultiply:
      return "TMultiply" + two;
    case Op::kDivide:
      return "TDivide" + two;
    case Op::kRoot:
      return "TRoot" + one;
    case Op::kOneIfZero:
      return "TOneIfZero" + one;
    default:
      return "NotAlgebraic";
  }
}

void print_term(const formula::Tape& tape, bool is_double, const char* gives, int limit) {
  std::cout << ": Form " << (is_double ? "Binary64 " : "Binary32 ") << gives << ' '
            << (limit == formula::kNoLimit ? "None" : "(Some " + std::to_string(limit) + "%Z)");
  std::cout << " (";
  for (formula::Index i = 0; i < tape.size; ++i) std::cout << term_of(tape.steps[i]) << " :: ";
  std::cout << "nil) (";
  for (const formula::Index output : tape.results()) std::cout << output << "%nat :: ";
  std::cout << "nil)\n";
}

template <class F>
void print_form(const std::string& name) {
  if constexpr (F::kIsAlgebraic) {
    const auto trait = [](bool holds, const char* word) { std::cout << (holds ? word : ""); };
    std::cout << name << (F::kIsDouble ? " double" : " float");
    trait(F::kIsCompact, " compact");
    trait(formula::is_one_instruction(F::kTape, /*fused=*/false), " native");
    trait(formula::is_one_instruction(F::kTape, /*fused=*/true), " native_if_fused");
    trait(formula::treats_axes_alike(F::kTape), " axes_alike");
    trait(formula::is_componentwise(F::kTape), " componentwise");
    trait(formula::PolynomialSign<F>, " polynomial_sign");
    const char* const gives = F::kIsSign ? "Sign" : F::kIsPredicate ? "Truth" : "Numbers";
    print_term(F::kTape, F::kIsDouble, gives, kLimitOf<F>);
  }
}

// Lanes run a componentwise formula on one number each. That form is called NAME_x.
template <class F>
void print_with_component(const std::string& name) {
  print_form<F>(name);
  if constexpr (formula::is_componentwise(F::kTape))
    print_form<typename F::OneComponent>(name + "_x");
}

template <template <auto, class> class Form, auto Formula>
void print_both_formats(const std::string& name) {
  print_with_component<Form<Formula, float>>(name);
  print_with_component<Form<Formula, double>>(name);
}

template <auto Formula, class Float>
using FullForm = formula::Form<Formula, Float>;

}  // namespace
}  // namespace truevec::tracer

int main() {
  using namespace truevec;
#define TRUEVEC_OPERATION(name, ...) \
  tracer::print_both_formats<tracer::FullForm, formula::name>(#name);
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_PART(name) tracer::print_both_formats<formula::CompactForm, formula::name>(#name);
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"
}
