#pragma once

#include <map>
#include <memory>

#include "voxel_tanks/profile/game_files.hpp"
#include "voxel_tanks/profile/score_store.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::profile {

inline constexpr std::size_t spare_replays = 20;

enum class Badge : std::uint8_t { missing, checking, verified, older, failed };

constexpr auto names_of(Badge) {
    return name_list("missing", "checking", "verified", "older", "failed");
}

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
    ReplayStore(DataFolder& folder, ScoreStore& scores, io::TaskQueue& writes, io::TaskQueue& verifications)
        : folder_(folder), scores_(scores), writes_(writes), verifications_(verifications) {}

    Badge badge_of(const replay::ScoreRow& row);
    std::optional<replay::AnyRecording> open(replay::GameId game);
    std::optional<io::Path> file_of(replay::GameId game) const;
    void import(replay::AnyRecording recording, std::function<void(const Import&)> done);

    void keep(replay::AnyRecording recording);
    void rename(replay::GameId game, const std::string& name);
    bool has_unsaved() const { return !unsaved_.empty(); }
    void write_unsaved();

private:
    using SharedRecording = std::shared_ptr<const replay::AnyRecording>;

    struct Check {
        replay::ScoreRow row;
        Badge badge = Badge::checking;
    };

    std::shared_ptr<Check> start_check(const replay::ScoreRow& row);
    Import::Outcome enter_imported(const replay::AnyRecording& recording);
    void store(replay::AnyRecording recording);
    void post_write(const std::string& file, const SharedRecording& recording);
    std::optional<replay::AnyRecording> load(std::string_view file);
    bool write(std::string_view file, const replay::AnyRecording& recording);

    DataFolder& folder_;
    ScoreStore& scores_;
    io::TaskQueue& writes_;
    io::TaskQueue& verifications_;
    std::map<std::string, SharedRecording> unsaved_;
    std::map<replay::GameId, std::shared_ptr<Check>> checks_;
};

Badge check_row(const replay::ScoreRow& row, const io::Path& data_folder,
                const verification::VerifyOptions& options = {});

}
