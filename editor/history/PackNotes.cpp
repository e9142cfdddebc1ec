#include "editor/history/PackNotes.h"

#include "gamecore/present/difference/LevelDifference.h"
#include "gamecore/store/themes/PackTheme.h"
#include "gamecore/store/themes/PictureSlots.h"

namespace gridfire {
namespace {

Phrase playStyleLabel(PlayStyle style) {
    return style == PlayStyle::Party ? phrase("Difference", "party") : phrase("Difference", "campaign");
}

/// A world is known by its name, or else by where it begins.
void noteWorlds(std::vector<Phrase>& notes, std::vector<CampaignWorld> before,
                const std::vector<CampaignWorld>& after) {
    const auto isKept = [&](const CampaignWorld& old) {
        return std::ranges::count(after, old.name, &CampaignWorld::name) > 0;
    };
    for (const CampaignWorld& world : after) {
        auto old = std::ranges::find(before, world.name, &CampaignWorld::name);
        if (old == before.end()) {
            old = std::ranges::find_if(
                before, [&](const CampaignWorld& each) { return each.first == world.first && !isKept(each); });
        }
        if (old == before.end()) {
            notes.push_back(phrase("Difference", "New world: %1").arg(world.name));
            continue;
        }
        noteTextChange(notes, phrase("Difference", "World"), old->name, world.name);
        noteTextChange(notes, phrase("Difference", "Story of %1").arg(world.name), old->story, world.story);
        if (old->first != world.first) {
            notes.push_back(phrase("Difference", "%1 begins at another level.").arg(world.name));
        }
        before.erase(old);
    }
    for (const CampaignWorld& world : before) {
        notes.push_back(phrase("Difference", "World removed: %1").arg(world.name));
    }
}

} // namespace

std::vector<Phrase> storylineNotes(const Storyline& before, const Storyline& after, const PackEntry& pack) {
    std::vector<Phrase> notes;
    noteTextChange(notes, phrase("Difference", "Opening"), before.opening, after.opening);
    noteWorlds(notes, before.worlds, after.worlds);
    noteTextChange(notes, phrase("Difference", "Ending"), before.ending, after.ending);
    const QStringList paths = pack.manifest().levels;
    const std::vector<bool> was = chaptersOf(before, paths).isOptional;
    const std::vector<bool> is = chaptersOf(after, paths).isOptional;
    for (std::size_t place = 0; place < is.size(); ++place) {
        if (was[place] != is[place]) {
            const Phrase note =
                is[place] ? phrase("Difference", "Now optional: %1") : phrase("Difference", "No longer optional: %1");
            notes.push_back(Phrase(note).arg(pack.levels[place].name));
        }
    }
    return notes;
}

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
