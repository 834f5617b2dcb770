#pragma once

#include <sstream>
#include <thread>

#include <SDL.h>
#include <fmt/format.h>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/only_window.hpp"
#include "voxel_tanks/app/application.hpp"
#include "voxel_tanks/battle/map_text.hpp"
#include "voxel_tanks/screens/battle/battle_screen.hpp"
#include "voxel_tanks/screens/defense/defense_screen.hpp"

namespace vt::test::playing {

using namespace screens::actions;
using screens::JoinField;
using screens::KeysPage;
using screens::Switch;

inline app::Options options_in(const ScratchFolder& data) {
    return {.launch = {.seed = 7},
            .window = Size{640, 480},
            .mute = true,
            .language = ui::Language::en,
            .data_folder = data.path(),
            .assets = project_path("assets"),
            .show_folder = [](const io::Path&) { return true; }};
}

inline app::Options straight_into(const ScratchFolder& data, std::string_view map) {
    app::Options options = options_in(data);
    options.mode = Mode::battle;
    options.launch.map = battle::parse_map(map);
    options.launch.enemies = 1;
    return options;
}

inline constexpr std::string_view quiet_field =
    "@@@@........\n@E.@........\n@..@........\n@@@@........\n............\n......P.....\n............\n";
inline constexpr std::array arrow_keys{SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN,
                                       SDL_SCANCODE_LEFT};

inline std::string score_cell(Score score) {
    return score < 1'000 ? fmt::format("|{}|", score)
                         : fmt::format("|{},{:03}|", score / 1'000, score % 1'000);
}

inline Seed& launches_so_far() {
    static Seed launches = 0;
    return launches;
}

class Player {
public:
    explicit Player(const app::Options& options) : game(options, ++launches_so_far(), errors) { frame(); }

    void frame(app::Flicks lasting = one_tick) {
        game.frame(now_ += lasting,
                   frames_++ % paints_one_frame_in == 0 ? app::Painting::wanted : app::Painting::skipped);
        finish_loading();
    }

    void finish_loading() {
        game.profile().finish_file_tasks();
        for (int frames = 0; frames < 4 && game.is_running() && game.stack().has_deferred_transitions();
             ++frames) {
            game.frame(now_ += one_tick, app::Painting::skipped);
            game.profile().finish_file_tasks();
        }
    }

    void wait(Ticks time) {
        constexpr Ticks longest_frame{app::TickClock::most_ticks_caught_up};
        for (; running(time); time -= longest_frame) frame(std::min(time, longest_frame));
    }

