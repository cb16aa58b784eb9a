#pragma once

#include "ui/render/gif_plan.h"
#include "ui/session/active_session.h"
#include "ui/session/notices.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/image_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace snakelab {

/// The options of a GIF, a video or a web page beside a moving preview, and then the export's
/// progress.
class GifDialog : public QDialog {
    Q_OBJECT

public:
    enum class Format { Gif, Mp4, WebM, Page };

    GifDialog(QWidget* parent, ActiveSession& session, Preferences& preferences, FileDialogs& files,
              Notices& notices, Format format);

    /// Asks where to save. The dialog closes only once the file is written.
    void accept() override;

private:
    QWidget* buildForm();
    Format format() const { return static_cast<Format>(m_format->currentIndex()); }
    /// Hides the fields that the format has no use for.
    void showFields();
    GifOptions options() const;
    void replan();
    /// Has the game judged, the first time that a review is asked for.
    void judgeIfWanted();
    void showNextFrame();
    void save(const QString& path);

    ActiveSession& m_session;
    Preferences& m_preferences;
    FileDialogs& m_files;
    Notices& m_notices;
    /// Its own copy, since a followed file may grow meanwhile.
    std::shared_ptr<const Replay> m_replay;
    QFormLayout* m_form = nullptr;
    QComboBox* m_format = nullptr;
    QPushButton* m_fitChats = nullptr;
    QCheckBox* m_glides = nullptr;
    QCheckBox* m_coordinates = nullptr;
    QSpinBox* m_first = nullptr;
    QSpinBox* m_last = nullptr;
    QSpinBox* m_every = nullptr;
    QSpinBox* m_cell = nullptr;
    QDoubleSpinBox* m_fps = nullptr;
    QComboBox* m_theme = nullptr;
    QCheckBox* m_scoreboard = nullptr;
    QCheckBox* m_charts = nullptr;
    QCheckBox* m_reviews = nullptr;
    QCheckBox* m_layers = nullptr;
    QCheckBox* m_crisp = nullptr;
    QCheckBox* m_loops = nullptr;
    QDoubleSpinBox* m_maxMegabytes = nullptr;
    std::shared_ptr<const Review> m_review;
    ImageView* m_preview;
    QLabel* m_summary;
    QPushButton* m_export = nullptr;

    std::optional<GifPlan> m_plan;
    std::optional<Picture> m_picture;
    int m_frame = 0;
    /// The pictures of that frame that have been shown.
    int m_pictures = 0;
    QTimer m_nextFrame;
    std::vector<std::string> m_layerNames;
    Job m_findingLayers;
    Job m_job;
};

} // namespace snakelab
