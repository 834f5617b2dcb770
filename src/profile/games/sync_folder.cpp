#include "voxel_tanks/profile/games/sync_folder.hpp"

#include <fmt/format.h>

#include "file_names.hpp"
#include "voxel_tanks/formats/checksums.hpp"
#include "voxel_tanks/formats/migrations.hpp"
#include "voxel_tanks/io/backup_name.hpp"
#include "voxel_tanks/profile/games/game_files.hpp"
#include "voxel_tanks/profile/games/score_store.hpp"
#include "voxel_tanks/verification/course.hpp"

namespace vt::profile {
namespace {

using formats::GameKind;
using formats::StoredGame;

StoredGame with_number(const StoredGame& game, replay::GameId number) {
    if (const auto* save = std::get_if<replay::AnySave>(&game)) return renumbered(*save, number);
    return verification::renumbered(std::get<replay::AnyRecording>(game), number);
}

replay::GameId number_of_fork(replay::GameId game, int fork) {
    return fork == 0 ? game : replay::GameId{hash_combine(static_cast<Seed>(game), fork)};
}

}

std::vector<LocalGame> SyncFolder::own_games_oldest_first() {
    std::vector<LocalGame> games;
    const auto add = [&](const std::string& file, GameKind kind) {
        const auto game = look_at(file, kind);
        if (game && !game->summary.metadata.edited && (kind == GameKind::save || earns_a_row(game->summary)))
            games.push_back(*game);
    };
    for (const std::string& file : newest_first(folder_, replays_folder))
        if (is_replay_file(file) && !folder_.holds(import_mark_file(game_named_in(file).value())))
            add(file, GameKind::replay);
    for (const std::string& file : newest_first(folder_, saves_folder))
        if (is_save_file(file)) add(file, GameKind::save);
    std::ranges::reverse(games);
    return games;
}

std::optional<std::string> SyncFolder::text_of(const LocalGame& game) {
    const io::FolderLock lock = folder_.lock_for_reading();
    const auto current = look_at(game.file, game.version.kind);
    if (!current || current->version != game.version) return std::nullopt;
    try {
        return io::read_text(folder_.path_to(game.file), largest_game_file);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

bool SyncFolder::is_from_version_1(const LocalGame& game) const {
    const std::string beginning = io::read_beginning(folder_.path_to(game.file), io::kilobytes);
    return formats::version_of_damaged(beginning, formats::replay_format) == formats::first_version;
}

bool SyncFolder::has_save(replay::GameId game) const {
    return folder_.holds(save_file(game));
}

int SyncFolder::damaged_copies_of(replay::GameId save) const {
    int count = 0;
    while (folder_.holds(io::display_name(io::backup_name(io::path_of(save_file(save)), count + 1)))) ++count;
    return count;
}

bool SyncFolder::were_all_saves_lost() const {
    return !folder_.holds(saves_folder) || folder_.holds(new_saves_folder_mark);
}

void SyncFolder::forget_loss_of_saves() {
    folder_.remove(new_saves_folder_mark);
}

std::optional<Filing> SyncFolder::file(const StoredGame& verified, std::span<const LocalGame> own_games,
                                       const std::stop_token& stop) {
    const replay::AnyRecording arriving = formats::recording_in(verified);
    const replay::Summary summary = summary_of(arriving);
    const bool is_save = std::holds_alternative<replay::AnySave>(verified);
    const replay::GameId first_number = local_number_of(verified, own_games, stop);
    for (int fork = 0; !stop.stop_requested(); ++fork) {
        const replay::GameId number = number_of_fork(first_number, fork);
        const std::string file =
            is_save ? save_file(number) : replay_file(summary.leaderboard.mode, number, Ranking::ranked);
        const std::optional<StoredGame> local = read(file);
        if (local ? local->index() != verified.index() : folder_.holds(file)) continue;
        const bool is_known = local && verification::continues(formats::recording_in(*local), arriving, stop);
        if (local && !is_known && !verification::continues(arriving, formats::recording_in(*local), stop))
            continue;
        if (!is_known && !may_take_number(verified, number, stop)) continue;
        const StoredGame filed = with_number(verified, number);
        if (!is_known &&
            !write(filed, file, local ? std::optional{formats::version_of(*local)} : std::nullopt))
            break;
        return Filing{formats::version_of(filed), !is_known};
    }
    return std::nullopt;
}

bool SyncFolder::set_aside(const formats::GameVersion& save) {
    const io::FolderLock lock = folder_.lock_for_reading();
    const std::string file = save_file(save.game);
    const auto current = look_at(file, GameKind::save);
    if (!current || current->version != save) return false;
    const std::string kept_as = fmt::format("{}/{}{}", removed_saves_folder, formats::hex_of({&save.seal, 1}),
                                            file.substr(saves_folder.size()));
    if (!folder_.store(kept_as, io::read_text(folder_.path_to(file), largest_game_file)) ||
        !folder_.remove(file))
        throw io::FileError(fmt::format("{} cannot be moved to {}", file, removed_saves_folder));
    return true;
}

std::optional<LocalGame> SyncFolder::look_at(const std::string& file, GameKind kind) const {
    try {
        io::require_regular_file(folder_.path_to(file));
        const formats::Header header =
            (kind == GameKind::save ? read_save_header : read_replay_header)(folder_.path_to(file));
        return LocalGame{{kind, game_named_in(file).value(), header.seal}, header.summary, file};
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

std::optional<StoredGame> SyncFolder::read(const std::string& file) const {
    try {
        io::require_regular_file(folder_.path_to(file));
        return read_stored_game(folder_.path_to(file));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

replay::GameId SyncFolder::local_number_of(const StoredGame& game, std::span<const LocalGame> own_games,
                                           const std::stop_token& stop) const {
    const replay::AnyRecording arriving = formats::recording_in(game);
    const replay::Summary summary = summary_of(arriving);
    const auto is_on_same_course = [&](const LocalGame& own) {
        if (own.summary.leaderboard != summary.leaderboard || own.summary.seed != summary.seed) return false;
        const std::optional<StoredGame> stored = read(own.file);
        if (!stored || stored->index() != game.index()) return false;
        const replay::AnyRecording local = formats::recording_in(*stored);
        return verification::continues(arriving, local, stop) ||
               verification::continues(local, arriving, stop);
    };
    const auto same = std::ranges::find_if(own_games, is_on_same_course);
    return same == own_games.end() ? summary.metadata.game : same->version.game;
}

bool SyncFolder::may_take_number(const StoredGame& game, replay::GameId number,
                                 const std::stop_token& stop) const {
    const replay::AnyRecording arriving = formats::recording_in(game);
    const replay::Summary summary = summary_of(arriving);
    const auto row = undamaged_scores_in(folder_).value_or(replay::HighScores{}).row_of(number);
    if (row && (row->leaderboard != summary.leaderboard || row->seed != summary.seed)) return false;
    if (std::holds_alternative<replay::AnySave>(game)) {
        const auto result = read(replay_file(summary.leaderboard.mode, number, Ranking::ranked));
        return !result || verification::continues(arriving, formats::recording_in(*result), stop);
    }
    const auto save = read(save_file(number));
    return !save || verification::continues(formats::recording_in(*save), arriving, stop);
}

bool SyncFolder::write(const StoredGame& game, const std::string& file,
                       const std::optional<formats::GameVersion>& replaced) {
    const io::FolderLock lock = folder_.lock_for_writing();
    const auto current = replaced ? look_at(file, replaced->kind) : std::nullopt;
    if (replaced ? !current || current->version.seal != replaced->seal : folder_.holds(file)) return false;
    const auto* recording = std::get_if<replay::AnyRecording>(&game);
    const bool is_stored = recording == nullptr
                               ? folder_.store(file, formats::save_text(std::get<replay::AnySave>(game)))
                               : folder_.store(file, formats::replay_text(*recording)) &&
                                     write_rows(folder_, {}, {row_of(summary_of(*recording))});
    if (!is_stored) {
        if (!replaced) folder_.remove(file);
        throw io::FileError(fmt::format("{} cannot be saved", file));
    }
    return true;
}

}
