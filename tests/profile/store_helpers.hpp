#pragma once

#include <csignal>

#include <sys/resource.h>

#include "support/catch.hpp"
#include "support/edits.hpp"
#include "support/fixtures.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/profile/autosaver.hpp"

namespace vt::test {

inline DefensePlayer game_at_wave(int wave, std::uint64_t game = 1) {
    DefensePlayer player({.seed = 3}, game);
    player.play_until([wave](const defense::State& state) { return state.wave == wave; });
    return player;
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
