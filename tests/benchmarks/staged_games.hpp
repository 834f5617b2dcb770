#pragma once

#include <SDL.h>

#include "support/folders.hpp"
#include "voxel_tanks/app/application.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "wildest_expedition.hpp"

namespace vt {

inline constexpr Size full_hd{1920, 1080};
inline constexpr int minute_of_frames = 3'600;

inline app::Options options_for(const game::GameOptions& launch, const test::ScratchFolder& data,
                                std::optional<Mode> mode = std::nullopt) {
    return {.mode = mode,
            .launch = launch,
            .window = full_hd,
            .mute = true,
            .data_folder = data.path(),
            .assets = test::project_path("assets")};
}

inline void press(SDL_Scancode key) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}};
    SDL_PushEvent(&event);
}

inline void press_and_release(SDL_Scancode key) {
    press(key);
    SDL_Event event{.key = {.type = SDL_KEYUP, .keysym = {.scancode = key}}};
    SDL_PushEvent(&event);
}

inline void push_mouse(Uint32 type, Pixel at) {
    SDL_Event event =
        type == SDL_MOUSEMOTION
            ? SDL_Event{.motion = {.type = type, .x = at.x, .y = at.y, .xrel = 1}}
            : SDL_Event{.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
    SDL_PushEvent(&event);
}

inline void click(app::Application& game, ui::Action button, Ticks& now) {
    const Pixel middle = find_button(game.stack().widgets(), button)->box.centre();
    push_mouse(SDL_MOUSEBUTTONDOWN, middle);
    push_mouse(SDL_MOUSEBUTTONUP, middle);
    for (const Ticks shown = now + 1s; now < shown;) game.frame(now += one_tick);
}

inline void store_wildest_expedition(const test::ScratchFolder& data) {
    std::filesystem::create_directory(data / "saves");
    data.write("saves/game-0000000000000001.json", formats::save_text(wildest_expedition()));
}

inline void continue_newest_save(app::Application& game, Ticks& now) {
    for (const ui::Action button : {ui::Action(screens::Continue{}), ui::Action(screens::Resume{})}) {
        while (find_button(game.stack().widgets(), button) == nullptr || game.profile().is_busy())
            game.frame(now += one_tick);
        for (const Ticks settled = now + 1s; now < settled;) game.frame(now += one_tick);
        click(game, button, now);
    }
}

inline void circle_and_fire(int frame) {
    constexpr std::array arrows{SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT};
    constexpr int frames_between_turns = 45;
    if (frame == 0) press(SDL_SCANCODE_SPACE);
    if (frame % frames_between_turns == 0)
        press_and_release(arrows.at(frame / frames_between_turns % arrows.size()));
}

}
