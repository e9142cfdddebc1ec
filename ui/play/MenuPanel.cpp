#include "ui/play/MenuPanel.h"

#include "ui/play/Hud.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QPainter>
#include <QVBoxLayout>

namespace gridfire {
namespace {

class Tally final : public QWidget {
public:
    explicit Tally(const Feed& feed)
        : m_theme(Theme::of(feed.game(), feed.level().theme)), m_status(feed.status()),
          m_winsNeeded(feed.setup().winsNeeded) {
        for (const SeatState& seat : feed.scene().seats) {
            m_rows.push_back({seat.seat, seat.team, nameOfSeat(seat.seat, feed.setup())});
        }
        std::ranges::stable_sort(m_rows, std::greater{}, [this](const Row& row) { return m_status.wins[row.seat]; });
        setMinimumSize(380, rowHeight() * static_cast<int>(m_rows.size()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect area(0, 0, width(), rowHeight() - 4);
        for (const Row& row : m_rows) {
            const bool hasWon = m_status.outcome.winners.contains(row.seat);
            const QColor team = m_theme.teamColour(row.team);
            painter.setPen(Qt::NoPen);
            painter.setBrush(hasWon ? withAlpha(team, 70) : colour::window);
            painter.drawRoundedRect(area, 10, 10);
            painter.drawPixmap(area.topLeft() + QPoint(8, 0),
                               m_theme.picture(look::player, hasWon ? "victory" : "idle", area.height(),
                                               devicePixelRatio(), row.team));
            painter.setPen(hasWon ? colour::text : team);
            painter.setFont(fontOf(17));
            painter.drawText(area.adjusted(area.height() + 18, 0, 0, 0), Qt::AlignVCenter, row.name);
            constexpr int starSide = 28;
            paintWins(painter,
                      {area.center().x(), area.center().y() - (starSide / 2), (area.width() / 2) - 8, starSide},
                      m_status.wins[row.seat], m_winsNeeded);
            area.translate(0, rowHeight());
        }
    }

private:
    struct Row {
        Seat seat{};
        int team = 0;
        QString name;
    };

    int rowHeight() const { return m_rows.size() > 4 ? 38 : 56; }

    const Theme& m_theme;
    MatchStatus m_status;
    int m_winsNeeded;
    std::vector<Row> m_rows;
};

} // namespace

MenuPanel::MenuPanel(QWidget* parent, const QString& title, QWidget* content, const std::vector<Answer>& answers)
    : QWidget(parent), m_title(makeLabel(title, "title")), m_note(makeWrappedLabel({}, "dim")) {
    QFrame* card = makePanel("card");
    card->setMinimumWidth(360);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(26, 18, 26, 22);
    column->setSpacing(9);
    m_title->setAlignment(Qt::AlignCenter);
    column->addWidget(m_title);
    if (content != nullptr) {
        column->addWidget(content);
    }
    for (const Answer& answer : answers) {
        const bool isMain = &answer == &answers.front();
        QPushButton* button = makeButton(answer.name, answer.label, answer.action, isMain ? "primary" : nullptr);
        column->addWidget(button);
        if (isMain) {
            setFocusProxy(button);
        }
    }
    m_note->setAlignment(Qt::AlignCenter);
    m_note->hide();
    column->addWidget(m_note);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
}

QString MenuPanel::title() const {
    return m_title->text();
}

void MenuPanel::setNote(const QString& note) {
    m_note->setText(note);
    m_note->show();
}

void MenuPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), withAlpha(colour::shadow, 150));
}

QString resultTitle(const Feed& feed) {
    const MatchStatus& status = feed.status();
    switch (status.outcome.state) {
    case Outcome::State::Running:
        return MenuPanel::tr("The players left here");
    case Outcome::State::Draw:
        return MenuPanel::tr("A draw!");
    case Outcome::State::Lost:
        return MenuPanel::tr("Round lost");
    case Outcome::State::Won:
        break;
    }
    QStringList names;
    bool winsMatch = false;
    for (const Seat seat : status.outcome.winners) {
        names.push_back(nameOfSeat(seat, feed.setup()));
        winsMatch = winsMatch || status.wins[seat] >= feed.setup().winsNeeded;
    }
    const int count = static_cast<int>(names.size());
    return (winsMatch ? MenuPanel::tr("%1 wins the match!", nullptr, count)
                      : MenuPanel::tr("%1 wins the round!", nullptr, count))
        .arg(QLocale().createSeparatedList(names));
}

QWidget* makeTally(const Feed& feed) {
    return new Tally(feed);
}

} // namespace gridfire
