#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace vt::profile {

std::string safe_map_name(std::string_view wanted);
std::string first_vacant_name(const std::string& name,
                              const std::function<bool(const std::string&)>& is_taken);
std::string vacant_map_name(std::string_view wanted, const std::vector<std::string>& listed,
                            const std::function<bool(const std::string&)>& is_taken_otherwise = {});
std::string in_lower_case(std::string_view name);
bool is_listed_before(std::string_view one, std::string_view other);

}
