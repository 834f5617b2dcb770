#include "voxel_tanks/formats/game_formats.hpp"

#include "game_documents.hpp"

namespace vt::formats {
namespace {

Header parse_header(std::string_view beginning, Format format) {
    const Recovered<Json> document = parse_json_as_far_as_it_goes(beginning);
    try {
        version_of(document.value, format);
        return header_in(JsonNode(document.value));
    } catch (const NewerVersion&) {
        throw;
    } catch (const BadInput& problem) {
        throw BadInput(document.damage.value_or(problem.what()));
    }
}

}

replay::AnyRecording parse_replay(std::string_view text) {
    const Json document = parse_document(text, replay_format);
    return recording_in(JsonNode(document));
}

replay::AnySave parse_save(std::string_view text) {
    const Json document = parse_document(text, save_format);
    return save_in(JsonNode(document));
}

StoredGame parse_stored_game(std::string_view text) {
    const Json document = parse_json(text);
    const JsonNode root(document);
    const bool is_save = root["format"].text() == save_format.name;
    version_of(document, is_save ? save_format : replay_format);
    if (is_save) return save_in(root);
    return recording_in(root);
}

Header parse_replay_header(std::string_view beginning) {
    return parse_header(beginning, replay_format);
}

Header parse_save_header(std::string_view beginning) {
    return parse_header(beginning, save_format);
}

std::string replay_text(const replay::AnyRecording& recording) {
    return pretty_at_top_level(document_of(recording));
}

std::string save_text(const replay::AnySave& save) {
    return pretty_at_top_level(document_of(save));
}

}
