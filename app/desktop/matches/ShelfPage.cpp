#include "app/desktop/matches/ShelfPage.h"

#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>

namespace gridfire {
namespace {

/// Returns the wins, as in "2–0–1", in the order of the seats, with each team once.
QString tallyOf(const MatchSummary& summary) {
    QStringList wins;
    QSet<int> teams;
    for (const Seat seat : summary.seats) {
        if (const int team = summary.teams[seat]; team == 0 || !teams.contains(team)) {
            teams.insert(team);
            wins.push_back(QString::number(summary.wins[seat]));
        }
    }
    return wins.join(u'–');
}

QPixmap pictureOf(const MatchSummary& summary) {
    QBuffer buffer;
    buffer.setData(summary.thumbnail);
    QImageReader reader(&buffer, "PNG");
    // The file may be anybody's, and a small PNG can unpack to a huge picture.
    constexpr int maxSide = 1024;
    QPixmap picture =
        !summary.thumbnail.isEmpty() && reader.size().width() <= maxSide && reader.size().height() <= maxSide
            ? QPixmap::fromImageReader(&reader)
            : QPixmap();
    if (picture.isNull()) {
        // gridfire-server draws no pictures.
        picture = QPixmap(2 * CardGrid::pictureSize);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        const int margin = picture.height() / 4;
        icon("host").paint(&painter, picture.rect().adjusted(margin, margin, -margin, -margin));
    }
    return picture;
}

} // namespace

ShelfPage::ShelfPage(MatchFileKind kind)
    : m_shelf(kind), m_grid(new CardGrid(&m_names, [this](int row) { return cardAt(row); })),
      m_note(makeWrappedLabel({}, "dim")), m_delete(makeButton("delete", tr("Delete"), [this] { trash(); })) {
    const bool holdsSaves = kind == MatchFileKind::Save;
    m_grid->setObjectName("shelf");
    m_note->setObjectName("note");
    m_grid->setEmptyText(holdsSaves ? tr("No saved matches yet.\nPause a match with Esc to save it.")
                                    : tr("No replays yet.\nEvery match that you play is kept here."));
    m_buttons = {makeButton("rename", tr("Rename"), [this] { rename(); }),
                 makeButton("export", tr("Export"), [this] { exportFile(); }),
                 makeButton("openEntry", holdsSaves ? tr("Load") : tr("Watch"), [this] { open(); }, "primary")};
    QHBoxLayout* footer = makeRow({{m_note, 1}, m_delete});
    for (QPushButton* button : m_buttons) {
        footer->addWidget(button);
    }
    layOut(holdsSaves ? tr("Saved matches") : tr("Replays"), {{m_grid, 1}, footer});
    setFocusProxy(m_grid);
    m_delete->setShortcut(Qt::Key_Delete);
    connect(m_grid, &QListView::activated, this, &ShelfPage::open);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, &ShelfPage::showCurrent);
    reload();
}

CardGrid::Card ShelfPage::cardAt(int row) const {
    const auto& [path, summary] = m_entries[row];
    if (!summary) {
        return {{}, QFileInfo(path).fileName(), tr("Broken file")};
    }
    //: A format of QDateTime.
    const QString date = QLocale().toString(summary->date, tr("d MMM yyyy, HH:mm"));
    return {pictureOf(*summary), summary->name,
            tr("%1 · %2").arg(summary->points ? shortened(summary->gameTitle) : tallyOf(*summary), date)};
}

const MatchShelf::Entry* ShelfPage::current() const {
    return m_grid->currentIndex().isValid() ? &m_entries[m_grid->currentIndex().row()] : nullptr;
}

void ShelfPage::reload(const QString& pathToSelect) {
    m_names.setStringList({});
    m_entries = m_shelf.entries();
    QStringList names;
    for (const auto& [path, summary] : m_entries) {
        names.push_back(summary ? summary->name : QFileInfo(path).fileName());
    }
    m_names.setStringList(names);
    const auto selected = std::ranges::find(m_entries, pathToSelect, &MatchShelf::Entry::path);
    m_grid->setCurrentIndex(
        m_names.index(selected == m_entries.end() ? 0 : static_cast<int>(selected - m_entries.begin())));
    showCurrent();
}

void ShelfPage::showCurrent() {
    const MatchShelf::Entry* entry = current();
    const bool isSound = entry != nullptr && entry->summary;
    for (QPushButton* button : m_buttons) {
        button->setEnabled(isSound);
    }
    m_delete->setEnabled(entry != nullptr);
    if (!isSound) {
        m_note->setText(entry == nullptr ? QString() : translate(entry->summary.error()));
        return;
    }
    const MatchSummary& summary = *entry->summary;
    const QString level = shortened(summary.levelName);
    QString note = summary.points
                       ? tr("%1 · score %2").arg(level, QLocale().toString(*summary.points))
                       : tr("%1 · round %2 · wins %3").arg(level, QString::number(summary.round), tallyOf(summary));
    if (!summary.gameTitle.isEmpty()) {
        note = tr("%1 · %2").arg(shortened(summary.gameTitle), note);
    }
    if (m_shelf.automaticPaths().contains(entry->path)) {
        note += '\n' + (m_shelf.kind() == MatchFileKind::Save
                            ? tr("Playing on from here replaces this save. Rename it to keep it.")
                            : tr("Newer ones will push this out. Rename it to keep it."));
    }
    m_note->setText(note);
}

void ShelfPage::open() {
    if (const MatchShelf::Entry* entry = current()) {
        Q_EMIT openRequested(QString(entry->path));
    }
}

void ShelfPage::rename() {
    askName(this, tr("Rename"), tr("The new name:"), current()->summary->name,
            [this, path = current()->path](const QString& name) -> Result<> {
                const Result<QString> renamed = m_shelf.rename(path, name);
                if (!renamed) {
                    return failure(renamed.error());
                }
                reload(*renamed);
                return {};
            });
}

void ShelfPage::exportFile() {
    const QString ending = endingOf(m_shelf.kind());
    askFileToSave(this, tr("Export"), tr("Gridfire file (*%1)").arg(ending), fileStemFor(current()->summary->name),
                  [this, from = current()->path](const QString& to) {
                      const Result<MatchFile> file = readMatchFile(from, m_shelf.kind());
                      if (const Result<> written = file ? writeMatchFile(to, *file) : failure(file.error())) {
                          m_note->setText(tr("Exported to %1").arg(to));
                      } else {
                          showError(this, tr("Nothing was exported"), written.error());
                      }
                  });
}

void ShelfPage::trash() {
    askToTrash(this, m_grid->currentIndex().data().toString(), {current()->path}, [this] { reload(); });
}

} // namespace gridfire