    static void push(SDL_Event event) { SDL_PushEvent(&event); }
    static void key(SDL_Scancode code, bool down) {
        push({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = code}}});
    }
    static void window_event(SDL_WindowEventID what) {
        push({.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)}});
    }

    void press(SDL_Scancode code) {
        key(code, true);
        key(code, false);
        frame();
    }

    void type(SDL_Scancode code, char letter) {
        push({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
        press(code);
    }

    void finger(SDL_EventType what, Pixel at, SDL_FingerID id = 0) const {
        const Size size = game.viewport().size;
        push({.tfinger = {.type = what,
                          .touchId = 1,
                          .fingerId = id,
                          .x = (real(at.x) + 0.5F) / real(size.width),
                          .y = (real(at.y) + 0.5F) / real(size.height)}});
    }

    static void mouse(SDL_EventType what, Pixel at, Uint32 device = 0) {
        if (what == SDL_MOUSEMOTION)
            push({.motion = {.type = what, .which = device, .x = at.x, .y = at.y, .xrel = 1}});
        else
            push(
                {.button = {.type = what, .which = device, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
    }

    void tap(Pixel at) {
        finger(SDL_FINGERDOWN, at);
        finger(SDL_FINGERUP, at);
        frame();
    }

    void wait_for_panel() {
        while (game.stack().is_guarded()) frame();
    }

    void wait_for_count() { wait(vt::game::ResumeCount::length); }

    void tap(ui::Action id) {
        wait_for_panel();
        tap(centre_of(id));
    }

    void tap_each(std::initializer_list<ui::Action> buttons) {
        for (const ui::Action id : buttons) tap(id);
    }

    void drop(const io::Path& file) {
        push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}});
        frame();
    }

    void wait_for_tasks() {
        while (game.profile().is_busy()) frame(app::Flicks::zero());
        frame();
    }

    void wait_for_server() {
        do {
            frame(app::Flicks::zero());
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
        } while (game.online().is_busy() || game.profile().is_busy());
        wait(ticks(100ms));
    }

    void enter(ui::Action field, std::string_view text) {
        tap(field);
        wait_for_panel();
        for (const char letter : text) push({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
        frame();
        tap(AcceptEntry{});
    }

    void wait_for_scenery() {
        for (Ticks quiet{}; quiet < 1s; quiet += one_tick) {
            for (; game.baking_queue().is_busy(); quiet = Ticks::zero()) frame(app::Flicks::zero());
            frame();
        }
    }

    replay::GameId saved_game(std::size_t place) {
        return game.profile().saves().list().at(place).metadata.game;
    }

    bool sees(ui::Action id) const { return find_button(game.stack().widgets(), id) != nullptr; }

    Pixel centre_of(ui::Action id) const {
        const ui::Widgets widgets = game.stack().widgets();
        const ui::Widget* button = find_button(widgets, id);
        INFO("looking for " << id.type_name() << " on " << screen());
        REQUIRE(button != nullptr);
        return button->box.centre();
    }

    static void resize(Size size) {
        SDL_SetWindowMinimumSize(only_window(), 1, 1);
        SDL_SetWindowSize(only_window(), size.width, size.height);
    }

    void close_window() {
        push({.type = SDL_QUIT});
        frame();
    }

    std::string screen() const { return std::string(game.stack().top().name()); }
    const battle::State& state() const {
        return dynamic_cast<const screens::BattleScreen&>(game.stack().root()).state();
    }
    const screens::DefenseScreen& defense() const {
        return dynamic_cast<const screens::DefenseScreen&>(game.stack().root());
    }
    const battle::Tank& tank() const { return state().tank(battle::first_player); }

    std::vector<ui::Text> texts() const {
        ui::DrawList list;
        draw_widgets(list, game.stack().widgets(), {});
        std::vector<ui::Text> found;
        for (const ui::Drawing& drawing : list)
            if (const auto* text = std::get_if<ui::Text>(&drawing)) found.push_back(*text);
        return found;
    }

    std::string reads() const {
        std::string all = "|";
        for (const ui::Text& text : texts()) all += text.text + "|";
        return all;
    }

    template <class Steer>
    void fight(Steer steer) {
        const battle::Rules rules = dynamic_cast<const screens::BattleScreen&>(game.stack().root()).rules();
        ai::Bot adviser(ai::BotKind::expert, state(), rules, 1);
        for (Ticks played{}; game.stack().top().is_game() && played < 5min; played += one_tick) {
            steer(adviser.command(state(), rules));
            frame();
        }
        steer({});
        wait(3s);
    }

    void fight_by_keys() {
        fight([](const battle::TankCommand& wanted) {
            for (const Direction direction : directions) key(arrow_keys[index_of(direction)], false);
            if (wanted.heading) key(arrow_keys[index_of(*wanted.heading)], true);
            if (wanted.heading && !wanted.drive) key(arrow_keys[index_of(*wanted.heading)], false);
            if (wanted.fire) key(SDL_SCANCODE_SPACE, true);
            key(SDL_SCANCODE_SPACE, false);
        });
    }

    void wait_for_defeat() {
        for (Ticks waited{}; game.stack().top().is_game() && waited < 5min; waited += 1s) wait(1s);
        wait(3s);
    }

    int paints_one_frame_in = 40;
    std::ostringstream errors;
    app::Application game;

private:
    app::Flicks now_{};
    int frames_ = 1;
};

}
