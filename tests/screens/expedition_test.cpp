#include <nlohmann/json.hpp>

#include "support/app/routes.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

app::Options into_expedition(const ScratchFolder& data, int players = 1) {
    app::Options options = options_in(data);
    options.mode = Mode::expedition;
    options.launch.players = players;
    return options;
}

void clear_level(Player& player) {
    player.press(SDL_SCANCODE_SPACE);
    player.fight_by_keys();
    REQUIRE(player.screen() == "pick");
}

battle::Upgrade first_offer(const Player& player, std::size_t seat = 0) {
    return player.state().loadouts.at(seat).offers.at(0);
}

}

TEST_CASE("an upgrade is taken by finger, keys or gamepad, and the next level waits for the player") {
    const ScratchFolder data;
    Player player(into_expedition(data));
    clear_level(player);
    const battle::Upgrade wanted = first_offer(player);
    SECTION("finger") {
        player.tap_each({SkipUpgrade{}, SkipUpgrade{}, TakeUpgrade{wanted}, TakeUpgrade{wanted}});
        CHECK(player.screen() == "pick");
        player.tap(ConfirmPick{});
    }
    SECTION("keys") {
        choose_by_keys(player, {TakeUpgrade{wanted}});
    }
    SECTION("gamepad") {
        const VirtualPad pad;
        player.frame();
        choose_by_pad(player, pad, {TakeUpgrade{wanted}});
    }
    player.wait(3s);
    CHECK(player.state().level == 2);
    CHECK(player.state().elapsed == Ticks::zero());
    CHECK(player.state().loadouts[0].build == battle::Build{{wanted}});
}

TEST_CASE("an expedition that is left at a choice is continued at the same choice") {
    const ScratchFolder data;
    std::vector<battle::Upgrade> offers;
    {
        Player player(into_expedition(data));
        clear_level(player);
        offers = player.state().loadouts[0].offers;
        player.close_window();
    }
    Player player(options_in(data));
    player.tap(Continue{});
    player.wait(3s);
    REQUIRE(player.screen() == "pick");
    CHECK(player.state().loadouts[0].offers == offers);
}

TEST_CASE("the field guide describes the upgrades that are held") {
    const ScratchFolder data;
    Player player(into_expedition(data));
    clear_level(player);
    const std::string cards = player.reads();
    const battle::Upgrade taken = first_offer(player);
    player.tap_each({TakeUpgrade{taken}, ConfirmPick{}});
    player.wait(1s);
    player.tap_each({Pause{}, OpenGuide{}});
    const auto texts =
        nlohmann::json::parse(contents_of(project_path("assets/languages/en/expedition.json")));
    const std::string line = texts.at(fmt::format("upgrade.{}.1", name_of(taken)));
    CHECK_THAT(cards, mentions(line));
    CHECK_THAT(player.reads(), mentions(line));
}

TEST_CASE("an ended expedition shows its best shot, and its score is verified") {
    const ScratchFolder data;
    Player player(into_expedition(data));
    clear_level(player);
    player.tap_each({TakeUpgrade{first_offer(player)}, ConfirmPick{}});
    player.wait(1s);
    player.tap_each({Pause{}, EndGame{}, EndGame{}});
    player.wait(3s);
    CHECK_THAT(player.reads(), mentions("Best shot, in level 1"));
    player.wait_for_tasks();
    const auto rows = player.game.profile().scores().rows();
    REQUIRE(rows.size() == 1);
    CHECK(rows[0].run.upgrades.size() == 1);
}

TEST_CASE("a date that does not exist is refused on the keypad, which keeps what was typed") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({OpenSetup{Mode::expedition}, ChooseDaily{true}, EnterDay{}});
    for (const char digit : std::string_view("20270229")) player.type(SDL_SCANCODE_UNKNOWN, digit);
    player.press(SDL_SCANCODE_RETURN);
    CHECK_THAT(player.reads(), mentions("That is not a date") && mentions("20270229"));
    player.tap(EraseLetter{});
    player.type(SDL_SCANCODE_8, '8');
    player.tap(AcceptEntry{});
    CHECK_THAT(player.reads(), mentions("2027-02-28"));
}

TEST_CASE("only the first tier is open to a newcomer, and any date can be played") {
    const ScratchFolder data;
    Player player(options_in(data));
    player.tap_each({OpenSetup{Mode::expedition}, ChooseDaily{true}, StepDay{-1}});
    CHECK_THAT(player.reads(), mentions("A victory opens the next"));
    CHECK_THAT(player.reads(), mentions(text_of(day_after(today_in_utc(), -1))));
    player.tap(Play{Mode::expedition});
    player.wait(1s);
    CHECK(player.screen() == "expedition");
}

}
