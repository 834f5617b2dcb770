#include "face_shading.hpp"

#include <cmath>

#include "lamplight.hpp"
#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::voxel {
namespace {

constexpr float model_grain = 0.05F;
constexpr float strata_grain = 0.24F;
constexpr float waterfall_foam = 0.75F;
constexpr float bevel_brightening = 0.2F;
constexpr float bevel_width = 0.42F;
constexpr float glow_side_shade = 0.34F;
constexpr Light moonlight_on_models{1.4F, 1.2F, 0.98F};
constexpr Light moonlight_on_road{1.24F, 1.2F, 1};
constexpr float moonlight_outshone = 0.85F;
constexpr float most_energy_on_models = 1.45F;
constexpr float most_energy_on_road = 1.5F;
constexpr float most_energy_on_land = 5.5F;
constexpr Light lamp_sheen{0.6F, 0.2F, 0.04F};
constexpr float haze_on_glow = 0.6F;
constexpr float water_softening = 0.35F;
constexpr std::array bevelled_sides{Cell{-1, 0, 0}, Cell{1, 0, 0}, Cell{0, -1, 0}, Cell{0, 1, 0}};

Light grain_of(float noise, float strength) {
    return Light{} * (1 + (noise - 0.5F) * strength);
}

Light blended(Light from, Light to, float share) {
    return from * (1 - share) + to * share;
}

float strongest_of(Light light) {
    return std::max({light.red, light.green, light.blue});
}

Light screened(Light base, Light added) {
    const auto screen = [](float one, float other) {
        return one + std::max(0.0F, 1 - one) * std::min(1.0F, other);
    };
    return {screen(base.red, added.red), screen(base.green, added.green), screen(base.blue, added.blue)};
}

float most_energy_on(const Column* column) {
    if (column == nullptr) return most_energy_on_models;
    return column->surface == Surface::road ? most_energy_on_road : most_energy_on_land;
}

struct Lamplit {
    Lamplit(Light energy, Light own, const Column* column) {
        const float strength = strongest_of(energy);
        const float warmth = strength / (1 + strength);
        const bool is_land = column != nullptr && column->surface == Surface::land;
        const Light shown =
            is_land ? own + lamp_sheen * (warmth * std::max(0.0F, own.green - own.red / 2)) : own;
        reflected = shown * shown * energy * (1 / (1 + strength / most_energy_on(column)));
        moonlight_kept = 1 - moonlight_outshone * warmth;
    }

    Light over(Light moonlit) const {
        const Light sum = moonlit * moonlit * moonlight_kept + reflected;
        return {std::sqrt(sum.red), std::sqrt(sum.green), std::sqrt(sum.blue)};
    }

    Light reflected;
    float moonlight_kept = 1;
};

void add_lamplight(CornerLights& colours, const Face& face, const Volume& volume, Light own,
                   const Column* column) {
    const Lamplit lamplit(lamp_energy_on(volume, face.voxel, face.orientation->side), own, column);
    for (Light& colour : colours) colour = lamplit.over(colour);
}

Light sky_shade_of(const Column* column, const Diorama& diorama, Light shade) {
    if (column != nullptr && column->surface == Surface::water) return {};
    if (!diorama.lighting.lamps_burn || !diorama.ground) return shade;
    if (column == nullptr) return shade * moonlight_on_models;
    return column->surface == Surface::road ? shade * moonlight_on_road : shade;
}

Light with_reflection(Light water, Light mirrored) {
    const float strongest = strongest_of(mirrored);
    return water * std::max(0.0F, 1 - strongest) + mirrored * (1 / std::max(1.0F, strongest));
}

Material model_material(const Placement& placement, Cell voxel) {
    const Model& model = *placement.model;
    const Material material =
        model.material(model.at(voxel.x - placement.x, voxel.y - placement.y, voxel.z - placement.z));
    if (material.glows) return material;
    return {lit(material.colour, grain_of(white_noise(voxel.x, voxel.y, voxel.z, 1), model_grain))};
}

Material ground_material(const Column& column, const Face& face) {
    const auto [x, y, z] = face.voxel;
    if (face.orientation->side.is_top()) return {column.top_colour};
    if (column.surface == Surface::water)
        return {mixed(
            column.top_colour, column.side_colour,
            std::min(1.0F, waterfall_foam * white_noise(x, y, floor_divided(z + x % 3, 4), 2) + 0.25F))};
    const int turf = white_noise(floor_divided(x, 2), floor_divided(y, 2), 3) < 0.4F ? 2 : 1;
    if (column.top - z <= turf && column.top - column.bottom > turf) return {column.top_colour};
    const int course = floor_divided(z, 2);
    return {lit(column.side_colour, grain_of(white_noise(floor_divided(x + 2 * course, 4),
                                                         floor_divided(y + course, 4), course, 4),
                                             strata_grain))};
}

}

ShadedFace::ShadedFace(const Face& face, const Diorama& diorama, const Volume& volume)
    : orientation_(face.orientation), corner_(face.corner) {
    const Column* column =
        face.placement == nullptr ? &diorama.ground->at(face.voxel.x, face.voxel.y) : nullptr;
    const Material material =
        column != nullptr ? ground_material(*column, face) : model_material(*face.placement, face.voxel);
    const Lighting& lighting = diorama.lighting;
    const float haze = haze_at(lighting.haze, face.voxel);
    if (material.glows) {
        const Light glow =
            blended(light_of(material.colour) * blended({}, orientation_->shade, glow_side_shade),
                    light_of(lighting.haze.colour), haze * haze_on_glow);
        interpolate({glow, glow, glow, glow});
        return;
    }
    const bool is_water = column != nullptr && column->surface == Surface::water;
    const Light own = light_of(material.colour);
    CornerLights colours = light_on(volume, lighting, face.voxel, orientation_->side,
                                    sky_shade_of(column, diorama, orientation_->shade));
    for (Light& colour : colours) {
        if (is_water) colour = blended(colour, lighting.sky + lighting.sun, water_softening);
        colour = blended(own * colour, light_of(lighting.haze.colour), haze);
    }
    if (!volume.lamps().empty()) {
        add_lamplight(colours, face, volume, own * (1 - haze), column);
        const Light mirrored = is_water ? lamps_mirrored_at(volume, face.voxel) : Light{0, 0, 0};
        const Light halo = diorama.ground ? lamp_haloes_over(volume, face.voxel) : Light{0, 0, 0};
        for (Light& colour : colours) colour = screened(with_reflection(colour, mirrored), halo);
    }
    interpolate(colours);
    if (!orientation_->side.is_top()) return;
    for (std::size_t edge = 0; edge < bevels_.size(); ++edge) {
        if (volume.is_solid(face.voxel + bevelled_sides[edge])) continue;
        bevels_[edge] = bevel_brightening;
        has_bevel_ = true;
    }
}

void ShadedFace::interpolate(const CornerLights& colours) {
    const auto corner = [&](std::size_t index) {
        return Radiance{colours[index].blue, colours[index].green, colours[index].red} * float{opaque};
    };
    at_corner_ = corner(0);
    along_first_ = corner(1) - at_corner_;
    along_second_ = corner(2) - at_corner_;
    twist_ = corner(3) - corner(2) - along_first_;
}

float ShadedFace::bevel_at(float first, float second) const {
    const auto rise = [](float from_edge) { return std::clamp(2 - 2 * from_edge / bevel_width, 0.0F, 1.0F); };
    return 1 + std::max({bevels_[0] * rise(first), bevels_[1] * rise(1 - first), bevels_[2] * rise(second),
                         bevels_[3] * rise(1 - second)});
}

}
