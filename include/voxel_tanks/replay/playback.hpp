#pragma once

#include <algorithm>

#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

template <Match M>
class Playback {
public:
    explicit Playback(const Recording<M>& recording)
        : recording_(&recording),
          match_(M::at_start(recording.setup, recording.rules, recording.maps.front())) {}

    const M& match() const { return match_; }
    Ticks now() const { return match_.state.now; }
    bool can_step() const { return match_.is_playing() && now() < recording_->claim.ticks; }
    bool is_over() const { return !can_step() && next_map() == nullptr; }
    bool has_leftovers() const {
        return commands_played_ < recording_->timed_commands.size() || maps_opened_ < recording_->maps.size();
    }

    const typename M::Map* next_map() const {
        if constexpr (HasLevels<M>)
            if (match_.awaits_next_map() && maps_opened_ < recording_->maps.size())
                return &recording_->maps[maps_opened_];
        return nullptr;
    }

    std::span<const typename M::TimedCommand> due_commands() const {
        const auto left = std::span(recording_->timed_commands).subspan(commands_played_);
        return {left.begin(),
                std::ranges::find_if(left, [this](const auto& timed) { return timed.at > now(); })};
    }

    typename M::Events advance() {
        if constexpr (HasLevels<M>) {
            if (next_map() != nullptr) {
                match_.start_next_level(recording_->setup, recording_->rules,
                                        recording_->maps[maps_opened_++]);
                return {};
            }
        }
        if (!can_step()) return {};
        const auto timed_commands = due_commands();
        commands_played_ += timed_commands.size();
        return match_.step(recording_->rules, timed_commands);
    }

private:
    const Recording<M>* recording_;
    M match_;
    std::size_t commands_played_ = 0;
    std::size_t maps_opened_ = 1;
};

}
