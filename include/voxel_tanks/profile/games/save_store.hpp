#pragma once

#include <memory>

#include "voxel_tanks/io/task_queue.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"
#include "voxel_tanks/profile/games/save_folder.hpp"

namespace vt::profile {

inline constexpr std::size_t saves_read_at_once = 16;

class SaveStore {
public:
    SaveStore(DataFolder& folder, SaveFolder& files, io::TaskQueue& disk);

    const std::vector<replay::Summary>& list() const { return listing_.read; }
    std::size_t count() const { return listing_.read.size() + listing_.unread.size(); }
    void read_ahead_of(std::size_t place);
    void refresh();

    void open(replay::GameId game, std::function<void(std::optional<replay::AnySave>)> done);
    void preview(replay::GameId game, std::function<void(const SavePreview&)> done);
    void save(replay::AnySave progress);
    void remove(replay::GameId game);
    void write_unsaved();
    int changes() const { return changes_; }

    void begin_removal(replay::GameId game);
    void end_removal(replay::GameId game, bool file_remains);

private:
    using SharedSave = std::shared_ptr<const replay::AnySave>;

    struct Listing {
        std::vector<replay::Summary> read;
        std::vector<replay::GameId> unread;
    };

    Listing scan(std::size_t batch_size);
    void post_write(const SharedSave& save);
    void unlist(replay::GameId game);
    void list_first(const replay::Summary& summary);

    DataFolder& folder_;
    SaveFolder& files_;
    io::TaskQueue& disk_;
    Listing listing_;
    bool is_reading_ahead_ = false;
    int changes_ = 0;
    std::vector<SharedSave> unsaved_;
    std::set<replay::GameId> being_removed_;
};

}
