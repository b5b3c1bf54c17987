#include <cstdint>
#include <stdexcept>
#include <vector>

#include <truevec/truevec.hpp>

namespace {

bool refuses(const char* token) {
  try {
    return truevec::Frame(token).to_string().empty();
  } catch (const std::invalid_argument&) {
    return true;
  }
}

}  // namespace

int main() {
  using truevec::Status;
  std::vector<truevec::Vec3f> normals(40, {0, 0, 3e38f});
  std::vector<std::uint32_t> indices{0, 1, 2};
  const truevec::Conversion mirror(truevec::Frame("unity"), truevec::Frame("navigation"));
  const bool right = truevec::dot({1, 1e8f, -1e8f}, {1, 1, 1}) == 1 &&
                     truevec::normalize(normals, normals) == Status::ok && normals[0].z == 1 &&
                     convert_winding(mirror, indices) == Status::ok && indices[1] == 2 &&
                     !truevec::presets().empty() && refuses("+x+x+x");
  return right ? 0 : 1;
}
