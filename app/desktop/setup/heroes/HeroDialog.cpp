#include "app/desktop/setup/heroes/HeroDialog.h"

#include "app/desktop/setup/rules/Switches.h"
#include "gamecore/model/parts/Journal.h"
#include "gamecore/present/Heroes.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/view/Thumbnail.h"

#include <QEvent>
#include <QGridLayout>
#include <QPainter>

namespace gridfire {
namespace {

constexpr int heroColumns = 5;
constexpr int heroPictureSide = 92;

QPixmap shadowWithPadlock(QPixmap picture) {
    constexpr int lockSide = 34;
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(picture.rect(), withAlpha(colour::shadow, 215));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    icon("padlock").paint(&painter, {(heroPictureSide - lockSide) / 2, heroPictureSide / 2, lockSide, lockSide});
    painter.end();
    return picture;
}

} // namespace

HeroDialog::HeroDialog(HeroChoice choice, QWidget& parent)
    : QDialog(&parent), m_choice(std::move(choice)), m_name(makeLabel({}, "heading")), m_text(makeWrappedLabel()),
      m_lock(makeWrappedLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    const QString title = tr("%1's hero").arg(shortened(m_choice.playerName, 24));
    setWindowTitle(plainTitle(title));
    m_text->setObjectName("heroText");
    m_lock->setObjectName("heroLock");
    m_lock->setStyleSheet("color: " + colour::accent.name());
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    QFrame* details = makePanel();
    details->setMinimumHeight(124);
    makeColumn({m_name, m_text, m_lock, stretch(1)}, {details, QMargins(14, 8, 14, 8), 3});
    makeColumn({makeLabel(title, "title"),
                grid,
                details,
                {makeButton("cancel", tr("Cancel"), [this] { reject(); }), 0, Qt::AlignRight}},
               {this, QMargins() + 16, 10});
    for (int index = 0; const Keyword& hero : heroesOf(m_choice.game->info())) {
        QWidget* button = makeHeroButton(hero);
        grid->addWidget(button, index / heroColumns, index % heroColumns);
        ++index;
        if (hero.id == m_choice.current) {
            button->setFocus();
            describe(hero);
        }
    }
}

bool HeroDialog::isLocked(const Keyword& hero) const {
    return std::ranges::count(m_choice.locked, hero.id) > 0;
}

QWidget* HeroDialog::makeHeroButton(const Keyword& hero) {
    auto* button = new PictureButton("hero." + toQString(hero.id), translate(hero.label));
    button->setMinimumSize(128, 120);
    button->setIconSize({heroPictureSide, heroPictureSide});
    const QPixmap picture =
        pictureOfCharacter(*m_choice.game, hero.id, m_choice.team, heroPictureSide, devicePixelRatio());
    button->setIcon(isLocked(hero) && !picture.isNull() ? shadowWithPadlock(picture) : picture);
    button->setChecked(hero.id == m_choice.current);
    button->setAccessibleDescription(isLocked(hero) ? tr("Locked") : translate(hero.hint));
    connect(button, &PictureButton::clicked, this, [this, &hero] {
        describe(hero);
        if (!isLocked(hero)) {
            accept();
            m_choice.choose(hero.id);
        }
    });
    filterEvents(*button, [this, &hero](QObject* /*receiver*/, QEvent* event) {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
            describe(hero);
        }
        return false;
    });
    return button;
}

void HeroDialog::describe(const Keyword& hero) {
    const GameInfo& game = m_choice.game->info();
    m_name->setText(translate(hero.label));
    m_text->setText(translate(hero.hint));
    const Feat* feat = game.parts.get<part::Journal>().featThatUnlocks(hero.id);
    const QString how = feat != nullptr ? tr("Locked. To unlock: %1").arg(translate(feat->words.hint)) : tr("Locked");
    m_lock->setText(isLocked(hero) ? how : QString());
}

} // namespace gridfire
