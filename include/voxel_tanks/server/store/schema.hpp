#pragma once

#include <span>

#include "voxel_tanks/server/store/sqlite.hpp"

namespace vt::server {

std::span<const std::string_view> schema_migrations();
void migrate(Connection& connection, std::span<const std::string_view> migrations);

}
