#include "site_layout.hpp"

#include <fmt/format.h>

#include "positions.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

using defense::Cell;

constexpr float pond_level = 0.6F;
constexpr float grove_level = 0.4F;
constexpr float site_shrub_share = 0.2F;
constexpr float plant_wander = 7;
constexpr int tallest_site_tree = 24;
constexpr float gate_ahead = 5;
constexpr float gate_hall_behind = 13;
constexpr float lamp_post_offset = 12;
constexpr int cells_between_pond_lamps = 3;
constexpr float pond_lamp_offset = 8;
constexpr int road_surface = -1;

bool is_vacant(const defense::State& state, Cell cell) {
    return std::ranges::count(state.road.cells, cell, &defense::RoadCell::cell) +
               std::ranges::count(state.build_state.pads, cell, &defense::Pad::cell) ==
           0;
}

bool is_beside_gate(const defense::State& state, Cell cell) {
    const Cell gate = state.road.cells.front().cell;
    return cell.x == gate.x && std::abs(cell.y - gate.y) <= 1;
}

bool is_pond(const defense::State& state, Cell cell, std::uint32_t salt) {
    const auto is_low = [&](Cell place) {
        return on_board(place) && is_vacant(state, place) && !is_beside_gate(state, place) &&
               value_noise(place.x, place.y, 3, 3, salt) > pond_level;
    };
    return is_low(cell) && std::ranges::any_of(directions, [&](Direction side) {
               const Cell next = moved(cell, side);
               return is_low(next) && is_low(moved(cell, clockwise(side))) &&
                      is_low(moved(next, clockwise(side)));
           });
}

void leave_banks(TerrainGrid& terrain) {
    const TerrainGrid flooded = terrain;
    for (const Tile tile : all_tiles) {
        const auto is_dry = [&](Direction side) {
            return flooded.value_or(moved(tile, side), Terrain::water) != Terrain::water;
        };
        if (flooded[tile] == Terrain::water && std::ranges::any_of(directions, is_dry))
            terrain[tile] = Terrain::open;
    }
}

Variants low_trees_of(const Landscape& landscape) {
    Variants low;
    const int lowest = std::ranges::min(landscape.trees, {}, &voxel::Model::height)->height();
    std::ranges::copy_if(landscape.trees, std::back_inserter(low), [&](const voxel::Model* tree) {
        return tree->height() <= std::max(lowest, tallest_site_tree);
    });
    return low;
}

Variants lit_pads_in(const voxel::Library& library) {
    Variants pads;
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        pads.push_back(&library.model(fmt::format("defense/lit_pads/{}", name_of(kind))));
    return pads;
}

class SitePlanner {
public:
    SitePlanner(const SiteModels& models, const defense::State& state, const SiteFeatures& features,
                std::uint32_t salt)
        : models_(models), state_(state), features_(features), salt_(salt) {}

    TerrainLayout planned() {
        lay_road_and_ponds();
        place_pads();
        place_gate_and_base();
        if (models_.landscape.is_dark()) place_lamp_posts();
        for (int y = 0; y < defense::board_cells; ++y)
            for (int x = 0; x < defense::board_cells; ++x) plant({x, y});
        return std::move(layout_);
    }

private:
    void place(const voxel::Model& model, Vec3 at, bool hides_sprites) {
        layout_.props.push_back(
            voxel::Placement::centred(model, {rounded(at.x), rounded(at.y)}, rounded(at.z), hides_sprites));
    }

    bool has_pond(Cell cell) const {
        if (!features_.ground) return is_pond(state_, cell, salt_);
        return on_board(cell) && (*features_.ground)[tile_at(centre_of(cell))] == Terrain::water;
    }

    void lay_road_and_ponds() {
        for (const Tile tile : all_tiles) {
            const Cell cell = defense::cell_of(tile);
            const auto road = std::ranges::find(state_.road.cells, cell, &defense::RoadCell::cell);
            layout_.paved[tile] = road != state_.road.cells.end();
            if (layout_.paved[tile] && road->muddy) layout_.terrain[tile] = Terrain::mud;
            if (features_.ground && !layout_.paved[tile]) layout_.terrain[tile] = (*features_.ground)[tile];
            if (has_pond(cell)) layout_.terrain[tile] = Terrain::water;
        }
        if (!features_.ground) leave_banks(layout_.terrain);
    }

