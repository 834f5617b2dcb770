#include <algorithm>
#include <deque>

#include "../common/menu_screen.hpp"
#include "../common/screen_factories.hpp"
#include "../widgets/game_labels.hpp"
#include "build_panels.hpp"
#include "expedition_screen.hpp"
#include "route_panel.hpp"
#include "voxel_tanks/battle/expedition/bonus.hpp"
#include "voxel_tanks/battle/expedition/picks.hpp"
#include "voxel_tanks/scene/upgrades/upgrade_demo.hpp"

namespace vt::screens {
namespace {

using battle::HeldUpgrade;
using battle::Upgrade;

constexpr Ticks pick_guard_time = ticks(700ms);
constexpr Ticks bot_picks_after = 4s;
constexpr int prompt_height = 24;
constexpr int route_height = 34;
constexpr int upgrade_name_height = 28;
constexpr int upgrade_line_height = 50;
constexpr int footer_slot_side = 32;
constexpr int held_picture_side = 44;
constexpr int confirm_button_width = 168;
constexpr int corner_button_width = 104;
constexpr int narrow_corner_button_width = 92;

Element demo_view(scene::UpgradeDemo& demo) {
    return Element([&demo](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
        const Rect placed = canvas.place(box);
        ui::DrawList list;
        demo.draw(list, placed);
        for (ui::Drawing& drawing : list) widgets.emplace_back(placed, canvas.line(), std::move(drawing));
    });
}

class PickScreen final : public MenuScreen {
public:
    PickScreen(Context& context, ExpeditionScreen& game)
        : MenuScreen(context), game_(game), route_(route_panel(services().sprites, game.session())) {
        const auto& loadouts = game.state().loadouts;
        while (loadouts[seat_].offers.empty()) ++seat_;
        loadout_ = loadouts[seat_];
        scene::ViewSettings view = game::view_settings_for(settings());
        view.paint = game::paint_of_seat(settings(), seat_);
        for (const Upgrade offer : loadout_.offers)
            demos_.emplace_back(services().sprites, services().effects, once_taken(offer), view);
    }

    std::string_view name() const override { return wanted_ ? "give_up" : "pick"; }
    std::optional<ui::Action> first_focus() const override {
        return wanted_ ? ui::Action(Back{}) : TakeUpgrade{loadout_.offers[loadout_.offers.size() / 2]};
    }
    Ticks ignores_input_for() const override { return pick_guard_time; }
    Motion motion() const override { return Motion::own; }
    bool may_idle() const override { return !game_.options().autoplay; }
    void adjust_mix(sound::MixState& mix) const override { mix.music_paused = false; }
    Transition back() override {
        wanted_.reset();
        return {};
    }

    Transition tick() override {
        clock_ += one_tick;
        for (scene::UpgradeDemo& demo : demos_) demo.tick();
        return game_.options().autoplay && clock_ >= bot_picks_after ? finish({}) : Transition{};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](TakeUpgrade offer) { return choose({offer.upgrade}); },
            [&](SkipUpgrade) { return choose({}); },
            [&](ConfirmPick) { return take(std::exchange(marked_, std::nullopt).value()); },
            [&](GiveUpUpgrade held) {
                return finish({wanted_, held.upgrade});
            },
            [](LeaveGame) { return Transition{Transition::Kind::change_scene}; });
    }

private:
    using Actions = ActionSet<Back, TakeUpgrade, GiveUpUpgrade, SkipUpgrade, ConfirmPick, LeaveGame>;

    Transition choose(const battle::Pick& pick) {
        if (has_buttons(input().device)) return take(pick);
        marked_ = pick;
        return {};
    }

    Transition take(const battle::Pick& pick) {
        if (!pick.taken || !needs_room_for(loadout_.build, *pick.taken)) return finish(pick);
        wanted_ = pick.taken;
        return {};
    }

    HeldUpgrade once_taken(Upgrade offer) const { return {offer, rank_in(loadout_.build, offer) + 1}; }
    bool has_two_players() const { return game_.state().loadouts.size() > 1; }

    std::string lives_text() const {
        const int lives = game_.state().tanks[seat_].lives;
        const int regained =
            std::min(game_.rules().lives - lives,
                     lives_regained_after(game_.session().setup(), game_.rules(), game_.state().level));
        return text(regained > 0 ? "expedition.lives_regained" : "expedition.lives",
                    {{"lives", lives}, {"regained", regained}});
    }

    std::string next_level_text() const {
        const battle::LevelPlan plan =
            plan_of_level(game_.session().setup(), game_.rules(), game_.state().level + 1);
        return text("expedition.next", {{"goal", plan.boss ? text("kind", name_of(*plan.boss))
                                                           : text("objective", name_of(plan.objective))}});
    }

    Transition finish(const battle::Pick& pick) {
        game_.pick(static_cast<battle::TankId>(seat_), pick);
        if (awaits_picks(game_.state())) return {Transition::Kind::swap, pick_screen(context(), game_)};
        game_.next_level();
        return {Transition::Kind::close_with_fade};
    }

