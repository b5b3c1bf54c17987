// Prints the tape and the stages of every operation on floats.
#include "forms.hpp"

int main() {
#define TRUEVEC_OPERATION(name, ...) TRUEVEC_TRACE(name, float)
#define TRUEVEC_PREDICATE TRUEVEC_OPERATION
#include "formula/operations.def"
}
