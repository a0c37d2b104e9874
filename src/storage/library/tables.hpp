#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "storage/library/library.hpp"

// The library's tables, and the writes that Library and the import share. Each of these is called
// inside a transaction.
namespace ply::storage {

/// Whether the database has its tables yet. Throws sqlite::Error if it is another program's or a
/// newer Plyground's.
bool has_tables(const sqlite::Connection& database);
void create_tables(const sqlite::Connection& database);

/// An entry with an empty date keeps its date and its place in the list.
GameVersion write_game(const sqlite::Connection& database, GameVersion version,
                       const LibraryEntry& entry, const std::string& searchable,
                       const std::string& text);

LadderRecords read_ladder(const sqlite::Connection& database);
void write_ladder(const sqlite::Connection& database, const std::string& game,
                  const LadderRecord& record);

}  // namespace ply::storage
