#include "field_props.hpp"

#include <algorithm>

#include "ground.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr float plant_cluster_level = 0.68F;
constexpr float plant_share_in_cluster = 0.5F;
constexpr float plant_share_by_wall = 0.045F;
constexpr float flotsam_share = 0.05F;
constexpr std::array tower_parts{Tile{0, 0}, Tile{1, 0}, Tile{0, 1}, Tile{1, 1}};

class PropPlacer {
public:
    PropPlacer(const Landscape& landscape, const TerrainLayout& layout, std::uint32_t salt)
        : landscape_(landscape), layout_(layout), salt_(salt), props_(layout.props) {}

    std::vector<voxel::Placement> placed() {
        for (const Tile tile : all_tiles) {
            if (layout_.terrain[tile] == Terrain::solid)
                place_stone(tile);
            else if (layout_.terrain[tile] == Terrain::breakable)
                place_brick(tile);
            else if (layout_.damage[tile] > 0)
                place(pick(landscape_.rubble, tile), tile, -1, false);
            else
                place_decoration(tile);
        }
        return std::move(props_);
    }

private:
    const voxel::Model& pick(const Variants& variants, Tile tile) const {
        return *variant_at(variants, tile.x, tile.y, salt_);
    }

    void place(const voxel::Model& model, Tile tile, int height, bool hides_sprites) {
        props_.push_back({&model, tile.x * voxel::voxels_per_tile, tile.y * voxel::voxels_per_tile, height,
                          hides_sprites});
    }

    void place_brick(Tile tile) {
        const std::size_t stage =
            std::min<std::size_t>(layout_.damage[tile], landscape_.bricks_by_damage.size() - 1);
        place(pick(landscape_.bricks_by_damage[stage], tile), tile, 0, true);
    }

    void place_stone(Tile tile) {
        if (in_tower_[tile]) return;
        const auto part_at = [tile](Tile offset) { return Tile{tile.x + offset.x, tile.y + offset.y}; };
        const bool starts_tower = std::ranges::all_of(tower_parts, [&](Tile offset) {
            return layout_.terrain.value_or(part_at(offset), Terrain::open) == Terrain::solid &&
                   !in_tower_[part_at(offset)];
        });
        if (!starts_tower) return place(pick(landscape_.stones, tile), tile, 0, true);
        for (const Tile offset : tower_parts) in_tower_[part_at(offset)] = true;
        place(*landscape_.tower, tile, 0, true);
    }

    bool is_or_was_wall(Tile tile) const {
        return on_field(tile) && (is_wall(layout_.terrain[tile]) || layout_.damage[tile] > 0);
    }

    bool lies_among(Tile tile, Terrain kind) const {
        return layout_.terrain[tile] == kind && std::ranges::all_of(directions, [&](Direction side) {
                   return layout_.terrain.value_or(moved(tile, side), kind) == kind ||
                          is_or_was_wall(moved(tile, side));
               });
    }

    bool is_built_on(Tile tile) const {
        const Rect columns{tile.x * voxel::voxels_per_tile, tile.y * voxel::voxels_per_tile,
                           voxel::voxels_per_tile, voxel::voxels_per_tile};
        return layout_.paved[tile] || std::ranges::any_of(layout_.props, [&](const voxel::Placement& prop) {
                   return prop.box().columns.meets(columns);
               });
    }

    float plant_share_at(Tile tile) const {
        if (value_noise(tile.x, tile.y, 2.5F, 2.5F, salt_ + 9) *
                value_noise(tile.x, tile.y, 5, 5, salt_ + 11) >
            plant_cluster_level * plant_cluster_level)
            return plant_share_in_cluster;
        return std::ranges::any_of(directions,
                                   [&](Direction side) { return is_or_was_wall(moved(tile, side)); })
                   ? plant_share_by_wall
                   : 0;
    }

    void place_decoration(Tile tile) {
        const float roll = white_noise(tile.x, tile.y, salt_ + 8);
        if (roll < flotsam_share && lies_among(tile, Terrain::water))
            place(pick(landscape_.flotsam, tile), tile, -water_drop, false);
        if (roll < plant_share_at(tile) && lies_among(tile, Terrain::open) && !is_built_on(tile))
            place(pick(landscape_.plants, tile), tile, 0, false);
    }

    const Landscape& landscape_;
    const TerrainLayout& layout_;
    std::uint32_t salt_;
    std::vector<voxel::Placement> props_;
    Grid<bool> in_tower_;
};

}

std::vector<voxel::Placement> field_props(const Landscape& landscape, const TerrainLayout& layout,
                                          std::uint32_t salt) {
    return PropPlacer(landscape, layout, salt).placed();
}

}
