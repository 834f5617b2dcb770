#pragma once

#include <variant>

#include "voxel_tanks/api/error.hpp"

namespace vt::online {

enum class Problem : std::uint8_t {
    bad_address,
    no_library,
    unreachable,
    timed_out,
    cut_off,
    certificate,
    no_encryption,
    redirected,
    bad_reply,
    declined,
    forged,
    newer,
    refused,
    unranked,
    storage,
    interrupted
};

constexpr auto names_of(Problem) {
    return name_list("bad_address", "no_library", "unreachable", "timed_out", "cut_off", "certificate",
                     "no_encryption", "redirected", "bad_reply", "declined", "forged", "newer", "refused",
                     "unranked", "storage", "interrupted");
}

class Failure : public std::runtime_error {
public:
    Failure(Problem problem, const std::string& cause) : std::runtime_error(cause), problem_(problem) {}
    explicit Failure(const api::Error& error)
        : std::runtime_error(std::string("the server says: ") + error.what()),
          problem_(Problem::declined),
          code_(error.code()) {}

    Problem problem() const { return problem_; }
    std::optional<api::ErrorCode> code() const { return code_; }

private:
    Problem problem_;
    std::optional<api::ErrorCode> code_;
};

template <class Value>
using Outcome = std::variant<Value, Failure>;

}
