// Runs a Formula's steps on Bounded numbers, for one format. spec/judge.md has each rule.
#include "conformance/bounds/steps.inl"

#include "conformance/bounds/sums_of_terms.inl"

class StepAnalysis {
 public:
  StepAnalysis(const symbolic::Program& program, const std::vector<StepOutline>& outline,
               const Values& arguments)
      : program_(program),
        outline_(outline),
        arguments_(arguments),
        values_(outline.size()),
        risks_(outline.size()) {}

  Allowances allowances() {
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (i < arguments_.size()) {
        values_[i] = factor(Scalar::input(arguments_[i].to_double()));
        if (!values_[i].number.in_domain) return std::nullopt;
      } else if (outline_[i].is_needed) {
        values_[i] = analysed(i);
        if (program_.steps[i].op != symbolic::Op::kSelect) inherit_risks(i);
      }
    }
    PerNumber<Allowance> allowances;
    for (const std::size_t output : program_.outputs) {
      const Allowances one_number = allow(values_[output].number);
      if (!one_number || !risks_[output].empty()) return std::nullopt;
      allowances.push_back(one_number->front());
    }
    return allowances;
  }

 private:
  // However a chain of products and quotients is grouped, each step of it that is not zero has a
  // size from `least` to `most`, or the reciprocal of one.
  struct Product {
    Scalar number;
    Number least = 1, most = 1;
  };

  static Product factor(const Scalar& number) {
    const Number size = abs(number.value);
    if (!number.in_domain || size == 0) return {number};
    return {number, min(size, Number(1)), max(size + number.error, Number(1))};
  }

  // The factor of 2 leaves room for the roundings.
  static Product in_any_grouping(Product product) {
    product.number.in_domain = product.number.in_domain &&
                               product.least >= 2 * Binary::kLeastNormal &&
                               product.most * 2 * Binary::kLeastNormal <= 1;
    return product;
  }

  Product analysed(std::size_t index) {
    using enum symbolic::Op;
    const symbolic::Step& step = program_.steps[index];
    const auto& [a, a_least, a_most] = values_[step.a];
    const auto& [b, b_least, b_most] = values_[step.b];
    if (is_self_difference(step)) return {{.in_domain = a.in_domain}};
    switch (step.op) {
      case kConstant:
        return factor(constant(step.value));
      case kNegate:
        return {-a, a_least, a_most};
      case kAbs:
        return {a.size(), a_least, a_most};
      case kMultiply:
        return in_any_grouping({a * b, a_least * b_least, a_most * b_most});
      case kDivide:
        return in_any_grouping({over(a, b), a_least / b_most, a_most / b_least});
      case kRoot:
        if (a.value < a.error && !outline_[step.a].is_never_negative) risks_[index].insert(step.a);
        return factor(root_where_real(a));
      case kSelect:
        return selected(index);
      default:
        return factor(chain(outline_[index].terms, step.op == kSlack));
    }
  }

  // An integer may have more digits than a float.
  static Scalar constant(double value) {
    const Scalar number = Scalar::input(value);
    return std::is_same_v<Binary, Binary64> || single(value) == value ? number
                                                                      : loosened(number, 1);
  }

  // Near zero a root magnifies the roundings of this analysis too, which the doubled error covers.
  static Scalar root_where_real(const Scalar& a) {
    if (a.value >= a.error) return root_of(a);
    return root_of({max(a.value, Number(0)), 2 * a.error, a.in_domain && -a.value <= a.error});
  }

  void inherit_risks(std::size_t index) {
    const auto inherit = [&](std::size_t from) {
      risks_[index].insert(risks_[from].begin(), risks_[from].end());
    };
    const symbolic::Step& step = program_.steps[index];
    for (const Term& term : outline_[index].terms) inherit(term.step);
    if (outline_[index].terms.empty()) inherit(step.a), inherit(step.b);
  }

  [[nodiscard]] Scalar chain(const std::vector<Term>& links, bool is_comparison) const {
    Terms terms;
    for (const auto& [step, is_negated] : links)
      terms.push_back(is_negated ? -values_[step].number : values_[step].number);
    if (is_comparison && terms.size() == 2) {  // Comparing two numbers does not round.
      return {terms[0].value + terms[1].value, terms[0].error + terms[1].error,
              terms[0].in_domain && terms[1].in_domain};
    }
    const auto is_exact_zero = [](const Scalar& term) {
      return term.in_domain && term.value == 0 && term.error == 0;
    };
    terms.erase(std::remove_if(terms.begin(), terms.end(), is_exact_zero), terms.end());
    // Two terms have one order, whose rounding follows the size of their sum and not their own.
    return terms.size() == 2 ? terms[0] + terms[1] : sum_of(terms);
  }

  Product selected(std::size_t index) {
    const symbolic::Step& step = program_.steps[index];
    const Scalar& slack = values_[step.c].number;
    if (!slack.in_domain) return {slack};
    const unsigned possible = (slack.value < slack.error ? symbolic::kIfNegative : 0) |
                              (abs(slack.value) <= slack.error ? symbolic::kIfZero : 0) |
                              (-slack.value < slack.error ? symbolic::kIfPositive : 0);
    const bool may_take_first = (possible & step.signs) != 0;
    const bool may_take_second = (possible & ~step.signs) != 0;
    risks_[index] = risks_[step.c];
    for (const bool first : {true, false}) {
      if (!(first ? may_take_first : may_take_second)) continue;
      for (const std::size_t risk : risks_[first ? step.a : step.b]) {
        if (!guards(program_, step, first, risk)) risks_[index].insert(risk);
      }
    }
    if (may_take_first != may_take_second) return values_[may_take_first ? step.a : step.b];

    if (exact_.empty()) exact_ = exact_steps(program_, arguments_);
    Scalar taken = values_[step.a].number, other = values_[step.b].number;
    if (!takes_first(step, exact_)) std::swap(taken, other);
    // The other branch may be exact, so the last term covers the roundings of this analysis.
    const Number gap = abs(other.value - taken.value);
    const Number margin = Binary::kUnitRoundoff * (abs(taken.value) + 4 * gap);
    return factor({taken.value, max(taken.error, other.error + gap + margin),
                   taken.in_domain && other.in_domain});
  }

  const symbolic::Program& program_;
  const std::vector<StepOutline>& outline_;
  const Values& arguments_;
  std::vector<Product> values_;
  // For each step, those under its roots that may come out negative, unless a select guards them.
  std::vector<std::set<std::size_t>> risks_;
  std::vector<oracle::Real> exact_;  // Empty until a condition is in doubt.
};
