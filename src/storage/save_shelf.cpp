#include "voxel_tanks/storage/save_shelf.hpp"

#include <algorithm>

#include "shelf_names.hpp"

namespace vt::storage {
namespace {

using replay::AnySave;
using replay::Summary;

replay::GameId game_in(const AnySave& save) {
    return summary_of(save).signature.game;
}

auto is_save_of(replay::GameId game) {
    return [game](const auto& save) { return game_in(*save) == game; };
}

void unlist(std::vector<Summary>& list, replay::GameId game) {
    std::erase_if(list, [game](const Summary& listed) { return listed.signature.game == game; });
}

void list_first(std::vector<Summary>& list, const Summary& summary) {
    unlist(list, summary.signature.game);
    list.insert(list.begin(), summary);
}

}

SaveShelf::SaveShelf(DataFolder& folder, Errands& writes) : folder_(folder), writes_(writes) {
    const FolderLock lock = folder_.lock_for_reading();
    list_ = scan();
}

std::optional<AnySave> SaveShelf::open(replay::GameId game) {
    if (const auto unsaved = std::ranges::find_if(unsaved_, is_save_of(game)); unsaved != unsaved_.end())
        return **unsaved;
    if (being_removed_.contains(game)) return std::nullopt;
    std::optional<AnySave> save = folder_.load(
        save_file(game), [](const Path& file) { return parse_save(read_text(file, largest_game_file)); });
    if (!save) unlist(list_, game);
    writes_.post([this, game, tenancy = Tenancy{game, save ? std::optional(seal_in(*save)) : std::nullopt}] {
        writers_tenancies_[game] = tenancy;
        return Errands::Completion{};
    });
    return save;
}

void SaveShelf::keep(AnySave save) {
    list_first(list_, summary_of(save));
    std::erase_if(unsaved_, is_save_of(game_in(save)));
    post_write(unsaved_.emplace_back(std::make_shared<const AnySave>(std::move(save))));
}

void SaveShelf::retire(replay::GameId game) {
    post_removal(game, [this, game] {
        const auto tenancy = writers_tenancies_.extract(game);
        if (tenancy && !was_changed_elsewhere(tenancy.mapped()))
            folder_.remove(save_file(tenancy.mapped().filed_as));
    });
}

void SaveShelf::discard(replay::GameId game) {
    post_removal(game, [this, game] {
        folder_.load(save_file(game), read_save_heading);
        folder_.remove(save_file(game));
    });
}

void SaveShelf::write_unsaved() {
    for (const SharedSave& save : unsaved_) post_write(save);
}

void SaveShelf::post_write(const SharedSave& save) {
    writes_.post([this, unless_superseded = std::weak_ptr(save)]() -> Errands::Completion {
        const SharedSave newest = unless_superseded.lock();
        if (!newest) return {};
        const FolderLock lock = folder_.lock_for_writing();
        if (!write(*newest)) return {};
        return [this, newest, stored = scan()] {
            std::erase(unsaved_, newest);
            relist(stored);
        };
    });
}

void SaveShelf::post_removal(replay::GameId game, std::function<void()> remove) {
    unlist(list_, game);
    std::erase_if(unsaved_, is_save_of(game));
    being_removed_.insert(game);
    writes_.post([this, game, remove = std::move(remove)] {
        const FolderLock lock = folder_.lock_for_reading();
        remove();
        return [this, game, stored = scan()] {
            being_removed_.erase(being_removed_.find(game));
            relist(stored);
        };
    });
}

void SaveShelf::relist(const std::vector<Summary>& stored) {
    list_ = stored;
    for (const replay::GameId game : being_removed_) unlist(list_, game);
    for (const SharedSave& save : unsaved_) list_first(list_, summary_of(*save));
}

std::vector<Summary> SaveShelf::scan() {
    std::vector<Summary> stored;
    for (const std::string& file : newest_first(folder_, saves_shelf)) {
        const auto game = game_named_in(file);
        if (!game || file != save_file(*game)) continue;
        if (auto heading = folder_.load(file, read_save_heading)) {
            heading->summary.signature.game = *game;
            stored.push_back(std::move(heading->summary));
        }
    }
    return stored;
}

bool SaveShelf::write(const AnySave& save) {
    const replay::GameId game = game_in(save);
    Tenancy& tenancy = writers_tenancies_.try_emplace(game, Tenancy{game}).first->second;
    while (was_changed_elsewhere(tenancy))
        tenancy = {replay::GameId{derived(static_cast<Seed>(tenancy.filed_as), seal_in(save))}};
    const AnySave filed = renumbered(save, tenancy.filed_as);
    if (!folder_.store(save_file(tenancy.filed_as), save_text(filed))) return false;
    tenancy.seal = seal_in(filed);
    return true;
}

bool SaveShelf::was_changed_elsewhere(const Tenancy& tenancy) {
    const std::string file = save_file(tenancy.filed_as);
    const auto heading = folder_.load(file, read_save_heading);
    return heading ? heading->seal != tenancy.seal : tenancy.seal && folder_.is_untouchable(file);
}

}
