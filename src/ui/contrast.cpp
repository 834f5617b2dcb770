#include "voxel_tanks/ui/contrast.hpp"

#include <array>
#include <cmath>

#include "voxel_tanks/core/graphics/pixels.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::ui {
namespace {

constexpr float least_contrast = 4.7F;
constexpr float flare = 0.05F;
constexpr Light luminance_weights{0.2126F, 0.7152F, 0.0722F};
constexpr Light darkening_step{0.96F, 0.935F, 0.945F};
constexpr float lightening_step = 0.08F;
constexpr int most_steps = 40;

float linear_from_srgb(float level) {
    return level <= 0.04045F ? level / 12.92F : std::pow((level + 0.055F) / 1.055F, 2.4F);
}

float luminance_of(Colour colour) {
    static const auto linear = [] {
        std::array<float, opaque + 1> levels{};
        for (int level = 0; level <= opaque; ++level) levels[level] = linear_from_srgb(real(level) / opaque);
        return levels;
    }();
    return luminance_weights.red * linear[colour.red] + luminance_weights.green * linear[colour.green] +
           luminance_weights.blue * linear[colour.blue];
}

float contrast_ratio(Colour one, Colour other) {
    const float ratio = (luminance_of(one) + flare) / (luminance_of(other) + flare);
    return std::max(ratio, 1 / ratio);
}

bool is_light(Colour colour) {
    return contrast_ratio(colour, black) > contrast_ratio(colour, white);
}

}

bool stands_out_on(Colour background, Colour colour) {
    return contrast_ratio(background, colour) >= least_contrast;
}

Colour ink_on(Colour background) {
    return legible_on(background, theme::text);
}

Colour legible_on(Colour background, Colour wanted) {
    const bool darkens = is_light(background);
    Colour colour = !darkens && wanted == theme::text ? theme::chalk : wanted;
    for (int step = 0; step < most_steps && !stands_out_on(background, colour); ++step)
        colour = darkens ? lit(colour, darkening_step) : mixed(colour, white, lightening_step);
    return colour;
}

}
