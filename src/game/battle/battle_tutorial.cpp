#include "voxel_tanks/game/battle/battle_tutorial.hpp"

#include <fmt/format.h>

#include "voxel_tanks/game/hints.hpp"

namespace vt::game {
namespace {

using namespace battle;
using profile::Hint;

constexpr Ticks reading_time = 5s;
constexpr Ticks least_reading_time = 2s;
constexpr int wall_noticed_within = 5;
constexpr int tiles_to_learn_driving = 3;

bool faces_breakable_wall(const State& state, const Tank& player) {
    for (int ahead = 0; ahead < wall_noticed_within; ++ahead)
        for (const Tile tile : tiles_ahead(moved(player.tile(), player.facing, ahead), player.facing))
            if (is_wall(terrain_at(state.field.terrain, tile)))
                return terrain_at(state.field.terrain, tile) == Terrain::breakable;
    return false;
}

bool matters_now(Hint hint, const State& state, const Tank& player, ui::Device device) {
    switch (hint) {
        case Hint::turn: return device == ui::Device::touch && player.shots_fired > 0;
        case Hint::cancel: return player.shots_cancelled > 0;
        case Hint::wall: return faces_breakable_wall(state, player);
        case Hint::mud: return in_mud(state.field, player.position);
        case Hint::crate: return !state.crates.empty() && !state.terms;
        default: return hint == Hint::drive || hint == Hint::fire;
    }
}

bool is_followed(Hint hint, const Tank& player, Ticks shown_for) {
    if (hint == Hint::drive) return steps_between(player.tile(), player.home) >= tiles_to_learn_driving;
    if (hint == Hint::fire) return player.shots_fired > 0 && shown_for >= least_reading_time;
    return shown_for >= reading_time;
}

}

void BattleTutorial::watch(const State& state, ui::Device device, profile::Profile& profile,
                           Outputs& outputs) {
    const Tank& player = state.tank(first_player);
    shown_for_ += one_tick;
    if (hint_ && is_followed(*hint_, player, shown_for_))
        mark_learnt(*std::exchange(hint_, std::nullopt), profile);
    for (const Hint hint : every<Hint>()) {
        if (hint_ || profile.settings().hints_seen.contains(hint) ||
            !matters_now(hint, state, player, device))
            continue;
        hint_ = hint;
        shown_for_ = Ticks::zero();
        if (!running(state.countdown)) outputs.play(sound::Effect::hint);
    }
}

std::optional<std::string> BattleTutorial::text(const Services& services, ui::Device device) const {
    if (!hint_) return std::nullopt;
    const std::string key = fmt::format("hint.{}", name_of(*hint_));
    return teaches_controls() ? ControlTexts(services, device).for_device(key) : services.texts(key);
}

}
