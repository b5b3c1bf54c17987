// All of truevec.
#pragma once

#include <truevec/accumulator.hpp>
#include <truevec/arrays.hpp>
#include <truevec/conversion.hpp>
#include <truevec/convert.hpp>
#include <truevec/convert_arrays.hpp>
#include <truevec/doubles.hpp>
#include <truevec/formula.hpp>
#include <truevec/frame.hpp>
#include <truevec/geometry.hpp>
#include <truevec/number_views.hpp>
#include <truevec/operations.hpp>
#include <truevec/operators.hpp>
#include <truevec/shape_views.hpp>
#include <truevec/shapes.hpp>
#include <truevec/simd_target.hpp>
#include <truevec/status.hpp>
#include <truevec/strided.hpp>
#include <truevec/sum_views.hpp>
#include <truevec/sums.hpp>
#include <truevec/symbol.hpp>
#include <truevec/symbol_operations.hpp>
#include <truevec/vec3.hpp>
#include <truevec/vec3_views.hpp>
