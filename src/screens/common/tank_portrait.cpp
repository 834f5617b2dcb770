#include "tank_portrait.hpp"

#include "voxel_tanks/ui/elements.hpp"

namespace vt::screens {

ui::Element tank_portrait(scene::Sprites& sprites, const Portrait& portrait, int side) {
    constexpr int portrait_pixels = 28 * voxel::top_pixels;
    constexpr int deck_pixels = scene::deck_height * voxel::front_pixels;
    const scene::SpriteStyle style{.finish = scene::SpriteFinish::outlined,
                                   .angle = scene::angle_of(scene::turns_of(portrait.facing)),
                                   .paint = scene::colour_of(portrait.kind, portrait.paint)};
    const Pixel middle{step_x(portrait.facing) * 2 * voxel::top_pixels,
                       step_y(portrait.facing) * 2 * voxel::top_pixels - deck_pixels / 2};
    const auto part = [&](const voxel::Model& model, int lift) {
        const voxel::Sprite& sprite = sprites.of(model, style);
        return ui::picture(sprite.picture, sprite.origin + middle + Pixel{0, lift},
                           portrait_pixels / real(side), portrait.tint);
    };
    const auto [hull, turret] = scene::models_of(sprites.library(), portrait.kind);
    return ui::layers({part(*hull, 0), part(*turret, deck_pixels)}).square(side);
}

}
