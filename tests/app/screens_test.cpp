#include <set>

#include "player.hpp"

using namespace vt;
using namespace vt::test;

namespace {

constexpr std::array window_sizes{Size{640, 480},  Size{480, 640},   Size{800, 600},
                                  Size{900, 900},  Size{1280, 800},  Size{1366, 768},
                                  Size{800, 1280}, Size{1920, 1080}, Size{3840, 2160}};

template <class Inspect>
void tour_every_screen(Inspect inspect) {
    const ScratchFolder data;
    storage::Profile(data.path())
        .enter({.table = {Mode::battle, Difficulty::easy, 1},
                .name = "WWWWWWWWWWWW",
                .score = 1,
                .date = "2026-12-31"});
    data.write("settings.json", "damaged");
    app::Options options = options_in(data);
    options.launch = {.seed = 7, .difficulty = Difficulty::easy, .enemies = 1};
    Player player(options);
    const auto visit = [&](std::initializer_list<ui::WidgetId> buttons, const std::string& screen) {
        for (const ui::WidgetId id : buttons) player.tap(id);
        player.wait(ticks(500ms));
        REQUIRE(player.screen() == screen);
        inspect(player);
    };
    visit({}, "title");
    player.wait(7s);
    visit({{"setup"}}, "setup");
    visit({{"back"}, {"scores"}}, "scores");
    visit({{"back"}, {"settings"}}, "settings");
    visit({{"back"}, {"play"}}, "battle");
    visit({{"pause"}}, "pause");
    player.tap({"resume"});
    player.fight_by_keys();
    visit({}, "victory");
    visit({{"next"}}, "battle");
    visit({{"pause"}, {"end"}}, "game_over");
    visit({{"name"}}, "name");
    visit({{"done"}, {"mode", 1}}, "scores");
    visit({{"back"}, {"title"}, {"play", 1}}, "defense");
    visit({{"offer", 2}}, "defense");
    player.press(SDL_SCANCODE_2);
    visit({{"start"}, {"sell"}}, "defense");
    visit({{"pause"}}, "pause");
    visit({{"end"}}, "game_over");
}

void check_buttons(const Player& player) {
    const ui::Widgets widgets = player.game.stack().widgets();
    for (const ui::Widget& widget : widgets) {
        if (widget.button() == nullptr) continue;
        CAPTURE(widget.button()->id.name);
        CHECK(std::min(widget.box.width, widget.box.height) >= ui::least_button_points);
        CHECK(overlap(widget.box, player.game.viewport().whole()) == widget.box);
        CHECK(std::ranges::count_if(widgets, [&](const ui::Widget& other) {
                  return other.button() && other.box.meets(widget.box);
              }) == 1);
    }
}

void check_texts(Player& player) {
    for (const ui::Text& text : player.texts()) {
        CAPTURE(text.text);
        CHECK(player.game.painter().typesetter().fit(text).fits);
        CHECK(player.game.painter().typesetter().has_glyphs_for(text.text));
    }
}

void check_reach_of_arrows(const Player& player) {
    const auto focus = player.game.stack().focus();
    if (!focus) return;
    const ui::Widgets widgets = player.game.stack().widgets();
    std::vector<ui::WidgetId> reached{*focus};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction direction : directions) {
            ui::Navigator navigator(reached[next]);
            navigator.press(widgets, {.intent = static_cast<ui::Intent>(direction)});
            if (std::ranges::count(reached, navigator.focus()) == 0) reached.push_back(*navigator.focus());
        }
    }
    CHECK(std::ssize(reached) == std::ranges::count_if(widgets, &ui::Widget::button));
}

}

TEST_CASE(
    "on every screen at every size, buttons suit a finger, arrows reach them all, and every text fits") {
    tour_every_screen([](Player& player) {
        for (const Size size : window_sizes) {
            CAPTURE(player.screen(), size.width, size.height);
            Player::resize(size);
            player.frame();
            REQUIRE(player.game.viewport().size == size);
            check_buttons(player);
            check_texts(player);
            check_reach_of_arrows(player);
        }
        Player::resize(window_sizes.front());
        player.frame();
    });
}

TEST_CASE("menus and pause come to rest, and keep no more textures as time passes") {
    tour_every_screen([](Player& player) {
        if (player.game.stack().top().is_game()) return;
        CAPTURE(player.screen());
        for (Ticks waited{}; !player.game.is_resting() && waited < 3min; waited += 1s) player.wait(1s);
        CHECK(player.game.is_resting());
        const std::size_t textures = player.game.painter().textures_kept();
        player.wait(10min);
        CHECK(player.game.painter().textures_kept() == textures);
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
