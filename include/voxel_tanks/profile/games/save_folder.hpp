#pragma once

#include <map>
#include <span>

#include "voxel_tanks/profile/data_folder.hpp"
#include "voxel_tanks/profile/games/save_preview.hpp"
#include "voxel_tanks/profile/save_slot.hpp"

namespace vt::profile {

class SaveFolder {
public:
    explicit SaveFolder(DataFolder& folder) : folder_(folder) {}

    std::vector<replay::GameId> list() const;
    std::vector<replay::Summary> read_summaries(std::span<const replay::GameId> games);
    std::optional<replay::AnySave> open(replay::GameId game);
    std::optional<SavePreview> preview(replay::GameId game) const;
    std::optional<replay::GameId> write(const replay::AnySave& save);
    std::optional<SaveSlot> close(replay::GameId game);
    bool remove_if_unchanged(const SaveSlot& slot);
    bool remove(replay::GameId game);

private:
    bool was_changed_elsewhere(const SaveSlot& slot);

    DataFolder& folder_;
    std::map<replay::GameId, SaveSlot> slots_;
};

}
