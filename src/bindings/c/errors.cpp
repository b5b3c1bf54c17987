#include "bindings/c/errors.hpp"

#include <array>
#include <bit>
#include <cstdio>

namespace truevec::bindings {
namespace {

// A failure to allocate must be reported too, so this has a fixed size.
thread_local std::array<char, 1024> last_error;

}  // namespace

truevec_status fail(truevec_status status, const char* function, const char* subject,
                    const char* cause) noexcept {
  std::snprintf(last_error.data(), last_error.size(), "%s: %s%s", function, subject, cause);
  return status;
}

truevec_status reported(Status status, const char* function) noexcept {
  const auto as = [&](truevec_status code) {
    return fail(code, function, truevec_status_text(code));
  };
  switch (status) {
    case Status::ok:
      return TRUEVEC_OK;
    case Status::partial_overlap:
      return as(TRUEVEC_PARTIAL_OVERLAP);
    case Status::incomplete_triangle:
      return as(TRUEVEC_INCOMPLETE_TRIANGLE);
    case Status::index_out_of_range:
      return as(TRUEVEC_INDEX_OUT_OF_RANGE);
    default:  // There is one count, so lengths cannot differ.
      return as(TRUEVEC_BAD_STRIDE);
  }
}

truevec_status check_index_size(const char* function, size_t size) noexcept {
  if (std::has_single_bit(size) && size <= sizeof(uint64_t)) return TRUEVEC_OK;
  return fail(TRUEVEC_BAD_INDEX_SIZE, function, truevec_status_text(TRUEVEC_BAD_INDEX_SIZE));
}

}  // namespace truevec::bindings

const char* truevec_last_error() { return truevec::bindings::last_error.data(); }

const char* truevec_status_text(truevec_status status) {
  static constexpr std::array kTexts{
      "no error",
      "a pointer is null",
      "a stride is negative, or less than the size of an element",
      "writing the output could overwrite input that is yet to be read",
      "the number of corners or indices is not a multiple of three",
      "an index is not less than the number of vertices",
      "the size of an index is not 1, 2, 4 or 8 bytes",
      "the text names no frame",
      "memory ran out"};
  static_assert(kTexts.size() == TRUEVEC_OUT_OF_MEMORY + 1);
  const auto position = static_cast<size_t>(status);
  return position < kTexts.size() ? kTexts[position] : "unknown status";
}
