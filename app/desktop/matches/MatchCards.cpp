#include "app/desktop/matches/MatchCards.h"

#include "app/desktop/home/Poster.h"
#include "app/desktop/matches/FriendlyDate.h"
#include "gamecore/present/Heroes.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace gridfire {
namespace {

struct MatchSide {
    int team = 0;
    int wins = 0;
};

/// Returns each team once, in the order of the seats.
std::vector<MatchSide> sidesOf(const MatchSummary& summary) {
    std::vector<MatchSide> sides;
    for (const Seat seat : summary.seats) {
        const int team = summary.teams[seat] != 0 ? summary.teams[seat] : numberOf(seat);
        if (std::ranges::count(sides, team, &MatchSide::team) == 0) {
            sides.push_back({team, summary.wins[seat]});
        }
    }
    return sides;
}

/// A summary names its game only in the language of the time. One of another language gets the first game's characters.
const Game& gameOfSummary(const MatchSummary& summary, const Catalog& catalog) {
    const auto found = std::ranges::find_if(catalog.games(), [&](const Game* game) {
        return translate(game->info().title) == summary.gameTitle ||
               summary.gameTitle.compare(toQString(game->info().id), Qt::CaseInsensitive) == 0;
    });
    return found != catalog.games().end() ? **found : *catalog.games().front();
}

/// It is null for a file of gridfire-server, which draws no pictures.
QImage boardOfSummary(const MatchSummary& summary) {
    QBuffer buffer;
    buffer.setData(summary.thumbnail);
    QImageReader reader(&buffer, "PNG");
    // The file may be anybody's, and a small PNG can unpack to a huge picture.
    constexpr int maxSide = 1024;
    const bool isSafe =
        !summary.thumbnail.isEmpty() && reader.size().width() <= maxSide && reader.size().height() <= maxSide;
    return isSafe ? reader.read() : QImage();
}

void paintScore(QPainter& painter, QPointF centre, const QString& score, const QColor& edge, qreal height) {
    const QFont font = fontOf(std::max(qRound(height * 0.68), 1));
    QRectF pill(0, 0, QFontMetricsF(font).horizontalAdvance(score) + (height * 1.4), height);
    pill.moveCenter(centre);
    drawBox(painter, pill, height / 2, colour::shadow, QPen(edge, height / 10));
    const qreal star = height * 0.72;
    icon("star").paint(&painter,
                       QRectF(pill.left() + (height * 0.2), pill.center().y() - (star / 2), star, star).toRect());
    drawText(painter, pill.adjusted(height * 0.7, 0, 0, 0), score, font, colour::text);
}

} // namespace

QString describeMatch(const MatchSummary& summary) {
    QStringList words{shortened(summary.gameTitle, 24), friendlyDate(summary.date)};
    if (!summary.points) {
        words.insert(1, translate(phrase("ShelfPage", "round %1").arg(QString::number(summary.round))));
    }
    words.removeAll(QString());
    return words.join(" · ");
}

QPixmap drawMatch(const MatchSummary& summary, const Catalog& catalog, QSize size, qreal pixelRatio) {
    const Game& game = gameOfSummary(summary, catalog);
    const Theme& theme = Theme::of(game);
    const QRect all({}, size);
    QPixmap picture = blankPicture(size, pixelRatio);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QImage board = boardOfSummary(summary);
    if (!board.isNull()) {
        QRect filling({}, board.size().scaled(size * 1.25, Qt::KeepAspectRatioByExpanding));
        filling.moveCenter(all.center());
        painter.drawImage(filling, board);
    } else {
        const Poster poster(toQString(game.info().id), catalog);
        painter.drawPixmap(0, 0, poster.backdrop(size, size.height() * 4 / 5, pixelRatio));
    }
    QLinearGradient shade(0, size.height() * 0.3, 0, size.height());
    shade.setStops({{0, withAlpha(colour::shadow, 0)}, {0.7, withAlpha(colour::shadow, 205)}});
    painter.fillRect(all, shade);

    // A summary does not say who the heroes are. The board shows them, and the usual ones must not stand before it.
    const bool showsHeroes = !board.isNull() && !heroesOf(game.info()).empty();
    const std::vector<MatchSide> sides = showsHeroes ? std::vector<MatchSide>() : sidesOf(summary);
    const qreal step = std::min(size.width() / (static_cast<qreal>(sides.size()) + 0.3), size.height() * 0.56);
    const int side = std::max(qRound(step * 1.04), 1);
    const qreal scoreHeight = std::min(size.height() * 0.14, step * 0.42);
    QPointF foot((size.width() - (step * (static_cast<qreal>(sides.size()) - 1))) / 2,
                 size.height() - (scoreHeight * 1.05));
    for (const auto& [team, wins] : sides) {
        painter.drawPixmap(foot - QPointF(side / 2.0, side + (scoreHeight * 0.15)),
                           theme.picture(look::player, "idle", side, pixelRatio, team));
        if (!summary.points) {
            paintScore(painter, foot, QString::number(wins), theme.teamColour(team), scoreHeight);
        }
        foot.rx() += step;
    }
    // A mission has no points, and a 0 beside a star would read as the stars that have been earned.
    if (summary.points && *summary.points != 0) {
        paintScore(painter, {size.width() / 2.0, foot.y()}, QLocale().toString(*summary.points), colour::accent,
                   scoreHeight);
    }
    return picture;
}

void MatchCards::reload() {
    m_entries = m_shelf.entries();
    m_automatic = m_shelf.automaticPaths();
    std::vector<Row> rows;
    rows.reserve(m_entries.size());
    for (const auto& [path, summary] : m_entries) {
        rows.push_back(summary ? Row{path, summary->name, summary->date.toString(Qt::ISODateWithMs)}
                               : Row{path, QFileInfo(path).fileName()});
    }
    setRows(std::move(rows));
}

const MatchShelf::Entry* MatchCards::find(const QString& path) const {
    return rowOf(path) >= 0 ? &m_entries[rowOf(path)] : nullptr;
}

Card MatchCards::cardAt(int row) const {
    const auto& [path, summary] = m_entries[row];
    if (!summary) {
        return {.title = rowAt(row).name,
                .subtitle = translate(phrase("ShelfPage", "Broken file")),
                .damage = translate(summary.error()).remove(QFileInfo(path).path() + '/')};
    }
    Card card{.title = summary->name, .subtitle = describeMatch(*summary)};
    // Most saves are named, and most replays are not, so each shelf marks the other sort.
    if (const bool isSave = m_shelf.kind() == MatchFileKind::Save; isSave == m_automatic.contains(path)) {
        card.marks.push_back(isSave ? CardMark{translate(phrase("ShelfPage", "Autosave")), colour::raised}
                                    : CardMark{translate(phrase("ShelfPage", "Kept")), colour::accent});
    }
    return card;
}

Artwork MatchCards::draw(int row, QSize size, qreal pixelRatio) const {
    const Result<MatchSummary>& summary = m_entries[row].summary;
    return {summary ? drawMatch(*summary, m_catalog, size, pixelRatio) : QPixmap()};
}

} // namespace gridfire
