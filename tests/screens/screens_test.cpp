#include <set>

#include "support/app/player.hpp"
#include "support/app/routes.hpp"
#include "support/app/tour.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

void check_buttons(const Player& player) {
    const ui::Widgets widgets = player.game.stack().widgets();
    for (const ui::Widget& widget : widgets) {
        if (widget.button() == nullptr) continue;
        CAPTURE(widget.button()->action.type_name());
        CHECK(std::min(widget.box.width, widget.box.height) >= ui::least_button_points);
        CHECK(overlap(widget.box, player.game.viewport().whole()) == widget.box);
        CHECK(button_at(widgets, widget.box.centre()) == &widget);
        CHECK(std::ranges::count_if(widgets, [&](const ui::Widget& other) {
                  return other.button() && other.box.meets(widget.box);
              }) == 1);
    }
}

void check_reach_of_arrows(const Player& player) {
    if (!player.game.stack().focus()) return;
    CHECK(std::ssize(routes_by_arrows(player.game.stack())) ==
          std::ranges::count_if(player.game.stack().widgets(), &ui::Widget::button));
}

std::vector<ui::Action> buttons_shown(const Player& player) {
    std::vector<ui::Action> buttons;
    for (const ui::Widget& widget : player.game.stack().widgets())
        if (widget.button() != nullptr) buttons.push_back(widget.button()->action);
    return buttons;
}

bool is_reached_without_a_change(const Player& player, ui::Action action) {
    const std::vector<Route> routes = routes_by_arrows(player.game.stack());
    const auto route = std::ranges::find(routes, action, &Route::to);
    REQUIRE(route != routes.end());
    return !route->changes_something;
}

void check_reach_of_each_device(Player& player, ui::Action action, const VirtualPad& pad) {
    const auto hover = [&](ui::Action over) {
        Player::mouse(SDL_MOUSEMOTION, player.centre_of(over));
        player.frame();
    };
    const ui::Action first = player.game.stack().top().first_focus().value();
    hover(action);
    CHECK(player.game.stack().focus() == action);
    hover(first);
    if (!is_reached_without_a_change(player, action)) return;
    walk_by_keys(player, action);
    CHECK(player.game.stack().focus() == action);
    hover(first);
    walk_by_pad(player, pad, action);
    CHECK(player.game.stack().focus() == action);
}

}

TEST_CASE("on every screen at every size, buttons suit a finger and arrows reach them all") {
    visit_every_screen({}, [](Player& player) {
        for (const Size size : window_sizes) {
            CAPTURE(player.screen(), size.width, size.height);
            player.game.lay_out_for({size});
            check_buttons(player);
            check_reach_of_arrows(player);
        }
        player.frame();
    });
}

TEST_CASE("mouse, keyboard and gamepad reach every button of every menu") {
    std::set<std::string> seen;
    visit_every_screen({}, [&](Player& player) {
        if (!player.game.stack().focus() || !seen.insert(player.screen()).second) return;
        const VirtualPad pad;
        for (const ui::Action action : buttons_shown(player)) {
            CAPTURE(player.screen(), action.type_name());
            check_reach_of_each_device(player, action, pad);
        }
    });
    CHECK(seen.size() >= 11);
}

TEST_CASE("menus and pause come to rest, and keep no more textures as time passes") {
    std::set<std::string> seen;
    visit_every_screen({}, [&](Player& player) {
        if (player.game.stack().top().is_game() || !seen.insert(player.screen()).second) return;
        CAPTURE(player.screen());
        if (player.screen() != "title") Player::window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        for (Ticks waited{}; !player.game.is_resting() && waited < 3min; waited += 1s) player.wait(1s);
        player.wait_for_tasks();
        player.wait_for_scenery();
        CHECK(player.game.is_resting());

        const std::size_t textures = player.game.painter().pictures_kept();
        const int usually = std::exchange(player.paints_one_frame_in, 1);
        for (int minute = 0; minute < 10; ++minute) player.frame(1min);
        player.paints_one_frame_in = usually;
        CHECK(player.game.painter().pictures_kept() == textures);
        CHECK(textures < 600);
    });
}

TEST_CASE("with no sound card the game plays silently") {
    const bool has_card = GENERATE(true, false);
    SDL_SetHintWithPriority("SDL_AUDIODRIVER", has_card ? "dummy" : "absent", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_AUDIODRIVER", has_card ? "dummy" : "absent", 1);
    const ScratchFolder data;
    app::Options options = straight_into(data, quiet_field);
    options.mute = false;
    Player player(options);
    player.wait(3s);
    player.press(SDL_SCANCODE_SPACE);
    CHECK(player.game.is_audible() == has_card);
    CHECK(player.tank().shots_fired == 1);
}

TEST_CASE("a window that opens under a mouse at rest keeps its first focus") {
    const ScratchFolder data;
    Player player(options_in(data));
    const auto first = player.game.stack().focus();
    const Pixel at = player.centre_of(Quit{});
    Player::push({.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    player.frame();
    CHECK(player.game.stack().focus() == first);
    Player::mouse(SDL_MOUSEMOTION, at);
    player.frame();
    CHECK(player.game.stack().focus() == ui::Action(Quit{}));
}

}
