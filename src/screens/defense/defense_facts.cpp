#include "defense_facts.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

using defense::TowerKind;

constexpr double rates_are_whole_from = 100;

std::string damage_a_second(const defense::Rules& rules, TowerKind kind, int level) {
    const double rate = static_cast<double>(damage_of(rules, kind, level)) * ticks_per_second /
                        std::max(one_tick, rules.of(kind).reload).count();
    return rate < rates_are_whole_from ? fmt::format("{:.3g}", rate) : abbreviated(std::llround(rate));
}

std::string percentage(const ui::Texts& texts, int percent) {
    return texts("settings.percent", {{"percent", percent}});
}

std::vector<Fact> effects_of(const DefenseReadout& readout, TowerKind kind, int level, int next_level) {
    const ui::Texts& texts = readout.texts;
    const defense::Rules& rules = readout.rules;
    const auto growing = [&](std::string_view name, auto figure_at) {
        const std::string now = figure_at(level);
        const std::string next = figure_at(next_level);
        return Fact{texts(name), now == next ? now : texts("card.growth", {{"now", now}, {"next", next}})};
    };
    std::vector<Fact> facts{
        growing("card.damage_rate", [&](int at) { return damage_a_second(rules, kind, at); }),
        growing("card.range", [&](int at) { return std::to_string(range_of(rules, kind, at)); })};
    if (kind == TowerKind::frost)
        facts.push_back(
            growing("card.slow", [&](int at) { return percentage(texts, chill_percent(rules, at)); }));
    else if (kind == TowerKind::mortar)
        facts.push_back({texts("card.splash"), texts("card.victims", {{"count", rules.mortar_victims}})});
    else
        facts.push_back(
            growing("card.damage", [&](int at) { return abbreviated(damage_of(rules, kind, at)); }));
    return facts;
}

FactSheet tower_sheet(const DefenseReadout& readout, TowerKind kind, int level, int next_level) {
    return {readout.texts("tower", name_of(kind)), readout.texts("card.level", {{"level", level}}),
            effects_of(readout, kind, level, next_level)};
}

}

std::string attacker_name(const ui::Texts& texts, const defense::SpawnGroup& group) {
    return group.attacker_kind == defense::AttackerKind::boss
               ? texts("boss", name_of(scene::era_of(group.tier)))
               : texts("attacker", name_of(group.attacker_kind));
}

FactSheet offer_facts(const DefenseReadout& readout, TowerKind kind) {
    return tower_sheet(readout, kind, 1, 1);
}

FactSheet tower_facts(const DefenseReadout& readout, defense::PadId pad, const defense::Tower& tower) {
    FactSheet sheet =
        tower_sheet(readout, tower.kind, tower.level, std::min(tower.level + 1, readout.rules.highest_level));
    sheet.facts.push_back({readout.texts("card.dealt"), abbreviated(readout.ledger.dealt_from(pad))});
    return sheet;
}

FactSheet attacker_facts(const DefenseReadout& readout, const defense::SpawnGroup& group) {
    const ui::Texts& texts = readout.texts;
    const defense::AttackerSpec& spec = readout.rules.of(group.attacker_kind);
    FactSheet sheet{attacker_name(texts, group),
                    texts("defense.count", {{"count", group.count}}),
                    {{texts("card.health"), abbreviated(group.health)},
                     {texts("card.speed"), std::to_string(spec.speed)},
                     {texts("card.leak"), texts.counted("card.lives", spec.lives_taken), theme::danger}}};
    const auto weakness =
        std::ranges::find(readout.rules.weaknesses, group.attacker_kind, &defense::Weakness::attacker);
    if (weakness != readout.rules.weaknesses.end())
        sheet.facts.push_back({texts("tower", name_of(weakness->tower)),
                               texts("card.resisted", {{"percent", weakness->damage_percent}})});
    return sheet;
}

}
