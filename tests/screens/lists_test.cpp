#include "support/app/routes.hpp"
#include "support/played_games.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

class LongListOfSaves {
public:
    explicit LongListOfSaves(int saves = 12) : player(options_with_saves(saves)) { player.tap(OpenSaves{}); }

    ResumeSave save(int place) { return {player.saved_game(place)}; }

    int first_shown() {
        int place = 0;
        while (!player.sees(save(place))) ++place;
        return place;
    }

private:
    app::Options options_with_saves(int saves) const {
        profile::Profile profile(data_.path());
        for (int game = 1; game <= saves; ++game)
            profile.saves().save(DefensePlayer({.seed = 1}, game).save());
        return options_in(data_);
    }

    ScratchFolder data_;

public:
    Player player;
};

}

TEST_CASE("the arrow keys scroll a long list to its end, and then leave it") {
    constexpr int saves_in_the_list = 40;
    LongListOfSaves list(saves_in_the_list);
    for (int place = 1; place < saves_in_the_list; ++place) {
        list.player.press(SDL_SCANCODE_DOWN);
        REQUIRE(list.player.game.stack().focus() == list.save(place));
    }
    list.player.press(SDL_SCANCODE_DOWN);
    CHECK(list.player.game.stack().focus() == Back{});
}

TEST_CASE("the wheel scrolls a list by rows, and the page keys by pages") {
    LongListOfSaves list;
    Player::push({.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    list.player.frame();
    CHECK(list.first_shown() == 2);
    CHECK(list.player.game.stack().focus() == list.save(2));
    list.player.press(SDL_SCANCODE_PAGEDOWN);
    CHECK(list.first_shown() == 6);
    list.player.press(SDL_SCANCODE_PAGEDOWN);
    list.player.press(SDL_SCANCODE_PAGEUP);
    CHECK(list.first_shown() == 4);
}

TEST_CASE("a finger drags a list without pressing the row it holds, and the list settles on whole rows") {
    LongListOfSaves list;
    const Pixel from = list.player.centre_of(list.save(3));
    const Pixel to = list.player.centre_of(list.save(0));
    list.player.finger(SDL_FINGERDOWN, from);
    list.player.finger(SDL_FINGERMOTION, to + Pixel{0, 15});
    list.player.wait(1s);
    list.player.finger(SDL_FINGERUP, to + Pixel{0, 15});
    list.player.wait(1s);
    REQUIRE(list.player.screen() == "saves");
    CHECK(list.player.centre_of(list.save(3)) == to);
    list.player.tap(list.save(3));
    CHECK(list.player.game.stack().root().name() == "defense");
}

}
