#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"
#include "score_table.hpp"

namespace vt::screens {
namespace {

struct League {
    Mode mode;
    int players;
};

constexpr std::array leagues{League{Mode::battle, 1}, League{Mode::defense, 1}, League{Mode::battle, 2}};

Rect score_panel(const ui::Canvas& canvas) {
    return canvas.upright() ? Rect{8, 156, 384, 276} : Rect{12, 108, 506, 276};
}

class ScoresScreen final : public Screen {
public:
    ScoresScreen(Context& context, const replay::LeaderboardKey& leaderboard,
                 std::optional<replay::GameId> highlighted)
        : Screen(context), leaderboard_(leaderboard), chosen_(highlighted) {}

    std::string_view name() const override { return "scores"; }
    std::optional<ui::WidgetId> first_focus() const override { return ui::WidgetId{"back"}; }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        const bool upright = form.upright();
        const Rect panel = score_panel(form.canvas());
        const Rect tabs = upright ? Rect{8, 46, 384, button_height} : Rect{12, 3, 616, button_height};
        if (upright) add_heading(form, 8, text("scores.heading"));
        add_league_choice(form, tabs);
        add_difficulty_choice(form, context(), tabs.shifted({0, 52}), leaderboard_.difficulty);
        add_score_table(form, context(), panel, scores());
        add_row_tools(form, panel);
        if (replay::ranks_by_enemies(leaderboard_.mode))
            add_enemy_choice(form,
                             upright ? Rect{8, 500, 384, button_height} : Rect{248, 393, 270, button_height});
        add_back_button(form, context(), upright ? Rect{8, 560, 186, 50} : Rect{12, 393, 180, button_height});
        if (next_edition() != leaderboard_.edition)
            form.button(upright ? Rect{206, 560, 186, 50} : Rect{528, 393, 100, button_height},
                        {.id = {"edition"},
                         .text = text("scores.older"),
                         .face = leaderboard_.edition == current_edition ? theme::button : theme::good});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "back") return back();
        if (id.name == "watch") return watch(*scores().chosen_row());
        if (id.name == "challenge") return challenge(*scores().chosen_row());
        if (id.name == "row") choose(scores().chosen + id.index);
        if (id.name == "edition") leaderboard_.edition = next_edition();
        if (id.name == "enemies")
            leaderboard_.enemies = std::clamp(leaderboard_.enemies + id.index, 1, battle::most_enemies);
        if (id.name == "league")
            show({.mode = leagues[id.index].mode,
                  .difficulty = leaderboard_.difficulty,
                  .players = leagues[id.index].players});
        if (id.name == "difficulty")
            show({.mode = leaderboard_.mode,
                  .difficulty = every<Difficulty>()[id.index],
                  .players = leaderboard_.players});
        return {};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        const auto* pointer = std::get_if<ui::Pointer>(&input);
        if (pointer == nullptr || pointer->phase != ui::PointerPhase::down) return std::nullopt;
        const ui::Canvas canvas = ui::Canvas::for_menu(context().viewport);
        for (int index = 0; index < static_cast<int>(replay::rows_per_leaderboard); ++index)
            if (canvas.place(score_line(score_panel(canvas), index)).holds(pointer->at)) choose(index);
        return std::nullopt;
    }

private:
    ScoreTable scores() const {
        ScoreTable scores{leaderboard_, context().profile.scores().rows_of(leaderboard_)};
        const auto chosen = std::ranges::find(scores.rows, chosen_, &replay::ScoreRow::game);
        if (chosen != scores.rows.end()) scores.chosen = static_cast<int>(chosen - scores.rows.begin());
        return scores;
    }

    void choose(int index) {
        const auto rows = scores().rows;
        if (index >= 0 && index < std::ssize(rows)) chosen_ = rows[index].game;
    }

