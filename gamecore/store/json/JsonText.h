#pragma once

#include "gamecore/base/Grid.h"

#include <string>
#include <vector>

/// Writes JSON for people to read: keys in the caller's order, and a choice of one line or many.
namespace gridfire::json {

/// Pieces of JSON text.
using Parts = std::vector<std::string>;

/// Every control character is escaped, so the result is safe to print on a terminal.
std::string quoted(std::string_view utf8);

std::string member(std::string_view key, const std::string& value);
std::string member(std::string_view key, long long value);
std::string cell(Cell cell);
Parts rows(const Grid<char>& terrain);

std::string list(const Parts& elements);
std::string object(const Parts& members);

/// One part a line. `depth` is how deeply the opening bracket is indented.
std::string tallList(const Parts& elements, int depth);
std::string tallObject(const Parts& members, int depth);

} // namespace gridfire::json
