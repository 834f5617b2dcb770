#pragma once

#include "voxel_tanks/server/store/database.hpp"
#include "voxel_tanks/server/store/ownership.hpp"

namespace vt::server {

struct Refusal {
    std::string reason;
    bool may_pass_later = false;
};

struct Approval {
    formats::GameVersion version;
    std::optional<replay::ScoreRow> score;
    std::vector<Waypoint> course;
};

using Verdict = std::variant<Refusal, Approval>;

void refuse(Connection& store, UploadNumber upload, const Refusal& refusal);
void approve(Connection& store, UploadNumber upload, const Approval& approval);
void record_verdict(Database& database, const Upload& upload, const Verdict& verdict);
void forget_refusals_that_may_pass(Connection& store);

}
