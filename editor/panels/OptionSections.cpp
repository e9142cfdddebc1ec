#include "editor/panels/OptionSections.h"

#include "gamecore/model/parts/Designing.h"

namespace gridfire {

std::vector<OptionSection> optionSectionsOf(const Game& game) {
    std::vector<PropertySpec> left = game.info().schema.options;
    std::vector<OptionSection> sections;
    const auto file = [&](PropertySpec spec, const Phrase& heading) {
        const auto known = std::ranges::find(sections, heading, &OptionSection::heading);
        spec.heading = {};
        (known != sections.end() ? *known : sections.emplace_back(heading)).specs.push_back(std::move(spec));
    };
    for (const Grouping& group : designAidOf(game).optionGroups()) {
        for (const std::string& key : group.ids) {
            if (const auto spec = std::ranges::find(left, key, &PropertySpec::key); spec != left.end()) {
                file(std::move(*spec), group.heading);
                left.erase(spec);
            }
        }
    }
    for (const PropertySpec& spec : left) {
        file(spec, spec.heading.source().empty() ? phrase("Editor", "Options") : spec.heading);
    }
    return sections;
}

} // namespace gridfire
