#include "voxel_tanks/replay/audit.hpp"

#include <fmt/format.h>

#include "difference.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/replay/defense_members.hpp"
#include "voxel_tanks/replay/mind_members.hpp"
#include "voxel_tanks/replay/playback.hpp"

namespace vt::replay {

namespace {

struct Finding {
    Fault fault;
    std::string explanation;
};

template <class Value>
void require_same(Fault fault, std::string_view what, const Value& claimed, const Value& truth,
                  std::string_view source_of_truth) {
    if (const auto difference = first_difference(claimed, truth))
        throw Finding{fault, fmt::format("{}{} is {}, but {} {}", what, difference->place,
                                         difference->claimed, source_of_truth, difference->truth)};
}

template <Match M>
class Auditor {
public:
    Auditor(const Recording<M>& recording, const AuditTerms& terms)
        : recording_(recording), terms_(terms), playback_(recording) {}

    bool is_older() const {
        const Fingerprint fingerprint = fingerprint_of(recording_.rules, setup().difficulty);
        return fingerprint != fingerprint_of(M::rules_for(setup()), setup().difficulty) &&
               std::ranges::count(terms_.released, fingerprint) > 0;
    }

    void play_through() {
        if (!is_older()) {
            require_same(Fault::rules, "rules", recording_.rules, M::rules_for(setup()),
                         fmt::format("this version's {} rules have", name_of(setup().difficulty)));
            admit(recording_.maps.front(), [this] { return M::first_map(setup()); });
        }
        while (!playback_.is_over()) {
            if (terms_.stop.stop_requested()) throw Finding{Fault::interrupted, "the check was interrupted"};
            if (playback_.next_map() != nullptr)
                open_next_map();
            else
                play_tick();
        }
        check_claim();
    }

    void check_snapshot(const Save<M>& save) const {
        require_same(Fault::snapshot, "snapshot", save.snapshot, playback_.match(), "the commands lead to");
        if (referee_)
            require_same(Fault::snapshot, "memory", save.memory, referee_->memory(), "the commands lead to");
    }

    void check_signature() const {
        if (recording_.signature.edited)
            throw Finding{Fault::signature, "the game went on from an edited save"};
        if (recording_.seal != seal_of(summary_of(recording_), playback_.match().checksum()))
            throw Finding{
                Fault::signature,
                "the seal does not match: the game's number, seed, driver or last commands were changed"};
    }

private:
    const typename M::Setup& setup() const { return recording_.setup; }

    std::string moment() const {
        return fmt::format("at tick {} ({} {})", playback_.now().count(), stage_name(M::mode),
                           playback_.match().stage());
    }

    template <class MakeMap>
    void admit(const typename M::Map& map, MakeMap true_map) {
        const auto source = fmt::format("seed {} gives", setup().seed);
        try {
            require_same(Fault::map, fmt::format("maps[{}]", &map - recording_.maps.data()), map, true_map(),
                         source);
        } catch (const BadInput& problem) {
            throw Finding{Fault::map, problem.what()};
        }
        referee_.emplace(playback_.match(), setup(), recording_.rules);
    }

    void open_next_map() {
        if constexpr (HasLevels<M>) {
            const M cleared = playback_.match();
            const typename M::Map& map = *playback_.next_map();
            playback_.advance();
            if (referee_) admit(map, [&] { return cleared.next_map(setup()); });
        }
    }

    void play_tick() {
        if (referee_)
            if (const auto objection =
                    referee_->objection_to(playback_.orders_due(), playback_.match(), recording_.rules))
                throw Finding{Fault::enemy, fmt::format("{} {}", moment(), *objection)};
        playback_.advance();
        if (terms_.on_tick) terms_.on_tick(playback_.now());
        if (playback_.now() % checkpoint_interval != Ticks::zero()) return;
        if (recording_.checkpoints.at(playback_.now() / checkpoint_interval - 1) !=
            checkpoint_of(playback_.match().checksum()))
            throw Finding{
                Fault::course,
                fmt::format("{} the game has left its recorded course, which it still followed at tick {}",
                            moment(), (playback_.now() - checkpoint_interval).count())};
    }

    void check_claim() const {
        const Claim& claim = recording_.claim;
        require_same(Fault::claim, "the number of ticks", claim.ticks, playback_.now(),
                     "the game stops after");
        require_same(Fault::claim, "the score", claim.score, playback_.match().state.score,
                     "the commands lead to");
        require_same(Fault::claim, fmt::format("the {}", stage_name(M::mode)), claim.stage,
                     playback_.match().stage(), "the commands lead to");
        if (playback_.has_leftovers())
            throw Finding{Fault::course,
                          fmt::format("the game ends {}, but commands or maps follow", moment())};
    }

    const Recording<M>& recording_;
    const AuditTerms& terms_;
    Playback<M> playback_;
    std::optional<typename M::Opponents> referee_;
};

template <Match M>
Audit audit_of(const Recording<M>& recording, const Save<M>* save, const AuditTerms& terms) {
    Auditor<M> auditor(recording, terms);
    try {
        auditor.play_through();
        if (save != nullptr) auditor.check_snapshot(*save);
        auditor.check_signature();
    } catch (const Finding& finding) {
        return {finding.fault, finding.explanation};
    }
    return {.older = auditor.is_older()};
}

}

Audit audit(const AnyRecording& recording, const AuditTerms& terms) {
    return std::visit([&]<Match M>(const Recording<M>& known) { return audit_of<M>(known, nullptr, terms); },
                      recording);
}

Audit audit(const AnySave& save, const AuditTerms& terms) {
    return std::visit([&](const auto& known) { return audit_of(known.recording, &known, terms); }, save);
}

}
