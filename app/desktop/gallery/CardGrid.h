#pragma once

#include <QListView>

namespace gridfire {

/// A model's rows as cards with a picture and two lines of text, as many in a row as fit.
class CardGrid final : public QListView {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{196, 150};

    struct Card {
        /// It is null for something that is broken.
        QPixmap picture;
        QString title;
        QString subtitle;
    };

    /// `cardAt` is asked only for the rows in sight.
    CardGrid(QAbstractItemModel* rows, std::function<Card(int row)> cardAt);

    /// The text is shown while there are no rows.
    void setEmptyText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_emptyText;
};

} // namespace gridfire
