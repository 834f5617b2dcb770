#pragma once

#include "voxel_tanks/storage/data_folder.hpp"
#include "voxel_tanks/storage/errands.hpp"
#include "voxel_tanks/storage/scores.hpp"

namespace vt::storage {

class ScoreShelf {
public:
    ScoreShelf(DataFolder& folder, Errands& writes);

    const HighScores& scores() const { return scores_; }
    void enter(const ScoreRow& row);
    bool has_unsaved() const { return !unsaved_.empty(); }
    void write_unsaved();

private:
    std::optional<HighScores> load();
    void adopt(HighScores stored);

    DataFolder& folder_;
    Errands& writes_;
    HighScores scores_;
    std::vector<ScoreRow> unsaved_;
};

HighScores read_scores(const Path& folder);
std::optional<HighScores> undamaged_scores_in(const DataFolder& folder);

}
