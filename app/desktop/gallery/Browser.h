#pragma once

#include "app/desktop/PlayRequest.h"
#include "app/desktop/gallery/LiveLibrary.h"
#include "app/desktop/gallery/Place.h"
#include "app/desktop/journal/JournalPart.h"
#include "app/desktop/network/join/Destination.h"
#include "gamecore/store/matches/MatchFile.h"
#include "ui/play/PlayContext.h"

namespace gridfire {

class EditorWindow;

/// The ways from the front page to the launcher's other pages.
struct Exits {
    /// The levels are in the order in which they were selected.
    std::function<void(const std::vector<Level>&, PlayRequest)> playLevels;
    std::function<void(const QString& packPath, PlayRequest)> playPack;
    std::function<void(const QString& path)> loadSave;
    std::function<void(const std::optional<Destination>&)> join;
    std::function<void(MatchFileKind)> showMatches;
    std::function<void(const Game&)> showScores;
    std::function<void(const Game&, JournalPart)> showJournal;
    std::function<void(const Game&)> showHelp;
    std::function<void()> showSettings;
};

/// What the views of the library and their commands need of the page that they are on.
class Browser {
public:
    virtual ~Browser() = default;

    virtual QWidget* dialogParent() = 0;
    virtual LiveLibrary& library() = 0;
    virtual const PlayContext& context() const = 0;
    virtual const Exits& exits() const = 0;

    /// A place of the kind that is showing takes its place. From any other, Back returns to this one.
    virtual void go(Place place) = 0;
    /// Goes to where these packs or levels are, selects them, and shows the news.
    virtual void reveal(const QStringList& paths, const QString& news = {}) = 0;
    virtual void tell(const QString& news) = 0;
    /// Shows what this editor saves, and plays what it asks to.
    virtual void follow(EditorWindow* editor) = 0;

    /// Does the same as reveal(), for something that was written through a copy of the library.
    void reloadAndReveal(const QString& path, const QString& news = {}) {
        library().reload([this, path, news] { reveal({path}, news); });
    }
};

/// Shows one kind of place.
class PlaceView : public QWidget {
public:
    /// It is called again whenever the library, the saves or the player's progress may have changed.
    virtual void showPlace(const Place& place) = 0;
    virtual QString title() const = 0;
    virtual QStringList selection() const = 0;
    virtual void select(const QStringList& paths) = 0;
};

} // namespace gridfire
