#pragma once

#include "../checks/check_queue.hpp"
#include "../http/exchange.hpp"
#include "voxel_tanks/server/rate_limiter.hpp"

namespace vt::server {

struct Site {
    Database& database;
    CheckQueue& checks;
    std::string invite;
    RateLimiter requests{limits::requests};
    RateLimiter joins{limits::joins};
    RateLimiter guesses{limits::guesses};
    std::mutex large_upload;
    std::mutex small_upload;
    std::mutex listing;
};

struct Caller {
    std::string token;
    std::optional<PlayerId> player;
};

struct Call {
    Site& site;
    const Request& request;
    const Caller& caller;
    const api::UploadId& game;
    const TemporaryFile& body;
    Time now = current_time();

    PlayerId player() const { return caller.player.value(); }
};

}
