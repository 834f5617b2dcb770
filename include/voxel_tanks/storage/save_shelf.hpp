#pragma once

#include <map>
#include <memory>

#include "voxel_tanks/storage/data_folder.hpp"
#include "voxel_tanks/storage/errands.hpp"
#include "voxel_tanks/storage/game_files.hpp"

namespace vt::storage {

class SaveShelf {
public:
    SaveShelf(DataFolder& folder, Errands& writes);

    const std::vector<replay::Summary>& list() const { return list_; }
    std::optional<replay::AnySave> open(replay::GameId game);
    void keep(replay::AnySave save);
    void retire(replay::GameId game);
    void discard(replay::GameId game);
    void write_unsaved();

private:
    using SharedSave = std::shared_ptr<const replay::AnySave>;

    struct Tenancy {
        replay::GameId filed_as{};
        std::optional<replay::Checksum> seal;
    };

    void post_write(const SharedSave& save);
    void post_removal(replay::GameId game, std::function<void()> remove);
    void relist(const std::vector<replay::Summary>& stored);

    std::vector<replay::Summary> scan();
    bool write(const replay::AnySave& save);
    bool was_changed_elsewhere(const Tenancy& tenancy);

    DataFolder& folder_;
    Errands& writes_;
    std::vector<replay::Summary> list_;
    std::vector<SharedSave> unsaved_;
    std::multiset<replay::GameId> being_removed_;
    std::map<replay::GameId, Tenancy> writers_tenancies_;
};

}
