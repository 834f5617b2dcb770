#include <SDL_events.h>
#include <windows.h>

#include "voxel_tanks/platform/signals.hpp"

namespace vt::platform {
namespace {

BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) return FALSE;
    SDL_Event quit{.type = SDL_QUIT};
    SDL_PushEvent(&quit);
    // Windows ends the process as soon as this thread returns, and otherwise after five seconds.
    Sleep(INFINITE);
    return TRUE;
}

}

void quit_on_hangup() {
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void survive_broken_pipes() {}

}
