#include "support/app/player.hpp"

namespace vt::test::app_tests {

using namespace playing;

namespace {

struct WithHeadset {
    ScratchFolder data;
    io::Path socket = data / "socket";

    WithHeadset() {
        SDL_SetHintWithPriority("SDL_AUDIODRIVER", "disk", SDL_HINT_OVERRIDE);
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", (socket / "sound").c_str(), 1);
    }

    ~WithHeadset() {
        SDL_SetHintWithPriority("SDL_AUDIODRIVER", "dummy", SDL_HINT_OVERRIDE);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    }

    app::Options with_sound() const {
        app::Options options = options_in(data);
        options.mute = false;
        return options;
    }

    static bool is_audible_after(Player& player, SDL_EventType event) {
        Player::push({.adevice = {.type = event}});
        player.frame();
        return player.game.is_audible();
    }
};

}

TEST_CASE_METHOD(WithHeadset, "sound follows a headset that comes late, drops out and comes back") {
    Player player(with_sound());
    player.frame();
    CHECK_FALSE(player.game.is_audible());
    for (int time = 0; time < 5; ++time) {
        create_directory(socket);
        CHECK(is_audible_after(player, SDL_AUDIODEVICEADDED));
        player.press(SDL_SCANCODE_DOWN);
        remove_all(socket);
        CHECK_FALSE(is_audible_after(player, SDL_AUDIODEVICEREMOVED));
    }
}

TEST_CASE_METHOD(WithHeadset, "sound moves on to the next device, but gives up on one that keeps failing") {
    create_directory(socket);
    Player player(with_sound());
    player.frame();
    for (int loss = 0; loss < 3; ++loss) CHECK(is_audible_after(player, SDL_AUDIODEVICEREMOVED));
    CHECK_FALSE(is_audible_after(player, SDL_AUDIODEVICEREMOVED));
    CHECK(is_audible_after(player, SDL_AUDIODEVICEADDED));
}

}
