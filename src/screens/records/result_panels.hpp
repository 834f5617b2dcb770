#pragma once

#include "../widgets/parts.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/screens/common/results.hpp"

namespace vt::screens {

Element score_with_verdict(Score score, std::string verdict, bool is_record);
Element tally_line(Symbol symbol, std::string words, std::string figure);
Element life_reward(const game::Services& services, const std::vector<Lives>& lives, bool is_given);

}
