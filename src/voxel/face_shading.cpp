#include "face_shading.hpp"

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::voxel {
namespace {

constexpr float model_grain = 0.05F;
constexpr float strata_grain = 0.24F;
constexpr float waterfall_foam = 0.75F;
constexpr float bevel_brightening = 0.2F;
constexpr float bevel_width = 0.42F;
constexpr float glow_side_shade = 0.34F;
constexpr Light brightest_lamplit_model{1.08F, 1.02F, 0.95F};
constexpr Light lamp_sheen{1.7F, 1.25F, 0.85F};
constexpr float darkest_channel = 0.05F;
constexpr Light moonlight_on_road{1.4F, 1.32F, 1.02F};
constexpr Light brightest_lamplit_road{1.16F, 1.05F, 0.86F};
constexpr float haze_on_glow = 0.6F;
constexpr float water_softening = 0.35F;
constexpr std::array bevelled_sides{Cell{-1, 0, 0}, Cell{1, 0, 0}, Cell{0, -1, 0}, Cell{0, 1, 0}};

Light grain_of(float noise, float strength) {
    return Light{} * (1 + (noise - 0.5F) * strength);
}

Light blended(Light from, Light to, float share) {
    return from * (1 - share) + to * share;
}

Light glare_limit(Colour ground) {
    const Light own = light_of(ground);
    const Light sheen = lamp_sheen * (own.green * (1 - own.red));
    return brightest_lamplit_model + Light{sheen.red / std::max(own.red, darkest_channel),
                                           sheen.green / std::max(own.green, darkest_channel),
                                           sheen.blue / std::max(own.blue, darkest_channel)};
}

struct Response {
    Light shade;
    Light brightest_lamplit = brightest_lamplit_model;
};

Response response_of(const Column* column, Colour colour, const Lighting& lighting, Light shade) {
    if (column == nullptr) return {shade};
    if (column->surface == Surface::water) return {};
    if (column->surface == Surface::road && lighting.lamps_burn)
        return {shade * moonlight_on_road, brightest_lamplit_road};
    return {shade, glare_limit(colour)};
}

Light with_reflection(Light water, Light mirrored) {
    const float strongest = std::max({mirrored.red, mirrored.green, mirrored.blue});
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
    const Response response = response_of(column, material.colour, lighting, orientation_->shade);
    const Light mirrored = is_water ? lamps_mirrored_at(volume, face.voxel) : Light{0, 0, 0};
    CornerLights colours = light_on(volume, lighting, face.voxel, orientation_->side, response.shade,
                                    response.brightest_lamplit);
    for (Light& colour : colours) {
        if (is_water) colour = blended(colour, lighting.sky + lighting.sun, water_softening);
        colour = light_of(material.colour) * colour;
        if (is_water) colour = with_reflection(colour, mirrored);
        colour = blended(colour, light_of(lighting.haze.colour), haze);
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
