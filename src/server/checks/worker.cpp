#include "worker.hpp"

#include <csignal>
#include <fstream>
#include <iostream>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "verdict.hpp"
#include "voxel_tanks/io/files.hpp"

namespace vt::server {
namespace {

constexpr int milliseconds_between_looks = 100;
constexpr int worker_niceness = 10;
constexpr std::size_t pipe_piece_bytes = 16 * io::kilobytes;

void require_started(int error) {
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a worker");
}

class WorkerProcess {
public:
    WorkerProcess(int input, WorkerLimits allowed) {
        std::array<int, 2> ends{};
        require_started(pipe2(ends.data(), O_CLOEXEC) == 0 ? 0 : errno);
        output_ = ends.front();
        const int error = spawn(input, ends.back(), allowed);
        close(ends.back());
        if (error != 0) close(output_);
        require_started(error);
    }

    ~WorkerProcess() {
        if (id_ != 0) kill(id_, SIGKILL);
        if (id_ != 0) wait_for_success();
        close(output_);
    }

    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;

    bool read_more(std::string& output) const {
        pollfd waiting{.fd = output_, .events = POLLIN};
        if (poll(&waiting, 1, milliseconds_between_looks) <= 0) return true;
        std::array<char, pipe_piece_bytes> piece{};
        const ssize_t length = read(output_, piece.data(), piece.size());
        if (length > 0) output.append(piece.data(), length);
        return length > 0;
    }

    bool wait_for_success() {
        int status = 0;
        return waitpid(std::exchange(id_, 0), &status, 0) > 0 && status == 0;
    }

private:
    int spawn(int input, int output, WorkerLimits allowed) {
        std::array<std::string, 3> words{"voxel-tanks-server", worker_command,
                                         fmt::format("--check-megabytes={}", allowed.megabytes)};
        const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
        posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
        const int error = posix_spawn(&id_, "/proc/self/exe", &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        return error;
    }

    pid_t id_ = 0;
    int output_ = -1;
};

void limit_memory_growth(int megabytes) {
    rlim_t pages_mapped = 0;
    std::ifstream("/proc/self/statm") >> pages_mapped;
    const rlim_t bytes = pages_mapped * getpagesize() + megabytes * io::megabytes;
    const rlimit limit{bytes, bytes};
    if (setrlimit(RLIMIT_AS, &limit) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot limit memory");
}

Verdict judge_standard_input(WorkerLimits allowed) {
    try {
        return judge(std::string(std::istreambuf_iterator<char>(std::cin), {}));
    } catch (const std::bad_alloc&) {
        return Refusal{fmt::format("its check needed more than the limit of {} MB", allowed.megabytes), true};
    }
}

}

std::optional<Verdict> check_in_worker(TemporaryFile& game, WorkerLimits allowed,
                                       const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{allowed.seconds};
    WorkerProcess worker(game.rewound_descriptor(), allowed);
    std::string output;
    while (worker.read_more(output)) {
        if (stop.stop_requested()) return std::nullopt;
        if (std::chrono::steady_clock::now() > deadline)
            return Refusal{fmt::format("its check took longer than the limit of {} s", allowed.seconds),
                           true};
    }
    if (!worker.wait_for_success()) return Refusal{"the worker that checked it died", true};
    return verdict_in(output);
}

void work_as_worker(WorkerLimits allowed) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setpriority(PRIO_PROCESS, 0, worker_niceness);
    std::ios::sync_with_stdio(false);
    limit_memory_growth(allowed.megabytes);
    std::cout << verdict_bytes(judge_standard_input(allowed));
}

}
