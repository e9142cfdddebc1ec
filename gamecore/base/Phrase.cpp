#include "gamecore/base/Phrase.h"

namespace gridfire {

Phrase Phrase::arg(Phrase argument) const {
    Phrase result = *this;
    result.m_arguments.push_back(std::move(argument));
    return result;
}

Phrase Phrase::arg(std::string_view text) const {
    return arg(literal(std::string(text)));
}

Phrase Phrase::arg(long long number) const {
    return arg(literal(std::to_string(number)));
}

Phrase Phrase::arg(Cell cell) const {
    return arg(literal("[" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + "]"));
}

} // namespace gridfire
