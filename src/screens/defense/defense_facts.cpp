#include "defense_facts.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/defense/weapon.hpp"

namespace vt::screens {
namespace {

using defense::TowerKind;

constexpr double rates_are_whole_from = 100;

std::string damage_a_second(const defense::Rules& rules, defense::Tower tower, int level) {
    tower.level = level;
    const double rate = static_cast<double>(weapon_of(rules, tower).damage) * ticks_per_second /
                        std::max(one_tick, rules.of(tower.kind).reload).count();
    return rate < rates_are_whole_from ? fmt::format("{:.3g}", rate) : abbreviated(std::llround(rate));
}

std::string percentage(const ui::Texts& texts, int percent) {
    return texts("settings.percent", {{"percent", percent}});
}

std::vector<Fact> effects_of(const DefenseReadout& readout, const defense::Tower& tower, int next_level) {
    const TowerKind kind = tower.kind;
    const std::optional<defense::Effect> effect = effect_of(readout.rules, kind);
    const ui::Texts& texts = readout.texts;
    const defense::Rules& rules = readout.rules;
    const auto growing = [&](std::string_view name, auto figure_at) {
        const std::string now = figure_at(tower.level);
        const std::string next = figure_at(next_level);
        return Fact{texts(name), now == next ? now : texts("card.growth", {{"now", now}, {"next", next}})};
    };
    std::vector<Fact> facts{
        growing("card.damage_rate", [&](int at) { return damage_a_second(rules, tower, at); }),
        growing("card.range", [&](int at) { return std::to_string(range_of(rules, kind, at)); })};
    if (effect == defense::Effect::chill)
        facts.push_back(
            growing("card.slow", [&](int at) { return percentage(texts, chill_percent(rules, at)); }));
    else if (effect == defense::Effect::splash)
        facts.push_back({texts("card.splash"), texts("card.victims", {{"count", rules.mortar_victims}})});
    else if (tower.total_rank() == 0)
        facts.push_back(
            growing("card.damage", [&](int at) { return abbreviated(damage_of(rules, kind, at)); }));
    return facts;
}

FactSheet tower_sheet(const DefenseReadout& readout, const defense::Tower& tower, int next_level) {
    return {tower_name(readout.texts, tower), readout.texts("card.level", {{"level", tower.level}}),
            effects_of(readout, tower, next_level)};
}

}

std::string attacker_name(const ui::Texts& texts, const defense::SpawnGroup& group) {
    return group.attacker_kind == defense::AttackerKind::boss
               ? texts("boss", name_of(scene::era_of(group.tier)))
               : texts("attacker", name_of(group.attacker_kind));
}

std::string offer_name(const ui::Texts& texts, const defense::Offer& offer) {
    const std::string name = texts("tower", name_of(offer.kind));
    return offer.level == 1 ? name : name + " " + texts("card.level", {{"level", offer.level}});
}

std::string tower_name(const ui::Texts& texts, const defense::Tower& tower) {
    for (const defense::Branch branch : branches_of(tower.kind))
        if (const int rank = tower.rank_in(branch); rank > 0 && rank == tower.total_rank())
            return texts(rank == defense::master_rank ? "master" : "branch", name_of(branch));
    return texts(tower.total_rank() > 0 ? "hybrid" : "tower", name_of(tower.kind));
}

FactSheet offer_facts(const DefenseReadout& readout, const defense::Tower& tower) {
    return tower_sheet(readout, tower, tower.level);
}

FactSheet tower_facts(const DefenseReadout& readout, defense::PadId pad, const defense::Tower& tower) {
    FactSheet sheet = tower_sheet(readout, tower, std::min(tower.level + 1, readout.rules.highest_level));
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
