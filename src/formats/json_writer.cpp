#include "voxel_tanks/formats/json_writer.hpp"

#include <nlohmann/json.hpp>

namespace vt::formats {

void JsonWriter::begin_object(std::size_t expected_members) const {
    if (value_->is_null()) *value_ = Json::object_t();
    auto& members = value_->get_ref<Json::object_t&>();
    members.reserve(members.size() + expected_members);
}

JsonWriter JsonWriter::member(std::string_view key) const {
    return JsonWriter(value_->get_ref<Json::object_t&>().emplace_back(std::string(key), nullptr).second);
}

void JsonWriter::begin_list() const {
    *value_ = Json::array_t();
}

JsonWriter JsonWriter::item() const {
    return JsonWriter(value_->get_ref<Json::array_t&>().emplace_back());
}

void JsonWriter::boolean(bool value) const {
    *value_ = value;
}

void JsonWriter::integer(std::int64_t value) const {
    *value_ = value;
}

void JsonWriter::decimal_text(std::uint64_t value) const {
    text(std::to_string(value));
}

void JsonWriter::text(std::string_view value) const {
    *value_ = std::string(value);
}

}
