#include <fmt/format.h>

#include "../common/screen_factories.hpp"
#include "../widgets/parts.hpp"
#include "frame_budget.hpp"
#include "replay_guides.hpp"
#include "voxel_tanks/replay/replay_seeker.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::screens {
namespace {

constexpr Ticks least_skip = 5s;
constexpr Ticks settles_within = 2s;
constexpr Ticks advice_time = 3s;
constexpr Ticks still_at_chapter_start = 2s;
constexpr int skips_from_end_to_end = 50;

Importing importing_of(profile::Profile& profile, const replay::Summary& game) {
    const bool is_ours =
        profile.scores().rank_of(replay::row_of(game)) || profile.results().has_seen(game.metadata.game);
    const bool is_mission = game.leaderboard.mode == Mode::campaign;
    return game.practice || game.claim.score == 0 || is_ours || is_mission ? Importing::needless
                                                                           : Importing::offered;
}

Message import_message(const ui::Texts& texts, const profile::Import& result) {
    if (result.verification.fault)
        return {texts("fault", name_of(*result.verification.fault)), theme::danger};
    return {texts("import", name_of(result.outcome)), theme::good};
}

template <replay::Match M>
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Context& context, replay::Recording<M> recording)
        : Screen(context),
          seeker_(std::move(recording)),
          summary_(summary_of(seeker_.recording())),
          view_(context, seeker_.recording(), state()),
          guide_(services(), seeker_.recording(), seeker_.shown(), view_),
          importing_(std::make_shared<Importing>(importing_of(services().profile, summary_))) {
        cut();
    }

    std::string_view name() const override { return "replay"; }
    std::optional<ui::Action> first_focus() const override { return std::nullopt; }
    bool is_replay() const override { return true; }
    bool has_scenery() const override { return true; }
    bool may_idle() const override { return false; }
    Motion motion() const override {
        return playing_ || seeker_.is_seeking() ? Motion::with_scenery : Motion::still;
    }
    Transition back() override { return {Transition::Kind::change_scene}; }

    void adjust_mix(sound::MixState& mix) const override {
        mix.music = ReplayView<M>::music_for(state());
        mix.music_paused = !playing_;
        mix.engine = sound::EngineLoad::off;
    }

    ui::Widgets widgets() const override {
        return replay_hud(
            services(), input(),
            {summary_, guide_.chapters(), [this](Shape shape) { return guide_.status(shape); }, guide_.card(),
             seeker_.position(), speed_, playing_, *importing_, has_released_rules_, running(advice_shown_)});
    }

    void draw_scenery(ui::DrawList& list, float between_ticks) override {
        budget_.start_frame();
        const bool advancing = playing_ && !seeker_.is_seeking() && !running(at_rest_for_);
        guide_.draw(view_, list, state(), input().viewport.whole(), lay_out_replay(input().viewport).camera,
                    ReplayView<M>::interpolation(advancing ? between_ticks : 1, speed_));
    }

    Transition tick() override {
        count_down(advice_shown_);
        budget_.spend_on_tick([this](const auto& has_time) {
            if (seeker_.is_seeking())
                continue_seek(has_time);
            else if (playing_ && !scrubber_)
                advance(has_time);
        });
        return {};
    }

    Transition activate(ui::Action action) override {
        return ReplayActions::dispatch(
            action, [&](Back) { return back(); }, [&](TogglePlayback) { toggle_play(); },
            [&](NextSpeed) { speed_ = speed_ == ReplayView<M>::fastest ? 1 : 2 * speed_; },
            [&](ImportReplay) { import_game(); }, [](Seek) {});
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        if (std::holds_alternative<ui::FocusLost>(input)) scrubber_.reset();
        if (const auto* pointer = std::get_if<ui::Pointer>(&input)) point(*pointer);
        if (const auto* key = std::get_if<ui::KeyPressed>(&input)) return press(*key);
        return std::nullopt;
    }

