#include "voxel_tanks/battle/editions.hpp"

namespace vt::battle {
namespace {

Rules edition_1(Difficulty difficulty) {
    switch (difficulty) {
        case Difficulty::easy:
            return {.usual_enemies = 3,
                    .roster = {{TankKind::aggressive, 1}, {TankKind::patrol, 3}, {TankKind::defensive, 1}},
                    .tactics = {.reaction = ticks(500ms),
                                .dodge_percent = 0,
                                .hunters_lead = false,
                                .firing_range = 12},
                    .first_enemy_speed = tiles_per_second(5) / 2,
                    .wind_up = ticks(600ms),
                    .score_factor = 1};
        case Difficulty::hard:
            return {
                .usual_enemies = 8,
                .roster = {{TankKind::aggressive, 2}, {TankKind::patrol, 1}, {TankKind::defensive, 1}},
                .tactics = {.reaction = ticks(200ms), .dodge_percent = 80, .all_lead = true, .flanks = true},
                .wind_up = ticks(250ms),
                .score_factor = 3};
        case Difficulty::normal: break;
    }
    return {};
}

constexpr std::array released_editions{&edition_1};
static_assert(released_editions.size() == edition_number(current_edition));

}

std::optional<Rules> rules_for(Edition edition, Difficulty difficulty) {
    return rules_among(released_editions, edition, difficulty);
}

Rules rules_for(Difficulty difficulty) {
    return rules_for(current_edition, difficulty).value();
}

}
