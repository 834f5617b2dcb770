#pragma once

#include <optional>
#include <string>

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/core/difficulty.hpp"
#include "voxel_tanks/core/random.hpp"
#include "voxel_tanks/storage/scores.hpp"
#include "voxel_tanks/storage/settings.hpp"

namespace vt::screens {

struct Launch {
    std::optional<Seed> seed;
    std::optional<Difficulty> difficulty;
    std::optional<int> enemies;
    int level = 1;
    int wave = 1;
    std::optional<battle::Map> map;
    std::string map_name;
    int players = 1;
    bool autoplay = false;
    bool playtest = false;

    Difficulty difficulty_by(const storage::Settings& settings) const {
        return difficulty.value_or(settings.difficulty);
    }
    int enemies_by(const storage::Settings& settings) const;
    storage::Table table(Mode mode, const storage::Settings& settings) const;
    Seed seed_or_any(Random& entropy) const;
};

}
