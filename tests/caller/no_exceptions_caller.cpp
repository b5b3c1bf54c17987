// Asks whether frames are good, in a program built without exceptions.
#include <cstdio>

#include <truevec/truevec.hpp>

int main() {
  const auto bad = truevec::Frame::try_parse("+x+y-y"), good = truevec::Frame::try_parse("unreal");
  if (bad.value || !good.value) return 1;
  std::printf("%s; %g\n", bad.error.c_str(), truevec::convert_distance({*good.value, {}}, 250.0));
}
