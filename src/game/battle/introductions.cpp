#include "voxel_tanks/game/battle/introductions.hpp"

#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hazards.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

using battle::TankKind;
using battle::ThingKind;

constexpr Ticks introduction_time = 6s;

std::optional<GuideEntry> first_stranger(const battle::State& state, const battle::Rules& rules,
                                         const profile::Settings& settings) {
    for (const battle::Tank& tank : state.tanks)
        if (tank.side() == battle::Side::enemies && !tank.leader && !settings.tanks_met.contains(tank.kind) &&
            (tank.alive || is_announced(rules, tank) || spec_of(rules, tank).is_boss()))
            return tank.kind;
    for (const battle::Thing& thing : state.things)
        if (!is_pick_up(thing.kind) && thing.kind != ThingKind::wreck &&
            !settings.things_met.contains(thing.kind))
            return thing.kind;
    for (const battle::Crate& crate : state.crates)
        if (!settings.things_met.contains(crate.kind)) return crate.kind;
    return std::nullopt;
}

}

std::vector<GuideEntry> entries_met(const profile::Settings& settings) {
    std::vector<GuideEntry> entries;
    std::ranges::copy_if(settings.tanks_met, std::back_inserter(entries),
                         [](TankKind kind) { return kind != TankKind::player && kind != TankKind::wagon; });
    entries.insert(entries.end(), settings.things_met.begin(), settings.things_met.end());
    return entries;
}

std::string title_of(const ui::Texts& texts, GuideEntry entry) {
    return std::visit(Overloaded{[&](TankKind kind) { return texts("kind", name_of(kind)); },
                                 [&](ThingKind kind) { return texts("thing", name_of(kind)); }},
                      entry);
}

std::string description_of(const ui::Texts& texts, GuideEntry entry) {
    return std::visit([&](auto kind) { return texts("guide", name_of(kind)); }, entry);
}

std::string briefing_of(const ui::Texts& texts, battle::MissionNumber mission,
                        const battle::MissionTerms& terms) {
    if (mission == battle::own_mission) return texts("objective", name_of(terms.objective));
    return texts("briefing", std::to_string(number_of(mission)));
}

std::string briefing_of(const ui::Texts& texts, battle::MissionNumber mission, const battle::State& state,
                        const battle::Rules& rules) {
    const battle::Tank* boss = boss_in(state, rules);
    return boss != nullptr && mission == battle::own_mission
               ? description_of(texts, boss->kind)
               : briefing_of(texts, mission, state.terms.value());
}

void Introductions::watch(const battle::State& state, const battle::Rules& rules, profile::Profile& profile,
                          Outputs& outputs) {
    count_down(time_left_);
    if (running(time_left_)) return;
    shown_ = first_stranger(state, rules, profile.settings());
    if (!shown_) return;
    time_left_ = introduction_time;
    outputs.play(sound::Effect::hint);
    profile.change_settings([this](profile::Settings& settings) {
        std::visit(Overloaded{[&](TankKind kind) { settings.tanks_met.insert(kind); },
                              [&](ThingKind kind) { settings.things_met.insert(kind); }},
                   *shown_);
    });
}

std::optional<Message> Introductions::message(const ui::Texts& texts) const {
    if (!shown_) return std::nullopt;
    return Message{texts("guide.introduction",
                         {{"name", title_of(texts, *shown_)}, {"line", description_of(texts, *shown_)}}),
                   ui::theme::accent};
}

}
