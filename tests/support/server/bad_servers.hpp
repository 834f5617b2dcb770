#pragma once

#include "support/server/device.hpp"
#include "support/server/mock_server.hpp"

namespace vt::test {

struct BadServer {
    std::string name;
    online::Problem problem;
    MockServer::Answer answer;
};

inline MockServer::Answer always(const std::string& bytes) {
    return [bytes](const std::string&, const Socket& client) { client.write(bytes); };
}

inline MockServer::Answer offering(const replay::AnySave& announced, const std::string& file,
                                   const std::string& id = std::string(api::upload_id_digits, 'b')) {
    const std::string list =
        api::json_of(std::vector<api::ListedGame>{{{id}, formats::version_of(announced)}}).dump();
    const std::string receipt =
        api::json_of(api::Receipt{{std::string(api::upload_id_digits, 'c')}, api::Status::verified}).dump();
    return [=](const std::string& request, const Socket& client) {
        if (request.starts_with("GET /api/v1/games "))
            client.write(http_reply(list));
        else
            client.write(http_reply(request.find("/file ") != std::string::npos ? file : receipt));
    };
}

inline std::vector<BadServer> bad_servers() {
    using enum online::Problem;
    const auto honest = defended(1, 2).save();
    auto rich = honest;
    rich.snapshot.state.build_state.gold = 9'999;
    const auto trickle = [](const std::string&, const Socket& client) {
        client.write("HTTP/1.1 200 OK\r\n\r\n");
        while (client.write(" ")) std::this_thread::sleep_for(std::chrono::milliseconds{50});
    };
    const auto flood = [](const std::string&, const Socket& client) {
        client.write("HTTP/1.1 200 OK\r\n\r\n");
        while (client.write(std::string(65'536, ' '))) {
        }
    };
    return {{"silent", timed_out, [](const std::string&, const Socket& client) { client.read_all(); }},
            {"trickling", timed_out, trickle},
            {"hanging up", cut_off, always("")},
            {"cut off in mid-reply", cut_off, always("HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n[{")},
            {"behind a gateway that lost it", unreachable, always(http_reply("<h1>Bad Gateway</h1>", 502))},
            {"not speaking HTTP", bad_reply, always("SSH-2.0-OpenSSH\r\n")},
            {"answering bad JSON", bad_reply, always(http_reply("[{]"))},
            {"answering nested JSON", bad_reply, always(http_reply(std::string(100'000, '[')))},
            {"answering without end", bad_reply, flood},
            {"redirecting", redirected, always(http_reply("", 302, "Location: /elsewhere\r\n"))},
            {"naming a game ../x", bad_reply, offering(honest, formats::save_text(honest), "../x")},
            {"offering a forged save", forged, offering(rich, formats::save_text(rich))},
            {"offering another game than announced", forged, offering(honest, replay_of(defended(1, 2)))},
            {"offering a web page as a save", forged, offering(honest, "<html>")}};
}

}
