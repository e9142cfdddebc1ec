#include "app/desktop/setup/rules/ModeRow.h"

#include "app/desktop/home/Tile.h"
#include "app/desktop/setup/rules/RuleChoice.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QEvent>

namespace gridfire {

ModeRow::ModeRow(RuleChoice& choice, const Catalog& catalog) : m_choice(choice), m_line(makeLabel()) {
    QHBoxLayout* row = makeRow({}, {.spacing = 4});
    for (const MatchFormat* mode : choice.modes()) {
        const QString id = toQString(mode->id());
        Tile* tile = m_tiles[mode] = new Tile(id, Tile::Size::Small, [&choice, mode] { choice.chooseMode(*mode); });
        tile->setPoster(toQString(choice.game().info().id) + '.' + id, catalog);
        tile->setCaption(translate(mode->label()));
        tile->setAccessibleDescription(translate(mode->hint()));
        tile->setCheckable(true);
        tile->setMinimumHeight(76);
        tile->installEventFilter(this);
        row->addWidget(tile, 1);
    }
    m_line->setObjectName("modeHint");
    m_line->setAlignment(Qt::AlignCenter);
    m_line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    makeColumn({{row, 1}, m_line}, {this, QMargins(), 1});
    connect(&choice, &RuleChoice::changed, this, &ModeRow::refresh);
    refresh();
}

bool ModeRow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        explain(m_choice.mode());
    } else if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        explain(*std::ranges::find_if(m_tiles, [watched](const auto& each) { return each.second == watched; })->first);
    }
    return false;
}

void ModeRow::explain(const MatchFormat& mode) {
    m_line->setText(tr("%1: %2").arg(translate(mode.label()), translate(mode.hint())));
}

void ModeRow::refresh() {
    for (const auto& [mode, tile] : m_tiles) {
        tile->setChecked(mode == &m_choice.mode());
    }
    explain(m_choice.mode());
}

} // namespace gridfire
