#include "stages/evaluate.hpp"

namespace truevec::scalar {

#define TRUEVEC_OPERATION(name, ...)                                        \
  TRUEVEC_OUT_OF_LINE_STAGES(template, formula::Form<formula::name, float>) \
  TRUEVEC_OUT_OF_LINE_STAGES(template, formula::Form<formula::name, double>)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"

}  // namespace truevec::scalar
