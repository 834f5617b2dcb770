#pragma once

#include <string>

#include <sys/socket.h>

namespace vt::server {

struct Listener {
    int socket = -1;
    std::string url;
};

Listener listen_on(const std::string& host, int port);
std::string network_of(const sockaddr& peer);
std::string forwarded_network_in(std::string_view header);

}
