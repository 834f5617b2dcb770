#include "island_layout.hpp"

#include "../terrain/foam.hpp"
#include "../terrain/ground.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

using voxel::Vec2;

struct Mound {
    Vec2 centre;
    float radius;
    float height;
};

struct Landmark {
    std::string_view model;
    Vec2 at;
};

constexpr Vec2 to_the_right{0.848F, -0.53F};
constexpr Vec2 to_the_front{0.53F, 0.848F};
constexpr Rect campaign_columns{-232, -180, 464, 360};
constexpr int campaign_floor = -21;
constexpr int highest_ground = 42;
constexpr int terrace_step = 3;
constexpr float route_half_width = 4.5F;
constexpr float level_beside_route = 15;
constexpr float depth_hidden_per_height = 1.4F;
constexpr int tree_spacing = 13;
constexpr std::array biome_borders{-98.0F, 8.0F, 117.0F};

constexpr std::array<Vec2, battle::mission_count> stop_places{
    {{-208, 6}, {-188, 52}, {-154, 62}, {-146, 12}, {-156, -36}, {-118, -40}, {-84, -14}, {-88, 38},
     {-62, 74}, {-30, 58},  {-38, 6},   {-10, -28}, {24, -4},    {20, 48},    {48, 78},   {80, 60},
     {70, 10},  {100, -20}, {130, 18},  {136, 68},  {170, 60},   {168, 10},   {160, -38}, {202, -10}}};

constexpr std::array mounds{Mound{{52, -62}, 52, 46},  Mound{{92, -78}, 34, 26}, Mound{{18, -76}, 28, 18},
                            Mound{{-186, -48}, 44, 9}, Mound{{-52, -70}, 48, 8}, Mound{{-130, -88}, 36, 9},
                            Mound{{184, -66}, 44, 7}};
constexpr std::array ponds{Mound{{-118, 34}, 17, 0}, Mound{{-118, 62}, 9, 0},   Mound{{-116, 78}, 8, 0},
                           Mound{{-114, 92}, 9, 0},  Mound{{-114, 106}, 10, 0}, Mound{{-61, 28}, 13, 0},
                           Mound{{48, 34}, 14, 0},   Mound{{108, 70}, 13, 0},   Mound{{106, 88}, 9, 0},
                           Mound{{104, 104}, 11, 0}, Mound{{202, 36}, 13, 0}};
constexpr std::array landmarks{Landmark{"parts/title_windmill", {-188, -40}},
                               Landmark{"desert/landmark_1", {-54, -66}},
                               Landmark{"island/keep", {196, -52}}};

float distance_between(Vec2 one, Vec2 other) {
    return std::hypot(one.x - other.x, one.y - other.y);
}

Vec2 in_world(Vec2 on_map) {
    return to_the_right * on_map.x + to_the_front * on_map.y;
}

Vec2 route_on_map(float stops_from_start) {
    const int before = std::clamp(floored(stops_from_start), 0, battle::mission_count - 2);
    return stop_places[before] +
           (stop_places[before + 1] - stop_places[before]) * (stops_from_start - real(before));
}

float distance_to_route(Vec2 at) {
    float nearest = island_half_size.x;
    for (std::size_t leg = 1; leg < stop_places.size(); ++leg) {
        const Vec2 span = stop_places[leg] - stop_places[leg - 1];
        const Vec2 offset = at - stop_places[leg - 1];
        const float share = std::clamp(
            (offset.x * span.x + offset.y * span.y) / (span.x * span.x + span.y * span.y), 0.0F, 1.0F);
        nearest = std::min(nearest, distance_between(offset, span * share));
    }
    return nearest;
}

bool hides_route(Vec2 at, const voxel::Model& model, int ground) {
    const float hidden = real(model.height() + ground) * depth_hidden_per_height;
    const float clearance = real(model.width()) / 2 + 2 * route_half_width;
    for (int behind = 0; real(behind) <= hidden; behind += terrace_step)
        if (distance_to_route(at - Vec2{0, real(behind)}) < clearance * (1 - real(behind) / hidden / 2))
            return true;
    return false;
}

class IslandBuilder {
public:
    explicit IslandBuilder(const voxel::Library& library) : library_(library) {
        for (const Biome biome : every<Biome>()) landscapes_.emplace_back(library, biome);
    }

    voxel::Diorama build() {
        constexpr int block = 2;
        for (int y = campaign_columns.y; y < campaign_columns.bottom(); y += block)
            for (int x = campaign_columns.x; x < campaign_columns.right(); x += block)
                ground_.at(x, y) = ground_.at(x + 1, y) = ground_.at(x, y + 1) = ground_.at(x + 1, y + 1) =
                    column_at(x, y);
        add_foam(ground_, landscapes_.front().foam);
        for (const Landmark& landmark : landmarks) place(library_.model(landmark.model), landmark.at);
        for (int y = campaign_columns.y; y < campaign_columns.bottom(); y += tree_spacing)
            for (int x = campaign_columns.x; x < campaign_columns.right(); x += tree_spacing)
                plant_at(x + floored(white_noise(x, y, 6) * tree_spacing / 2),
                         y + floored(white_noise(x, y, 7) * tree_spacing / 2));
        return {campaign_floor, std::make_shared<const voxel::HeightMap>(std::move(ground_)),
                std::move(props_)};
    }

private:
    static Vec2 on_map(int x, int y) {
        return voxel::in_basis({real(x), real(y)}, to_the_right, to_the_front);
    }

