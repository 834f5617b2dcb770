#include <fmt/format.h>

#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::content {
namespace {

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

voxel::Library read_art(const io::Path& assets) {
    if (std::error_code ignored; !std::filesystem::is_directory(assets, ignored))
        throw BadInput(
            fmt::format("{}: the folder of the game's assets is missing; install the game again, or name it "
                        "with --assets",
                        io::display_name(assets)));
    return {read_folder(assets / "models", ".txt", voxel::parse_model),
            read_folder(assets / "palettes", ".json", parse_palette)};
}

}
