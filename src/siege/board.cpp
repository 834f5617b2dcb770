#include "voxel_tanks/siege/board.hpp"

#include "voxel_tanks/battle/hull.hpp"

namespace vt::siege {
namespace {

using defense::Cell;

constexpr int longest_line = 3;
constexpr int shortest_line = 2;
constexpr int long_lines = 3;
constexpr int ponds = 2;
constexpr Length usual_reach = defense::range_units(165);
constexpr int least_road_seen = 78;
constexpr int most_road_seen = 96;
constexpr int farthest_road_from_line = 2;
constexpr int board_stream = 1;

struct PadLine {
    Cell post;
    Direction direction;
    int length;

    Cell pad(int number) const { return moved(post, direction, number + 1); }
};

constexpr Tile corner_of(Cell cell) {
    return {cell.x * defense::cell_tiles, cell.y * defense::cell_tiles};
}

class BoardPlanner {
public:
    BoardPlanner(const defense::BoardSpec& spec, Random& random)
        : spec_(spec), random_(random), road_(winding_road(spec, random)) {
        add_mud(road_, spec, random);
        fill_cell(obstacles_, road_.cells.front().cell, Terrain::water);
        fill_cell(obstacles_, road_.cells.back().cell, Terrain::water);
    }

    std::optional<Board> planned() {
        for (int line = 0; std::ssize(pads_) < spec_.pads; ++line) {
            const int left = spec_.pads - static_cast<int>(pads_.size());
            if (!add_line(line < long_lines || left == longest_line ? longest_line : shortest_line))
                return std::nullopt;
        }
        if (!sees_enough_road()) return std::nullopt;
        for (int pond = 0; pond < ponds; ++pond) add_pond();
        const auto first_buried = pads_.begin() + spec_.open_pads;
        return Board{{road_, {pads_.begin(), first_buried}, {first_buried, pads_.end()}},
                     ground_,
                     corner_of(posts_.front())};
    }

private:
    bool is_road(Cell cell) const {
        return std::ranges::count(road_.cells, cell, &defense::RoadCell::cell) > 0;
    }

    bool sees_enough_road() const {
        std::ptrdiff_t seen = 0;
        for (const Cell pad : std::span(pads_).first(spec_.open_pads))
            seen += std::ranges::count_if(road_.cells, [pad](const defense::RoadCell& paved) {
                return within(centre_of(pad), centre_of(paved.cell), usual_reach);
            });
        return seen >= least_road_seen && seen <= most_road_seen;
    }

    bool is_free(Cell cell) const {
        return on_board(cell) && !is_road(cell) && obstacles_[corner_of(cell)] == Terrain::open;
    }

    bool can_hold_pad(Cell cell) const {
        const auto is_next_to_pad = [&](Direction side) {
            return std::ranges::count(pads_, moved(cell, side)) > 0;
        };
        return is_free(cell) && cell.y > 0 && !touches(cell, road_.cells.front().cell) &&
               cell != moved(road_.cells.back().cell, Direction::up) &&
               std::ranges::count(posts_, cell) == 0 && std::ranges::none_of(directions, is_next_to_pad);
    }

    int road_in_sight_of(const PadLine& line) const {
        int cells = 0;
        for (int ahead = 0; on_board(line.pad(line.length + ahead)); ++ahead) {
            if (is_road(line.pad(line.length + ahead))) ++cells;
            if (cells == 0 && ahead + 1 == farthest_road_from_line) break;
        }
        return cells;
    }

    int pads_beside_road_in(const PadLine& line) const {
        int pads = 0;
        for (int number = 0; number < line.length; ++number)
            pads += std::ranges::any_of(
                        directions, [&](Direction side) { return is_road(moved(line.pad(number), side)); })
                        ? 1
                        : 0;
        return pads;
    }

    bool fits(const PadLine& line) const {
        for (int number = 0; number < line.length; ++number)
            if (!can_hold_pad(line.pad(number))) return false;
        return is_free(line.post) && road_in_sight_of(line) > 0 && pads_beside_road_in(line) > 0;
    }

    std::vector<Cell> shuffled_cells() {
        std::vector<Cell> cells;
        for (int y = 0; y < defense::board_cells; ++y)
            for (int x = 0; x < defense::board_cells; ++x) cells.push_back({x, y});
        random_.shuffle(cells);
        return cells;
    }

    bool blocks(const std::vector<Cell>& cells, Cell start) {
        TerrainGrid blocked = obstacles_;
        for (const Cell cell : cells) fill_cell(blocked, cell, Terrain::water);
        if (!is_in_one_piece(blocked, corner_of(start))) return false;
        obstacles_ = blocked;
        return true;
    }

    bool add_line(int length) {
        std::vector<PadLine> lines;
        for (const Cell post : shuffled_cells())
            for (const Direction direction : directions)
                if (const PadLine line{post, direction, length}; fits(line)) lines.push_back(line);
        std::ranges::stable_sort(lines, std::greater{}, [this](const PadLine& line) {
            return std::min(road_in_sight_of(line), longest_line) + pads_beside_road_in(line);
        });
        for (const PadLine& line : lines) {
            std::vector<Cell> cells;
            cells.reserve(length);
            for (int number = 0; number < length; ++number) cells.push_back(line.pad(number));
            if (!blocks(cells, line.post)) continue;
            pads_.insert(pads_.end(), cells.begin(), cells.end());
            posts_.push_back(line.post);
            return true;
        }
        return false;
    }

    void add_pond() {
        const auto can_flood = [this](Cell cell) {
            return is_free(cell) && std::ranges::count(posts_, cell) == 0 &&
                   !touches(cell, road_.cells.front().cell);
        };
        for (const Cell first : shuffled_cells()) {
            const std::vector<Cell> cells{
                first, {first.x + 1, first.y}, {first.x, first.y + 1}, {first.x + 1, first.y + 1}};
            if (!std::ranges::all_of(cells, can_flood) || !blocks(cells, posts_.front())) continue;
            for (const Cell cell : cells) fill_cell(ground_, cell, Terrain::water);
            return;
        }
    }

    const defense::BoardSpec& spec_;
    Random& random_;
    defense::Road road_;
    TerrainGrid obstacles_;
    TerrainGrid ground_;
    std::vector<Cell> pads_;
    std::vector<Cell> posts_;
};

}

void fill_cell(TerrainGrid& terrain, Cell cell, Terrain with) {
    const Tile corner = corner_of(cell);
    for (int y = 0; y < defense::cell_tiles; ++y)
        for (int x = 0; x < defense::cell_tiles; ++x) terrain[{corner.x + x, corner.y + y}] = with;
}

bool is_in_one_piece(const TerrainGrid& terrain, Tile start) {
    const DistanceField distances = battle::driving_distances(terrain, start);
    return std::ranges::all_of(all_tiles, [&](Tile spot) {
        return distances[spot] != unreachable || !battle::hull_fits(terrain, spot);
    });
}

Board generate_board(const Rules& rules, Seed seed) {
    Random random(hash_combine(seed, board_stream));
    while (true)
        if (const std::optional<Board> board = BoardPlanner(rules.site.board, random).planned())
            return *board;
}

}
