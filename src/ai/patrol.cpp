#include "controllers.hpp"
#include "gunnery.hpp"
#include "manoeuvres.hpp"
#include "perception.hpp"
#include "steering.hpp"

namespace vt::ai {
namespace {

using battle::Alert;

constexpr int beat_side = 11;
constexpr Ticks startled_for = ticks(250ms);
constexpr Ticks glance_interval{4};
constexpr Ticks chases_unseen_for = ticks(2500ms);
constexpr Ticks searches_for = ticks(2400ms);
constexpr Ticks gives_up_after = 14s;
constexpr Ticks looks_each_way_for = ticks(600ms);

Beat beat_around(Tile home, Random& random) {
    const auto inward = [&](int from) {
        return from + (from < field_tiles / 2 ? 1 : -1) * random.between(beat_side - 3, beat_side + 3);
    };
    const int x = inward(home.x);
    const int y = inward(home.y);
    Beat beat{.stops = {{x, home.y}, {x, y}, {home.x, y}, home}};
    if (random.chance(50)) std::swap(beat.stops[0], beat.stops[2]);
    return beat;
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

TankCommand drive_beat(Mind& mind, const Situation& situation) {
    Beat& beat = mind.beat;
    if (beat.stops.empty()) beat = beat_around(situation.self.home, mind.random);
    const TankCommand command = visit(mind, situation, beat.stops[beat.next]);
    if (mind.pilot.arrived() && mind.pilot.errand.about == beat.stops[beat.next])
        beat.next = (beat.next + 1) % beat.stops.size();
    return command;
}

TankCommand chase(Mind& mind, const Situation& situation) {
    if (situation.now() - mind.alarm.raised_at < startled_for)
        return battle::face(direction_to(situation.self.tile(), mind.alarm.last_known));
    if (const auto shot = take_shot(mind.gunner, situation)) return *shot;
    if (const auto sidestep = dodge(mind, situation)) return *sidestep;
    return attack(mind, situation, mind.alarm.last_known,
                  direction_to(mind.alarm.last_known, situation.self.tile()));
}

TankCommand search(Mind& mind, const Situation& situation) {
    const TankCommand command = visit(mind, situation, mind.alarm.last_known);
    if (!mind.pilot.arrived() || command.drive) return command;
    mind.alarm.searched += one_tick;
    const bool looks_round = mind.alarm.searched % looks_each_way_for == Ticks::zero();
    return looks_round ? battle::face(clockwise(situation.self.facing)) : command;
}

TankCommand act_on_alarm(Mind& mind, const Situation& situation) {
    switch (mind.alarm.alert) {
        case Alert::alarmed: return chase(mind, situation);
        case Alert::searching: return search(mind, situation);
        case Alert::none: break;
    }
    return drive_beat(mind, situation);
}

}

TankCommand patrol(Mind& mind, const Situation& situation) {
    stay_alert(mind.alarm, situation);
    TankCommand command = act_on_alarm(mind, situation);
    command.alert = mind.alarm.alert;
    return command;
}

}
