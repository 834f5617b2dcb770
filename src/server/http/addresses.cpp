#include "addresses.hpp"

#include <array>
#include <memory>
#include <system_error>

#include <fmt/format.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

#include "voxel_tanks/core/text.hpp"

namespace vt::server {
namespace {

using Addresses = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

Addresses resolved(const std::string& host, int port, int flags) {
    const addrinfo wanted{.ai_flags = flags, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found);
    return {error == 0 ? found : nullptr, freeaddrinfo};
}

std::string url_of(int listening) {
    sockaddr_storage bound{};
    socklen_t length = sizeof bound;
    auto* address = reinterpret_cast<sockaddr*>(&bound);
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    getsockname(listening, address, &length);
    getnameinfo(address, length, host.data(), host.size(), port.data(), port.size(),
                NI_NUMERICHOST | NI_NUMERICSERV);
    return bound.ss_family == AF_INET6 ? fmt::format("http://[{}]:{}", host.data(), port.data())
                                       : fmt::format("http://{}:{}", host.data(), port.data());
}

std::string bytes_in(const void* start, std::size_t count) {
    return {static_cast<const char*>(start), count};
}

}

Listener listen_on(const std::string& host, int port) {
    const std::string failure = fmt::format("cannot listen on {}:{}", host, port);
    const Addresses address = resolved(host, port, AI_PASSIVE);
    if (!address) throw std::runtime_error(failure + ": the host is unknown");
    const int listening = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const int yes = 1;
    if (listening < 0 || setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(listening, address->ai_addr, address->ai_addrlen) != 0 || listen(listening, SOMAXCONN) != 0)
        throw std::system_error(errno, std::generic_category(), failure);
    return {listening, url_of(listening)};
}

std::string network_of(const sockaddr& peer) {
    constexpr std::size_t subscriber_prefix = 8;
    if (peer.sa_family == AF_INET)
        return bytes_in(&reinterpret_cast<const sockaddr_in&>(peer).sin_addr, sizeof(in_addr));
    const in6_addr& address = reinterpret_cast<const sockaddr_in6&>(peer).sin6_addr;
    return bytes_in(&address, IN6_IS_ADDR_V4MAPPED(&address) ? sizeof address : subscriber_prefix);
}

std::string forwarded_network_in(std::string_view header) {
    const Addresses last =
        resolved(std::string(trimmed(header.substr(header.rfind(',') + 1))), 0, AI_NUMERICHOST);
    return last ? network_of(*last->ai_addr) : "";
}

}
