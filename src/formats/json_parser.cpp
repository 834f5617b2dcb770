#include <map>

#include <fmt/format.h>

#include "bad_bytes.hpp"
#include "limited_parser.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::formats {
namespace {

constexpr std::size_t most_keys = 2'000;
constexpr std::size_t room_for_a_member = 4'096;

class LimitedBuilder final : public LimitedParser {
public:
    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_unsigned(std::uint64_t value) override { return add(value); }
    bool number_float(double value, const std::string&) override { return add(value); }
    bool string(std::string& value) override { return add(std::move(value)); }
    bool start_object(std::size_t) override { return open({.is_object = true}); }
    bool start_array(std::size_t) override { return open({}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        open_.back().key = std::move(name);
        return open_.back().members.size() < most_keys ||
               fail(fmt::format("an object has more than the limit of {} keys", most_keys));
    }

    Recovered<Json> result() && {
        if (!open_.empty()) root_ = finished(std::move(open_.front()));
        return {std::move(root_), damage()};
    }

private:
    struct Container {
        bool is_object = false;
        std::string key;
        std::map<std::string, Json> members;
        Json::array_t items;
    };

    static Json finished(Container container) {
        if (!container.is_object) return std::move(container.items);
        Json::object_t object;
        object.reserve(container.members.size());
        for (auto& [name, value] : container.members) object.emplace_back(name, std::move(value));
        return object;
    }

    bool add(Json value) {
        if (open_.empty())
            root_ = std::move(value);
        else if (open_.back().is_object)
            open_.back().members[open_.back().key] = std::move(value);
        else
            open_.back().items.push_back(std::move(value));
        return count_value();
    }

    bool open(Container container) {
        open_.push_back(std::move(container));
        return allow_depth(open_.size());
    }

    bool close() {
        Json value = finished(std::move(open_.back()));
        open_.pop_back();
        return add(std::move(value));
    }

    std::vector<Container> open_;
    Json root_ = Json::value_t::null;
};

Recovered<Json> parse_utf8_json(std::string_view text) {
    LimitedBuilder builder;
    builder.parse(text);
    Recovered<Json> parsed = std::move(builder).result();
    if (trimmed(text).empty()) parsed.damage = "it is empty";
    return parsed;
}

}

Recovered<Json> parse_json_as_far_as_it_goes(std::string_view text) {
    std::optional<std::string> encoding_error = encoding_error_in(text);
    if (!encoding_error) return parse_utf8_json(text);
    Recovered<Json> parsed = parse_utf8_json(json_without_bad_bytes(text));
    parsed.encoding_error = std::move(encoding_error);
    return parsed;
}

Json parse_json(std::string_view text) {
    require_utf8(text);
    Recovered<Json> parsed = parse_utf8_json(text);
    if (parsed.damage) throw BadInput(*parsed.damage);
    return std::move(parsed.value);
}

std::optional<Json> member_found_anywhere_in(std::string_view text, std::string_view key) {
    const std::string quoted = fmt::format("\"{}\"", key);
    const std::size_t start = text.find(quoted);
    if (start == std::string_view::npos) return std::nullopt;
    const Json rest =
        parse_json_as_far_as_it_goes(fmt::format("{{{}", text.substr(start, room_for_a_member))).value;
    const auto found = rest.find(std::string(key));
    if (found == rest.end()) return std::nullopt;
    return std::make_optional<Json>(*found);
}

}
