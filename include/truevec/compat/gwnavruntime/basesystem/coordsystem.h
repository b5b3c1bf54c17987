// Gameware Navigation's Kaim::CoordSystem on truevec: every result is the exact value, rounded
// once.
#pragma once

#include <concepts>
#include <optional>

#include <gwnavruntime/basesystem/coordsystemtypes.h>
#include <truevec/conversion.hpp>
#include <truevec/vec3.hpp>

// NOLINTBEGIN(readability-identifier-naming): these are Gameware Navigation's names.
namespace Kaim {

/// Converts between a client's frame and the navigation frame: right-handed, Z up, in metres.
class CoordSystem {
 public:
  using ClientAxis = CoordSystemClientAxis;
  static constexpr ClientAxis CLIENT_X = Kaim::CLIENT_X;
  static constexpr ClientAxis CLIENT_MINUS_X = Kaim::CLIENT_MINUS_X;
  static constexpr ClientAxis CLIENT_Y = Kaim::CLIENT_Y;
  static constexpr ClientAxis CLIENT_MINUS_Y = Kaim::CLIENT_MINUS_Y;
  static constexpr ClientAxis CLIENT_Z = Kaim::CLIENT_Z;
  static constexpr ClientAxis CLIENT_MINUS_Z = Kaim::CLIENT_MINUS_Z;

  CoordSystem() { Setup(CoordSystemConfig()); }

  void Setup(const CoordSystemConfig& config);
  void Setup(KyFloat32 one_meter_in_client_units, ClientAxis right, ClientAxis front,
             ClientAxis up) {
    Setup({one_meter_in_client_units, right, front, up});
  }

  void SetOneMeterInClientUnits(KyFloat32 units) {
    Change(m_config.m_oneMeterInClientUnits, units);
  }
  void SetClientAxisForNavigationX(ClientAxis axis) {
    Change(m_config.m_clientAxisForNavigationX, axis);
  }
  void SetClientAxisForNavigationY(ClientAxis axis) {
    Change(m_config.m_clientAxisForNavigationY, axis);
  }
  void SetClientAxisForNavigationZ(ClientAxis axis) {
    Change(m_config.m_clientAxisForNavigationZ, axis);
  }

  [[nodiscard]] KyFloat32 GetOneMeterInClientUnits() const {
    return m_config.m_oneMeterInClientUnits;
  }
  [[nodiscard]] ClientAxis GetClientAxisForNavigationX() const {
    return ClientAxis(m_config.m_clientAxisForNavigationX);
  }
  [[nodiscard]] ClientAxis GetClientAxisForNavigationY() const {
    return ClientAxis(m_config.m_clientAxisForNavigationY);
  }
  [[nodiscard]] ClientAxis GetClientAxisForNavigationZ() const {
    return ClientAxis(m_config.m_clientAxisForNavigationZ);
  }

  /// False while an axis is repeated or the scale is not finite and positive. Every conversion then
  /// gives NaN.
  [[nodiscard]] bool IsValid() const { return m_toNavigation.conversion.has_value(); }
  [[nodiscard]] bool IsRightHanded() const {
    return m_toNavigation.conversion && !m_toNavigation.conversion->flips_handedness();
  }
  bool operator==(const CoordSystem& other) const { return m_config == other.m_config; }

  /// For truevec's own functions, which take arrays and doubles of every shape. Empty if not valid.
  [[nodiscard]] const std::optional<truevec::Conversion>& GetClientToNavigation() const {
    return m_toNavigation.conversion;
  }
  [[nodiscard]] const std::optional<truevec::Conversion>& GetNavigationToClient() const {
    return m_toClient.conversion;
  }

