#include <benchmark/benchmark.h>

#include "voxel_tanks/replay/battle_run.hpp"

using namespace vt;

namespace {

void twenty_enemies(benchmark::State& timer, Difficulty difficulty) {
    Seed seed = 0;
    Ticks simulated{};
    std::int64_t enemy_ticks = 0;
    while (timer.KeepRunning()) {
        replay::BattleRun run({.seed = ++seed, .difficulty = difficulty, .enemies = battle::most_enemies},
                              ai::BotKind::novice);
        while (run.state().outcome == battle::Outcome::undecided) {
            run.step();
            enemy_ticks += running(run.state().countdown) ? 0 : enemies_left(run.state());
        }
        simulated += run.state().elapsed;
    }
    timer.counters["times_real_time"] = {std::chrono::duration<double>(simulated).count(),
                                         benchmark::Counter::kIsRate};
    timer.counters["enemies_alive"] = static_cast<double>(enemy_ticks) / simulated.count();
}

}

BENCHMARK_CAPTURE(twenty_enemies, easy, Difficulty::easy)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(twenty_enemies, normal, Difficulty::normal)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(twenty_enemies, hard, Difficulty::hard)->Iterations(300)->Unit(benchmark::kMillisecond);
