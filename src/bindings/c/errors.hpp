// How a C function fails.
#pragma once

#include <truevec/truevec.h>

#include <truevec/status.hpp>

namespace truevec::bindings {

// Leaves "FUNCTION: SUBJECT CAUSE" for truevec_last_error, and returns the status.
truevec_status fail(truevec_status status, const char* function, const char* subject,
                    const char* cause = "") noexcept;

truevec_status reported(Status status, const char* function) noexcept;

inline truevec_status refuse_null(const char* function, const char* argument) noexcept {
  return fail(TRUEVEC_NULL_POINTER, function, argument, " is null");
}

truevec_status check_index_size(const char* function, size_t size) noexcept;

}  // namespace truevec::bindings
