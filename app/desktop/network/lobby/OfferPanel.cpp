#include "app/desktop/network/lobby/OfferPanel.h"

#include "app/desktop/network/lobby/PackTaker.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QEvent>
#include <QProgressBar>

namespace gridfire {

OfferPanel::OfferPanel(PackTaker& taker, QWidget* parent)
    : QFrame(parent), m_taker(taker), m_text(makeWrappedLabel()), m_news(makeWrappedLabel({}, "chapter")),
      m_progress(new QProgressBar), m_button(makeButton("import", {}, [&taker] {
          taker.state() == PackTaker::State::Fetching ? taker.cancel() : taker.fetch();
      })) {
    setProperty("role", "panel");
    m_text->setObjectName("packOffer");
    m_news->setObjectName("packNews");
    m_progress->setProperty("role", "thin");
    m_progress->setTextVisible(false);
    QLabel* picture = makeLabel();
    picture->setPixmap(icon("pack").pixmap({40, 40}, devicePixelRatio()));
    makeRow({{picture, 0, Qt::AlignTop}, {makeColumn({m_news, m_text, m_progress, m_button}, {.spacing = 6}), 1}},
            {this, QMargins(12, 10, 12, 10), 10});
    connect(&taker, &PackTaker::changed, this, &OfferPanel::refresh);
    refresh();
}

void OfferPanel::refresh() {
    using enum PackTaker::State;
    const PackTaker::State state = m_taker.state();
    const bool hasButton = state == Offered || state == Fetching;
    m_text->setText(m_taker.describe());
    m_text->setVisible(state != Idle);
    m_news->setText(m_taker.news());
    m_news->setVisible(!m_taker.news().isEmpty());
    m_progress->setRange(0, m_taker.percent() ? 100 : 0);
    m_progress->setValue(m_taker.percent().value_or(0));
    m_progress->setVisible(state == Fetching || state == Importing);
    m_button->setText(state == Fetching ? tr("Cancel") : m_taker.offerLabel());
    m_button->setIcon(icon(state == Fetching ? "close" : "import"));
    if (!hasButton && m_button->hasFocus()) {
        Q_EMIT focusLost();
    }
    m_button->setVisible(hasButton);
    setVisible(state != Idle || !m_taker.news().isEmpty());
}

PackChip::PackChip(const PackTaker& taker, QWidget& screen) : QLabel(&screen), m_taker(taker) {
    setObjectName("packChip");
    setProperty("role", "toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&taker, &PackTaker::changed, this, &PackChip::refresh);
    filterEvents(screen, [this](QObject* /*screen*/, QEvent* event) {
        if (event->type() == QEvent::Resize) {
            refresh();
        }
        return false;
    });
    refresh();
}

void PackChip::refresh() {
    constexpr int inset = 6;
    setText(tr("Pack: %1%").arg(m_taker.percent().value_or(0)));
    adjustSize();
    move(parentWidget()->width() - width() - inset, inset);
    setVisible(m_taker.state() == PackTaker::State::Fetching);
    raise();
}

} // namespace gridfire