  // From the client to navigation. An output may be an input.
  [[nodiscard]] KyFloat32 ClientToNavigation_Dist(KyFloat32 s) const {
    return m_toNavigation.distance(s);
  }
  template <std::same_as<double> Double>
  [[nodiscard]] double ClientToNavigation_Dist(Double s) const {
    return m_toNavigation.distance(s);
  }
  [[nodiscard]] KyFloat32 ClientToNavigation_SquareDist(KyFloat32 s) const {
    return m_toNavigation.area(s);
  }
  template <std::same_as<double> Double>
  [[nodiscard]] double ClientToNavigation_SquareDist(Double s) const {
    return m_toNavigation.area(s);
  }
  [[nodiscard]] Vec3f ClientToNavigation_Pos(const Vec3f& v) const {
    return m_toNavigation.position(v);
  }
  void ClientToNavigation_Pos(const Vec3f& v, Vec3f& out) const {
    out = m_toNavigation.position(v);
  }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> ClientToNavigation_Pos(const truevec::Vec3<T>& v) const {
    return m_toNavigation.position(v);
  }
  [[nodiscard]] Vec3f ClientToNavigation_Normal(const Vec3f& v) const {
    return m_toNavigation.direction(v);
  }
  void ClientToNavigation_Normal(const Vec3f& v, Vec3f& out) const {
    out = m_toNavigation.direction(v);
  }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> ClientToNavigation_Normal(const truevec::Vec3<T>& v) const {
    return m_toNavigation.direction(v);
  }
  [[nodiscard]] Vec3f ClientToNavigation_AngularVelocity(const Vec3f& v) const {
    return m_toNavigation.axial(v);
  }
  void ClientToNavigation_AngularVelocity(const Vec3f& v, Vec3f& out) const {
    out = m_toNavigation.axial(v);
  }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> ClientToNavigation_AngularVelocity(
      const truevec::Vec3<T>& v) const {
    return m_toNavigation.axial(v);
  }
  [[nodiscard]] Vec3f ClientToNavigation_Extents(const Vec3f& v) const {
    return m_toNavigation.extents(v);
  }
  void ClientToNavigation_Extents(const Vec3f& v, Vec3f& out) const {
    out = m_toNavigation.extents(v);
  }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> ClientToNavigation_Extents(const truevec::Vec3<T>& v) const {
    return m_toNavigation.extents(v);
  }
  void ClientToNavigation_Triangle(const Triangle3f& in, Triangle3f& out) const {
    out = m_toNavigation.convert(in);
  }
  void ClientToNavigation_Box(const Box3f& in, Box3f& out) const {
    out = m_toNavigation.convert(in);
  }
  void ClientToNavigation_Matrix(const Matrix3x3f& in, Matrix3x3f& out) const {
    out = m_toNavigation.convert(in);
  }
  void ClientToNavigation_Transform(const Transform& in, Transform& out) const {
    out = m_toNavigation.convert(in);
  }
  void ClientToNavigation_Tranform(const Transform& in, Transform& out) const {
    out = m_toNavigation.convert(in);
  }
  /// Takes any two opposite corners.
  void ClientToNavigation_Box(const Vec3f& corner, const Vec3f& opposite, Box3f& out) const {
    out = m_toNavigation.convert(BoxBetween(corner, opposite));
  }

