#pragma once

#include <functional>

#include "../temporary_file.hpp"
#include "voxel_tanks/api/messages.hpp"
#include "voxel_tanks/api/table_query.hpp"
#include "voxel_tanks/server/limits.hpp"

namespace vt::server {

struct Request {
    std::string method;
    std::string path;
    api::Query query;
    std::string authorization;
    std::string address;
};

struct Response {
    int status = 200;
    std::string content_type;
    std::string text;
    std::string download_name;
    TemporaryFile file;
    bool may_be_cached = false;
};

struct Admission {
    std::function<Response(const TemporaryFile& body)> respond;
    std::size_t largest_body = limits::message_bytes;
};

using Router = std::function<Admission(const Request&)>;

Response text_response(std::string content_type, std::string text, int status = 200);
Response json_response(const formats::Json& json, int status = 200);
Response error_response(const std::exception& problem);

}
