#include "../aiming.hpp"
#include "../manoeuvres.hpp"
#include "../perception.hpp"
#include "../steering.hpp"
#include "controllers.hpp"
#include "cover_positions.hpp"

namespace vt::ai {
namespace {

constexpr int too_close = 8;
constexpr int safe_standoff = 13;
constexpr Ticks cover_position_lasts = 7s;
constexpr Ticks step_out_early = ticks(400ms);
constexpr Ticks peek_lasts = 5s;

bool feels_crowded(const Blackboard& blackboard, const Situation& situation, const Tank& player) {
    const bool withdrawing =
        blackboard.steering.goal.kind == GoalKind::withdraw && !blackboard.steering.arrived();
    return withdrawing || steps_between(situation.self.tile(), player.tile()) < too_close;
}

TankCommand hold(Blackboard& blackboard, const Situation& situation, const CoverPosition& cover_position) {
    const bool lying_low =
        situation.self.reload > step_out_early || situation.now() - cover_position.chosen_at > peek_lasts;
    const TankCommand command =
        visit(blackboard, situation, lying_low ? cover_position.cover : cover_position.lookout);
    return blackboard.steering.arrived() && !command.drive && !situation.self.moving()
               ? battle::face(cover_position.facing)
               : command;
}

}

TankCommand defensive(Blackboard& blackboard, const Situation& situation) {
    if (const auto sidestep = dodge(blackboard, situation)) return *sidestep;
    if (const auto shot = take_shot(blackboard.aiming, situation)) return *shot;
    const Tank* player = nearest_opponent(situation);
    if (player != nullptr && feels_crowded(blackboard, situation, *player)) {
        blackboard.cover_position.reset();
        return back_away(blackboard, situation, *player, safe_standoff);
    }
    if (player != nullptr && (!blackboard.cover_position ||
                              situation.now() - blackboard.cover_position->chosen_at > cover_position_lasts))
        blackboard.cover_position = choose_cover_position(situation, player->tile());
    return blackboard.cover_position ? hold(blackboard, situation, *blackboard.cover_position)
                                     : TankCommand{};
}

}
