#include "shapes.hpp"

#include "voxel_tanks/ui/contrast.hpp"

namespace vt::ui {
namespace {

constexpr Light side_light{0.84F, 0.75F, 0.62F};
constexpr Light cool_side_light{0.66F, 0.7F, 0.78F};
constexpr float outline_darkness = 0.5F;
constexpr Colour outline_shade = rgb(0x3a2430);
constexpr float drop_shadow_opacity = 0.22F;

}

Rect top_of(Rect box, int height) {
    return {box.x, box.y, box.width, height};
}

Rect bottom_of(Rect box, int height) {
    return {box.x, box.bottom() - height, box.width, height};
}

Colour side_of(Colour face) {
    return lit(face, face.blue > face.red ? cool_side_light : side_light);
}

Colour outline_of(Colour side) {
    return mixed(side, outline_shade, outline_darkness);
}

void draw_stepped(DrawList& list, Rect box, int step, Colour colour) {
    const int corner = std::min(box.width, box.height) < steps_across_a_small_box * step ? 1 : 2;
    for (int stair = 0; stair < corner; ++stair) {
        const Rect band = box.inset((corner - stair) * step, stair * step);
        list.emplace_back(Fill{top_of(band, step), colour});
        list.emplace_back(Fill{bottom_of(band, step), colour});
    }
    list.emplace_back(Fill{box.inset(0, corner * step), colour});
}

void draw_drop_shadow(DrawList& list, Rect box, int step, int depth) {
    const Rect cast = bottom_of(box.shifted({0, depth}), depth + steps_across_a_small_box * step);
    draw_stepped(list, overlap(cast, box.shifted({0, depth})), step, faded(theme::veil, drop_shadow_opacity));
}

void draw_icon(DrawList& list, const Icon& icon, int line, Colour background) {
    if (icon.colour == theme::text) {
        list.emplace_back(Icon{icon.symbol, icon.box, ink_on(background)});
        return;
    }
    if (!stands_out_on(background, icon.colour))
        for (const Pixel offset :
             {Pixel{-line, 0}, {line, 0}, {0, -line}, {-line, line}, {line, line}, {0, 2 * line}})
            list.emplace_back(Icon{icon.symbol, icon.box.shifted(offset), outline_of(side_of(icon.colour))});
    list.emplace_back(icon);
}

void draw_frame(DrawList& list, Rect box, int line, Colour colour) {
    for (const Rect side : {top_of(box.inset(line, 0), line), bottom_of(box.inset(line, 0), line),
                            Rect{box.x, box.y + line, line, box.height - 2 * line},
                            Rect{box.right() - line, box.y + line, line, box.height - 2 * line}})
        list.emplace_back(Fill{side, colour});
    const Rect inner = box.inset(line);
    for (const int x : {inner.x, inner.right() - line})
        for (const int y : {inner.y, inner.bottom() - line})
            list.emplace_back(Fill{{x, y, line, line}, colour});
}

}
