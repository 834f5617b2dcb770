#pragma once

#include <chrono>
#include <memory>
#include <stop_token>

#include "voxel_tanks/online/address.hpp"

namespace vt::online {

struct Timeouts {
    std::stop_token stop;
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
    std::chrono::seconds silence{10};
};

struct HttpRequest {
    const char* method = "GET";
    std::string path;
    std::string body;
    std::size_t largest_reply = std::size_t{1024} * 1024;
};

struct HttpReply {
    int status = 0;
    std::string body;
};

class HttpClient {
public:
    HttpClient(Address address, std::string token, Timeouts timeouts);

    HttpReply send(const HttpRequest& request);
    const Timeouts& timeouts() const { return timeouts_; }

private:
    Address address_;
    std::string token_;
    Timeouts timeouts_;
    std::shared_ptr<void> handle_;
};

}
