#include "voxel_tanks/profile/games/row_check.hpp"

#include "file_names.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"

namespace vt::profile {

bool tell_the_same_result(const replay::ScoreRow& one, const replay::ScoreRow& other) {
    const auto result = [](const replay::ScoreRow& row) {
        return std::tie(row.game, row.leaderboard, row.score, row.stage, row.seed, row.run);
    };
    return result(one) == result(other);
}

Badge badge_earned(const replay::ScoreRow& row, const replay::AnyRecording& recording,
                   const verification::VerifyOptions& options) {
    const replay::Summary summary = summary_of(recording);
    if (summary.practice || !tell_the_same_result(row, row_of(summary))) return Badge::failed;
    const verification::Verification found = verification::verify(recording, options);
    if (found.fault) return Badge::failed;
    return found.older ? Badge::older : Badge::verified;
}

Badge check_row(const replay::ScoreRow& row, const io::Path& data_folder,
                const verification::VerifyOptions& options) {
    try {
        const io::Path file = data_folder / replay_file(row.leaderboard.mode, row.game, Ranking::ranked);
        io::require_regular_file(file);
        return badge_earned(row, read_stored_replay(file), options);
    } catch (const io::FileError&) {
        return Badge::missing;
    } catch (const formats::NewerVersion&) {
        return Badge::missing;
    } catch (const BadInput&) {
        return Badge::failed;
    }
}

}
