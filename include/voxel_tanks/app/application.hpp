#pragma once

#include <future>
#include <iosfwd>
#include <map>
#include <optional>

#include "voxel_tanks/app/options.hpp"
#include "voxel_tanks/app/tick_clock.hpp"
#include "voxel_tanks/online/session.hpp"
#include "voxel_tanks/platform/audio.hpp"
#include "voxel_tanks/platform/painter.hpp"
#include "voxel_tanks/profile/background_event_log.hpp"
#include "voxel_tanks/screens/common/screen_stack.hpp"

namespace vt::app {

enum class Painting : std::uint8_t { wanted, skipped };

class Application {
public:
    Application(const Options& options, Seed entropy, std::ostream& errors);

    ~Application() { profile_.shut_down(); }
    Application(const Application&) = delete;
    Application& operator=(const Application&) = delete;

    void run();
    void frame(Flicks now, Painting painting = Painting::wanted);

    void lay_out_for(const ui::Viewport& viewport) { context_.input.viewport = viewport; }

    bool is_running() const { return stack_.is_running(); }
    bool is_resting() const;
    bool is_audible() const { return audio_ && audio_->is_audible(); }
    std::span<const sound::Cue> played_cues() const { return played_cues_; }
    const screens::ScreenStack& stack() const { return stack_; }
    const ui::Viewport& viewport() const { return context_.input.viewport; }
    platform::Painter& painter() { return painter_; }
    profile::Profile& profile() { return profile_; }
    const online::Session& online() const { return online_; }
    io::TaskQueue& baking_queue() { return sprites_.baking_queue(); }

private:
    struct Art {
        voxel::Library library;
        scene::EffectPresets effects;
    };

    static std::future<Art> start_reading_art(const io::Path& assets);

    void run_frames();
    bool take_input();
    void draw();
    void play_sounds();
    void play_ticks(Flicks now);
    void follow_settings();
    void follow_screen();
    void show_wanted_folder();
    void follow_language();
    void follow_gamepads();
    void follow_server();
    void report_notices();
    void report_lost_log();

    std::ostream& errors_;
    std::function<bool(const io::Path&)> show_folder_;
    std::future<Art> art_being_read_;
    std::optional<sound::Library> unopened_sounds_;
    std::optional<profile::BackgroundEventLog> event_log_;
    profile::Profile profile_;
    std::map<ui::Language, ui::Texts> translations_;
    ui::Language language_;
    ui::Texts texts_;
    profile::MapStore maps_{profile_};
    online::Session online_;
    platform::Window window_;
    Art art_;
    scene::Sprites sprites_;
    platform::Gamepads gamepads_;
    platform::Painter painter_;
    std::optional<platform::Audio> audio_;
    std::vector<sound::Cue> played_cues_;
    screens::Context context_;
    screens::ScreenStack stack_;
    TickClock clock_;
    ui::DrawList draw_list_;
    std::optional<Size> opening_size_;
    std::size_t notices_reported_ = 0;
};

}
