#include "voxel_tanks/formats/json_node.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::formats {

std::string excerpt(std::string_view text, std::size_t longest) {
    constexpr std::size_t longest_utf8_sequence = 4;
    const std::u32string codes = decoded_utf8(text.substr(0, (longest + 1) * longest_utf8_sequence));
    return printable(encoded_utf8(codes.substr(0, longest))) + (codes.size() > longest ? "..." : "");
}

void JsonNode::refuse(std::string_view expected) const {
    throw BadInput(fmt::format("{} should be {}, not {}", path_.empty() ? "the file" : path_, expected,
                               excerpt(compact(*value_))));
}

std::optional<JsonNode> JsonNode::optional(std::string_view key) const {
    if (!value_->is_object()) refuse("an object");
    const auto found = value_->find(std::string(key));
    if (found == value_->end()) return std::nullopt;
    return JsonNode(*found, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

JsonNode JsonNode::operator[](std::string_view key) const {
    if (auto field = optional(key)) return *field;
    throw BadInput(fmt::format("{} has no \"{}\"", path_.empty() ? "the file" : path_, key));
}

std::vector<JsonNode> JsonNode::items() const {
    if (!value_->is_array()) refuse("a list");
    std::vector<JsonNode> fields;
    for (const Json& item : *value_) fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()));
    return fields;
}

std::vector<JsonNode> JsonNode::items(std::size_t least, std::size_t most) const {
    if (value_->is_array() && (value_->size() < least || value_->size() > most))
        throw BadInput(fmt::format(
            "{} should hold {} items, not {}", path_,
            least == most ? std::to_string(most) : fmt::format("{} to {}", least, most), value_->size()));
    return items();
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const {
    if (!value_->is_object()) refuse("an object");
    std::vector<std::pair<std::string, JsonNode>> fields;
    for (const auto& member : value_->items()) fields.emplace_back(member.key(), (*this)[member.key()]);
    return fields;
}

bool JsonNode::is_null() const {
    return value_->is_null();
}

bool JsonNode::is_list() const {
    return value_->is_array();
}

bool JsonNode::boolean() const {
    if (!value_->is_boolean()) refuse("true or false");
    return value_->get<bool>();
}

std::string JsonNode::text() const {
    if (!value_->is_string()) refuse("text");
    return value_->get<std::string>();
}

std::string JsonNode::marks(std::size_t count, std::string_view allowed) const {
    std::string row = text();
    if (row.size() != count || row.find_first_not_of(allowed) != std::string::npos)
        refuse(fmt::format("{} of the marks {}", count, allowed));
    return row;
}

std::int64_t JsonNode::integer(std::int64_t least, std::int64_t most) const {
    const double value = value_->is_number() ? value_->get<double>() : NAN;
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
        refuse(fmt::format("a whole number from {} to {}", least, most));
    return value_->get<std::int64_t>();
}

std::uint64_t JsonNode::decimal_text() const {
    if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
    if (const auto number = whole_number_in<std::uint64_t>(text())) return *number;
    refuse("a whole number in quotes");
}

float JsonNode::number(float least, float most) const {
    if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most)
        refuse(fmt::format("a number from {} to {}", least, most));
    return value_->get<float>();
}

}
