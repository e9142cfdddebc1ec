#include "editor/history/PackNotes.h"

#include "gamecore/present/difference/LevelDifference.h"
#include "gamecore/store/themes/PackTheme.h"
#include "gamecore/store/themes/PictureSlots.h"

namespace gridfire {
namespace {

Phrase playStyleLabel(PlayStyle style) {
    return style == PlayStyle::Party ? phrase("Difference", "party") : phrase("Difference", "campaign");
}

} // namespace

std::vector<Phrase> themeNotes(const PackTheme& before, const PackTheme& after, const Game& game) {
    std::vector<Phrase> notes;
    noteTextChange(notes, phrase("Difference", "Based on"), before.base, after.base);
    noteTextChange(notes, phrase("Difference", "Tint"), before.tint, after.tint);
    noteTextChange(notes, phrase("Difference", "Backdrop"), before.backdrop, after.backdrop);
    noteTextChange(notes, phrase("Difference", "Tune"), before.tune, after.tune);
    PackTheme both{.pictures = before.pictures};
    both.pictures.insert(after.pictures.begin(), after.pictures.end());
    for (const PictureSlot& slot : pictureSlotsOf(game, both)) {
        const QByteArray* earlier = findPicture(before, slot.key);
        const QByteArray* later = findPicture(after, slot.key);
        if (earlier == nullptr && later != nullptr) {
            notes.push_back(phrase("Difference", "Picture added: %1").arg(slot.label));
        } else if (earlier != nullptr && later == nullptr) {
            notes.push_back(phrase("Difference", "Picture removed: %1").arg(slot.label));
        } else if (earlier != nullptr && *earlier != *later) {
            notes.push_back(phrase("Difference", "Picture changed: %1").arg(slot.label));
        }
    }
    return notes;
}

std::vector<Phrase> packNotes(const PackInfo& before, const PackInfo& after, QStringList orderBefore,
                              QStringList orderAfter) {
    std::vector<Phrase> notes;
    noteTextChange(notes, phrase("Difference", "Name"), before.name, after.name);
    noteTextChange(notes, phrase("Difference", "Author"), before.author, after.author);
    noteTextChange(notes, phrase("Difference", "Description"), before.description, after.description);
    if (before.play != after.play) {
        notes.push_back(
            changeNote(phrase("Difference", "Played as"), playStyleLabel(before.play), playStyleLabel(after.play)));
    }
    const QSet<QString> shared =
        QSet(orderBefore.cbegin(), orderBefore.cend()) & QSet(orderAfter.cbegin(), orderAfter.cend());
    for (QStringList* order : {&orderBefore, &orderAfter}) {
        order->removeIf([&](const QString& path) { return !shared.contains(path); });
    }
    if (orderBefore != orderAfter) {
        notes.push_back(phrase("Difference", "The levels are in another order."));
    }
    return notes;
}

} // namespace gridfire
