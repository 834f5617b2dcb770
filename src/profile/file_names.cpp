#include "file_names.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace vt::profile {

std::string save_file(replay::GameId game) {
    return fmt::format("{}/game-{:016x}.json", saves_folder, static_cast<std::uint64_t>(game));
}

std::string replay_file(Mode mode, replay::GameId game, Ranking ranking) {
    return fmt::format("{}/{}-{:016x}{}.json", replays_folder, name_of(mode),
                       static_cast<std::uint64_t>(game), ranking == Ranking::practice ? "-practice" : "");
}

std::vector<std::string> replay_files(replay::GameId game) {
    std::vector<std::string> files;
    for (const Ranking ranking : {Ranking::ranked, Ranking::practice})
        for (const Mode mode : every<Mode>()) files.push_back(replay_file(mode, game, ranking));
    return files;
}

std::optional<replay::GameId> game_named_in(std::string_view file) {
    const std::string_view digits = file.substr(file.find('-') + 1);
    std::uint64_t number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number, 16).ec != std::errc{})
        return std::nullopt;
    return replay::GameId{number};
}

std::vector<std::string> newest_first(const DataFolder& folder, std::string_view subfolder) {
    std::vector<std::pair<std::filesystem::file_time_type, std::string>> dated;
    for (std::string& file : folder.files_in(subfolder)) {
        std::error_code counts_as_oldest;
        const auto written = std::filesystem::last_write_time(folder.path_to(file), counts_as_oldest);
        dated.emplace_back(written, std::move(file));
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<std::string> files;
    files.reserve(dated.size());
    for (auto& [written, file] : dated) files.push_back(std::move(file));
    return files;
}

}
