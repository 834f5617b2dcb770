#include "voxel_tanks/storage/game_files.hpp"

#include <fmt/core.h>

#include "game_documents.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/storage/map_file.hpp"

namespace vt::storage {
namespace {

constexpr std::size_t room_for_a_heading = 16 * kilobytes;

Heading read_heading(const Path& file, Format format) {
    try {
        const Json beginning = parse_json_as_far_as_it_goes(read_beginning(file, room_for_a_heading)).value;
        version_of(beginning, format);
        return heading_in(Field(beginning));
    } catch (const NewerVersion&) {
        throw;
    } catch (const BadInput&) {
        const Json whole = parse_document(read_text(file, largest_game_file), format);
        return heading_in(Field(whole));
    }
}

StoredGame parse_stored_game(std::string_view text) {
    const Json document = parse_json(text);
    const Field root(document);
    const bool is_save = root["format"].text() == save_format.name;
    version_of(document, is_save ? save_format : replay_format);
    if (is_save) return save_in(root);
    return recording_in(root);
}

bool looks_like_json(const Path& file) {
    try {
        return trimmed(read_beginning(file, room_for_a_heading)).starts_with('{');
    } catch (const FileTrouble& problem) {
        throw FileTrouble(fmt::format("{}: {}", shown(file), problem.what()));
    }
}

}

replay::AnyRecording parse_replay(std::string_view text) {
    const Json document = parse_document(text, replay_format);
    return recording_in(Field(document));
}

replay::AnySave parse_save(std::string_view text) {
    const Json document = parse_document(text, save_format);
    return save_in(Field(document));
}

std::string replay_text(const replay::AnyRecording& recording) {
    return outlined(document_of(recording));
}

std::string save_text(const replay::AnySave& save) {
    return outlined(document_of(save));
}

Heading read_replay_heading(const Path& file) {
    return read_heading(file, replay_format);
}

Heading read_save_heading(const Path& file) {
    return read_heading(file, save_format);
}

StoredGame read_stored_game(const Path& file) {
    return read_as(file, largest_game_file, parse_stored_game);
}

replay::AnyRecording read_replay(const Path& file) {
    StoredGame stored = read_stored_game(file);
    if (const auto* save = std::get_if<replay::AnySave>(&stored)) return replay::recording_in(*save);
    return std::get<replay::AnyRecording>(std::move(stored));
}

void write_replay(const Path& file, const replay::AnyRecording& recording) {
    try {
        write_atomically(file, replay_text(recording));
    } catch (const FileTrouble& problem) {
        throw FileTrouble(fmt::format("{}: cannot write the replay: {}", shown(file), problem.what()));
    }
}

Dropped read_dropped(const Path& file) {
    if (looks_like_json(file)) return read_replay(file);
    return read_map(file, 1);
}

}
