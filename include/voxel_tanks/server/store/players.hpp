#pragma once

#include "voxel_tanks/api/messages.hpp"
#include "voxel_tanks/core/case_folding.hpp"
#include "voxel_tanks/server/daily.hpp"
#include "voxel_tanks/server/store/sqlite.hpp"

namespace vt::server {

using api::PlayerId;

api::Membership add_player(Connection& store, std::string_view wanted_name, Time now);
std::optional<PlayerId> player_with_token(Connection& store, std::string_view token);
std::optional<PlayerId> player_named(Connection& store, std::string_view name);
std::string issue_link_code(Connection& store, PlayerId player, Time now);
std::optional<api::Membership> redeem_link_code(Connection& store, std::string_view typed, Time now);
void revoke_token(Connection& store, std::string_view token);
void erase_player(Connection& store, PlayerId player);

}
