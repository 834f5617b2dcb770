#include "support/app/player.hpp"
#include "support/app/virtual_pad.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

constexpr int moves_of_each_monkey = 500;

constexpr std::array monkey_keys{
    SDL_SCANCODE_UP,        SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_W,
    SDL_SCANCODE_A,         SDL_SCANCODE_SPACE,  SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,
    SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_P,      SDL_SCANCODE_1,      SDL_SCANCODE_3,      SDL_SCANCODE_T,
    SDL_SCANCODE_E,         SDL_SCANCODE_X,      SDL_SCANCODE_U,      SDL_SCANCODE_F,      SDL_SCANCODE_R,
    SDL_SCANCODE_Y,         SDL_SCANCODE_UNKNOWN};

class Monkey {
public:
    Monkey(Player& player, const ScratchFolder& data, Random& random)
        : player_(player), data_(data), random_(random) {}

    void act() {
        const int roll = random_.below(100);
        if (roll < 25)
            Player::key(random_.pick(monkey_keys), roll % 3 != 0);
        else if (roll < 55)
            tap_a_button();
        else if (roll < 75)
            wave_a_finger();
        else if (roll < 85)
            shake_the_pad();
        else if (roll < 89)
            Player::push({.text = {.type = SDL_TEXTINPUT, .text = "7क\x1b/"}});
        else if (roll < 92)
            resize();
        else if (roll < 93)
            Player::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        else if (roll < 94)
            drop_a_file();
        else
            player_.wait(ticks(400ms));
        player_.frame();
    }

private:
    void tap_a_button() {
        ui::Widgets widgets = player_.game.stack().widgets();
        std::erase_if(widgets, [](const ui::Widget& widget) { return widget.button() == nullptr; });
        if (!widgets.empty()) player_.tap(random_.pick(widgets).box.centre());
    }

    void wave_a_finger() {
        const Size size = player_.game.viewport().size;
        const int x = random_.below(size.width + 40) - 20;
        const int y = random_.below(size.height + 40) - 20;
        const SDL_FingerID finger = random_.below(3);
        player_.finger(random_.pick(std::array{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}), {x, y},
                       finger);
    }

    void shake_the_pad() {
        if (!pad_)
            pad_.emplace();
        else if (random_.below(20) == 0)
            pad_.reset();
        else
            pad_->click(static_cast<SDL_GameControllerButton>(random_.below(SDL_CONTROLLER_BUTTON_MAX)));
    }

    void resize() {
        const int width = 480 + random_.below(400);
        Player::resize({width, (width < 640 ? 640 : 480) + random_.below(200)});
    }

    void drop_a_file() {
        player_.wait_for_tasks();
        std::vector<io::Path> files(std::filesystem::recursive_directory_iterator(data_.path()), {});
        files.push_back(data_ / "absent");
        std::ranges::sort(files);
        player_.drop(random_.pick(files));
    }

    Player& player_;
    const ScratchFolder& data_;
    Random& random_;
    std::optional<VirtualPad> pad_;
};

int verify_games_in(const io::Path& folder) {
    int games = 0;
    std::error_code none_stored;
    for (const auto& file : std::filesystem::directory_iterator(folder, none_stored)) {
        CHECK(std::visit([](const auto& game) { return verification::verify(game).explanation; },
                         profile::read_stored_game(file))
                  .empty());
        ++games;
    }
    return games;
}

}

TEST_CASE(
    "a monkey with keys, fingers, a gamepad and the window's corner breaks nothing, and what it stores "
    "verifies") {
    const char* asked_for = SDL_getenv("VOXEL_TANKS_MONKEYS");
    const int seed = GENERATE_COPY(range(0, asked_for != nullptr ? std::stoi(asked_for) : 2));
    CAPTURE(seed);
    const ScratchFolder data;
    Random random(seed);
    launches_so_far() = 0;
    std::set<std::string> screens_seen;
    for (int moves = 0; moves < moves_of_each_monkey;) {
        Player player(options_in(data));
        player.paints_one_frame_in = 4;
        Monkey monkey(player, data, random);
        for (; moves < moves_of_each_monkey && player.game.is_running(); ++moves) {
            screens_seen.insert(player.screen());
            monkey.act();
        }
        player.close_window();
        CHECK(player.errors.str().empty());
    }
    CHECK(screens_seen.size() >= 3);
    CHECK(verify_games_in(data / "saves") + verify_games_in(data / "replays") > 0);
}

}
