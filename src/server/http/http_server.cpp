#include "http_server.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "addresses.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::server {
namespace {

constexpr auto connections_while_closing = static_cast<unsigned>(limits::connections + 64);
constexpr std::size_t largest_drained_body = 2 * api::largest_upload;
constexpr const char* content_policy =
    "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; frame-ancestors 'none'";

int socket_of(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

std::string last_header(MHD_Connection* connection, const char* name) {
    std::pair<const char*, std::string> wanted{name, ""};
    const auto keep = [](void* context, MHD_ValueKind, const char* key, const char* value) {
        auto& [sought, found] = *static_cast<decltype(wanted)*>(context);
        if (value != nullptr && strcasecmp(key, sought) == 0) found = value;
        return MHD_YES;
    };
    MHD_get_connection_values(connection, MHD_HEADER_KIND, keep, &wanted);
    return wanted.second;
}

Request request_on(MHD_Connection* connection, std::string_view method, const char* path,
                   bool is_behind_proxy) {
    Request request{.method = std::string(method == "HEAD" ? "GET" : method),
                    .path = path,
                    .authorization = last_header(connection, "Authorization")};
    const auto keep = [](void* query, MHD_ValueKind, const char* key, const char* value) {
        (*static_cast<api::Query*>(query))[key] = value != nullptr ? value : "";
        return MHD_YES;
    };
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, keep, &request.query);
    if (is_behind_proxy) request.address = forwarded_network_in(last_header(connection, "X-Forwarded-For"));
    if (request.address.empty())
        request.address =
            network_of(*MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    return request;
}

std::size_t declared_length(MHD_Connection* connection) {
    return whole_number_in<std::size_t>(last_header(connection, "Content-Length")).value_or(0);
}

void require_within(std::size_t length, std::size_t limit) {
    if (length > limit)
        throw api::Error(api::ErrorCode::too_large,
                         fmt::format("the body is larger than the limit of {} KB", limit / 1024));
}

MHD_Result queue_response(MHD_Connection* connection, Response response) {
    MHD_Response* made =
        response.file.size() > 0
            ? MHD_create_response_from_fd(response.file.size(), dup(response.file.rewound_descriptor()))
            : MHD_create_response_from_buffer(response.text.size(), response.text.data(),
                                              MHD_RESPMEM_MUST_COPY);
    if (made == nullptr) return MHD_NO;
    const auto add = [made](const char* name, const std::string& value) {
        MHD_add_response_header(made, name, value.c_str());
    };
    add("Content-Type", response.content_type);
    add("Cache-Control", response.may_be_cached ? "max-age=3600" : "no-store");
    add("X-Content-Type-Options", "nosniff");
    add("Content-Security-Policy", content_policy);
    if (!response.download_name.empty())
        add("Content-Disposition", fmt::format(R"(attachment; filename="{}")", response.download_name));
    if (response.status == MHD_HTTP_UNAUTHORIZED) add("WWW-Authenticate", "Bearer");
    const MHD_Result result = MHD_queue_response(connection, response.status, made);
    MHD_destroy_response(made);
    return result;
}

// libmicrohttpd can queue no response while a body is arriving, and closing early would reset the connection.
void interrupt_upload(int socket, const Response& response) {
    const std::string bytes =
        fmt::format("HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n\r\n{}",
                    response.status, MHD_get_reason_phrase_for(response.status), response.content_type,
                    response.text.size(), response.text);
    send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    shutdown(socket, SHUT_WR);
}

}

HttpServer::HttpServer(int listening_socket, bool is_behind_proxy, Router router)
    : is_behind_proxy_(is_behind_proxy),
      router_(std::move(router)),
      daemon_(MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_ITC, 0,
                               nullptr, nullptr, on_request, this, MHD_OPTION_LISTEN_SOCKET, listening_socket,
                               MHD_OPTION_CONNECTION_MEMORY_LIMIT, limits::header_bytes,
                               MHD_OPTION_CONNECTION_LIMIT, connections_while_closing,
                               MHD_OPTION_NOTIFY_COMPLETED, on_completed, this, MHD_OPTION_NOTIFY_CONNECTION,
                               on_connection, this, MHD_OPTION_END)) {
    if (daemon_ == nullptr) throw std::runtime_error("libmicrohttpd cannot start");
}

