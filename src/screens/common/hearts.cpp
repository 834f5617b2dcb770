#include "hearts.hpp"

#include "parts.hpp"

namespace vt::screens {

ui::Element hearts(scene::Sprites& sprites, const Lives& lives, int side) {
    constexpr int small_heart = 20;
    return row(side <= small_heart ? Gap::small : Gap::snug, times(lives.most, [&](int heart) {
                   const scene::SpriteStyle style{.paint = heart < lives.left ? theme::heart : theme::well};
 return picture(sprites.portrait(sprites.library().model("things/heart"), style)).square(side);
               }));
}

}
