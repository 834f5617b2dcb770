#include "controllers.hpp"
#include "gunnery.hpp"
#include "manoeuvres.hpp"
#include "perception.hpp"
#include "steering.hpp"

namespace vt::ai {

TankCommand aggressive(Mind& mind, const Situation& situation) {
    if (const auto shot = take_shot(mind.gunner, situation)) return *shot;
    if (const auto sidestep = dodge(mind, situation)) return *sidestep;
    if (const auto crate = crate_worth_a_race(mind.pilot, situation)) return visit(mind, situation, *crate);
    if (const Tank* prey = nearest_opponent(situation))
        return attack(mind, situation, prey->tile(), prey->facing);
    return visit(mind, situation, situation.self.home);
}

}
