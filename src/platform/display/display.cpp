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

// Some window managers put the title bar above the position asked for, and others at it.
Rect inside_frame(Rect outer) {
    return outer.inset(border_width, title_bar_height);
}

}

Display Display::at(int index) {
    SDL_Rect usable{};
    SDL_GetDisplayUsableBounds(index, &usable);
    float dots_per_inch = 0;
    SDL_GetDisplayDPI(index, &dots_per_inch, nullptr, nullptr);
    return {{usable.x, usable.y, usable.w, usable.h}, dots_per_inch};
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

float Display::pixels_per_inch(float pixels_per_point) const {
    const float usual = points_per_inch * pixels_per_point;
    // Projectors and virtual machines make up their size in millimetres.
    return dots_per_inch > usual && dots_per_inch <= densest_believable ? dots_per_inch : usual;
}

Size least_size_for(Size window, Size least) {
    const int short_side = least.height;
    const int long_side = least.width;
    return {window.height >= long_side ? short_side : long_side,
            window.width < long_side && window.height >= long_side ? long_side : short_side};
}

}
