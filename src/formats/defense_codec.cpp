#include "voxel_tanks/formats/game_codec.hpp"
#include "voxel_tanks/formats/schema/defense.hpp"

namespace vt::formats {

template struct GameCodec<replay::DefenseMatch>;

}
