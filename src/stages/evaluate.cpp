#include "stages/evaluate.hpp"

namespace truevec::scalar {

template void expand(const formula::Tape&, const double*, Expanded<double>*);

#define TRUEVEC_OPERATION(name, ...) TRUEVEC_IN_BOTH_FORMATS(template, Form, name)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"

}  // namespace truevec::scalar
