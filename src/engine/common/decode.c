#include "engine/common/decode.h"

#include "engine/common/text.h"

#include <string.h>

enum { SNIFF_BYTES = 4096, BYTE_ORDER_MARK = 0xFEFF };

typedef enum Encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

static bool starts_with(Span bytes, const char *prefix)
{
    const size_t length = strlen(prefix);
    return bytes.length >= length && memcmp(bytes.data, prefix, length) == 0;
}

/* Without a BOM, UTF-16 shows itself by the zero in every other byte of mostly Latin text. */
static Encoding find_encoding(Span bytes)
{
    if (starts_with(bytes, "\xFF\xFE"))
        return ENCODING_UTF16_LITTLE;
    if (starts_with(bytes, "\xFE\xFF"))
        return ENCODING_UTF16_BIG;
    const size_t pairs = MIN(bytes.length, SNIFF_BYTES) / 2;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < 2 * pairs; i++)
        zeros[i % 2] += bytes.data[i] == '\0';
    if (zeros[1] > pairs / 2 && zeros[0] <= pairs / 16)
        return ENCODING_UTF16_LITTLE;
    if (zeros[0] > pairs / 2 && zeros[1] <= pairs / 16)
        return ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

static uint32_t utf16_unit(Span bytes, size_t at, Encoding encoding)
{
    const uint32_t first = (unsigned char)bytes.data[at];
    const uint32_t second = (unsigned char)bytes.data[at + 1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static void convert_utf16(Span bytes, Encoding encoding, Buffer *out)
{
    for (size_t at = 0; at + 1 < bytes.length; at += 2) {
        uint32_t character = utf16_unit(bytes, at, encoding);
        const uint32_t next = at + 3 < bytes.length ? utf16_unit(bytes, at + 2, encoding) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        } else if ((character & 0xF800) == 0xD800) {
            character = TEXT_INVALID;
        }
        if (at > 0 || character != BYTE_ORDER_MARK)
            text_add_character(out, character);
    }
    if (bytes.length % 2 == 1)
        text_add_character(out, TEXT_INVALID);
}

static void convert_windows_1252(Span bytes, Buffer *out)
{
    /* Bytes 80 to 9F; every other byte has the value of its character. */
    static const uint16_t high[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    for (size_t i = 0; i < bytes.length; i++) {
        const unsigned char byte = (unsigned char)bytes.data[i];
        text_add_character(out, byte >= 0x80 && byte < 0xA0 ? high[byte - 0x80] : byte);
    }
}

static bool is_utf8(Span rest)
{
    while (rest.length > 0) {
        /* Nearly all data is ASCII, so pass over it a word at a time. */
        uint64_t word;
        for (; rest.length > sizeof word; rest.data += sizeof word, rest.length -= sizeof word) {
            memcpy(&word, rest.data, sizeof word);
            if (word & 0x8080808080808080U)
                break;
        }
        const size_t before = rest.length;
        if (text_next_character(&rest) == TEXT_INVALID && before - rest.length == 1)
            return false;
    }
    return true;
}

static bool refuse_binary(Span bytes, Error *error)
{
    if (starts_with(bytes, "PK\x03\x04") || starts_with(bytes, "\xD0\xCF\x11\xE0"))
        return error_set(error, ERROR_INPUT,
                         "this is a workbook or an archive, not text; save the sheet as CSV");
    if (starts_with(bytes, "%PDF-") || starts_with(bytes, "\x89PNG") ||
        (bytes.length > 0 && memchr(bytes.data, '\0', bytes.length)))
        return error_set(error, ERROR_INPUT, "this is a binary file, not text");
    return true;
}

bool decode_text(Span bytes, Buffer *storage, Span *text, Error *error)
{
    const Encoding encoding = find_encoding(bytes);
    if (encoding != ENCODING_BYTES) {
        convert_utf16(bytes, encoding, storage);
        bytes = buffer_span(storage);
    }
    if (!refuse_binary(bytes, error))
        return false;
    while (starts_with(bytes, "\xEF\xBB\xBF"))
        bytes = span_after(bytes, 3);
    if (encoding == ENCODING_BYTES && !is_utf8(bytes)) {
        convert_windows_1252(bytes, storage);
        bytes = buffer_span(storage);
    }
    if (storage->failed)
        return error_out_of_memory(error);
    *text = bytes;
    return true;
}