  // From navigation to the client. An output may be an input.
  [[nodiscard]] KyFloat32 NavigationToClient_Dist(KyFloat32 s) const {
    return m_toClient.distance(s);
  }
  template <std::same_as<double> Double>
  [[nodiscard]] double NavigationToClient_Dist(Double s) const {
    return m_toClient.distance(s);
  }
  [[nodiscard]] KyFloat32 NavigationToClient_SquareDist(KyFloat32 s) const {
    return m_toClient.area(s);
  }
  template <std::same_as<double> Double>
  [[nodiscard]] double NavigationToClient_SquareDist(Double s) const {
    return m_toClient.area(s);
  }
  [[nodiscard]] Vec3f NavigationToClient_Pos(const Vec3f& v) const {
    return m_toClient.position(v);
  }
  void NavigationToClient_Pos(const Vec3f& v, Vec3f& out) const { out = m_toClient.position(v); }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> NavigationToClient_Pos(const truevec::Vec3<T>& v) const {
    return m_toClient.position(v);
  }
  [[nodiscard]] Vec3f NavigationToClient_Normal(const Vec3f& v) const {
    return m_toClient.direction(v);
  }
  void NavigationToClient_Normal(const Vec3f& v, Vec3f& out) const {
    out = m_toClient.direction(v);
  }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> NavigationToClient_Normal(const truevec::Vec3<T>& v) const {
    return m_toClient.direction(v);
  }
  [[nodiscard]] Vec3f NavigationToClient_AngularVelocity(const Vec3f& v) const {
    return m_toClient.axial(v);
  }
  void NavigationToClient_AngularVelocity(const Vec3f& v, Vec3f& out) const {
    out = m_toClient.axial(v);
  }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> NavigationToClient_AngularVelocity(
      const truevec::Vec3<T>& v) const {
    return m_toClient.axial(v);
  }
  [[nodiscard]] Vec3f NavigationToClient_Extents(const Vec3f& v) const {
    return m_toClient.extents(v);
  }
  void NavigationToClient_Extents(const Vec3f& v, Vec3f& out) const { out = m_toClient.extents(v); }
  template <class T>
  [[nodiscard]] truevec::Vec3<T> NavigationToClient_Extents(const truevec::Vec3<T>& v) const {
    return m_toClient.extents(v);
  }
  void NavigationToClient_Triangle(const Triangle3f& in, Triangle3f& out) const {
    out = m_toClient.convert(in);
  }
  void NavigationToClient_Box(const Box3f& in, Box3f& out) const { out = m_toClient.convert(in); }
  void NavigationToClient_Matrix(const Matrix3x3f& in, Matrix3x3f& out) const {
    out = m_toClient.convert(in);
  }
  void NavigationToClient_Transform(const Transform& in, Transform& out) const {
    out = m_toClient.convert(in);
  }
  void NavigationToClient_Tranform(const Transform& in, Transform& out) const {
    out = m_toClient.convert(in);
  }
  void NavigationToClient_Box(const Box3f& in, Vec3f& least, Vec3f& most) const {
    const Box3f out = m_toClient.convert(in);
    least = out.m_min;
    most = out.m_max;
  }

  // Between the same coordinates these copy.
  void Convert_Pos(Coordinates from, const Vec3f& in, Coordinates to, Vec3f& out) const {
    out = from == to ? in : Into(to).position(in);
  }
  void Convert_Dist(Coordinates from, KyFloat32 in, Coordinates to, KyFloat32& out) const {
    out = from == to ? in : Into(to).distance(in);
  }
  void Convert_Box(Coordinates from, const Box3f& in, Coordinates to, Box3f& out) const {
    out = from == to ? in : Into(to).convert(in);
  }

 private:
  // One of the two directions. Its templates are compiled into the library.
  struct Way {
    template <class Number>
    [[nodiscard]] Number distance(Number s) const;
    template <class Number>
    [[nodiscard]] Number area(Number s) const;
    template <class Vector>
    [[nodiscard]] Vector position(const Vector& v) const;
    template <class Vector>
    [[nodiscard]] Vector direction(const Vector& v) const;
    template <class Vector>
    [[nodiscard]] Vector axial(const Vector& v) const;
    template <class Vector>
    [[nodiscard]] Vector extents(const Vector& v) const;
    [[nodiscard]] Triangle3f convert(const Triangle3f& triangle) const;
    [[nodiscard]] Box3f convert(const Box3f& box) const;
    [[nodiscard]] Matrix3x3f convert(const Matrix3x3f& matrix) const;
    [[nodiscard]] Transform convert(const Transform& transform) const;

    std::optional<truevec::Conversion> conversion;
  };

  static Box3f BoxBetween(const Vec3f& corner, const Vec3f& opposite);

  [[nodiscard]] const Way& Into(Coordinates to) const {
    return to == COORDINATES_CLIENT ? m_toClient : m_toNavigation;
  }

  template <class Field, class Value>
  void Change(Field& field, Value value) {
    field = value;
    Setup(m_config);
  }

  CoordSystemConfig m_config;
  Way m_toNavigation, m_toClient;
};

}  // namespace Kaim
// NOLINTEND(readability-identifier-naming)
