#include "gamecore/store/import/PackChange.h"

#include "gamecore/store/themes/PackTheme.h"

namespace gridfire {
namespace {

Phrase describeTaken(const PackChange& change, const Phrase& subject) {
    const bool isRenamed = change.newName != change.myName;
    switch (change.kind) {
    case PackChange::Kind::Added:
        return phrase("Store", "new: %1").arg(subject);
    case PackChange::Kind::Changed:
        return isRenamed ? phrase("Store", "changed, and renamed to \"%2\": %1").arg(subject).arg(change.newName)
                         : phrase("Store", "changed: %1").arg(subject);
    case PackChange::Kind::Renamed:
        return phrase("Store", "renamed to \"%2\": %1").arg(subject).arg(change.newName);
    case PackChange::Kind::Removed:
        return phrase("Store", "removed: %1").arg(subject);
    case PackChange::Kind::Unchanged:
    case PackChange::Kind::EditedHere:
        break;
    }
    return phrase("Store", "unchanged: %1").arg(subject);
}

} // namespace

QString PackChange::name() const {
    if (level) {
        return level->name;
    }
    return theme ? toQString(theme->name) : myName;
}

Phrase PackChange::describe() const {
    const QString shown = kind != Kind::Added ? myName : (newName.isEmpty() ? name() : newName);
    const Phrase subject = (isTheme ? phrase("Store", "the theme \"%1\"") : phrase("Store", "\"%1\"")).arg(shown);
    if (outcome == Outcome::KeptBoth) {
        return phrase("Store", "kept both yours and theirs, which is now \"%2\": %1").arg(subject).arg(newName);
    }
    if (outcome == Outcome::Taken) {
        return describeTaken(*this, subject);
    }
    switch (kind) {
    case Kind::Added:
        return phrase("Store", "not added: %1").arg(subject);
    case Kind::Removed:
        return phrase("Store", "kept, although their pack lacks it: %1").arg(subject);
    case Kind::Renamed:
        return phrase("Store", "kept your name, although they call it \"%2\": %1").arg(subject).arg(name());
    case Kind::Changed:
        return phrase("Store", "kept yours, and left out their version: %1").arg(subject);
    case Kind::EditedHere:
    case Kind::Unchanged:
        break;
    }
    return phrase("Store", "kept, as you have edited it: %1").arg(subject);
}

} // namespace gridfire
