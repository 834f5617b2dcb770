#include "board_evaluator.hpp"

#include <numeric>

namespace vt::ai {
namespace {

using defense::AttackerKind;
using defense::Effect;
using defense::Health;

struct Threat {
    AttackerKind attacker_kind;
    int weight;
};

constexpr std::array threats{Threat{AttackerKind::fast, 75}, Threat{AttackerKind::armoured, 70},
                             Threat{AttackerKind::swarm, 110}, Threat{AttackerKind::boss, 150}};
constexpr std::size_t longest_evaluated_road = 64;
constexpr int waves_until_crowded = 70;
constexpr int least_crowding_percent = 30;
constexpr int splash_hit_percent = 90;
constexpr int weight_of_weakest_answer = 3;
constexpr int cell_range_units = defense::cell_length / defense::range_units(1);

using ByCell = std::array<int, longest_evaluated_road>;

int wave_to_prepare_for(int wave) {
    return wave + wave / 8 + 3;
}

class BoardEvaluator {
public:
    BoardEvaluator(const defense::Road& road, const defense::Rules& rules, int wave)
        : road_(road),
          rules_(rules),
          coming_wave_(wave_to_prepare_for(wave)),
          crowding_percent_(100 * std::min(coming_wave_, waves_until_crowded) / waves_until_crowded) {}

    std::int64_t of(std::span<const defense::Pad> pads) const {
        const ByCell dwell = dwell_percents(pads);
        std::array<std::int64_t, threats.size()> dealt{};
        for (const defense::Pad& pad : pads) {
            if (!pad.tower) continue;
            int covered = 0;
            for (std::size_t cell = 0; cell < road_.cells.size(); ++cell)
                covered += reaches(pad, cell) ? dwell[cell] : 0;
            for (std::size_t threat = 0; threat < threats.size(); ++threat)
                dealt[threat] += firepower(*pad.tower, threats[threat].attacker_kind) *
                                 busy_time(covered, threats[threat].attacker_kind) / threats[threat].weight;
        }
        return weight_of_weakest_answer * std::ranges::min(dealt) + std::reduce(dealt.begin(), dealt.end());
    }

private:
    bool reaches(const defense::Pad& pad, std::size_t cell) const {
        return within(centre_of(pad.cell), centre_of(road_.cells[cell].cell), reach_of(rules_, *pad.tower));
    }

    ByCell dwell_percents(std::span<const defense::Pad> pads) const {
        ByCell chill{};
        for (const defense::Pad& pad : pads) {
            if (!pad.tower || effect_of(rules_, pad.tower->kind) != Effect::chill) continue;
            for (std::size_t cell = 0; cell < road_.cells.size(); ++cell)
                if (reaches(pad, cell))
                    chill[cell] = std::max(chill[cell], chill_percent(rules_, pad.tower->level));
        }
        ByCell dwell{};
        for (std::size_t cell = 0; cell < road_.cells.size(); ++cell)
            dwell[cell] = 100 * 100 / (100 - chill[cell]) * 100 /
                          (road_.cells[cell].muddy ? rules_.mud_speed_percent : 100);
        return dwell;
    }

    std::int64_t busy_time(int covered, AttackerKind attacker_kind) const {
        return covered * cell_range_units / rules_.of(attacker_kind).speed +
               (rules_.longest_entry / 1s) * std::max(crowding_percent_, least_crowding_percent);
    }

    std::int64_t firepower(const defense::Tower& tower, AttackerKind attacker_kind) const {
        const Health damage =
            damage_against(rules_, damage_of(rules_, tower.kind, tower.level), tower.kind, attacker_kind);
        const Health health = health_of(
            rules_, coming_wave_, attacker_kind == AttackerKind::boss ? AttackerKind::heavy : attacker_kind);
        const Health useful_percent = std::min(100 * health / (health + damage / 3), 100 * health / damage);
        const int victims_percent =
            100 + (effect_of(rules_, tower.kind) == Effect::splash
                       ? (rules_.mortar_victims - 1) * crowding_percent_ * splash_hit_percent / 100
                       : 0);
        return damage * useful_percent * victims_percent / 10 / rules_.of(tower.kind).reload.count();
    }

    const defense::Road& road_;
    const defense::Rules& rules_;
    int coming_wave_;
    int crowding_percent_;
};

}

std::int64_t strength_of(std::span<const defense::Pad> pads, const defense::Road& road,
                         const defense::Rules& rules, int wave) {
    return BoardEvaluator(road, rules, wave).of(pads);
}

}
