// The second definition of each operation of spec/geometry.md and spec/angles.md.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "support/defined_number.hpp"

namespace truevec::test::rationals {

// The numbers of a result. There are none where the formula gives an infinity or NaN.
using Numbers = std::vector<Defined>;

// It takes each argument as a list of its numbers.
using Definition = Numbers (*)(const Columns& arguments);

// By the operation's name.
const std::map<std::string_view, Definition>& definitions();

Numbers fractions(const Column& v);

// q v q^-1
Column rotated_by(const Column& q, const Column& v);

// M v + t, where x lists a transform's twelve numbers.
Column moved_by(const Column& x, const Column& v);

}  // namespace truevec::test::rationals
