#include "voxel_tanks/screens/common/field_layout.hpp"

#include "support/catch.hpp"

namespace vt::test::screens_tests {

using namespace screens;

TEST_CASE("panels stand beside a wide field, above and below an upright one, and shrink to a bar otherwise") {
    CHECK(lay_out_field({{1920, 1080}}).arrangement == Arrangement::beside);
    CHECK(lay_out_field({{1920, 1080}}).camera.view == Rect{438, 22, 1044, 1044});
    CHECK(lay_out_field({{800, 1280}}).arrangement == Arrangement::above_and_below);
    CHECK(lay_out_field({{640, 480}}).arrangement == Arrangement::narrow_sides);
    CHECK(lay_out_field({{1280, 960}, 2}).arrangement == Arrangement::narrow_sides);
    CHECK(lay_out_field({{900, 900}}).arrangement == Arrangement::slim_bar);
}

TEST_CASE("at every window size the field is square, whole, large, and clear of its panels") {
    for (int width = 480; width <= 3840; width += 37) {
        for (int height = width < 640 ? 640 : 480; height <= 2160; height += 41) {
            CAPTURE(width, height);
            const ui::Viewport viewport{{width, height}};
            const FieldLayout layout = lay_out_field(viewport);
            const Rect field = layout.camera.view;
            REQUIRE(field.size() == Size{layout.camera.tile * field_tiles, layout.camera.tile * field_tiles});
            REQUIRE(overlap(field, viewport.whole()) == field);
            REQUIRE(field.width * 100 >=
                    std::min(width, height) * (layout.arrangement == Arrangement::slim_bar ? 82 : 90));
            if (layout.camera.tile >= 20) REQUIRE((height - field.height) * 10 >= layout.camera.tile * 12);
            for (const ui::Canvas& panel : {layout.first, layout.second}) {
                REQUIRE(panel.scale() >= 1);
                REQUIRE_FALSE(panel.place({0, 0, panel.design().width, panel.design().height}).meets(field));
            }
        }
    }
}

}
