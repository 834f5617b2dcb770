#pragma once

#include "voxel_tanks/server/store/verdicts.hpp"

namespace vt::server {

Verdict judge(std::string_view text);
std::string verdict_bytes(const Verdict& verdict);
Verdict verdict_in(std::string_view bytes);

}
