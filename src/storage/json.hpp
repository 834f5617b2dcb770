#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/storage/format.hpp"

namespace vt::storage {

using Json = nlohmann::ordered_json;

struct Format {
    std::string_view name;
    int version;
};

class Field {
public:
    explicit Field(const Json& value, std::string path = {}) : value_(&value), path_(std::move(path)) {}

    Field operator[](std::string_view key) const;
    std::optional<Field> optional(std::string_view key) const;
    std::vector<Field> items() const;
    std::vector<std::pair<std::string, Field>> members() const;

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

Json parse_json(std::string_view text);
Json parse_document(std::string_view text, Format format);
Json new_document(Format format);
std::string pretty(const Json& json);
std::string compact(const Json& json);

}
