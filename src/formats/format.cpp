#include "voxel_tanks/formats/format.hpp"

#include <fmt/format.h>

#include "voxel_tanks/formats/json.hpp"

namespace vt::formats {
namespace {

int readable_version(const JsonNode& field, const Format& format) {
    const int version = field.small_integer(first_version, std::numeric_limits<int>::max());
    if (version > format.version())
        throw NewerVersion(
            fmt::format("it is version {}, and this program reads up to {}", version, format.version()));
    return version;
}

}

Json new_document(const Format& format) {
    return {{"format", format.name}, {"version", format.version()}};
}

int version_of(const Json& document, const Format& format) {
    const JsonNode root(document);
    if (root["format"].text() != format.name) root["format"].refuse(fmt::format("\"{}\"", format.name));
    return readable_version(root["version"], format);
}

int version_of_damaged(std::string_view text, const Format& format) {
    const std::optional<Json> version = member_found_anywhere_in(text, "version");
    if (!version || !version->is_number_unsigned() || *version < first_version) return first_version;
    return readable_version(JsonNode(*version, "version"), format);
}

void migrate(Json& document, const Format& format) {
    migrate_from(version_of(document, format), document, format);
}

void migrate_from(int version, Json& document, const Format& format) {
    for (const Migration& step : format.migrations)
        if (step.to_version > version) step.apply(document);
    document["version"] = format.version();
}

}
