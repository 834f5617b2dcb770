#include "voxel_tanks/app/application.hpp"

#include <ctime>
#include <ostream>
#include <thread>

#include <fmt/chrono.h>

#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/platform/clipboard.hpp"
#include "voxel_tanks/platform/heap.hpp"
#include "voxel_tanks/platform/keyboard.hpp"
#include "voxel_tanks/platform/signals.hpp"
#include "voxel_tanks/platform/system.hpp"
#include "voxel_tanks/scene/battle/tank_art.hpp"
#include "voxel_tanks/scene/common/app_icon.hpp"
#include "voxel_tanks/scene/siege/siege_scene.hpp"
#include "voxel_tanks/screens/server/failure_text.hpp"

namespace vt::app {
namespace {

constexpr int icon_side = 128;
constexpr Flicks heap_trimming_period = 250ms;

voxel::Library checked_art(const io::Path& assets) {
    voxel::Library art = content::read_art(assets);
    scene::check_battle_art(art);
    scene::Sprites sprites(art);
    scene::check_defense_art(sprites);
    scene::check_siege_art(sprites.library());
    return art;
}

platform::WindowOptions window_options(const Options& options, profile::Profile& profile,
                                       const ui::Texts& texts) {
    if (options.full_screen || options.window)
        profile.change_settings(
            [&](profile::Settings& settings) { settings.full_screen = options.full_screen; });
    return {.title = texts("window_title"),
            .size = options.window,
            .remembered_size = profile.settings().window,
            .least_size = {profile::least_long_window_side, profile::shortest_window_side},
            .full_screen = profile.settings().full_screen};
}

ui::Language language_for(const Options& options, const profile::Settings& settings) {
    if (const auto chosen = options.language ? options.language : settings.language) return *chosen;
    for (const std::string& code : platform::preferred_languages())
        if (const auto spoken = named<ui::Language>(code)) return *spoken;
    return ui::Language::en;
}

std::string today() {
    const std::time_t now = std::time(nullptr);
    return fmt::format("{:%Y-%m-%d}", *std::localtime(&now));  // NOLINT(concurrency-mt-unsafe)
}

screens::ScreenPointer first_screen(const Options& options, screens::Context& context) {
    if (options.watched) return screens::replay_screen(context, *options.watched);
    return options.mode || options.launch.autoplay
               ? screens::game_screen(context, options.mode.value_or(Mode::battle))
               : screens::title_screen(context);
}

bool toggles_full_screen(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPressed>(&input);
    return key != nullptr && key->intent == ui::Intent::full_screen && !key->repeated;
}

}

std::future<Application::Art> Application::start_reading_art(const io::Path& assets) {
    content::require_assets_folder(assets);
    return std::async(std::launch::async, [assets] {
        return Art{checked_art(assets), content::read_effect_presets(assets)};
    });
}

Application::Application(const Options& options, Seed entropy, std::ostream& errors)
    : errors_(errors),
      show_folder_(options.show_folder),
      art_being_read_(start_reading_art(options.assets)),
      unopened_sounds_(options.mute ? std::nullopt : std::optional{content::read_sounds(options.assets)}),
      event_log_(options.event_log),
      profile_(options.data_folder),
      translations_(content::read_all_texts(options.assets)),
      language_(language_for(options, profile_.settings())),
      texts_(translations_.at(language_)),
      online_(profile_, options.longest_silence),
      window_(window_options(options, profile_, texts_)),
      art_(art_being_read_.get()),
      sprites_(art_.library),
      painter_(window_, options.assets),
      context_{.services = {.texts = texts_,
                            .sprites = sprites_,
                            .effects = art_.effects,
                            .profile = profile_,
                            .maps = maps_,
                            .entropy = Random(entropy),
                            .today = today,
                            .label_on_key = platform::label_on_key,
                            .text_in_clipboard = platform::text_in_clipboard,
                            .language = language_},
               .input = {.viewport = window_.viewport()},
               .outputs = {.log_events =
                               [this](Ticks now, replay::AnyEvents events) {
                                   if (event_log_) event_log_->write(now, events);
                               }},
               .next_game = options.launch,
               .online = online_},
      stack_(context_, first_screen(options, context_)),
      opening_size_(window_.windowed_size()) {
    if (std::exchange(context_.next_game.mission, std::nullopt) == battle::own_mission)
        context_.next_game.map.reset();
    platform::quit_on_hangup();
    platform::survive_broken_pipes();
    window_.set_icon(scene::app_icon(art_.library, icon_side));
}

void Application::run() {
    try {
        run_frames();
    } catch (const std::exception&) {
        stack_.quit();
        throw;
    }
}

void Application::run_frames() {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    const auto elapsed = [start] {
        return std::chrono::duration_cast<Flicks>(
            std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start));
    };
    frame(Flicks::zero());
    Flicks trimmed{};
    for (Flicks due{}; is_running();) {
        if (is_resting()) platform::Window::wait_for_event();
        const Flicks period = Flicks(1s) / window_.refresh_rate();
        due += period * std::max<std::int64_t>(1, (elapsed() - due) / period);
        std::this_thread::sleep_for(due - elapsed());
        frame(due);
        if (due - trimmed < heap_trimming_period) continue;
        platform::return_free_memory();
        trimmed = due;
    }
}

