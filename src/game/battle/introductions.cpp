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

bool matters(ThingKind kind, const battle::State& state, const battle::Rules& rules) {
    const auto is_cloaked = [&](const battle::Tank& tank) { return spec_of(rules, tank).cloaked; };
    if (kind == ThingKind::lamp) return std::ranges::any_of(state.tanks, is_cloaked);
    return !is_pick_up(kind) && kind != ThingKind::wreck;
}

bool mark_met(GuideEntry entry, profile::Profile& profile) {
    const bool is_new =
        std::visit(Overloaded{[&](TankKind kind) { return !profile.settings().tanks_met.contains(kind); },
                              [&](ThingKind kind) { return !profile.settings().things_met.contains(kind); }},
                   entry);
    if (is_new)
        profile.change_settings([entry](profile::Settings& settings) {
            std::visit(Overloaded{[&](TankKind kind) { settings.tanks_met.insert(kind); },
                                  [&](ThingKind kind) { settings.things_met.insert(kind); }},
                       entry);
        });
    return is_new;
}

bool acts_as_described(const battle::Tank& tank) {
    return !tank.posting.holds_position ||
           (tank.kind != TankKind::patrol && tank.kind != TankKind::aggressive);
}

std::optional<GuideEntry> first_stranger(const battle::State& state, const battle::Rules& rules,
                                         const profile::Settings& settings) {
    for (const battle::Tank& tank : state.tanks)
        if (tank.side() == battle::Side::enemies && !tank.leader && !settings.tanks_met.contains(tank.kind) &&
            acts_as_described(tank) && (tank.alive || is_announced(rules, tank)))
            return tank.kind;
    for (const battle::Thing& thing : state.things)
        if (matters(thing.kind, state, rules) && !settings.things_met.contains(thing.kind)) return thing.kind;
    for (const battle::Crate& crate : state.crates)
        if (!settings.things_met.contains(crate.kind)) return crate.kind;
    return std::nullopt;
}

}

std::vector<GuideEntry> entries_met(const profile::Settings& settings) {
    std::set<GuideEntry> entries(battle::classic_enemies.begin(), battle::classic_enemies.end());
    entries.insert(ThingKind::crate);
    entries.insert(settings.tanks_met.begin(), settings.tanks_met.end());
    entries.insert(settings.things_met.begin(), settings.things_met.end());
    for (const TankKind undescribed : {TankKind::player, TankKind::wagon}) entries.erase(undescribed);
    return {entries.begin(), entries.end()};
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
    shown_.reset();
    if (const battle::Tank* briefed_on = boss_in(state, rules)) mark_met(briefed_on->kind, profile);
    if (const auto stranger = first_stranger(state, rules, profile.settings()))
        introduce(*stranger, profile, outputs);
}

void Introductions::introduce(GuideEntry entry, profile::Profile& profile, Outputs& outputs) {
    if (!mark_met(entry, profile)) return;
    shown_ = entry;
    time_left_ = introduction_time;
    outputs.play(sound::Effect::hint);
}

std::optional<Message> Introductions::message(const ui::Texts& texts) const {
    if (!shown_) return std::nullopt;
    return Message{texts("guide.introduction",
                         {{"name", title_of(texts, *shown_)}, {"line", description_of(texts, *shown_)}}),
                   ui::theme::accent};
}

}
