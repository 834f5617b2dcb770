#pragma once

#include <stdexcept>
#include <string>

#include "voxel_tanks/core/names.hpp"

namespace vt::api {

enum class ErrorCode : std::uint8_t {
    bad_request,
    bad_name,
    bad_token,
    bad_invite,
    bad_code,
    forbidden,
    not_found,
    bad_method,
    name_taken,
    too_large,
    over_quota,
    too_many,
    internal,
    storage
};

constexpr auto names_of(ErrorCode) {
    return name_list("bad_request", "bad_name", "bad_token", "bad_invite", "bad_code", "forbidden",
                     "not_found", "bad_method", "name_taken", "too_large", "over_quota", "too_many",
                     "internal", "storage");
}

constexpr int http_status_of(ErrorCode code) {
    return one_for_each<ErrorCode>(400, 400, 401, 403, 403, 403, 404, 405, 409, 413, 413, 429, 500,
                                   507)[index_of(code)];
}

class Error : public std::runtime_error {
public:
    Error(ErrorCode code, const std::string& cause) : std::runtime_error(cause), code_(code) {}

    ErrorCode code() const { return code_; }

private:
    ErrorCode code_;
};

}
