#include "voxel_tanks/storage/reports.hpp"

#include "score_rows.hpp"

namespace vt::storage {
namespace {

Json verdict_on(const replay::Summary& summary, const replay::Audit& audit) {
    const auto& bot = summary.signature.bot;
    Json verdict{{"verified", !audit.fault}, {"score", summary.claim.score}};
    verdict.update(json_of(row_of(summary)));
    verdict.update(Json{{"ticks", summary.claim.ticks.count()},
                        {"bot", bot ? Json(name_of(*bot)) : Json()},
                        {"ranked", !audit.fault && earns_a_row(summary)},
                        {"older", audit.older}});
    if (audit.fault) verdict.update(Json{{"fault", name_of(*audit.fault)}, {"reason", audit.explanation}});
    return verdict;
}

}

std::string result_line(const replay::GameResult& result) {
    return compact({{"seed", result.seed},
                    {"outcome", name_of(result.outcome)},
                    {stage_name(result.mode), result.stage},
                    {"score", result.score},
                    {"ticks", result.ticks.count()},
                    {"lives", result.lives}});
}

std::string verdict_line(const replay::Summary& summary, const replay::Audit& audit) {
    return compact(verdict_on(summary, audit));
}

std::string bad_file_line(std::string_view reason) {
    return compact({{"verified", false}, {"score", 0}, {"fault", "file"}, {"reason", reason}});
}

std::string import_line(const replay::Summary& summary, const Import& import) {
    Json line{{"outcome", name_of(import.outcome)}};
    line.update(verdict_on(summary, import.audit));
    return compact(line);
}

std::string scores_report(const HighScores& scores, const std::function<Badge(const ScoreRow&)>& badge_of) {
    Json rows = Json::array();
    for (const ScoreRow& row : scores.rows()) {
        const Badge badge = badge_of(row);
        rows.emplace_back(json_of(row))
            .update(Json{{"verified", badge == Badge::verified || badge == Badge::older},
                         {"badge", name_of(badge)}});
    }
    return pretty(rows);
}

}
