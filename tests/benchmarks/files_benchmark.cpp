#include <iostream>

#include <benchmark/benchmark.h>

#include "support/large_folder.hpp"
#include "voxel_tanks/app/application.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"
#include "voxel_tanks/verification/verify.hpp"

using namespace vt;

namespace {

constexpr int endless_lives = 100'000;

void write_a_ten_minute_battle(benchmark::State& timer) {
    auto opening =
        replay::BattleSession({.seed = 1, .difficulty = Difficulty::hard, .enemies = 20, .players = 2})
            .save();
    for (int player = 0; player < battle::most_players; ++player)
        opening.snapshot.state.tanks[player].lives = endless_lives;
    replay::BattleSession session(opening);
    Random random(1);
    replay::BattleMatch::Input keys;
    while (session.state().now < 10min && session.match().is_playing()) {
        for (battle::TankCommand& held : keys)
            if (random.chance(15)) held = battle::drive(random.pick(directions));
        session.step(keys);
    }
    for ([[maybe_unused]] const auto repetition : timer)
        timer.counters["bytes"] = static_cast<double>(formats::replay_text(session.recording()).size());
    timer.counters["ticks"] = session.state().now.count();
}

void resume_in_the_thick_of_wave(benchmark::State& timer) {
    auto opening = replay::DefenseSession({.seed = 1, .first_wave = static_cast<int>(timer.range())}).save();
    opening.snapshot.state.lives = endless_lives;
    test::DefensePlayer player{replay::AnySave(opening)};
    player.play_until([](const defense::State& state) {
        return state.entered > 0 && state.entered == state.spawns.size();
    });
    const std::string text = formats::save_text(player.save());
    for ([[maybe_unused]] const auto repetition : timer)
        benchmark::DoNotOptimize(test::DefensePlayer(formats::parse_save(text)));
    timer.counters["bytes"] = static_cast<double>(text.size());
    timer.counters["attackers"] = static_cast<double>(player.session().state().attackers.size());
}

void verify_a_won_expedition(benchmark::State& timer) {
    const std::string text = test::contents_of(test::project_path("tests/fixtures/expedition/victory.json"));
    for ([[maybe_unused]] const auto repetition : timer)
        if (verification::verify(formats::parse_replay(text)).fault)
            timer.SkipWithError("it does not verify");
    timer.counters["bytes"] = static_cast<double>(text.size());
}

void start_among_stored_files(benchmark::State& timer) {
    const test::ScratchFolder data;
    test::fill_data_folder(data, static_cast<int>(timer.range()));
    const app::Options options{.window = Size{1280, 720},
                               .mute = true,
                               .data_folder = data.path(),
                               .assets = test::project_path("assets")};
    for ([[maybe_unused]] const auto repetition : timer) {
        std::optional<app::Application> game(std::in_place, options, 1, std::cerr);
        game->frame(app::Flicks::zero());
        timer.PauseTiming();
        game.reset();
        timer.ResumeTiming();
    }
}

}

BENCHMARK(start_among_stored_files)
    ->Arg(0)
    ->Arg(3'000)
    ->Iterations(20)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(verify_a_won_expedition)->Unit(benchmark::kMillisecond);
BENCHMARK(write_a_ten_minute_battle)->Unit(benchmark::kMillisecond);
BENCHMARK(resume_in_the_thick_of_wave)->Arg(700)->Arg(9'996)->Unit(benchmark::kMillisecond);
