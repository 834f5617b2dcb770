#include "synchronizer.hpp"

#include <condition_variable>

#include <fmt/format.h>

namespace vt::online {
namespace {

using std::chrono::milliseconds;

constexpr int uploads_between_waits = 100;
constexpr int most_bad_downloads = 3;
constexpr milliseconds first_pause{20};
constexpr milliseconds longest_pause{1'000};
constexpr std::chrono::seconds longest_wait_for_a_verdict{20};
constexpr int ticks_checked_per_second = 10'000;

bool is_waiting(const ServerCopy& copy) {
    return copy.state == CopyState::waiting;
}

bool is_on_server(const ServerCopy& copy) {
    return is_waiting(copy) || copy.state == CopyState::stored;
}

CopyState state_after(const api::Receipt& receipt) {
    if (receipt.status == api::Status::refused)
        return receipt.may_pass_later ? CopyState::deferred : CopyState::refused;
    if (receipt.removed) return CopyState::removed;
    return receipt.status == api::Status::waiting ? CopyState::waiting : CopyState::stored;
}

void pause_for(milliseconds time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

}

Synchronizer::Synchronizer(profile::DataFolder& folder, const Account& account, const Timeouts& timeouts,
                           SyncReport& report)
    : data_folder_(folder),
      account_(account),
      report_(report),
      server_(account.connect(timeouts)),
      stored_state_(load_sync_state(folder, account).value_or(SyncState{})) {}

void Synchronizer::run(SyncExtent extent) {
    listed_ = server_.games();
    local_ = folder_.own_games_oldest_first();
    forget_copies_to_fetch_again();
    match_listed_games();
    remove_obsolete_copies();
    if (extent == SyncExtent::both_ways) {
        receive_new_games(formats::GameKind::save);
        ask_about_unlisted_copies();
        receive_new_games(formats::GameKind::replay);
        local_ = folder_.own_games_oldest_first();
    }
    send_new_games(extent);
    if (extent == SyncExtent::both_ways) await_verdicts();
    remove_obsolete_copies();
    forget_spent_copies();
    report_.waiting = static_cast<int>(ids_where(is_waiting).size());
}

void Synchronizer::store_state() {
    if (state_ == stored_state_) return;
    store_sync_state(data_folder_, account_, state_);
    stored_state_ = state_;
}

void Synchronizer::forget_copies_to_fetch_again() {
    const bool were_all_lost = folder_.were_all_saves_lost();
    std::erase_if(state_.copies, [&](const ServerCopy& copy) {
        const auto is_earlier = [&](const profile::LocalGame& game) {
            return copy.is_of_same_file(game.version) && game.summary.claim.ticks < copy.ticks;
        };
        const bool is_lost =
            is_deleted(copy) &&
            (were_all_lost || folder_.damaged_copies_of(copy.local.game) > copy.damaged_copies);
        return is_on_server(copy) && (is_lost || std::ranges::any_of(local_, is_earlier));
    });
    store_state();
    folder_.forget_loss_of_saves();
}

void Synchronizer::match_listed_games() {
    for (const api::ListedGame& game : listed_) {
        auto known = std::ranges::find_if(state_.copies, [&](const ServerCopy& copy) {
            return copy.id ? copy.id == game.id : copy.remote == game.version;
        });
        if (const profile::LocalGame* same = local_game(game.version);
            known == state_.copies.end() && same != nullptr)
            known =
                state_.copies.insert(known, new_copy(game.version, game.version, same->summary.claim.ticks));
        if (known == state_.copies.end() || known->state == CopyState::refused) continue;
        known->id = game.id;
        known->state = CopyState::stored;
    }
}

void Synchronizer::remove_obsolete_copies() {
    for (const api::UploadId& id : ids_where([this](const ServerCopy& copy) { return is_obsolete(copy); })) {
        server_.remove(id);
        std::erase_if(state_.copies, [&](const ServerCopy& copy) { return copy.id == id; });
        std::erase_if(listed_, [&](const api::ListedGame& game) { return game.id == id; });
    }
}

bool Synchronizer::is_obsolete(const ServerCopy& copy) const {
    const auto supersedes_it = [&](const ServerCopy& other) {
        return other.state == CopyState::stored && other.is_of_same_file(copy.local) &&
               other.local != copy.local && local_game(other.local) != nullptr;
    };
    return is_on_server(copy) && (is_deleted(copy) || std::ranges::any_of(state_.copies, supersedes_it));
}

void Synchronizer::receive_new_games(formats::GameKind kind) {
    int bad_downloads = 0;
    for (const api::ListedGame& game : listed_) {
        try {
            if (game.version.kind == kind && copy_with(game.id) == nullptr) receive(game);
        } catch (const Failure& failure) {
            if (failure.problem() == Problem::forged)
                state_.copies.push_back({{}, game.version, game.id, CopyState::refused});
            if (failure.problem() != Problem::newer &&
                (failure.problem() != Problem::forged || ++bad_downloads >= most_bad_downloads))
                throw;
            report_.failure = failure;
        }
    }
}

void Synchronizer::receive(const api::ListedGame& game) {
    const std::optional<std::string> text = server_.download(game.id);
    if (!text) return;
    const formats::StoredGame verified = verified_game_in(*text, server_.timeouts().stop);
    const replay::Summary summary = summary_of(formats::recording_in(verified));
    const bool is_wanted = game.version.kind == formats::GameKind::save || earns_a_row(summary);
    if (formats::version_of(verified) != game.version || !is_wanted)
        throw Failure(Problem::forged, "the server sent another game than it announced, which was not taken");
    const std::optional<profile::Filing> filing = folder_.file(verified, local_, server_.timeouts().stop);
    if (!filing) return;
    ServerCopy& copy =
        state_.copies.emplace_back(new_copy(filing->version, game.version, summary.claim.ticks));
    copy.id = game.id;
    copy.state = CopyState::stored;
    if (filing->was_written) ++report_.received;
    if (copy.is_save()) store_state();
}

void Synchronizer::ask_about_unlisted_copies() {
    const auto is_in_doubt = [this](const ServerCopy& copy) {
        return (is_on_server(copy) || copy.state == CopyState::deferred) &&
               std::ranges::count(listed_, *copy.id, &api::ListedGame::id) == 0;
    };
    for (const api::UploadId& id : ids_where(is_in_doubt)) ask_about(id);
}

void Synchronizer::send_new_games(SyncExtent extent) {
    for (const profile::LocalGame& game : local_) {
        const auto is_sent = [&](const ServerCopy& copy) {
            return copy.local == game.version && copy.state != CopyState::unsent;
        };
        if (std::ranges::any_of(state_.copies, is_sent)) continue;
        send(game);
        if (extent == SyncExtent::both_ways &&
            std::ranges::count_if(state_.copies, is_waiting) >= uploads_between_waits)
            await_verdicts();
    }
}

void Synchronizer::send(const profile::LocalGame& game) {
    std::optional<std::string> text = folder_.text_of(game);
    if (!text) return;
    const ServerCopy unsent =
        new_copy(game.version, {game.version.kind, game.summary.metadata.game, game.version.seal},
                 game.summary.claim.ticks);
    std::erase(state_.copies, unsent);
    state_.copies.push_back(unsent);
    if (unsent.is_save()) store_state();
    try {
        const api::Receipt receipt = server_.upload(std::move(*text));
        ++report_.sent;
        state_.copies.back().id = receipt.id;
        apply(receipt);
    } catch (const Failure& failure) {
        const bool is_bad_file =
            failure.code() == api::ErrorCode::bad_request || failure.code() == api::ErrorCode::too_large;
        if (!is_bad_file && failure.code() != api::ErrorCode::over_quota) throw;
        if (is_bad_file) state_.copies.back().state = CopyState::refused;
        report_.refusals.emplace_back(Problem::refused,
                                      fmt::format("{} was not taken: {}", game.file, failure.what()));
    }
}

void Synchronizer::await_verdicts() {
    for (const api::UploadId& id : ids_where(is_waiting)) {
        const auto is_undecided = [&] { return copy_with(id) != nullptr && is_waiting(*copy_with(id)); };
        const profile::LocalGame* game = is_undecided() ? local_game(copy_with(id)->local) : nullptr;
        const std::chrono::seconds for_its_length{
            game != nullptr ? game->summary.claim.ticks.count() / ticks_checked_per_second : 0};
        const auto deadline = std::chrono::steady_clock::now() + longest_wait_for_a_verdict + for_its_length;
        ask_about(id);
        for (milliseconds pause = first_pause; is_undecided(); pause = std::min(2 * pause, longest_pause)) {
            if (std::chrono::steady_clock::now() > deadline) return;
            pause_for(pause, server_.timeouts().stop);
            ask_about(id);
        }
    }
}

void Synchronizer::ask_about(const api::UploadId& id) {
    const std::optional<api::Receipt> receipt = server_.receipt_of(id);
    if (receipt && receipt->id != id)
        throw Failure(Problem::bad_reply, "the server answered about another game than was asked");
    if (receipt)
        apply(*receipt);
    else
        std::erase_if(state_.copies, [&](const ServerCopy& copy) { return copy.id == id; });
}

void Synchronizer::apply(const api::Receipt& receipt) {
    const CopyState state = state_after(receipt);
    std::vector<formats::GameVersion> ended_saves;
    for (ServerCopy& copy : state_.copies) {
        if (copy.id != receipt.id || copy.state == state) continue;
        const profile::LocalGame* game = local_game(copy.local);
        if (receipt.status == api::Status::refused && game != nullptr)
            report_.refusals.emplace_back(
                Problem::refused, fmt::format("the server refused {}: {}", game->file, receipt.reason));
        if (state == CopyState::stored && !receipt.ranked && !receipt.reason.empty() && game != nullptr)
            report_.refusals.emplace_back(
                Problem::unranked, fmt::format("{} is kept, but has no row: {}", game->file, receipt.reason));
        if (state == CopyState::removed && copy.is_save()) ended_saves.push_back(copy.local);
        copy.state = state;
    }
    for (const formats::GameVersion& save : ended_saves) set_aside(save);
}

void Synchronizer::set_aside(const formats::GameVersion& save) {
    if (!folder_.set_aside(save)) return;
    ++report_.set_aside;
    std::erase_if(state_.copies, [&](const ServerCopy& copy) {
        return copy.is_of_same_file(save) && copy.state != CopyState::removed;
    });
    store_state();
}

void Synchronizer::forget_spent_copies() {
    std::erase_if(state_.copies, [this](const ServerCopy& copy) {
        const bool is_listed = copy.id && std::ranges::count(listed_, *copy.id, &api::ListedGame::id) > 0;
        const bool may_have_arrived = copy.is_save() && copy.state == CopyState::unsent;
        const bool is_set_aside = copy.state == CopyState::removed && is_deleted(copy);
        return !is_on_server(copy) && !is_listed && !may_have_arrived && !is_set_aside &&
               local_game(copy.local) == nullptr;
    });
}

ServerCopy Synchronizer::new_copy(const formats::GameVersion& local, const formats::GameVersion& remote,
                                  Ticks ticks) const {
    return {.local = local,
            .remote = remote,
            .ticks = ticks,
            .damaged_copies = folder_.damaged_copies_of(local.game)};
}

bool Synchronizer::is_deleted(const ServerCopy& copy) const {
    return copy.is_save() && !folder_.has_save(copy.local.game);
}

ServerCopy* Synchronizer::copy_with(const api::UploadId& id) {
    const auto found =
        std::ranges::find_if(state_.copies, [&](const ServerCopy& copy) { return copy.id == id; });
    return found == state_.copies.end() ? nullptr : &*found;
}

const profile::LocalGame* Synchronizer::local_game(const formats::GameVersion& version) const {
    const auto found = std::ranges::find(local_, version, &profile::LocalGame::version);
    return found == local_.end() ? nullptr : &*found;
}

std::vector<api::UploadId> Synchronizer::ids_where(
    const std::function<bool(const ServerCopy&)>& is_wanted) const {
    std::vector<api::UploadId> ids;
    for (const ServerCopy& copy : state_.copies)
        if (copy.id && is_wanted(copy)) ids.push_back(*copy.id);
    return ids;
}

}
