#include "voxel_tanks/scene/terrain/field_view.hpp"

#include "../common/noise.hpp"
#include "surroundings.hpp"
#include "voxel_tanks/ui/theme.hpp"
#include "voxel_tanks/ui/widget.hpp"
#include "weather.hpp"

namespace vt::scene {
namespace {

constexpr int patch_tiles = 6;
constexpr int first_bakes_per_frame = 6;
constexpr int rebakes_per_frame = 3;
constexpr int reach_of_damage = 1;
constexpr int reach_of_walls = 2;
constexpr int reach_of_shores = 4;

bool starts_tower(const TerrainGrid& terrain, const Grid<bool>& built, Tile tile) {
    return std::ranges::all_of(
        std::array{Tile{tile.x + 1, tile.y}, Tile{tile.x, tile.y + 1}, Tile{tile.x + 1, tile.y + 1}},
        [&](Tile part) { return on_field(part) && terrain[part] == Terrain::solid && !built[part]; });
}

SpriteStyle brick_style(const TerrainLayout& layout, Tile tile) {
    const auto joins = [&](Direction side) {
        const Tile beside = moved(tile, side);
        return on_field(beside) && layout.terrain[beside] == Terrain::breakable &&
               layout.damage[beside] <= layout.damage[tile];
    };
    return {.joins_north = joins(Direction::up), .joins_west = joins(Direction::left)};
}

std::array<Rect, 4> margins_around(Rect inner, Rect outer) {
    return {Rect{outer.x, outer.y, outer.width, inner.y - outer.y},
            Rect{outer.x, inner.bottom(), outer.width, outer.bottom() - inner.bottom()},
            Rect{outer.x, inner.y, inner.x - outer.x, inner.height},
            Rect{inner.right(), inner.y, outer.right() - inner.right(), inner.height}};
}

}

FieldView::FieldView(Sprites& sprites, Biome biome, const TerrainLayout& layout, std::uint32_t salt)
    : sprites_(sprites), ground_(Landscape(sprites.library(), biome), layout, salt), water_(ground_) {
    for (int y = 0; y < field_tiles; y += patch_tiles)
        for (int x = 0; x < field_tiles; x += patch_tiles)
            patches_.push_back({.tiles = {x, y, patch_tiles, patch_tiles}});
    build_walls_and_lamps();
}

bool FieldView::is_baked() const {
    return std::ranges::none_of(patches_, &Patch::stale);
}

void FieldView::show(const TerrainLayout& layout) {
    const TerrainLayout& before = ground_.layout();
    if (layout == before) return;
    bool moves_water = false;
    bool moves_lamps = false;
    for (const Tile tile : all_tiles) {
        if (layout.damage[tile] != before.damage[tile]) mark_stale_around(tile, reach_of_damage);
        if (layout.terrain[tile] == before.terrain[tile] || layout.damage[tile] > 0) continue;
        const auto involves = [&](Terrain kind) {
            return layout.terrain[tile] == kind || before.terrain[tile] == kind;
        };
        mark_stale_around(
            tile, involves(Terrain::water) || involves(Terrain::mud) ? reach_of_shores : reach_of_walls);
        moves_water = moves_water || involves(Terrain::water);
        moves_lamps = moves_lamps || (involves(Terrain::solid) && landscape().is_dark());
    }
    ground_.change_to(layout);
    build_walls_and_lamps();
    if (moves_water) water_ = Water(ground_);
    if (moves_lamps) mark_stale_around({}, field_tiles);
}

void FieldView::mark_stale_around(Tile tile, int reach) {
    for (Patch& patch : patches_)
        patch.stale = patch.stale || patch.tiles.inset(-reach).holds({tile.x, tile.y});
}

void FieldView::build_walls_and_lamps() {
    std::vector<Pixel> lamps = build_walls();
    if (landscape().is_dark()) ground_.set_lamps(std::move(lamps));
}

std::vector<Pixel> FieldView::build_walls() {
    const TerrainLayout& layout = ground_.layout();
    std::vector<Pixel> lamps;
    Grid<bool> built;
    const auto build = [&](const voxel::Model& model, Tile tile, const SpriteStyle& style) {
        const int side = model.width() / voxel::voxels_per_tile;
        const Vec3 at = Vec3{real(2 * tile.x + side), real(2 * tile.y + side)} * (tile_voxels / 2);
        walls_.push_back({sprites_.of(model, style), at, real(tile.y + side) * tile_voxels});
        for (int part = 0; part < side * side; ++part)
            built[{tile.x + part % side, tile.y + part / side}] = true;
        if (&model == landscape().tower || &model == landscape().stones.front())
            lamps.push_back({floored(at.x), floored(at.y)});
    };
    walls_.clear();
    for (const Tile tile : all_tiles) {
        const auto pick = [&](const Variants& variants) -> const voxel::Model& {
            return *variant_at(variants, tile.x, tile.y, ground_.salt());
        };
        if (layout.terrain[tile] == Terrain::breakable)
            build(pick(landscape().bricks_by_damage[std::min<std::size_t>(layout.damage[tile], 2)]), tile,
                  brick_style(layout, tile));
        else if (layout.terrain[tile] == Terrain::solid && !built[tile])
            build(starts_tower(layout.terrain, built, tile) ? *landscape().tower : pick(landscape().stones),
                  tile, {});
    }
    return lamps;
}

void FieldView::bake_stale_patches() {
    for (int budget = covers_the_field() ? rebakes_per_frame : first_bakes_per_frame;
         budget > 0 && !is_baked(); next_patch_ = (next_patch_ + 1) % patches_.size()) {
        Patch& patch = patches_[next_patch_];
        if (!patch.stale) continue;
        patch = {patch.tiles, picture_of(ground_.picture_of(patch.tiles)), false};
        --budget;
    }
}

void FieldView::draw_surroundings(ui::DrawList& list, Rect window, const Camera& camera) {
    if (!surroundings_ && is_baked()) surroundings_ = picture_of(surroundings_pattern(sprites_, landscape()));
    const int side = surroundings_tiles * camera.tile;
    for (const Rect margin : margins_around(camera.view, window)) {
        if (!margin.has_area()) continue;
        list.emplace_back(ui::Clip{margin});
        if (!surroundings_) list.emplace_back(ui::Fill{margin, ui::theme::background});
        for (int y = 0; surroundings_ && y < margin.bottom(); y += side)
            for (int x = margin.x; x < margin.right(); x += side)
                list.emplace_back(ui::Image{surroundings_, {x, y, side, side}, landscape().surroundings});
    }
    list.emplace_back(ui::Clip{});
    const int line = std::max(1, rounded(camera.pixels(1)));
    ui::draw_frame(list, camera.view.inset(-3 * line), line, ui::theme::shadow);
    ui::draw_frame(list, camera.view.inset(-2 * line), line, ui::theme::edge);
    ui::draw_frame(list, camera.view.inset(-line), line, ui::theme::shadow);
}

void FieldView::draw_ground(SceneRenderer& renderer, float seconds) {
    bake_stale_patches();
    const Camera& camera = renderer.camera();

    if (!covers_the_field()) renderer.clear(camera.view);
    const int side = camera.tile * field_tiles;
    for (const Rect uncovered : margins_around({camera.origin.x, camera.origin.y, side, side}, camera.view))
        renderer.clear(uncovered);
    for (const Patch& patch : patches_)
        if (patch.picture) renderer.draw_tiles(patch.picture, patch.tiles);
    water_.draw(renderer, seconds);
}

void FieldView::draw_walls(SceneRenderer& renderer) const {
    for (const Wall& wall : walls_) renderer.draw_sorted(wall.sprite, wall.at, wall.southern_edge);
}

void FieldView::draw_weather(SceneRenderer& renderer, float seconds) const {
    draw_weather_particles(renderer, landscape(), seconds);
}

}
