// All of truevec.
#pragma once

#include <truevec/arrays.hpp>
#include <truevec/operations.hpp>
#include <truevec/operators.hpp>
#include <truevec/status.hpp>
#include <truevec/vec3.hpp>
