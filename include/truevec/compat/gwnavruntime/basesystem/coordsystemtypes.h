// The types that Kaim::CoordSystem takes and returns.
#pragma once

#include <cfloat>
#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): these are Gameware Navigation's names.
using KyFloat32 = float;
using KyUInt32 = std::uint32_t;

namespace Kaim {

class Vec3f {
 public:
  Vec3f() = default;
  Vec3f(KyFloat32 x_value, KyFloat32 y_value, KyFloat32 z_value)
      : x(x_value), y(y_value), z(z_value) {}

  KyFloat32& operator[](KyUInt32 index) { return this->*member(index); }
  KyFloat32 operator[](KyUInt32 index) const { return this->*member(index); }
  bool operator==(const Vec3f&) const = default;

  KyFloat32 x = 0, y = 0, z = 0;

 private:
  static KyFloat32 Vec3f::*member(KyUInt32 index) {
    if (index == 0) return &Vec3f::x;
    return index == 1 ? &Vec3f::y : &Vec3f::z;
  }
};

class Box3f {
 public:
  Box3f() = default;  ///< Empty.
  Box3f(const Vec3f& least, const Vec3f& most) : m_min(least), m_max(most) {}

  bool operator==(const Box3f&) const = default;

  Vec3f m_min{FLT_MAX, FLT_MAX, FLT_MAX}, m_max{-FLT_MAX, -FLT_MAX, -FLT_MAX};
};

class Triangle3f {
 public:
  Triangle3f() = default;
  Triangle3f(const Vec3f& a, const Vec3f& b, const Vec3f& c) : A(a), B(b), C(c) {}

  bool operator==(const Triangle3f&) const = default;

  Vec3f A, B, C;
};

class Matrix3x3f {
 public:
  Matrix3x3f() = default;  ///< The identity.
  Matrix3x3f(const Vec3f& x, const Vec3f& y, const Vec3f& z) : m_vX(x), m_vY(y), m_vZ(z) {}

  [[nodiscard]] Vec3f& GetColumn(KyUInt32 index) { return this->*member(index); }
  [[nodiscard]] const Vec3f& GetColumn(KyUInt32 index) const { return this->*member(index); }
  bool operator==(const Matrix3x3f&) const = default;

  Vec3f m_vX{1, 0, 0}, m_vY{0, 1, 0}, m_vZ{0, 0, 1};

 private:
  static Vec3f Matrix3x3f::*member(KyUInt32 index) {
    if (index == 0) return &Matrix3x3f::m_vX;
    return index == 1 ? &Matrix3x3f::m_vY : &Matrix3x3f::m_vZ;
  }
};

class Transform {
 public:
  bool operator==(const Transform&) const = default;

  Matrix3x3f m_rotationMatrix;
  Vec3f m_translation;
};

enum CoordSystemClientAxis : KyUInt32 {
  CLIENT_X = 0,
  CLIENT_MINUS_X = 1,
  CLIENT_Y = 2,
  CLIENT_MINUS_Y = 3,
  CLIENT_Z = 4,
  CLIENT_MINUS_Z = 5
};

enum Coordinates { COORDINATES_CLIENT = 0, COORDINATES_NAVIGATION = 1 };

class CoordSystemConfig {
 public:
  void Init(KyFloat32 one_meter_in_client_units, CoordSystemClientAxis x, CoordSystemClientAxis y,
            CoordSystemClientAxis z) {
    m_oneMeterInClientUnits = one_meter_in_client_units;
    m_clientAxisForNavigationX = x;
    m_clientAxisForNavigationY = y;
    m_clientAxisForNavigationZ = z;
  }
  void Init_Zup(KyFloat32 one_meter_in_client_units) {
    Init(one_meter_in_client_units, CLIENT_X, CLIENT_Y, CLIENT_Z);
  }

  bool operator==(const CoordSystemConfig&) const = default;

  KyFloat32 m_oneMeterInClientUnits = 1;
  KyUInt32 m_clientAxisForNavigationX = CLIENT_X;
  KyUInt32 m_clientAxisForNavigationY = CLIENT_Y;
  KyUInt32 m_clientAxisForNavigationZ = CLIENT_Z;
};

}  // namespace Kaim
// NOLINTEND(readability-identifier-naming)
