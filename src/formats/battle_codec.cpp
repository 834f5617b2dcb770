#include "voxel_tanks/formats/game_codec.hpp"
#include "voxel_tanks/formats/schema/blackboard.hpp"

namespace vt::formats {

template struct GameCodec<replay::BattleMatch>;
template struct GameCodec<replay::CampaignMatch>;

template struct GameCodec<replay::ExpeditionMatch>;

}
