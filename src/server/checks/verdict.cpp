#include "verdict.hpp"

#include <cstring>

#include <fmt/format.h>

#include "voxel_tanks/formats/score_rows.hpp"
#include "voxel_tanks/server/limits.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::server {
namespace {

Refusal refusal_of_newer(std::string_view cause) {
    return {fmt::format("update the server: {}", cause), true};
}

Verdict judge_game(const formats::StoredGame& game) {
    const auto found = std::visit([](const auto& any) { return verification::verify(any); }, game);
    if (found.fault) return Refusal{found.explanation};
    const replay::AnyRecording recording = formats::recording_in(game);
    const replay::Summary summary = summary_of(recording);
    Approval approval{formats::version_of(game)};
    if (approval.version.kind == formats::GameKind::replay && earns_a_row(summary))
        approval.score = row_of(summary);
    if (summary.claim.score > 0) approval.course = verification::waypoints_of(recording);
    if (approval.course.size() > limits::waypoints)
        return Refusal{fmt::format("it has commands in more than the limit of {} ticks", limits::waypoints)};
    return approval;
}

}

Verdict judge(std::string_view text) {
    try {
        formats::require_known_rules(text);
        return judge_game(formats::parse_stored_game(text));
    } catch (const formats::NewerVersion& problem) {
        return refusal_of_newer(problem.what());
    } catch (const BadInput& problem) {
        return Refusal{problem.what()};
    }
}

std::string verdict_bytes(const Verdict& verdict) {
    if (const auto* refusal = std::get_if<Refusal>(&verdict))
        return formats::compact({{"reason", refusal->reason}, {"may_pass_later", refusal->may_pass_later}}) +
               '\n';
    const auto& approval = std::get<Approval>(verdict);
    formats::Json line = formats::json_of(approval.version);
    if (approval.score) line["score"] = formats::json_of(*approval.score);
    const auto course = std::as_bytes(std::span(approval.course));
    return (formats::compact(line) + '\n')
        .append(reinterpret_cast<const char*>(course.data()), course.size());
}

Verdict verdict_in(std::string_view bytes) {
    const formats::Json line = formats::parse_json(bytes.substr(0, bytes.find('\n')));
    const formats::JsonNode root(line);
    if (root.optional("reason")) return Refusal{root["reason"].text(), root["may_pass_later"].boolean()};
    Approval approval{formats::game_version_in(root)};
    if (const auto score = root.optional("score")) approval.score = formats::score_row_in(*score);
    for (bytes.remove_prefix(bytes.find('\n') + 1); bytes.size() >= sizeof(Waypoint);
         bytes.remove_prefix(sizeof(Waypoint)))
        std::memcpy(&approval.course.emplace_back(), bytes.data(), sizeof(Waypoint));
    return approval;
}

}
