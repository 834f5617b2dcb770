#include "voxel_tanks/scene/battle/sounds.hpp"

#include "tower_looks.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/scene/defense/defense_scene.hpp"

namespace vt::scene {

std::optional<sound::Cue> cue_for(const defense::State& state, const defense::Event& event) {
    using enum sound::Effect;
    using Sound = std::optional<sound::Cue>;
    static constexpr std::array command_sounds{build, set_down,   set_down, merge, coins,
                                               press, wall_falls, back,     press, branch_chosen};
    const auto pan_of = [&](defense::PadId pad) {
        return pan_at(centre_of(state.build_state.pad(pad).cell));
    };
    return std::visit(
        Overloaded{
            [](const defense::CommandRefused&) { return Sound{{refuse}}; },
            [&](const defense::CommandDone& done) {
                return Sound{{command_sounds[index_of(done.effect)], pan_of(done.pad)}};
            },
            [](const defense::WaveStarted& started) {
                return Sound{{started.has_bosses ? boss_horn : horn}};
            },
            [](const defense::AttackerSpawned&) { return Sound{}; },
            [&](const defense::TowerFired& fired) {
                return Sound{{look_of(fired.kind).sound, pan_of(fired.pad)}};
            },
            [](const defense::AttackerKilled& killed) {
                return Sound{{killed.spawn.attacker_kind == defense::AttackerKind::boss ? kill : pop,
                              pan_at(killed.at)}};
            },
            [](const defense::Pulsed& pulsed) {
                return Sound{{pulse, pan_at(pulsed.at)}};
            },
            [](const defense::MineLaid& laid) {
                return Sound{{mine_laid, pan_at(laid.at)}};
            },
            [](const defense::HazardHit& hit) {
                return hit.kind == defense::HazardKind::mine ? Sound{{mine_bursts, pan_at(hit.at)}} : Sound{};
            },
            [](const defense::BaseHit&) { return Sound{{base_hit}}; },
            [](const defense::WaveCleared&) { return Sound{{wave_cleared}}; },
            [](const defense::GameOver&) { return Sound{{defeat}}; }},
        event);
}

}
