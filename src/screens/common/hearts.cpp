#include "hearts.hpp"

#include "parts.hpp"

namespace vt::screens {

ui::Element hearts(const Lives& lives, int side) {
    constexpr int small_heart = 20;
    return row(side <= small_heart ? Gap::small : Gap::snug, times(lives.most, [&](int heart) {
                   return icon(Symbol::heart, heart < lives.left ? theme::heart : theme::well).square(side);
               }));
}

}
