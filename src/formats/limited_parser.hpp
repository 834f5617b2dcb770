#pragma once

#include <fmt/format.h>

#include "voxel_tanks/formats/json.hpp"

namespace vt::formats {

class LimitedParser : public nlohmann::json_sax<Json> {
public:
    bool binary(binary_t&) override { return false; }

    bool parse_error(std::size_t, const std::string&, const Json::exception& problem) override {
        const std::string_view message = problem.what();
        return fail(excerpt(message.substr(message.find("] ") + 2), longest_message));
    }

    void parse(std::string_view text) { Json::sax_parse(text, this, Json::input_format_t::json, true, true); }
    const std::optional<std::string>& damage() const { return damage_; }

protected:
    bool count_value() {
        return ++values_ <= most_values ||
               fail(fmt::format("it holds more than the limit of {} values", most_values));
    }

    bool allow_depth(std::size_t depth) {
        return depth <= deepest_nesting ||
               fail(fmt::format("it nests deeper than the limit of {}", deepest_nesting));
    }

    bool fail(std::string damage) {
        damage_ = std::move(damage);
        return false;
    }

private:
    static constexpr std::size_t deepest_nesting = 16;
    static constexpr std::size_t most_values = 2'000'000;
    static constexpr std::size_t longest_message = 160;

    std::size_t values_ = 0;
    std::optional<std::string> damage_;
};

}
