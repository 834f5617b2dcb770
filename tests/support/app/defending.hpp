#pragma once

#include "support/app/player.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"

namespace vt::test::playing {

inline screens::PickOffer offer_of(defense::TowerKind kind) {
    return {static_cast<defense::OfferSlot>(kind)};
}

inline constexpr defense::PadId pad_a{0};
inline constexpr defense::PadId pad_b{1};
inline constexpr defense::PadId pad_c{2};

inline Pixel pixel_of(const Player& player, defense::PadId pad) {
    return screens::lay_out_tools(player.game.viewport())
        .camera.project(scene::position_of(centre_of(player.defense().state().build_state.pad(pad).cell)));
}

inline void drag(Player& player, Pixel from, Pixel to, bool drop = true) {
    player.finger(SDL_FINGERDOWN, from);
    player.finger(SDL_FINGERMOTION, to);
    if (drop) player.finger(SDL_FINGERUP, to);
    player.frame();
}

inline app::Options defending(const ScratchFolder& data, int wave = 1) {
    app::Options options = options_in(data);
    options.mode = Mode::defense;
    options.launch.wave = wave;
    return options;
}

struct Defending {
    ScratchFolder data;
    Player player{defending(data)};

    const defense::BuildState& build_state() const { return player.defense().state().build_state; }
    int level_on(defense::PadId pad) const {
        return build_state().pad(pad).tower ? build_state().pad(pad).tower->level : 0;
    }
    void build(defense::PadId pad, int kind = 0) {
        drag(player, player.centre_of(offer_of(every<defense::TowerKind>()[kind])), pixel_of(player, pad));
    }
};

}
