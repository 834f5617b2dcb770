#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::content {
namespace {

constexpr std::string_view fallback_language = "en";

}

ui::Texts::Strings parse_strings(std::string_view text) {
    const formats::Json document = formats::parse_json(text);
    ui::Texts::Strings strings;
    for (const auto& [key, field] : formats::JsonNode(document).members()) strings.emplace(key, field.text());
    return strings;
}

ui::Texts read_texts(const io::Path& assets, std::string_view language) {
    ui::Texts::Strings strings;
    for (const std::string_view part :
         name_list("game.json", "controls.json", "records.json", "editor.json", "campaign.json",
                   "expedition.json", "siege.json", "server.json")) {
        const io::Path translation = assets / "languages" / language / part;
        if (language != fallback_language && std::filesystem::exists(translation))
            strings.merge(io::read_as(translation, largest_asset, parse_strings));
        strings.merge(
            io::read_as(assets / "languages" / fallback_language / part, largest_asset, parse_strings));
    }
    return ui::Texts(std::move(strings));
}

std::map<ui::Language, ui::Texts> read_all_texts(const io::Path& assets) {
    std::map<ui::Language, ui::Texts> translations;
    for (const ui::Language language : every<ui::Language>())
        translations.emplace(language, read_texts(assets, name_of(language)));
    return translations;
}

}
