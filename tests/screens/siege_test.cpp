#include "support/app/besieging.hpp"
#include "support/app/defending.hpp"
#include "support/app/virtual_pad.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

constexpr defense::OfferSlot leftmost_offer{0};

app::Options besieging(const ScratchFolder& data) {
    app::Options options = options_in(data);
    options.mode = Mode::siege;
    return options;
}

struct Besieging {
    ScratchFolder data;
    Player player{besieging(data)};

    const siege::State& state() const { return siege_in(player).state(); }
    const defense::BuildState& built() const { return state().site.build_state; }

    Pixel pixel_of_pad(defense::PadId pad) const {
        return screens::lay_out_tools(player.game.viewport())
            .camera.project(scene::position_of(centre_of(built().pad(pad).cell)));
    }

    void buy(int slot, defense::PadId pad) {
        drag(player, player.centre_of(PickOffer{static_cast<defense::OfferSlot>(slot)}), pixel_of_pad(pad));
    }

    void keep_doing_until_wave_ends(const std::function<void()>& act) {
        while (state().is_in_wave()) {
            act();
            player.wait(ticks(250ms));
        }
    }
};

}

TEST_CASE_METHOD(Besieging, "the first siege teaches building, the charged shot and merging, by finger") {
    player.tap(Pixel{1, 479});
    CHECK_THAT(player.reads(), mentions("Drag a tower in front of your tank"));
    buy(0, pad_a);
    CHECK_THAT(player.reads(), mentions("second tower"));
    buy(1, pad_b);
    CHECK_THAT(player.reads(), mentions("Start the wave"));
    player.tap(StartWave{});
    CHECK_THAT(player.reads(), mentions("charge your shell"));
    const auto fire_when_lined_up = [&] {
        if (siege::can_lend(built().pad(pad_a).tower.value()) &&
            std::ranges::any_of(state().site.attackers, [&](const defense::Attacker& attacker) {
                return siege::line_of_fire(state().tank()).distance_beside(attacker.position) < tiles(2);
            }))
            player.tap(Pixel{200, 300});
    };
    keep_doing_until_wave_ends(fire_when_lined_up);
    player.wait(3s);
    CHECK_THAT(player.reads(), mentions("twin"));
    player.tap(StartWave{});
    keep_doing_until_wave_ends(fire_when_lined_up);
    CHECK(player.game.profile().settings().hints_seen.contains(profile::Hint::charge));
}

TEST_CASE_METHOD(Besieging, "a finger that still fires when the wave ends buys nothing") {
    const Pixel offer = player.centre_of(PickOffer{leftmost_offer});
    buy(0, pad_a);
    player.tap(StartWave{});
    keep_doing_until_wave_ends([&] { player.tap(offer); });
    const defense::BuildState before = built();
    const Ticks between_shots = GENERATE(Ticks{1s}, Ticks{2s});
    for (int tap = 0; tap < 4; ++tap) {
        player.wait(between_shots - ticks(250ms));
        drag(player, offer, pixel_of_pad(pad_c));
    }
    CHECK(built() == before);
    player.wait(3s);
    buy(0, pad_c);
    CHECK(built().pad(pad_c).tower);
}

TEST_CASE_METHOD(Besieging, "a key that still fires when the wave ends starts no new one") {
    player.press(SDL_SCANCODE_1);
    player.press(SDL_SCANCODE_SPACE);
    keep_doing_until_wave_ends([&] { player.press(SDL_SCANCODE_SPACE); });
    for (int press = 0; press < 4; ++press) {
        player.press(SDL_SCANCODE_SPACE);
        player.wait(2s);
    }
    CHECK_FALSE(state().is_in_wave());
}

TEST_CASE_METHOD(Besieging, "a faster speed parks the tank, and steering returns to the usual speed") {
    player.press(SDL_SCANCODE_SPACE);
    player.press(SDL_SCANCODE_F);
    CHECK(siege_in(player).game().speed() == 2);
    CHECK_THAT(player.reads(), mentions("Parked"));
    const Direction back = opposite(state().tank().facing);
    player.press(arrow_keys[index_of(back)]);
    CHECK(siege_in(player).game().speed() == 1);
    CHECK(state().tank().facing == back);
}

TEST_CASE_METHOD(Besieging, "a gamepad buys, deals, starts a wave and fires in a siege") {
    VirtualPad pad;
    player.frame();
    player.wait_for_panel();
    if (player.screen() == "pause") player.tap(Resume{});
    for (const auto button : {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_CONTROLLER_BUTTON_A,
                              SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_B}) {
        pad.click(button);
        player.frame();
    }
    CHECK(built().pad(pad_a).tower);
    CHECK(state().deals == 1);
    CHECK(state().tank().shots_fired == 1);
    CHECK(player.screen() == "siege");
}

TEST_CASE("a siege that was left at a choice asks again, and the keys answer it") {
    const bool is_pact = GENERATE(true, false);
    const ScratchFolder data;
    store_siege(data, is_pact ? siege_before_first_pact() : siege_before_first_branch());
    Player player(options_in(data));
    player.tap_each({Continue{}, Resume{}});
    player.wait(1s);
    REQUIRE(player.screen() == (is_pact ? "pact" : "branch"));
    player.press(SDL_SCANCODE_2);
    player.wait(1s);
    CHECK(player.screen() == "siege");
    CHECK_FALSE(refusal_of(siege_in(player).state(), siege_in(player).game().rules(),
                           defense::Command{defense::StartWave{}}));
}

}
