#include "sky.hpp"

#include "voxel_tanks/core/graphics/easing.hpp"

namespace vt::scene {
namespace {

constexpr int sky_bands = 60;
constexpr Colour zenith = rgb(0x2f7fdc);
constexpr Colour mid_sky = rgb(0x86c8f2);
constexpr Colour horizon = rgb(0xfdeccb);
constexpr float mid_sky_share = 0.58F;
constexpr float cloud_sway = 5;

}

void draw_sky(SceneRenderer& renderer, Rect window, float opacity) {
    for (int band = 0; band < sky_bands; ++band) {
        const float share = real(band) / sky_bands;
        const Colour colour =
            share < mid_sky_share
                ? mixed(zenith, mid_sky, share / mid_sky_share)
                : mixed(mid_sky, horizon, ease::in_quad((share - mid_sky_share) / (1 - mid_sky_share)));
        const int top = window.height * band / sky_bands;
        renderer.add(
            ui::Fill{{window.x, window.y + top, window.width, window.height * (band + 1) / sky_bands - top},
                     faded(colour, opacity)});
    }
}

void draw_clouds(ModelRenderer& renderer, std::span<const Cloud> clouds, float seconds) {
    const Camera& camera = renderer.camera();
    for (const Cloud& cloud : clouds) {
        const float sway = around(seconds * cloud.sway_rate, cloud_sway).x;
        const Pixel offset{rounded(camera.pixels(cloud.on_screen.x + sway)),
                           rounded(camera.pixels(cloud.on_screen.y))};
        renderer.draw_model(cloud.model, {}, camera.position_under(camera.origin + offset));
    }
}

}
