#include "editor/panels/PictureShelf.h"

#include "editor/panels/PictureList.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <algorithm>
#include <ranges>

namespace gridfire {
namespace {

constexpr int shelfHintRole = Qt::UserRole;

/// The lower, the better the name fits what was typed.
int rankOfName(const QString& name, const QString& typed) {
    if (name.startsWith(typed, Qt::CaseInsensitive)) {
        return name.size() == typed.size() ? 0 : 1;
    }
    return hasAllWords(name, typed) ? 2 : 3;
}

} // namespace

PictureShelf::PictureShelf(const QString& name) : m_search(new QLineEdit(this)) {
    setObjectName(name);
    // A heading takes a whole line, which a fixed grid would not allow.
    showAsPictures(*this, {pictureSide, pictureSide}, {});
    setFont(fontOf(10, QFont::Normal));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    m_search->setObjectName(name + ".search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        showMatches();
        scrollToItem(item(m_search->text().isEmpty() ? currentRow() : bestMatch()));
    });
    filterEvents(*m_search, [this](QObject* /*receiver*/, QEvent* event) {
        if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        return event->type() == QEvent::KeyPress && takeSearchKey(static_cast<QKeyEvent*>(event)->key());
    });
}

void PictureShelf::addHeading(const QString& text) {
    auto* heading = new QListWidgetItem(text, this);
    heading->setFlags(Qt::NoItemFlags);
    heading->setFont(fontOf(12));
    heading->setForeground(colour::dim);
    heading->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading->setSizeHint(headingSize());
}

QListWidgetItem& PictureShelf::addEntry(const QString& label, const QString& hint) {
    auto* entry = new QListWidgetItem(label, this);
    entry->setSizeHint(entrySize);
    entry->setData(shelfHintRole, hint);
    entry->setToolTip(plainToolTip(hint.isEmpty() ? label : tr("%1: %2").arg(label, hint)));
    return *entry;
}

QString PictureShelf::hintAt(int row) const {
    return row >= 0 ? item(row)->data(shelfHintRole).toString() : QString();
}

void PictureShelf::showMatches() {
    const QString typed = m_search->text().simplified();
    QString heading;
    for (int row = 0; row < count(); ++row) {
        if (isHeading(row)) {
            heading = item(row)->text();
            // Without the headings, more of the matches are in sight.
            setRowHidden(row, !typed.isEmpty());
        } else {
            setRowHidden(row, !hasAllWords(QStringList{item(row)->text(), hintAt(row), heading}.join(' '), typed));
        }
    }
}

void PictureShelf::resizeEvent(QResizeEvent* event) {
    for (int row = 0; row < count(); ++row) {
        if (isHeading(row)) {
            item(row)->setSizeHint(headingSize());
        }
    }
    QListWidget::resizeEvent(event);
}

void PictureShelf::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (!m_search->text().isEmpty() && bestMatch() < 0) {
        QPainter painter(viewport());
        painter.setPen(colour::dim);
        painter.setFont(fontOf(12, QFont::Normal));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Nothing has all of these words."));
    }
}

bool PictureShelf::isHeading(int row) const {
    return item(row)->flags() == Qt::NoItemFlags;
}

QSize PictureShelf::headingSize() const {
    return {viewport()->width() - 20, 24};
}

int PictureShelf::bestMatch() const {
    auto rows = std::views::iota(0, count()) |
                std::views::filter([this](int row) { return !isHeading(row) && !isRowHidden(row); });
    const QString typed = m_search->text().simplified();
    const auto best = std::ranges::min_element(rows, {}, [&](int row) {
        return typed.isEmpty() ? int{row != currentRow()} : rankOfName(item(row)->text(), typed);
    });
    return best != rows.end() ? *best : -1;
}

bool PictureShelf::takeSearchKey(int key) {
    if (key == Qt::Key_Escape) {
        if (m_search->text().isEmpty()) {
            Q_EMIT searchLeft();
        } else {
            m_search->clear();
        }
        return true;
    }
    if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter) {
        return false;
    }
    if (const int row = bestMatch(); row >= 0) {
        setCurrentRow(row);
        if (key == Qt::Key_Down) {
            setFocus();
        } else {
            Q_EMIT picked(row);
        }
    }
    return true;
}

} // namespace gridfire
