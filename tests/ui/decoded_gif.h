#pragma once

#include <QImage>

#include <gif_lib.h>

namespace snakelab::test {

/// A GIF as giflib reads it, which shares no code with our encoder.
struct DecodedGif {
    std::vector<QImage> frames;
    /// In hundredths of a second.
    std::vector<int> delays;
    bool loops = false;

    explicit DecodedGif(const QString& path)
    {
        int error = 0;
        GifFileType* gif = DGifOpenFileName(qPrintable(path), &error);
        if (gif == nullptr || DGifSlurp(gif) != GIF_OK) {
            qFatal("%s is no GIF", qPrintable(path));
        }
        QImage canvas(gif->SWidth, gif->SHeight, QImage::Format_RGB32);
        canvas.fill(Qt::magenta);
        for (int index = 0; index < gif->ImageCount; ++index) {
            const SavedImage& image = gif->SavedImages[index];
            const GifImageDesc& place = image.ImageDesc;
            GraphicsControlBlock control{};
            DGifSavedExtensionToGCB(gif, index, &control);
            for (int pixel = 0; pixel < place.Width * place.Height; ++pixel) {
                if (const int entry = image.RasterBits[pixel]; entry != control.TransparentColor) {
                    const GifColorType colour = gif->SColorMap->Colors[entry];
                    canvas.setPixel(place.Left + pixel % place.Width,
                                    place.Top + pixel / place.Width,
                                    qRgb(colour.Red, colour.Green, colour.Blue));
                }
            }
            for (const ExtensionBlock& block :
                 std::span(image.ExtensionBlocks, image.ExtensionBlockCount)) {
                loops |= block.Function == APPLICATION_EXT_FUNC_CODE;
            }
            frames.push_back(canvas.copy());
            delays.push_back(control.DelayTime);
        }
        DGifCloseFile(gif, &error);
    }

    int duration() const { return std::accumulate(delays.begin(), delays.end(), 0); }
};

} // namespace snakelab::test
