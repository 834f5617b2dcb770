#pragma once

#include "voxel_tanks/api/messages.hpp"

namespace vt::server::limits {

using std::chrono::seconds;

inline constexpr std::size_t header_bytes = std::size_t{32} * 1024;
inline constexpr std::size_t message_bytes = 4'096;
inline constexpr std::size_t small_body_bytes = std::size_t{256} * 1024;
inline constexpr std::size_t arriving_bytes = 32 * api::largest_upload;
inline constexpr std::size_t connections = 256;
inline constexpr seconds request_time{10};
inline constexpr std::size_t least_bytes_per_second = 8'192;

inline constexpr Ticks game_length = 100h;
inline constexpr std::size_t waypoints = 500'000;
inline constexpr int devices = 20;
inline constexpr int waiting_games = 500;
inline constexpr int saves = 500;
inline constexpr std::int64_t stored_bytes = std::int64_t{256} * 1024 * 1024;
inline constexpr int remembered_verdicts = 20'000;

inline constexpr int workers = 4;
inline constexpr int workers_per_player = 2;
inline constexpr int workers_for_long_games = 2;
inline constexpr Ticks short_game = 30min;

inline constexpr std::chrono::hours daily_grace{3};

struct Rate {
    int burst = 0;
    std::chrono::milliseconds refill{};
};

inline constexpr Rate requests{2'000, std::chrono::milliseconds{2}};
inline constexpr Rate joins{200, seconds{60}};
inline constexpr Rate guesses{10, seconds{60}};

}
