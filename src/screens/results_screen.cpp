#include <fmt/core.h>

#include "confetti.hpp"
#include "menus.hpp"
#include "parts.hpp"

namespace vt::screens {
namespace {

constexpr Ticks ignores_input_for = ticks(400ms);
constexpr Ticks kills_counted_from = ticks(250ms);
constexpr Ticks counting_time = ticks(600ms);
constexpr Ticks bonus_counted_from = kills_counted_from + counting_time + ticks(150ms);
constexpr Ticks tally_interval{4};
constexpr Ticks bot_moves_on_after = ticks(2500ms);

class ResultsScreen final : public Screen {
public:
    ResultsScreen(Context& context, Debrief debrief, bool finished)
        : Screen(context),
          debrief_(std::move(debrief)),
          finished_(finished),
          clock_(finished ? counted_at() + one_tick : Ticks::zero()) {}

    std::string_view name() const override { return can_go_on() ? "victory" : "game_over"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{can_go_on() ? "next" : "again"};
    }
    bool takes_input() const override { return shown_for_ >= ignores_input_for; }
    Transition back() override { return can_go_on() ? Transition{} : activate({"title"}); }

    Motion motion() const override {
        const bool settled = clock_ > counted_at() + (is_record() ? confetti_time : Ticks::zero());
        return settled && takes_input() && !context().launch.autoplay ? Motion::still : Motion::own;
    }

    void set_ambience(sound::Ambience& ambience) const override {
        ambience.music = can_go_on() ? ambience.music : sound::Music::title;
        ambience.music_held = clock_ <= counted_at() || can_go_on();
    }

    Transition tick() override {
        const Score before = shown_total();
        shown_for_ += one_tick;
        clock_ += one_tick;
        if (shown_total() != before && clock_ % tally_interval == Ticks::zero())
            context().play(sound::Effect::tally);
        if (clock_ == counted_at() && is_record()) context().play(sound::Effect::record);
        return context().launch.autoplay && clock_ >= bot_moves_on_after
                   ? activate({can_go_on() ? "next" : "again"})
                   : Transition{};
    }

    void uncover() override { debrief_.row.name = context().settings().name; }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));

        const int height = can_go_on() ? 364 : 420;
        const Rect panel = form.centred((form.canvas().design().height - height) / 2, 380, height);
        form.panel(panel);
        const auto row = [&](int y, int row_height) {
            return Rect{panel.x + 22, panel.y + y, panel.width - 44, row_height};
        };
        form.label(row(16, 36), text("results", name_of(ending())),
                   {TextSize::huge, ending() == Ending::lost ? theme::danger : theme::accent, Align::centre});
        form.label(
            row(54, 18),
            text(fmt::format("results.{}", stage_name(debrief_.row.table.mode)),
                 {{"stage", debrief_.row.stage}, {"setup", setup_summary(context(), debrief_.row.table)}}),
            {.align = Align::centre});
        add_tally(form, row(82, 84));
        form.label(row(176, 16), text(can_go_on() ? "results.score" : "results.final_score"),
                   {.align = Align::centre});
        form.label(row(194, 38), padded_score(shown_total()), {TextSize::huge, theme::text, Align::centre});
        if (clock_ >= counted_at())
            form.label(row(238, 34), standing(),
                       {TextSize::body, is_record() ? theme::accent : theme::dim_text, Align::centre});
        if (can_go_on())
            add_victory_buttons(form, row(290, 54));
        else
            add_final_buttons(form, row(286, 54));
        if (is_record()) add_confetti(widgets, context().viewport.whole(), clock_ - counted_at());
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        using enum Transition::Kind;
        if (id.name == "next") return {close_with_fade};
        if (id.name == "finish") return {swap, std::make_unique<ResultsScreen>(context(), debrief_, true)};
        if (id.name == "again") return {start_over, game_screen(context(), debrief_.row.table.mode)};
        if (id.name == "name") return {open, name_screen(context(), debrief_.row)};
        if (id.name == "scores") return {open, scores_screen(context(), debrief_.row.table)};
        return {start_over, title_screen(context())};
    }

private:
    Ending ending() const { return finished_ ? Ending::finished : debrief_.ending; }
    bool can_go_on() const { return ending() == Ending::won; }
    std::optional<int> rank() const { return context().profile.scores().rank_of(debrief_.row); }
    bool is_record() const { return rank() == 1 && debrief_.row.score > debrief_.best_before; }
    Ticks counted_at() const {
        return debrief_.tallies.back().points > 0 ? bonus_counted_from + counting_time : bonus_counted_from;
    }

    std::int64_t counted(std::int64_t whole, std::size_t tally) const {
        const Ticks from = tally == 0 ? kills_counted_from : bonus_counted_from;
        return whole * std::clamp(clock_ - from, Ticks::zero(), counting_time).count() /
               counting_time.count();
    }

    Score shown_total() const {
        Score total = debrief_.row.score;
        for (std::size_t index = 0; const Tally& tally : debrief_.tallies)
            total -= tally.points - counted(tally.points, index++);
        return total;
    }

    std::string standing() const {
        if (debrief_.practice) return text("results.practice");
        if (is_record()) return text("results.record");
        if (const auto place = rank()) return text("results.rank", {{"rank", *place}});
        return debrief_.best_before > 0 ? text("results.best", {{"score", debrief_.best_before}}) : "";
    }

    void add_tally(Form& form, Rect box) const {
        form.well(box);
        for (int index = 0; const Tally& tally : debrief_.tallies) {
            const Rect line{box.x + 12, box.y + 10 + index * 34, box.width - 24, 30};
            const Score points = counted(tally.points, index);
            form.icon({line.x, line.y + 6, 18, 18}, tally.symbol, theme::dim_text);
            form.label({line.x + 30, line.y, line.width - 130, line.height},
                       text(tally.phrase, {{"count", counted(tally.count, index)}, {"detail", tally.detail}}),
                       {TextSize::body, theme::text});
            form.label({line.right() - 100, line.y, 100, line.height}, fmt::format("+{}", points),
                       {TextSize::body, points > 0 ? theme::accent : theme::dim_text, Align::right});
            ++index;
        }
    }

    void add_victory_buttons(Form& form, Rect row) const {
        form.button({row.x, row.y, 110, row.height}, {.id = {"finish"}, .text = text("results.finish")});
        form.button({row.x + 130, row.y, row.width - 130, row.height},
                    {.id = {"next"}, .text = text("results.next"), .face = theme::accent}, TextSize::large);
    }

    void add_final_buttons(Form& form, Rect row) const {
        form.button(row, {.id = {"again"}, .text = text("results.again"), .face = theme::accent},
                    TextSize::large);
        const Rect below{row.x, row.bottom() + 14, row.width, 46};
        form.button(ui::column_of(below, 0, 2, 12),
                    rank() ? ui::Button{.id = {"name"}, .text = text("results.name"), .face = theme::good}
                           : ui::Button{.id = {"scores"}, .text = text("title.scores")});
        form.button(ui::column_of(below, 1, 2, 12), {.id = {"title"}, .text = text("results.title")});
    }

    Debrief debrief_;
    bool finished_;
    Ticks clock_;
    Ticks shown_for_{};
};

}

ScreenPointer results_screen(Context& context, Debrief debrief) {
    return std::make_unique<ResultsScreen>(context, std::move(debrief), false);
}

}
