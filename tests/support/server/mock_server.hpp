#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include <fmt/format.h>

#include "support/server/socket.hpp"

namespace vt::test {

inline std::string http_reply(std::string_view body, int status = 200, std::string_view headers = "") {
    return fmt::format("HTTP/1.1 {} Mock\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}", status,
                       body.size(), headers, body);
}

class MockServer {
public:
    using Answer = std::function<void(const std::string& request, const Socket& client)>;

    explicit MockServer(Answer answer) : answer_(std::move(answer)) {}
    ~MockServer() { listener_.shut_down(); }
    MockServer(const MockServer&) = delete;
    MockServer& operator=(const MockServer&) = delete;

    std::string url() const { return fmt::format("http://127.0.0.1:{}", listener_.port()); }

    std::string heard() const {
        const std::scoped_lock lock(mutex_);
        return heard_;
    }

private:
    static bool is_whole(const std::string& request) {
        constexpr std::string_view length_header = "Content-Length: ";
        const std::size_t end_of_head = request.find("\r\n\r\n");
        const std::size_t header = request.find(length_header);
        return end_of_head != std::string::npos &&
               (header > end_of_head ||
                request.size() >=
                    end_of_head + 4 + std::stoul(request.substr(header + length_header.size())));
    }

    void serve() {
        while (true) {
            const Socket client = listener_.accepted();
            if (!client.is_open()) return;
            std::string request;
            while (!is_whole(request) && client.read_more(request)) {
            }
            note(request);
            answer_(request, client);
        }
    }

    void note(const std::string& request) {
        const std::scoped_lock lock(mutex_);
        heard_ += request;
    }

    Answer answer_;
    Socket listener_ = Socket::listening();
    mutable std::mutex mutex_;
    std::string heard_;
    std::jthread thread_{[this] { serve(); }};
};

}
