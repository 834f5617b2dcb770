#include "json.hpp"

#include <charconv>

#include <fmt/core.h>

#include "voxel_tanks/core/text.hpp"

namespace vt::storage {
namespace {

constexpr int deepest_nesting = 16;
constexpr std::size_t most_keys = 2'000;
constexpr std::size_t longest_excerpt = 40;
constexpr std::size_t longest_parser_message = 160;

std::string excerpt(std::string_view text, std::size_t longest) {
    const std::u32string codes = decoded_utf8(text);
    return printable(encoded_utf8(codes.substr(0, longest))) + (codes.size() > longest ? "..." : "");
}

std::string without_error_code(std::string_view message) {
    return excerpt(message.substr(message.find("] ") + 2), longest_parser_message);
}

}

void Field::refuse(std::string_view expected) const {
    throw BadInput(fmt::format("{} should be {}, not {}", path_.empty() ? "the file" : path_, expected,
                               excerpt(compact(*value_), longest_excerpt)));
}

std::optional<Field> Field::optional(std::string_view key) const {
    if (!value_->is_object()) refuse("an object");
    const auto found = value_->find(key);
    if (found == value_->end()) return std::nullopt;
    return Field(*found, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key));
}

Field Field::operator[](std::string_view key) const {
    if (auto field = optional(key)) return *field;
    throw BadInput(fmt::format("{} has no \"{}\"", path_.empty() ? "the file" : path_, key));
}

std::vector<Field> Field::items() const {
    if (!value_->is_array()) refuse("a list");
    std::vector<Field> fields;
    for (const Json& item : *value_) fields.emplace_back(item, fmt::format("{}[{}]", path_, fields.size()));
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    if (!value_->is_object()) refuse("an object");
    std::vector<std::pair<std::string, Field>> fields;
    for (const auto& member : value_->items()) fields.emplace_back(member.key(), (*this)[member.key()]);
    return fields;
}

bool Field::boolean() const {
    if (!value_->is_boolean()) refuse("true or false");
    return value_->get<bool>();
}

std::string Field::text() const {
    if (!value_->is_string()) refuse("text");
    return value_->get<std::string>();
}

std::int64_t Field::integer(std::int64_t least, std::int64_t most) const {
    const double value = value_->is_number() ? value_->get<double>() : NAN;
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most))
        refuse(fmt::format("a whole number from {} to {}", least, most));
    return value_->get<std::int64_t>();
}

std::uint64_t Field::decimal_text() const {
    if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
    const std::string digits = text();
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc{} || end != digits.data() + digits.size()) refuse("a whole number in quotes");
    return value;
}

float Field::number(float least, float most) const {
    if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most)
        refuse(fmt::format("a number from {} to {}", least, most));
    return value_->get<float>();
}

Json parse_json(std::string_view text) {
    if (trimmed(text).empty()) throw BadInput("it is empty");
    if (text.find('\0') != std::string_view::npos) throw BadInput("it holds a zero byte, so it is not text");
    std::array<std::size_t, deepest_nesting + 2> keys_at_depth{};
    const auto within_limits = [&](int depth, Json::parse_event_t event, const Json&) {
        if (depth > deepest_nesting)
            throw BadInput(fmt::format("it nests deeper than the limit of {}", deepest_nesting));
        if (event == Json::parse_event_t::object_start) keys_at_depth[depth + 1] = 0;
        if (event == Json::parse_event_t::key && ++keys_at_depth[depth] > most_keys)
            throw BadInput(fmt::format("an object has more than the limit of {} keys", most_keys));
        return true;
    };
    try {
        return Json::parse(text, within_limits, true, true);
    } catch (const Json::exception& problem) {
        throw BadInput(without_error_code(problem.what()));
    }
}

Json parse_document(std::string_view text, Format format) {
    Json document = parse_json(text);
    const Field root(document);
    if (root["format"].text() != format.name) root["format"].refuse(fmt::format("\"{}\"", format.name));
    const int version = root["version"].small_integer(1, std::numeric_limits<int>::max());
    if (version > format.version)
        throw NewerVersion(
            fmt::format("it is version {}, and this program reads up to {}", version, format.version));
    return document;
}

Json new_document(Format format) {
    return {{"format", format.name}, {"version", format.version}};
}

std::string pretty(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string compact(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}
