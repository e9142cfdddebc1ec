#include "editor/wiring/WireFields.h"

#include "editor/monsters/Zones.h"
#include "editor/panels/PropertyForm.h"
#include "editor/wiring/WireTool.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {
namespace {

Phrase describeOwner(const LevelDocument& document, WireOwner owner) {
    const Level& level = document.level();
    if (owner.kind == WireOwner::Kind::Set) {
        return phrase("Editor", "Set: %1").arg(labelOfSet(level.monsters[owner.index], level, document.schema()));
    }
    const LevelObject& object = level.objects[owner.index];
    return phrase("Editor", "%1 at %2").arg(document.schema().kindOf(object).label).arg(object.at);
}

} // namespace

void connectWireFields(PropertyForm& form, const LevelDocument& document, Toolbox& toolbox,
                       const std::function<std::optional<WireOwner>()>& owner) {
    const auto terminalOf = [&document, owner](const PropertySpec& spec) -> std::optional<Terminal> {
        const std::optional<WireOwner> found = owner();
        const std::vector<Terminal> all =
            found ? terminalsOf(document.level(), document.schema(), *found) : std::vector<Terminal>();
        const auto terminal = std::ranges::find(all, &spec, &Terminal::spec);
        return terminal != all.end() ? std::optional(*terminal) : std::nullopt;
    };
    QObject::connect(&form, &PropertyForm::drawRequested, &toolbox, [&toolbox, terminalOf](const PropertySpec& spec) {
        if (const std::optional<Terminal> terminal = terminalOf(spec)) {
            toolbox.setTool(toolbox.find<WireTool>());
            toolbox.find<WireTool>().beginAt(*terminal);
            Q_EMIT toolbox.canvasWanted();
        }
    });
    QObject::connect(&form, &PropertyForm::cutRequested, &toolbox,
                     [&document, &toolbox, terminalOf](const PropertySpec& spec, int index) {
                         if (const std::optional<Terminal> terminal = terminalOf(spec)) {
                             toolbox.find<WireTool>().cut(
                                 wiresAt(document.level(), document.schema(), *terminal).at(index));
                         }
                     });
}

void showWireFields(PropertyForm& form, const LevelDocument& document, WireOwner owner) {
    for (const Terminal& terminal : terminalsOf(document.level(), document.schema(), owner)) {
        QStringList ends;
        for (const Wire& wire : wiresAt(document.level(), document.schema(), terminal)) {
            ends += translate(describeOwner(document, wire.from == terminal ? wire.to.owner : wire.from.owner));
        }
        form.showWires(*terminal.spec, ends);
    }
}

} // namespace gridfire
