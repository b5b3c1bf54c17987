// Prints the tape and the stages of every operation on floats.
#include "forms.hpp"

int main() {
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_TRACE(name, float)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#define TRUEVEC_PART(name) TRUEVEC_TRACE_AS(CompactForm, name, float)
#define TRUEVEC_FORMULA(name, ...) TRUEVEC_PART(name)
#include "formula/operations.def"
}
