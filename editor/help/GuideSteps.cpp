#include "editor/help/GuideSteps.h"

#include "gamecore/match/MatchRules.h"
#include "gamecore/store/text/Translate.h"

#include <QCoreApplication>
#include <QKeySequence>

namespace gridfire {
namespace {

/// A stray click should not tick a step off.
constexpr int cellsToPaint = 3;

struct GuideSteps {
    Q_DECLARE_TR_FUNCTIONS(GuideSteps)
};

auto hasPainted(char symbol) {
    return [symbol](const GuideProgress& progress) {
        const Grid<char>& terrain = progress.document.level().terrain;
        const Grid<char>& before = progress.atStart.terrain;
        int painted = 0;
        for (const Cell cell : cellsOf(terrain.size())) {
            painted += terrain[cell] == symbol && before.contains(cell) && before[cell] != symbol ? 1 : 0;
        }
        return painted >= cellsToPaint;
    };
}

} // namespace

std::vector<GuideStep> guideStepsFor(const Game& game) {
    const Schema& schema = game.info().schema;
    std::vector<GuideStep> steps;
    if (const TerrainKind* wall = schema.findTerrain(schema.border); wall != nullptr && !schema.hasFixedBoard()) {
        steps.push_back({"walls", GuideSteps::tr("Walls"),
                         GuideSteps::tr("Choose \"%1\" in the palette, and drag over the room to paint a few walls.")
                             .arg(translate(wall->label)),
                         hasPainted(wall->symbol)});
    }
    if (const TerrainKind* box = findById(schema.terrain, "box")) {
        steps.push_back({"boxes", GuideSteps::tr("Boxes"),
                         GuideSteps::tr("Choose \"%1\" and paint a few. Bombs break boxes, and some hide an item.")
                             .arg(translate(box->label)),
                         hasPainted(box->symbol)});
    }
    if (const auto start = std::ranges::find_if(schema.objects, &ObjectKind::identifier);
        start != schema.objects.end()) {
        const int wanted = termsOf(game.info()).hasRivals ? 2 : 1;
        const auto hasStarts = [wanted, kind = start->id](const GuideProgress& progress) {
            return std::ranges::count(progress.document.level().objects, kind, &LevelObject::kind) >= wanted;
        };
        steps.push_back(
            {"starts", GuideSteps::tr("Starts"),
             GuideSteps::tr("Choose \"%1\" and click at least %n free cell(s), far apart. Players begin there.",
                            nullptr, wanted)
                 .arg(translate(start->label)),
             hasStarts});
    }
    if (!schema.setKinds().empty()) {
        const auto hasSet = [](const GuideProgress& progress) {
            return std::ranges::any_of(progress.document.level().monsters, &MonsterSet::count);
        };
        steps.push_back({"monsters", GuideSteps::tr("Monsters"),
                         GuideSteps::tr("In the Level panel, under Monster sets, choose \"Add a set\"."), hasSet});
    }
    steps.push_back({"try", GuideSteps::tr("Try it"),
                     GuideSteps::tr("Press F5 to play your level, and F5 again to come back."),
                     &GuideProgress::hasTried});
    const auto isSaved = [](const GuideProgress& progress) {
        return !progress.document.isModified() && progress.document.level() != progress.atStart;
    };
    steps.push_back({"save", GuideSteps::tr("Save"),
                     GuideSteps::tr("Press %1 to keep the level in your library.")
                         .arg(QKeySequence(QKeySequence::Save).toString(QKeySequence::NativeText)),
                     isSaved});
    return steps;
}

} // namespace gridfire
