// Follows a chain of poses from the Earth's centre to a camera on a mast, and brings a surveyed
// point into the camera's own floats. Earth-centred floats are half a metre apart.
#include <cstdio>

#include <truevec/truevec.hpp>

namespace {

using truevec::Vec3d;
using Pose = truevec::Transform<double>;

// Turned by `radians` about `axis`, with its origin at `place`.
Pose pose(Vec3d axis, double radians, Vec3d place) {
  return {quaternion_to_matrix(from_axis_angle(axis, radians)), place};
}

}  // namespace

int main() {
  const Vec3d station{4075580.385, 931853.977, 4801568.177};
  const Pose site{quaternion_to_matrix(rotation_between({0, 0, 1}, station)), station};
  const Pose vehicle = pose({0, 0, 1}, 0.6, {120.5, -48.25, 1.5});
  const Pose mast = pose({0, 1, 0}, -0.1, {-0.8, 0, 2.1});
  const Pose camera = pose({0, 0, 1}, 1.2, {0.05, 0, 0.3});
  const Pose camera_in_earth = site * vehicle * mast * camera;

  // It is 10 m ahead of the camera, 2 m to its left and 1 mm above it.
  const Vec3d surveyed = site * (vehicle * (mast * (camera * Vec3d{10, 2, 0.001})));

  const truevec::Conversion to_view(truevec::Frame("ros"), truevec::Frame("opengl"));
  const truevec::Vec3f seen =
      convert_position<float>(to_view, inverse_transform_point(camera_in_earth, surveyed));
  std::printf("in the camera's view: %.6f %.6f %.6f\n", seen.x, seen.y, seen.z);
}
