#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "voxel_tanks/replay/playback.hpp"

namespace vt::replay {

template <Match M>
class Reel {
public:
    explicit Reel(Recording<M> recording)
        : recording_(std::move(recording)), shown_(recording_), bookmarks_{shown_} {}
    Reel(const Reel&) = delete;
    Reel& operator=(const Reel&) = delete;

    const Recording<M>& recording() const { return recording_; }
    const Playback<M>& shown() const { return shown_; }
    Ticks length() const { return recording_.claim.ticks; }
    bool is_winding() const { return winder_.has_value(); }
    Ticks position() const { return winder_ ? target_ : shown_.now(); }

    typename M::Events advance() { return advance(shown_); }

    void seek(Ticks target) {
        target_ = std::clamp(target, Ticks::zero(), length());
        winder_ = *std::prev(std::ranges::upper_bound(bookmarks_, target_, {}, &Playback<M>::now));
    }

    void wind(Ticks most) {
        for (; winder_ && running(most); most -= one_tick) {
            if (winder_->now() < target_ && !winder_->is_over())
                advance(*winder_);
            else
                shown_ = *std::exchange(winder_, std::nullopt);
        }
    }

private:
    static constexpr int most_bookmarks = 256;

    typename M::Events advance(Playback<M>& playback) {
        typename M::Events events = playback.advance();
        if (playback.now() - bookmarks_.back().now() >=
            std::max(checkpoint_interval, length() / most_bookmarks))
            bookmarks_.push_back(playback);
        return events;
    }

    Recording<M> recording_;
    Playback<M> shown_;
    std::vector<Playback<M>> bookmarks_;
    std::optional<Playback<M>> winder_;
    Ticks target_{};
};

}
