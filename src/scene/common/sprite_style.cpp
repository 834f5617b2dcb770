#include "voxel_tanks/scene/common/sprite_style.hpp"

#include <string_view>

#include "voxel_tanks/core/names.hpp"
#include "voxel_tanks/voxel/assembly.hpp"

namespace vt::scene {
namespace {

constexpr std::string_view tread_symbols = "123";

void apply_paint(voxel::Model& model, Colour paint) {
    model.define('P', {paint});
    model.define('L', {mixed(paint, rgb(0xfffdf0), 0.34F)});
    model.define('D', {lit(paint, {0.74F, 0.72F, 0.8F})});
    model.define('S', {lit(paint, {0.44F, 0.42F, 0.54F})});
}

void roll_treads(voxel::Model& model, int frame) {
    const std::array at_rest{model.material('1'), model.material('2'), model.material('3')};
    for (std::size_t link = 0; link < at_rest.size(); ++link)
        model.define(tread_symbols[link], at_rest[(link + frame) % at_rest.size()]);
}

}

int angle_of(float turns) {
    return (rounded(turns * baked_angles) % baked_angles + baked_angles) % baked_angles;
}

float turns_of(Direction direction) {
    return static_cast<float>(index_of(direction)) / directions.size();
}

voxel::Model styled(voxel::Model model, const SpriteStyle& style) {
    const int deck = model.height();
    for (const voxel::Model* part : style.attachments) model = voxel::stacked(model, *part, 0);
    if (style.cargo != nullptr) model = voxel::stacked(model, *style.cargo, deck);
    if (style.turret != nullptr) model = voxel::stacked(model, *style.turret, deck, style.recoil);
    if (style.trim != nullptr) model = voxel::with_side_parts(model, *style.trim);
    if (style.paint.alpha > 0) apply_paint(model, style.paint);
    if (style.barrel.alpha > 0)
        for (const char symbol : {'B', 'M'}) model.define(symbol, {style.barrel, true});
    roll_treads(model, style.tread);
    return model;
}

}
