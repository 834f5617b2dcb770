#pragma once

#include "voxel_tanks/game/message.hpp"
#include "voxel_tanks/online/failure.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::screens {

game::Message message_about(const ui::Texts& texts, const online::Failure& failure);

}
