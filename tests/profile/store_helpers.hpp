#pragma once

#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/catch.hpp"
#include "support/edits.hpp"
#include "support/fixtures.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/io/interceptor.hpp"
#include "voxel_tanks/profile/games/autosaver.hpp"

namespace vt::test::profile_tests {

inline DefensePlayer game_at_wave(int wave, std::uint64_t game = 1) {
    DefensePlayer player({.seed = 3}, game);
    player.play_until([wave](const defense::State& state) { return state.wave == wave; });
    return player;
}

inline std::optional<replay::AnySave> opened_save(profile::Profile& profile, replay::GameId game) {
    std::optional<replay::AnySave> opened;
    profile.saves().open(game, [&](std::optional<replay::AnySave> save) { opened = std::move(save); });
    profile.finish_file_tasks();
    return opened;
}

inline bool has_replay(profile::Profile& profile, replay::GameId game) {
    bool found = false;
    profile.replays().open(
        game, [&](const std::optional<replay::AnyRecording>& recording) { found = recording.has_value(); });
    profile.finish_file_tasks();
    return found;
}

inline void start_and_settle(const io::Path& folder) {
    profile::Profile(folder).finish_tasks();
}

template <class Work>
int exit_status_of_a_copy(Work work) {
    const pid_t copy = fork();
    if (copy == 0) _exit(work());
    int status = 0;
    waitpid(copy, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

inline std::error_code full_if(bool is_full) {
    return is_full ? std::make_error_code(std::errc::no_space_on_device) : std::error_code{};
}

class FileSizeLimit {
public:
    FileSizeLimit(rlim_t bytes, void (*on_reaching_it)(int))
        : handler_(std::signal(SIGXFSZ, on_reaching_it)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tight{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::ignore = std::signal(SIGXFSZ, handler_);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

}
