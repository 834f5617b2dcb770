#include "voxel_tanks/formats/game_codec.hpp"
#include "voxel_tanks/formats/schema/siege.hpp"

namespace vt::formats {

template struct GameCodec<replay::SiegeMatch>;

}
