#include "result_writer.hpp"

#include "file_names.hpp"

namespace vt::profile {
namespace {

bool write_pending(DataFolder& folder, const Result& result, std::string_view text) {
    ResultFiles& files = *result.files;
    const std::string file = pending_file(*result.recording, files.replaced_save);
    if (files.pending == file && files.pending_contents == result.recording) return true;
    if (!folder.store(file, text)) return false;
    if (!files.pending.empty() && files.pending != file) folder.remove(files.pending);
    files.pending = file;
    files.pending_contents = result.recording;
    return true;
}

bool remove_pending(DataFolder& folder, ResultFiles& files) {
    if (!files.pending.empty() && !folder.remove(files.pending)) return false;
    files = {};
    return true;
}

bool write_unless_beaten(DataFolder& folder, const replay::Summary& game, std::string_view text) {
    const auto stored = folder.load(replay_file(game), read_replay_header);
    return (stored && stored->summary.claim.score > game.claim.score) ||
           folder.store(replay_file(game), text);
}

}

WrittenResult write_result(DataFolder& folder, SaveFolder& saves, const Result& result,
                           const replay::HighScores& known) {
    const replay::Summary game = summary_of(*result.recording);
    const std::string text = formats::replay_text(*result.recording);
    ResultFiles& files = *result.files;
    if (result.ends_game && !files.replaced_save) files.replaced_save = saves.close(game.metadata.game);

    const io::FolderLock lock = folder.lock_for_writing();
    const bool is_pending = write_pending(folder, result, text);
    if (!result.is_checked) return {};

    WrittenResult written{.has_replay = write_unless_beaten(folder, game, text)};
    const bool would_contradict_replay =
        !written.has_replay && !is_pending && folder.holds(replay_file(game));
    if (replay::earns_a_row(game) && !would_contradict_replay)
        written.scores = write_rows(folder, known, {row_of(game)});
    const bool lacks_row = replay::earns_a_row(game) && !written.scores;
    if (!written.has_replay || (lacks_row && !is_pending)) return written;

    if (files.replaced_save && !saves.remove_if_unchanged(*files.replaced_save)) return written;
    written.save_is_replaced = result.ends_game || files.replaced_save.has_value();
    written.save_remains = folder.holds(save_file(game.metadata.game));
    written.is_complete = !lacks_row && remove_pending(folder, files);
    return written;
}

}
