#include <fmt/format.h>

#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/voxel/model_text.hpp"

namespace vt::content {
namespace {

constexpr int deepest_model_use = 8;

using FilesByName = std::map<std::string, io::Path, std::less<>>;

FilesByName files_in(const io::Path& folder, std::string_view extension) {
    FilesByName files;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, error))
        if (entry.path().extension() == extension)
            files.emplace(entry.path().lexically_relative(folder).replace_extension().generic_string(),
                          entry.path());
    if (error) throw BadInput(fmt::format("{}: {}", io::display_name(folder), error.message()));
    return files;
}

void read_models(voxel::Library& library, const FilesByName& files) {
    int depth = 0;
    const voxel::FindModel find = [&](std::string_view name) -> const voxel::Model* {
        if (const auto known = library.models.find(name); known != library.models.end())
            return &known->second;
        const auto file = files.find(name);
        if (file == files.end()) return nullptr;
        if (++depth > deepest_model_use)
            throw BadInput(
                fmt::format("models use each other in a circle, or more than {} deep", deepest_model_use));
        voxel::Model model = io::read_as(file->second, largest_asset, [&](std::string_view text) {
            return voxel::parse_model(text, find);
        });
        --depth;
        return &library.models.emplace(name, std::move(model)).first->second;
    };
    for (const auto& [name, file] : files) find(name);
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

void require_assets_folder(const io::Path& assets) {
    if (std::error_code ignored; !std::filesystem::is_directory(assets, ignored))
        throw BadInput(
            fmt::format("{}: the folder of the game's assets is missing; install the game again, or name it "
                        "with --assets",
                        io::display_name(assets)));
}

voxel::Library read_art(const io::Path& assets) {
    require_assets_folder(assets);
    voxel::Library library;
    read_models(library, files_in(assets / "models", ".txt"));
    for (const auto& [name, file] : files_in(assets / "palettes", ".json"))
        library.palettes.emplace(name, io::read_as(file, largest_asset, parse_palette));
    return library;
}

}
