#pragma once

#include "voxel_tanks/formats/score_format.hpp"
#include "voxel_tanks/io/task_queue.hpp"
#include "voxel_tanks/profile/data_folder.hpp"

namespace vt::profile {

class ScoreStore {
public:
    ScoreStore(DataFolder& folder, io::TaskQueue& disk);

    const replay::HighScores& scores() const { return scores_; }
    void enter(const replay::ScoreRow& row);
    void rename(replay::GameId game, const std::string& name);
    void write_unsaved();
    void refresh();

    const replay::HighScores& stored() const { return stored_; }
    void preview(const replay::ScoreRow& row);
    void confirm(const replay::ScoreRow& row, replay::HighScores stored);

private:
    void set_stored(replay::HighScores stored);

    DataFolder& folder_;
    io::TaskQueue& disk_;
    replay::HighScores stored_;
    std::vector<replay::ScoreRow> unsaved_;
    std::vector<replay::ScoreRow> previewed_;
    replay::HighScores scores_;
};

std::optional<replay::HighScores> write_rows(DataFolder& folder, const replay::HighScores& known,
                                             const std::vector<replay::ScoreRow>& rows);

struct ScoreListing {
    replay::HighScores scores;
    std::optional<std::string> warning;
};

ScoreListing list_scores(const io::Path& folder);
replay::HighScores read_scores(const io::Path& folder);
std::optional<replay::HighScores> undamaged_scores_in(const DataFolder& folder);

}
