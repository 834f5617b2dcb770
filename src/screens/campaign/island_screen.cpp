#include "../common/deferred.hpp"
#include "../common/menu_screen.hpp"
#include "../common/screen_factories.hpp"
#include "island_view.hpp"
#include "stars.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/game/battle/introductions.hpp"
#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::screens {
namespace {

using battle::MissionNumber;

constexpr int island_tool_width = 64;
constexpr int star_total_width = 84;
constexpr int play_button_width = 116;
constexpr int mission_card_height = 70;
constexpr int card_star_side = 16;
constexpr int par_column_width = 96;

class IslandScreen final : public MenuScreen {
public:
    IslandScreen(Context& context, std::optional<MissionNumber> chosen, int players)
        : MenuScreen(context),
          chosen_(chosen.value_or(progress().next_mission())),
          players_(players),
          scene_(services().sprites, chosen_) {}

    std::string_view name() const override { return "island"; }
    std::optional<ui::Action> first_focus() const override { return Play{Mode::campaign}; }
    Transition back() override { return {Transition::Kind::change_scene}; }
    Motion motion() const override { return Motion::with_scenery; }
    bool has_scenery() const override { return true; }
    void move_scenery() override { scene_.tick(chosen_, settings().full_motion); }
    void draw_scenery(ui::DrawList& list, float) override {
        scene_.draw(list, input().viewport.whole(), stage(), island_state(services()));
    }

    std::optional<ui::Action> action_of_arrow(ui::Action focus, Direction direction) const override {
        if (focus != first_focus() || !is_horizontal(direction)) return std::nullopt;
        return StepMission{step_x(direction)};
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        const auto* pointer = std::get_if<ui::Pointer>(&event);
        if (pointer != nullptr && pointer->phase == ui::PointerPhase::down && stage().holds(pointer->at))
            choose(scene_.stop_nearest(pointer->at, stage()));
        const auto* key = std::get_if<ui::KeyPressed>(&event);
        if (key != nullptr && key->intent == ui::Intent::previous_tool)
            return activate(StepMission{-battle::missions_in_chapter});
        if (key != nullptr && key->intent == ui::Intent::next_tool)
            return activate(StepMission{battle::missions_in_chapter});
        return std::nullopt;
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](Play) {
                return Transition{Transition::Kind::start_over,
                                  mission_screen(context(), {.players = players_, .mission = chosen_})};
            },
            [&](StepMission change) {
                chosen_ = std::clamp(mission_after(chosen_, change.step), battle::first_mission,
                                     battle::last_mission);
            },
            [&](TogglePlayers) { return toggle_players(); }, [&](NextHull) { take_next_hull(); },
            [&](WatchReplay) { watch_best(); }, [&](EditMap) { return edit_copy(); });
    }

