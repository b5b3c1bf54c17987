// Takes the calls that the simulation makes of a Formula, but runs the function itself, in another
// kind of number. That number converts from a float, and has rounded<float>().
#pragma once

#include <functional>
#include <ranges>
#include <tuple>
#include <utility>

#include <truevec/shapes.hpp>
#include <truevec/status.hpp>

namespace rigid_bodies {

template <class Function, class Signature>
class StandInFor;

template <class Function, class Result, class... Args>
class StandInFor<Function, std::function<Result(Args...)>> {
 public:
  template <class... Floats>
  requires(sizeof...(Floats) == sizeof...(Args)) auto operator()(const Floats&... floats) const {
    return to_floats(Function()(from_floats<Args>(floats)...));
  }

  template <class... Arrays>
  requires(sizeof...(Arrays) > sizeof...(Args)) truevec::Status operator()(
      Arrays&&... arrays) const {
    on_arrays(std::tie(arrays...), std::index_sequence_for<Args...>(),
              std::make_index_sequence<sizeof...(Arrays) - sizeof...(Args)>());
    return truevec::Status::ok;
  }

 private:
  template <class Arrays, std::size_t... In, std::size_t... Out>
  void on_arrays(Arrays arrays, std::index_sequence<In...>, std::index_sequence<Out...>) const {
    for (std::size_t i = 0; i < std::get<sizeof...(In)>(arrays).size(); ++i) {
      std::tie(std::get<sizeof...(In) + Out>(arrays)[i]...) =
          std::tuple((*this)(element(std::get<In>(arrays), i)...));
    }
  }

  template <class Argument>
  static const auto& element(const Argument& argument, std::size_t i) {
    if constexpr (std::ranges::range<Argument>) {
      return argument[i];
    } else {
      return argument;
    }
  }

  template <class Number>
  static Number from_floats(float number) {
    return number;
  }
  template <class Vector>
  static Vector from_floats(const truevec::Vec3f& v) {
    return {v.x, v.y, v.z};
  }
  template <class Rotation>
  static Rotation from_floats(const truevec::Quaternion<float>& q) {
    return {q.x, q.y, q.z, q.w};
  }

  static bool to_floats(bool truth) { return truth; }
  template <class Number>
  static float to_floats(const Number& number) {
    return number.template rounded<float>();
  }
  template <class Number>
  static truevec::Vec3f to_floats(const truevec::Vec3<Number>& v) {
    return {to_floats(v.x), to_floats(v.y), to_floats(v.z)};
  }
  template <class Number>
  static truevec::Quaternion<float> to_floats(const truevec::Quaternion<Number>& q) {
    return {to_floats(q.x), to_floats(q.y), to_floats(q.z), to_floats(q.w)};
  }
  template <class... Parts>
  static auto to_floats(const std::tuple<Parts...>& parts) {
    return std::apply([](const Parts&... part) { return std::tuple(to_floats(part)...); }, parts);
  }
};

// The function is a lambda that captures nothing, so the compiler can inline it.
template <class Function>
struct StandIn : StandInFor<Function, decltype(std::function(Function()))> {
  explicit StandIn(Function /*function*/) {}
};

}  // namespace rigid_bodies
