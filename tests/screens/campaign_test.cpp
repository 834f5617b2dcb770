#include "support/app/routes.hpp"
#include "support/app/won_missions.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

app::Options as_newcomer(const ScratchFolder& data) {
    app::Options options = options_in(data);
    options.launch = {};
    return options;
}

app::Options into_mission(const ScratchFolder& data, int number) {
    app::Options options = options_in(data);
    options.mode = Mode::campaign;
    options.launch.mission = battle::MissionNumber{number};
    return options;
}

int stars_of_player(Player& player) {
    player.wait_for_tasks();
    return player.game.profile().replays().campaign_progress().total_stars();
}

}

TEST_CASE("Enter leads a newcomer into the first mission, which waits for them, and on to the second") {
    const ScratchFolder data;
    Player player(as_newcomer(data));
    player.press(SDL_SCANCODE_RETURN);
    player.wait(3s);
    CHECK(player.state().elapsed == Ticks::zero());
    CHECK_THAT(player.reads(), mentions("|First Gear|") && mentions("to drive"));
    player.press(SDL_SCANCODE_UP);
    player.fight_by_keys();
    REQUIRE(player.screen() == "mission_won");
    CHECK(stars_of_player(player) == 3);
    CHECK(player.game.profile().saves().list().empty());
    player.press(SDL_SCANCODE_RETURN);
    CHECK_THAT(player.reads(), mentions("|Mission 2|"));
}

TEST_CASE("a lost mission is tried again with one press, at once, and leaves no save or star") {
    const ScratchFolder data;
    Player player(into_mission(data, 6));
    player.press(SDL_SCANCODE_SPACE);
    player.wait_for_defeat();
    REQUIRE(player.screen() == "mission_lost");
    player.press(SDL_SCANCODE_RETURN);
    const Point start = player.tank().position;
    Player::key(SDL_SCANCODE_LEFT, true);
    player.wait(ticks(250ms));
    CHECK(player.tank().lives == 3);
    CHECK(player.tank().position != start);
    CHECK(stars_of_player(player) == 0);
    CHECK(player.game.profile().saves().list().empty());
}

TEST_CASE("the island opens on the next mission, and keeps later ones locked") {
    const ScratchFolder data;
    win_missions(data, {1});
    Player player(as_newcomer(data));
    for (const auto key : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) player.press(key);
    REQUIRE(player.screen() == "island");
    CHECK_THAT(player.reads(), mentions("|2 · Peekaboo|") && mentions("|3/72|"));
    CHECK_THAT(player.reads(), mentions("|Lose no life|Within 1:00|"));
    for (const auto key : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) player.press(key);
    CHECK_THAT(player.reads(), mentions("Win an earlier mission"));
    for (const auto key : {SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN}) player.press(key);
    CHECK_THAT(player.reads(), mentions("|Mission 3|"));
}

TEST_CASE("a finger chooses a stop on the island, watches its best game and opens a copy in the editor") {
    const ScratchFolder data;
    win_missions(data, {1});
    Player player(as_newcomer(data));
    player.tap(OpenIsland{});
    player.wait_for_panel();
    player.tap(Pixel{50, 250});
    CHECK_THAT(player.reads(), mentions("|1 · First Gear|"));
    player.tap(WatchReplay{});
    CHECK(player.screen() == "replay");
    player.tap_each({Back{}, EditMap{}});
    CHECK(player.screen() == "editor");
}

TEST_CASE("a gamepad reaches a mission from the title and drives in it") {
    const ScratchFolder data;
    win_missions(data, {1});
    Player player(as_newcomer(data));
    const VirtualPad pad;
    player.wait(1s);
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
          SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A}) {
        pad.click(button);
        player.wait(ticks(500ms));
    }
    CHECK_THAT(player.reads(), mentions("|Mission 3|"));
    CHECK(player.tank().shots_fired == 1);
}

TEST_CASE("two players start a mission from the island, and either's move begins it") {
    const ScratchFolder data;
    Player player(as_newcomer(data));
    player.tap_each({OpenIsland{}, TogglePlayers{}, Back{}, Play{Mode::campaign}});
    REQUIRE(players_in(player.state()).size() == 2);
    player.press(SDL_SCANCODE_RETURN);
    player.wait(1s);
    CHECK(player.state().tanks[1].shots_fired == 1);
}

TEST_CASE("an enemy is introduced once, and then stands in the field guide") {
    const ScratchFolder data;
    data.write("settings.json",
               R"({"format": "voxel-tanks-settings", "version": 1, "lessons_learnt": ["drive", "fire"]})");
    Player player(into_mission(data, 5));
    player.press(SDL_SCANCODE_LEFT);
    player.wait(1s);
    CHECK_THAT(player.reads(), mentions("Bulwark: Its plate stops shells"));
    player.tap_each({Pause{}, OpenGuide{}});
    CHECK_THAT(player.reads(), mentions("|Bulwark|") && !mentions("|Ram|"));
    player.tap_each({Back{}, PlayAgain{}});
    player.press(SDL_SCANCODE_LEFT);
    player.wait(1s);
    CHECK_THAT(player.reads(), !mentions("Bulwark:"));
}

TEST_CASE("a mission's briefing stays for the first seconds, and a boss's until it is hit") {
    const ScratchFolder data;
    data.write(
        "settings.json",
        R"({"format": "voxel-tanks-settings", "version": 1, "lessons_learnt": ["drive", "fire", "wall"], "tanks_met": ["dummy"]})");
    const bool has_boss = GENERATE(false, true);
    const std::string briefing = has_boss ? "golden coupling" : "Knock down the dummies";
    Player player(into_mission(data, has_boss ? 12 : 1));
    player.press(SDL_SCANCODE_LEFT);
    player.wait(2s);
    CHECK_THAT(player.reads(), mentions(briefing));
    player.wait(9s);
    CHECK(mentions(briefing).match(player.reads()) == has_boss);
}

