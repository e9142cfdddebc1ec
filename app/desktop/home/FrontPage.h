#pragma once

#include "app/desktop/gallery/Browser.h"
#include "app/desktop/home/Trail.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace gridfire {

/// The launcher's first page: a bar at the top, a view of the place that the user has gone to, and the news.
class FrontPage final : public QWidget, public Browser {
    Q_OBJECT

public:
    FrontPage(Library library, const PlayContext& context, Exits exits);
    ~FrontPage() override;

    /// Begins to read the library. Call it after the first frame.
    void start();
    /// Shows what may have changed while another page was showing.
    void refresh();
    const Place& place() const { return m_trail.current(); }

    QWidget* dialogParent() override { return this; }
    LiveLibrary& library() override { return m_library; }
    const PlayContext& context() const override { return m_context; }
    const Exits& exits() const override { return m_exits; }
    void go(Place place) override;
    void reveal(const QStringList& paths, const QString& news) override;
    void tell(const QString& news) override;
    void follow(EditorWindow* editor) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeTopBar();
    void addShortcuts();
    PlaceView* makeView(const Place& place);
    /// Shows the trail's current place, with its selection.
    void arrive();
    void showTitle();
    void goBack();
    void search(const QString& text);
    /// Returns whether the clipboard holds a level's line, which it then imports, or an invitation, which it follows.
    bool paste();
    /// Returns the game that the place or its selection is of, or null.
    const Game* currentGame() const;

    LiveLibrary m_library;
    PlayContext m_context;
    Exits m_exits;
    Trail m_trail;
    QLabel* m_logo;
    QPushButton* m_back;
    QLabel* m_title;
    QLineEdit* m_search;
    QLabel* m_news;
    QVBoxLayout* m_column;
    PlaceView* m_view = nullptr;
    /// The view was made for a place of this kind.
    std::optional<Place::Kind> m_viewMadeFor;
};

} // namespace gridfire
