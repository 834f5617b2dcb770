#include <future>
#include <set>

#include <fmt/format.h>

#include "voxel_tanks/ai/siege_bot.hpp"
#include "voxel_tanks/siege/step.hpp"

using namespace vt;
using ai::BotKind;

namespace {

constexpr Seed first_unseen_siege = 1'000'000;
constexpr int full_sample = 200;
constexpr int small_sample = 60;

struct SiegeRecord {
    siege::State end;
    std::set<int> waves_with_leaks;
    std::set<int> waves_with_purchases;
    std::array<int, count_of<defense::Branch>> branches{};
};

SiegeRecord played_out(siege::State state, const siege::Rules& rules, const ai::SiegeBotConfig& config,
                       std::optional<std::size_t> until_offer = std::nullopt) {
    SiegeRecord record;
    ai::SiegeBot bot(config, state.seed);
    while (!state.is_over() && (state.pact_offers.empty() || state.pacts.size() != until_offer)) {
        const int wave = state.site.wave;
        for (const defense::Event& event :
             siege::events_of<defense::Event>(step(state, rules, bot.commands(state, rules)))) {
            const auto* done = std::get_if<defense::CommandDone>(&event);
            if (std::holds_alternative<defense::BaseHit>(event)) record.waves_with_leaks.insert(wave);
            if (done != nullptr && done->price > 0) record.waves_with_purchases.insert(wave);
            if (done != nullptr && done->branch) ++record.branches[index_of(*done->branch)];
        }
    }
    record.end = std::move(state);
    return record;
}

siege::State opening_of(int game, const siege::Rules& rules) {
    const Seed seed = first_unseen_siege + game;
    return new_game({seed}, rules, generate_board(rules, seed));
}

template <class Play>
auto on_two_threads(int games, Play play) {
    const auto play_range = [&](int first, int last) {
        std::vector<decltype(play(0))> results;
        for (int game = first; game < last; ++game) results.push_back(play(game));
        return results;
    };
    auto later = std::async(std::launch::async, play_range, games / 2, games);
    auto results = play_range(0, games / 2);
    std::ranges::move(later.get(), std::back_inserter(results));
    return results;
}

std::vector<SiegeRecord> print_row(std::string_view player, const ai::SiegeBotConfig& config, int games,
                                   Difficulty difficulty = Difficulty::normal) {
    const siege::Rules rules = siege::rules_for(difficulty);
    std::vector<SiegeRecord> records =
        on_two_threads(games, [&](int game) { return played_out(opening_of(game, rules), rules, config); });
    std::ranges::sort(records, {}, [](const SiegeRecord& record) { return record.end.site.wave; });
    int won = 0;
    int warned = 0;
    siege::Tally all;
    for (const SiegeRecord& record : records) {
        won += record.end.won ? 1 : 0;
        warned += !record.end.won && record.waves_with_leaks.size() > 1 ? 1 : 0;
        all.tank_damage += record.end.tally.tank_damage;
        all.tower_damage += record.end.tally.tower_damage;
    }
    fmt::print("| {} | {} | {} | {}% | {} | {}% | {} of {} |\n", player, name_of(difficulty), games,
               100 * won / games, records[games / 2].end.site.wave,
               100 * all.tank_damage / std::max<siege::Health>(1, all.tank_damage + all.tower_damage), warned,
               games - won);
    std::ignore = std::fflush(stdout);
    return records;
}

void print_choices_and_pace(const std::vector<SiegeRecord>& records) {
    std::array<int, count_of<defense::Branch>> branches{};
    std::vector<Ticks> lengths;
    int choices = 0;
    std::size_t waves = 0;
    std::size_t purchases = 0;
    for (const SiegeRecord& record : records) {
        for (std::size_t branch = 0; branch < branches.size(); ++branch) {
            branches[branch] += record.branches[branch];
            choices += record.branches[branch];
        }
        if (record.end.won) lengths.push_back(record.end.now);
        waves += record.end.site.wave;
        purchases += record.waves_with_purchases.size();
    }
    for (const defense::Branch branch : every<defense::Branch>())
        fmt::print("{} {}%, ", name_of(branch), 100 * branches[index_of(branch)] / std::max(1, choices));
    std::ranges::sort(lengths);
    if (!lengths.empty())
        fmt::print("\nwon in {} / {} / {} s", lengths.front() / 1s, lengths[lengths.size() / 2] / 1s,
                   lengths.back() / 1s);
    fmt::print("\npurchases before {}% of waves\n", 100 * purchases / std::max<std::size_t>(1, waves));
}

using PactTrial = std::vector<std::pair<siege::Pact, Score>>;

PactTrial try_each_pact_on_offer(int game, const siege::Rules& rules) {
    const siege::State offered = played_out(opening_of(game, rules), rules, {}, game % 4).end;
    PactTrial scores;
    for (const siege::Pact pact : offered.pact_offers) {
        const siege::State end = played_out(after_pact(offered, rules, pact), rules, {}).end;
        const int lives_lost = rules.site.lives + terms_in_force(end, rules).lives - end.site.lives;
        scores.emplace_back(pact, end.won ? 1'000 - lives_lost : end.site.wave);
    }
    return scores;
}

void print_pacts() {
    const siege::Rules rules = siege::rules_for(Difficulty::normal);
    const auto trials =
        on_two_threads(2 * small_sample, [&](int game) { return try_each_pact_on_offer(game, rules); });
    fmt::print("\n| Pact | Offers | Alone the best | Alone the worst |\n| --- | --- | --- | --- |\n");
    for (const siege::Pact pact : every<siege::Pact>()) {
        std::array<int, 3> counts{};
        for (const PactTrial& trial : trials) {
            const auto own = std::ranges::find(trial, pact, &PactTrial::value_type::first);
            if (own == trial.end()) continue;
            const auto others_are = [&](auto compare) {
                return std::ranges::all_of(trial,
                                           [&](const auto& other) {
                                               return other.first == pact ||
                                                      compare(other.second, own->second);
                                           })
                           ? 1
                           : 0;
            };
            counts = {counts[0] + 1, counts[1] + others_are(std::less{}),
                      counts[2] + others_are(std::greater{})};
        }
        fmt::print("| {} | {} | {} | {} |\n", name_of(pact), counts[0], counts[1], counts[2]);
    }
}

}

int main() try {
    fmt::print(
        "| Bot | Difficulty | Games | Wins | Median wave | The tank's damage | Losses with leaks in two "
        "waves |\n| --- | --- | --- | --- | --- | --- | --- |\n");
    const std::vector<SiegeRecord> expert = print_row("expert", {}, full_sample);
    print_row("expert, parked", {.parked = true}, full_sample);
    print_row("novice", {BotKind::novice}, full_sample);
    print_row("novice", {BotKind::novice}, full_sample, Difficulty::easy);
    print_row("idle", {BotKind::idle}, full_sample);
    print_row("expert", {}, small_sample, Difficulty::hard);
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        print_row(fmt::format("expert, {} only", name_of(kind)), {.only_kind = kind}, small_sample);
    print_choices_and_pace(expert);
    print_pacts();
} catch (const std::exception& problem) {
    std::perror(problem.what());
    return 1;
}
