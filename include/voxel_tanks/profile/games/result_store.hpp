#pragma once

#include <memory>

#include "voxel_tanks/profile/games/save_store.hpp"
#include "voxel_tanks/profile/games/score_store.hpp"

namespace vt::profile {

using SharedRecording = std::shared_ptr<const replay::AnyRecording>;

struct ResultFiles {
    std::string pending;
    SharedRecording pending_contents;
    std::optional<SaveSlot> replaced_save;
};

struct Result {
    SharedRecording recording;
    bool is_checked = false;
    bool ends_game = false;
    std::shared_ptr<ResultFiles> files = std::make_shared<ResultFiles>();

    friend bool operator==(const Result&, const Result&) = default;
};

class ResultStore {
public:
    ResultStore(DataFolder& folder, SaveFolder& save_files, SaveStore& saves, ScoreStore& scores,
                io::TaskQueue& disk)
        : folder_(folder), save_files_(save_files), saves_(saves), scores_(scores), disk_(disk) {}

    void save(const std::shared_ptr<Result>& result);
    void save_checked(replay::AnyRecording recording);
    void rename(replay::GameId game, const std::string& name);
    void write_unsaved();

    SharedRecording unsaved_recording(std::string_view file) const;
    bool is_unsaved(replay::GameId game) const;
    bool has_seen(replay::GameId game) const { return seen_.contains(game); }
    int replays_written() const { return replays_written_; }
    void note_replays_from_elsewhere() { ++replays_arrived_; }
    int replay_changes() const { return replays_written_ + replays_arrived_; }

private:
    void post_write(const std::shared_ptr<Result>& result);

    DataFolder& folder_;
    SaveFolder& save_files_;
    SaveStore& saves_;
    ScoreStore& scores_;
    io::TaskQueue& disk_;
    std::vector<std::shared_ptr<Result>> unsaved_;
    std::set<replay::GameId> seen_;
    int replays_written_ = 0;
    int replays_arrived_ = 0;
};

void mark_edited(Result& result);

}