    static float distance_inland(int x, int y) {
        const Vec2 at = on_map(x, y);
        const float outward = std::cbrt(std::pow(std::abs(at.x) / island_half_size.x, 3.0F) +
                                        std::pow(std::abs(at.y) / island_half_size.y, 3.0F));
        return (1.02F - outward - value_noise(x, y, 26, 26, 1) * 0.1F) * island_half_size.y;
    }

    const Landscape& landscape_at(int x, int y) const {
        const float across =
            on_map(x, y).x + (value_noise(x, y, 22, 22, 2) - 0.5F) * 20 + (white_noise(x, y, 8) - 0.5F) * 5;
        return landscapes_[std::ranges::count_if(biome_borders,
                                                 [across](float border) { return across > border; })];
    }

    static int height_at(int x, int y, float from_route) {
        float height = value_noise(x, y, 30, 30, 3) * 5 - 1;
        for (const Mound& mound : mounds)
            height = std::max(
                height, mound.height * (1.1F - distance_between(on_map(x, y), mound.centre) / mound.radius) *
                            (0.8F + value_noise(x, y, 7, 7, 4) * 0.4F));
        height = std::min({height, from_route - level_beside_route, real(highest_ground)});
        return std::max(0, floored(height) / terrace_step * terrace_step);
    }

    voxel::Column surface_at(int x, int y) const {
        const Landscape& landscape = landscape_at(x, y);
        const Vec2 at = on_map(x, y);
        const float from_route = distance_to_route(at);
        if (from_route < route_half_width + white_noise(x, y, 5))
            return land_at(
                0,
                lit(landscape.biome == Biome::meadow || landscape.is_dark() ? landscape.road
                                                                            : landscapes_.front().mud_light,
                    Light{} * (0.95F + white_noise(x, y, 4) * 0.1F)),
                landscape.soil);
        float wetness = -1;
        for (const Mound& pond : ponds)
            wetness = std::max(wetness, pond.radius - distance_between(at, pond.centre));
        if (wetness > 0)
            return water_at(-terrace_step,
                            wetness > 4 ? landscapes_.front().water : landscapes_.front().shallows,
                            landscapes_.front());
        const int height = height_at(x, y, from_route);
        return land_at(height, turf_colour(landscape, x, y, 1),
                       landscape.biome >= Biome::snow ? landscape.rock : landscape.soil);
    }

    voxel::Column column_at(int x, int y) const {
        const float inland = distance_inland(x, y);
        if (inland < 0) return {};
        voxel::Column column = surface_at(x, y);
        const float crag = white_noise(floor_divided(x, ground_cell), floor_divided(y, ground_cell), 5);
        column.bottom =
            static_cast<std::int8_t>(column.surface == voxel::Surface::water
                                         ? campaign_floor
                                         : std::max(campaign_floor, -floored(9 + inland * 2 + crag * 8)));
        return column;
    }

    void place(const voxel::Model& model, Vec2 at) {
        const Pixel column{rounded(in_world(at).x), rounded(in_world(at).y)};
        props_.push_back(
            voxel::Placement::centred(model, column, std::max(0, ground_.at(column.x, column.y).top - 1)));
    }

    bool fits(const voxel::Model& model, int x, int y) const {
        const voxel::Column& column = ground_.at(x, y);
        const auto is_near = [&](const Landmark& landmark) {
            return distance_between(on_map(x, y), landmark.at + Vec2{0, 8}) < 34;
        };
        const auto hides = [&](const Mound& pond) {
            return real(model.height()) > level_beside_route &&
                   distance_between(on_map(x, y), pond.centre + Vec2{0, 12}) < pond.radius + 10;
        };
        return std::ranges::none_of(ponds, hides) && column.surface == voxel::Surface::land &&
               column.top < 4 * terrace_step && !hides_route(on_map(x, y), model, column.top) &&
               std::ranges::none_of(landmarks, is_near);
    }

    void plant_at(int x, int y) {
        if (distance_inland(x, y) < 5) return;
        const Landscape& landscape = landscape_at(x, y);
        const float woods = value_noise(x, y, 34, 34, 9) + white_noise(x, y, 10) * 0.3F -
                            (landscape.biome == Biome::desert ? 0.42F : 0);
        for (const auto& [models, least_woods] :
             {std::pair{&landscape.trees, 0.45F}, {&landscape.shrubs, 0.4F}, {&landscape.plants, 0.1F}})
            if (const voxel::Model& model = *variant_at(*models, x, y, 11);
                woods > least_woods && fits(model, x, y))
                return place(model, on_map(x, y));
    }

    const voxel::Library& library_;
    std::vector<Landscape> landscapes_;
    voxel::HeightMap ground_{campaign_columns};
    std::vector<voxel::Placement> props_;
};

}

Vec3 point_on_route(float stops_from_start) {
    const Vec2 at = in_world(route_on_map(stops_from_start));
    return {at.x, at.y};
}

Vec3 position_of_stop(battle::MissionNumber mission) {
    return point_on_route(real(number_of(mission) - 1));
}

voxel::Diorama campaign_island(const voxel::Library& library) {
    return IslandBuilder(library).build();
}

}
