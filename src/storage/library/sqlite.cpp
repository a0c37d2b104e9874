#include "storage/library/sqlite.hpp"

#include <sqlite3.h>

namespace ply::storage::sqlite {
namespace {

int checked(int code, sqlite3* handle) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return code;
  throw Error(sqlite3_errmsg(handle), code == SQLITE_CORRUPT || code == SQLITE_NOTADB);
}

int bind(sqlite3_stmt* statement, int place, const Value& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value)) {
    return sqlite3_bind_int64(statement, place, *number);
  }
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr) return sqlite3_bind_null(statement, place);
  return sqlite3_bind_text64(statement, place, text->data(), text->size(), SQLITE_TRANSIENT,
                             SQLITE_UTF8);
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_(statement, sqlite3_finalize) {}

bool Rows::next() {
  return checked(sqlite3_step(statement_.get()), sqlite3_db_handle(statement_.get())) == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::optional<int> Rows::optional_int(int column) const {
  if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_int(statement_.get(), column);
}

std::string Rows::text(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {start, start + sqlite3_column_bytes(statement_.get(), column)};
}

Connection::Connection(const std::string& path, bool create) : handle_(nullptr, sqlite3_close) {
  constexpr int kWaitForOtherCopiesMs = 5000;
  sqlite3* handle = nullptr;
  // Even a reader opens for writing if it may, to roll back what a killed copy had begun.
  const int flags = SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0);
  const int code = sqlite3_open_v2(path.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  checked(code, handle);
  sqlite3_busy_timeout(handle, kWaitForOtherCopiesMs);
}

Rows Connection::query(std::string_view sql, const std::vector<Value>& values) const {
  sqlite3_stmt* statement = nullptr;
  checked(sqlite3_prepare_v2(handle_.get(), sql.data(), static_cast<int>(sql.size()), &statement,
                             nullptr),
          handle_.get());
  Rows rows(statement);
  for (int place = 0; const Value& value : values) {
    checked(bind(statement, ++place, value), handle_.get());
  }
  return rows;
}

std::int64_t Connection::integer(std::string_view sql, const std::vector<Value>& values) const {
  Rows rows = query(sql, values);
  if (!rows.next()) return 0;
  const std::int64_t first = rows.integer(0);
  while (rows.next()) continue;  // a statement that writes can still fail at its end
  return first;
}

void Connection::execute(const char* sql) const {
  checked(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr), handle_.get());
}

Transaction::Transaction(const Connection& connection) : connection_(&connection) {
  connection.execute("BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
  sqlite3* handle = connection_->handle_.get();
  if (sqlite3_get_autocommit(handle) == 0)
    sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace ply::storage::sqlite
