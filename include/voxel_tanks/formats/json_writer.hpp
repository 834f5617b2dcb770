#pragma once

#include <cstdint>
#include <string_view>

#include "voxel_tanks/formats/json_fwd.hpp"

namespace vt::formats {

class JsonWriter {
public:
    explicit JsonWriter(Json& value) : value_(&value) {}

    void begin_object(std::size_t expected_members) const;
    JsonWriter member(std::string_view key) const;
    void begin_list() const;
    JsonWriter item() const;

    void boolean(bool value) const;
    void integer(std::int64_t value) const;
    void decimal_text(std::uint64_t value) const;
    void text(std::string_view value) const;

private:
    Json* value_;
};

}
