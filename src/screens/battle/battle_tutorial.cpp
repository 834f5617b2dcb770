#include "voxel_tanks/screens/battle/battle_tutorial.hpp"

#include <fmt/core.h>

#include "../common/control_texts.hpp"

namespace vt::screens {
namespace {

using namespace battle;
using profile::Lesson;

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

bool matters_now(Lesson lesson, const State& state, const Tank& player) {
    switch (lesson) {
        case Lesson::wall: return faces_breakable_wall(state, player);
        case Lesson::mud: return in_mud(state.field, player.position);
        case Lesson::crate: return !state.crates.empty();
        default: return lesson == Lesson::drive || lesson == Lesson::fire;
    }
}

bool is_learnt(Lesson lesson, const Tank& player, Ticks shown_for) {
    if (lesson == Lesson::drive) return steps_between(player.tile(), player.home) >= tiles_to_learn_driving;
    if (lesson == Lesson::fire) return player.shots_fired > 0 && shown_for >= least_reading_time;
    return shown_for >= reading_time;
}

}

void BattleTutorial::watch(Context& context, const State& state) {
    const Tank& player = state.tank(first_player);
    shown_for_ += one_tick;
    if (lesson_ && is_learnt(*lesson_, player, shown_for_)) {
        context.profile.change_settings(
            [learnt = *lesson_](profile::Settings& settings) { settings.lessons_learnt.insert(learnt); });
        lesson_.reset();
    }
    for (const Lesson lesson : every<Lesson>()) {
        if (lesson_ || context.settings().lessons_learnt.contains(lesson) ||
            !matters_now(lesson, state, player))
            continue;
        lesson_ = lesson;
        shown_for_ = Ticks::zero();
        if (!running(state.countdown)) context.play(sound::Effect::hint);
    }
}

std::optional<std::string> BattleTutorial::advice(const Context& context) const {
    if (!lesson_) return std::nullopt;
    const bool depends_on_device = lesson_ == Lesson::drive || lesson_ == Lesson::fire;
    const std::string key = fmt::format("hint.{}", name_of(*lesson_));
    return depends_on_device ? control_text(context, key, name_of(context.device)) : context.texts(key);
}

}
