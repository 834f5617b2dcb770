#include "voxel_tanks/platform/display.hpp"

#include <algorithm>

#include "../sdl.hpp"
#include "voxel_tanks/core/geometry.hpp"

namespace vt::platform {
namespace {

constexpr int screen_share_percent = 85;
constexpr int title_bar_height = 40;
constexpr int border_width = 4;
constexpr float points_per_inch = 96;
constexpr float densest_believable = 600;
constexpr float scale_rounding = 0.01F;

// Some window managers put the title bar above the position asked for, and others at it.
Rect inside_frame(Rect outer) {
    return outer.inset(border_width, title_bar_height);
}

bool has_resolution(const Monitor& monitor, Size points, float pixels_per_point) {
    const auto agrees = [&](int pixels, int side) {
        return std::abs(real(side) * pixels_per_point - real(pixels)) <= scale_rounding * real(pixels);
    };
    const auto [width, height] = monitor.pixels;
    return (agrees(width, points.width) && agrees(height, points.height)) ||
           (agrees(width, points.height) && agrees(height, points.width));
}

}

Display Display::at(int index) {
    SDL_Rect usable{};
    SDL_GetDisplayUsableBounds(index, &usable);
    float dots_per_inch = 0;
    SDL_GetDisplayDPI(index, &dots_per_inch, nullptr, nullptr);
    SDL_Rect whole{};
    SDL_GetDisplayBounds(index, &whole);
    return {{usable.x, usable.y, usable.w, usable.h}, dots_per_inch, {whole.w, whole.h}};
}

Size Display::default_window_size(Size least) const {
    if (usable.height > usable.width)
        return {std::max(least.height, usable.width * screen_share_percent / 100),
                std::max(least.width, usable.height * screen_share_percent / 100)};
    const int height = std::min(usable.height, usable.width * 9 / 16) * screen_share_percent / 100 /
                       field_tiles * field_tiles;
    return {std::max(least.width, height * 16 / 9), std::max(least.height, height)};
}

Size Display::fitted(Size window, Size least) const {
    if (!usable.has_area()) return window;
    const Rect room = inside_frame(usable);
    const Size cut{std::min(window.width, room.width), std::min(window.height, room.height)};
    const Size needed = least_size_for(cut, least);
    return {std::max(cut.width, needed.width), std::max(cut.height, needed.height)};
}

Pixel Display::centred(Size window) const {
    const Rect room = inside_frame(usable);
    return {std::max(usable.x, room.x + (room.width - window.width) / 2),
            room.y + std::max(0, room.height - window.height) / 2};
}

bool Display::is_filled_by(Size window) const {
    const Rect room = inside_frame(usable);
    return usable.has_area() && window.width > room.width && window.height >= room.height;
}

float Display::pixels_per_inch(float pixels_per_point, const std::vector<Monitor>& monitors) const {
    float densest = points_per_inch * pixels_per_point;
    // Projectors and virtual machines make up their size in millimetres.
    const auto consider = [&](float claimed) {
        if (claimed > densest && claimed <= densest_believable) densest = claimed;
    };
    consider(dots_per_inch);
    for (const Monitor& monitor : monitors)
        if (has_resolution(monitor, points, pixels_per_point)) consider(monitor.dots_per_inch);
    return densest;
}

Size least_size_for(Size window, Size least) {
    const int short_side = least.height;
    const int long_side = least.width;
    return {window.height >= long_side ? short_side : long_side,
            window.width < long_side && window.height >= long_side ? long_side : short_side};
}

}
