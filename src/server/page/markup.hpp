#pragma once

#include <span>

#include "voxel_tanks/api/messages.hpp"

namespace vt::server {

enum class RowLabel : std::uint8_t { rank, mode_and_setup, setup };

std::string escaped(std::string_view text);
std::string_view title_of(Mode mode);
std::string setup_of(const replay::LeaderboardKey& leaderboard);
std::string link_to(std::string_view address, std::string_view text);
std::string score_list(std::span<const api::TableRow> rows, RowLabel label, std::string_view when_empty);
std::string card(std::string_view style, std::string_view title, std::string_view body);
std::string document(std::string_view title, std::string_view body);

}
