// Lists the formulas that the textbook profile analyses. These rules stand in for bounded.cpp's:
// they record the step, and pass on the number of that record in place of an error.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "conformance/judge/textbook.cpp"

namespace truevec::conformance {
namespace {

std::vector<std::string> steps{"One"};  // The only constant, whose error is 0.

std::string step_numbered(double number) { return steps.at(static_cast<std::size_t>(number)); }

Bounded record(std::string step, std::initializer_list<Bounded> operands) {
  for (const Bounded& operand : operands) {
    step += operand.value == 1 ? " " + step_numbered(operand.error) : " unknown_constant";
  }
  steps.push_back("(" + step + ")");
  return {.value = 1, .error = static_cast<double>(steps.size() - 1)};
}

void list(const std::string& name, const Allowances& allowances) {
  if (!allowances) return;
  for (std::size_t i = 0; i < allowances->size(); ++i) {
    const Allowance& allowance = (*allowances)[i];
    const bool symmetric = allowance.below == allowance.above;
    std::cout << "Definition " << name
              << (allowances->size() == 1 ? "" : std::string{'_', "xyz"[i]})
              << " := " << (symmetric ? step_numbered(allowance.above) : "lopsided") << ".\n";
  }
}

}  // namespace

Bounded input(float value) {
  return record("Input " + std::to_string(static_cast<int>(value)), {});
}
Bounded abs(const Bounded& a) { return record("Size", {a}); }
Bounded operator+(const Bounded& a, const Bounded& b) { return record("Plus", {a, b}); }
Bounded operator-(const Bounded& a, const Bounded& b) { return record("Minus", {a, b}); }
Bounded operator*(const Bounded& a, const Bounded& b) { return record("Times", {a, b}); }
Bounded operator/(const Bounded& a, const Bounded& b) { return record("Over", {a, b}); }
Bounded sqrt(const Bounded& a) { return record("Root", {a}); }

Bounded worst_of(std::initializer_list<Bounded> formulas) {
  return std::accumulate(formulas.begin() + 1, formulas.end(), *formulas.begin(),
                         [](const Bounded& a, const Bounded& b) {
                           return record("Either", {a, b});
                         });
}

}  // namespace truevec::conformance

int main() {
  using namespace truevec::conformance;
  const truevec::Vec3f a{0, 1, 2}, b{3, 4, 5};  // An input's value is its index.
  list("dot", textbook::dot(a, b));
  list("cross", textbook::cross(a, b));
  list("length", textbook::length(a));
  list("normalize", textbook::normalize(a));
}
