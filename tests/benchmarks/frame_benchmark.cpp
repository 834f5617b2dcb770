#include <iostream>

#include <SDL.h>
#include <benchmark/benchmark.h>

#include "staged_games.hpp"
#include "support/only_window.hpp"
#include "voxel_tanks/screens/battle/battle_screen.hpp"
#include "voxel_tanks/screens/common/tool_layout.hpp"
#include "voxel_tanks/screens/defense/defense_screen.hpp"

using namespace vt;

namespace {

template <class Frame>
void time_frames(benchmark::State& timer, Frame frame) {
    std::chrono::duration<double, std::milli> slowest{};
    for (int number = 0; timer.KeepRunning(); ++number) {
        const auto start = std::chrono::steady_clock::now();
        frame(number);
        if (number > 0)
            slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
    timer.counters["slowest_ms"] = slowest.count();
}

void empty_frame(benchmark::State& timer) {
    platform::Window window({.size = full_hd, .least_size = {640, 480}});
    time_frames(timer, [&](int number) {
        SDL_PumpEvents();
        SDL_SetRenderDrawColor(&window.renderer(), 20, 22, static_cast<Uint8>(number), SDL_ALPHA_OPAQUE);
        SDL_RenderClear(&window.renderer());
        SDL_RenderPresent(&window.renderer());
    });
}

template <class BeforeFrame>
void time_game(benchmark::State& timer, const game::GameOptions& launch, BeforeFrame before_frame) {
    const test::ScratchFolder data;
    app::Application game(options_for(launch, data), 1, std::cerr);
    time_frames(timer, [&](int number) {
        before_frame(number);
        game.frame(Ticks{number});
    });
}

game::GameOptions crowded_battle(int level) {
    return {.seed = 3, .enemies = battle::most_enemies, .level = level, .autoplay = true};
}

void battle_frame(benchmark::State& timer) {
    time_game(timer, crowded_battle(static_cast<int>(timer.range(0))), [](int) {});
}

void mission_frame(benchmark::State& timer) {
    const test::ScratchFolder data;
    const app::Options options = options_for(
        {.seed = 3, .autoplay = true, .mission = battle::MissionNumber{static_cast<int>(timer.range(0))}},
        data, Mode::campaign);
    app::Application game(options, 1, std::cerr);
    time_frames(timer, [&](int number) { game.frame(Ticks{number}); });
}

void title_frame(benchmark::State& timer) {
    time_game(timer, {}, [](int) {});
}

void wildest_build_frame(benchmark::State& timer) {
    const test::ScratchFolder data;
    store_wildest_expedition(data);
    app::Application game(options_for({}, data), 1, std::cerr);
    Ticks now{};
    continue_newest_save(game, now);
    const battle::State& state = dynamic_cast<const screens::BattleScreen&>(game.stack().root()).state();
    std::size_t most_shells = 0;
    time_frames(timer, [&](int number) {
        circle_and_fire(number);
        game.frame(now += one_tick);
        most_shells = std::max(most_shells, state.shells.size());
    });
    if (most_shells == 0) timer.SkipWithError("no shell was fired");
    timer.counters["most_shells"] = static_cast<double>(most_shells);
}

void boss_wave_frame(benchmark::State& timer) {
    const test::ScratchFolder data;
    const app::Options options = options_for({.seed = 1, .wave = 702, .autoplay = true}, data, Mode::defense);
    app::Application game(options, 1, std::cerr);
    const defense::State& state = dynamic_cast<const screens::DefenseScreen&>(game.stack().root()).state();
    Ticks now{};
    while (state.phase == defense::Phase::preparation) game.frame(now += one_tick);
    for (int doubling = 0; doubling < 3; ++doubling) press(SDL_SCANCODE_F);
    time_frames(timer, [&](int) { game.frame(now += one_tick); });
    timer.counters["towers"] = static_cast<double>(std::ranges::count_if(
        state.build_state.pads, [](const defense::Pad& pad) { return pad.tower.has_value(); }));
}

void frame_while_painting(benchmark::State& timer, std::initializer_list<SDL_Scancode> tools) {
    constexpr int frames_per_stroke = 30;
    const test::ScratchFolder data;
    app::Application game(options_for({}, data), 1, std::cerr);
    Ticks now{};
    click(game, screens::OpenMaps{}, now);
    click(game, screens::NewGeneratedMap{}, now);
    while (!game.is_resting()) game.frame(now += one_tick);
    const scene::Camera camera = screens::lay_out_tools(game.viewport()).camera;
    std::ranges::for_each(tools, press);
    time_frames(timer, [&](int number) {
        const int step = number % frames_per_stroke;
        const Pixel at = camera.project(scene::position_of(centre_of({2 + step, 2 + step / 2})));
        if (step == 0) press(SDL_SCANCODE_U);
        push_mouse(step == 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEMOTION, at);
        if (step == frames_per_stroke - 1) push_mouse(SDL_MOUSEBUTTONUP, at);
        game.frame(now += one_tick);
    });
}

void frame_while_resizing(benchmark::State& timer) {
    time_game(timer, crowded_battle(1), [](int number) {
        SDL_SetWindowSize(test::only_window(), full_hd.width - 4 * (number % 100),
                          full_hd.height - 3 * (number % 100));
    });
}

}

BENCHMARK(empty_frame)->Iterations(minute_of_frames)->Unit(benchmark::kMillisecond);
BENCHMARK(battle_frame)
    ->ArgName("level")
    ->DenseRange(1, 4)
    ->Iterations(minute_of_frames)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(mission_frame)
    ->ArgName("mission")
    ->Arg(23)
    ->Iterations(minute_of_frames)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(wildest_build_frame)->Iterations(900)->Unit(benchmark::kMillisecond);
BENCHMARK(boss_wave_frame)->Iterations(450)->Unit(benchmark::kMillisecond);
BENCHMARK(title_frame)->Iterations(minute_of_frames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame_while_painting, brick_pen, {SDL_SCANCODE_3})
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame_while_painting, mirrored_water_block,
                  {SDL_SCANCODE_2, SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_T,
                   SDL_SCANCODE_T, SDL_SCANCODE_T, SDL_SCANCODE_T})
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(frame_while_resizing)->Iterations(300)->Unit(benchmark::kMillisecond);
