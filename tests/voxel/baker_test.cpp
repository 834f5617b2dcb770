#include "voxel_tanks/voxel/baker.hpp"

#include "support/catch.hpp"
#include "voxel_tanks/voxel/model_text.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::test::voxel_tests {

using namespace voxel;

namespace {

constexpr Rect yard{-40, -40, 80, 80};
constexpr Rect yard_pixels{-60, -60, 120, 120};
constexpr float yard_scale = 2.3F;

const Model& wall() {
    static const Model model = parse_model("size 4 12 7\na #c06040\nbox a * * *");
    return model;
}

const Model& lantern() {
    static const Model model = parse_model("size 2 2 2\nf #ffc060 glow\nbox f * * *\nlamp #ffa040 30 1 1 3");
    return model;
}

Diorama yard_with(std::vector<Placement> placements, bool at_night = false) {
    HeightMap ground(yard, {rgb(0x808080), rgb(0x808080), 0, -4});
    const Lighting night{.sun = {0, 0, 0}, .sky = {0.2F, 0.25F, 0.5F}, .lamps_burn = true};
    return {-4, std::make_shared<const HeightMap>(std::move(ground)), std::move(placements),
            at_night ? night : Lighting{}};
}

Bitmap baked(const Diorama& diorama, Rect pixels = yard_pixels, View view = View::field) {
    return Baker(diorama, Projection(view, yard_scale), pixels).bake(pixels).picture;
}

int red_of_ground(const Diorama& diorama, float x, float y) {
    return baked(diorama, {floored(x * yard_scale), floored(y * yard_scale), 1, 1}).at(0, 0).red;
}

}

TEST_CASE("a wall shades the ground to its lower right, and darkens the ground at its foot") {
    const Diorama yard_by_day = yard_with({{&wall(), 0, 0, 0}});
    const int open = red_of_ground(yard_by_day, -20, -20);
    CHECK(red_of_ground(yard_by_day, 8, 8) < open * 2 / 3);
    CHECK(red_of_ground(yard_by_day, 20, 8) == open);
    CHECK(red_of_ground(yard_by_day, -2.5F, 10) < open - 5);
    CHECK(red_of_ground(yard_by_day, -2.5F, 10) > open * 3 / 4);
}

TEST_CASE("a lamp lights the ground at night, but not behind a wall") {
    const Diorama lamplit = yard_with({{&lantern(), -1, 5, 0}, {&wall(), 5, 0, 0}}, true);
    const int unlit = red_of_ground(yard_with({}, true), 16, 6);
    CHECK(red_of_ground(lamplit, -16, 6) > 3 * unlit / 2);
    CHECK(red_of_ground(lamplit, 16, 6) == unlit);
}

TEST_CASE("a picture baked in pieces has no seams and no holes") {
    const View view = GENERATE(View::field, View::three_quarter);
    const Diorama lamplit = yard_with({{&lantern(), -1, 5, 0}, {&wall(), 5, 0, 0}}, true);
    const Rect pixels{-30, -30, 60, 60};
    Bitmap pieced(pixels.size());
    for (int y = 0; y < pixels.height; y += 12)
        for (int x = 0; x < pixels.width; x += 20)
            overlay(pieced, baked(lamplit, {pixels.x + x, pixels.y + y, 20, 12}, view), {x, y});
    CHECK(is_opaque(pieced));
    CHECK((pieced == baked(lamplit, pixels, view)));
}

TEST_CASE("whatever a moved wall or lamp changes lies in the boxes to relight") {
    const bool at_night = GENERATE(false, true);
    const int place = GENERATE(-14, -6, 3, 11);
    const Diorama before = yard_with({{&lantern(), -1, 5, 0}, {&wall(), 5, 0, 0}}, at_night);
    Diorama after = before;
    after.placements[GENERATE(0U, 1U)].y = place;
    const Bitmap old_picture = baked(before);
    Bitmap expected = baked(after);
    REQUIRE((expected != old_picture));
    Bitmap relit = old_picture;
    for (const Box& box : relit_between(before, after))
        if (const Rect pixels =
                overlap(Projection(View::field, yard_scale).pixels_covering(box), yard_pixels);
            pixels.has_area())
            overlay(relit, baked(after, pixels), pixels.corner() - yard_pixels.corner());
    CHECK((relit == expected));
}

}
