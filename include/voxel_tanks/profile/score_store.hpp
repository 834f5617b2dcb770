#pragma once

#include "voxel_tanks/formats/score_format.hpp"
#include "voxel_tanks/io/task_queue.hpp"
#include "voxel_tanks/profile/data_folder.hpp"

namespace vt::profile {

class ScoreStore {
public:
    ScoreStore(DataFolder& folder, io::TaskQueue& writes);

    const replay::HighScores& scores() const { return scores_; }
    void enter(const replay::ScoreRow& row);
    bool has_unsaved() const { return !unsaved_.empty(); }
    void write_unsaved();

private:
    std::optional<replay::HighScores> load();
    void adopt(replay::HighScores stored);

    DataFolder& folder_;
    io::TaskQueue& writes_;
    replay::HighScores scores_;
    std::vector<replay::ScoreRow> unsaved_;
};

struct ScoreListing {
    replay::HighScores scores;
    std::optional<std::string> warning;
};

ScoreListing list_scores(const io::Path& folder);
replay::HighScores read_scores(const io::Path& folder);
std::optional<replay::HighScores> undamaged_scores_in(const DataFolder& folder);

}
