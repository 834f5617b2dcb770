#include <fmt/format.h>

#include "../common/parts.hpp"
#include "../common/screen_factories.hpp"
#include "game_views.hpp"
#include "replay_hud.hpp"
#include "voxel_tanks/replay/replay_seeker.hpp"

namespace vt::screens {
namespace {

constexpr Ticks ticks_sought_each_tick{1'500};
constexpr Ticks least_skip = 5s;
constexpr Ticks settles_within = 2s;
constexpr int skips_from_end_to_end = 50;

Importing importing_of(Context& context, const replay::Summary& game) {
    const bool is_ours = context.profile.scores().rank_of(replay::row_of(game)) ||
                         context.profile.replays().file_of(game.metadata.game);
    return game.practice || game.claim.score == 0 || is_ours ? Importing::needless : Importing::offered;
}

Message verdict_on(const Context& context, const profile::Import& result) {
    if (result.verification.fault)
        return {context.texts("fault", name_of(*result.verification.fault)), theme::danger};
    return {context.texts("import", name_of(result.outcome)), theme::good};
}

template <replay::Match M>
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Context& context, replay::Recording<M> recording)
        : Screen(context),
          seeker_(std::move(recording)),
          summary_(summary_of(seeker_.recording())),
          view_(context, seeker_.recording(), state()),
          importing_(std::make_shared<Importing>(importing_of(context, summary_))) {}

    std::string_view name() const override { return "replay"; }
    std::optional<ui::WidgetId> first_focus() const override { return std::nullopt; }
    bool is_replay() const override { return true; }
    bool has_scenery() const override { return true; }
    bool may_idle() const override { return false; }
    Motion motion() const override {
        return playing_ || seeker_.is_seeking() ? Motion::with_scenery : Motion::still;
    }
    Transition back() override { return {Transition::Kind::change_scene}; }

    void adjust_mix(sound::MixState& mix) const override {
        mix.music = GameView<M>::music;
        mix.music_held = !playing_;
        mix.engine = sound::EngineLoad::off;
    }

    ui::Widgets widgets() const override {
        const M& match = seeker_.shown().match();
        return replay_hud(context(), {summary_, state().score, match.stage(), match.lives(),
                                      seeker_.position(), speed_, playing_, *importing_});
    }

    void draw_scenery(ui::DrawList& list, float between_ticks) override {
        const bool rolls = playing_ && !seeker_.is_seeking() && !running(at_rest_for_);
        view_.draw(list, state(), lay_out_replay(context().viewport).camera, rolls ? between_ticks : 1,
                   speed_);
    }

    Transition tick() override {
        if (seeker_.is_seeking())
            continue_seek();
        else if (playing_ && !scrubber_)
            roll();
        return {};
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "back") return back();
        if (id.name == "play") toggle_play();
        if (id.name == "speed") speed_ = speed_ == GameView<M>::fastest ? 1 : 2 * speed_;
        if (id.name == "import" && *importing_ == Importing::offered) import_game();
        return {};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        if (std::holds_alternative<ui::FocusLost>(input)) scrubber_.reset();
        if (const auto* pointer = std::get_if<ui::Pointer>(&input)) scrub(*pointer);
        if (const auto* key = std::get_if<ui::KeyPressed>(&input)) return press(*key);
        return std::nullopt;
    }

private:
    const typename M::State& state() const { return seeker_.shown().match().state; }

    std::optional<Transition> press(const ui::KeyPressed& key) {
        using enum ui::Intent;
        const Ticks skip = std::max(least_skip, seeker_.length() / skips_from_end_to_end);
        if (key.intent == left) seeker_.seek(seeker_.position() - skip);
        if (key.intent == right) seeker_.seek(seeker_.position() + skip);
        if (key.repeated) return std::nullopt;
        if (key.intent == up) speed_ = std::min(GameView<M>::fastest, 2 * speed_);
        if (key.intent == down) speed_ = std::max(1, speed_ / 2);
        if (key.intent == confirm || key.intent == fire || key.intent == pause) return activate({"play"});
        if (key.intent == speed) return activate({"speed"});
        return key.intent == twin ? std::optional{activate({"import"})} : std::nullopt;
    }

    void scrub(const ui::Pointer& pointer) {
        const Rect bar = lay_out_replay(context().viewport).seek_bar;
        if (pointer.phase == ui::PointerPhase::down &&
            bar.inset(-bar.height, -2 * bar.height).holds(pointer.at))
            scrubber_ = pointer.id;
        if (scrubber_ != pointer.id) return;
        const std::int64_t along = std::clamp(pointer.at.x - bar.x, 0, bar.width);
        seeker_.seek(
            Ticks{static_cast<Ticks::rep>(seeker_.length().count() * along / std::max(1, bar.width))});
        if (pointer.phase == ui::PointerPhase::up) scrubber_.reset();
    }

    void toggle_play() {
        playing_ = !playing_;
        if (playing_ && !seeker_.is_seeking() && seeker_.shown().is_over()) seeker_.seek(Ticks::zero());
    }

    void continue_seek() {
        seeker_.continue_seek(ticks_sought_each_tick);
        at_rest_for_ = Ticks::zero();
        if (!seeker_.is_seeking()) view_.cut_to(state());
    }

    void roll() {
        if (!seeker_.shown().can_step()) return settle();
        typename M::Events shown;
        for (int tick = 0; tick < speed_ && seeker_.shown().can_step(); ++tick)
            std::ranges::move(seeker_.advance(), std::back_inserter(shown));
        view_.show(state(), shown);
    }

    void settle() {
        view_.show(state(), {});
        at_rest_for_ += one_tick;
        if (at_rest_for_ * speed_ < settles_within) return;
        playing_ = !seeker_.shown().is_over();
        if (!playing_) return;
        at_rest_for_ = Ticks::zero();
        seeker_.advance();
        view_.cut_to(state());
    }

    void import_game() {
        *importing_ = Importing::under_way;
        context().profile.replays().import(
            seeker_.recording(),
            [&context = context(), importing = importing_](const profile::Import& result) {
                *importing = Importing::needless;
                context.announcement = verdict_on(context, result);
            });
    }

    replay::ReplaySeeker<M> seeker_;
    replay::Summary summary_;
    GameView<M> view_;
    std::shared_ptr<Importing> importing_;
    std::optional<ui::PointerId> scrubber_;
    int speed_ = 1;
    bool playing_ = true;
    Ticks at_rest_for_{};
};

}

ScreenPointer replay_screen(Context& context, replay::AnyRecording recording) {
    return std::visit(
        [&]<class M>(replay::Recording<M>& of_its_mode) -> ScreenPointer {
            return std::make_unique<ReplayScreen<M>>(context, std::move(of_its_mode));
        },
        recording);
}

}
