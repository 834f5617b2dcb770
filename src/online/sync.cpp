#include "voxel_tanks/online/sync.hpp"

#include <fmt/format.h>

#include "synchronizer.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::online {
namespace {

constexpr std::chrono::seconds time_for_a_brief_sync{3};

template <class Step>
void noting_failure(SyncReport& report, Step step) {
    try {
        step();
    } catch (const Failure& failure) {
        report.failure = failure;
    } catch (const BadInput& problem) {
        report.failure.emplace(Problem::storage, problem.what());
    }
}

Failure failure_of_forged(std::string_view cause) {
    return {Problem::forged,
            fmt::format("the server sent a game that does not verify, which was not taken: {}", cause)};
}

formats::StoredGame parse_download(std::string_view text) {
    try {
        formats::require_known_rules(text);
        return formats::parse_stored_game(text);
    } catch (const formats::NewerVersion& problem) {
        throw Failure(Problem::newer,
                      fmt::format("update the game to get all of your games: {}", problem.what()));
    } catch (const BadInput& problem) {
        throw failure_of_forged(problem.what());
    }
}

}

SyncReport synchronize(profile::DataFolder& folder, const Account& account, SyncExtent extent,
                       const Timeouts& timeouts) {
    SyncReport report;
    noting_failure(report, [&] {
        Synchronizer synchronizer(folder, account, timeouts, report);
        noting_failure(report, [&] { synchronizer.run(extent); });
        synchronizer.store_state();
    });
    return report;
}

void send_briefly(profile::DataFolder& folder, const Account& account) {
    synchronize(folder, account, SyncExtent::send_only,
                {.deadline = std::chrono::steady_clock::now() + time_for_a_brief_sync});
}

formats::StoredGame verified_game_in(std::string_view text, const std::stop_token& stop) {
    formats::StoredGame game = parse_download(text);
    const auto found = std::visit([&](const auto& any) { return verification::verify(any, {stop}); }, game);
    if (found.fault == verification::Fault::interrupted)
        throw Failure(Problem::interrupted, found.explanation);
    if (found.fault) throw failure_of_forged(found.explanation);
    return game;
}

std::string report_line(const SyncReport& report) {
    return formats::compact(
        {{"sent", report.sent},
         {"received", report.received},
         {"removed", report.set_aside},
         {"refused", std::ranges::count(report.refusals, Problem::refused, &Failure::problem)},
         {"waiting", report.waiting}});
}

}
