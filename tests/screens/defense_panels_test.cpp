#include <set>

#include "support/app/defending.hpp"
#include "support/app/tour.hpp"
#include "support/app/virtual_pad.hpp"
#include "support/only_file.hpp"
#include "support/played_games.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

constexpr int first_boss_wave = 6;
constexpr int rich_wave = 30;

int figure_after(const Player& player, const std::string& name) {
    const std::string shown = player.reads();
    REQUIRE_THAT(shown, mentions("|" + name + "|"));
    return std::stoi(shown.substr(shown.find("|" + name + "|") + name.size() + 2));
}

app::Options watching_a_defense(const ScratchFolder& data) {
    app::Options options = options_in(data);
    options.watched =
        DefensePlayer(defense::Setup{.seed = 7})
            .play_until([](const defense::State& state) { return state.wave > first_boss_wave + 1; })
            .recording();
    return options;
}

void finish_seeking(Player& player) {
    while (player.game.stack().top().motion() != screens::Motion::still) player.frame();
}

}

TEST_CASE_METHOD(Defending, "a tower's card gives its real effect, beside the wave's preview at every size") {
    const auto [kind, effect] = GENERATE(std::pair{1, "|Damage/s|16→28|Range|90→100|Each shot|4→7|"},
                                         std::pair{2, "|Damage/s|5.6→10|Range|160→170|Splash|3 at once|"},
                                         std::pair{3, "|Slows by|30%→32%|"});
    build(pad_a, kind);
    for (const Size size : window_sizes) {
        player.game.lay_out_for({size});
        CHECK_THAT(player.reads(), mentions(effect) && mentions("|Trooper|×11"));
    }
}

TEST_CASE_METHOD(Defending, "a tower's card counts the damage that it has dealt") {
    build(pad_a);
    CHECK(figure_after(player, "Dealt") == 0);
    player.tap(StartWave{});
    while (player.defense().state().kills == 0) player.frame();
    CHECK(figure_after(player, "Dealt") == player.defense().state().spawns.front().health);
}

TEST_CASE("a tap on an attacker tells what it is and what a leak costs, and a tap elsewhere puts that away") {
    const ScratchFolder data;
    Player player(defending(data, first_boss_wave));
    player.tap(StartWave{});
    player.wait(5s);
    player.tap(screens::lay_out_tools(player.game.viewport())
                   .camera.project(scene::position_of(player.defense().state().attackers.front().position)));
    CHECK_THAT(player.reads(), mentions("|Rustjaw|") && mentions("|A leak costs|5 lives|"));
    player.tap(pixel_of(player, pad_a));
    CHECK_THAT(player.reads(), !mentions("A leak costs"));
}

