#pragma once

#include "editor/history/ReviewList.h"
#include "gamecore/store/import/Delivery.h"

namespace gridfire {

/// What the user can decide about one level or theme of an import.
struct ImportChoice {
    /// It says which answers there are, and what they are called.
    enum class Kind : std::uint8_t {
        /// Both, theirs or mine.
        Versions,
        /// Theirs or mine.
        OneVersion,
        /// Both or mine, since what the user has cannot be replaced.
        Protected,
        /// Replace adds it, and Skip leaves it out.
        Addition,
        /// Replace removes it, and Skip keeps it.
        Removal
    };

    Kind kind = Kind::Versions;
    OnConflict current = OnConflict::KeepBoth;
    /// A choice for all leaves alone the levels to which the import brings nothing new.
    bool followsAll = true;
    /// The index of its pack in the delivery and its PackChange::key or, without a key, the index of its level.
    std::size_t index = 0;
    QString key;

    bool offers(OnConflict answer) const {
        if (answer == OnConflict::KeepBoth) {
            return kind == Kind::Versions || kind == Kind::Protected;
        }
        return answer == OnConflict::Skip || kind != Kind::Protected;
    }

    /// An answer that is not offered brings back the default.
    void answerIn(Delivery& delivery, OnConflict answer) const {
        if (key.isEmpty()) {
            delivery.levels[index].onConflict = offers(answer) ? answer : OnConflict::KeepBoth;
        } else if (offers(answer) || delivery.packs[index].onConflict == OnConflict::Replace) {
            delivery.packs[index].choices[key] = answer;
        } else {
            delivery.packs[index].choices.erase(key);
        }
    }
};

/// One row of the import preview, with all that is shown while it is selected.
struct PreviewItem {
    /// It tells the item from the others, and stays the same when the import is planned again.
    QString id;
    ReviewRow row;
    Comparison comparison;
    QStringList warnings;
    std::optional<ImportChoice> choice;
    /// The index of the pack that it belongs to.
    std::optional<std::size_t> pack;
    /// It names a file that cannot be imported.
    bool isFault = false;
    /// It sums up the warnings of all the levels.
    bool isTally = false;
};

} // namespace gridfire
