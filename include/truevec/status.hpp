#pragma once

namespace truevec {

/// What an array form did. Unless it is `ok`, nothing was written.
enum class [[nodiscard]] Status{
    ok,
    different_lengths,    ///< The arrays do not all have the same length.
    partial_overlap,      ///< Writing the output could overwrite what is yet to be read.
    short_stride,         ///< The stride of the output is less than the size of an element.
    incomplete_triangle,  ///< The number of corners or indices is not a multiple of three.
    index_out_of_range,   ///< An index is negative, or not less than the number of vertices.
};

}  // namespace truevec
