#pragma once

#include "round_trip.hpp"
#include "voxel_tanks/api/table_query.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/game_outline.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/online/failure.hpp"
#include "voxel_tanks/online/sync_state.hpp"

namespace vt::fuzz {

template <class Read>
void accept_or_refuse(Read read) {
    try {
        read();
    } catch (const BadInput&) {
        return;
    }
}

inline api::Query query_in(std::string_view text) {
    api::Query query;
    while (!text.empty()) {
        const std::string_view parameter = text.substr(0, text.find('&'));
        query.emplace(parameter.substr(0, parameter.find('=')), parameter.substr(parameter.find('=') + 1));
        text.remove_prefix(std::min(text.size(), parameter.size() + 1));
    }
    return query;
}

inline void try_upload(std::string_view text) {
    accept_or_refuse([&] { formats::outline_of(text); });
    formats::require_known_rules(text);
    const formats::StoredGame game = formats::parse_stored_game(text);
    require_round_trip(
        formats::version_of(game),
        [](std::string_view line) {
            const formats::Json document = formats::parse_json(line);
            return formats::game_version_in(formats::JsonNode(document));
        },
        [](const formats::GameVersion& version) { return formats::compact(json_of(version)); });
}

inline void try_query(std::string_view text) {
    const api::Query query = query_in(text);
    if (api::paging_in(query).offset() < 0) throw std::logic_error("a page begins before the table");
    require_round_trip(
        api::leaderboard_in(query),
        [](std::string_view written) { return api::leaderboard_in(query_in(written)); }, api::query_of);
}

template <class Read>
void try_message(const formats::Json& document, Read read) {
    accept_or_refuse([&] {
        require_round_trip(
            read(formats::JsonNode(document)),
            [&](std::string_view written) {
                const formats::Json again = formats::parse_json(written);
                return read(formats::JsonNode(again));
            },
            [](const auto& message) { return formats::compact(api::json_of(message)); });
    });
}

inline void try_reply(std::string_view text) {
    const formats::Json document = formats::parse_json(text);
    try_message(document, api::membership_in);
    try_message(document, api::receipt_in);
    try_message(document, api::listed_games_in);
    try_message(document, api::table_rows_in);
    accept_or_refuse([&] { api::error_in(formats::JsonNode(document)); });
    api::link_code_in(formats::JsonNode(document));
}

inline void try_account(std::string_view text) {
    if (online::is_address(text) && !online::Address(text).url().starts_with("http"))
        throw std::logic_error("an address has another scheme");
    const online::Account owner{online::Address("example.org"), {api::PlayerId{1}, "Ana", ""}};
    accept_or_refuse([&] { online::parse_sync_state(text, owner); });
    online::parse_account(text);
}

}