TEST_CASE("Tab, the right stick and a tap on the preview each show the coming attackers") {
    const ScratchFolder data;
    Player player(defending(data, 3));
    const VirtualPad pad;
    player.frame();
    player.tap(Resume{});
    player.press(SDL_SCANCODE_TAB);
    CHECK_THAT(player.reads(), mentions("|A leak costs|1 life|Gatling|50% damage|"));
    pad.tilt(SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    player.frame();
    CHECK_THAT(player.reads(), mentions("|Mortar|50% damage|"));
    player.press(SDL_SCANCODE_TAB);
    CHECK_THAT(player.reads(), !mentions("A leak costs"));
    player.tap(find_hotspot(player.game.stack().widgets(), InspectGroup{1})->box.centre());
    CHECK_THAT(player.reads(), mentions("|Mortar|50% damage|"));
    player.press(SDL_SCANCODE_ESCAPE);
    CHECK((player.screen() == "defense" && player.reads().find("A leak costs") == std::string::npos));
}

TEST_CASE("holding Buy twin repeats while there is gold, by finger, key and gamepad") {
    const ScratchFolder data;
    const VirtualPad pad;
    Player player(defending(data, rich_wave));
    if (player.screen() == "pause") player.tap(Resume{});
    player.press(SDL_SCANCODE_1);
    const ui::Device device = GENERATE(ui::Device::touch, ui::Device::keyboard, ui::Device::gamepad);
    if (device == ui::Device::touch) player.finger(SDL_FINGERDOWN, player.centre_of(BuyTwin{}));
    if (device == ui::Device::gamepad) pad.hold(SDL_CONTROLLER_BUTTON_X, true);
    for (Ticks held{}; held < 2s; held += one_tick) {
        if (device == ui::Device::keyboard)
            Player::push({.key = {.type = SDL_KEYDOWN,
                                  .repeat = static_cast<Uint8>(running(held)),
                                  .keysym = {.scancode = SDL_SCANCODE_T}}});
        player.frame();
    }
    const defense::BuildState& built = player.defense().state().build_state;
    const int level = built.pad(player.defense().placement().selected.value()).tower->level;
    CHECK(level > 3);
    CHECK(built.gold < worth_of(defense::Rules{}, defense::TowerKind::cannon, level));
    CHECK_THAT(player.reads(), !mentions("Not enough gold"));
}

TEST_CASE_METHOD(Defending, "a paused wave stands still while one builds, and its game still verifies") {
    player.tap_each({NextSpeed{}, StartWave{}});
    player.wait(2s);
    player.tap(ToggleFreeze{});
    const defense::State& state = player.defense().state();
    const Ticks paused_at = state.now;
    player.wait(2s);
    CHECK(state.now == paused_at);
    CHECK_THAT(player.reads(), mentions("The wave is paused"));
    build(pad_a);
    player.wait(2s);
    CHECK((level_on(pad_a) == 1 && state.now == paused_at + one_tick));
    player.press(SDL_SCANCODE_SPACE);
    player.wait(1s);
    CHECK(state.now > paused_at + 1s);
    player.close_window();
    const replay::AnySave save = formats::parse_save(contents_of(only_file_in(data / "saves")));
    CHECK_FALSE(verification::verify(recording_in(save)).fault);
}

TEST_CASE_METHOD(Defending, "a double press of Start wave does not pause the wave") {
    player.tap_each({StartWave{}, ToggleFreeze{}});
    player.wait(2s);
    CHECK(player.defense().state().wave_time > 1s);
}

TEST_CASE_METHOD(Defending, "a key's cap stays once the key has been used") {
    REQUIRE_THAT(player.reads(), mentions("|F|") && mentions("|R|"));
    player.press(SDL_SCANCODE_F);
    CHECK_THAT(player.reads(), mentions("|F|") && mentions("|R|"));
}

TEST_CASE("a boss is named in the preview, and by a short banner that stays off the field") {
    const ScratchFolder data;
    Player player(defending(data, 2 * first_boss_wave));
    CHECK_THAT(player.reads(), mentions("|Iron Baron|×2"));
    player.tap(StartWave{});
    for (const Size size : window_sizes) {
        player.game.lay_out_for({size});
        CHECK_THAT(player.reads(), mentions("|2 bosses are coming!|Iron Baron|"));
        for (const ui::Widget& widget : player.game.stack().widgets())
            CHECK_FALSE(widget.box.meets(screens::lay_out_tools({size}).camera.view));
    }
    player.wait(4s);
    CHECK_THAT(player.reads(), !mentions("Iron Baron"));
}

TEST_CASE("each era's boss has a name of its own in every language") {
    std::set<std::string> names;
    for (const auto& [language, texts] : content::read_all_texts(project_path("assets")))
        for (const scene::Era era : every<scene::Era>()) names.insert(texts("boss", name_of(era)));
    CHECK(names.size() == count_of<ui::Language> * count_of<scene::Era>);
}

TEST_CASE("a defense's replay shows gold and its waves, and steps from wave to wave") {
    const ScratchFolder data;
    Player player(watching_a_defense(data));
    player.press(SDL_SCANCODE_SPACE);
    player.press(SDL_SCANCODE_LEFT);
    finish_seeking(player);
    CHECK_THAT(player.reads(), mentions("|20|150|") && mentions("|1|2|3|4|5|6|7|"));
    for (int wave = 1; wave <= 4; ++wave) player.press(SDL_SCANCODE_PAGEDOWN);
    finish_seeking(player);
    CHECK_THAT(player.reads(), mentions("|Wave 4|"));
    player.press(SDL_SCANCODE_PAGEUP);
    finish_seeking(player);
    CHECK_THAT(player.reads(), mentions("|Wave 3|"));
}

TEST_CASE("a replay's card counts the same damage whether its moment is reached forwards or backwards") {
    const ScratchFolder data;
    Player player(watching_a_defense(data));
    const Rect bar = find_hotspot(player.game.stack().widgets(), Seek{})->box;
    const auto seek_to = [&](int x) {
        player.tap(Pixel{x, bar.centre().y});
        finish_seeking(player);
    };
    player.press(SDL_SCANCODE_SPACE);
    seek_to(bar.centre().x);
    player.press(SDL_SCANCODE_TAB);
    const int halfway = figure_after(player, "Dealt");
    seek_to(bar.right());
    seek_to(bar.centre().x);
    CHECK(halfway > 0);
    CHECK(figure_after(player, "Dealt") == halfway);
}

}
