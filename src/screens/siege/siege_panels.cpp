#include "siege_panels.hpp"

#include "../defense/defense_facts.hpp"
#include "../defense/defense_portraits.hpp"
#include "voxel_tanks/core/numbers.hpp"
#include "voxel_tanks/siege/charge.hpp"

namespace vt::screens {
namespace {

constexpr int pact_emblem_side = 30;
constexpr int boss_portrait_side = 34;
constexpr int trait_emblem_side = 18;
constexpr int trait_line_height = 22;
constexpr int boss_title_width = 136;

Element trait_line(const DefenseHudModel& model, siege::Trait trait) {
    scene::Sprites& sprites = model.services.sprites;
    return row(Gap::small, {picture(sprites.thumbnail(scene::emblem_of(sprites.library(), trait)))
                                .square(trait_emblem_side),
                            label(model.texts()("trait", name_of(trait)), {.colour = theme::text})})
        .height(trait_line_height);
}

Element boss_forecast(const DefenseHudModel& model, const game::SiegeGame& game, Shape shape) {
    const int era = era_of_wave(game.rules(), model.state().wave);
    const int wave = (era + 1) * waves_per_era(model.rules());
    const defense::SpawnGroup bosses = spawn_groups_of(model.rules(), wave).front();
    const Element words = column(
        Gap::none, {label(attacker_name(model.texts(), bosses), {TextSize::body, theme::text}),
                    label(model.texts()("siege.boss_wave", {{"count", bosses.count}, {"wave", wave}}))});
    const Element title =
        row(Gap::small, {attacker_portrait(model.readout.art, bosses).square(boss_portrait_side), words})
            .height(boss_portrait_side);
    const Element traits =
        column(Gap::none, each(traits_in_era(game.state(), game.rules(), era),
                               [&](siege::Trait trait) { return trait_line(model, trait); }));
    return card(shape, shape == Shape::wide ? title.width(boss_title_width) : title, traits);
}

FactSheet with_charge(FactSheet sheet, const DefenseHudModel& model, const game::SiegeGame& game,
                      const defense::Pad& pad) {
    sheet.facts.resize(2);
    sheet.facts.push_back({model.texts()("siege.lends"),
                           abbreviated(lent_by(pad, game.state(), game.rules(), model.rules()).damage)});
    return sheet;
}

FactSheet merge_facts(const DefenseHudModel& model, const game::SiegeGame& game,
                      const scene::PlacementState& placement) {
    defense::Pad merged = model.state().build_state.pad(placement.target.value());
    merged.tower = placement.result;
    return with_charge(offer_facts(model.readout, merged.tower.value()), model, game, merged);
}

Element siege_tower_card(const DefenseHudModel& model, const game::SiegeGame& game, Shape shape,
                         const defense::Pad& pad) {
    FactSheet sheet = with_charge(tower_facts(model.readout, pad.id, pad.tower.value()), model, game, pad);
    sheet.facts.push_back(
        {model.texts()("card.dealt"), abbreviated(model.readout.ledger.dealt_from(pad.id))});
    const Element buttons = tower_buttons(model, shape, pad, {});
    return card(shape, fact_list(sheet),
                shape == Shape::wide
                    ? buttons
                    : column(Gap::tiny, {remark(form_line(model.texts(), *pad.tower)), buttons}));
}

Element siege_card(const DefenseHudModel& model, const game::SiegeGame& game, Shape shape) {
    if (!game.is_building()) return boss_forecast(model, game, shape);
    const scene::PlacementState placement = game.placement();
    if (placement.target && placement.result && placement.held &&
        placement.result->level > placement.held->level)
        return card(shape, fact_list(merge_facts(model, game, placement)),
                    remark(awaits_branch(model.rules(), *placement.result)
                               ? model.texts()("siege.will_branch")
                               : form_line(model.texts(), *placement.result)));
    const Element selected = selection_card(
        model, shape, [&](const defense::Pad& pad) { return siege_tower_card(model, game, shape, pad); });
    return selected.is_absent() ? boss_forecast(model, game, shape) : selected;
}

Element deal_button(const DefenseHudModel& model, const game::SiegeGame& game) {
    const ButtonLook look{
        .text = model.texts()("siege.deal"),
        .caption = model.texts()("siege.price", {{"price", deal_price(game.state(), game.rules())}}),
        .enabled = !refusal_of(game.state(), game.rules(), siege::Deal{})};
    return model.with_shortcut(SiegeActions::button(DealAgain{}, look),
                               model.device == ui::Device::gamepad ? ui::Control::twin : ui::Control::frost);
}

Elements shop_of(const DefenseHudModel& model, const game::SiegeGame& game) {
    const Elements offers = times(siege::offers_dealt, [&](int index) {
        const auto slot = static_cast<defense::OfferSlot>(index);
        return offer_button(model, slot, [slot](ButtonLook look) {
            return SiegeActions::button(PickOffer{slot}, std::move(look));
        });
    });
    return joined(offers, {deal_button(model, game)});
}

Element siege_status(const DefenseHudModel& model, const game::SiegeGame& game, Shape shape) {
    Element status =
        defense_status(model.readout, game.is_building() ? wave_panel_look(model, shape, false)
                                                         : WavePanelLook{shape, game.announces_boss()});
    if (shape == Shape::wide || game.state().pacts.empty() || game.announces_boss()) return status;
    return column(
        Gap::snug,
        {status, panel(pact_emblems(model.services.sprites, game.state()).padded(Gap::snug, Gap::small))});
}

}

DefenseReadout siege_readout_of(const ui::Texts& texts, const siege::State& state,
                                const game::SiegeView& view, const defense::DamageLedger& ledger) {
    return {texts, state.site, view.site_rules(), view.art(), ledger, siege::last_wave};
}

std::string form_line(const ui::Texts& texts, const defense::Tower& tower) {
    for (const defense::Branch branch : branches_of(tower.kind))
        if (const int rank = tower.rank_in(branch); rank > 0 && rank == tower.total_rank())
            return texts(rank == defense::master_rank ? "master_line" : "branch_line", name_of(branch));
    return texts(tower.total_rank() > 0 ? "hybrid_line" : "role", name_of(tower.kind));
}

Element pact_emblems(scene::Sprites& sprites, const siege::State& state) {
    const Elements emblems = each(state.pacts, [&](siege::Pact pact) {
        return picture(sprites.thumbnail(scene::emblem_of(sprites.library(), pact))).square(pact_emblem_side);
    });
    return row(Gap::small, joined(joined({spacer()}, emblems), {spacer()})).height(pact_emblem_side);
}

DefensePanels siege_panels(const DefenseHudModel& model, const game::SiegeGame& game) {
    const bool builds = game.is_building();
    return {.status = [&](Shape shape) { return siege_status(model, game, shape); },
            .card = [&](Shape shape) { return siege_card(model, game, shape); },
            .message = game.message(),
            .pace = pace_tools(model, game.speed(), {}),
            .offers = builds ? shop_of(model, game) : Elements{},
            .wave = only_if(builds, wave_tools(model, start_button(model)))};
}

}
