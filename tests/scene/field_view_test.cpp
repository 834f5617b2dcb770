#include "voxel_tanks/scene/terrain/field_view.hpp"

#include "frame_recorder.hpp"
#include "support/catch.hpp"

namespace vt::test::scene_tests {

using namespace scene;

namespace {

ui::DrawList settled(Sprites& sprites, FieldView& field, int tile = small_tile) {
    return once_baked(sprites, [&](ui::DrawList& list) {
        ModelRenderer renderer(list, camera_with(tile), sprites);
        field.look_through(renderer.camera(), renderer.camera().view.inset(-8 * tile));
        field.draw_ground(renderer, 0);
        field.draw_walls(renderer);
        renderer.flush_sorted();
    });
}

std::vector<Bitmap> bitmaps_in(const ui::DrawList& list) {
    std::vector<Bitmap> bitmaps;
    for (const ui::Image& image : all_in<ui::Image>(list)) bitmaps.push_back(*image.picture);
    return bitmaps;
}

}

TEST_CASE("a field that is reshaped looks like one that was built that way") {
    Sprites sprites(art());
    const Biome biome = GENERATE(Biome::meadow, Biome::ruins);
    TerrainLayout layout{.terrain = generate_map(3, 1).terrain};
    FieldView reshaped(sprites, biome, layout, 3);
    settled(sprites, reshaped);
    for (const auto& [tile, terrain] : {std::pair{Tile{0, 20}, Terrain::water},
                                        {{23, 5}, Terrain::solid},
                                        {{6, 8}, Terrain::open},
                                        {{18, 30}, Terrain::mud}}) {
        layout.terrain[tile] = terrain;
        reshaped.show(layout);
        FieldView fresh(sprites, biome, layout, 3);
        CHECK((bitmaps_in(settled(sprites, reshaped)) == bitmaps_in(settled(sprites, fresh))));
    }
}

TEST_CASE("most of every muddy tile is drawn brown, on grass and on a road") {
    Sprites sprites(art());
    const bool paved = GENERATE(false, true);
    TerrainLayout layout{.paved = Grid<bool>(paved)};
    const Rect patch{10, 12, 3, 6};
    for (const Tile tile : all_tiles)
        if (patch.holds({tile.x, tile.y})) layout.terrain[tile] = Terrain::mud;
    FieldView field(sprites, Biome::meadow, layout, 3);
    FrameRecorder recorder;
    const Bitmap& picture = recorder.render(settled(sprites, field));
    for (const Tile tile : all_tiles) {
        const Bitmap shown =
            voxel::cropped(picture, {tile.x * small_tile, tile.y * small_tile, small_tile, small_tile});
        const auto brown = std::ranges::count_if(shown.cells(), [](Colour colour) {
            return colour.red > colour.green && colour.green < opaque / 2;
        });
        CAPTURE(tile.x, tile.y, brown);
        if (patch.holds({tile.x, tile.y})) REQUIRE(2 * brown > std::ssize(shown.cells()));
        if (!patch.inset(-1).holds({tile.x, tile.y})) REQUIRE(2 * brown < std::ssize(shown.cells()));
    }
}

TEST_CASE("a hit on a wall bakes again only the patches around it") {
    Sprites sprites(art());
    TerrainLayout layout;
    layout.terrain[{18, 18}] = Terrain::breakable;
    FieldView field(sprites, Biome::meadow, layout, 3);
    std::set<Picture> before;
    for (const ui::Image& image : all_in<ui::Image>(settled(sprites, field, 16)))
        before.insert(image.picture);
    layout.damage[{18, 18}] = 1;
    field.show(layout);
    const auto is_new = [&](const ui::Image& image) { return !before.contains(image.picture); };
    const auto rebaked = std::ranges::count_if(all_in<ui::Image>(settled(sprites, field, 16)), is_new);
    CHECK(rebaked > 0);
    CHECK(rebaked < std::ssize(before) / 20);
}

TEST_CASE("drawing never waits for a bake, and keeps the old picture while the window changes size") {
    Sprites sprites(art());
    FieldView field(sprites, Biome::snow, {}, 3);
    const auto patches_drawn = [&](int tile) {
        ui::DrawList list;
        SceneRenderer renderer(list, camera_with(tile));
        field.look_through(renderer.camera(), renderer.camera().view);
        field.draw_ground(renderer, 0);
        return all_in<ui::Image>(list).size();
    };
    CHECK(patches_drawn(4) == 0);
    sprites.baking_queue().finish();
    const std::size_t small = patches_drawn(4);
    CHECK(small > 0);
    CHECK(patches_drawn(8) == small);
    CHECK_FALSE(field.is_baked());
    sprites.baking_queue().finish();
    CHECK(patches_drawn(8) > small);
}

}
