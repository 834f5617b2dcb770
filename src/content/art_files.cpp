#include <fmt/core.h>

#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::content {
namespace {

constexpr std::string_view fallback_language = "en";

template <class Parse>
auto read_folder(const io::Path& folder, std::string_view extension, Parse parse) {
    std::map<std::string, decltype(parse("")), std::less<>> by_name;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, error))
        if (entry.path().extension() == extension)
            by_name.emplace(entry.path().lexically_relative(folder).replace_extension().generic_string(),
                            io::read_as(entry.path(), largest_asset, parse));
    if (error) throw BadInput(fmt::format("{}: {}", io::display_name(folder), error.message()));
    return by_name;
}

}

voxel::Palette parse_palette(std::string_view text) {
    const formats::Json document = formats::parse_json(text);
    voxel::Palette palette;
    for (const auto& [name, field] : formats::JsonNode(document).members()) {
        const auto colour = parse_colour(field.text());
        if (!colour) field.refuse("a colour such as \"#ff8800\"");
        palette.emplace(name, *colour);
    }
    return palette;
}

ui::Texts::Strings parse_strings(std::string_view text) {
    const formats::Json document = formats::parse_json(text);
    ui::Texts::Strings strings;
    for (const auto& [key, field] : formats::JsonNode(document).members()) strings.emplace(key, field.text());
    return strings;
}

voxel::Library read_art(const io::Path& assets) {
    if (std::error_code ignored; !std::filesystem::is_directory(assets, ignored))
        throw BadInput(
            fmt::format("{}: the folder of the game's assets is missing; install the game again, or name it "
                        "with --assets",
                        io::display_name(assets)));
    return {read_folder(assets / "models", ".txt", voxel::parse_model),
            read_folder(assets / "palettes", ".json", parse_palette)};
}

ui::Texts read_texts(const io::Path& assets, std::string_view language) {
    ui::Texts::Strings strings;
    for (const std::string_view part :
         name_list("game.json", "controls.json", "records.json", "editor.json")) {
        const io::Path translation = assets / "languages" / language / part;
        if (language != fallback_language && std::filesystem::exists(translation))
            strings.merge(io::read_as(translation, largest_asset, parse_strings));
        strings.merge(
            io::read_as(assets / "languages" / fallback_language / part, largest_asset, parse_strings));
    }
    return ui::Texts(std::move(strings));
}

}
