#include "app/desktop/matches/ShelfPage.h"

#include "app/desktop/home/Poster.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"

namespace gridfire {

ShelfPage::ShelfPage(MatchFileKind kind, const Catalog& catalog)
    : m_cards(new MatchCards(kind, catalog)), m_grid(new CardGrid(m_cards, {270, 170})), m_footer(makePanel()),
      m_name(makeWrappedLabel({}, "heading")), m_note(makeWrappedLabel({}, "dim")),
      m_open(makeButton("openEntry", holdsSaves() ? tr("Load") : tr("Watch"), [this] { open(); }, "primary")) {
    m_grid->setObjectName("shelf");
    m_grid->setCommands([this] { return commands(); });
    m_grid->setEmpty(
        {holdsSaves() ? tr("No saved matches yet") : tr("No replays yet"),
         holdsSaves()
             ? tr("A match that you leave waits for you here. To keep a moment of one, pause with Esc and save it.")
             : tr("Every match that you play is kept here, to watch again."),
         Poster(holdsSaves() ? "noSaves" : "noReplays", catalog).vignette(devicePixelRatio())});
    m_note->setObjectName("note");
    m_open->setMinimumWidth(180);
    makeRow({{makeColumn({m_name, m_note}, {.spacing = 2}), 1}, m_open}, {m_footer, QMargins(18, 10, 12, 10)});
    layOut(holdsSaves() ? tr("Saved matches") : tr("Replays"), {{m_grid, 1}, m_footer});
    setFocusProxy(m_grid);
    connect(m_grid, &CardGrid::opened, this, &ShelfPage::open);
    connect(m_grid, &CardGrid::selected, this, &ShelfPage::showCurrent);
    m_cards->reload();
    showCurrent();
}

const MatchShelf::Entry* ShelfPage::current() const {
    return m_cards->find(m_grid->selection().value(0));
}

Commands ShelfPage::commands() {
    if (current() == nullptr) {
        return {};
    }
    const bool isSound = current()->summary.has_value();
    return {{"open", "play", m_open->text(), isSound, [this] { open(); }},
            {"rename", "rename", tr("Rename"), isSound, [this] { rename(); }, Qt::Key_F2},
            {"export", "export", tr("Export"), isSound, [this] { exportFile(); }},
            {"delete", "delete", tr("Delete"), true, [this] { trash(); }, Qt::Key_Delete, true}};
}

void ShelfPage::showCurrent() {
    const MatchShelf::Entry* entry = current();
    m_footer->setVisible(entry != nullptr);
    if (entry == nullptr) {
        return;
    }
    m_open->setEnabled(entry->summary.has_value());
    m_name->setText(entry->summary ? shortened(entry->summary->levelName) : tr("Broken file"));
    if (!entry->summary) {
        m_note->setText(translate(entry->summary.error()));
    } else if (m_cards->shelf().automaticPaths().contains(entry->path)) {
        m_note->setText(holdsSaves() ? tr("Playing on from here replaces this save. Rename it to keep it.")
                                     : tr("Newer ones will push this out. Rename it to keep it."));
    } else {
        m_note->setText(describeMatch(*entry->summary));
    }
}

void ShelfPage::open() {
    if (const MatchShelf::Entry* entry = current()) {
        Q_EMIT openRequested(QString(entry->path));
    }
}

void ShelfPage::rename() {
    askName(this, tr("Rename"), tr("The new name:"), current()->summary->name,
            [this, path = current()->path](const QString& name) -> Result<> {
                const Result<QString> renamed = m_cards->shelf().rename(path, name);
                if (!renamed) {
                    return failure(renamed.error());
                }
                m_cards->reload();
                m_grid->select({*renamed});
                return {};
            });
}

void ShelfPage::exportFile() {
    const MatchFileKind kind = m_cards->shelf().kind();
    askFileToSave(this, tr("Export"), tr("Gridfire file (*%1)").arg(endingOf(kind)),
                  fileStemFor(current()->summary->name), [this, kind, from = current()->path](const QString& to) {
                      const Result<MatchFile> file = readMatchFile(from, kind);
                      if (const Result<> written = file ? writeMatchFile(to, *file) : failure(file.error())) {
                          m_note->setText(tr("Exported to %1").arg(to));
                      } else {
                          showError(this, tr("Nothing was exported"), written.error());
                      }
                  });
}

void ShelfPage::trash() {
    askToTrash(this, m_grid->currentIndex().data().toString(), {current()->path}, [this] { m_cards->reload(); });
}

} // namespace gridfire
