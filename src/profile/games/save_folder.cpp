#include "voxel_tanks/profile/games/save_folder.hpp"

#include "file_names.hpp"
#include "voxel_tanks/io/time_written.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"

namespace vt::profile {

std::vector<replay::GameId> SaveFolder::list() const {
    std::vector<replay::GameId> games;
    for (const std::string& file : newest_first(folder_, saves_folder))
        if (is_save_file(file)) games.push_back(game_named_in(file).value());
    return games;
}

std::vector<replay::Summary> SaveFolder::read_summaries(std::span<const replay::GameId> games) {
    std::vector<replay::Summary> summaries;
    for (const replay::GameId game : games) {
        if (auto header = folder_.load(save_file(game), read_save_header)) {
            header->summary.metadata.game = game;
            summaries.push_back(std::move(header->summary));
        }
    }
    return summaries;
}

std::optional<replay::AnySave> SaveFolder::open(replay::GameId game) {
    std::optional<replay::AnySave> save = folder_.load(save_file(game), [](const io::Path& file) {
        return formats::parse_save(io::read_text(file, largest_game_file));
    });
    slots_[game] = {game, save ? std::optional(seal_in(*save)) : std::nullopt};
    return save;
}

std::optional<SavePreview> SaveFolder::preview(replay::GameId game) const {
    if (!folder_.holds(save_file(game))) return std::nullopt;
    const io::Path file = folder_.path_to(save_file(game));
    try {
        io::require_regular_file(file);
        return SavePreview{field_in(formats::parse_save(io::read_text(file, largest_game_file))),
                           io::time_of_day_written(file)};
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::optional<replay::GameId> SaveFolder::write(const replay::AnySave& save) {
    const replay::GameId game = summary_of(save).metadata.game;
    SaveSlot& slot = slots_.try_emplace(game, SaveSlot{game}).first->second;
    while (was_changed_elsewhere(slot))
        slot = {replay::GameId{hash_combine(static_cast<Seed>(slot.filed_as), seal_in(save))}};
    if (folder_.holds(server_folder) && !folder_.holds(saves_folder))
        folder_.store(new_saves_folder_mark, "");
    const replay::AnySave filed = renumbered(save, slot.filed_as);
    if (!folder_.store(save_file(slot.filed_as), formats::save_text(filed))) return std::nullopt;
    slot.seal = seal_in(filed);
    return slot.filed_as;
}

std::optional<SaveSlot> SaveFolder::close(replay::GameId game) {
    const auto slot = slots_.extract(game);
    return slot ? std::optional(slot.mapped()) : std::nullopt;
}

bool SaveFolder::remove_if_unchanged(const SaveSlot& slot) {
    return was_changed_elsewhere(slot) || folder_.remove(save_file(slot.filed_as));
}

bool SaveFolder::remove(replay::GameId game) {
    folder_.load(save_file(game), read_save_header);
    return folder_.remove(save_file(game));
}

bool SaveFolder::was_changed_elsewhere(const SaveSlot& slot) {
    const std::string file = save_file(slot.filed_as);
    const auto header = folder_.load(file, read_save_header);
    return header ? header->seal != slot.seal : slot.seal && folder_.is_protected(file);
}

}
