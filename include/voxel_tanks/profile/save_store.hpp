#pragma once

#include <map>
#include <memory>

#include "voxel_tanks/io/task_queue.hpp"
#include "voxel_tanks/profile/data_folder.hpp"
#include "voxel_tanks/profile/game_files.hpp"

namespace vt::profile {

class SaveStore {
public:
    SaveStore(DataFolder& folder, io::TaskQueue& writes);

    const std::vector<replay::Summary>& list() const { return list_; }
    std::optional<replay::AnySave> open(replay::GameId game);
    void keep(replay::AnySave save);
    void retire(replay::GameId game);
    void discard(replay::GameId game);
    void write_unsaved();

private:
    using SharedSave = std::shared_ptr<const replay::AnySave>;

    struct SaveSlot {
        replay::GameId filed_as{};
        std::optional<replay::Checksum> seal;
    };

    void post_write(const SharedSave& save);
    void post_removal(replay::GameId game, std::function<void()> remove);
    void relist(const std::vector<replay::Summary>& stored);

    std::vector<replay::Summary> scan();
    bool write(const replay::AnySave& save);
    bool was_changed_elsewhere(const SaveSlot& slot);

    DataFolder& folder_;
    io::TaskQueue& writes_;
    std::vector<replay::Summary> list_;
    std::vector<SharedSave> unsaved_;
    std::multiset<replay::GameId> being_removed_;
    std::map<replay::GameId, SaveSlot> writers_slots_;
};

}
