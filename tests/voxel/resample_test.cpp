#include "voxel_tanks/voxel/resample.hpp"

#include "support/catch.hpp"

namespace vt::test::voxel_tests {

using namespace voxel;

TEST_CASE("resampling keeps whole multiples crisp, and averages the rest without dark fringes") {
    Bitmap source({2, 1});
    source.at(0, 0) = white;
    const Bitmap doubled = resampled(source, {4, 2});
    CHECK(doubled.at(1, 1) == white);
    CHECK(doubled.at(2, 0).alpha == 0);
    CHECK(resampled(source, {1, 1}).at(0, 0) == faded(white, 0.5F));
    CHECK(resampled(source, {2, 1}, rgb(0x808080)).at(0, 0) == rgb(0x808080));
}

TEST_CASE("a picture laid over a see-through one adds to its cover") {
    Bitmap ground({1, 1}, faded(black, 0.5F));
    overlay(ground, Bitmap({1, 1}, faded(white, 0.5F)), {});
    CHECK(ground.at(0, 0).alpha == 192);
    CHECK(ground.at(0, 0).red == 170);
}

}
