#pragma once

#include <variant>

#include "replay_hud.hpp"
#include "replay_views.hpp"
#include "voxel_tanks/replay/playback.hpp"

namespace vt::screens {

template <replay::Match M>
class ReplayGuide;

Element tank_match_status(const game::Services& services, const replay::TankMatch& match,
                          const replay::LeaderboardKey& leaderboard, Shape shape);

template <replay::Match M>
    requires std::derived_from<M, replay::TankMatch>
class ReplayGuide<M> {
public:
    using Playback = replay::Playback<M>;

    ReplayGuide(const game::Services& services, const replay::Recording<M>& recording, const Playback& shown,
                const game::BattleView&)
        : services_(services), shown_(shown), leaderboard_(summary_of(recording).leaderboard) {}

    const std::vector<Chapter>& chapters() const { return chapters_; }
    Element status(Shape shape) const {
        return tank_match_status(services_, shown_.match(), leaderboard_, shape);
    }
    static std::optional<FactSheet> card() { return std::nullopt; }
    static void inspect_at(Pixel, const scene::Camera&, const ui::Widgets&) {}
    static void inspect_next() {}
    static void draw(game::BattleView& view, auto&&... picture) { view.draw(picture...); }

private:
    const game::Services& services_;
    const Playback& shown_;
    replay::LeaderboardKey leaderboard_;
    std::vector<Chapter> chapters_;
};

template <replay::Match M>
class CountingPlayback : public replay::Playback<M> {
public:
    using replay::Playback<M>::Playback;

    typename M::Events advance() {
        typename M::Events events = replay::Playback<M>::advance();
        if constexpr (M::mode == Mode::siege)
            ledger_.record(siege::events_of<defense::Event>(events));
        else
            ledger_.record(events);
        return events;
    }
    const defense::DamageLedger& ledger() const { return ledger_; }

private:
    defense::DamageLedger ledger_;
};

class TowerReplayGuide {
public:
    TowerReplayGuide(const DefenseReadout& readout, std::vector<Chapter> chapters)
        : readout_(readout), chapters_(std::move(chapters)) {}

    const std::vector<Chapter>& chapters() const { return chapters_; }
    Element status(Shape shape) const;
    std::optional<FactSheet> card() const;
    void inspect_at(Pixel at, const scene::Camera& camera, const ui::Widgets& widgets);
    void inspect_next();
    void draw(auto& view, auto&&... picture) const {
        view.draw(picture..., {.selected = inspected<defense::PadId>()});
    }

private:
    using Subject = std::variant<defense::PadId, defense::SpawnGroup>;

    template <class Kind>
    std::optional<Kind> inspected() const {
        const Kind* subject = subject_ ? std::get_if<Kind>(&*subject_) : nullptr;
        return subject != nullptr ? std::optional{*subject} : std::nullopt;
    }

    DefenseReadout readout_;
    std::vector<Chapter> chapters_;
    std::optional<Subject> subject_;
};

template <>
class ReplayGuide<replay::DefenseMatch> : public TowerReplayGuide {
public:
    using Playback = CountingPlayback<replay::DefenseMatch>;

    ReplayGuide(const game::Services& services, const replay::Recording<replay::DefenseMatch>& recording,
                const Playback& shown, const game::DefenseView& view);
};

template <>
class ReplayGuide<replay::SiegeMatch> : public TowerReplayGuide {
public:
    using Playback = CountingPlayback<replay::SiegeMatch>;

    ReplayGuide(const game::Services& services, const replay::Recording<replay::SiegeMatch>& recording,
                const Playback& shown, const game::SiegeView& view);
};

}
