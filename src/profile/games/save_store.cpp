#include "voxel_tanks/profile/games/save_store.hpp"

#include <algorithm>

namespace vt::profile {
namespace {

constexpr std::size_t saves_read_before_first_frame = 3;

replay::GameId game_in(const replay::AnySave& save) {
    return summary_of(save).metadata.game;
}

auto is_save_of(replay::GameId game) {
    return [game](const auto& save) { return game_in(*save) == game; };
}

std::vector<replay::GameId> first_batch_of(const std::vector<replay::GameId>& games, std::size_t size) {
    return {games.begin(), games.begin() + static_cast<std::ptrdiff_t>(std::min(size, games.size()))};
}

}

SaveStore::SaveStore(DataFolder& folder, SaveFolder& files, io::TaskQueue& disk)
    : folder_(folder), files_(files), disk_(disk), listing_(scan(saves_read_before_first_frame)) {}

void SaveStore::read_ahead_of(std::size_t place) {
    if (is_reading_ahead_ || listing_.unread.empty() || place + saves_read_at_once < list().size()) return;
    is_reading_ahead_ = true;
    disk_.post([this, games = first_batch_of(listing_.unread, saves_read_at_once)] {
        const io::FolderLock lock = folder_.lock_for_reading();
        return [this, games, summaries = files_.read_summaries(games)] {
            is_reading_ahead_ = false;
            for (const replay::Summary& summary : summaries)
                if (std::ranges::count(listing_.unread, summary.metadata.game) > 0)
                    listing_.read.push_back(summary);
            for (const replay::GameId game : games) std::erase(listing_.unread, game);
        };
    });
}

void SaveStore::refresh() {
    disk_.post([this] {
        return [this, found = scan(saves_read_at_once)] {
            listing_ = found;
            for (const replay::GameId game : being_removed_) unlist(game);
            for (const SharedSave& save : unsaved_) list_first(summary_of(*save));
        };
    });
}

void SaveStore::open(replay::GameId game, std::function<void(std::optional<replay::AnySave>)> done) {
    if (const auto unsaved = std::ranges::find_if(unsaved_, is_save_of(game)); unsaved != unsaved_.end())
        return done(**unsaved);
    if (being_removed_.contains(game)) return done(std::nullopt);
    disk_.post([this, game, done = std::move(done)] {
        const io::FolderLock lock = folder_.lock_for_reading();
        return [this, game, done, save = files_.open(game)]() mutable {
            if (!save) unlist(game);
            done(std::move(save));
        };
    });
}

void SaveStore::preview(replay::GameId game, std::function<void(const SavePreview&)> done) {
    if (const auto unsaved = std::ranges::find_if(unsaved_, is_save_of(game)); unsaved != unsaved_.end())
        done({field_in(**unsaved)});
    disk_.post([this, game, done = std::move(done)] {
        const io::FolderLock lock = folder_.lock_for_reading();
        return [done, preview = files_.preview(game)] {
            if (preview) done(*preview);
        };
    });
}

void SaveStore::save(replay::AnySave progress) {
    list_first(summary_of(progress));
    being_removed_.erase(game_in(progress));
    std::erase_if(unsaved_, is_save_of(game_in(progress)));
    post_write(unsaved_.emplace_back(std::make_shared<const replay::AnySave>(std::move(progress))));
}

void SaveStore::remove(replay::GameId game) {
    begin_removal(game);
    disk_.post([this, game] {
        const io::FolderLock lock = folder_.lock_for_reading();
        return [this, game, removed = files_.remove(game)] { end_removal(game, !removed); };
    });
}

void SaveStore::write_unsaved() {
    for (const SharedSave& save : unsaved_) post_write(save);
}

void SaveStore::begin_removal(replay::GameId game) {
    unlist(game);
    std::erase_if(unsaved_, is_save_of(game));
    being_removed_.insert(game);
}

void SaveStore::end_removal(replay::GameId game, bool file_remains) {
    ++changes_;
    being_removed_.erase(game);
    if (file_remains)
        refresh();
    else if (std::ranges::none_of(unsaved_, is_save_of(game)))
        unlist(game);
}

SaveStore::Listing SaveStore::scan(std::size_t batch_size) {
    const io::FolderLock lock = folder_.lock_for_reading();
    Listing found{.unread = files_.list()};
    while (found.read.empty() && !found.unread.empty()) {
        const std::vector<replay::GameId> games = first_batch_of(found.unread, batch_size);
        std::ranges::move(files_.read_summaries(games), std::back_inserter(found.read));
        found.unread.erase(found.unread.begin(), found.unread.begin() + std::ssize(games));
    }
    return found;
}

void SaveStore::post_write(const SharedSave& save) {
    disk_.post([this, unless_superseded = std::weak_ptr(save)]() -> io::TaskQueue::Completion {
        const SharedSave newest = unless_superseded.lock();
        if (!newest) return {};
        const io::FolderLock lock = folder_.lock_for_writing();
        const std::optional<replay::GameId> filed_as = files_.write(*newest);
        if (!filed_as) return {};
        return [this, newest, filed_as] {
            ++changes_;
            std::erase(unsaved_, newest);
            if (filed_as != game_in(*newest)) refresh();
        };
    });
}

void SaveStore::unlist(replay::GameId game) {
    std::erase_if(listing_.read, [game](const replay::Summary& save) { return save.metadata.game == game; });
    std::erase(listing_.unread, game);
    if (listing_.read.empty()) read_ahead_of(0);
}

void SaveStore::list_first(const replay::Summary& summary) {
    unlist(summary.metadata.game);
    listing_.read.insert(listing_.read.begin(), summary);
}

}
