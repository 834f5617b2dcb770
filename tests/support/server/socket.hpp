#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <utility>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace vt::test {

class Socket {
public:
    explicit Socket(int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
        : descriptor_(descriptor) {
        const timeval longest_wait{.tv_sec = 60};
        for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
            setsockopt(descriptor_, SOL_SOCKET, option, &longest_wait, sizeof longest_wait);
    }

    ~Socket() {
        if (descriptor_ >= 0) close(descriptor_);
    }

    Socket(Socket&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    Socket& operator=(Socket&&) = delete;

    static Socket connected_to(int port) {
        Socket client;
        const sockaddr_in address = loopback(port);
        if (connect(client.descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
            throw std::runtime_error("cannot connect");
        return client;
    }

    static Socket listening() {
        Socket server;
        const sockaddr_in address = loopback(0);
        if (bind(server.descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
            listen(server.descriptor_, SOMAXCONN) != 0)
            throw std::runtime_error("cannot listen");
        return server;
    }

    int port() const {
        sockaddr_in address{};
        socklen_t length = sizeof address;
        getsockname(descriptor_, reinterpret_cast<sockaddr*>(&address), &length);
        return ntohs(address.sin_port);
    }

    Socket accepted() const { return Socket(accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC)); }
    bool is_open() const { return descriptor_ >= 0; }
    void shut_down() const { shutdown(descriptor_, SHUT_RDWR); }

    bool write(std::string_view bytes) const {
        return send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
    }

    bool read_more(std::string& bytes) const {
        std::array<char, 16'384> piece{};
        const ssize_t length = recv(descriptor_, piece.data(), piece.size(), 0);
        if (length > 0) bytes.append(piece.data(), length);
        return length > 0;
    }

    std::string read_all() const {
        std::string bytes;
        while (read_more(bytes)) {
        }
        return bytes;
    }

private:
    static sockaddr_in loopback(int port) {
        return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    }

    int descriptor_;
};

}
