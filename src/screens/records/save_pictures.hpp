#pragma once

#include <map>

#include "voxel_tanks/profile/games/save_store.hpp"
#include "voxel_tanks/screens/common/lifetime.hpp"
#include "voxel_tanks/ui/layout.hpp"

namespace vt::screens {

class SavePictures {
public:
    explicit SavePictures(profile::SaveStore& store) : store_(store) {}

    ui::Element picture_of(replay::GameId game);
    std::string time_of_day(replay::GameId game) {
        return entry_of(game).preview.value_or(profile::SavePreview{}).time_of_day;
    }

private:
    struct Kept {
        std::optional<profile::SavePreview> preview;
        Picture picture;
        int last_use = 0;
    };

    Kept& entry_of(replay::GameId game);

    profile::SaveStore& store_;
    std::map<replay::GameId, Kept> kept_;
    int uses_ = 0;
    Lifetime lifetime_;
};

}
