#include "specialists.hpp"

#include "../aiming.hpp"
#include "../manoeuvres.hpp"
#include "../missions/targets.hpp"
#include "../perception.hpp"
#include "voxel_tanks/core/sight.hpp"

namespace vt::ai {
namespace {

using namespace battle;

constexpr int plate_faces_within = 18;
constexpr int plate_halts_at = 4;
constexpr int raiders_turn_within = 7;

bool is_in_plain_view(const Situation& situation, const Tank& player, int range) {
    return within(player.position, situation.self.position, tiles(range)) &&
           is_clear_between(situation.state.field.terrain, situation.self.position, player.position, is_wall);
}

bool can_drive_straight(const Situation& situation, Direction direction, int distance) {
    for (int ahead = 1; ahead <= distance; ++ahead)
        if (!hull_fits(situation.state.field.terrain, moved(situation.self.tile(), direction, ahead)))
            return false;
    return true;
}

}

MaybeCommand bombard(Blackboard& blackboard, const Situation& situation) {
    const Tank& self = situation.self;
    const Tank* player = nearest_opponent(situation);
    const int shortest = situation.rules.missions.shortest_lob;
    if (player == nullptr) return TankCommand{};
    if (within(player->position, self.position, tiles(shortest)) && !self.posting.holds_position)
        return back_away(blackboard, situation, *player, 2 * shortest);
    const Direction towards = direction_to(self.tile(), player->tile());
    return running(self.ability.cooldown) ? face(towards) : use_ability(towards);
}

MaybeCommand advance_behind_plate(Blackboard& blackboard, const Situation& situation) {
    const Tank& self = situation.self;
    const Tank* player = nearest_opponent(situation);
    if (self.turning_to) return TankCommand{};
    if (player == nullptr || !is_in_plain_view(situation, *player, plate_faces_within)) return std::nullopt;
    if (const auto shot = take_shot(blackboard.aiming, situation)) return shot;
    const Direction towards = direction_to(self.tile(), player->tile());
    const Length to_halt = along(player->position - self.position, towards) - tiles(plate_halts_at);
    if (to_halt <= 0) return face(towards);
    if (situation.rules.missions.plated_tanks_detour &&
        !can_drive_straight(situation, towards, whole_tiles(to_halt - 1) + 1))
        return std::nullopt;
    return drive(towards);
}

MaybeCommand raid_base(Blackboard& blackboard, const Situation& situation) {
    const Thing* base = nearest_thing(situation, ThingKind::base);
    const Tank* player = nearest_opponent(situation);
    if (base == nullptr || (player != nullptr && is_in_plain_view(situation, *player, raiders_turn_within)))
        return std::nullopt;
    if (const auto shot = take_shot(blackboard.aiming, situation)) return shot;
    const Target target{.at = hull_centre(base->spot), .best_distance = 5};
    const bool is_near = within(situation.self.position, target.at, tiles(2 * target.best_distance));
    return is_near ? assault(blackboard, situation, target) : approach(blackboard, situation, target);
}

TankCommand stand_guard(Blackboard& blackboard, const Situation& situation) {
    if (const auto shot = take_shot(blackboard.aiming, situation)) return *shot;
    const Tank* player = nearest_opponent(situation);
    if (player == nullptr || !is_in_plain_view(situation, *player, situation.skill.range)) return {};
    return face(direction_to(situation.self.tile(), player->tile()));
}

}
