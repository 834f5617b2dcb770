#include "voxel_tanks/server/store/database.hpp"

#include "voxel_tanks/io/files.hpp"
#include "voxel_tanks/server/store/schema.hpp"

namespace vt::server {
namespace {

constexpr int reader_count = 4;

}

Database::Database(const std::filesystem::path& file) : writer_(file) {
    migrate(writer_, schema_migrations());
    writer_.run_script("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 16000000");
    readers_.reserve(reader_count);
    while (readers_.size() < reader_count) idle_readers_.push_back(&readers_.emplace_back(file));
}

void Database::back_up_to(const std::filesystem::path& file) {
    if (!io::is_absent(file)) throw BadInput("it exists already");
    const io::Path unfinished = std::filesystem::absolute(file).concat(io::temporary_extension);
    io::remove_file(unfinished);
    try {
        borrow_reader()->run("VACUUM INTO ?", unfinished.native());
    } catch (const std::exception&) {
        io::remove_file(unfinished);
        throw;
    }
    io::rename_file(unfinished, file);
}

Database::Reader Database::borrow_reader() {
    std::unique_lock lock(lending_);
    reader_returned_.wait(lock, [this] { return !idle_readers_.empty(); });
    Reader reader(idle_readers_.back(), {this});
    idle_readers_.pop_back();
    return reader;
}

void Database::GiveBack::operator()(Connection* reader) const {
    reader->roll_back();
    const std::scoped_lock lock(database->lending_);
    database->idle_readers_.push_back(reader);
    database->reader_returned_.notify_one();
}

}
