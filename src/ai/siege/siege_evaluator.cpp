#include "siege_evaluator.hpp"

#include <numeric>

#include "firing_posts.hpp"

namespace vt::ai {
namespace {

using defense::AttackerKind;
using defense::Effect;
using defense::Pad;
using defense::Weapon;

constexpr std::array siege_threats{AttackerKind::fast, AttackerKind::armoured, AttackerKind::swarm,
                                   AttackerKind::heavy, AttackerKind::boss};
constexpr int cells_of_a_passing_column = 5;
constexpr int weight_of_weakest_threat = 3;
constexpr std::array line_weights{20, 16, 10, 5};
constexpr int strip_share_percent = 60;
constexpr int mark_share_percent = 55;
constexpr int shatter_share_percent = 25;

std::int64_t damage_rate(const defense::Rules& site, const Weapon& weapon) {
    return weapon.kind ? weapon.damage * 100 * ticks_per_second / site.of(*weapon.kind).reload.count() : 0;
}

}

struct SiegeEvaluator::Support {
    int chill = 0;
    int stop = 0;
    int strip = 0;
    int mark = 0;
    int shatter = 0;

    int percent_for(const Weapon& weapon) const {
        const int extra = strip * strip_share_percent +
                          (weapon.has(Effect::mark) ? 0 : mark * mark_share_percent) +
                          shatter * (weapon.has(Effect::splash) ? 100 : shatter_share_percent);
        return (100 + extra / 100) * (100 + stop / 4) / (100 - chill * 2 / 3);
    }
};

SiegeEvaluator::SiegeEvaluator(const siege::State& state, const siege::Rules& rules)
    : road_(state.site.road), site_(site_rules(state, rules)) {
    const std::vector<Pad>& pads = state.site.build_state.pads;
    for (const Pad& first : pads) {
        std::vector<defense::PadId> line;
        int in_line = 0;
        for (const Direction direction : directions) {
            const siege::LineOfFire onwards{centre_of(first.cell), direction};
            in_line = std::max(in_line, road_cells_ahead_of(onwards, 0, road_));
            if (direction != Direction::right && direction != Direction::down) continue;
            if (std::ranges::count(pads, moved(first.cell, opposite(direction)), &Pad::cell) > 0) continue;
            for (auto next = std::ranges::find(pads, moved(first.cell, direction), &Pad::cell);
                 next != pads.end(); next = std::ranges::find(pads, moved(next->cell, direction), &Pad::cell))
                line.push_back(next->id);
        }
        road_cells_in_line_.push_back(in_line);
        if (line.empty()) continue;
        line.push_back(first.id);
        lines_.push_back(line);
    }
}

bool SiegeEvaluator::covers(const Pad& pad, std::size_t cell) const {
    return within(centre_of(pad.cell), centre_of(road_.cells[cell].cell), reach_of(site_, pad.tower.value()));
}

int SiegeEvaluator::first_cell_covered_by(const Pad& pad) const {
    std::size_t cell = 0;
    while (cell < road_.cells.size() && !covers(pad, cell)) ++cell;
    return static_cast<int>(cell);
}

std::vector<SiegeEvaluator::Support> SiegeEvaluator::support_along_road(
    std::span<const Pad> pads, std::span<const Weapon> weapons) const {
    std::vector<Support> support(road_.cells.size());
    for (const Pad& pad : pads) {
        const Weapon& weapon = weapons[index_of(pad.id)];
        bool has_passed = false;
        for (std::size_t cell = 0; pad.tower && cell < support.size(); ++cell) {
            Support& here = support[cell];
            const bool is_covered = covers(pad, cell);
            has_passed = has_passed || is_covered;
            if (has_passed) here.strip = std::max(here.strip, weapon.strength_of(Effect::strip));
            if (!is_covered) continue;
            here.chill = std::max(here.chill, weapon.strength_of(Effect::chill));
            here.stop = std::max(here.stop, weapon.strength_of(Effect::stop));
            here.mark = std::max(here.mark, weapon.strength_of(Effect::mark));
            here.shatter = std::max(here.shatter, weapon.strength_of(Effect::shatter));
        }
    }
    return support;
}

int SiegeEvaluator::own_effect_percent(const Pad& pad, const Weapon& weapon, AttackerKind threat) const {
    constexpr int splash_gain = 110;
    constexpr int gain_per_pierced_cell = 4;
    const int idle_percent = weapon.has(Effect::mine)
                                 ? 100 * first_cell_covered_by(pad) / static_cast<int>(road_.cells.size())
                                 : 0;
    const int spin_ups = threat == AttackerKind::boss || threat == AttackerKind::heavy ? 7 : 3;
    const int pierced = weapon.has(Effect::pierce) ? (2 + weapon.strength_of(Effect::pierce)) *
                                                         road_cells_in_line_[index_of(pad.id)] / 2
                                                   : 0;
    return 100 + (weapon.has(Effect::splash) ? splash_gain : 0) + pierced * gain_per_pierced_cell +
           spin_ups * weapon.strength_of(Effect::spin_up) + 4 * weapon.strength_of(Effect::burn) +
           (1 + idle_percent / 10) * weapon.strength_of(Effect::mine);
}

std::int64_t SiegeEvaluator::worth_of_lines(std::span<const Pad> pads,
                                            std::span<const Weapon> weapons) const {
    std::vector<std::int64_t> charges(line_weights.size());
    for (const std::vector<defense::PadId>& line : lines_) {
        std::int64_t charge = 0;
        bool bursts = false;
        for (const defense::PadId pad : line) {
            if (!pads[index_of(pad)].tower) continue;
            charge += damage_rate(site_, weapons[index_of(pad)]);
            bursts = bursts || weapons[index_of(pad)].has(Effect::splash);
        }
        charges.push_back(bursts ? charge * 3 / 2 : charge);
    }
    std::ranges::sort(charges, std::greater{});
    return std::inner_product(line_weights.begin(), line_weights.end(), charges.begin(), std::int64_t{0}) *
           100 / 3;
}

std::int64_t SiegeEvaluator::strength_of(std::span<const Pad> pads) const {
    std::vector<Weapon> weapons;
    for (const Pad& pad : pads) weapons.push_back(pad.tower ? weapon_on(pad, pads, site_) : Weapon{});
    const std::vector<Support> support = support_along_road(pads, weapons);
    std::array<std::int64_t, siege_threats.size()> dealt{};
    for (const Pad& pad : pads) {
        if (!pad.tower) continue;
        const Weapon& weapon = weapons[index_of(pad.id)];
        int covered = 0;
        int cells = 0;
        for (std::size_t cell = 0; cell < support.size(); ++cell) {
            if (!covers(pad, cell)) continue;
            covered += support[cell].percent_for(weapon) * (road_.cells[cell].muddy ? 3 : 2) / 2;
            ++cells;
        }
        if (cells > 0) covered += covered * std::min(cells, cells_of_a_passing_column) / cells;
        for (std::size_t threat = 0; threat < dealt.size(); ++threat)
            dealt[threat] +=
                damage_against(site_, damage_rate(site_, weapon), pad.tower->kind, siege_threats[threat]) *
                covered * own_effect_percent(pad, weapon, siege_threats[threat]) / 100;
    }
    const std::int64_t by_towers =
        weight_of_weakest_threat * std::ranges::min(dealt) + std::reduce(dealt.begin(), dealt.end());
    return by_towers / (weight_of_weakest_threat + std::ssize(dealt)) + worth_of_lines(pads, weapons);
}

}
