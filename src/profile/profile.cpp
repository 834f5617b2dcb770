#include "voxel_tanks/profile/profile.hpp"

#include "settings_merge.hpp"

namespace vt::profile {
namespace {

constexpr std::string_view settings_file = "settings.json";

}

Profile::Profile(std::optional<io::Path> folder)
    : folder_(std::move(folder)),
      scores_(folder_, writes_),
      saves_(folder_, writes_),
      replays_(folder_, scores_, writes_, verifications_) {
    const io::FolderLock lock = folder_.lock_for_reading();
    writers_settings_ = posted_settings_ = settings_ = load_settings().value_or(Settings{});
}

Profile::~Profile() {
    shut_down();
}

void Profile::shut_down() {
    verifications_.cancel();
    finish_tasks();
    if (posted_settings_ != writers_settings_) write_settings();
    saves_.write_unsaved();
    replays_.write_unsaved();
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
    writes_.post([this, ours = posted_settings_] {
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
    replays_.rename(game, replay::sanitized_name(name));
    if (auto row = scores().row_of(game)) {
        row->name = replay::sanitized_name(name);
        enter(*row);
    }
}

void Profile::verify_in_background(replay::AnySave save,
                                   std::function<void(const verification::Verification&)> done) {
    verifications_.post([this, save = std::move(save), done = std::move(done)] {
        return [done, found = verification::verify(save, {verifications_.cancellation()})] { done(found); };
    });
}

bool Profile::poll() {
    const bool verified = verifications_.poll();
    const bool written = writes_.poll();
    return folder_.collect_notices(notices_) || verified || written;
}

void Profile::finish_tasks() {
    verifications_.finish();
    writes_.finish();
}

}
