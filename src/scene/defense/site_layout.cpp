#include "site_layout.hpp"

#include <fmt/format.h>

#include "../terrain/contours.hpp"
#include "positions.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

using defense::Cell;

constexpr float pond_level = 0.5F;
constexpr float bay_level = 0.55F;
constexpr float grove_level = 0.42F;
constexpr float site_shrub_share = 0.3F;
constexpr float plant_wander = 11;
constexpr int plot_side = 16;
constexpr int plots_across = field_tiles * voxel::voxels_per_tile / plot_side;
constexpr Rect tree_crown{-10, -17, 16, 21};
constexpr Rect shrub_crown{-7, -9, 13, 14};
constexpr float deepest_tree_root = 7;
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

void leave_banks(TerrainGrid& terrain, auto recedes_at) {
    const TerrainGrid flooded = terrain;
    for (const Tile tile : all_tiles) {
        const auto is_dry = [&](Direction side) {
            return flooded.value_or(moved(tile, side), Terrain::water) != Terrain::water;
        };
        if (flooded[tile] == Terrain::water && recedes_at(tile, std::ranges::count_if(directions, is_dry)))
            terrain[tile] = Terrain::open;
    }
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
        for (int y = 0; y < plots_across; ++y)
            for (int x = 0; x < plots_across; ++x) plant({x, y});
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
        if (!features_.ground) shape_ponds();
    }

    void shape_ponds() {
        leave_banks(layout_.terrain, [&](Tile tile, auto dry_sides) {
            return dry_sides > 1 ||
                   (dry_sides > 0 && value_noise(tile.x, tile.y, 3, 3, salt_ + 9) < bay_level);
        });
        leave_banks(layout_.terrain, [](Tile, auto dry_sides) { return dry_sides > 1; });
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

    void plant_one(const Variants& kinds, Vec3 at, float kind, int sunk) {
        place(*kinds[static_cast<std::size_t>(kind * static_cast<float>(kinds.size())) % kinds.size()],
              at - above(real(sunk)), false);
    }

    bool lies_in_the_open(Vec3 at, Rect crown) const {
        return std::ranges::all_of(
            std::array{crown.corner(), Pixel{crown.right(), crown.y}, Pixel{crown.x, crown.bottom()},
                       Pixel{crown.right(), crown.bottom()}},
            [&](Pixel offset) {
                const Tile tile = nearest_on_field(floored((at.x + real(offset.x)) / tile_voxels),
                                                   floored((at.y + real(offset.y)) / tile_voxels));
                return is_dry_and_vacant(defense::cell_of(tile));
            });
    }

    void plant(Pixel plot) {
        const auto roll = [&](std::uint32_t salt) { return white_noise(plot.x, plot.y, salt_ + salt); };
        const Vec3 at = Vec3{real(plot.x) + 0.5F, real(plot.y) + 0.5F} * plot_side +
                        Vec3{roll(2) - 0.5F, roll(3) - 0.5F} * plant_wander;
        const float woodedness = value_noise(plot.x, plot.y, 3.5F, 3.5F, salt_ + 1);
        if (woodedness > grove_level && lies_in_the_open(at, tree_crown))
            plant_one(models_.landscape.trees, at,
                      roll(4) * lerp(roll(8), 1, value_noise(plot.x, plot.y, 3, 3, salt_ + 5)),
                      floored(roll(6) * deepest_tree_root));
        else if (roll(7) < site_shrub_share && lies_in_the_open(at, shrub_crown))
            plant_one(models_.landscape.shrubs, at, roll(4), 0);
    }

    const SiteModels& models_;
    const defense::State& state_;
    const SiteFeatures& features_;
    std::uint32_t salt_;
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
