#include "voxel_tanks/server/store/sqlite.hpp"

#include <array>

#include <sqlite3.h>

#include "voxel_tanks/api/error.hpp"

namespace vt::server {
namespace {

constexpr int busy_milliseconds = 10'000;
constexpr int blob_piece_bytes = 16 * 1024;

int checked(int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return result;
    const bool is_the_disk = result == SQLITE_FULL || result == SQLITE_IOERR;
    throw api::Error(
        is_the_disk ? api::ErrorCode::storage : api::ErrorCode::internal,
        std::string(is_the_disk ? "the server's disk is full or failing: " : "the database failed: ") +
            sqlite3_errstr(result));
}

}

void Statement::Reset::operator()(sqlite3_stmt* prepared) const {
    sqlite3_reset(prepared);
    sqlite3_clear_bindings(prepared);
}

void Statement::bind(int place, std::int64_t number) {
    checked(sqlite3_bind_int64(prepared_.get(), place, number));
}

void Statement::bind(int place, std::string_view text) {
    checked(sqlite3_bind_text64(prepared_.get(), place, text.empty() ? "" : text.data(), text.size(),
                                SQLITE_TRANSIENT, SQLITE_UTF8));  // NOLINT(performance-no-int-to-ptr)
}

void Statement::bind(int place, Blob blob) {
    checked(sqlite3_bind_blob64(prepared_.get(), place, blob.bytes.data(), blob.bytes.size(), SQLITE_STATIC));
}

bool Statement::next() {
    return checked(sqlite3_step(prepared_.get())) == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(prepared_.get(), column);
}

std::string Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared_.get(), column));
    return {bytes, bytes + sqlite3_column_bytes(prepared_.get(), column)};
}

void Connection::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void Connection::Close::operator()(sqlite3_stmt* prepared) const {
    sqlite3_finalize(prepared);
}

Connection::Connection(const std::filesystem::path& file) {
    sqlite3* opened = nullptr;
    const int result =
        sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &opened,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    checked(result);
    sqlite3_busy_timeout(opened, busy_milliseconds);
    run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
}

void Connection::run_script(const std::string& sql) {
    checked(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::roll_back() noexcept {
    // This fails harmlessly where SQLite has rolled back by itself, as it may on a full disk.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Connection::in_transaction(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const std::exception&) {
        roll_back();
        throw;
    }
}

std::int64_t Connection::last_row() const {
    return sqlite3_last_insert_rowid(connection_.get());
}

void Connection::read_blob(const char* table, const char* column, std::int64_t row,
                           const std::function<void(std::string_view)>& take_piece) {
    sqlite3_blob* opened = nullptr;
    checked(sqlite3_blob_open(connection_.get(), "main", table, column, row, 0, &opened));
    const std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob*)> blob(opened, sqlite3_blob_close);
    std::array<char, blob_piece_bytes> piece{};
    for (int start = 0; start < sqlite3_blob_bytes(opened); start += blob_piece_bytes) {
        const int length = std::min(blob_piece_bytes, sqlite3_blob_bytes(opened) - start);
        checked(sqlite3_blob_read(opened, piece.data(), length, start));
        take_piece({piece.data(), static_cast<std::size_t>(length)});
    }
}

sqlite3_stmt* Connection::prepared(const char* sql) {
    auto& cached = prepared_[sql];
    if (!cached) {
        sqlite3_stmt* statement = nullptr;
        checked(
            sqlite3_prepare_v3(connection_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
        cached.reset(statement);
    }
    return cached.get();
}

}
