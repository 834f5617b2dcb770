#pragma once

#include "voxel_tanks/app/command_line.hpp"
#include "voxel_tanks/app/options.hpp"

namespace vt::app {

void play(Options options, const Console& console);
void simulate(const Options& options, const Console& console);
void watch(Options options, const Console& console);
void verify(const Options& options, const Console& console);
void import_replay(const Options& options, const Console& console);
void list_scores(const Options& options, const Console& console);
void join_server(const Options& options, const Console& console);
void print_link_code(const Options& options, const Console& console);
void sync_with_server(const Options& options, const Console& console);
void leave_server(const Options& options, const Console& console);
void print_generated_map(const Options& options, const Console& console);
void print_map_code(const Options& options, const Console& console);
void check_map(const Options& options, const Console& console);

}
