// Lists the formulas that the textbook profile analyses. These rules stand in for bounded.cpp's:
// they record the step, and pass on the number of that record in place of an error.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "conformance/bounds/textbook.cpp"

namespace truevec::conformance {
namespace {

std::vector<std::string> steps{"One"};  // The only constant, whose error is 0.

std::string step_numbered(double number) { return steps.at(static_cast<std::size_t>(number)); }

template <class Binary>
Bounded<Binary> record(std::string step, std::initializer_list<Bounded<Binary>> operands) {
  for (const Bounded<Binary>& operand : operands) {
    step += operand.value == 1 ? " " + step_numbered(static_cast<double>(operand.error))
                               : " unknown_constant";
  }
  steps.push_back("(" + step + ")");
  return {.value = 1, .error = static_cast<double>(steps.size() - 1)};
}

void list(const std::string& name) {
  Request request;
  for (const float index : {0.0f, 1.0f, 2.0f, 3.0f, 4.0f, 5.0f})
    request.arguments.emplace_back(index);  // An input's value is its index.
  const Allowances allowances = textbook::bound_of(name, Format::kBinary32)(request, 1);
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

template <class Binary>
Bounded<Binary> Bounded<Binary>::input(Number number) {
  return record<Binary>("Input " + std::to_string(static_cast<int>(static_cast<double>(number))),
                        {});
}
template <class Binary>
Bounded<Binary> Bounded<Binary>::operator-() const {
  return record("Negative", {*this});
}
template <class Binary>
Bounded<Binary> Bounded<Binary>::operator+(const Bounded& b) const {
  return record("Plus", {*this, b});
}
template <class Binary>
Bounded<Binary> Bounded<Binary>::operator-(const Bounded& b) const {
  return record("Minus", {*this, b});
}
template <class Binary>
Bounded<Binary> Bounded<Binary>::operator*(const Bounded& b) const {
  return record("Times", {*this, b});
}
template <class Binary>
Bounded<Binary> Bounded<Binary>::operator/(const Bounded& b) const {
  return record("Over", {*this, b});
}
template <class Binary>
Bounded<Binary> Bounded<Binary>::size() const {
  return record("Size", {*this});
}
template <class Binary>
Bounded<Binary> Bounded<Binary>::root() const {
  return record("Root", {*this});
}

template <class Binary>
Bounded<Binary> Bounded<Binary>::worst_of(std::initializer_list<Bounded> formulas) {
  return std::accumulate(formulas.begin() + 1, formulas.end(), *formulas.begin(),
                         [](const Bounded& a, const Bounded& b) {
                           return record("Either", {a, b});
                         });
}

}  // namespace truevec::conformance

int main() {
  for (const char* name : {"dot", "cross", "length", "normalize"}) truevec::conformance::list(name);
}
