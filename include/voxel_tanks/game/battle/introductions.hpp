#pragma once

#include <variant>

#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/game/outputs.hpp"
#include "voxel_tanks/game/services.hpp"

namespace vt::game {

using GuideEntry = std::variant<battle::TankKind, battle::ThingKind>;

std::vector<GuideEntry> entries_met(const profile::Settings& settings);
std::string title_of(const ui::Texts& texts, GuideEntry entry);
std::string description_of(const ui::Texts& texts, GuideEntry entry);

std::string briefing_of(const ui::Texts& texts, battle::MissionNumber mission,
                        const battle::MissionTerms& terms);
std::string briefing_of(const ui::Texts& texts, battle::MissionNumber mission, const battle::State& state,
                        const battle::Rules& rules);

class Introductions {
public:
    void watch(const battle::State& state, const battle::Rules& rules, profile::Profile& profile,
               Outputs& outputs);
    void introduce(GuideEntry entry, profile::Profile& profile, Outputs& outputs);
    bool is_showing() const { return shown_.has_value(); }
    std::optional<Message> message(const ui::Texts& texts) const;

private:
    std::optional<GuideEntry> shown_;
    Ticks time_left_{};
};

}
