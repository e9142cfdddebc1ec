#include "gamecore/model/Generator.h"

namespace gridfire {

Phrase labelOf(Symmetry symmetry) {
    const std::array labels{phrase("Symmetry", "No symmetry"),    phrase("Symmetry", "Left and right"),
                            phrase("Symmetry", "Top and bottom"), phrase("Symmetry", "All four corners"),
                            phrase("Symmetry", "Half turn"),      phrase("Symmetry", "Quarter turn")};
    return labels[static_cast<std::size_t>(symmetry)];
}

} // namespace gridfire
