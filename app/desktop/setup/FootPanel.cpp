#include "app/desktop/setup/FootPanel.h"

#include "gamecore/match/MatchSetup.h"
#include "gamecore/model/parts/Rooms.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QGridLayout>

namespace gridfire {

FootPanel::FootPanel(QWidget* mainButton)
    : m_grid(new QGridLayout(this)), m_picture(makeLabel()), m_mainButton(mainButton) {
    setProperty("role", "panel");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_picture->setObjectName("picture");
    m_picture->setAlignment(Qt::AlignCenter);
    m_grid->setContentsMargins(10, 8, 12, 8);
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(4);
}

void FootPanel::setMiddle(QWidget* middle, bool isTall) {
    while (m_grid->count() > 0) {
        delete m_grid->takeAt(0);
    }
    m_grid->addWidget(middle, 0, 1, isTall ? 2 : 1, 1);
    m_grid->addWidget(m_picture, 0, isTall ? 2 : 0);
    m_grid->addWidget(m_mainButton, isTall ? 1 : 0, 2);
    m_grid->setColumnStretch(1, 1);
}

void FootPanel::showLevel(const Level& level, const Game& game) {
    m_picture->setPixmap(thumbnailOf(level, game, pictureSize, devicePixelRatio(), Slant::Tilted));
}

void FootPanel::showFirstRound(const MatchSetup& setup, const Game& game) {
    const Scene scene = game.start(setup.roundOn(game.info(), 0, setup.seed))->scene({});
    const Theme& theme = Theme::of(game, scene.parts.get<part::Place>().theme);
    m_picture->setPixmap(thumbnailOf(scene, theme, pictureSize, devicePixelRatio()));
}

} // namespace gridfire
