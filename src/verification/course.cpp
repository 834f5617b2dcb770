#include "voxel_tanks/verification/course.hpp"

#include "voxel_tanks/replay/playback.hpp"

namespace vt::verification {
namespace {

using replay::Playback;
using replay::Recording;

template <replay::Match M>
bool has_due_player_command(const Playback<M>& playback, const typename M::Setup& setup) {
    if constexpr (has_towers(M::mode)) {
        return !playback.due_commands().empty();
    } else {
        return std::ranges::any_of(playback.due_commands(), [&](const replay::TimedTankCommand& timed) {
            return static_cast<int>(index_of(timed.tank)) < setup.players;
        });
    }
}

template <replay::Match M>
std::vector<Waypoint> waypoints_of_known(const Recording<M>& recording) {
    std::vector<Waypoint> waypoints;
    for (Playback<M> playback(recording); !playback.is_over();) {
        const bool is_commanded = playback.can_step() && has_due_player_command(playback, recording.setup);
        playback.advance();
        if (is_commanded || playback.is_over())
            waypoints.push_back(static_cast<Waypoint>(
                hash_combine(playback.match().checksum(replay::ChecksumVersion{1}), M::mode)));
    }
    return waypoints;
}

template <replay::Match M>
bool passes_through_end(const Recording<M>& longer, const Recording<M>& shorter,
                        const std::stop_token& stop) {
    if (longer.checkpoints.size() < shorter.checkpoints.size() ||
        !std::equal(shorter.checkpoints.begin(), shorter.checkpoints.end(), longer.checkpoints.begin()))
        return false;
    for (Playback<M> playback(longer); playback.now() <= shorter.claim.ticks && !stop.stop_requested();
         playback.advance()) {
        if (playback.now() == shorter.claim.ticks && seal_of(shorter, playback.match()) == shorter.seal)
            return true;
        if (playback.is_over()) break;
    }
    return false;
}

}

std::vector<Waypoint> waypoints_of(const replay::AnyRecording& recording) {
    return std::visit([](const auto& known) { return waypoints_of_known(known); }, recording);
}

bool continues(const replay::AnyRecording& longer, const replay::AnyRecording& shorter,
               const std::stop_token& stop) {
    const auto compare = [&]<class Known>(const Known& known) {
        const auto* of_same_mode = std::get_if<Known>(&shorter);
        return of_same_mode != nullptr && passes_through_end(known, *of_same_mode, stop);
    };
    return summary_of(longer).leaderboard == summary_of(shorter).leaderboard && std::visit(compare, longer);
}

replay::AnyRecording renumbered(replay::AnyRecording verified, replay::GameId game) {
    const auto renumber = [game]<replay::Match M>(Recording<M>& known) {
        if (std::exchange(known.metadata.game, game) == game) return;
        Playback<M> playback(known);
        while (!playback.is_over()) playback.advance();
        known.seal = seal_of(known, playback.match());
    };
    std::visit(renumber, verified);
    return verified;
}

}
