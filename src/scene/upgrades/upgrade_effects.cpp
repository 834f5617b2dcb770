#include "upgrade_effects.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

#include <fmt/format.h>

#include "upgrade_looks.hpp"
#include "voxel_tanks/scene/common/signal_colours.hpp"
#include "voxel_tanks/scene/upgrades/upgrade_art.hpp"

namespace vt::scene {
namespace {

using namespace battle;

constexpr float rampart_spark_spacing = 6;
constexpr int longest_streak_that_grows = 5;
constexpr std::string_view streak_sign = "×";

void trail_sparks(TankScene& scene, Vec3 from, Vec3 to) {
    const int sparks = rounded(std::hypot(to.x - from.x, to.y - from.y) / rampart_spark_spacing);
    for (int spark = 1; spark < sparks; ++spark)
        scene.play(EffectId::rampart_trail, {.at = from + (to - from) * (real(spark) / real(sparks)),
                                             .colour = family_colour(Upgrade::rampart)});
}

void raise_new_bricks(TankScene& scene, const State& state, Vec3 miss) {
    std::optional<Vec3> last_raised;
    for (const Tile tile : all_tiles) {
        if (state.field.terrain[tile] != Terrain::breakable ||
            scene.terrain_before[tile] == Terrain::breakable)
            continue;
        last_raised = position_of(centre_of(tile));
        scene.play(EffectId::brick_rises, {.at = *last_raised, .colour = scene.landscape.brick});
    }
    if (last_raised) trail_sparks(scene, miss, *last_raised);
}

}

void play_upgrade_effect(TankScene& scene, const State& state, const UpgradeTriggered& triggered) {
    const Vec3 at = position_of(triggered.at);
    scene.play(look_of(triggered.upgrade).effect,
               {at, turns_of(triggered.direction), family_colour(triggered.upgrade), real(triggered.reach)});
    if (triggered.upgrade == Upgrade::rampart) raise_new_bricks(scene, state, at);
}

void play_restraint_effect(TankScene& scene, const Tank& tank) {
    const TankPose& pose = scene.poses[index_of(tank.id)];
    if (tank.restraint->jams_gun && pose.now != pose.before)
        scene.play(EffectId::magnet_drag, {.at = pose.before, .colour = family_colour(Upgrade::magnet)});
}

void play_kill_streak(TankScene& scene, const TankDestroyed& destroyed) {
    std::erase_if(scene.effects.floating_texts,
                  [](const FloatingText& earlier) { return earlier.text.starts_with(streak_sign); });
    scene.play(EffectId::kill_streak,
               {.at = position_of(destroyed.at),
                .colour = signal::reward,
                .scale = real(std::min(destroyed.kills_of_shot, longest_streak_that_grows)),
                .text = fmt::format("{}{}", streak_sign, destroyed.kills_of_shot)});
}

}
