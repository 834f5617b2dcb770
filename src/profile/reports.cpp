#include "voxel_tanks/profile/reports.hpp"

#include "voxel_tanks/formats/codec.hpp"
#include "voxel_tanks/formats/score_rows.hpp"

namespace vt::profile {
namespace {

formats::Json verdict_on(const replay::Summary& summary, const verification::Verification& verification) {
    const auto& bot = summary.metadata.bot;
    formats::Json verdict{{"verified", !verification.fault}, {"score", summary.claim.score}};
    verdict.update(formats::json_of(row_of(summary)));
    verdict.update(formats::Json{{"ticks", summary.claim.ticks.count()},
                                 {"bot", bot ? formats::Json(name_of(*bot)) : formats::Json()},
                                 {"ranked", !verification.fault && replay::earns_a_row(summary)},
                                 {"older", verification.older}});
    if (verification.fault)
        verdict.update(
            formats::Json{{"fault", name_of(*verification.fault)}, {"reason", verification.explanation}});
    return verdict;
}

}

std::string result_line(const replay::GameResult& result) {
    formats::Json line{{"seed", result.seed},
                       {"outcome", name_of(result.outcome)},
                       {stage_name(result.mode), result.stage},
                       {"score", result.score},
                       {"ticks", result.ticks.count()},
                       {"lives", result.lives}};
    if (result.mode == Mode::campaign) line["stars"] = result.stars;
    if (result.mode == Mode::expedition)
        formats::encode(formats::JsonWriter(line["upgrades"]), result.upgrades);
    return formats::compact(line);
}

std::string verdict_line(const replay::Summary& summary, const verification::Verification& verification) {
    return formats::compact(verdict_on(summary, verification));
}

std::string bad_file_line(std::string_view reason) {
    return formats::compact({{"verified", false}, {"score", 0}, {"fault", "file"}, {"reason", reason}});
}

std::string import_line(const replay::Summary& summary, const Import& import) {
    formats::Json line{{"outcome", name_of(import.outcome)}};
    line.update(verdict_on(summary, import.verification));
    return formats::compact(line);
}

std::string scores_report(const replay::HighScores& scores,
                          const std::function<Badge(const replay::ScoreRow&)>& badge_of) {
    formats::Json rows = formats::Json::array();
    for (const replay::ScoreRow& row : scores.rows()) {
        const Badge badge = badge_of(row);
        rows.emplace_back(formats::json_of(row))
            .update(formats::Json{{"verified", badge == Badge::verified || badge == Badge::older},
                                  {"badge", name_of(badge)}});
    }
    return formats::pretty(rows);
}

}
