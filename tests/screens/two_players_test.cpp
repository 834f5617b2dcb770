#include "support/app/routes.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

constexpr std::string_view field_for_two =
    "@@@@........\n@E.@........\n@..@........\n@@@@........\n............\n..P.....P...\n............\n";

void steer_by_keys(const std::array<SDL_Scancode, 4>& keys, SDL_Scancode fire,
                   const battle::TankCommand& wanted) {
    for (const Direction direction : directions) Player::key(keys[index_of(direction)], false);
    if (wanted.heading) Player::key(keys[index_of(*wanted.heading)], true);
    if (wanted.heading && !wanted.drive) Player::key(keys[index_of(*wanted.heading)], false);
    if (wanted.fire) Player::key(fire, true);
    Player::key(fire, false);
}

void fire_by(Player& player, ui::Source source, const std::array<VirtualPad, 2>& pads) {
    switch (source) {
        case ui::Source::left_keys: return player.press(SDL_SCANCODE_SPACE);
        case ui::Source::right_keys: return player.press(SDL_SCANCODE_RETURN);
        case ui::Source::pointer: return player.tap(Pixel{300, 300});
        case ui::Source::first_pad: pads.front().click(SDL_CONTROLLER_BUTTON_A); break;
        case ui::Source::second_pad: pads.back().click(SDL_CONTROLLER_BUTTON_A); break;
    }
    player.frame();
}

}

TEST_CASE("two players share a keyboard, win, leave, continue, and find their own table and replay") {
    const ScratchFolder data;
    Score score = 0;
    {
        Player player(options_in(data));
        choose_by_keys(player, {OpenTwoPlayers{}, ChoosePaint{battle::Paint::pink, 1}, Play{Mode::battle}});
        REQUIRE(players_in(player.state()).size() == 2);
        ai::Bot second(ai::BotKind::expert, player.state(), {}, 2, battle::TankId{1});
        player.fight([&](const battle::TankCommand& wanted) {
            steer_by_keys({SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A},
                          SDL_SCANCODE_SPACE, wanted);
            steer_by_keys(
                arrow_keys, SDL_SCANCODE_RETURN,
                player.screen() == "battle" ? second.command(player.state(), {}) : battle::TankCommand{});
        });
        REQUIRE(player.screen() == "victory");
        for (const battle::Tank& tank : players_in(player.state())) CHECK(tank.shots_fired > 0);
        score = player.state().score;
        player.close_window();
    }
    Player returning(options_in(data));
    CHECK_THAT(returning.reads(), mentions("2 players · Level 1"));
    returning.press(SDL_SCANCODE_RETURN);
    CHECK(std::tuple{returning.state().level, returning.state().score,
                     players_in(returning.state()).size()} == std::tuple{2, score, 2U});
    choose_by_keys(returning, {EndGame{}, EndGame{}});
    returning.wait(1s);
    choose_by_keys(returning, {LeaveGame{}, OpenScores{}, OpenBest{0}});
    returning.wait_for_tasks();
    CHECK_THAT(returning.reads(), mentions(score_cell(score)) && mentions("Verified"));
    returning.tap(WatchReplay{});
    CHECK_THAT(returning.reads(), mentions("|6|0|Level 1|"));
    returning.tap_each({Back{}, ShowScores{Mode::battle}});
    CHECK_THAT(returning.reads(), mentions("No scores here"));
    CHECK(returning.game.profile().settings().second_paint == battle::Paint::pink);
}

TEST_CASE("any two devices each drive their own tank, and the others drive none") {
    const ScratchFolder data;
    app::Options options = straight_into(data, field_for_two);
    options.launch.players = 2;
    Player player(options);
    const std::array<VirtualPad, 2> pads;
    player.frame();
    player.tap(Resume{});
    player.wait(3s);
    const auto shots = [&] {
        return std::array{player.state().tanks[0].shots_fired, player.state().tanks[1].shots_fired};
    };
    for (const ui::Source first : every<ui::Source>()) {
        const ui::Source second = every<ui::Source>()[(index_of(first) + 2) % every<ui::Source>().size()];
        player.game.profile().change_settings([&](profile::Settings& settings) {
            settings.seats = {first, second};
        });
        for (const ui::Source source : every<ui::Source>()) {
            CAPTURE(name_of(first), name_of(second), name_of(source));
            const auto before = shots();
            fire_by(player, source, pads);
            CHECK(shots() ==
                  std::array{before[0] + (source == first ? 1 : 0), before[1] + (source == second ? 1 : 0)});
        }
        player.wait(2s);
    }
}

TEST_CASE("two players can share neither a device nor a colour") {
    const ScratchFolder data;
    Player player(options_in(data));
    choose_by_keys(player, {OpenTwoPlayers{}});
    const profile::Settings& settings = player.game.profile().settings();
    player.tap_each({StepDevice{1, 0}, ChoosePaint{battle::Paint::cyan, 1}});
    CHECK(settings.seats == std::array{ui::Source::pointer, ui::Source::right_keys});
    CHECK(std::pair{settings.paint, settings.second_paint} ==
          std::pair{profile::Settings{}.second_paint, battle::Paint::cyan});
}

}
