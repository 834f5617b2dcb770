#include "support/catch.hpp"
#include "voxel_tanks/voxel/bake.hpp"
#include "voxel_tanks/voxel/height_map.hpp"
#include "voxel_tanks/voxel/resample.hpp"

using namespace vt;
using namespace vt::voxel;
using namespace vt::test;

namespace {

constexpr Colour grey = rgb(0x808080);

Model arrow() {
    return parse_model("a #808080\nf #ff0000 glow\nlayer\n.f.\n.a.\naaa\n");
}

Colour pixel_at(const Sprite& sprite, int x, int y) {
    return sprite.picture->at(sprite.origin.x + x, sprite.origin.y + y);
}

}

TEST_CASE("a voxel shows a square top over a darker front two thirds as tall") {
    const Sprite sprite = bake(parse_model("a #808080\nlayer\naa\naa"), {});
    REQUIRE(sprite.picture->size() == Size{6, 8});
    CHECK(sprite.picture->at(0, 0) == lit(grey, Light{} * rim_brightening));
    CHECK(sprite.picture->at(5, 5) == grey);
    CHECK(sprite.picture->at(5, 6) == lit(grey, front_light));
}

TEST_CASE("the model is rotated, not the sprite, so fronts always face south") {
    const Sprite east = bake(arrow(), {.turns = 0.25F, .pixels_per_voxel = 6});
    CHECK(pixel_at(east, 6, -4) == rgb(0xff0000));
    CHECK(pixel_at(east, -6, 7) == lit(grey, front_light));
}

TEST_CASE("a shadow falls to the lower right, and what glows casts none") {
    const auto has_shadow = [](std::string_view text) {
        const Sprite sprite = bake(parse_model(text), {.pixels_per_voxel = 6, .casts_shadow = true});
        return sprite.picture->at(sprite.picture->width() - 2, sprite.picture->height() - 2) == shadow_colour;
    };
    CHECK(has_shadow("a #808080\nlayer\na"));
    CHECK_FALSE(has_shadow("a #808080 glow\nlayer\na"));
}

TEST_CASE("an outline surrounds the sprite in a dark colour") {
    const Sprite plain = bake(arrow(), {});
    const Sprite outlined = bake(arrow(), {.outline = 2});
    CHECK(outlined.picture->width() == plain.picture->width() + 4);
    const Colour top = outlined.picture->at(outlined.origin.x, 0);
    CHECK((top.alpha == opaque && top.red < 40));
}

TEST_CASE("a mistake in a model is named with its line") {
    CHECK_THAT(refusal_of([] { parse_model("a #808080\nlayer\nab"); }),
               mentions("line 3: 'b' is not in the palette"));
    CHECK_THAT(refusal_of([] { parse_model("a grey\nlayer\na"); }), mentions("line 1"));
    CHECK_THAT(refusal_of([] { parse_model("a #808080\nlayer\naa\na"); }), mentions("line 4"));
    CHECK_THAT(refusal_of([] { parse_model("a #808080"); }), mentions("layer"));
}

TEST_CASE("resampling keeps whole multiples crisp, and averages the rest without dark fringes") {
    Bitmap source({2, 1});
    source.at(0, 0) = white;
    const Bitmap doubled = resampled(source, {4, 2});
    CHECK(doubled.at(1, 1) == white);
    CHECK(doubled.at(2, 0).alpha == 0);
    CHECK(resampled(source, {1, 1}).at(0, 0) == faded(white, 0.5F));
    CHECK(resampled(source, {2, 1}, grey).at(0, 0) == grey);
}

TEST_CASE("a height map covers every pixel, and a tall column shades the ground to its lower right") {
    HeightMap height_map({30, 30}, {grey, grey});
    height_map.at(10, 10).shadow_height = 8;
    height_map.at(20, 20).height = -2;
    const Bitmap picture = bake_height_map(height_map);
    CHECK(is_opaque(picture));
    CHECK(picture.at(13 - height_map_margin, (12 - height_map_margin) * top_pixels) ==
          lit(grey, shadow_light));
    CHECK(picture.at(7 - height_map_margin, (8 - height_map_margin) * top_pixels) == grey);
}
