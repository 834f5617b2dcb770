#include "../common/control_texts.hpp"
#include "defense_hud.hpp"

namespace vt::screens {
namespace {

void add_offer(Form& form, const DefenseHudModel& model, Rect box, defense::TowerKind kind) {
    const defense::Gold price = model.run.rules().of(kind).price;
    const bool affordable = price <= model.state().build_state.gold;
    const bool in_hand = model.controls.offer() == kind;
    form.button(box, {.id = {"offer", static_cast<int>(kind)},
                      .role = ui::ButtonRole::draggable,
                      .face = in_hand ? mixed(theme::button, scene::colour_of(kind), 0.2F) : theme::button});
    add_tower_picture(form, model, {box.x + 4, box.y + 6, 38, box.height - 24}, {.kind = kind},
                      affordable ? white : theme::dim_text);
    form.label({box.x + 40, box.y + 4, box.width - 44, box.height - 22}, std::to_string(price),
               {TextSize::body, affordable ? theme::accent : theme::danger, Align::centre, true});
    form.label({box.x + 2, box.bottom() - 18, box.width - 4, 12}, model.context.texts("tower", name_of(kind)),
               {.colour = theme::text, .align = Align::centre});
    add_key_hint(form, model, box, name_of(kind));
}

void add_tool(Form& form, const DefenseHudModel& model, Rect box, const ui::Button& button,
              TextSize size = TextSize::body) {
    form.button(box, button, size);
    add_key_hint(form, model, box, button.id.name);
}

void add_pace_tools(Form& form, const DefenseHudModel& model, Pixel corner) {
    const ui::Texts& texts = model.context.texts;
    add_tool(form, model, {corner.x, corner.y, 48, button_height},
             {.id = {"speed"},
              .text = texts("defense.speed", {{"speed", model.speed}}),
              .face = model.speed > 1 ? theme::good : theme::button},
             TextSize::large);
    add_tool(form, model, {corner.x + 54, corner.y, 48, button_height},
             {.id = {"auto"},
              .text = texts("defense.auto"),
              .face = model.starts_by_itself ? theme::good : theme::button},
             TextSize::small);
    form.button({corner.x + 108, corner.y, button_height, button_height},
                {.id = {"pause"}, .symbol = Symbol::pause}, TextSize::large);
}

void add_wave_tools(Form& form, const DefenseHudModel& model, Rect row) {
    const bool preparing = model.state().phase == defense::Phase::preparation;
    add_tool(form, model, {row.x, row.y, button_height, row.height},
             {.id = {"undo"}, .symbol = Symbol::undo, .enabled = !model.query(defense::Undo{}).refusal},
             TextSize::large);
    add_tool(form, model, {row.x + 52, row.y, row.width - 52, row.height},
             {.id = {"start"},
              .text = model.context.texts("defense.start"),
              .face = theme::accent,
              .enabled = preparing});
}

}

void add_tower_picture(Form& form, const DefenseHudModel& model, Rect box, const defense::Tower& tower,
                       Colour tint) {
    constexpr float pixels_per_unit = 2.2F;
    constexpr Pixel middle{0, -6};
    const scene::TowerSprites sprites = model.art.of(tower, 0.125F);
    form.picture(box, sprites.plinth.picture, sprites.plinth.origin + middle, pixels_per_unit, tint);
    form.picture(box, sprites.turret.picture,
                 sprites.turret.origin + middle + Pixel{0, sprites.turret_height * voxel::front_pixels},
                 pixels_per_unit, tint);
}

void add_key_hint(Form& form, const DefenseHudModel& model, Rect button, std::string_view key) {
    if (has_buttons(model.device())) add_key_cap(form, button, shortcut_label(model.context, key));
}

void add_tool_column(Form& form, const DefenseHudModel& model, bool previews_wave) {
    add_pace_tools(form, model, {9, 10});
    for (const defense::TowerKind kind : every<defense::TowerKind>()) {
        const int index = static_cast<int>(kind);
        add_offer(form, model, {9 + index % 2 * 79, 63 + index / 2 * 65, 73, 58}, kind);
    }
    add_card(form, model, {9, 195, 152, 176}, previews_wave);
    add_wave_tools(form, model, {9, 383, 152, 48});
}

void add_tool_block(Form& form, const DefenseHudModel& model) {
    for (const defense::TowerKind kind : every<defense::TowerKind>())
        add_offer(form, model,
                  ui::column_of({6, 7, 388, 54}, static_cast<int>(kind), count_of<defense::TowerKind>, 8),
                  kind);
    add_card(form, model, {6, 67, 388, 72}, true);
    add_pace_tools(form, model, {6, 149});
    add_wave_tools(form, model, {170, 149, 224, button_height});
}

}
