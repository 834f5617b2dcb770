#pragma once

#include <map>
#include <memory>

#include "voxel_tanks/profile/games/result_store.hpp"
#include "voxel_tanks/profile/games/row_check.hpp"
#include "voxel_tanks/replay/campaign_progress.hpp"

namespace vt::profile {

inline constexpr std::size_t spare_replays = 20;

struct Import {
    enum class Outcome : std::uint8_t { entered, known, unranked, too_low, refused };

    Outcome outcome = Outcome::refused;
    verification::Verification verification;
};

constexpr auto names_of(Import::Outcome) {
    return name_list("entered", "known", "unranked", "too_low", "refused");
}

class ReplayStore {
public:
    ReplayStore(DataFolder& folder, const ScoreStore& scores, ResultStore& results, io::TaskQueue& disk,
                io::TaskQueue& checks)
        : folder_(folder), scores_(scores), results_(results), disk_(disk), checks_(checks) {}

    Badge badge_of(const replay::ScoreRow& row);
    replay::CampaignProgress campaign_progress();
    battle::Tier highest_open_tier();
    void open(replay::GameId game, std::function<void(std::optional<replay::AnyRecording>)> done);
    void list_newest_first(std::function<void(const std::vector<replay::GameId>&)> done);
    void import(replay::AnyRecording recording, std::function<void(const Import&)> done);
    void rename(replay::GameId game, const std::string& name);

private:
    struct Check {
        replay::ScoreRow row;
        int replay_changes = 0;
        Badge badge = Badge::checking;
    };

    bool is_trusted(const replay::ScoreRow& row);
    bool is_current(const Check& check, const replay::ScoreRow& row) const;
    std::shared_ptr<Check> start_check(const replay::ScoreRow& row);
    Import::Outcome enter_imported(replay::AnyRecording recording);
    void mark_imported(replay::GameId game);
    std::optional<replay::AnyRecording> load(replay::GameId game);

    DataFolder& folder_;
    const ScoreStore& scores_;
    ResultStore& results_;
    io::TaskQueue& disk_;
    io::TaskQueue& checks_;
    std::map<replay::GameId, std::shared_ptr<Check>> row_checks_;
};

}
