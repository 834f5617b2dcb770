#include "voxel_tanks/defense/damage_ledger.hpp"

#include <limits>

namespace vt::defense {
namespace {

void add_up_to_the_limit(Health& total, Health more) {
    total += std::min(more, std::numeric_limits<Health>::max() - total);
}

}

void DamageLedger::record(const Events& events) {
    for (const Event& event : events) {
        if (const auto* fired = std::get_if<TowerFired>(&event))
            add_up_to_the_limit(totals_[fired->pad], fired->dealt);
        if (const auto* hit = std::get_if<HazardHit>(&event); hit != nullptr && hit->pad)
            add_up_to_the_limit(totals_[*hit->pad], hit->dealt);
        if (const auto* done = std::get_if<CommandDone>(&event)) follow(*done);
        if (std::holds_alternative<WaveStarted>(event)) undo_steps_.clear();
    }
}

Health DamageLedger::dealt_from(PadId pad) const {
    const auto total = totals_.find(pad);
    return total == totals_.end() ? 0 : total->second;
}

void DamageLedger::follow(const CommandDone& done) {
    if (done.effect == CommandEffect::undone) {
        if (undo_steps_.empty()) return;
        totals_ = std::move(undo_steps_.back());
        return undo_steps_.pop_back();
    }
    undo_steps_.push_back(totals_);
    if (done.effect == CommandEffect::sold) totals_.erase(done.pad);
    if (!done.from) return;
    if (done.effect == CommandEffect::merged)
        add_up_to_the_limit(totals_[done.pad], std::exchange(totals_[*done.from], 0));
    else
        std::swap(totals_[done.pad], totals_[*done.from]);
}

}
