#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace vt::server {

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    explicit Statement(sqlite3_stmt* prepared) : prepared_(prepared) {}

    void bind(int place, std::int64_t number);
    void bind(int place, std::string_view text);
    void bind(int place, Blob blob);

    template <class Enum>
        requires std::is_enum_v<Enum>
    void bind(int place, Enum id) {
        bind(place, static_cast<std::int64_t>(id));
    }

    bool next();
    std::int64_t integer(int column) const;
    std::string text(int column) const;
    bool flag(int column) const { return integer(column) != 0; }

private:
    struct Reset {
        void operator()(sqlite3_stmt* prepared) const;
    };

    std::unique_ptr<sqlite3_stmt, Reset> prepared_;
};

class Connection {
public:
    explicit Connection(const std::filesystem::path& file);

    template <class... Values>
    Statement query(const char* sql, const Values&... values) {
        Statement statement(prepared(sql));
        [[maybe_unused]] int place = 0;
        (statement.bind(++place, values), ...);
        return statement;
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        for (Statement statement = query(sql, values...); statement.next();) {
        }
    }

    template <class Number = std::int64_t, class... Values>
    std::optional<Number> number(const char* sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.next() ? std::optional{static_cast<Number>(statement.integer(0))} : std::nullopt;
    }

    void run_script(const std::string& sql);
    void begin_reading() { run("BEGIN"); }
    void roll_back() noexcept;
    void in_transaction(const std::function<void()>& work);
    std::int64_t last_row() const;
    void read_blob(const char* table, const char* column, std::int64_t row,
                   const std::function<void(std::string_view)>& take_piece);

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* prepared) const;
    };

    sqlite3_stmt* prepared(const char* sql);

    std::unique_ptr<sqlite3, Close> connection_;
    std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> prepared_;
};

}