    const voxel::Model& model_of(const defense::Pad& pad) const {
        if (pad.buried) return *models_.rubble[index_of(pad.id) % models_.rubble.size()];
        if (pad.raised) return models_.raised_pad;
        return pad.tower && models_.landscape.is_dark() ? *models_.lit_pads[index_of(pad.tower->kind)]
                                                        : models_.pad;
    }

    void place_pads() {
        for (const defense::Pad& pad : state_.build_state.pads)
            if (!pad.flooded) place(model_of(pad), pad_position(pad), false);
    }

    void place_gate_and_base() {
        const Vec3 start = gate_position(state_) + above(road_surface);
        const Direction inward = state_.road.cells.front().departure;
        if (features_.second_gate > 0)
            place(models_.second_gate, position_of(state_.road.point_at(features_.second_gate), road_surface),
                  false);
        place(models_.gate_hall, start - towards(inward, gate_hall_behind), true);
        place(models_.gate, start + towards(inward, gate_ahead), true);
        place(state_.phase == defense::Phase::lost ? models_.fallen_base : models_.base,
              base_position(state_) + above(road_surface), true);
    }

    void place_lamp_posts() {
        for (const Vec3 at : road_lamp_positions(state_.road)) place(models_.lamp_post, at, true);
        for (int y = 1; y < defense::board_cells; ++y)
            for (int x = 1; x < defense::board_cells; x += cells_between_pond_lamps)
                if (const Cell cell{x, y}; has_pond(cell) && !has_pond(moved(cell, Direction::up)))
                    place(models_.lamp_post,
                          position_of(centre_of(cell)) + towards(Direction::up, pond_lamp_offset), true);
    }

    bool is_dry_and_vacant(Cell cell) const {
        return !features_.ground && is_vacant(state_, cell) && !has_pond(cell) &&
               !is_beside_gate(state_, cell);
    }

    void plant(Cell cell) {
        if (!is_dry_and_vacant(cell)) return;
        const auto roll = [&](std::uint32_t salt) { return white_noise(cell.x, cell.y, salt_ + salt); };
        const Vec3 at = position_of(centre_of(cell)) + Vec3{roll(2) - 0.5F, roll(3) - 0.5F} * plant_wander;
        const bool has_room = is_vacant(state_, moved(cell, Direction::up));
        if (has_room && value_noise(cell.x, cell.y, 2.5F, 2.5F, salt_ + 1) > grove_level)
            place(*trees_[static_cast<std::size_t>(roll(4) * roll(5) * static_cast<float>(trees_.size()))],
                  at, false);
        else if (roll(4) < site_shrub_share && !models_.landscape.is_dark())
            place(*models_.landscape.shrubs.front(), at, false);
    }

    const SiteModels& models_;
    const defense::State& state_;
    const SiteFeatures& features_;
    std::uint32_t salt_;
    Variants trees_ = low_trees_of(models_.landscape);
    TerrainLayout layout_;
};

}

SiteModels::SiteModels(const voxel::Library& library, Biome biome)
    : pad(library.model("defense/site/pad")),
      raised_pad(library.model("siege/raised_pad")),
      second_gate(library.model("siege/second_gate")),
      gate(library.model("defense/site/gate")),
      gate_hall(library.model("defense/site/gate_hall")),
      base(library.model("defense/site/base")),
      fallen_base(library.model("defense/site/fallen_base")),
      lamp_post(library.model("defense/site/lamp_post")),
      lit_pads(lit_pads_in(library)),
      rubble(library.variants(fmt::format("defense/rubble/{}", name_of(biome)))),
      landscape(library, biome) {}

std::vector<Vec3> road_lamp_positions(const defense::Road& road) {
    std::vector<Vec3> lamps;
    for (const defense::RoadCell& paved : road.cells)
        if (paved.arrival != paved.departure)
            lamps.push_back(position_of(centre_of(paved.cell)) + towards(paved.arrival, lamp_post_offset) -
                            towards(paved.departure, lamp_post_offset));
    return lamps;
}

TerrainLayout site_layout(const SiteModels& models, const defense::State& state, const SiteFeatures& features,
                          std::uint32_t salt) {
    return SitePlanner(models, state, features, salt).planned();
}

}
