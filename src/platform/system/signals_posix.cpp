#include <csignal>

#include "voxel_tanks/platform/signals.hpp"

namespace vt::platform {

void quit_on_hangup() {
    struct sigaction action {};
    sigaction(SIGHUP, nullptr, &action);
    if (action.sa_handler == SIG_IGN) return;
    // SDL turns SIGTERM into SDL_QUIT, and no call of SDL's is safe in a signal handler.
    action.sa_handler = [](int) { std::raise(SIGTERM); };
    action.sa_flags = SA_RESTART;
    sigaction(SIGHUP, &action, nullptr);
}

void survive_broken_pipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

}
