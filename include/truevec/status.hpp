#pragma once

namespace truevec {

/// What an array form did. Unless it is `ok`, nothing was written.
enum class [[nodiscard]] Status{
    ok,
    different_lengths,  ///< The spans do not all have the same length.
    partial_overlap,    ///< The output overlaps an input without starting where it starts.
};

}  // namespace truevec
