#include "ui/render/video.h"

#include "core/platform/save_file.h"
#include "core/platform/translation.h"
#include "core/replay/wording.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace snakelab {

namespace {

constexpr int framesASecond = 30;

/// With 0 `bitsASecond`, there is no limit.
QStringList argumentsFor(VideoFormat format, QSize size, const QColor& ground, int bitsASecond,
                         const QString& output)
{
    // Players need even sides and this kind of pixel, and take the colours of a video as BT.709.
    QString words =
        QString(
            "-hide_banner -loglevel error -y -f rawvideo -pix_fmt bgr0 -s %1x%2 -r %3 -i pipe:0 "
            "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=%4,scale=out_color_matrix=bt709 -pix_fmt yuv420p "
            "-colorspace bt709 -color_primaries bt709 -color_trc bt709 ")
            .arg(size.width())
            .arg(size.height())
            .arg(framesASecond)
            .arg(ground.name());
    if (format == VideoFormat::Mp4) {
        words += "-c:v libx264 -preset veryfast -crf 20 -movflags +faststart -f mp4";
        words += bitsASecond > 0 ? QString(" -maxrate %1 -bufsize %1").arg(bitsASecond) : QString();
    } else {
        words += QString("-c:v libvpx-vp9 -cpu-used 5 -row-mt 1 -crf 30 -b:v %1 -f webm")
                     .arg(bitsASecond);
    }
    return words.split(' ') << output;
}

/// Waits until `ffmpeg` has taken the picture or has ended. Returns false if it was cancelled.
bool send(QProcess& ffmpeg, const QImage& image, const Progress& mayGoOn)
{
    ffmpeg.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
    while (mayGoOn(0)) {
        if (ffmpeg.bytesToWrite() == 0 || ffmpeg.state() != QProcess::Running) {
            return true;
        }
        ffmpeg.waitForBytesWritten(50);
    }
    return false;
}

std::optional<Problem> encode(const Replay& replay, const GifPlan& plan, Picture& picture,
                              const QStringList& arguments, const Progress& progress)
{
    QProcess ffmpeg;
    ffmpeg.start(QStandardPaths::findExecutable("ffmpeg"), arguments);
    if (!ffmpeg.waitForStarted()) {
        return Problem{Text::tr("ffmpeg has failed: %1").arg(ffmpeg.errorString().toStdString())};
    }
    const auto cancel = [&ffmpeg] {
        ffmpeg.kill();
        ffmpeg.waitForFinished();
        return Problem::cancelled();
    };
    Position position = replay.line().first();
    std::int64_t sent = 0;
    std::int64_t hundredths = 0;
    for (int frame = 0; frame < plan.frameCount() && ffmpeg.state() == QProcess::Running; ++frame) {
        const Position before = position;
        replay.line().seek(position, plan.turnOf(frame));
        const double glide = plan.glideOf(frame).count() * framesASecond / 100.0;
        const double start = static_cast<double>(hundredths) * framesASecond / 100;
        hundredths += plan.delayOf(frame).count();
        for (; sent * 100 < hundredths * framesASecond && ffmpeg.state() == QProcess::Running;
             ++sent) {
            const double glided =
                glide > 0 ? std::min(1.0, (static_cast<double>(sent + 1) - start) / glide) : 1;
            if (!send(ffmpeg, picture.paintGliding(before, position, glided), [&](double) {
                    return reportProgress(progress, static_cast<double>(frame) / plan.frameCount());
                })) {
                return cancel();
            }
        }
    }
    const bool hasTakenAll = ffmpeg.state() == QProcess::Running;
    ffmpeg.closeWriteChannel();
    while (ffmpeg.state() == QProcess::Running && reportProgress(progress, 1)) {
        ffmpeg.waitForFinished(50);
    }
    if (!reportProgress(progress, 1)) {
        return cancel();
    }
    if (!hasTakenAll || ffmpeg.exitStatus() != QProcess::NormalExit || ffmpeg.exitCode() != 0) {
        const QString words =
            QString::fromUtf8(ffmpeg.readAllStandardError()).simplified().left(300);
        return Problem{Text::tr("ffmpeg has failed: %1")
                           .arg(words.isEmpty() ? describeExit(ffmpeg.exitCode())
                                                : Text::verbatim(words.toStdString()))};
    }
    return std::nullopt;
}

std::optional<Problem> copyFile(const QString& from, QIODevice& to)
{
    QFile file(from);
    if (!file.open(QIODevice::ReadOnly)) {
        return Problem{Text::tr("ffmpeg has failed: %1").arg(problemOf(file).cause)};
    }
    while (!file.atEnd()) {
        if (!writeAll(to, file.read(1 << 20).toStdString())) {
            return problemOf(to);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<VideoFormat> videoFormatOf(const FilePath& path)
{
    return videoFormatNames.find(QFileInfo(path.text()).suffix().toLower().toStdString());
}

std::optional<Problem> validateVideoEncoder()
{
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) {
        return Problem{Text::tr(
            "a video needs the program ffmpeg, which was not found; install it, for example with “sudo apt install ffmpeg”, or export a GIF")};
    }
    return std::nullopt;
}

std::optional<Problem> saveVideo(const Replay& replay, GifOptions options, VideoFormat format,
                                 std::optional<std::int64_t> maxBytes, const FilePath& path,
                                 const Progress& progress)
{
    options.glides = true;
    const auto plan = GifPlan::make(replay, options);
    if (auto problem = plan ? validateVideoEncoder() : plan.problem()) {
        return problem;
    }
    // An MP4 file cannot be written in one pass, so it is made elsewhere first.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return Problem{Text::verbatim(folder.errorString().toStdString())};
    }
    const QString draft = folder.filePath("video");
    Picture picture(replay, options.picture, plan->range());
    // An encoder keeps to a rate only roughly.
    for (const double share : {0.9, 0.6, 0.3}) {
        const int rate = maxBytes ? qRound(std::clamp(share * 8 * static_cast<double>(*maxBytes) /
                                                          plan->duration().count(),
                                                      1e3, 1e8))
                                  : 0;
        if (auto problem = encode(replay, *plan, picture,
                                  argumentsFor(format, picture.size(),
                                               themeOf(options.picture.theme).window, rate, draft),
                                  progress)) {
            return problem;
        }
        if (!maxBytes || QFileInfo(draft).size() <= *maxBytes) {
            return saveFile(
                path, [&draft](QIODevice& device) { return copyFile(draft, device); }, progress);
        }
    }
    return Problem{
        Text::tr("the video does not fit into %1 bytes; allow more, or export fewer turns")
            .arg(*maxBytes)};
}

} // namespace snakelab
