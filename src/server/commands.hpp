#pragma once

#include <filesystem>

#include "checks/worker.hpp"

namespace vt::server {

struct Options {
    std::string host = "127.0.0.1";
    int port = 8036;
    std::filesystem::path database = "voxel-tanks-server.sqlite";
    std::string invite;
    bool is_behind_proxy = false;
    WorkerLimits worker_limits;
    std::string operand;
};

void serve(const Options& options);
void remove_player(const Options& options);
void print_link_code(const Options& options);
void remove_game(const Options& options);
void back_up(const Options& options);
void check_standard_input(const Options& options);

}
