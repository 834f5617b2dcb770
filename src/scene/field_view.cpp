#include "voxel_tanks/scene/field_view.hpp"

#include "noise.hpp"
#include "surroundings.hpp"
#include "voxel_tanks/ui/theme.hpp"
#include "voxel_tanks/ui/widget.hpp"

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

Look brick_look(const Plot& plot, Tile tile) {
    const auto joins = [&](Direction side) {
        const Tile beside = moved(tile, side);
        return on_field(beside) && plot.terrain[beside] == Terrain::breakable &&
               plot.damage[beside] <= plot.damage[tile];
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

FieldView::FieldView(Sprites& sprites, Land land, const Plot& plot, std::uint32_t salt)
    : sprites_(sprites), ground_(Landscape(sprites.library(), land), plot, salt), water_(ground_) {
    for (int y = 0; y < field_tiles; y += patch_tiles)
        for (int x = 0; x < field_tiles; x += patch_tiles)
            patches_.push_back({.tiles = {x, y, patch_tiles, patch_tiles}});
    build_walls_and_lamps();
}

bool FieldView::is_baked() const {
    return std::ranges::none_of(patches_, &Patch::stale);
}

void FieldView::show(const Plot& plot) {
    const Plot& before = ground_.plot();
    if (plot == before) return;
    bool moves_water = false;
    bool moves_lamps = false;
    for (const Tile tile : all_tiles) {
        if (plot.damage[tile] != before.damage[tile]) mark_stale_around(tile, reach_of_damage);
        if (plot.terrain[tile] == before.terrain[tile] || plot.damage[tile] > 0) continue;
        const auto involves = [&](Terrain kind) {
            return plot.terrain[tile] == kind || before.terrain[tile] == kind;
        };
        mark_stale_around(
            tile, involves(Terrain::water) || involves(Terrain::mud) ? reach_of_shores : reach_of_walls);
        moves_water = moves_water || involves(Terrain::water);
        moves_lamps = moves_lamps || (involves(Terrain::solid) && landscape().is_dark());
    }
    ground_.change_to(plot);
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
    if (landscape().is_dark()) ground_.hang_lamps(std::move(lamps));
}

std::vector<Pixel> FieldView::build_walls() {
    const Plot& plot = ground_.plot();
    std::vector<Pixel> lamps;
    Grid<bool> built;
    const auto build = [&](const voxel::Model& model, Tile tile, const Look& look) {
        const int side = model.width() / voxel::voxels_per_tile;
        const Spot at = Spot{real(2 * tile.x + side), real(2 * tile.y + side)} * (tile_voxels / 2);
        walls_.push_back({sprites_.of(model, look), at, real(tile.y + side) * tile_voxels});
        for (int part = 0; part < side * side; ++part)
            built[{tile.x + part % side, tile.y + part / side}] = true;
        if (&model == landscape().tower || &model == landscape().posts.front())
            lamps.push_back({floored(at.x), floored(at.y)});
    };
    walls_.clear();
    for (const Tile tile : all_tiles) {
        const auto pick = [&](const Variants& variants) -> const voxel::Model& {
            return *variant_at(variants, tile.x, tile.y, ground_.salt());
        };
        if (plot.terrain[tile] == Terrain::breakable)
            build(pick(landscape().bricks_by_damage[std::min<std::size_t>(plot.damage[tile], 2)]), tile,
                  brick_look(plot, tile));
        else if (plot.terrain[tile] == Terrain::solid && !built[tile])
            build(starts_tower(plot.terrain, built, tile) ? *landscape().tower : pick(landscape().posts),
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

void FieldView::draw_outskirts(ui::DrawList& list, Rect window, const Camera& camera) {
    if (!outskirts_ && is_baked()) outskirts_ = picture_of(outskirts_pattern(sprites_, landscape()));
    const int side = outskirts_tiles * camera.tile;
    for (const Rect margin : margins_around(camera.view, window)) {
        if (!margin.has_area()) continue;
        list.emplace_back(ui::Clip{margin});
        if (!outskirts_) list.emplace_back(ui::Fill{margin, ui::theme::background});
        for (int y = 0; outskirts_ && y < margin.bottom(); y += side)
            for (int x = margin.x; x < margin.right(); x += side)
                list.emplace_back(ui::Image{outskirts_, {x, y, side, side}, landscape().outskirts});
    }
    list.emplace_back(ui::Clip{});
    const int line = std::max(1, rounded(camera.pixels(1)));
    ui::draw_frame(list, camera.view.inset(-3 * line), line, ui::theme::shadow);
    ui::draw_frame(list, camera.view.inset(-2 * line), line, ui::theme::edge);
    ui::draw_frame(list, camera.view.inset(-line), line, ui::theme::shadow);
}

void FieldView::draw_ground(Stage& stage, float seconds) {
    bake_stale_patches();
    const Camera& camera = stage.camera();

    if (!covers_the_field()) stage.blank(camera.view);
    const int side = camera.tile * field_tiles;
    for (const Rect bared : margins_around({camera.origin.x, camera.origin.y, side, side}, camera.view))
        stage.blank(bared);
    for (const Patch& patch : patches_)
        if (patch.picture) stage.cover(patch.picture, patch.tiles);
    water_.draw(stage, seconds);
}

void FieldView::stand_walls(Stage& stage) const {
    for (const Wall& wall : walls_) stage.stand(wall.sprite, wall.at, wall.southern_edge);
}

void FieldView::draw_weather(Stage& stage, float seconds) const {
    draw_motes(stage, landscape(), seconds);
}

}
