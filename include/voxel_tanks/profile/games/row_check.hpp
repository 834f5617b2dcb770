#pragma once

#include "voxel_tanks/io/files.hpp"
#include "voxel_tanks/replay/high_scores.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::profile {

enum class Badge : std::uint8_t { missing, checking, verified, older, failed };

constexpr auto names_of(Badge) {
    return name_list("missing", "checking", "verified", "older", "failed");
}

bool tell_the_same_result(const replay::ScoreRow& one, const replay::ScoreRow& other);
Badge badge_earned(const replay::ScoreRow& row, const replay::AnyRecording& recording,
                   const verification::VerifyOptions& options);
Badge check_row(const replay::ScoreRow& row, const io::Path& data_folder,
                const verification::VerifyOptions& options = {});

}
