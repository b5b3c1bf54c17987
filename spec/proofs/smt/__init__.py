"""Shows with z3 that compiled C++ computes a function that is defined in Coq."""
