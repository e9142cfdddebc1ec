#pragma once

#include <cstdint>

namespace gridfire {

enum class JournalPart : std::uint8_t { Book, Feats, Scores };

} // namespace gridfire
