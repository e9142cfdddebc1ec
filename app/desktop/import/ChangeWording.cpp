#include "app/desktop/import/ChangeWording.h"

#include "ui/style/Widgets.h"

namespace gridfire {
namespace {

constexpr QColor renamedColour{0xc9, 0xa6, 0xff};

bool isTaken(const PackChange& change) {
    return change.outcome == PackChange::Outcome::Taken;
}

} // namespace

ChangeWording ChangeWording::of(const PackChange& change, PackPlan::Kind planKind) {
    switch (change.kind) {
    case PackChange::Kind::Added:
        return ofAddition(change, planKind);
    case PackChange::Kind::Changed:
        return ofNewContent(change, planKind);
    case PackChange::Kind::Renamed:
        return ofNewName(change);
    case PackChange::Kind::Removed:
        return ofRemoval(change, planKind);
    case PackChange::Kind::EditedHere:
        return {{tr("Changed by you")}, tr("Yours stays"), tr("You have edited it and they have not, so yours stays.")};
    case PackChange::Kind::Unchanged:
        break;
    }
    return {{tr("Unchanged")}, {}, tr("You have it already.")};
}

ChangeWording ChangeWording::ofAddition(const PackChange& change, PackPlan::Kind planKind) {
    const Badge badge{tr("New"), colour::success};
    if (!isTaken(change)) {
        return {badge, tr("Is left out"), tr("Only their pack has it. It is left out.")};
    }
    if (!change.newName.isEmpty() && change.newName != change.name()) {
        return {badge, tr("Comes in as \"%1\"").arg(change.newName),
                tr("The name is taken, so it comes in as \"%1\".").arg(shortened(change.newName))};
    }
    return {badge, {}, planKind == PackPlan::Kind::Added ? QString() : tr("It is added to your pack.")};
}

ChangeWording ChangeWording::ofNewContent(const PackChange& change, PackPlan::Kind planKind) {
    if (!change.isChoice) {
        const bool isRenamed = !change.isTheme && change.newName != change.myName;
        return {{tr("Changed"), colour::axis},
                isRenamed ? tr("Was \"%1\"").arg(change.myName) : QString(),
                tr("Their version takes the place of yours, which stays in the history.")};
    }
    const bool isUpdate = planKind == PackPlan::Kind::Update;
    const Badge badge{isUpdate ? tr("Changed by both") : tr("Changed by them"), colour::accent};
    const QString cause = isUpdate ? tr("You have edited it, and so have they.") : tr("They have changed it.");
    switch (change.outcome) {
    case PackChange::Outcome::KeptBoth:
        return {badge, tr("Both are kept"),
                cause + ' ' +
                    tr("Both are kept: yours stays as it is, and theirs comes in as \"%1\".")
                        .arg(shortened(change.newName))};
    case PackChange::Outcome::Taken:
        return {badge, tr("Theirs replaces yours"),
                tr("Their version takes the place of yours, which stays in the history.")};
    case PackChange::Outcome::KeptMine:
        break;
    }
    return {badge, tr("Yours stays"), cause + ' ' + tr("Yours stays, and theirs is left out.")};
}

ChangeWording ChangeWording::ofNewName(const PackChange& change) {
    const Badge badge{tr("Renamed"), renamedColour};
    if (isTaken(change)) {
        return {badge, tr("Was \"%1\"").arg(change.myName), tr("It takes their name.")};
    }
    return {badge, tr("Your name stays"), tr("They call it \"%1\". Your name stays.").arg(shortened(change.name()))};
}

ChangeWording ChangeWording::ofRemoval(const PackChange& change, PackPlan::Kind planKind) {
    const Badge badge{tr("Removed"), colour::danger};
    if (isTaken(change)) {
        return {badge, {}, tr("Their pack no longer has it. It leaves yours, and stays in the history.")};
    }
    return {badge, tr("Stays in your pack"),
            planKind == PackPlan::Kind::Update
                ? tr("Their pack no longer has it. You have edited it, so it stays in yours.")
                : tr("Their pack no longer has it. It stays in yours.")};
}

ChangeWording ChangeWording::ofOlderVersion() {
    return {{tr("Older version")}, tr("Yours stays"), tr("This is how it was in the earlier revision. Yours stays.")};
}

ChangeWording ChangeWording::of(const ImportStep& step, const LibraryEntry* namesake, bool isReplaceable) {
    if (!step.isClash()) {
        return step.writes() ? ChangeWording{{tr("New"), colour::success}} : ChangeWording{{tr("You have it already")}};
    }
    const Badge badge{isReplaceable ? tr("Differs from yours") : tr("The name is taken"), colour::accent};
    QString cause = tr("Another level has this name.");
    if (isReplaceable) {
        cause = namesake->isLoose()
                    ? tr("You have a level of this name.")
                    : tr("Your pack \"%1\" has a level of this name.").arg(shortened(namesake->packName));
    }
    if (step.kind == ImportStep::Kind::Replaced) {
        return {badge, tr("Theirs replaces yours"),
                cause + ' ' + tr("Their version takes the place of yours, which stays in the history.")};
    }
    if (step.kind == ImportStep::Kind::Skipped) {
        return {badge, tr("Is left out"), cause + ' ' + tr("Yours stays, and theirs is left out.")};
    }
    const QString outcome =
        step.kind == ImportStep::Kind::Added
            ? tr("Both are kept: yours stays as it is, and theirs comes in as a level outside the pack.")
            : tr("Both are kept: yours stays as it is, and theirs comes in as \"%1\".").arg(shortened(step.name));
    return {badge, tr("Both are kept"), cause + ' ' + outcome};
}

} // namespace gridfire
