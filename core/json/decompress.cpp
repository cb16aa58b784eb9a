#include "core/json/decompress.h"

#include "core/json/read_error.h"

#include <zlib.h>
#include <zstd.h>

#include <memory>

namespace snakelab {

namespace {

constexpr std::size_t chunkSize = 1 << 16;

void appendWithin(std::string& text, const char* data, std::size_t size, const Limits& limits)
{
    if (text.size() + size > limits.bytes) {
        throw ReadError{Problem::tooLarge(limits.bytes)};
    }
    // Growing by doubling, or once more for the parser's padding, must not go far past the limit.
    if (text.size() + size + chunkSize > text.capacity() && text.size() > limits.bytes / 4) {
        text.reserve(limits.bytes + 2 * chunkSize);
    }
    text.append(data, size);
}

std::string gunzip(std::string& bytes, const Limits& limits, bool& isCutOff)
{
    z_stream stream{};
    constexpr int expectGzipHeader = 16;
    if (inflateInit2(&stream, MAX_WBITS + expectGzipHeader) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> guard(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string text;
    std::string chunk(chunkSize, '\0');
    for (;;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunkSize;
        const int status = inflate(&stream, Z_NO_FLUSH);
        appendWithin(text, chunk.data(), chunkSize - stream.avail_out, limits);
        if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in != 0) {
            inflateReset(&stream); // Archives joined with cat are one archive.
        } else if (status == Z_STREAM_END || status == Z_BUF_ERROR) {
            isCutOff = status == Z_BUF_ERROR;
            return text;
        } else if (status != Z_OK) {
            throwReadError(snakelab::Text::tr("the gzip data is damaged (%1)")
                               .arg(stream.msg != nullptr ? stream.msg : "?"));
        }
    }
}

std::string unzstd(const std::string& bytes, const Limits& limits, bool& isCutOff)
{
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                       ZSTD_freeDCtx);
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    std::string text;
    std::string chunk(chunkSize, '\0');
    for (;;) {
        ZSTD_outBuffer out{chunk.data(), chunkSize, 0};
        const std::size_t status = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_isError(status) != 0) {
            throwReadError(
                snakelab::Text::tr("the zstd data is damaged (%1)").arg(ZSTD_getErrorName(status)));
        }
        appendWithin(text, chunk.data(), out.pos, limits);
        if (in.pos == in.size && (status == 0 || out.pos < chunkSize)) {
            isCutOff = status != 0;
            return text;
        }
    }
}

} // namespace

std::string decompress(std::string bytes, const Limits& limits, bool& isCutOff)
{
    if (bytes.size() > limits.bytes) {
        throw ReadError{Problem::tooLarge(limits.bytes)};
    }
    if (bytes.starts_with("\x1F\x8B")) {
        return gunzip(bytes, limits, isCutOff);
    }
    // pzstd begins with a frame that is to be skipped.
    if (bytes.starts_with("\x28\xB5\x2F\xFD") || bytes.starts_with("\x50\x2A\x4D\x18")) {
        return unzstd(bytes, limits, isCutOff);
    }
    return bytes;
}

} // namespace snakelab
