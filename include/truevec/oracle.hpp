// The exact value of every operation, for your own tests. Link truevec::oracle.
#pragma once

#include <truevec/oracle/convert.hpp>
#include <truevec/oracle/geometry.hpp>
#include <truevec/oracle/operations.hpp>
#include <truevec/oracle/overloads.hpp>
#include <truevec/oracle/real.hpp>
#include <truevec/oracle/sums.hpp>
