#include "file_names.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "voxel_tanks/io/newest_first.hpp"

namespace vt::profile {
namespace {

constexpr std::string_view replaced_save_mark = "-replaces-";

std::optional<std::uint64_t> leading_hex_number(std::string_view digits) {
    std::uint64_t number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number, 16).ec != std::errc{})
        return std::nullopt;
    return number;
}

std::string slot_name(replay::GameId game, replay::Checksum seal) {
    return fmt::format("{:016x}-{:08x}", static_cast<std::uint64_t>(game), static_cast<std::uint32_t>(seal));
}

}

std::string save_file(replay::GameId game) {
    return fmt::format("{}/game-{:016x}.json", saves_folder, static_cast<std::uint64_t>(game));
}

std::string replay_file(Mode mode, replay::GameId game, Ranking ranking) {
    return fmt::format("{}/{}-{:016x}{}.json", replays_folder, name_of(mode),
                       static_cast<std::uint64_t>(game), ranking == Ranking::practice ? "-practice" : "");
}

std::string replay_file(const replay::Summary& summary) {
    return replay_file(summary.leaderboard.mode, summary.metadata.game,
                       summary.practice ? Ranking::practice : Ranking::ranked);
}

std::string pending_file(const replay::AnyRecording& recording, const std::optional<SaveSlot>& replaced) {
    std::string name =
        std::visit([](const auto& known) { return slot_name(known.metadata.game, known.seal); }, recording);
    if (replaced && replaced->seal)
        name.append(replaced_save_mark).append(slot_name(replaced->filed_as, *replaced->seal));
    return fmt::format("{}/game-{}.json", pending_folder, name);
}

std::string import_mark_file(replay::GameId game) {
    return fmt::format("imported/game-{:016x}", static_cast<std::uint64_t>(game));
}

bool is_pending_file(std::string_view file) {
    return file.starts_with(fmt::format("{}/game-", pending_folder)) && file.ends_with(".json") &&
           std::ranges::count(file, '.') == 1;
}

std::optional<SaveSlot> save_replaced_by(std::string_view pending) {
    const std::size_t mark = pending.find(replaced_save_mark);
    if (mark == std::string_view::npos) return std::nullopt;
    const std::string_view slot = pending.substr(mark + replaced_save_mark.size());
    const auto game = leading_hex_number(slot);
    const auto seal = leading_hex_number(slot.substr(slot.find('-') + 1));
    if (!game || !seal) return std::nullopt;
    return SaveSlot{replay::GameId{*game}, static_cast<replay::Checksum>(*seal)};
}

bool is_save_file(std::string_view file) {
    const auto game = game_named_in(file);
    return game && file == save_file(*game);
}

bool is_replay_file(std::string_view file) {
    const auto game = game_named_in(file);
    return game && std::ranges::count(replay_files(*game), file) > 0;
}

std::vector<std::string> replay_files(replay::GameId game) {
    std::vector<std::string> files;
    for (const Ranking ranking : {Ranking::ranked, Ranking::practice})
        for (const Mode mode : every<Mode>()) files.push_back(replay_file(mode, game, ranking));
    return files;
}

std::optional<replay::GameId> game_named_in(std::string_view file) {
    const auto number = leading_hex_number(file.substr(file.find('-') + 1));
    return number ? std::optional(replay::GameId{*number}) : std::nullopt;
}

std::vector<std::string> newest_first(const DataFolder& folder, std::string_view subfolder) {
    if (!folder.path()) return {};
    std::vector<std::string> files = io::names_newest_first(folder.path_to(subfolder));
    const std::string prefix = fmt::format("{}/", subfolder);
    for (std::string& file : files) file.insert(0, prefix);
    return files;
}

}
