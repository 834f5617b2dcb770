#include "voxel_tanks/profile/save_store.hpp"

#include <algorithm>

#include "file_names.hpp"

namespace vt::profile {
namespace {

using replay::AnySave;
using replay::Summary;

replay::GameId game_in(const AnySave& save) {
    return summary_of(save).metadata.game;
}

auto is_save_of(replay::GameId game) {
    return [game](const auto& save) { return game_in(*save) == game; };
}

void unlist(std::vector<Summary>& list, replay::GameId game) {
    std::erase_if(list, [game](const Summary& listed) { return listed.metadata.game == game; });
}

void list_first(std::vector<Summary>& list, const Summary& summary) {
    unlist(list, summary.metadata.game);
    list.insert(list.begin(), summary);
}

}

SaveStore::SaveStore(DataFolder& folder, io::TaskQueue& writes) : folder_(folder), writes_(writes) {
    const io::FolderLock lock = folder_.lock_for_reading();
    list_ = scan();
}

std::optional<AnySave> SaveStore::open(replay::GameId game) {
    if (const auto unsaved = std::ranges::find_if(unsaved_, is_save_of(game)); unsaved != unsaved_.end())
        return **unsaved;
    if (being_removed_.contains(game)) return std::nullopt;
    std::optional<AnySave> save = folder_.load(save_file(game), [](const io::Path& file) {
        return formats::parse_save(io::read_text(file, largest_game_file));
    });
    if (!save) unlist(list_, game);
    writes_.post([this, game, slot = SaveSlot{game, save ? std::optional(seal_in(*save)) : std::nullopt}] {
        writers_slots_[game] = slot;
        return io::TaskQueue::Completion{};
    });
    return save;
}

void SaveStore::keep(AnySave save) {
    list_first(list_, summary_of(save));
    std::erase_if(unsaved_, is_save_of(game_in(save)));
    post_write(unsaved_.emplace_back(std::make_shared<const AnySave>(std::move(save))));
}

void SaveStore::retire(replay::GameId game) {
    post_removal(game, [this, game] {
        const auto slot = writers_slots_.extract(game);
        if (slot && !was_changed_elsewhere(slot.mapped())) folder_.remove(save_file(slot.mapped().filed_as));
    });
}

void SaveStore::discard(replay::GameId game) {
    post_removal(game, [this, game] {
        folder_.load(save_file(game), read_save_header);
        folder_.remove(save_file(game));
    });
}

void SaveStore::write_unsaved() {
    for (const SharedSave& save : unsaved_) post_write(save);
}

void SaveStore::post_write(const SharedSave& save) {
    writes_.post([this, unless_superseded = std::weak_ptr(save)]() -> io::TaskQueue::Completion {
        const SharedSave newest = unless_superseded.lock();
        if (!newest) return {};
        const io::FolderLock lock = folder_.lock_for_writing();
        if (!write(*newest)) return {};
        return [this, newest, stored = scan()] {
            std::erase(unsaved_, newest);
            relist(stored);
        };
    });
}

void SaveStore::post_removal(replay::GameId game, std::function<void()> remove) {
    unlist(list_, game);
    std::erase_if(unsaved_, is_save_of(game));
    being_removed_.insert(game);
    writes_.post([this, game, remove = std::move(remove)] {
        const io::FolderLock lock = folder_.lock_for_reading();
        remove();
        return [this, game, stored = scan()] {
            being_removed_.erase(being_removed_.find(game));
            relist(stored);
        };
    });
}

void SaveStore::relist(const std::vector<Summary>& stored) {
    list_ = stored;
    for (const replay::GameId game : being_removed_) unlist(list_, game);
    for (const SharedSave& save : unsaved_) list_first(list_, summary_of(*save));
}

std::vector<Summary> SaveStore::scan() {
    std::vector<Summary> stored;
    for (const std::string& file : newest_first(folder_, saves_folder)) {
        const auto game = game_named_in(file);
        if (!game || file != save_file(*game)) continue;
        if (auto header = folder_.load(file, read_save_header)) {
            header->summary.metadata.game = *game;
            stored.push_back(std::move(header->summary));
        }
    }
    return stored;
}

bool SaveStore::write(const AnySave& save) {
    const replay::GameId game = game_in(save);
    SaveSlot& slot = writers_slots_.try_emplace(game, SaveSlot{game}).first->second;
    while (was_changed_elsewhere(slot))
        slot = {replay::GameId{hash_combine(static_cast<Seed>(slot.filed_as), seal_in(save))}};
    const AnySave filed = renumbered(save, slot.filed_as);
    if (!folder_.store(save_file(slot.filed_as), formats::save_text(filed))) return false;
    slot.seal = seal_in(filed);
    return true;
}

bool SaveStore::was_changed_elsewhere(const SaveSlot& slot) {
    const std::string file = save_file(slot.filed_as);
    const auto header = folder_.load(file, read_save_header);
    return header ? header->seal != slot.seal : slot.seal && folder_.is_protected(file);
}

}
