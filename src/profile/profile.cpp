#include "voxel_tanks/profile/profile.hpp"

#include "games/pruning.hpp"
#include "games/recovery.hpp"
#include "settings_merge.hpp"

namespace vt::profile {
namespace {

constexpr std::string_view settings_file = "settings.json";

}

Profile::Profile(std::optional<io::Path> folder)
    : folder_(std::move(folder)),
      scores_(folder_, disk_),
      save_files_(folder_),
      saves_(folder_, save_files_, disk_),
      results_(folder_, save_files_, saves_, scores_, disk_),
      replays_(folder_, scores_, results_, disk_, checks_) {
    const io::FolderLock lock = folder_.lock_for_reading();
    writers_settings_ = posted_settings_ = settings_ = load_settings().value_or(Settings{});
    disk_.post([this] {
        remove_temporary_files(folder_);
        return io::TaskQueue::Completion{};
    });
    recover_pending_results(folder_, results_, checks_);
    catch_up_rows(folder_, scores(), results_, checks_);
}

Profile::~Profile() {
    shut_down();
}

void Profile::shut_down() {
    checks_.cancel();
    finish_tasks();
    if (posted_settings_ != writers_settings_) write_settings();
    saves_.write_unsaved();
    results_.write_unsaved();
    scores_.write_unsaved();
    finish_tasks();
}

const std::vector<Notice>& Profile::notices() const {
    folder_.collect_notices(notices_);
    return notices_;
}

void Profile::save_settings() {
    if (settings_ == posted_settings_) return;
    posted_settings_ = settings_;
    write_settings();
}

void Profile::write_settings() {
    disk_.post([this, ours = posted_settings_] {
        const io::FolderLock lock = folder_.lock_for_writing();
        const auto merged = [&](const io::Path& file) {
            return merged_settings(settings_text(writers_settings_), settings_text(ours),
                                   io::read_text(file, largest_profile_file));
        };
        load_settings();
        if (folder_.store(settings_file, folder_.load(settings_file, merged).value_or(settings_text(ours))))
            writers_settings_ = ours;
        return io::TaskQueue::Completion{};
    });
}

std::optional<Settings> Profile::load_settings() {
    return folder_.load_and_repair(settings_file, parse_settings, settings_text);
}

void Profile::rename(replay::GameId game, std::string_view name) {
    const std::string sanitized = replay::sanitized_name(name);
    results_.rename(game, sanitized);
    replays_.rename(game, sanitized);
    scores_.rename(game, sanitized);
}

void Profile::verify_in_background(replay::AnySave save,
                                   std::function<void(const verification::Verification&)> done) {
    checks_.post([this, save = std::move(save), done = std::move(done)] {
        return [done, found = verification::verify(save, {checks_.cancellation()})] { done(found); };
    });
}

void Profile::open_dropped(io::Path file, std::function<void(std::variant<Dropped, BadInput>)> done) {
    drops_.post([file = std::move(file), done = std::move(done)]() -> io::TaskQueue::Completion {
        try {
            return [done, dropped = read_dropped(file)]() mutable { done(std::move(dropped)); };
        } catch (const BadInput& problem) {
            return [done, problem] { done(problem); };
        }
    });
}

void Profile::refresh_games() {
    saves_.refresh();
    scores_.refresh();
    results_.note_replays_from_elsewhere();
}

bool Profile::poll() {
    const bool checked = checks_.poll();
    const bool opened = drops_.poll();
    const bool stored = disk_.poll();
    return folder_.collect_notices(notices_) || checked || opened || stored;
}

void Profile::finish_file_tasks() {
    drops_.finish();
    disk_.finish();
}

void Profile::finish_tasks() {
    checks_.finish();
    finish_file_tasks();
}

}
