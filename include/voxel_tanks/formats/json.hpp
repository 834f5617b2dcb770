#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/formats/format.hpp"

namespace vt::formats {

using Json = nlohmann::ordered_json;

struct Format {
    std::string_view name;
    int version;
};

class JsonNode {
public:
    explicit JsonNode(const Json& value, std::string path = {}) : value_(&value), path_(std::move(path)) {}

    JsonNode operator[](std::string_view key) const;
    std::optional<JsonNode> optional(std::string_view key) const;
    std::vector<JsonNode> items() const;
    std::vector<JsonNode> items(std::size_t least, std::size_t most) const;
    std::vector<std::pair<std::string, JsonNode>> members() const;

    bool is_null() const { return value_->is_null(); }
    bool is_list() const { return value_->is_array(); }
    const std::string& path() const { return path_; }
    bool boolean() const;
    std::string text() const;
    std::int64_t integer(std::int64_t least, std::int64_t most) const;
    int small_integer(int least, int most) const { return static_cast<int>(integer(least, most)); }
    std::uint64_t decimal_text() const;
    float number(float least, float most) const;

    template <NamedEnum Enum>
    Enum name() const {
        if (const auto value = named<Enum>(text())) return *value;
        refuse("one of " + choices<Enum>());
    }

    [[noreturn]] void refuse(std::string_view expected) const;

private:
    const Json* value_;
    std::string path_;
};

std::string excerpt(std::string_view text, std::size_t longest = 40);

Json parse_json(std::string_view text);
Recovered<Json> parse_json_as_far_as_it_goes(std::string_view text);
int version_of(const Json& document, Format format);
Json parse_document(std::string_view text, Format format);
Json new_document(Format format);
std::string pretty(const Json& json);
std::string compact(const Json& json);
std::string pretty_at_top_level(const Json& document);

}
