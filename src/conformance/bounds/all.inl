// Every operation's formulas, for one format.
#include "conformance/bounds/vectors.inl"

#include "conformance/bounds/inverses.inl"
#include "conformance/bounds/triangles.inl"

#include "conformance/bounds/matrices.inl"

#include "conformance/bounds/rotations.inl"

inline Analyses analyses() {
#define TRUEVEC_OPERATION TRUEVEC_ANALYSIS
#define TRUEVEC_PREDICATE TRUEVEC_ANALYSIS
#define TRUEVEC_FORMULA TRUEVEC_ANALYSIS
#define TRUEVEC_COMPOSED TRUEVEC_ANALYSIS
  return {
#include "formula/operations.def"
      {"sum", analyse<sum>},
      {"mean", analyse<mean>},
      {"mesh_area", analyse<mesh_area>},
      {"mesh_volume", analyse<mesh_volume>},
      {"mesh_centroid", analyse<mesh_centroid>}};
}
