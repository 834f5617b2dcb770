#pragma once

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/replay/playback.hpp"
#include "voxel_tanks/verification/difference.hpp"
#include "voxel_tanks/verification/verify.hpp"

namespace vt::verification {

template <replay::Match M>
bool has_rules_of_its_edition(const replay::Recording<M>& recording) {
    const auto released = M::rules_for(recording.rules.edition, recording.setup.difficulty);
    return released && !first_difference(recording.rules, *released);
}

template <replay::Match M>
class Verifier {
public:
    static Verification verify(const replay::Recording<M>& recording, const VerifyOptions& options = {});
    static Verification verify(const replay::Save<M>& save, const VerifyOptions& options = {});

private:
    struct Failure {
        Fault fault;
        std::string explanation;
    };

    Verifier(const replay::Recording<M>& recording, const VerifyOptions& options)
        : recording_(recording),
          options_(options),
          playback_(recording),
          opponents_(playback_.match(), setup(), rules()) {}

    const typename M::Setup& setup() const { return recording_.setup; }
    const typename M::Rules& rules() const { return recording_.rules; }

    Verification check_all(const replay::Save<M>* save) {
        try {
            check_rules();
            check_map(recording_.maps.front(), [this] { return M::first_map(setup(), rules()); });
            play_through();
            check_claim();
            if (save != nullptr) check_snapshot(*save);
            check_seal();
        } catch (const Failure& failure) {
            return {failure.fault, failure.explanation};
        }
        return {.older = rules().edition < M::current_edition};
    }

    void check_rules() const {
        const int edition = edition_number(rules().edition);
        const auto released = M::rules_for(rules().edition, setup().difficulty);
        if (!released)
            throw Failure{
                Fault::rules,
                fmt::format("rules.edition is {}, which this version does not know: its newest is {}",
                            edition, edition_number(M::current_edition))};
        const std::string owner =
            rules().edition == M::current_edition ? "this version" : fmt::format("edition {}", edition);
        require_same(Fault::rules, "rules", rules(), *released,
                     fmt::format("{}'s {} rules have", owner, name_of(setup().difficulty)));
    }

    template <class MakeMap>
    void check_map(const typename M::Map& map, MakeMap true_map) const {
        try {
            require_same(Fault::map, fmt::format("maps[{}]", &map - recording_.maps.data()), map, true_map(),
                         fmt::format("seed {} gives", setup().seed));
        } catch (const BadInput& problem) {
            throw Failure{Fault::map, problem.what()};
        }
    }

    void play_through() {
        while (!playback_.is_over()) {
            if (options_.stop.stop_requested())
                throw Failure{Fault::interrupted, "the check was interrupted"};
            if (playback_.next_map() != nullptr)
                open_next_map();
            else
                play_tick();
        }
    }

    void open_next_map() {
        if constexpr (replay::HasLevels<M>) {
            check_map(*playback_.next_map(), [this] { return playback_.match().next_map(setup(), rules()); });
            playback_.advance();
            opponents_ = {playback_.match(), setup(), rules()};
        }
    }

    void play_tick() {
        const M& match = playback_.match();
        if (const auto mismatch =
                match.find_wrong_command(playback_.due_commands(), opponents_.decide(match, rules())))
            throw Failure{Fault::enemy, fmt::format("{} {}", moment(), *mismatch)};
        playback_.advance();
        if (options_.on_tick) options_.on_tick(playback_.now());
        if (playback_.now() % replay::checkpoint_interval == Ticks::zero()) check_checkpoint();
    }

    void check_checkpoint() const {
        if (recording_.checkpoints.at(playback_.now() / replay::checkpoint_interval - 1) !=
            replay::checkpoint_of(recording_, playback_.match()))
            throw Failure{
                Fault::desync,
                fmt::format("{} the game has left its recorded course, which it still followed at tick {}",
                            moment(), (playback_.now() - replay::checkpoint_interval).count())};
    }

    void check_claim() const {
        const replay::Claim& claim = recording_.claim;
        require_same(Fault::claim, "the number of ticks", claim.ticks, playback_.now(),
                     "the game stops after");
        require_same(Fault::claim, "the score", claim.score, playback_.match().state.score,
                     "the commands lead to");
        require_same(Fault::claim, fmt::format("the {}", stage_name(M::mode)), claim.stage,
                     playback_.match().stage(), "the commands lead to");
        const replay::RunClaim earned = run_claim_of(playback_.match());
        require_same(Fault::claim, "victory", claim.run.victory, earned.victory, "the commands lead to");
        require_same(Fault::claim, "upgrades", claim.run.upgrades, earned.upgrades, "the commands lead to");
        if (playback_.has_leftovers())
            throw Failure{Fault::desync,
                          fmt::format("the game ends {}, but commands or maps follow", moment())};
    }

    void check_snapshot(const replay::Save<M>& save) const {
        require_same(Fault::snapshot, "snapshot", save.snapshot, playback_.match(), "the commands lead to");
        require_same(Fault::snapshot, "memory", save.memory, opponents_.memory(), "the commands lead to");
    }

    void check_seal() const {
        if (recording_.metadata.edited) throw Failure{Fault::seal, "the game went on from an edited save"};
        if (recording_.seal != replay::seal_of(recording_, playback_.match()))
            throw Failure{
                Fault::seal,
                "the seal does not match: the game's number, seed, driver or last commands were changed"};
    }

    std::string moment() const {
        return fmt::format("at tick {} ({} {})", playback_.now().count(), stage_name(M::mode),
                           playback_.match().stage());
    }

    template <class Value>
    static void require_same(Fault fault, std::string_view what, const Value& claimed, const Value& truth,
                             std::string_view source_of_truth) {
        if (const auto difference = first_difference(claimed, truth))
            throw Failure{fault, fmt::format("{}{} is {}, but {} {}", what, difference->place,
                                             difference->claimed, source_of_truth, difference->truth)};
    }

    const replay::Recording<M>& recording_;
    const VerifyOptions& options_;
    replay::Playback<M> playback_;
    typename M::Opponents opponents_;
};

template <replay::Match M>
Verification Verifier<M>::verify(const replay::Recording<M>& recording, const VerifyOptions& options) {
    return Verifier(recording, options).check_all(nullptr);
}

template <replay::Match M>
Verification Verifier<M>::verify(const replay::Save<M>& save, const VerifyOptions& options) {
    return Verifier(save.recording, options).check_all(&save);
}

extern template class Verifier<replay::BattleMatch>;
extern template class Verifier<replay::CampaignMatch>;
extern template class Verifier<replay::ExpeditionMatch>;
extern template class Verifier<replay::DefenseMatch>;
extern template class Verifier<replay::SiegeMatch>;

}
