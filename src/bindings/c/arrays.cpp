#include "bindings/c/arrays.hpp"

#include <cstdint>

namespace truevec::bindings {

truevec_status check_arrays(const char* function, size_t count,
                            std::initializer_list<Extent> arrays) noexcept {
  if (count == 0) return TRUEVEC_OK;
  for (const Extent& array : arrays) {
    if (array.first == nullptr) return refuse_null(function, array.name);
    // Such a stride was most likely counted in elements.
    if (array.stride < array.size && (array.stride != 0 || !array.may_repeat)) {
      return fail(TRUEVEC_BAD_STRIDE, function, array.name,
                  " has a stride of fewer bytes than one element");
    }
    if (array.stride > PTRDIFF_MAX / count) {
      return fail(TRUEVEC_BAD_STRIDE, function, array.name,
                  " has a negative stride, or more bytes than memory can hold");
    }
  }
  return TRUEVEC_OK;
}

}  // namespace truevec::bindings
