// The arguments of array forms that are not packed vectors, as a user writes them.
#include <array>
#include <vector>

#include <gmock/gmock.h>
#include <truevec/oracle.hpp>
#include <truevec/truevec.hpp>

namespace truevec::test {
namespace {

using testing::ElementsAre;

struct Particle {
  Vec3f velocity;
  float mass, speed;
  bool is_sane;
};

// Spec: arrays.arrangements
TEST(ArrayShapes, NumbersAndTruthsMayBeMembersOfTheSameStructs) {
  std::vector<Particle> all{{{3, 4, 0}, 2, 0, false}, {{INFINITY, 0, 0}, 1, 0, true}};
  const Strided velocities(all, &Particle::velocity);
  ASSERT_EQ(scale(velocities, Strided(all, &Particle::mass), velocities), Status::ok);
  ASSERT_EQ(length(velocities, Strided(all, &Particle::speed)), Status::ok);
  ASSERT_EQ(each_is_valid(velocities, Strided(all, &Particle::is_sane)), Status::ok);
  EXPECT_EQ(all[0].speed, 10);
  EXPECT_TRUE(all[0].is_sane && !all[1].is_sane);
}

// Spec: arrays.lengths
TEST(ArrayShapes, AnArrayOfScalarsOrTruthsHasALengthToo) {
  std::vector<Vec3d> vs{{1, 0, 0}, {2, 0, 0}};
  std::vector<std::uint8_t> truths(2, 9);
  std::array<bool, 3> too_many{};
  EXPECT_EQ(scale(vs, std::vector{2.0}, vs), Status::different_lengths);
  EXPECT_EQ(each_is_normalized(vs, 0.5, too_many), Status::different_lengths);
  EXPECT_EQ(each_is_normalized(vs, std::array{-1.0, 1.0}, truths), Status::ok);
  EXPECT_THAT(truths, ElementsAre(0, 1));
}

// More than one chunk, and not whole blocks.
class ComponentConversions : public testing::Test {
 protected:
  static constexpr std::size_t kCount = 501;

  ComponentConversions() {
    for (std::size_t i = 0; i < kCount; ++i) {
      const auto n = static_cast<double>(i);
      packed_[i] = {xs_[i] = n / 7, ys_[i] = -n / 3, zs_[i] = 1 / (n + 1)};
    }
  }

  [[nodiscard]] Vec3d component(std::size_t i) const { return {xs_[i], ys_[i], zs_[i]}; }

  // NOLINTBEGIN(readability-identifier-naming)
  const Conversion mirroring_{Frame("+x+y+z"), Frame("+x+z+y:5000/127")};
  std::vector<Vec3d> packed_ = std::vector<Vec3d>(kCount);
  std::vector<double> xs_ = std::vector<double>(kCount), ys_ = xs_, zs_ = xs_;
  // NOLINTEND(readability-identifier-naming)
};

// Spec: arrays.arrangements
TEST_F(ComponentConversions, EitherSideMayBeComponents) {
  std::vector<Vec3f> narrow(kCount);
  ASSERT_EQ(convert_position(mirroring_, ComponentArrays{xs_, ys_, zs_}, narrow), Status::ok);
  ASSERT_EQ(convert_direction(mirroring_, packed_, ComponentArrays{xs_, ys_, zs_}), Status::ok);
  for (std::size_t i = 0; i < kCount; ++i) {
    const Frame &from = mirroring_.from(), &to = mirroring_.to();
    ASSERT_EQ(narrow[i], oracle::rounded<float>(oracle::convert_position(from, to, packed_[i])));
    ASSERT_EQ(component(i),
              oracle::rounded<double>(oracle::convert_direction(from, to, packed_[i])));
  }
}

// Spec: arrays.arrangements, contract.aliasing
TEST_F(ComponentConversions, CornersConvertInPlace) {
  const ComponentArrays corners{xs_, ys_, zs_};
  ASSERT_EQ(convert_triangle(mirroring_, corners, corners), Status::ok);
  for (std::size_t i = 0; i < kCount; i += 3) {
    const auto [a, b, c] =
        oracle::convert_triangle(mirroring_.from(), mirroring_.to(),
                                 Triangle<double>{packed_[i], packed_[i + 1], packed_[i + 2]});
    ASSERT_THAT((std::array{component(i), component(i + 1), component(i + 2)}),
                ElementsAre(oracle::rounded<double>(a), oracle::rounded<double>(b),
                            oracle::rounded<double>(c)));
  }
}

// Spec: arrays.lengths, arrays.overlap
TEST_F(ComponentConversions, FaultsWriteNothing) {
  const ComponentArrays all{xs_, ys_, zs_};
  const ComponentArrays<double> four{all.x.first(4), all.y.first(4), all.z.first(4)};
  EXPECT_EQ(convert_position(mirroring_, packed_, four), Status::different_lengths);
  EXPECT_EQ(convert_triangle(mirroring_, four, four), Status::incomplete_triangle);
  EXPECT_EQ(convert_position(mirroring_, all, ComponentArrays{ys_, xs_, zs_}),
            Status::partial_overlap);
  for (std::size_t i = 0; i < kCount; ++i) ASSERT_EQ(component(i), packed_[i]);
}

}  // namespace
}  // namespace truevec::test
