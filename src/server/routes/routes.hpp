#pragma once

#include "call.hpp"

namespace vt::server {

Admission admit(Site& site, const Request& request);

Response post_player(const Call& call);
Response delete_player(const Call& call);
Response post_link_code(const Call& call);
Response post_device(const Call& call);
Response delete_device(const Call& call);

Response post_game(const Call& call);
Response get_games(const Call& call);
Response get_game(const Call& call);
Response get_game_file(const Call& call);
Response delete_game(const Call& call);
Response get_scores(const Call& call);

Response get_page(const Call& call);
Response get_page_file(const Call& call);

}
