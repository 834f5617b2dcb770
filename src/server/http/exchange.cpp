#include "exchange.hpp"

#include "../log.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::server {
namespace {

constexpr std::size_t largest_text_in_memory = 65'536;

api::Error error_for(const std::exception& problem) {
    if (const auto* error = dynamic_cast<const api::Error*>(&problem)) return *error;
    const bool is_the_clients = dynamic_cast<const BadInput*>(&problem) != nullptr;
    return {is_the_clients ? api::ErrorCode::bad_request : api::ErrorCode::internal, problem.what()};
}

}

Response text_response(std::string content_type, std::string text, int status) {
    Response response{status, std::move(content_type)};
    if (text.size() > largest_text_in_memory)
        response.file.append(text);
    else
        response.text = std::move(text);
    return response;
}

Response json_response(const formats::Json& json, int status) {
    return text_response("application/json", formats::compact(json) + '\n', status);
}

Response error_response(const std::exception& problem) {
    const api::Error error = error_for(problem);
    if (error.code() == api::ErrorCode::internal || error.code() == api::ErrorCode::storage)
        log_line(error.what());
    return json_response(json_of(error), http_status_of(error.code()));
}

}
