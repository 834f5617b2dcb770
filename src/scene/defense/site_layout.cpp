#include "site_layout.hpp"

#include <fmt/format.h>

#include "positions.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

using defense::Cell;

constexpr float pond_level = 0.63F;
constexpr float grove_level = 0.46F;
constexpr float lone_shrub_share = 0.1F;
constexpr float grove_tree_share = 0.8F;
constexpr float plant_offset = 5;
constexpr float plant_wander = 4;
constexpr float gate_ahead = 5;
constexpr float gate_hall_behind = 13;
constexpr float lamp_post_offset = 15;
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
    return is_low(cell) &&
           std::ranges::any_of(directions, [&](Direction side) { return is_low(moved(cell, side)); });
}

void round_off_ponds(TerrainGrid& terrain) {
    const TerrainGrid angular = terrain;
    for (const Tile tile : all_tiles) {
        const auto is_dry = [&](Direction side) {
            return angular.value_or(moved(tile, side), Terrain::water) != Terrain::water;
        };
        if (angular[tile] == Terrain::water && std::ranges::count_if(directions, is_dry) >= 2)
            terrain[tile] = Terrain::open;
    }
}

class SitePlanner {
public:
    SitePlanner(const SiteModels& models, const defense::State& state, std::uint32_t salt)
        : models_(models), state_(state), salt_(salt) {}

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

    void lay_road_and_ponds() {
        for (const Tile tile : all_tiles) {
            const Cell cell = defense::cell_of(tile);
            const auto road = std::ranges::find(state_.road.cells, cell, &defense::RoadCell::cell);
            layout_.paved[tile] = road != state_.road.cells.end();
            if (layout_.paved[tile] && road->muddy) layout_.terrain[tile] = Terrain::mud;
            if (is_pond(state_, cell, salt_)) layout_.terrain[tile] = Terrain::water;
        }
        round_off_ponds(layout_.terrain);
    }

    void place_pads() {
        for (const defense::Pad& pad : state_.build_state.pads)
            place(pad.buried ? *models_.rubble[index_of(pad.id) % models_.rubble.size()] : models_.pad,
                  pad_position(pad) + above(pad.buried ? -1 : 0), false);
    }

    void place_gate_and_base() {
        const Vec3 start = gate_position(state_) + above(road_surface);
        const Direction inward = state_.road.cells.front().departure;
        place(models_.gate_hall, start - towards(inward, gate_hall_behind), true);
        place(models_.gate, start + towards(inward, gate_ahead), true);
        place(state_.phase == defense::Phase::lost ? models_.fallen_base : models_.base,
              base_position(state_) + above(road_surface), true);
    }

    void place_lamp_posts() {
        for (const defense::RoadCell& paved : state_.road.cells) {
            const Cell outer_corner = moved(moved(paved.cell, paved.arrival), paved.departure, -1);
            if (paved.arrival != paved.departure && is_dry_and_vacant(outer_corner))
                place(models_.lamp_post,
                      position_of(centre_of(paved.cell)) + towards(paved.arrival, lamp_post_offset) -
                          towards(paved.departure, lamp_post_offset),
                      true);
        }
    }

    bool is_dry_and_vacant(Cell cell) const {
        return is_vacant(state_, cell) && !is_pond(state_, cell, salt_) && !is_beside_gate(state_, cell);
    }

    void plant(Cell cell) {
        if (!is_dry_and_vacant(cell)) return;
        const bool is_grove = value_noise(cell.x, cell.y, 2.5F, 2.5F, salt_ + 1) > grove_level;
        for (const Pixel corner : {Pixel{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            const Pixel spot{2 * cell.x + (corner.x + 1) / 2, 2 * cell.y + (corner.y + 1) / 2};
            const auto roll = [&](std::uint32_t salt) { return white_noise(spot.x, spot.y, salt_ + salt); };
            const bool would_overhang = corner.y < 0 && !is_vacant(state_, moved(cell, Direction::up));
            const bool is_tree = is_grove && !would_overhang && roll(2) < grove_tree_share;
            if (!is_tree && roll(3) > lone_shrub_share) continue;
            const Variants& kinds = is_tree ? models_.landscape.trees : models_.landscape.shrubs;
            place(*variant_at(kinds, spot.x, spot.y, salt_),
                  position_of(centre_of(cell)) + Vec3{real(corner.x), real(corner.y)} * plant_offset +
                      Vec3{roll(4) - 0.5F, roll(5) - 0.5F} * plant_wander,
                  false);
        }
    }

    const SiteModels& models_;
    const defense::State& state_;
    std::uint32_t salt_;
    TerrainLayout layout_;
};

}

SiteModels::SiteModels(const voxel::Library& library, Biome biome)
    : pad(library.model("defense/site/pad")),
      gate(library.model("defense/site/gate")),
      gate_hall(library.model("defense/site/gate_hall")),
      base(library.model("defense/site/base")),
      fallen_base(library.model("defense/site/fallen_base")),
      lamp_post(library.model("defense/site/lamp_post")),
      rubble(library.variants(fmt::format("defense/rubble/{}", name_of(biome)))),
      landscape(library, biome) {}

TerrainLayout site_layout(const SiteModels& models, const defense::State& state, std::uint32_t salt) {
    return SitePlanner(models, state, salt).planned();
}

}
