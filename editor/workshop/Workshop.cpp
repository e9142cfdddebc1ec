#include "editor/workshop/Workshop.h"

#include "editor/help/HelpDialog.h"
#include "editor/history/HistoryDialog.h"
#include "editor/menus/Commands.h"
#include "editor/workshop/CampaignBar.h"
#include "editor/workshop/ExportDialogs.h"
#include "editor/workshop/PackPanel.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Toast.h"
#include "ui/style/Widgets.h"

#include <QEvent>
#include <QGridLayout>
#include <QTabBar>

namespace gridfire {

Workshop::Workshop(QWidget& window, LevelTabs& tabs, Library& library, const QString& packPath)
    : m_window(window), m_tabs(tabs), m_pack(library, packPath), m_strip(new LevelStrip(m_pack, tabs)),
      m_levels(window, m_pack, tabs, *m_strip), m_campaign(new CampaignBar(m_pack, *m_strip)),
      m_menu(new PackMenu(window, m_pack, tabs, *m_strip, m_levels, m_campaign->commands())),
      m_helpMenu(new QMenu(tr("&Help"), &window)),
      m_panel(new PackPanel(m_pack,
                            {m_menu->command("newLevel"), m_menu->command("addLevels"), m_menu->command("packHistory"),
                             m_menu->command("deleted"), m_menu->command("exportPack"), m_menu->command("playPack")})),
      m_area(new QWidget), m_notice(makePanel("notice")), m_noticeText(makeWrappedLabel()) {
    m_noticeText->setObjectName("packNotice");
    makeRow({{m_noticeText, 1},
             makeButton("restorePack", tr("Deleted…"), [this] { m_menu->command("deleted")->trigger(); })},
            {m_notice});
    addCommand(m_helpMenu, "packHelp", tr("Editor &help"), {Qt::Key_F1},
               [this] { (new HelpDialog({helpOnMenu(*m_menu, m_window.devicePixelRatio())}, &m_window))->show(); });
    auto* page = new QWidget;
    makeRow({m_panel}, {page, QMargins(4, 4, 10, 10)});
    page->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    tabs.addFrontTab(page, icon("pack"));
    auto* grid = new QGridLayout(m_area);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_notice, 0, 0, 1, 2);
    grid->addWidget(&tabs.bar(), 1, 0, 1, 2);
    grid->addWidget(m_campaign, 2, 0, 1, 2);
    grid->addWidget(m_strip, 3, 0);
    grid->addWidget(&tabs.pages(), 3, 1);
    grid->setRowStretch(3, 1);
    filterEvents(*m_area, [this](QObject* /*receiver*/, QEvent* event) {
        if (event->type() == QEvent::Resize) {
            placeStrip();
        }
        return false;
    });

    connect(m_strip, &LevelStrip::openRequested, &m_levels, &LevelCommands::open);
    connect(m_strip, &LevelStrip::moveRequested, &m_levels, &LevelCommands::moveTo);
    connect(m_menu, &PackMenu::playRequested, this, &Workshop::play);
    connect(m_menu, &PackMenu::exportRequested, this, &Workshop::exportPack);
    connect(m_menu, &PackMenu::stripToggled, this, [this] { showWidgets(m_isEditing); });
    connect(m_menu, &PackMenu::historyRequested, this, [this](const Subject& subject) {
        std::ignore = storeDescription();
        showHistory(&m_window, m_pack.library(), subject, showRestored());
    });
    connect(m_menu, &PackMenu::deletedRequested, this,
            [this] { showDeleted(&m_window, m_pack.library(), showRestored()); });
    connect(&tabs, &LevelTabs::opened, this, [this](const LevelEditor* editor) {
        connect(editor, &LevelEditor::saved, this, [this, editor] {
            m_pack.sync();
            if (editor == m_tabs.current()) {
                m_strip->selectPaths({editor->path()});
            }
        });
    });
    connect(&tabs, &LevelTabs::currentChanged, this, [this] {
        std::ignore = storeDescription();
        showWidgets(true);
        if (m_tabs.current() == nullptr) {
            m_strip->setFocus();
        }
    });
    connect(&m_pack, &WatchedPack::changed, this, &Workshop::showPack);
    tabs.setFrontTitle(m_pack.entry().name());
    m_area->setFocusProxy(m_strip);
}

// The widgets refer to the pack, and the window would delete them only after that is gone.
Workshop::~Workshop() {
    delete m_menu;
    delete m_area;
}

void Workshop::placeStrip() {
    using enum ThumbnailView::Shape;
    // In a narrower window, the panels on both sides leave the canvas no width to spare.
    constexpr int minWidthForColumn = 1200;
    const auto beside = m_window.width() >= minWidthForColumn ? Column : Row;
    const auto shape = m_tabs.current() == nullptr ? Grid : beside;
    auto* grid = static_cast<QGridLayout*>(m_area->layout());
    grid->setColumnStretch(0, shape == Grid ? 1 : 0);
    grid->setColumnStretch(1, shape == Grid ? 0 : 1);
    if (shape != m_strip->shape()) {
        grid->removeWidget(m_strip);
        shape == Row ? grid->addWidget(m_strip, 2, 0, 1, 2) : grid->addWidget(m_strip, 3, 0);
        m_strip->reshape(shape);
    }
}

void Workshop::showWidgets(bool isEditing) {
    m_isEditing = isEditing;
    placeStrip();
    m_tabs.bar().setVisible(isEditing);
    m_notice->setVisible(isEditing && !m_pack.availability());
    m_campaign->setVisible(isEditing && m_tabs.current() == nullptr && m_pack.entry().info.play == PlayStyle::Campaign);
    m_strip->setVisible(isEditing && (m_tabs.current() == nullptr || m_menu->command("showStrip")->isChecked()));
}

void Workshop::showPack() {
    m_tabs.setFrontTitle(m_pack.entry().name());
    if (const Result<>& available = m_pack.availability(); !available) {
        m_noticeText->setText(
            tr("The pack cannot be edited now: %1").arg(shortened(translate(available.error()), 200)));
    }
    showWidgets(m_isEditing);
    for (LevelEditor* editor : m_tabs.editors()) {
        editor->fileController().checkFileSoon();
    }
}

Result<> Workshop::storeDescription() {
    return m_panel->store();
}

void Workshop::revertDescription() {
    m_panel->revert();
}

void Workshop::play() {
    std::ignore = storeDescription();
    const auto start = [this] { Q_EMIT playRequested(m_pack.path()); };
    const auto unsaved = static_cast<int>(m_tabs.unsaved().size());
    if (unsaved == 0) {
        start();
        return;
    }
    ask(&m_window, tr("Unsaved changes"),
        tr("The pack is played as it is saved, and %n level(s) have unsaved changes.", nullptr, unsaved),
        {{"saveAll", tr("Save all and play"), [this, start] { m_tabs.saveAll(start); }},
         {"playSaved", tr("Play without them"), start}});
}

void Workshop::exportPack() {
    askExportPack(&m_window, m_pack.library(), m_pack.path(), [this](const QString& news) {
        m_pack.library().refresh();
        m_pack.sync();
        sayOver(m_window, news);
    });
}

std::function<void(const QString&)> Workshop::showRestored() {
    return [this](const QString& path) {
        m_pack.library().refresh();
        m_pack.sync();
        if (m_pack.rowOf(path) >= 0) {
            m_strip->selectPaths({path});
        }
    };
}

} // namespace gridfire
