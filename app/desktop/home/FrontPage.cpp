#include "app/desktop/home/FrontPage.h"

#include "app/desktop/gallery/Gallery.h"
#include "app/desktop/gallery/LibraryCommands.h"
#include "app/desktop/gallery/packs/PackPage.h"
#include "app/desktop/gallery/packs/PackShelf.h"
#include "app/desktop/home/HomePage.h"
#include "editor/window/EditorWindow.h"
#include "gamecore/net/Invitation.h"
#include "gamecore/store/formats/line/LevelLine.h"
#include "ui/input/FocusMoves.h"
#include "ui/style/Boxes.h"
#include "ui/style/Retranslation.h"
#include "ui/style/Style.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QShortcut>

namespace gridfire {

FrontPage::FrontPage(Library library, const PlayContext& context, Exits exits)
    : m_library(std::move(library)), m_context(context), m_exits(std::move(exits)), m_logo(makeLabel()),
      m_back(makeLastingButton("back", phrase("Widgets", "Back"), [this] { goBack(); })),
      m_title(makeLabel({}, "title")), m_search(new QLineEdit), m_news(makeWrappedLabel({}, "news")),
      m_column(makeColumn({makeTopBar(), m_news}, {this, QMargins(14, 8, 14, 10), 8})) {
    m_news->setObjectName("news");
    m_news->hide();
    addShortcuts();
    connect(&m_library, &LiveLibrary::changed, this, &FrontPage::refresh);
    arrive();
}

// The view uses the library, which would otherwise be gone first.
FrontPage::~FrontPage() {
    qDeleteAll(findChildren<QWidget*>("view", Qt::FindDirectChildrenOnly));
}

QLayout* FrontPage::makeTopBar() {
    m_logo->setPixmap(icon("logo").pixmap({230, 46}, devicePixelRatio()));
    m_logo->setAccessibleName("Gridfire");
    m_title->setObjectName("place");
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setMinimumHeight(46);
    filterEvents(*m_title, [this](QObject* /*title*/, QEvent* event) {
        if (event->type() == QEvent::Resize) {
            showTitle();
        }
        return false;
    });

    m_search->setObjectName("search");
    m_search->setProperty("role", "search");
    m_search->setClearButtonEnabled(true);
    m_search->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_search->setMinimumWidth(130);
    m_search->setMaximumWidth(340);
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    followLanguage(*m_search, [this] { m_search->setPlaceholderText(tr("Search")); });
    connect(m_search, &QLineEdit::textChanged, this, &FrontPage::search);
    filterEvents(*m_search, [this](QObject* /*search*/, QEvent* event) {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key != nullptr && QList<int>{Qt::Key_Down, Qt::Key_Return, Qt::Key_Enter}.contains(key->key())) {
            m_view->setFocus();
            return true;
        }
        const bool leaves =
            key != nullptr && m_search->text().isEmpty() && (key->key() == Qt::Key_Left || key->key() == Qt::Key_Right);
        return leaves ? moveFocus(*m_search, key->key())
                      : key != nullptr && key->matches(QKeySequence::Paste) && paste();
    });

    const auto help = [this] {
        m_exits.showHelp(currentGame() != nullptr ? *currentGame() : *m_library.get().catalog().games().front());
    };
    return makeRow(
        {m_logo,
         m_back,
         {m_title, 2},
         {m_search, 1},
         makeLastingButton("load", phrase("Launcher", "Saves"), [this] { m_exits.showMatches(MatchFileKind::Save); }),
         makeLastingButton("replay", phrase("Launcher", "Replays"),
                           [this] { m_exits.showMatches(MatchFileKind::Replay); }),
         makeLastingButton("settings", phrase("Launcher", "Settings"), m_exits.showSettings),
         makeLastingButton("help", phrase("Launcher", "How to play"), help)},
        {.margins = QMargins(2, 0, 2, 0), .spacing = 6});
}