private:
    using Actions = ActionSet<Back, Play, StepMission, TogglePlayers, NextHull, WatchReplay, EditMap>;

    replay::CampaignProgress progress() const { return services().profile.replays().campaign_progress(); }

    void choose(MissionNumber mission) {
        if (std::exchange(chosen_, mission) != mission) outputs().play(sound::Effect::move_focus);
    }

    Transition toggle_players() {
        players_ = players_ % battle::most_players + 1;
        return players_ > 1 ? open_screen(two_player_screen(context(), false)) : Transition{};
    }

    void take_next_hull() const {
        const battle::HullShape next = stepped(settings().hull, 1);
        const bool is_unlocked = progress().total_stars() >= stars_to_unlock(next);
        change_settings([&](profile::Settings& changed) {
            changed.hull = is_unlocked ? next : battle::HullShape::standard;
        });
        outputs().announcement = {is_unlocked ? text("hull", name_of(next))
                                              : text("hull.locked", {{"stars", stars_to_unlock(next)}}),
                                  theme::good};
    }

    void watch_best() const {
        services().profile.replays().open(
            progress().best_of(chosen_)->game,
            deferred_while_on_top<replay::AnyRecording>(
                context(), *this, [&context = context()](replay::AnyRecording recording) {
                    return open_screen(replay_screen(context, std::move(recording)));
                }));
    }

    Transition edit_copy() const {
        profile::NamedMap copy{services().maps.vacant_name(mission_name(services().texts, chosen_)),
                               battle::campaign_map(chosen_)};
        return open_screen(
            std::make_unique<EditorScreen>(context(), std::move(copy), [](const std::string&) {}));
    }

    Rect stage() const {
        const int rows = upright() ? 2 : 1;
        const Rect window = input().viewport.whole();
        const Rect menu = canvas().place({0, 0, canvas().design().width, canvas().design().height});
        const int top = menu.y + canvas().length(rows * (tall_button_height + units(Gap::medium)));
        const int bottom = menu.bottom() - canvas().length(rows * (mission_card_height + units(Gap::medium)) +
                                                           units(Gap::small));
        return {0, top, window.width, bottom - top};
    }

    Element layout() const override {
        const replay::CampaignProgress so_far = progress();
        const Element total =
            panel(row(Gap::small,
                      {star(true, card_star_side),
                       centred(text("entry.count", {{"typed", so_far.total_stars()},
                                                    {"most", battle::most_stars * battle::mission_count}}),
                               TextSize::body, theme::text)})
                      .padded(Gap::medium, Gap::none));
        const Element leave = Actions::button(Back{}, icon_look(Symbol::left)).width(button_side);
        const Element title = heading(in_capitals(text("title.campaign")));
        const Element play = Actions::button(Play{Mode::campaign}, {.text = text("maps.play"),
                                                                    .symbol = Symbol::play,
                                                                    .face = theme::accent,
                                                                    .size = TextSize::large,
                                                                    .enabled = so_far.is_open(chosen_)});
        const Element previous = Actions::button(StepMission{-1}, icon_look(Symbol::left)).width(button_side);
        const Element next = Actions::button(StepMission{1}, icon_look(Symbol::right)).width(button_side);
        if (upright())
            return column(Gap::medium,
                          {row(Gap::medium, {leave, title, total.width(star_total_width).height(button_side)})
                               .height(tall_button_height),
                           row(Gap::medium, tools(so_far)).height(tall_button_height), spacer(),
                           card(so_far).height(mission_card_height),
                           row(Gap::medium, {previous, play, next}).height(mission_card_height)})
                .padded(Gap::medium);
        const Elements narrow_tools =
            each(tools(so_far), [](const Element& tool) { return tool.width(island_tool_width); });
        return column(Gap::medium,
                      {row(Gap::snug, joined(joined({leave, title}, narrow_tools),
                                             {total.width(star_total_width).height(button_side)}))
                           .height(tall_button_height),
                       spacer(),
                       row(Gap::snug, {previous, card(so_far), next, play.width(play_button_width)})
                           .height(mission_card_height)})
            .padded(Gap::medium);
    }

    Elements tools(const replay::CampaignProgress& so_far) const {
        return {Actions::button(TogglePlayers{}, {.caption = text("title.two_players"),
                                                  .symbol = Symbol::people,
                                                  .face = face_when(players_ > 1)}),
                Actions::button(NextHull{}, {.caption = text("hull.button"), .symbol = Symbol::tank}),
                Actions::button(WatchReplay{}, {.caption = text("replay.watch"),
                                                .symbol = Symbol::film,
                                                .enabled = so_far.is_won(chosen_)}),
                Actions::button(EditMap{}, {.caption = text("maps.edit"),
                                            .symbol = Symbol::pencil,
                                            .enabled = so_far.is_won(chosen_)})};
    }

    Element card(const replay::CampaignProgress& so_far) const {
        const battle::MissionTerms& terms = battle::campaign_map(chosen_).mission->terms;
        const std::string title = text("saves.mission", {{"stage", number_of(chosen_)},
                                                         {"name", mission_name(services().texts, chosen_)}});
        const std::string line = so_far.is_open(chosen_) ? game::briefing_of(services().texts, chosen_, terms)
                                                         : text("mission.locked");
        const Element words =
            column(Gap::none, {label(title, {TextSize::body, theme::text}), label(line).grow()});
        const Element record = column(
            Gap::tiny,
            {row(Gap::none, {spacer(), star_row(so_far.stars(chosen_), card_star_side), spacer()}),
             centred(text("star.unharmed")).grow(), centred(par_text(services().texts, terms.par)).grow()});
        return panel(
            row(Gap::small, {words, record.width(par_column_width)}).padded(Gap::medium, Gap::small));
    }

    MissionNumber chosen_;
    int players_;
    scene::IslandScene scene_;
};

}

ScreenPointer island_screen(Context& context, std::optional<MissionNumber> chosen, int players) {
    return std::make_unique<IslandScreen>(context, chosen, players);
}

}
