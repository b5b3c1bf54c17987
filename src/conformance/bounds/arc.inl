// From the bounds on the sides of an angle to the bound on the angle.

struct Point {
  // The point at twice the angle.
  [[nodiscard]] Point doubled() const { return {x * x - y * y, 2 * (x * y)}; }

  Number x, y;
};

// A function's four ulps are 8 u, and taking its value from pi adds 2 u.
constexpr double kAngleRoundings = 10;

// The angles around the exact one that some formula can give.
class Arc {
 public:
  explicit Arc(const Point& exact) : exact_(on_circle(exact)) {}

  // A difference of two angles in doubles could be as wrong as what it bounds. So this takes the
  // angle of the difference, from its sine and cosine.
  void reach(const Point& point) {
    const Point end = on_circle(point);
    const double turn = std::atan2(static_cast<double>(exact_.x * end.y - exact_.y * end.x),
                                   static_cast<double>(exact_.x * end.x + exact_.y * end.y));
    // A half turn could be either way.
    if (!(abs(turn) < 3)) is_known_ = false;
    below_ = max(below_, -turn), above_ = max(above_, turn);
  }

  [[nodiscard]] double angle() const {
    return std::atan2(static_cast<double>(exact_.y), static_cast<double>(exact_.x));
  }

  [[nodiscard]] Allowances allowances() const {
    constexpr double kOwnRoundings = 1 + 0x1p-20;
    const auto widened = [&](double turn, double end) {
      return (turn + abs(end) * kAngleRoundings * Binary::kUnitRoundoff) * kOwnRoundings;
    };
    if (!is_known_) return std::nullopt;
    return PerNumber<Allowance>{
        {widened(below_, angle() - below_), widened(above_, angle() + above_)}};
  }

 private:
  static Point on_circle(const Point& point) {
    const Number radius = sqrt(point.x * point.x + point.y * point.y);
    return {point.x / radius, point.y / radius};
  }

  Point exact_;
  double below_ = 0, above_ = 0;
  bool is_known_ = true;
};

// Of what a formula can compute, after it is clamped.
inline std::array<Number, 2> ends_of(const Scalar& a, double least, const Number& most) {
  return {std::clamp<Number>(a.value - a.error, least, most),
          std::clamp<Number>(a.value + a.error, least, most)};
}
inline std::array<Number, 2> ends_of(const Scalar& a) {
  return {a.value - a.error, a.value + a.error};
}
inline std::array<Number, 2> ends_of_size(const Scalar& a) {
  return ends_of(a.size(), 0, Binary::kLargest);
}

inline Point with_cosine(const Number& c) { return {c, sqrt((1 - c) * (1 + c))}; }

// The farthest points that atan2 can be given.
inline std::array<Point, 4> corners_of(const std::array<Number, 2>& x,
                                       const std::array<Number, 2>& y) {
  return {Point{x[0], y[0]}, {x[0], y[1]}, {x[1], y[0]}, {x[1], y[1]}};
}

// No square in the later formulas exceeds 4 |a|^2 |b|^2, and their bounds cover underflow.
inline Allowances angle_between(const Vector& a, const Vector& b) {
  const Scalar c = cosine(a, b), along = dot_of(a, b), across = length_of(cross_of(a, b));
  if (!c.in_domain || !(squared(a) * squared(b) * exactly(5)).in_domain) return std::nullopt;
  Arc arc({along.value, across.value});
  for (const Number& end : ends_of(c, -1, 1)) arc.reach(with_cosine(end));
  for (const Point& corner : corners_of(ends_of(along), ends_of_size(across))) arc.reach(corner);

  // The diagonals of a rhombus are twice the sine and cosine of the half angle.
  const Vector a_unit = unit(a), b_unit = unit(b);
  const auto chord = ends_of(length_of(a_unit - b_unit), 0, 2);
  const auto other = ends_of(length_of(a_unit + b_unit), 0, 2);
  for (const Point& corner : corners_of(other, chord)) arc.reach(corner.doubled());
  for (const Number& end : chord) arc.reach(with_cosine(1 - end * end / 2));
  for (const Number& end : other) {
    if (along.value < along.error) arc.reach(with_cosine(end * end / 2 - 1));
  }
  return arc.allowances();
}