void FrontPage::addShortcuts() {
    const auto add = [this](const QKeySequence& keys, const std::function<void()>& action) {
        (new QShortcut(keys, this, this, action))->setAutoRepeat(false);
    };
    add(QKeySequence::Find, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    add(QKeySequence::New, [this] { makeLevel(*this, currentGame()); });
    add(Qt::CTRL | Qt::Key_P, [this] { makePack(*this); });
    add(Qt::CTRL | Qt::Key_I, [this] { chooseFilesToImport(*this); });
    add(QKeySequence::Paste, [this] {
        if (!paste()) {
            tell(tr("There is no level to paste. Copy a level's line from a chat first."));
        }
    });
}

void FrontPage::start() {
    m_library.reload();
    adoptOldPack(*this);
    refresh();
}

PlaceView* FrontPage::makeView(const Place& place) {
    switch (place.kind) {
    case Place::Kind::Home:
        return new HomePage(*this);
    case Place::Kind::Shelf:
        return new PackShelf(*this);
    case Place::Kind::Pack:
        return new PackPage(*this);
    default:
        return new Gallery(*this, place);
    }
}

void FrontPage::arrive() {
    if (m_library.isLoaded()) {
        m_trail.leaveLostPack(m_library.get());
    }
    const bool isTyping = m_search->hasFocus();
    const bool needsView = m_viewMadeFor != place().kind;
    if (needsView) {
        // The old view may be in the middle of the click that has led here.
        if (m_view != nullptr) {
            setFocusProxy(nullptr);
            m_column->removeWidget(m_view);
            m_view->hide();
            m_view->deleteLater();
        }
        m_viewMadeFor = place().kind;
        m_view = makeView(place());
        m_view->setObjectName("view");
        m_column->insertWidget(1, m_view, 1);
        setFocusProxy(m_view);
    }
    m_view->showPlace(place());
    m_view->show();
    m_column->activate();
    m_view->select(place().selection);
    m_logo->setVisible(m_trail.isAtHome());
    m_back->setVisible(!m_trail.isAtHome());
    showTitle();
    if (const QString text = place().kind == Place::Kind::Search ? place().subject : QString();
        text != m_search->text().trimmed()) {
        m_search->setText(text);
    }
    if (needsView && isVisible() && !isTyping) {
        m_view->setFocus();
    }
}

void FrontPage::showTitle() {
    if (m_view != nullptr) {
        m_title->setText(
            m_title->fontMetrics().elidedText(shortened(m_view->title()), Qt::ElideRight, m_title->width()));
    }
}

void FrontPage::refresh() {
    if (m_library.hasStarted()) {
        m_library.reloadProgress();
    }
    if (place().kind == Place::Kind::Pack && m_library.get().findPack(place().subject) == nullptr) {
        arrive();
    } else {
        m_view->showPlace(place());
        showTitle();
    }
}

void FrontPage::go(Place place) {
    tell({});
    m_trail.go(std::move(place), m_view->selection());
    arrive();
}

void FrontPage::goBack() {
    if (!m_trail.isAtHome()) {
        tell({});
        m_trail.goBack();
        arrive();
    }
}

void FrontPage::search(const QString& text) {
    const bool isSearching = place().kind == Place::Kind::Search;
    if (text.trimmed() == (isSearching ? place().subject : QString())) {
        return;
    }
    if (!text.trimmed().isEmpty()) {
        go({.kind = Place::Kind::Search, .subject = text.trimmed()});
    } else {
        goBack();
    }
}

void FrontPage::reveal(const QStringList& paths, const QString& news) {
    tell(news);
    m_trail.reveal(paths, m_library.get());
    arrive();
    if (isVisible()) {
        m_view->setFocus();
    }
}

void FrontPage::tell(const QString& news) {
    constexpr int maxLetters = 600;
    m_news->setText(news.left(maxLetters));
    m_news->setVisible(!news.isEmpty());
}

void FrontPage::follow(EditorWindow* editor) {
    if (editor == nullptr) {
        return;
    }
    editor->disconnect(this);
    connect(editor, &EditorWindow::saved, this, [this](const QString& path) { reloadAndReveal(path); });
}

bool FrontPage::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (holdsLevelLine(text)) {
        importLine(*this, text);
    } else if (net::Invitation::isMeant(text)) {
        m_exits.join(Destination{text});
    } else {
        return false;
    }
    return true;
}

const Game* FrontPage::currentGame() const {
    const Library& library = m_library.get();
    if (place().kind == Place::Kind::Game) {
        return library.catalog().find(place().subject.toStdString());
    }
    const LibraryEntry* level = library.findByPath(m_view->selection().value(0));
    return level != nullptr ? library.catalog().find(level->game) : nullptr;
}

void FrontPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        goBack();
        m_view->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FrontPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        // A view has the texts that it was made with. It cannot be replaced while this event goes through the widgets.
        QMetaObject::invokeMethod(
            this,
            [this] {
                Place here = place();
                here.selection = m_view->selection();
                m_viewMadeFor.reset();
                go(std::move(here));
            },
            Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

} // namespace gridfire
