// Judges two functions, with no test framework.
#include <truevec/judge.hpp>

int main() {
  using truevec::Symbol;
  const truevec::Formula mean([](const Symbol& a, const Symbol& b) { return (a + b) / 2; });
  const auto sound = [](float a, float b) { return (a + b) * 0.5f; };
  const auto faulty = [](float a, float b) { return a + b * 0.5f; };
  return truevec::judge(mean, sound, {.count = 200}) &&
                 !truevec::judge(mean, faulty, {.count = 200})
             ? 0
             : 1;
}
