#include "voxel_tanks/scene/common/app_icon.hpp"

#include "support/catch.hpp"
#include "voxel_tanks/content/assets.hpp"

namespace vt::test::scene_tests {

using namespace scene;

namespace {

TEST_CASE("at every size the emblem is a cyan tank on a warm plaque with round corners") {
    const voxel::Library art = content::read_art(VOXEL_TANKS_ROOT "/assets");
    for (const int side : {16, 48, 128}) {
        const Bitmap icon = app_icon(art, side);
        REQUIRE(icon.size() == Size{side, side});
        const auto percent = [&](auto matches) {
            return std::ranges::count_if(icon.cells(), matches) * 100 / std::ssize(icon.cells());
        };
        CHECK(percent([](Colour colour) { return colour.green > 2 * colour.red; }) > 10);
        CHECK(percent([](Colour colour) { return colour.red > 2 * colour.blue; }) > 30);
        CHECK(icon.at(0, 0).alpha < opaque / 4);
        CHECK(icon.at(side / 2, 0).alpha == opaque);
    }
}

}
}
