#include "voxel_tanks/defense/editions.hpp"

namespace vt::defense {
namespace {

Rules edition_1(Difficulty difficulty) {
    switch (difficulty) {
        case Difficulty::easy: return {.health_percent = 75, .score_factor = 1};
        case Difficulty::hard: return {.health_percent = 150, .score_factor = 3};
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
