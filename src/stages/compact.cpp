#include "stages/compact.hpp"

namespace truevec::scalar {

#define TRUEVEC_PART(name) TRUEVEC_IN_BOTH_FORMATS(template, CompactForm, name)
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"

}  // namespace truevec::scalar
