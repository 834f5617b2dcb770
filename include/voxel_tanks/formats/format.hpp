#pragma once

#include <optional>
#include <span>
#include <string>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/formats/json_fwd.hpp"

namespace vt::formats {

inline constexpr int first_version = 1;

struct Migration {
    int to_version;
    void (*apply)(Json& document);
};

struct Format {
    std::string_view name;
    std::span<const Migration> migrations;

    constexpr int version() const {
        return migrations.empty() ? first_version : migrations.back().to_version;
    }
};

template <class Value>
struct Recovered {
    Value value;
    std::optional<std::string> damage;
    std::optional<std::string> encoding_error;

    std::optional<std::string> problem() const {
        if (damage && encoding_error) return *encoding_error + "; " + *damage;
        return damage ? damage : encoding_error;
    }
};

class NewerVersion : public BadInput {
public:
    using BadInput::BadInput;
};

Json new_document(const Format& format);
int version_of(const Json& document, const Format& format);
int version_of_damaged(std::string_view text, const Format& format);
void migrate(Json& document, const Format& format);
void migrate_from(int version, Json& document, const Format& format);

}
