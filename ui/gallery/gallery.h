#pragma once

#include "ui/gallery/card_list.h"
#include "ui/gallery/quick_options.h"
#include "ui/library/library_model.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace snakelab {

/// The New Game dialog: picture cards in groups, with a few buttons under them.
class Gallery : public QDialog {
    Q_OBJECT

public:
    /// `playing` is the file of the game that is open, which needs no button to be continued.
    Gallery(QWidget* parent, const LibraryModel& library, const Preferences& preferences,
            const QString& playing);

    void accept() override;

signals:
    void setupChosen(const snakelab::Setup& setup);
    void continueChosen(const QString& path);
    /// The user wants the whole form for this setup.
    void moreWanted(const snakelab::Setup& setup);
    /// The user wants to edit the level in this file, or with an empty path to make a new one.
    void editorWanted(const QString& path);
    void calendarWanted();

private:
    enum Group { Campaign, TwistCampaign, Alone, Versus, Battlesnake, Maps, MyLevels };

    /// What a card stands for.
    struct Entry {
        Setup setup;
        QString about;
        bool isLocked = false;

        /// The file of one of the user's levels. It is empty on the card for a new one.
        std::optional<QString> levelFile;
    };

    static Group groupOf(const Rules& rules);
    void showGroup();
    void offerToContinue(const LibraryEntry& game);
    /// Returns the place of the card that is to be chosen at first.
    int addCampaign(int first);
    void addSoloGames();
    void addMode(const Setup& setup);
    void addDuels();
    void addMaps();
    void addOwnLevels();
    void addLevel(const Setup& level, const QString& title, const Records::Level& record,
                  const QString& about);
    CardList::Card cardOfMode(const Setup& setup) const;
    void showChoice();

    const Preferences& m_preferences;
    const LibraryModel& m_library;
    Records m_records;

    std::vector<Entry> m_entries;
    /// The setup of the chosen card.
    Setup m_setup;
    QTabBar* m_groups;
    CardList* m_cards;
    QLabel* m_about;
    QuickOptions* m_options;
    QPushButton* m_more;
    QPushButton* m_start = nullptr;
};

} // namespace snakelab
