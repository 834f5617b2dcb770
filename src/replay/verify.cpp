#include "voxel_tanks/replay/verify.hpp"

#include <fmt/format.h>

#include "difference.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/replay/playback.hpp"
#include "voxel_tanks/replay/schema/blackboard.hpp"
#include "voxel_tanks/replay/schema/defense.hpp"

namespace vt::replay {

namespace {

struct Failure {
    Fault fault;
    std::string explanation;
};

template <class Value>
void require_same(Fault fault, std::string_view what, const Value& claimed, const Value& truth,
                  std::string_view source_of_truth) {
    if (const auto difference = first_difference(claimed, truth))
        throw Failure{fault, fmt::format("{}{} is {}, but {} {}", what, difference->place,
                                         difference->claimed, source_of_truth, difference->truth)};
}

template <Match M>
class Verifier {
public:
    Verifier(const Recording<M>& recording, const VerifyOptions& options)
        : recording_(recording), options_(options), playback_(recording) {}

    bool is_older() const {
        const Fingerprint fingerprint = fingerprint_of(recording_.rules, setup().difficulty);
        return fingerprint != fingerprint_of(M::rules_for(setup()), setup().difficulty) &&
               std::ranges::count(options_.released, fingerprint) > 0;
    }

    void play_through() {
        if (!is_older()) {
            require_same(Fault::rules, "rules", recording_.rules, M::rules_for(setup()),
                         fmt::format("this version's {} rules have", name_of(setup().difficulty)));
            check_map(recording_.maps.front(), [this] { return M::first_map(setup()); });
        }
        while (!playback_.is_over()) {
            if (options_.stop.stop_requested())
                throw Failure{Fault::interrupted, "the check was interrupted"};
            if (playback_.next_map() != nullptr)
                open_next_map();
            else
                play_tick();
        }
        check_claim();
    }

    void check_snapshot(const Save<M>& save) const {
        require_same(Fault::snapshot, "snapshot", save.snapshot, playback_.match(), "the commands lead to");
        if (reference_opponents_)
            require_same(Fault::snapshot, "memory", save.memory, reference_opponents_->memory(),
                         "the commands lead to");
    }

    void check_metadata() const {
        if (recording_.metadata.edited) throw Failure{Fault::seal, "the game went on from an edited save"};
        if (recording_.seal != seal_of(summary_of(recording_), playback_.match().checksum()))
            throw Failure{
                Fault::seal,
                "the seal does not match: the game's number, seed, driver or last commands were changed"};
    }

private:
    const typename M::Setup& setup() const { return recording_.setup; }

    std::string moment() const {
        return fmt::format("at tick {} ({} {})", playback_.now().count(), stage_name(M::mode),
                           playback_.match().stage());
    }

    template <class MakeMap>
    void check_map(const typename M::Map& map, MakeMap true_map) {
        const auto source = fmt::format("seed {} gives", setup().seed);
        try {
            require_same(Fault::map, fmt::format("maps[{}]", &map - recording_.maps.data()), map, true_map(),
                         source);
        } catch (const BadInput& problem) {
            throw Failure{Fault::map, problem.what()};
        }
        reference_opponents_.emplace(playback_.match(), setup(), recording_.rules);
    }

    void open_next_map() {
        if constexpr (HasLevels<M>) {
            const M cleared = playback_.match();
            const typename M::Map& map = *playback_.next_map();
            playback_.advance();
            if (reference_opponents_) check_map(map, [&] { return cleared.next_map(setup()); });
        }
    }

    void play_tick() {
        if (reference_opponents_)
            if (const auto objection = reference_opponents_->objection_to(
                    playback_.due_commands(), playback_.match(), recording_.rules))
                throw Failure{Fault::enemy, fmt::format("{} {}", moment(), *objection)};
        playback_.advance();
        if (options_.on_tick) options_.on_tick(playback_.now());
        if (playback_.now() % checkpoint_interval != Ticks::zero()) return;
        if (recording_.checkpoints.at(playback_.now() / checkpoint_interval - 1) !=
            checkpoint_of(playback_.match().checksum()))
            throw Failure{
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
            throw Failure{Fault::course,
                          fmt::format("the game ends {}, but commands or maps follow", moment())};
    }

    const Recording<M>& recording_;
    const VerifyOptions& options_;
    Playback<M> playback_;
    std::optional<typename M::Opponents> reference_opponents_;
};

template <Match M>
Verification verification_of(const Recording<M>& recording, const Save<M>* save,
                             const VerifyOptions& options) {
    Verifier<M> verifier(recording, options);
    try {
        verifier.play_through();
        if (save != nullptr) verifier.check_snapshot(*save);
        verifier.check_metadata();
    } catch (const Failure& failure) {
        return {failure.fault, failure.explanation};
    }
    return {.older = verifier.is_older()};
}

}

Verification verify(const AnyRecording& recording, const VerifyOptions& options) {
    return std::visit(
        [&]<Match M>(const Recording<M>& known) { return verification_of<M>(known, nullptr, options); },
        recording);
}

Verification verify(const AnySave& save, const VerifyOptions& options) {
    return std::visit([&](const auto& known) { return verification_of(known.recording, &known, options); },
                      save);
}

}
