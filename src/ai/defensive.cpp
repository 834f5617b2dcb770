#include "controllers.hpp"
#include "gunnery.hpp"
#include "manoeuvres.hpp"
#include "perception.hpp"
#include "posts.hpp"
#include "steering.hpp"

namespace vt::ai {
namespace {

constexpr int too_close = 8;
constexpr int safe_standoff = 13;
constexpr Ticks post_lasts = 7s;
constexpr Ticks step_out_early = ticks(400ms);
constexpr Ticks peek_lasts = 5s;

bool feels_crowded(const Mind& mind, const Situation& situation, const Tank& player) {
    const bool withdrawing = mind.pilot.errand.purpose == Purpose::withdraw && !mind.pilot.arrived();
    return withdrawing || steps_between(situation.self.tile(), player.tile()) < too_close;
}

TankCommand hold(Mind& mind, const Situation& situation, const Post& post) {
    const bool lying_low =
        situation.self.reload > step_out_early || situation.now() - post.chosen_at > peek_lasts;
    const TankCommand command = visit(mind, situation, lying_low ? post.cover : post.lookout);
    return mind.pilot.arrived() && !command.drive && !situation.self.moving() ? battle::face(post.facing)
                                                                              : command;
}

}

TankCommand defensive(Mind& mind, const Situation& situation) {
    if (const auto sidestep = dodge(mind, situation)) return *sidestep;
    if (const auto shot = take_shot(mind.gunner, situation)) return *shot;
    const Tank* player = nearest_opponent(situation);
    if (player != nullptr && feels_crowded(mind, situation, *player)) {
        mind.post.reset();
        return back_away(mind, situation, *player, safe_standoff);
    }
    if (player != nullptr && (!mind.post || situation.now() - mind.post->chosen_at > post_lasts))
        mind.post = choose_post(situation, player->tile());
    return mind.post ? hold(mind, situation, *mind.post) : TankCommand{};
}

}
