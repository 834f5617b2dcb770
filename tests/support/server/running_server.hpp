#pragma once

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "support/folders.hpp"
#include "support/server/socket.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::test {

using formats::Json;

template <class Condition>
bool eventually(Condition holds) {
    for (int tries = 0; tries < 6'000; ++tries) {
        if (holds()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return false;
}

struct Reply {
    explicit Reply(const std::string& bytes)
        : status(bytes.empty() ? 0 : std::stoi(bytes.substr(bytes.find(' ')))),
          head(bytes.substr(0, bytes.find("\r\n\r\n"))),
          body(bytes.substr(std::min(head.size() + 4, bytes.size()))) {}

    Json json() const { return Json::parse(body); }
    std::string text(const std::string& key) const { return json().at(key); }
    std::string error() const { return fmt::format("{} {}", status, text("error")); }

    int status;
    std::string head;
    std::string body;
};

class RunningServer {
public:
    using Words = std::vector<std::string>;

    explicit RunningServer(Words options = {}) : options_(std::move(options)) { start(); }
    ~RunningServer() { stop(SIGKILL); }
    RunningServer(const RunningServer&) = delete;
    RunningServer& operator=(const RunningServer&) = delete;

    void start() {
        Words words{"--listen", fmt::format("127.0.0.1:{}", port_)};
        words.insert(words.end(), options_.begin(), options_.end());
        std::filesystem::remove(folder / "out");
        id_ = spawn(words, "out", "log");
        const bool listens = eventually([this] {
            return contents_of(folder / "out").ends_with('\n') || waitpid(id_, nullptr, WNOHANG) != 0;
        });
        const std::string line = contents_of(folder / "out");
        if (!listens || line.empty()) throw std::runtime_error("the server did not start: " + log());
        port_ = std::stoi(line.substr(line.rfind(':') + 1));
    }

    int stop(int signal = SIGTERM) {
        int status = 0;
        if (id_ != 0 && kill(id_, signal) == 0) waitpid(std::exchange(id_, 0), &status, 0);
        return status;
    }

    std::string run(const Words& words) const {
        int status = 0;
        waitpid(spawn(words, "command", "command"), &status, 0);
        std::string output = contents_of(folder / "command");
        std::filesystem::remove(folder / "command");
        return fmt::format("{} {}", WEXITSTATUS(status), output);
    }

    pid_t id() const { return id_; }
    int port() const { return port_; }
    std::string url() const { return fmt::format("http://127.0.0.1:{}", port_); }
    std::string log() const { return contents_of(folder / "log"); }
    std::filesystem::path database() const { return folder / "server.sqlite"; }

    Reply ask(std::string_view route, const std::string& token = "", std::string_view body = "",
              std::string headers = "") const {
        if (!token.empty()) headers += "Authorization: Bearer " + token + "\r\n";
        const Socket client = Socket::connected_to(port_);
        client.write(
            fmt::format("{} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}",
                        route, body.size(), headers, body));
        return Reply(client.read_all());
    }

    std::string join(const std::string& name) const {
        return ask("POST /api/v1/players", "", Json{{"name", name}}.dump()).text("token");
    }
    std::string send(const std::string& token, std::string_view game) const {
        return ask("POST /api/v1/games", token, game).text("id");
    }
    Json check(const std::string& token, std::string_view game) const {
        return verdict_on(send(token, game));
    }
    Json table(const std::string& query) const { return ask("GET /api/v1/scores?" + query).json(); }

    Json verdict_on(const std::string& id) const {
        Json receipt;
        eventually(
            [&] { return (receipt = ask("GET /api/v1/games/" + id).json()).at("status") != "waiting"; });
        return receipt;
    }

    ScratchFolder folder;

private:
    pid_t spawn(Words words, const std::string& out, const std::string& errors) const {
        words.insert(words.begin(), {VOXEL_TANKS_SERVER, "--database", database().string()});
        std::vector<char*> arguments;
        for (std::string& word : words) arguments.push_back(word.data());
        arguments.push_back(nullptr);
        const std::array streams{std::pair{STDOUT_FILENO, folder / out},
                                 std::pair{STDERR_FILENO, folder / errors}};
        if (const pid_t child = fork(); child != 0) return child;
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (const auto& [stream, file] : streams)
            dup2(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600), stream);
        execv(arguments.front(), arguments.data());
        _exit(1);
    }

    Words options_;
    pid_t id_ = 0;
    int port_ = 0;
};

}
