#include "voxel_tanks/voxel/sprite.hpp"

#include "support/catch.hpp"
#include "voxel_tanks/voxel/model_text.hpp"

namespace vt::test::voxel_tests {

using namespace voxel;

namespace {

constexpr float scale = 10;

Model block() {
    return parse_model("size 4 4 4\na #808080\nbox a * * *");
}

Colour colour_at(const Sprite& sprite, Vec3 place, View view = View::field) {
    const Vec2 offset = Projection(view, scale).of(place);
    const Pixel at = sprite.origin + Pixel{floored(offset.x), floored(offset.y)};
    return sprite.picture->holds(at.x, at.y) ? sprite.picture->at(at.x, at.y) : Colour{};
}

}

TEST_CASE(
    "in both views a cube shows a bright top, a darker south face and a still darker, bluer east face") {
    const View view = GENERATE(View::field, View::three_quarter);
    const Sprite sprite = bake(block(), {.view = view, .pixels_per_voxel = scale});
    const Colour top = colour_at(sprite, {0.5F, 0.5F, 4}, view);
    const Colour south = colour_at(sprite, {0.5F, 2, 2.5F}, view);
    const Colour east = colour_at(sprite, {2, 0.5F, 2.5F}, view);
    CHECK(top.red > south.red + 30);
    CHECK(south.red > east.red + 15);
    CHECK((east.alpha == opaque && east.blue > east.red));
    CHECK(colour_at(sprite, {-1.9F, 0.5F, 4}, view).red > top.red + 10);
}

TEST_CASE("a model turns under a light that stays in place") {
    const Model arrow = parse_model("size 4 4 4\na #808080\nf #ff0000 glow\nbox a * * *\nbox f * 0 3");
    const Sprite east = bake(arrow, {.pixels_per_voxel = scale, .turns = 0.25F, .casts_shadow = true});
    CHECK(colour_at(east, {1.5F, 0.5F, 4}) == rgb(0xff0000));
    CHECK(colour_at(east, {-0.5F, 2, 1.5F}).red > colour_at(east, {2, 0.5F, 1.5F}).red + 15);
    CHECK(colour_at(east, {4, 2.5F}).alpha > opaque / 4);
    CHECK(colour_at(east, {-4.5F, 2}).alpha < opaque / 16);
}

TEST_CASE("an outline surrounds the sprite in a dark colour") {
    const Sprite plain = bake(block(), {});
    const Sprite outlined = bake(block(), {.outline = 2});
    CHECK(outlined.picture->width() == plain.picture->width() + 4);
    CHECK(outlined.picture->at(outlined.picture->width() / 2, 1) == outline_colour);
}

}