void Application::frame(Flicks now, Painting painting) {
    if (!is_running()) return;
    const bool was_moving = stack_.is_moving();
    const bool tasks_finished = profile_.poll();
    online_.set_playing(stack_.root().is_game());
    const bool server_answered = online_.poll();
    const bool pictures_baked = sprites_.baking_queue().poll();
    const bool changed = take_input() || tasks_finished || server_answered || pictures_baked;
    if (pictures_baked) stack_.let_scenery_settle();
    play_ticks(now);
    if (is_running()) {
        follow_settings();
        follow_screen();
        show_wanted_folder();
        follow_language();
        follow_server();
        if ((changed || was_moving) && painting == Painting::wanted && !window_.is_minimised()) draw();
        play_sounds();
        follow_gamepads();
        if (is_resting()) clock_.rest();
    } else {
        profile_.shut_down();
        window_.hide();
        online_.shut_down();
        if (event_log_) event_log_->close();
    }
    report_notices();
    report_lost_log();
}

void Application::play_ticks(Flicks now) {
    const bool in_game = is_running() && stack_.top().is_game();
    for (int due =
             clock_.advance_to(now, in_game ? profile_.settings().game_speed : profile::full_game_speed);
         due > 0 && !window_.is_minimised(); --due)
        stack_.tick();
}

bool Application::is_resting() const {
    return (window_.is_minimised() || !stack_.is_moving()) && !profile_.is_busy() && !online_.is_busy() &&
           !sprites_.baking_queue().is_busy();
}

bool Application::take_input() {
    const platform::FrameEvents frame_events = window_.poll(profile_.settings().keys, gamepads_);
    const bool resized =
        std::exchange(context_.input.viewport, window_.viewport()) != context_.input.viewport;
    context_.input.gamepads = gamepads_.plugged();
    if (frame_events.exposed) painter_.invalidate();
    if (frame_events.textures_lost) painter_.forget_textures();
    if (audio_ && frame_events.sound_device_lost) audio_->on_device_lost();
    if (audio_ && frame_events.sound_device_added) audio_->on_device_added();
    for (const ui::Input& input : frame_events.inputs) {
        if (toggles_full_screen(input))
            profile_.change_settings(
                [](profile::Settings& settings) { settings.full_screen = !settings.full_screen; });
        else
            stack_.handle(input);
    }
    if (frame_events.closed) stack_.quit();
    return resized || frame_events.exposed || !frame_events.inputs.empty();
}

void Application::follow_settings() {
    if (const auto size = window_.windowed_size(); size && size != opening_size_) {
        opening_size_.reset();
        const auto allowed = [](int side) {
            return std::clamp(side, profile::shortest_window_side, profile::longest_window_side);
        };
        profile_.change_settings([&](profile::Settings& settings) {
            settings.window = {allowed(size->width), allowed(size->height)};
        });
    }
    window_.set_full_screen(profile_.settings().full_screen);
}

void Application::follow_screen() {
    window_.accept_text_in(stack_.top().text_field());
    platform::Window::keep_screen_awake(stack_.top().is_game() && !is_resting());
    if (const auto text = std::exchange(context_.outputs.copied_text, std::nullopt))
        platform::copy_to_clipboard(*text);
}

void Application::show_wanted_folder() {
    const auto folder = std::exchange(context_.outputs.folder_to_show, std::nullopt);
    if (folder && !show_folder_(*folder))
        context_.outputs.announcement = {texts_("maps.folder_not_shown"), ui::theme::danger};
}

void Application::follow_language() {
    if (std::exchange(language_, context_.services.language) != context_.services.language)
        texts_ = translations_.at(language_);
}

void Application::follow_gamepads() {
    gamepads_.start();
    for (const ui::Rumble& rumble : std::exchange(context_.outputs.rumbles, {}))
        if (profile_.settings().rumble && device_of(rumble.pad) == ui::Device::gamepad)
            gamepads_.rumble(rumble);
}

void Application::follow_server() {
    if (stack_.top().is_game()) return;
    online_.sync_if_games_changed();
    if (const auto failure = online_.take_new_failure()) {
        context_.outputs.announcement = screens::message_about(texts_, *failure);
        errors_ << "voxel-tanks: " << printable(failure->what()) << '\n';
    }
}

void Application::draw() {
    stack_.draw(draw_list_, clock_.between_ticks());
    painter_.paint(draw_list_);
    painter_.present();
    draw_list_.clear();
    sprites_.forget_unused();
}

void Application::play_sounds() {
    if (auto sounds = std::exchange(unopened_sounds_, std::nullopt)) audio_.emplace(std::move(*sounds));
    sound::MixState mix = stack_.mix();
    if (window_.is_minimised()) mix.music_volume = mix.effects_volume = 0;
    played_cues_ = std::exchange(context_.outputs.cues, {});
    if (audio_) audio_->play(mix, played_cues_);
}

void Application::report_lost_log() {
    if (const auto failure = event_log_ ? event_log_->take_failure() : std::nullopt)
        errors_ << "voxel-tanks: " << *failure << '\n';
}

void Application::report_notices() {
    for (; notices_reported_ < profile_.notices().size(); ++notices_reported_)
        errors_ << "voxel-tanks: " << profile_.notices()[notices_reported_].report << '\n';
}

}
