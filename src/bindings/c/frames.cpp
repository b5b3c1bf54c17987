// Frames and the making of conversions, for C.
#include <algorithm>
#include <new>
#include <string>

#include "bindings/c/arrays.hpp"

using namespace truevec::bindings;

namespace {

// Parsing and spelling allocate.
truevec_status without_exceptions(const char* function, auto work) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return fail(TRUEVEC_OUT_OF_MEMORY, function, truevec_status_text(TRUEVEC_OUT_OF_MEMORY));
  }
#else
  return static_cast<void>(function), work();
#endif
}

truevec_status parse(const char* function, const char* argument, const char* name,
                     truevec::Frame& frame) {
  if (name == nullptr) return refuse_null(function, argument);
  const auto parsed = truevec::Frame::try_parse(name);
  if (!parsed) return fail(TRUEVEC_BAD_FRAME, function, parsed.error.c_str());
  frame = *parsed;
  return TRUEVEC_OK;
}

int number_of(truevec::Axis axis) {
  const int position = static_cast<int>(axis);
  return (position % 2 == 0 ? 1 : -1) * (position / 2 + 1);
}

truevec_frame described(const truevec::Frame& frame) {
  const truevec::Scale scale = frame.units_per_metre();
  truevec_frame description{number_of(frame.right()), number_of(frame.front()),
                            number_of(frame.up()),    frame.is_right_handed(),
                            scale.odd_numerator(),    scale.odd_denominator(),
                            scale.exponent(),         {}};
  // The longest has 6 letters of axes, and a scale of two 64-bit numbers and an exponent.
  frame.to_string().copy(description.token, sizeof description.token - 1);
  return description;
}

}  // namespace

truevec_status truevec_frame_parse(const char* name, truevec_frame* out) {
  const char* const function = __func__;
  if (out == nullptr) return refuse_null(function, "out");
  return without_exceptions(function, [&] {
    truevec::Frame frame;
    const truevec_status status = parse(function, "name", name, frame);
    if (status == TRUEVEC_OK) *out = described(frame);
    return status;
  });
}

// The names are literals, so each ends in a zero.
const char* truevec_preset_name(size_t index) {
  return index < truevec::presets().size() ? truevec::presets()[index].name.data() : nullptr;
}

truevec_status truevec_conversion_create(const char* from, const char* to,
                                         truevec_conversion** out) {
  const char* const function = __func__;
  if (out == nullptr) return refuse_null(function, "out");
  return without_exceptions(function, [&] {
    truevec::Frame source, target;
    truevec_status status = parse(function, "from", from, source);
    if (status == TRUEVEC_OK) status = parse(function, "to", to, target);
    if (status == TRUEVEC_OK) *out = new truevec_conversion(source, target);
    return status;
  });
}

void truevec_conversion_destroy(truevec_conversion* conversion) { delete conversion; }

bool truevec_conversion_flips_handedness(const truevec_conversion* conversion) {
  return conversion->flips_handedness();
}

truevec_status truevec_convert_winding(const truevec_conversion* conversion, void* indices,
                                       size_t index_size, size_t index_count) {
  if (conversion == nullptr) return refuse_null(__func__, "conversion");
  truevec_status status = check_index_size(__func__, index_size);
  if (status == TRUEVEC_OK)
    status =
        check_arrays(__func__, index_count, {{"indices", indices, index_size, index_size, false}});
  if (status != TRUEVEC_OK) return status;
  if (index_count % 3 != 0) return reported(truevec::Status::incomplete_triangle, __func__);
  for (size_t second = 1; second < index_count && conversion->flips_handedness(); second += 3) {
    std::byte* const bytes = static_cast<std::byte*>(indices) + second * index_size;
    std::swap_ranges(bytes, bytes + index_size, bytes + index_size);
  }
  return TRUEVEC_OK;
}