MHD_Result HttpServer::on_request(void* server, MHD_Connection* connection, const char* path,
                                  const char* method, const char*, const char* piece, std::size_t* piece_size,
                                  void** exchange) {
    HttpServer& self = *static_cast<HttpServer*>(server);
    const bool is_new = *exchange == nullptr;
    try {
        if (is_new) *exchange = new Exchange;
        Exchange& current = *static_cast<Exchange*>(*exchange);
        if (is_new)
            return self.admit(connection, request_on(connection, method, path, self.is_behind_proxy_),
                              current);
        if (*piece_size > 0)
            return self.take_piece(connection, {piece, std::exchange(*piece_size, 0)}, current);
        return self.answer(connection, current);
    } catch (const std::exception&) {
        return MHD_NO;
    }
}

void HttpServer::on_completed(void* server, MHD_Connection* connection, void** exchange,
                              MHD_RequestTerminationCode) {
    HttpServer& self = *static_cast<HttpServer*>(server);
    const std::unique_ptr<Exchange> finished(static_cast<Exchange*>(std::exchange(*exchange, nullptr)));
    if (finished) self.arriving_bytes_ -= finished->body.size();
    self.deadlines_.restart(socket_of(connection));
}

void HttpServer::on_connection(void* server, MHD_Connection* connection, void**,
                               MHD_ConnectionNotificationCode event) {
    Deadlines& deadlines = static_cast<HttpServer*>(server)->deadlines_;
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        deadlines.open(socket_of(connection));
    else
        deadlines.close(socket_of(connection));
}

MHD_Result HttpServer::admit(MHD_Connection* connection, const Request& request, Exchange& exchange) {
    try {
        exchange.admission = router_(request);
        require_within(declared_length(connection), exchange.admission.largest_body);
    } catch (const std::exception& problem) {
        const bool has_body =
            declared_length(connection) > 0 || !last_header(connection, "Transfer-Encoding").empty();
        if (!has_body) return queue_response(connection, error_response(problem));
        interrupt_upload(socket_of(connection), error_response(problem));
        exchange.is_refused = true;
    }
    return MHD_YES;
}

MHD_Result HttpServer::take_piece(MHD_Connection* connection, std::string_view piece, Exchange& exchange) {
    exchange.received += piece.size();
    if (exchange.is_refused) return exchange.received <= largest_drained_body ? MHD_YES : MHD_NO;
    try {
        require_within(exchange.received, exchange.admission.largest_body);
        if (exchange.received > limits::small_body_bytes && arriving_bytes_ > limits::arriving_bytes)
            throw api::Error(api::ErrorCode::too_many, "too many large games are arriving at once");
        exchange.body.append(piece);
        arriving_bytes_ += piece.size();
        deadlines_.credit_arrival(socket_of(connection), piece.size());
    } catch (const std::exception& problem) {
        interrupt_upload(socket_of(connection), error_response(problem));
        exchange.is_refused = true;
    }
    return MHD_YES;
}

MHD_Result HttpServer::answer(MHD_Connection* connection, Exchange& exchange) {
    if (exchange.is_refused) return MHD_NO;
    deadlines_.suspend(socket_of(connection));
    Response response;
    try {
        response = exchange.admission.respond(exchange.body);
    } catch (const std::exception& problem) {
        response = error_response(problem);
    }
    deadlines_.restart_for_reply(socket_of(connection), response.file.size() + response.text.size());
    return queue_response(connection, std::move(response));
}

}