    Element layout() const override {
        return column(Gap::medium, {progress(), heading(in_capitals(prompt())).height(prompt_height),
                                    (wanted_ ? held_cards() : offer_cards()).grow(), bottom_bar()})
            .padded(Gap::large, Gap::medium);
    }

    std::string prompt() const {
        const std::string words =
            wanted_ ? text("expedition.give_up", {{"upgrade", upgrade_name(services().texts, {*wanted_})}})
                    : text(std::ssize(loadout_.build) < battle::most_upgrades ? "expedition.pick"
                                                                              : "expedition.pick_when_full");
        return has_two_players() ? text("expedition.for_player",
                                        {{"number", static_cast<int>(seat_) + 1}, {"words", words}})
                                 : words;
    }

    Element progress() const {
        const battle::LevelBonus bonus = level_bonus(game_.state(), game_.rules());
        const auto figure = [](std::string words) {
            return centred(std::move(words), TextSize::small, theme::text).grow();
        };
        const Element figures =
            row(Gap::small,
                {figure(text("expedition.accuracy", {{"percent", accuracy_percent(game_.state())},
                                                     {"points", with_commas(bonus.accuracy)}})),
                 only_if(bonus.unharmed > 0,
                         figure(text("expedition.unharmed", {{"points", with_commas(bonus.unharmed)}}))),
                 figure(lives_text()), only_if(!upright(), figure(next_level_text()))});
        return panel(column(Gap::tiny, {route_.height(route_height), figures.height(roomy_line)})
                         .padded(Gap::snug, Gap::small),
                     {.edge = has_two_players() ? scene::colour_of(game::paint_of_seat(settings(), seat_))
                                                : theme::edge});
    }

    Element description(HeldUpgrade upgrade, int picture_side) const {
        const Element title =
            row(Gap::snug, {upgrade_picture(services().sprites, upgrade).square(picture_side),
                            label(upgrade_name(services().texts, upgrade), {TextSize::large, theme::text})});
        return column(Gap::tiny,
                      {title.height(picture_side),
                       label(upgrade_line(services().texts, upgrade), {TextSize::body, theme::text}).grow()});
    }

    Element offer_cards() const {
        return side_by_side_or_stacked(
            Gap::medium, times(static_cast<int>(demos_.size()), [this](int index) {
                const Upgrade offer = loadout_.offers[index];
                const Element demo = demo_view(demos_[index]).grow();
                const Element words = description(once_taken(offer), upgrade_name_height);
                const Element face =
                    upright()
                        ? row(Gap::medium, {demo, words.grow()})
                        : column(Gap::snug, {demo, words.height(upgrade_name_height + upgrade_line_height)});
                return layers({Actions::button(
                                   TakeUpgrade{offer},
                                   {.face = marked_ == battle::Pick{offer} ? theme::accent : theme::button}),
                               above_the_lip(face).padded(Gap::snug)})
                    .grow();
            }));
    }

    Element held_cards() const {
        return grid(
            upright() ? 2 : 3, Gap::medium, each(loadout_.build, [this](HeldUpgrade held) {
                return layers({Actions::button(GiveUpUpgrade{held.kind}, {}),
                               above_the_lip(description(held, held_picture_side)).padded(Gap::snug)});
            }));
    }

    Element confirm_button(const battle::Pick& pick) const {
        const std::string words =
            pick.taken ? text("expedition.take",
                              {{"upgrade", upgrade_name(services().texts, once_taken(*pick.taken))}})
                       : text("expedition.skip");
        return Actions::button(ConfirmPick{}, {.text = words, .face = theme::accent})
            .width(confirm_button_width);
    }

    Element bottom_bar() const {
        if (wanted_) return footer().height(footer_height);
        const int corner_width = upright() ? narrow_corner_button_width : corner_button_width;
        const Element leave = Actions::button(
            LeaveGame{},
            {.caption = text(game_.can_be_saved() ? "pause.save" : "results.title"), .symbol = Symbol::disk});
        const Element skip = Actions::button(SkipUpgrade{}, {.caption = text("expedition.skip"),
                                                             .symbol = Symbol::right,
                                                             .face = face_when(marked_ == battle::Pick{})});
        const Element build = build_slots(services().sprites, loadout_.build,
                                          upright() ? footer_slot_side * 3 / 4 : footer_slot_side);
        return row(Gap::small, {leave.width(corner_width), spacer(),
                                marked_ ? confirm_button(*marked_) : panel(build.padded(Gap::snug)), spacer(),
                                skip.width(corner_width)})
            .height(footer_height);
    }

    ExpeditionScreen& game_;
    Element route_;
    std::size_t seat_ = 0;
    battle::Loadout loadout_;
    mutable std::deque<scene::UpgradeDemo> demos_;
    std::optional<battle::Pick> marked_;
    std::optional<Upgrade> wanted_;
    Ticks clock_{};
};

}

ScreenPointer pick_screen(Context& context, ExpeditionScreen& game) {
    return std::make_unique<PickScreen>(context, game);
}

}
