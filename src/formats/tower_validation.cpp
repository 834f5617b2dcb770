#include <fmt/format.h>

#include "requirements.hpp"
#include "voxel_tanks/formats/schema/defense.hpp"
#include "voxel_tanks/formats/validation.hpp"

namespace vt::formats {
namespace {

void validate_tower(const defense::Tower& tower, const defense::Rules& rules) {
    require(rules.has(tower.kind) && (rules.branching || tower.total_rank() == 0),
            "a tower or its branch is not in the rules");
}

void validate_towers(const defense::Rules& rules) {
    require(!rules.branching ||
                rules.branching->branches.size() == rules.towers.size() * defense::branches_per_kind,
            "the branches do not match the towers");
}

void validate_build_state(const defense::BuildState& build_state, const defense::Rules& rules,
                          std::size_t pads) {
    require(build_state.pads.size() == pads, "the pads are not those of the map");
    for (const defense::Pad& pad : build_state.pads)
        if (pad.tower) validate_tower(*pad.tower, rules);
    for (const defense::Offer& offer : build_state.offers) validate_tower(offer.tower(), rules);
    for (std::size_t index = 0; index < pads; ++index)
        require(index_of(build_state.pads[index].id) == index, "the pads are not numbered in order");
}

std::size_t pads_on(const defense::Board& board) {
    return board.open_pads.size() + board.buried_pads.size();
}

std::size_t highest_pad_in(const defense::Command& command) {
    return std::visit(
        [](const auto& known) -> std::size_t {
            if constexpr (requires { known.pad; })
                return index_of(known.pad);
            else if constexpr (requires { known.from; })
                return index_of(std::max(known.from, known.to));
            else
                return 0;
        },
        command);
}

void validate_pads(const defense::Board& board) {
    require(pads_on(board) <= most_pads,
            fmt::format("the map has more than the limit of {} pads", most_pads));
}

void validate_command(const defense::Command& command, const defense::Board& board) {
    require(highest_pad_in(command) < pads_on(board), "a command names a pad that the map lacks");
}

void validate_site(const defense::State& state, const defense::Rules& rules, const defense::Board& board) {
    const std::size_t pads = pads_on(board);
    validate_build_state(state.build_state, rules, pads);
    for (const defense::BuildState& earlier : state.undo_steps) validate_build_state(earlier, rules, pads);
    require(state.entered <= state.spawns.size(), "more attackers have entered than the wave holds");
    for (const defense::Hazard& hazard : state.hazards)
        require(rules.branching && index_of(hazard.pad.value_or(defense::PadId{})) < pads,
                "a fire or a mine comes from no tower");
}

void validate_siege_field(const battle::State& field) {
    require(field.tanks.size() == 1 && !field.terms && field.things.empty() && field.crates.empty() &&
                field.loadouts.empty(),
            "the field of a siege holds more than the player's tank");
    const battle::Tank& tank = field.tanks.front();
    require(tank.id == battle::first_player && tank.kind == battle::TankKind::player && !tank.leader &&
                !tank.restraint && tank.size == battle::hull_size && is_on_a_lane(tank),
            "the tank is not the player's, or is off the field or between lanes");
    for (const battle::Shell& shell : field.shells)
        require(shell.owner == tank.id && is_on_a_lane(shell),
                "a shell has no owner, or is off the field or between lanes");
    for (const battle::Lob& lob : field.lobs) require(lob.owner == tank.id, "a lob has no owner");
}

}

void validate_game(const defense::Setup&, const defense::Rules& rules, std::span<const defense::Board> maps,
                   std::span<const replay::TimedDefenseCommand> timed_commands) {
    validate_towers(rules);
    validate_pads(maps.front());
    for (const replay::TimedDefenseCommand& timed : timed_commands)
        validate_command(timed.command, maps.front());
}

void validate_game(const siege::Setup&, const siege::Rules& rules, std::span<const siege::Board> maps,
                   std::span<const replay::TimedSiegeCommand> timed_commands) {
    require(rules.site.branching && rules.site.sells_only_offers && !rules.site.builds_during_waves &&
                rules.site.tiers.size() == defense::Rules{}.tiers.size() && !rules.field.expedition &&
                rules.field.most_crates == 0 && rules.site.towers.size() >= siege::offers_dealt,
            "the rules are not those of a siege");
    validate_towers(rules.site);
    validate_pads(maps.front().site);
    for (const replay::TimedSiegeCommand& timed : timed_commands)
        if (const auto* on_site = std::get_if<defense::Command>(&timed.command))
            validate_command(*on_site, maps.front().site);
}

void validate_snapshot(const replay::DefenseMatch& snapshot, const replay::DefenseMatch::Memory&,
                       const defense::Rules& rules, const defense::Board& map) {
    validate_site(snapshot.state, rules, map);
}

void validate_snapshot(const replay::SiegeMatch& snapshot, const replay::SiegeMatch::Memory&,
                       const siege::Rules& rules, const siege::Board& map) {
    const siege::State& state = snapshot.state;
    validate_site(state.site, rules.site, map.site);
    validate_siege_field(state.field);
    require(
        state.site.wave <= siege::last_wave && state.site.build_state.offers.size() == siege::offers_dealt,
        "the wave or the shop is not that of a siege");
    for (const siege::Charge& charge : state.charges)
        for (const defense::PadId lender : charge.lenders)
            require(index_of(lender) < pads_on(map.site), "a shell was charged on a pad that the map lacks");
}

}
