#include "voxel_tanks/scene/terrain/field_view.hpp"

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/content/assets.hpp"

using namespace vt;
using namespace vt::scene;

namespace {

std::pair<std::vector<Bitmap>, std::size_t> settled_ground(FieldView& field) {
    ui::DrawList list;
    SceneRenderer renderer(list, {.view = {0, 0, 360, 360}, .tile = 10});
    while (!field.is_baked()) field.draw_ground(renderer, 0);
    list.clear();
    field.draw_ground(renderer, 0);
    std::vector<Bitmap> patches;
    for (const ui::Drawing& drawing : list)
        if (const auto* image = std::get_if<ui::Image>(&drawing)) patches.push_back(*image->picture);
    return {patches, list.size()};
}

}

TEST_CASE("a field that is reshaped looks like one that was built that way") {
    const voxel::Library library = content::read_art(test::project_path("assets"));
    Sprites sprites(library);
    const Biome biome = GENERATE(Biome::meadow, Biome::ruins);
    TerrainLayout layout;
    for (const Tile tile : all_tiles) layout.terrain[tile] = tile.x < 15 ? Terrain::water : Terrain::open;
    FieldView reshaped(sprites, biome, layout, 3);
    settled_ground(reshaped);
    layout.terrain[{4, 10}] = Terrain::open;
    layout.terrain[{23, 5}] = Terrain::solid;
    layout.terrain[{29, 23}] = Terrain::breakable;
    layout.terrain[{18, 30}] = Terrain::mud;
    reshaped.show(layout);
    FieldView fresh(sprites, biome, layout, 3);
    CHECK((settled_ground(reshaped) == settled_ground(fresh)));
}
