#include "defense_hud.hpp"
#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

float wave_progress(const defense::State& state) {
    if (state.phase == defense::Phase::preparation) return 0;
    defense::Health whole = 0;
    defense::Health left = 0;
    for (std::size_t index = 0; index < state.spawns.size(); ++index) {
        whole += state.spawns[index].health;
        left += index >= state.entered ? state.spawns[index].health : 0;
    }
    for (const defense::Attacker& attacker : state.attackers) left += attacker.health;
    return 1 - static_cast<float>(left) / static_cast<float>(whole);
}

void add_amount(Form& form, Rect box, Symbol symbol, Colour colour, std::string amount) {
    form.icon({box.x, box.centre().y - 8, 16, 16}, symbol, colour);
    form.label({box.x + 22, box.y, box.width - 22, box.height}, std::move(amount),
               {TextSize::large, symbol == Symbol::coin ? colour : theme::text});
}

Colour wave_colour(const defense::State& state) {
    return defense::is_boss_wave(state.wave) ? theme::danger : theme::text;
}

}

void add_wave_preview(Form& form, const DefenseHudModel& model, Rect box) {
    const ui::Texts& texts = model.context.texts;
    const defense::State& state = model.state();
    const int wave = state.wave + (state.phase == defense::Phase::wave ? 1 : 0);
    const bool bosses = defense::is_boss_wave(wave);
    const bool side_by_side = box.width > 2 * box.height;
    form.panel(box, {.edge = bosses ? theme::danger : theme::edge});
    form.label({box.x + 10, box.y + 7, box.width - 20, 12},
               texts(bosses ? "defense.bosses_next" : "defense.next"),
               {.colour = bosses ? theme::danger : theme::dim_text});
    const int pitch = side_by_side ? 0 : std::min(56, (box.height - 26) / 2);
    for (int index = 0; const defense::SpawnGroup& group : spawn_groups_of(model.run.rules(), wave)) {
        if (group.count == 0) continue;
        const Rect row{box.x + 6 + (side_by_side ? index * box.width / 2 : 0), box.y + 24 + index * pitch,
                       side_by_side ? box.width / 2 - 10 : box.width - 12, side_by_side ? 44 : pitch - 4};
        const Rect words{row.x + 44, row.y + 2, row.width - 46, (row.height - 4) / 3};
        form.well(row);
        const voxel::Sprite& sprite = model.art.of(group.attacker_kind, group.tier, 0.25F);
        form.picture({row.x + 3, row.centre().y - 19, 38, 38}, sprite.picture, sprite.origin - Pixel{0, 8},
                     group.attacker_kind == defense::AttackerKind::boss ? 2.7F : 1.9F);
        form.label(words, texts("breed", name_of(group.attacker_kind)), {.colour = theme::text});
        form.label(words.shifted({0, words.height + 1}), texts("defense.count", {{"count", group.count}}),
                   {.colour = theme::accent});
        form.label(words.shifted({0, 2 * words.height + 1}),
                   texts("defense.health", {{"health", abbreviated(group.health)}}));
        ++index;
    }
}

void add_status_column(Form& form, const DefenseHudModel& model) {
    const ui::Texts& texts = model.context.texts;
    const defense::State& state = model.state();
    const scene::Era era = scene::era_of(spawn_groups_of(model.run.rules(), state.wave).front().tier);
    form.panel({9, 10, 152, 84});
    form.label({19, 19, 132, 12}, texts("defense.wave"));
    form.label({19, 33, 132, 26}, std::to_string(state.wave), {TextSize::heading, wave_colour(state)});
    form.meter({19, 62, 132, 10}, {wave_progress(state), scene::colour_of(era)});
    if (defense::is_boss_wave(state.wave))
        form.label({19, 76, 132, 12}, texts.counted("defense.bosses", state.wave / defense::waves_per_era),
                   {.colour = theme::danger});
    else
        form.label({19, 76, 132, 12}, texts("era", name_of(era)));
    form.panel({9, 102, 152, 80});
    add_amount(form, {19, 110, 132, 22}, Symbol::coin, theme::accent, abbreviated(state.build_state.gold));
    add_amount(form, {19, 136, 132, 22}, Symbol::heart, theme::danger, std::to_string(state.lives));
    form.label({19, 163, 136, 12}, texts("defense.score", {{"score", abbreviated(state.score)}}));
    add_wave_preview(form, model, {9, 190, 152, 134});
    if (model.message) add_message_panel(form, *model.message, {9, 332, 152, 96});
}

void add_status_bar(Form& form, const DefenseHudModel& model) {
    const defense::State& state = model.state();
    const int width = form.canvas().design().width;
    const Rect purse{width - 170, 2, 168, 38};
    const Rect rest{2, 2, purse.x - 8, 38};
    form.panel(purse);
    add_amount(form, {purse.x + 5, purse.y, 102, purse.height}, Symbol::coin, theme::accent,
               abbreviated(state.build_state.gold));
    add_amount(form, {purse.x + 110, purse.y, 56, purse.height}, Symbol::heart, theme::danger,
               std::to_string(state.lives));
    if (model.message) return add_message_panel(form, *model.message, rest);
    form.panel(rest);
    const Rect score{rest.right() - 102, rest.y + 3, 94, 20};
    form.label(score, model.context.texts("defense.score", {{"score", abbreviated(state.score)}}),
               {.align = Align::right});
    form.label({rest.x + 8, rest.y + 3, score.x - rest.x - 10, 20},
               model.context.texts("defense.wave_number", {{"wave", state.wave}}),
               {TextSize::large, wave_colour(state)});
    form.meter({rest.x + 8, rest.y + 25, rest.width - 16, 8}, {wave_progress(state), theme::danger});
}

}
