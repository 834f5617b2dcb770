#pragma once

#include <map>
#include <memory>

#include "voxel_tanks/replay/audit.hpp"
#include "voxel_tanks/storage/game_files.hpp"
#include "voxel_tanks/storage/score_shelf.hpp"

namespace vt::storage {

inline constexpr std::size_t spare_replays = 20;

enum class Badge : std::uint8_t { missing, checking, verified, older, failed };

constexpr auto names_of(Badge) {
    return name_list("missing", "checking", "verified", "older", "failed");
}

struct Import {
    enum class Outcome : std::uint8_t { entered, known, unranked, too_low, refused };

    Outcome outcome = Outcome::refused;
    replay::Audit audit;
};

constexpr auto names_of(Import::Outcome) {
    return name_list("entered", "known", "unranked", "too_low", "refused");
}

class ReplayShelf {
public:
    ReplayShelf(DataFolder& folder, ScoreShelf& scores, Errands& writes, Errands& audits)
        : folder_(folder), scores_(scores), writes_(writes), audits_(audits) {}

    Badge badge_of(const ScoreRow& row);
    std::optional<replay::AnyRecording> open(GameId game);
    std::optional<Path> file_of(GameId game) const;
    void import(replay::AnyRecording recording, std::function<void(const Import&)> done);

    void keep(replay::AnyRecording recording);
    void rename(GameId game, const std::string& name);
    bool has_unsaved() const { return !unsaved_.empty(); }
    void write_unsaved();

private:
    using SharedRecording = std::shared_ptr<const replay::AnyRecording>;

    struct Check {
        ScoreRow row;
        Badge badge = Badge::checking;
    };

    std::shared_ptr<Check> start_check(const ScoreRow& row);
    Import::Outcome admit(const replay::AnyRecording& recording);
    void shelve(replay::AnyRecording recording);
    void post_write(const std::string& file, const SharedRecording& recording);
    std::optional<replay::AnyRecording> load(std::string_view file);
    bool write(std::string_view file, const replay::AnyRecording& recording);

    DataFolder& folder_;
    ScoreShelf& scores_;
    Errands& writes_;
    Errands& audits_;
    std::map<std::string, SharedRecording> unsaved_;
    std::map<GameId, std::shared_ptr<Check>> checks_;
};

Badge check_row(const ScoreRow& row, const Path& data_folder, const replay::AuditTerms& terms = {});

}
