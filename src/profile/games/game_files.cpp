#include "voxel_tanks/profile/games/game_files.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/format.hpp"
#include "voxel_tanks/formats/game_version.hpp"
#include "voxel_tanks/profile/maps/map_file.hpp"

namespace vt::profile {
namespace {

constexpr std::size_t room_for_a_header = 16 * io::kilobytes;

formats::Header read_header(const io::Path& file, formats::Header (*parse)(std::string_view)) {
    try {
        return parse(io::read_beginning(file, room_for_a_header));
    } catch (const formats::NewerVersion&) {
        throw;
    } catch (const BadInput&) {
        return parse(io::read_text(file, largest_game_file));
    }
}

bool mentions_our_format(std::string_view beginning) {
    return beginning.find("voxel-tanks") != std::string_view::npos ||
           beginning.find(R"("checkpoints")") != std::string_view::npos;
}

void refuse_foreign_map(const io::Path& file, std::string_view beginning) {
    try {
        battle::refuse_foreign_format(beginning);
    } catch (const BadInput& problem) {
        throw BadInput(fmt::format("{}: {}", io::display_name(file), problem.what()));
    }
}

std::string beginning_of(const io::Path& file) {
    try {
        io::require_regular_file(file);
        return io::read_beginning(file, room_for_a_header);
    } catch (const io::FileError& problem) {
        throw io::FileError(fmt::format("{}: {}", io::display_name(file), problem.what()));
    }
}

}

formats::Header read_replay_header(const io::Path& file) {
    return read_header(file, formats::parse_replay_header);
}

formats::Header read_save_header(const io::Path& file) {
    return read_header(file, formats::parse_save_header);
}

replay::AnyRecording read_stored_replay(const io::Path& file) {
    return formats::parse_replay(io::read_text(file, largest_game_file));
}

formats::StoredGame read_stored_game(const io::Path& file) {
    return io::read_as(file, largest_game_file, formats::parse_stored_game);
}

replay::AnyRecording read_replay(const io::Path& file) {
    return formats::recording_in(read_stored_game(file));
}

void write_replay(const io::Path& file, const replay::AnyRecording& recording) {
    try {
        io::write_atomically(file, formats::replay_text(recording));
    } catch (const io::FileError& problem) {
        throw io::FileError(
            fmt::format("{}: cannot write the replay: {}", io::display_name(file), problem.what()));
    }
}

Dropped read_dropped(const io::Path& file) {
    const std::string beginning = beginning_of(file);
    if (!trimmed(beginning).starts_with('{')) return read_map_with_notes(file, 1, 1);
    try {
        return read_replay(file);
    } catch (const BadInput&) {
        if (!mentions_our_format(beginning)) refuse_foreign_map(file, beginning);
        throw;
    }
}

}
