#include <benchmark/benchmark.h>

#include "voxel_tanks/replay/simulation.hpp"

using namespace vt;

namespace {

void twenty_enemies(benchmark::State& timer, Difficulty difficulty) {
    Seed seed = 0;
    Ticks simulated{};
    std::int64_t enemy_ticks = 0;
    while (timer.KeepRunning()) {
        replay::BattleSession session(
            {.seed = ++seed, .difficulty = difficulty, .enemies = battle::most_enemies}, ai::BotKind::novice);
        while (session.state().outcome == battle::Outcome::undecided) {
            session.step();
            enemy_ticks += running(session.state().countdown) ? 0 : enemies_left(session.state());
        }
        simulated += session.state().elapsed;
    }
    timer.counters["times_real_time"] = {std::chrono::duration<double>(simulated).count(),
                                         benchmark::Counter::kIsRate};
    timer.counters["enemies_alive"] = static_cast<double>(enemy_ticks) / simulated.count();
}

void busiest_mission(benchmark::State& timer) {
    Seed seed = 0;
    Ticks simulated{};
    while (timer.KeepRunning())
        simulated +=
            replay::simulate(battle::setup_for(battle::MissionNumber{23}, ++seed), ai::BotKind::expert).ticks;
    timer.counters["times_real_time"] = {std::chrono::duration<double>(simulated).count(),
                                         benchmark::Counter::kIsRate};
}

void expert_to_wave_700(benchmark::State& timer) {
    while (timer.KeepRunning())
        timer.counters["wave"] = replay::simulate(defense::Setup{.seed = 1}, {}, 700).stage;
}

void defense_tick(benchmark::State& timer) {
    replay::DefenseSession session({.seed = 1, .first_wave = static_cast<int>(timer.range(0))},
                                   ai::DefenseBotConfig{});
    while (session.state().wave_time < 20s) session.step();
    defense::State state = session.state();
    double attackers = 0;
    while (timer.KeepRunning()) {
        step(state, session.rules(), {});
        attackers += static_cast<double>(state.attackers.size());
    }
    timer.counters["attackers"] = {attackers, benchmark::Counter::kAvgIterations};
    timer.counters["each"] = {attackers, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

}

BENCHMARK(busiest_mission)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK(expert_to_wave_700)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(defense_tick)
    ->ArgName("wave")
    ->Arg(702)
    ->Arg(2'106)
    ->Arg(7'002)
    ->Iterations(600)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(twenty_enemies, easy, Difficulty::easy)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(twenty_enemies, normal, Difficulty::normal)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(twenty_enemies, hard, Difficulty::hard)->Iterations(300)->Unit(benchmark::kMillisecond);
