#include "weather.hpp"

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

struct WeatherStyle {
    int particles;
    Vec3 wind;
    float sway;
    float streak;
    float twinkle;
};

constexpr std::array weather_styles{WeatherStyle{7, {4, 2}, 8, 1.4F, 0.2F},
                                    WeatherStyle{12, {56, 4}, 2, 6, 0.8F},
                                    WeatherStyle{70, {-6, 16}, 3, 1, 0}, WeatherStyle{22, {1, -1}, 7, 1, 1}};

float wrapped(float position) {
    return position - std::floor(position / field_voxels) * field_voxels;
}

}

void draw_weather_particles(SceneRenderer& renderer, const Landscape& landscape, float seconds) {
    const WeatherStyle& weather = weather_styles[index_of(landscape.biome)];
    for (int particle = 0; particle < weather.particles; ++particle) {
        const float pace = 0.6F + white_noise(particle, 0, 1) * 0.8F;
        const Vec3 sway = around(seconds * 0.13F * pace + white_noise(particle, 1, 1), weather.sway);
        const Vec3 at = Vec3{white_noise(particle, 2, 1), white_noise(particle, 3, 1)} * field_voxels +
                        weather.wind * (seconds * pace) + sway;
        const float brightness = 1 - weather.twinkle * (0.5F + sway.x / weather.sway / 2);
        const Vec3 shown{wrapped(at.x), wrapped(at.y)};
        if (landscape.is_dark())
            renderer.draw_rect(shown, 2.4F, 2.4F, faded(landscape.weather, brightness * 0.22F));
        renderer.draw_rect(shown, weather.streak * pace * 0.9F, pace * 0.9F,
                           faded(landscape.weather, brightness * 0.85F));
    }
}

}
