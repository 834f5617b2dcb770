#include <fmt/core.h>

#include "json.hpp"
#include "voxel_tanks/storage/assets.hpp"

namespace vt::storage {
namespace {

constexpr std::string_view fallback_language = "en";

template <class Parse>
auto read_folder(const Path& folder, std::string_view extension, Parse parse) {
    std::map<std::string, decltype(parse("")), std::less<>> by_name;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, error))
        if (entry.path().extension() == extension)
            by_name.emplace(entry.path().lexically_relative(folder).replace_extension().generic_string(),
                            read_as(entry.path(), largest_asset, parse));
    if (error) throw BadInput(fmt::format("{}: {}", shown(folder), error.message()));
    return by_name;
}

}

voxel::Palette parse_palette(std::string_view text) {
    const Json document = parse_json(text);
    voxel::Palette palette;
    for (const auto& [name, field] : Field(document).members()) {
        const auto colour = parse_colour(field.text());
        if (!colour) field.refuse("a colour such as \"#ff8800\"");
        palette.emplace(name, *colour);
    }
    return palette;
}

ui::Texts::Phrases parse_phrases(std::string_view text) {
    const Json document = parse_json(text);
    ui::Texts::Phrases phrases;
    for (const auto& [key, field] : Field(document).members()) phrases.emplace(key, field.text());
    return phrases;
}

voxel::Library read_art(const Path& assets) {
    if (std::error_code ignored; !std::filesystem::is_directory(assets, ignored))
        throw BadInput(
            fmt::format("{}: the folder of the game's assets is missing; install the game again, or name it "
                        "with --assets",
                        shown(assets)));
    return {read_folder(assets / "models", ".txt", voxel::parse_model),
            read_folder(assets / "palettes", ".json", parse_palette)};
}

ui::Texts read_texts(const Path& assets, std::string_view language) {
    ui::Texts::Phrases phrases;
    for (const std::string_view part :
         name_list("game.json", "controls.json", "records.json", "editor.json")) {
        const Path translation = assets / "languages" / language / part;
        if (language != fallback_language && std::filesystem::exists(translation))
            phrases.merge(read_as(translation, largest_asset, parse_phrases));
        phrases.merge(read_as(assets / "languages" / fallback_language / part, largest_asset, parse_phrases));
    }
    return ui::Texts(std::move(phrases));
}

}
