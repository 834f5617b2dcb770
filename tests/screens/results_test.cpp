#include "support/app/routes.hpp"
#include "voxel_tanks/game/battle/countdown.hpp"
#include "voxel_tanks/screens/common/field_layout.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

struct OneEnemy {
    ScratchFolder data;

    app::Options options() const {
        app::Options chosen = options_in(data);
        chosen.launch = {.seed = 7, .difficulty = Difficulty::easy, .enemies = 1};
        return chosen;
    }

    void set_record(Score score) const {
        profile::Profile(data.path())
            .enter({.leaderboard = {Mode::battle, Difficulty::easy, 1}, .score = score});
    }
};

bool shows_confetti(const Player& player) {
    return std::ranges::any_of(player.game.stack().widgets(), [](const ui::Widget& widget) {
        return std::get_if<ui::Fill>(std::get_if<ui::Drawing>(&widget.content)) != nullptr;
    });
}

void win_level(Player& player, ui::Action start) {
    player.tap(start);
    player.fight_by_keys();
    REQUIRE(player.screen() == "victory");
}

}

TEST_CASE_METHOD(OneEnemy,
                 "confetti falls when a record is first beaten, and not for a first score or later levels") {
    const bool has_record = GENERATE(true, false);
    if (has_record) set_record(1);
    Player player(options());
    win_level(player, Play{Mode::battle});
    CHECK(shows_confetti(player) == has_record);
    win_level(player, NextLevel{});
    CHECK_FALSE(shows_confetti(player));
}

TEST_CASE_METHOD(OneEnemy, "the last screen adds up every level of the run") {
    Player player(options());
    win_level(player, Play{Mode::battle});
    win_level(player, NextLevel{});
    player.tap_each({NextLevel{}, Pause{}, EndGame{}, EndGame{}});
    player.wait(3s);
    CHECK_THAT(player.reads(), mentions("Enemies destroyed: 2") && mentions("Levels won: 2") &&
                                   mentions(score_cell(player.state().score)));
}

TEST_CASE("a victory names the life that the next level gives back") {
    const ScratchFolder data;
    Player player(straight_into(data, "@@@@\n@E.@\n@..@\n@..@\n@..@\n@..@\n@..@\n@..@\n@P.@\n@..@\n@@@@\n"));
    const bool is_hit = GENERATE(true, false);
    for (Ticks waited{}; is_hit && player.tank().lives == 3 && waited < 2min; waited += one_tick)
        player.frame();
    player.fight_by_keys();
    REQUIRE(player.screen() == "victory");
    CHECK_THAT(player.reads(), mentions(player.tank().lives < 3 ? "1 life regained" : "All lives intact"));
    CHECK((player.tank().lives < 3) == is_hit);
}

TEST_CASE("the count stands clear of every tank") {
    for (Seed seed = 1; seed <= 20; ++seed) {
        replay::BattleSession session({.seed = seed, .enemies = battle::most_enemies});
        battle::State state = session.state();
        state.tank(battle::first_player).position = centre_of(vt::game::middle_of_field);
        const Tile place = vt::game::place_clear_of_tanks(state);
        for (const battle::Tank& tank : state.tanks)
            REQUIRE_FALSE(within_square(tank.position, centre_of(place), tiles(3)));
    }
}

TEST_CASE("in a battle, every panel is clear of the field and of the thumbs") {
    const ScratchFolder data;
    app::Options options = straight_into(data, quiet_field);
    options.launch.players = GENERATE(1, 2);
    Player player(options);
    for (const Size size :
         {Size{640, 480}, {480, 640}, {900, 900}, {1280, 720}, {1080, 1920}, {3840, 2160}}) {
        CAPTURE(size.width, size.height);
        player.game.lay_out_for({size});
        const Rect field = screens::lay_out_field({size}).camera.view;
        const Rect left_thumb{0, size.height * 3 / 4, size.width / 8, size.height / 4};
        for (const ui::Widget& widget : player.game.stack().widgets())
            for (const Rect kept_clear :
                 {field, left_thumb, left_thumb.shifted({size.width - left_thumb.width, 0})})
                CHECK_FALSE(widget.box.meets(kept_clear));
    }
}

TEST_CASE("each mode keeps its own difficulty, and shows its own best score") {
    const ScratchFolder data;
    profile::Profile(data.path()).enter({.leaderboard = {Mode::defense, Difficulty::hard}, .score = 4'321});
    {
        Player player(options_in(data));
        player.tap_each({OpenSetup{Mode::defense}, ChooseDifficulty{Difficulty::hard}, Back{},
                         OpenSetup{Mode::battle}, ChooseDifficulty{Difficulty::easy}});
        CHECK_THAT(player.reads(), !mentions("4,321"));
        player.close_window();
    }
    Player returning(options_in(data));
    returning.tap(OpenSetup{Mode::defense});
    CHECK_THAT(returning.reads(), mentions("|4,321|Hard|"));
}

TEST_CASE("a save is listed with a picture, its time of day and the time played") {
    const ScratchFolder data;
    Player player(straight_into(data, quiet_field));
    player.wait(5s);
    player.tap_each({Pause{}, LeaveGame{}, OpenSaves{}});
    player.reads();
    player.wait_for_tasks();
    CHECK_THAT(player.reads(), Catch::Matchers::Matches(R"(.* \d\d:\d\d · Played 0:05\|.*)"));
    CHECK(std::ranges::count_if(player.game.stack().widgets(), [](const ui::Widget& widget) {
              return std::get_if<ui::Image>(std::get_if<ui::Drawing>(&widget.content)) != nullptr;
          }) == 1);
}

}
