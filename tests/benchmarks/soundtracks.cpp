#include <fstream>
#include <iostream>

#include <fmt/format.h>

#include "staged_games.hpp"
#include "support/loudness_meter.hpp"
#include "support/sound_samples.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/sound/mixer.hpp"

using namespace vt;
using sound::StereoSample;

namespace {

constexpr int samples_per_frame = sound::sample_rate / 60;
constexpr int frames_in_a_moment = 24;

struct Request {
    sound::MixState mix;
    std::vector<sound::Cue> cues;
};

using Requests = std::vector<Request>;
using Track = std::vector<StereoSample>;
using Margins = std::map<sound::Effect, std::vector<double>>;

struct Scenario {
    std::string_view name;
    std::optional<Mode> mode;
    game::GameOptions launch;
    Ticks skipped{};
};

game::GameOptions bot_in_mission(int mission) {
    return {.seed = 3, .autoplay = true, .mission = battle::MissionNumber{mission}};
}

std::vector<Scenario> scenarios() {
    return {{"battle", Mode::battle, {.seed = 3, .enemies = 8, .autoplay = true}},
            {"juggernaut", Mode::campaign, bot_in_mission(6)},
            {"train", Mode::campaign, bot_in_mission(12)},
            {"citadel", Mode::campaign, bot_in_mission(18)},
            {"mission-23", Mode::campaign, bot_in_mission(23)},
            {"expedition", Mode::expedition, {.seed = 3, .autoplay = true}, 3min},
            {"wildest-build"},
            {"defense", Mode::defense, {.seed = 1, .wave = 24, .autoplay = true}},
            {"siege", Mode::siege, {.seed = 4, .autoplay = true}, 11min}};
}

Requests minute_of(const Scenario& scenario) {
    const test::ScratchFolder data;
    if (!scenario.mode) store_wildest_expedition(data);
    app::Options options = options_for(scenario.launch, data, scenario.mode);
    options.window = Size{640, 480};
    app::Application game(options, 1, std::cerr);
    Ticks now{};
    if (!scenario.mode) continue_newest_save(game, now);
    while (now < scenario.skipped) game.frame(now += one_tick, app::Painting::skipped);
    Requests requests;
    for (int frame = 0; frame < minute_of_frames; ++frame) {
        if (!scenario.mode) circle_and_fire(frame);
        game.frame(now += one_tick, app::Painting::skipped);
        requests.push_back({game.stack().mix(), {game.played_cues().begin(), game.played_cues().end()}});
    }
    return requests;
}

void everything(Request&) {}

void music_alone(Request& request) {
    request.mix.effects_volume = 0;
}

void effects_alone(Request& request) {
    request.mix.music_volume = 0;
}

void warnings_alone(Request& request) {
    request.mix.music_volume = 0;
    request.mix.engine = sound::EngineLoad::off;
    std::erase_if(request.cues, [](sound::Cue cue) { return !is_warning(cue.effect); });
}

Track mixed(const sound::Library& library, const Requests& requests, void (*select)(Request&)) {
    sound::Mixer mixer(library);
    Track track(requests.size() * samples_per_frame);
    for (std::size_t frame = 0; Request request : requests) {
        select(request);
        mixer.request(request.mix, request.cues);
        mixer.fill(std::span(track).subspan(frame++ * samples_per_frame, samples_per_frame));
    }
    return track;
}

double loudness_of(const Track& track) {
    test::LoudnessMeter meter;
    meter.add(track);
    return meter.overall_lufs();
}

double loudness_after(const Track& track, std::size_t frame) {
    test::LoudnessMeter meter;
    meter.add(std::span(track).subspan(frame * samples_per_frame, frames_in_a_moment * samples_per_frame));
    return meter.momentary_lufs();
}

void add_margins(Margins& margins, const Requests& requests, const Track& whole, const Track& warnings) {
    Track rest(whole.size());
    std::ranges::transform(whole, warnings, rest.begin(), [](StereoSample all, StereoSample warning) {
        return StereoSample{all.left - warning.left, all.right - warning.right};
    });
    for (std::size_t frame = 0; frame + frames_in_a_moment <= requests.size(); ++frame)
        for (const sound::Cue cue : requests[frame].cues)
            if (is_warning(cue.effect))
                margins[cue.effect].push_back(loudness_after(warnings, frame) - loudness_after(rest, frame));
}

void write_raw(const Track& track, const std::filesystem::path& file) {
    std::ofstream(file, std::ios::binary)
        .write(reinterpret_cast<const char*>(track.data()), std::ssize(std::as_bytes(std::span(track))));
}

void print_margins(Margins margins) {
    fmt::print("\n| Warning | Heard | Above the rest: median | Least |\n| --- | --- | --- | --- |\n");
    for (auto& [effect, heard] : margins) {
        std::ranges::sort(heard);
        fmt::print("| {} | {} | {:.1f} | {:.1f} |\n", name_of(effect), heard.size(), heard[heard.size() / 2],
                   heard.front());
    }
}

void render_all() {
    const sound::Library library = content::read_sounds(test::project_path("assets"));
    Margins margins;
    fmt::print("| A minute of | All | Music | Effects | Peak |\n| --- | --- | --- | --- | --- |\n");
    for (const Scenario& scenario : scenarios()) {
        const Requests requests = minute_of(scenario);
        const Track whole = mixed(library, requests, everything);
        write_raw(whole, fmt::format("{}.f32", scenario.name));
        add_margins(margins, requests, whole, mixed(library, requests, warnings_alone));
        fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.2f} |\n", scenario.name, loudness_of(whole),
                   loudness_of(mixed(library, requests, music_alone)),
                   loudness_of(mixed(library, requests, effects_alone)),
                   std::max(test::peak_of(whole), test::peak_of(whole, &StereoSample::right)));
    }
    print_margins(margins);
}

}

int main() try { render_all(); } catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
