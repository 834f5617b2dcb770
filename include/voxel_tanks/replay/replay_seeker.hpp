#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "voxel_tanks/replay/playback.hpp"

namespace vt::replay {

template <Match M, class Player = Playback<M>>
class ReplaySeeker {
public:
    explicit ReplaySeeker(Recording<M> recording)
        : recording_(std::move(recording)), shown_(recording_), keyframes_{shown_} {}
    ReplaySeeker(const ReplaySeeker&) = delete;
    ReplaySeeker& operator=(const ReplaySeeker&) = delete;

    const Recording<M>& recording() const { return recording_; }
    const Player& shown() const { return shown_; }
    Ticks length() const { return recording_.claim.ticks; }
    bool is_seeking() const { return cursor_.has_value(); }
    Ticks position() const { return cursor_ ? target_ : shown_.now(); }

    typename M::Events advance() { return advance(shown_); }

    void seek(Ticks target) {
        target_ = std::clamp(target, Ticks::zero(), length());
        const auto keyframe = std::prev(std::ranges::upper_bound(keyframes_, target_, {}, &Player::now));
        if (!cursor_ || cursor_->now() > target_ || cursor_->now() < keyframe->now()) cursor_ = *keyframe;
    }

    template <std::predicate HasTime>
    void continue_seek(HasTime&& has_time) {
        while (cursor_ && has_time()) {
            if (cursor_->now() < target_ && !cursor_->is_over())
                advance(*cursor_);
            else
                shown_ = *std::exchange(cursor_, std::nullopt);
        }
    }

private:
    static constexpr int most_keyframes = 256;

    typename M::Events advance(Player& playback) {
        typename M::Events events = playback.advance();
        if (playback.now() - keyframes_.back().now() >=
            std::max(checkpoint_interval, length() / most_keyframes))
            keyframes_.push_back(playback);
        return events;
    }

    Recording<M> recording_;
    Player shown_;
    std::vector<Player> keyframes_;
    std::optional<Player> cursor_;
    Ticks target_{};
};

}
