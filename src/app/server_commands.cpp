#include <ostream>

#include <fmt/format.h>

#include "commands.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/online/sync.hpp"
#include "voxel_tanks/online/sync_state.hpp"
#include "voxel_tanks/profile/profile.hpp"

namespace vt::app {
namespace {

class OpenProfile {
public:
    OpenProfile(const Options& options, const Console& console)
        : profile_(options.data_folder), console_(console) {
        profile_.finish_tasks();
    }

    ~OpenProfile() {
        for (const profile::Notice& notice : profile_.notices())
            console_.errors << "voxel-tanks: " << notice.report << '\n';
    }

    OpenProfile(const OpenProfile&) = delete;
    OpenProfile& operator=(const OpenProfile&) = delete;

    profile::DataFolder& folder() { return profile_.data_folder(); }
    const std::string& name() const { return profile_.settings().name; }

    online::Account account() {
        if (auto joined = online::load_account(folder())) return std::move(*joined);
        throw BadInput("this device has joined no server: use join URL --name NAME");
    }

private:
    profile::Profile profile_;
    const Console& console_;
};

}

void join_server(const Options& options, const Console& console) {
    OpenProfile profile(options, console);
    if (const auto joined = online::load_account(profile.folder()))
        throw BadInput(fmt::format("this device has joined {} as {}: leave first", joined->address.url(),
                                   joined->membership.name));
    const online::Account account = online::join(
        profile.folder(),
        {options.server, options.player_name, options.invite, options.link_code, profile.name()});
    if (!account.address.is_encrypted())
        console.errors << fmt::format(
            "voxel-tanks: warning: {} is not encrypted, so others on the network can read your token and "
            "games\n",
            account.address.url());
    const online::SyncState state = load_sync_state(profile.folder(), account).value_or(online::SyncState{});
    if (const auto withheld =
            std::ranges::count(state.copies, online::CopyState::withheld, &online::ServerCopy::state);
        withheld > 0)
        console.errors << fmt::format(
            "voxel-tanks: warning: games from version 1.0 under another name may be friends', so they stay "
            "on this device: {}\n",
            withheld);
    console.out << formats::compact({{"server", account.address.url()}, {"name", account.membership.name}})
                << '\n';
}

void print_link_code(const Options& options, const Console& console) {
    console.out << OpenProfile(options, console).account().connect().link_code() << '\n';
}

void sync_with_server(const Options& options, const Console& console) {
    OpenProfile profile(options, console);
    const online::SyncReport report = online::synchronize(profile.folder(), profile.account());
    for (const online::Failure& refusal : report.refusals)
        console.errors << "voxel-tanks: warning: " << printable(refusal.what()) << '\n';
    if (report.failure) throw online::Failure(*report.failure);
    console.out << online::report_line(report) << '\n';
    if (report.waiting > 0) throw BadInput("the server has not checked every game yet: sync again later");
}

void leave_server(const Options& options, const Console& console) {
    OpenProfile profile(options, console);
    online::leave(profile.folder(), profile.account(),
                  options.erases_player ? online::Erasure::erase_player : online::Erasure::keep_player);
}

}
