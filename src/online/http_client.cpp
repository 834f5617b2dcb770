#include "voxel_tanks/online/http_client.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "curl.hpp"
#include "voxel_tanks/online/failure.hpp"

namespace vt::online {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::int64_t least_bytes_per_second = 8'192;

const Curl& curl() {
    static const Curl loaded = [] {
        const Curl functions = load_curl();
        functions.global_init(CURL_GLOBAL_DEFAULT);
        return functions;
    }();
    return loaded;
}

struct Transfer {
    const Timeouts& timeouts;
    std::size_t largest_reply;
    std::string reply;
    Clock::time_point start = Clock::now();
};

std::size_t take_reply_piece(char* bytes, std::size_t, std::size_t count, void* context) {
    Transfer& transfer = *static_cast<Transfer*>(context);
    if (transfer.reply.size() + count > transfer.largest_reply) return 0;
    transfer.reply.append(bytes, count);
    return count;
}

int should_give_up(void* context, curl_off_t, curl_off_t received, curl_off_t, curl_off_t sent) {
    const Transfer& transfer = *static_cast<Transfer*>(context);
    const Clock::time_point due = transfer.start + transfer.timeouts.silence +
                                  std::chrono::seconds{(received + sent) / least_bytes_per_second};
    return transfer.timeouts.stop.stop_requested() || Clock::now() > std::min(due, transfer.timeouts.deadline)
               ? 1
               : 0;
}

Failure failure_of(CURLcode code, const std::string& url, const Transfer& transfer) {
    const std::string cause = curl().strerror(code);
    if (transfer.timeouts.stop.stop_requested()) return {Problem::interrupted, "the request was interrupted"};
    switch (code) {
        case CURLE_URL_MALFORMAT:
            return {Problem::bad_address, fmt::format("{} is not a valid address", url)};
        case CURLE_ABORTED_BY_CALLBACK:
        case CURLE_OPERATION_TIMEDOUT:
            return {Problem::timed_out, fmt::format("{} is too slow to answer", url)};
        case CURLE_GOT_NOTHING:
        case CURLE_PARTIAL_FILE:
        case CURLE_RECV_ERROR:
        case CURLE_SEND_ERROR:
            return {Problem::cut_off, fmt::format("the connection to {} was cut off", url)};
        case CURLE_PEER_FAILED_VERIFICATION:
            return {Problem::certificate, fmt::format("the certificate of {} cannot be trusted", url)};
        case CURLE_SSL_CONNECT_ERROR:
            return {Problem::no_encryption,
                    fmt::format("there is no encrypted connection to {}; a server without TLS needs http://",
                                url)};
        case CURLE_WRITE_ERROR:
            return {Problem::bad_reply, fmt::format("the reply of {} is larger than the limit of {} KB", url,
                                                    transfer.largest_reply / 1024)};
        case CURLE_UNSUPPORTED_PROTOCOL:
        case CURLE_WEIRD_SERVER_REPLY:
            return {Problem::bad_reply, fmt::format("{} does not answer in HTTP", url)};
        default: return {Problem::unreachable, fmt::format("cannot reach {}: {}", url, cause)};
    }
}

template <class Value>
void set(CURL* handle, CURLoption option, Value value) {
    curl().setopt(handle, option, value);
}

std::shared_ptr<void> open_handle(const Address& address) {
    std::shared_ptr<void> handle(curl().init(), curl().cleanup);
    if (!handle) throw Failure(Problem::no_library, "libcurl cannot start");
    set(handle.get(), CURLOPT_NOSIGNAL, 1L);
    set(handle.get(), CURLOPT_NOPROGRESS, 0L);
    set(handle.get(), CURLOPT_USERAGENT, "voxel-tanks");
    set(handle.get(), CURLOPT_WRITEFUNCTION, take_reply_piece);
    set(handle.get(), CURLOPT_XFERINFOFUNCTION, should_give_up);
#if LIBCURL_VERSION_NUM >= 0x075700
    // Otherwise a transfer that is given up waits for its name lookup to end.
    set(handle.get(), CURLOPT_QUICK_EXIT, 1L);
#endif
    if (!address.is_encrypted()) set(handle.get(), CURLOPT_PROXY, "");
    if (const char* authorities = std::getenv("SSL_CERT_FILE"))  // NOLINT(concurrency-mt-unsafe)
        set(handle.get(), CURLOPT_CAINFO, authorities);
    return handle;
}

std::shared_ptr<curl_slist> headers_with(const std::string& token) {
    curl_slist* headers = curl().slist_append(nullptr, "Content-Type: application/json");
    if (!token.empty()) headers = curl().slist_append(headers, ("Authorization: Bearer " + token).c_str());
    return {headers, curl().slist_free_all};
}

}

HttpClient::HttpClient(Address address, std::string token, Timeouts timeouts)
    : address_(std::move(address)),
      token_(std::move(token)),
      timeouts_(std::move(timeouts)),
      handle_(open_handle(address_)) {}

HttpReply HttpClient::send(const HttpRequest& request) {
    CURL* handle = handle_.get();
    Transfer transfer{timeouts_, request.largest_reply};
    if (should_give_up(&transfer, 0, 0, 0, 0) != 0)
        throw failure_of(CURLE_ABORTED_BY_CALLBACK, address_.url(), transfer);
    const auto headers = headers_with(token_);
    set(handle, CURLOPT_URL, (address_.url() + request.path).c_str());
    set(handle, CURLOPT_HTTPHEADER, headers.get());
    set(handle, CURLOPT_WRITEDATA, &transfer);
    set(handle, CURLOPT_XFERINFODATA, &transfer);
    set(handle, CURLOPT_POSTFIELDS, request.body.data());
    set(handle, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
    set(handle, request.body.empty() ? CURLOPT_HTTPGET : CURLOPT_POST, 1L);
    set(handle, CURLOPT_CUSTOMREQUEST, request.method);
    if (const CURLcode code = curl().perform(handle); code != CURLE_OK)
        throw failure_of(code, address_.url(), transfer);
    long status = 0;
    curl().getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    return {static_cast<int>(status), std::move(transfer.reply)};
}

}