private:
    const typename M::State& state() const { return seeker_.shown().match().state; }

    void cut() {
        view_.cut_to(state());
        view_.show(state(), {});
    }

    std::optional<Transition> press(const ui::KeyPressed& key) {
        using enum ui::Intent;
        const Ticks skip = std::max(least_skip, seeker_.length() / skips_from_end_to_end);
        if (key.intent == left) seeker_.seek(seeker_.position() - skip);
        if (key.intent == right) seeker_.seek(seeker_.position() + skip);
        if (key.intent == previous_tool) seek_previous_chapter();
        if (key.intent == next_tool) seek_next_chapter();
        if (key.repeated) return std::nullopt;
        if (key.intent == next) guide_.inspect_next();
        if (key.intent == up) speed_ = std::min(ReplayView<M>::fastest, 2 * speed_);
        if (key.intent == down) speed_ = std::max(1, speed_ / 2);
        if (key.intent == confirm || key.intent == fire || key.intent == pause)
            return activate(TogglePlayback{});
        if (key.intent == speed) return activate(NextSpeed{});
        return key.intent == twin ? std::optional{activate(ImportReplay{})} : std::nullopt;
    }

    auto first_chapter_after(Ticks time) const {
        return std::ranges::upper_bound(guide_.chapters(), time, {}, &Chapter::begins);
    }

    void seek_next_chapter() {
        const auto chapter = first_chapter_after(seeker_.position());
        if (chapter != guide_.chapters().end()) seeker_.seek(chapter->begins);
    }

    void seek_previous_chapter() {
        const auto chapter = first_chapter_after(seeker_.position() - still_at_chapter_start);
        if (chapter != guide_.chapters().begin()) seeker_.seek(std::prev(chapter)->begins);
    }

    void point(const ui::Pointer& pointer) {
        const ui::Widgets shown = widgets();
        const Rect bar = find_hotspot(shown, Seek{})->box;
        if (pointer.phase == ui::PointerPhase::down) {
            const scene::Camera camera = lay_out_replay(input().viewport).camera;
            if (bar.inset(-bar.height, -2 * bar.height).holds(pointer.at) && !camera.view.holds(pointer.at))
                scrubber_ = pointer.id;
            else
                guide_.inspect_at(pointer.at, camera, shown);
        }
        if (scrubber_ == pointer.id) scrub(pointer, bar);
    }

    void scrub(const ui::Pointer& pointer, Rect bar) {
        const std::int64_t along = std::clamp(pointer.at.x - bar.x, 0, bar.width);
        seeker_.seek(
            Ticks{static_cast<Ticks::rep>(seeker_.length().count() * along / std::max(1, bar.width))});
        if (pointer.phase == ui::PointerPhase::up) scrubber_.reset();
    }

    void toggle_play() {
        playing_ = !playing_;
        if (playing_ && !seeker_.is_seeking() && seeker_.shown().is_over()) seeker_.seek(Ticks::zero());
    }

    void continue_seek(const std::function<bool()>& has_time) {
        seeker_.continue_seek(has_time);
        advice_shown_ = Ticks::zero();
        at_rest_for_ = Ticks::zero();
        if (!seeker_.is_seeking()) cut();
    }

    void advance(const std::function<bool()>& has_time) {
        if (!seeker_.shown().can_step()) return settle();
        typename M::Events shown;
        for (int tick = 0; tick < speed_ && seeker_.shown().can_step() && (tick == 0 || has_time()); ++tick)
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
        cut();
    }

    void import_game() {
        if (*importing_ != Importing::offered) return;
        *importing_ = Importing::under_way;
        services().profile.replays().import(
            seeker_.recording(),
            [&context = context(), importing = importing_](const profile::Import& result) {
                *importing = Importing::needless;
                context.outputs.announcement = import_message(context.services.texts, result);
            });
    }

    replay::ReplaySeeker<M, typename ReplayGuide<M>::Playback> seeker_;
    replay::Summary summary_;
    ReplayView<M> view_;
    ReplayGuide<M> guide_;
    std::shared_ptr<Importing> importing_;
    bool has_released_rules_ = verification::has_released_rules(seeker_.recording());
    FrameBudget budget_;
    std::optional<ui::PointerId> scrubber_;
    int speed_ = 1;
    bool playing_ = true;
    Ticks at_rest_for_{};
    Ticks advice_shown_ = advice_time;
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
