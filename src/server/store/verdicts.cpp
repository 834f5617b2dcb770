#include "voxel_tanks/server/store/verdicts.hpp"

#include "voxel_tanks/server/store/leaderboards.hpp"

namespace vt::server {
namespace {

Refusal refusal_of_copy_of(const std::optional<Upload>& original) {
    if (original && original->receipt.status == api::Status::refused) return {original->receipt.reason};
    return {"another player sent this game first"};
}

bool is_waiting(Connection& store, UploadNumber upload) {
    return store.number("SELECT 1 FROM uploads WHERE number = ? AND status = 'waiting'", upload).has_value();
}

}

void refuse(Connection& store, UploadNumber upload, const Refusal& refusal) {
    const auto refused = find_upload(store, upload);
    if (!refused) return;
    store.run(
        "UPDATE uploads SET status = 'refused', ranked = 0, reason = ?, may_pass_later = ? WHERE number = ?",
        refusal.reason, std::int64_t{refusal.may_pass_later}, upload);

    update_best_score(
        store, refused->player,
        store.number<LeaderboardNumber>("SELECT leaderboard FROM uploads WHERE number = ?", upload).value());
    drop_unneeded_files(store, refused->player);
}

void approve(Connection& store, UploadNumber upload, const Approval& approval) {
    const Upload approved = find_upload(store, upload).value();
    store.run("UPDATE uploads SET status = 'verified', game = ?, seal = ? WHERE number = ?",
              approval.version.game, approval.version.seal, upload);
    record_course(store, upload, approval.course);
    if (approval.score) {
        enter_score(store, approved, *approval.score);
    } else if (approved.kind == formats::GameKind::replay) {
        store.run("UPDATE uploads SET reason = ? WHERE number = ?",
                  "practice, bots' games and games without a score do not rank", upload);
        remove_upload(store, upload);
    }
    drop_unneeded_files(store, approved.player);
}

void record_verdict(Database& database, const Upload& upload, const Verdict& verdict) {
    const auto* approval = std::get_if<Approval>(&verdict);
    const std::vector<UploadNumber> same_course = database.read([&](Connection& store) {
        return approval != nullptr ? rivals_for_course(store, upload.player, approval->course)
                                   : std::vector<UploadNumber>{};
    });
    database.write([&](Connection& store) {
        if (!is_waiting(store, upload.number)) return;
        if (approval == nullptr) return refuse(store, upload.number, std::get<Refusal>(verdict));
        if (!same_course.empty() && same_course.front() < upload.number)
            return refuse(store, upload.number, refusal_of_copy_of(find_upload(store, same_course.front())));
        for (const UploadNumber later_copy : same_course) {
            refuse(store, later_copy, refusal_of_copy_of(upload));
            store.run("DELETE FROM waypoints WHERE upload = ?", later_copy);
        }
        approve(store, upload.number, *approval);
    });
}

void forget_refusals_that_may_pass(Connection& store) {
    store.run("DELETE FROM uploads WHERE may_pass_later");
}

}
