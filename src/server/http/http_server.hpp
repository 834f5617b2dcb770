#pragma once

#include <atomic>

#include <microhttpd.h>

#include "deadlines.hpp"
#include "exchange.hpp"

namespace vt::server {

class HttpServer {
public:
    HttpServer(int listening_socket, bool is_behind_proxy, Router router);
    ~HttpServer() { MHD_stop_daemon(daemon_); }
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

private:
    struct Exchange {
        Admission admission;
        TemporaryFile body;
        std::size_t received = 0;
        bool is_refused = false;
    };

    static MHD_Result on_request(void* server, MHD_Connection* connection, const char* path,
                                 const char* method, const char* version, const char* piece,
                                 std::size_t* piece_size, void** exchange);
    static void on_completed(void* server, MHD_Connection* connection, void** exchange,
                             MHD_RequestTerminationCode);
    static void on_connection(void* server, MHD_Connection* connection, void**,
                              MHD_ConnectionNotificationCode event);

    MHD_Result admit(MHD_Connection* connection, const Request& request, Exchange& exchange);
    MHD_Result take_piece(MHD_Connection* connection, std::string_view piece, Exchange& exchange);
    MHD_Result answer(MHD_Connection* connection, Exchange& exchange);

    bool is_behind_proxy_;
    Router router_;
    std::atomic<std::size_t> arriving_bytes_ = 0;
    Deadlines deadlines_;
    MHD_Daemon* daemon_;
};

}
