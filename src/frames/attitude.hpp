#pragma once

#include <truevec/conversion.hpp>
#include <truevec/shapes.hpp>

namespace truevec::frames {

// The quaternion of P R B^T. Assumes the default floating-point state.
template <class Out>
Quaternion<Out> attitude(const detail::Mapping& world, const detail::Mapping& body,
                         const Quaternion<double>& q);

}  // namespace truevec::frames