TEST_CASE("a mission that is left at a pause continues from the title") {
    const ScratchFolder data;
    battle::State left;
    {
        Player player(into_mission(data, 12));
        player.press(SDL_SCANCODE_LEFT);
        player.wait(4s);
        player.tap(Pause{});
        left = player.state();
        player.tap(LeaveGame{});
    }
    Player player(as_newcomer(data));
    player.wait_for_tasks();
    player.press(SDL_SCANCODE_RETURN);
    player.wait(ticks(500ms));
    CHECK(player.screen() == "pause");
    CHECK(player.state() == left);
}

TEST_CASE("twelve stars unlock a hull, which changes only the look") {
    const ScratchFolder data;
    const bool has_stars = GENERATE(false, true);
    win_missions(data, {1});
    if (has_stars) win_missions(data, {2, 3, 4, 6});
    Player player(as_newcomer(data));
    player.tap_each({OpenIsland{}, NextHull{}});
    CHECK(player.game.profile().settings().hull ==
          (has_stars ? battle::HullShape::scout : battle::HullShape::standard));
}

TEST_CASE("a locked mission from the command line is practice, which frees no island") {
    const ScratchFolder data;
    Player player(into_mission(data, 24));
    player.press(SDL_SCANCODE_UP);
    player.fight_by_keys();
    REQUIRE(player.screen() == "mission_won");
    CHECK_THAT(player.reads(), mentions("Practice"));
    CHECK(stars_of_player(player) == 0);
    player.press(SDL_SCANCODE_RETURN);
    CHECK_THAT(player.reads(), mentions("|Mission 24|"));
}

TEST_CASE("the last boss leads to the ending") {
    const ScratchFolder data;
    win_missions(data, {22});
    Player player(into_mission(data, 24));
    player.press(SDL_SCANCODE_UP);
    player.fight_by_keys();
    player.press(SDL_SCANCODE_RETURN);
    CHECK(player.screen() == "ending");
    player.tap(OpenIsland{});
    CHECK(player.screen() == "island");
}

TEST_CASE("a beaten boss leads to the island, or in practice to the next mission, which is locked there") {
    const ScratchFolder data;
    const bool is_open = GENERATE(false, true);
    if (is_open) win_missions(data, {1, 2, 3, 4});
    Player player(into_mission(data, 6));
    player.press(SDL_SCANCODE_UP);
    player.wait(3s);
    CHECK_THAT(player.reads(), mentions("|Juggernaut|") && !mentions("×"));
    player.fight_by_keys();
    REQUIRE(player.screen() == "mission_won");
    CHECK_THAT(player.reads(), mentions("BOSS BEATEN!"));
    player.press(SDL_SCANCODE_RETURN);
    CHECK(player.screen() == (is_open ? "island" : "mission"));
}

TEST_CASE("an upright window counts a boss's hits above the field, where no tip can hide them") {
    const ScratchFolder data;
    Player player(into_mission(data, 12));
    player.game.lay_out_for({Size{720, 1080}});
    CHECK_THAT(player.reads(), mentions("|♥4|"));
}

TEST_CASE("the win that unlocks a hull still gives its time and shells") {
    const ScratchFolder data;
    win_missions(data, {1, 2, 3});
    Player player(into_mission(data, 4));
    player.press(SDL_SCANCODE_UP);
    player.fight_by_keys();
    REQUIRE(stars_of_player(player) >= 12);
    CHECK_THAT(player.reads(), mentions("Scout hull") && mentions("Shells"));
}

TEST_CASE("a player who lights a barrel beside themselves is told so, and plays on") {
    const ScratchFolder data;
    app::Options options = into_mission(data, 0);
    options.launch.map = battle::parse_map(
        "voxel-tanks mission 1\nobjective: destroy\nA: dummy\na: barrel\n\n"
        "a.........A.\n............\nP...........\n............\n");
    Player player(options);
    player.press(SDL_SCANCODE_UP);
    player.wait(4s);
    player.press(SDL_SCANCODE_SPACE);
    for (Ticks waited{}; player.tank().alive && waited < 10s; waited += one_tick) player.frame();
    CHECK_THAT(player.reads(), mentions("Caught in your own blast"));
}

TEST_CASE("the title leads straight to the next mission, which leaves no save until it has begun") {
    const ScratchFolder data;
    win_missions(data, {1});
    Player player(as_newcomer(data));
    player.tap(Play{Mode::campaign});
    CHECK_THAT(player.reads(), mentions("|Mission 2|"));
    player.tap_each({Pause{}, LeaveGame{}});
    CHECK(player.game.profile().saves().list().empty());
}

TEST_CASE("the campaign does not make a newcomer's first Tank Battle harder") {
    const ScratchFolder data;
    Player player(as_newcomer(data));
    player.tap(Play{Mode::campaign});
    player.press(SDL_SCANCODE_UP);
    player.fight_by_keys();
    player.tap_each({OpenIsland{}, Back{}});
    CHECK_THAT(player.reads(), mentions("|Easy · 3 enemies|"));
}

TEST_CASE("a message on the island covers none of its buttons") {
    const ScratchFolder data;
    Player player(as_newcomer(data));
    player.tap_each({OpenIsland{}, NextHull{}});
    const std::vector<ui::Text> texts = player.texts();
    REQUIRE(texts.back().text == "12 stars unlock the next hull");
    for (const ui::Widget& widget : player.game.stack().widgets())
        if (widget.button() != nullptr)
            CHECK((widget.box.bottom() <= texts.back().box.y || widget.box.y >= texts.back().box.bottom()));
}

}
