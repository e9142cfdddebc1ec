#include "app/cli/LegendOption.h"

namespace gridfire::cli {

void addLegendOption(CommandLine& line) {
    line.addOption({"legend"},
                   phrase("Cli", "What the symbols of a plain grid, or the layers of a Tiled map, stand for: "
                                 "'#=wall,X=box,S=start,.=floor'."),
                   "LEGEND");
}

Legend legendOf(const Call& call) {
    Result<Legend> legend =
        call.line.has("legend") ? parseLegend(call.line.text("legend"), call.library.catalog()) : Legend();
    if (!legend) {
        throw UsageError(phrase("Cli", "--legend: %1").arg(legend.error()));
    }
    return std::move(*legend);
}

} // namespace gridfire::cli
