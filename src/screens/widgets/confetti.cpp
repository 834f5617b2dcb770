#include "confetti.hpp"

#include "voxel_tanks/core/random.hpp"

namespace vt::screens {
namespace {

constexpr int confetti_count = 160;
constexpr std::array confetti_colours{ui::theme::accent, ui::theme::good, ui::theme::danger,
                                      ui::theme::chalk,  rgb(0xa070ff),   ui::theme::explosive};
constexpr float air_drag = 3;

}

void add_confetti(ui::Widgets& widgets, Rect window, Ticks since_thrown) {
    if (since_thrown < Ticks::zero() || since_thrown >= confetti_time) return;
    const float seconds = real(since_thrown.count()) / ticks_per_second;
    const float thrown = 1 - std::exp(-air_drag * seconds);
    const float shrinking = std::min(1.0F, real((confetti_time - since_thrown).count()) / 30);
    Random random;
    const auto chance = [&] { return real(random.below(1'000)) / 1'000; };
    for (int piece = 0; piece < confetti_count; ++piece) {
        const float reach = 0.04F + chance() * 0.5F;
        const float lift = 0.45F + chance() * 0.85F;
        const float flutter = std::sin(seconds * 7 + chance() * 7);
        const float across = reach * thrown + flutter * 0.006F * seconds;
        const float down = 1 - lift * thrown + seconds * (0.16F + chance() * 0.12F);
        const int side = rounded(real(std::min(window.width, window.height)) * 0.016F * shrinking);
        const Rect box{rounded((piece % 2 == 0 ? across : 1 - across) * real(window.width)),
                       rounded(down * real(window.height)), side,
                       1 + rounded(real(side) * std::abs(flutter))};
        const Colour colour = random.pick(confetti_colours);
        widgets.emplace_back(box, 1, ui::Fill{box, lit(colour, Light{} * (flutter > 0 ? 1 : 0.75F))});
    }
}

}
