#pragma once

#include "voxel_tanks/profile/profile.hpp"

namespace vt::game {

inline void mark_learnt(profile::Hint hint, profile::Profile& profile) {
    if (profile.settings().hints_seen.contains(hint)) return;
    profile.change_settings([hint](profile::Settings& settings) { settings.hints_seen.insert(hint); });
}

}
