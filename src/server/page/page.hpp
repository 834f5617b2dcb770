#pragma once

#include "voxel_tanks/api/table_query.hpp"
#include "voxel_tanks/server/daily.hpp"
#include "voxel_tanks/server/store/sqlite.hpp"

namespace vt::server {

std::string front_page(Connection& store, const api::Query& query, Time now);
std::string table_page(Connection& store, const api::Query& query, Time now);

}