    void show(replay::LeaderboardKey leaderboard) {
        if (replay::ranks_by_enemies(leaderboard.mode))
            leaderboard.enemies = battle::rules_for(leaderboard.difficulty).usual_enemies;
        const auto& rows = context().profile.scores().rows();
        const auto nearest_with_scores = std::ranges::find_if(rows, [&](const replay::ScoreRow& row) {
            return row.leaderboard == replay::LeaderboardKey{leaderboard.mode, leaderboard.difficulty,
                                                             row.leaderboard.enemies, leaderboard.players};
        });
        const bool is_empty = context().profile.scores().rows_of(leaderboard).empty();
        leaderboard_ =
            is_empty && nearest_with_scores != rows.end() ? nearest_with_scores->leaderboard : leaderboard;
    }

    int next_edition() const {
        int newest_older = 0;
        for (const replay::ScoreRow& row : context().profile.scores().rows())
            if (row.leaderboard.edition < leaderboard_.edition)
                newest_older = std::max(newest_older, row.leaderboard.edition);
        return newest_older > 0 ? newest_older : current_edition;
    }

    Transition watch(const replay::ScoreRow& row) const {
        auto recording = context().profile.replays().open(row.game);
        return recording ? Transition{Transition::Kind::open, replay_screen(context(), std::move(*recording))}
                         : Transition{};
    }

    Transition challenge(const replay::ScoreRow& row) const {
        return {Transition::Kind::start_over, game_screen(context(), leaderboard_.mode,
                                                          {.seed = row.seed,
                                                           .difficulty = leaderboard_.difficulty,
                                                           .enemies = leaderboard_.enemies,
                                                           .players = leaderboard_.players})};
    }

    void add_league_choice(Form& form, Rect row) const {
        for (int index = 0; const auto [mode, players] : leagues) {
            add_tab(form, ui::column_of(row, index, leagues.size(), gap), {"league", index},
                    game_title(context(), {.mode = mode, .players = players}),
                    mode == leaderboard_.mode && players == leaderboard_.players);
            ++index;
        }
    }

    void add_enemy_choice(Form& form, Rect stepper) const {
        form.panel(between_steppers(stepper).inset(0, 3).shifted({0, -2}));
        add_stepper(form, stepper, "enemies", leaderboard_.enemies, 1, battle::most_enemies);
        form.label(between_steppers(stepper).shifted({0, -2}),
                   context().texts.counted("enemies", leaderboard_.enemies),
                   {TextSize::body, theme::text, Align::centre});
    }

    void add_row_tools(Form& form, Rect panel) const {
        const auto place = [&](int along_row, int width, int down_column, int height) {
            return form.upright() ? Rect{panel.x + along_row, panel.bottom() + 12, width, button_height}
                                  : Rect{panel.right() + gap, panel.y + down_column, 100, height};
        };
        const ScoreTable shown = scores();
        const replay::ScoreRow* row = shown.chosen_row();
        const bool has_replay =
            row != nullptr && context().profile.replays().badge_of(*row) != profile::Badge::missing;
        form.button(place(0, 48, 0, 52),
                    {.id = {"row", -1}, .symbol = Symbol::up, .enabled = shown.chosen > 0}, TextSize::large);
        form.button(
            place(56, 48, 62, 52),
            {.id = {"row", 1}, .symbol = Symbol::down, .enabled = shown.chosen + 1 < std::ssize(shown.rows)},
            TextSize::large);
        form.button(
            place(116, 128, 136, 65),
            {.id = {"watch"}, .text = text("replay.watch"), .face = theme::accent, .enabled = has_replay});
        form.button(place(256, 128, 211, 65),
                    {.id = {"challenge"}, .text = text("scores.challenge"), .enabled = row != nullptr});
    }

    replay::LeaderboardKey leaderboard_;
    std::optional<replay::GameId> chosen_;
};

}

ScreenPointer scores_screen(Context& context, const replay::LeaderboardKey& leaderboard,
                            std::optional<replay::GameId> highlighted) {
    return std::make_unique<ScoresScreen>(context, leaderboard, highlighted);
}

}
