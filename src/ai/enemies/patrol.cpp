#include "../aiming.hpp"
#include "../manoeuvres.hpp"
#include "../perception.hpp"
#include "../steering.hpp"
#include "controllers.hpp"

namespace vt::ai {
namespace {

using battle::Alert;

constexpr int patrol_side = 11;
constexpr Ticks startled_for = ticks(250ms);
constexpr Ticks glance_interval{4};
constexpr Ticks chases_unseen_for = ticks(2500ms);
constexpr Ticks searches_for = ticks(2400ms);
constexpr Ticks gives_up_after = 14s;
constexpr Ticks looks_each_way_for = ticks(600ms);

PatrolRoute patrol_route_around(Tile home, Random& random) {
    const auto inward = [&](int from) {
        return from + (from < field_tiles / 2 ? 1 : -1) * random.between(patrol_side - 3, patrol_side + 3);
    };
    const int x = inward(home.x);
    const int y = inward(home.y);
    PatrolRoute patrol_route{.stops = {{x, home.y}, {x, y}, {home.x, y}, home}};
    if (random.chance(50)) std::swap(patrol_route.stops[0], patrol_route.stops[2]);
    return patrol_route;
}

std::optional<Tile> contact(const Situation& situation) {
    const Tank* player = nearest_opponent(situation);
    const bool glancing = situation.now() % glance_interval == Ticks::zero();
    if (player != nullptr && glancing && sees(situation, *player)) return player->tile();
    return heard_shot(situation);
}

void stay_alert(Alarm& alarm, const Situation& situation) {
    const Ticks now = situation.now();
    if (const auto place = contact(situation))
        alarm = {.alert = Alert::alarmed,
                 .last_known = *place,
                 .raised_at = alarm.alert == Alert::none ? now : alarm.raised_at,
                 .last_contact = now};
    else if (alarm.searched >= searches_for || now - alarm.last_contact > gives_up_after)
        alarm = {};
    else if (alarm.alert == Alert::alarmed && now - alarm.last_contact > chases_unseen_for)
        alarm.alert = Alert::searching;
}

TankCommand drive_patrol_route(Blackboard& blackboard, const Situation& situation) {
    PatrolRoute& patrol_route = blackboard.patrol_route;
    if (const auto end = situation.self.posting.patrols_to) patrol_route.stops = {*end, situation.self.home};
    if (patrol_route.stops.empty())
        patrol_route = patrol_route_around(situation.self.home, blackboard.random);
    const TankCommand command = visit(blackboard, situation, patrol_route.stops[patrol_route.next]);
    if (blackboard.steering.arrived() &&
        blackboard.steering.goal.place == patrol_route.stops[patrol_route.next])
        patrol_route.next = (patrol_route.next + 1) % patrol_route.stops.size();
    return command;
}

TankCommand chase(Blackboard& blackboard, const Situation& situation) {
    if (situation.now() - blackboard.alarm.raised_at < startled_for)
        return battle::face(direction_to(situation.self.tile(), blackboard.alarm.last_known));
    if (const auto shot = take_shot(blackboard.aiming, situation)) return *shot;
    if (const auto sidestep = dodge(blackboard, situation)) return *sidestep;
    return attack(blackboard, situation, blackboard.alarm.last_known,
                  direction_to(blackboard.alarm.last_known, situation.self.tile()));
}

TankCommand search(Blackboard& blackboard, const Situation& situation) {
    const TankCommand command = visit(blackboard, situation, blackboard.alarm.last_known);
    if (!blackboard.steering.arrived() || command.drive) return command;
    blackboard.alarm.searched += one_tick;
    const bool looks_round = blackboard.alarm.searched % looks_each_way_for == Ticks::zero();
    return looks_round ? battle::face(clockwise(situation.self.facing)) : command;
}

TankCommand act_on_alarm(Blackboard& blackboard, const Situation& situation) {
    switch (blackboard.alarm.alert) {
        case Alert::alarmed: return chase(blackboard, situation);
        case Alert::searching: return search(blackboard, situation);
        case Alert::none: break;
    }
    return drive_patrol_route(blackboard, situation);
}

}

TankCommand patrol(Blackboard& blackboard, const Situation& situation) {
    if (situation.spec().has_gun) stay_alert(blackboard.alarm, situation);
    TankCommand command = act_on_alarm(blackboard, situation);
    command.alert = blackboard.alarm.alert;
    return command;
}

}
