// The volume and the centroid of a mesh. Every term is added exactly.
#include "base/attributes.hpp"
#include "sums/grid.hpp"
#include "sums/long_sum.hpp"
#include "sums/quotient.hpp"
#include "sums/terms.hpp"

namespace truevec::sums {
namespace {

// Of D.
struct VolumeSum {
  [[nodiscard]] bool may_be_minus_zero() const { return total.may_be_minus_zero(); }

  template <class Float>
  auto add(const GridFace<Float>& face) {
    const auto determinant = determinant_of(face);
    total.add(determinant, face.unit.x + face.unit.y + face.unit.z);
    return determinant;
  }

  TRUEVEC_NO_INLINE auto add(const Face<exact::Binary64>& face) {
    const auto determinant = determinant_of(face);
    total.add(determinant.view());
    return determinant;
  }

  LongSum<3> total;
};

// Of D, and of D (a + b + c).
struct MomentSums {
  [[nodiscard]] bool may_be_minus_zero() const {
    return volume.may_be_minus_zero() || x.may_be_minus_zero() || y.may_be_minus_zero() ||
           z.may_be_minus_zero();
  }

  template <class Float>
  void add(const GridFace<Float>& face) {
    const auto moment = moment_of(face, volume.add(face));
    const int exponent = face.unit.x + face.unit.y + face.unit.z;
    x.add(moment.x, exponent + face.unit.x);
    y.add(moment.y, exponent + face.unit.y);
    z.add(moment.z, exponent + face.unit.z);
  }

  TRUEVEC_NO_INLINE void add(const Face<exact::Binary64>& face) {
    const auto moment = moment_of(face, volume.add(face));
    x.add(moment.x.view());
    y.add(moment.y.view());
    z.add(moment.z.view());
  }

  VolumeSum volume;
  LongSum<4> x, y, z;
};

template <class Sums, class Float>
TRUEVEC_FLATTEN void add_faces(const Mesh<Float>& mesh, Sums& totals) {
  for (std::size_t i = 0; i < mesh.size(); ++i) {
    const Face<Float> face = mesh[i];
    // The grid has no -0, so it waits for a term that is something else: usually the first.
    if (GridFace<Float> on_grid; !totals.may_be_minus_zero() && on_grid.assign(face)) [[likely]] {
      totals.add(on_grid);
    } else {
      totals.add(exact_face(face));
    }
  }
}

}  // namespace

template <class Float>
Float volume_of(const Mesh<Float>* mesh) {
  VolumeSum volume;
  add_faces(*mesh, volume);
  LongSum<3>::Digits room;
  return rounded_quotient<Float>(volume.total.value(room), exact::Binary64(6).view());
}

template <class Float>
Vec3<Float> centroid_of(const Mesh<Float>* mesh) {
  MomentSums totals;
  add_faces(*mesh, totals);
  LongSum<3>::Digits room;
  LongSum<4>::Digits divisor_room, moment_room;
  const exact::View divisor{
      multiply(totals.volume.total.value(room), exact::Binary64(4).view(), divisor_room),
      divisor_room.data()};
  const auto along = [&](const LongSum<4>& moment) {
    return rounded_quotient<Float>(moment.value(moment_room), divisor);
  };
  return {along(totals.x), along(totals.y), along(totals.z)};
}

template float volume_of(const Mesh<float>*);
template double volume_of(const Mesh<double>*);
template Vec3f centroid_of(const Mesh<float>*);
template Vec3d centroid_of(const Mesh<double>*);

}  // namespace truevec::sums
