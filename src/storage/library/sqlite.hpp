#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

/// SQLite with RAII and exceptions. One thread at a time may use a connection.
namespace ply::storage::sqlite {

struct Error : std::runtime_error {
  Error(const std::string& message, bool file_is_damaged)
      : std::runtime_error(message), damaged(file_is_damaged) {}

  bool damaged;
};

using Value = std::variant<std::monostate, std::int64_t, std::string>;

template <class Number>
Value or_null(const std::optional<Number>& number) {
  return number ? Value(static_cast<std::int64_t>(*number)) : Value();
}

/// The rows that a statement gives.
class Rows {
 public:
  /// Steps to the next row, or returns false. A statement runs when this is first called.
  bool next();
  std::int64_t integer(int column) const;
  std::optional<int> optional_int(int column) const;
  std::string text(int column) const;

 private:
  friend class Connection;
  explicit Rows(sqlite3_stmt* statement);

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

class Connection {
 public:
  /// A database in memory.
  Connection() : Connection(":memory:", true) {}
  Connection(const std::string& path, bool create);

  /// `values` are bound to the statement's parameters, and are never part of its text.
  Rows query(std::string_view sql, const std::vector<Value>& values = {}) const;
  /// The first column of the first row, or 0.
  std::int64_t integer(std::string_view sql, const std::vector<Value>& values = {}) const;
  void run(std::string_view sql, const std::vector<Value>& values) const { integer(sql, values); }
  /// Any number of statements without parameters.
  void execute(const char* sql) const;

 private:
  friend class Transaction;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Holds the database's write lock, and is rolled back unless it is committed.
class Transaction {
 public:
  explicit Transaction(const Connection& connection);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit() { connection_->execute("COMMIT"); }

 private:
  const Connection* connection_;
};

}  // namespace ply::storage::sqlite
