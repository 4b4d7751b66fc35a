/* Natives for strings, characters and numerals. */
#include "base/memory.h"
#include "base/number.h"
#include "jvm/native.h"

#include <inttypes.h>
#include <stdio.h>
#include <utf8proc.h>

static bool compare(gw_jvm_frame *frame) {
    gw_jvm_object *first = frame->arguments[0].object;
    gw_jvm_object *second = frame->arguments[1].object;
    const uint16_t *a = gw_jvm_elements(first);
    const uint16_t *b = gw_jvm_elements(second);
    const int32_t shared = GW_MIN(first->length, second->length);
    int32_t at = 0;
    while (at < shared && a[at] == b[at])
        at++;
    frame->result.i = at < shared ? a[at] - b[at] : first->length - second->length;
    return gw_jvm_charge(frame->vm, at);
}

static bool hash(gw_jvm_frame *frame) {
    gw_jvm_object *array = frame->arguments[0].object;
    const uint16_t *chars = gw_jvm_elements(array);
    uint32_t sum = 0;
    for (int32_t i = 0; i < array->length; i++)
        sum = 31 * sum + chars[i];
    frame->result.i = (int32_t)sum;
    return gw_jvm_charge(frame->vm, array->length);
}

static bool find(gw_jvm_frame *frame) {
    gw_jvm_object *array = frame->arguments[0].object;
    gw_jvm_object *part = frame->arguments[3].object;
    const uint16_t *text = gw_jvm_elements(array);
    const uint16_t *wanted = gw_jvm_elements(part);
    const int32_t from = frame->arguments[1].i;
    const int32_t last = GW_MIN(frame->arguments[2].i, array->length) - part->length;
    int32_t at = from;
    for (; at <= last; at++) {
        int32_t same = 0;
        while (same < part->length && text[at + same] == wanted[same])
            same++;
        if (same && !gw_jvm_charge(frame->vm, same))
            return false;
        if (same == part->length)
            break;
    }
    frame->result.i = at <= last ? at : -1;
    return gw_jvm_charge(frame->vm, at - from);
}

/* Widens the text into the array. */
static bool put_ascii(gw_jvm *vm, gw_jvm_object *array, int32_t at, const char *text, const char *end) {
    if (!gw_core_use(vm, array, at, end - text))
        return false;
    for (uint16_t *to = (uint16_t *)gw_jvm_elements(array) + at; text < end; text++)
        *to++ = (uint8_t)*text;
    return true;
}

static bool put_long(gw_jvm_frame *frame) {
    const int64_t value = frame->arguments[2].j;
    char text[GW_NUMBER_ROOM + 1] = "-";
    const char *end = gw_format_unsigned(text + (value < 0), value < 0 ? -(uint64_t)value : (uint64_t)value);
    frame->result.i = frame->arguments[1].i + (int32_t)(end - text);
    return put_ascii(frame->vm, frame->arguments[0].object, frame->arguments[1].i, text, end);
}

/* digits times ten to the power. */
typedef struct {
    uint64_t digits;
    int power;
} numeral;

/* What printing or reading a double costs, in steps. */
enum { CONVERSION_STEPS = 200 };

static double read_real(const char *text, bool single) {
    return single ? strtof(text, NULL) : strtod(text, NULL);
}

static bool identifies(numeral number, double value, bool single) {
    char text[GW_NUMBER_ROOM];
    (void)snprintf(text, sizeof text, "%" PRIu64 "e%d", number.digits, number.power);
    return read_real(text, single) == value;
}

static numeral rounded(double value, int count) {
    char text[GW_NUMBER_ROOM];
    char *exponent = NULL;
    (void)snprintf(text, sizeof text, "%.*e", count - 1, value);
    text[1] = text[0];
    const uint64_t digits = strtoull(text + 1, &exponent, 10);
    return (numeral){digits, (int)strtol(exponent + 1, NULL, 10) - (count - 1)};
}

/* Two numerals of at most 15 digits (6 for a float) never name the same normal number, so the first that is
   found is the shortest, padded with zeros. */
static numeral shortest_numeral(double value, bool single) {
    double scale = 1;
    for (int power = 0; !single && power > -22 && value * scale < 1e15; power--) {
        const uint64_t digits = (uint64_t)(value * scale + 0.5);
        if ((double)digits / scale == value)
            return (numeral){digits, power};
        scale *= 10;
    }
    const bool is_subnormal = value < (single ? 0x1p-126 : 0x1p-1022);
    for (int count = is_subnormal ? 2 : single ? 6 : 15;; count++) {
        numeral number = rounded(value, count);
        if (count == 17 || identifies(number, value, single))
            return number;
        /* Above a power of two the gap is twice as wide, so the farther numeral may still do. */
        number.digits++;
        if (!((gw_jvm_value){.d = value}.j & ((INT64_C(1) << 52) - 1)) && identifies(number, value, single))
            return number;
    }
}

static bool shortest(gw_jvm_frame *frame) {
    const numeral number = shortest_numeral(frame->arguments[0].d, frame->arguments[1].i);
    char text[GW_NUMBER_ROOM];
    const char *end = gw_format_unsigned(text, number.digits);
    frame->result.i = (int32_t)(end - text) + number.power;
    while (end > text && end[-1] == '0')
        end--;
    return gw_jvm_charge(frame->vm, CONVERSION_STEPS) &&
           put_ascii(frame->vm, frame->arguments[2].object, 0, text, end);
}

/* The first argument, a String, as UTF-8. */
static bool put_argument(gw_jvm_frame *frame, gw_writer *text) {
    gw_error error;
    gw_jvm_put_string(text, frame->arguments[0].object);
    return (gw_writer_flush(text, &error) || gw_jvm_halt(frame->vm, &error)) &&
           gw_jvm_charge(frame->vm, (int64_t)text->size);
}

static bool nearest(gw_jvm_frame *frame) {
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    if (!put_argument(frame, &text))
        return false;
    frame->result.d = read_real(gw_writer_text(&text), frame->arguments[1].i);
    return true;
}

static bool to_utf8(gw_jvm_frame *frame) {
    GW_DEFER(gw_writer_free) gw_writer text = {0};
    if (!put_argument(frame, &text))
        return false;
    frame->result.object = gw_jvm_new_array(frame->vm, "[B", (int32_t)GW_MIN(text.size, INT32_MAX));
    if (frame->result.object)
        memcpy(gw_jvm_elements(frame->result.object), gw_writer_text(&text),
               (size_t)frame->result.object->length);
    return frame->result.object != NULL;
}

/* The bytes are copied first, since making the string may move them. */
static bool from_utf8(gw_jvm_frame *frame) {
    gw_jvm_object *bytes = frame->arguments[0].object;
    const int64_t from = frame->arguments[1].i;
    const int64_t count = frame->arguments[2].i - from;
    GW_SCOPED char *copy = NULL;
    gw_error error;
    if (!gw_core_use(frame->vm, bytes, from, count))
        return false;
    if (!GW_NEW(copy, (size_t)count, &error))
        return gw_jvm_halt(frame->vm, &error);
    memcpy(copy, (const char *)gw_jvm_elements(bytes) + from, (size_t)count);
    frame->result.object = gw_jvm_new_string(frame->vm, copy, (size_t)count);
    return frame->result.object != NULL;
}

static bool category(gw_jvm_frame *frame) {
    /* Java's number for each of utf8proc's categories. */
    static const uint8_t numbers[] = {0,  1,  2,  3,  4,  5,  6,  8,  7,  9,  10, 11, 23, 20, 21,
                                      22, 29, 30, 24, 25, 26, 27, 28, 12, 13, 14, 15, 16, 19, 18};
    frame->result.i = numbers[utf8proc_category(frame->arguments[0].i)];
    return true;
}

/* utf8proc gives the sharp s a capital, which Unicode's simple mapping does not. */
static bool map_case(gw_jvm_frame *frame) {
    const int32_t c = frame->arguments[0].i;
    frame->result.i = c == 0xdf ? c : frame->arguments[1].i ? utf8proc_toupper(c) : utf8proc_tolower(c);
    return true;
}

static bool folded_part(gw_jvm_frame *frame) {
    utf8proc_int32_t parts[4];
    const int32_t index = frame->arguments[1].i;
    const utf8proc_ssize_t count =
        utf8proc_decompose_char(frame->arguments[0].i, parts, GW_COUNT(parts), UTF8PROC_CASEFOLD, NULL);
    frame->result.i = index < count ? parts[index] : -1;
    return true;
}

const gw_jvm_native gw_core_text_natives[] = {
    {"java/internal/Chars", "compare", "([C[C)I", compare},
    {"java/internal/Chars", "hash", "([C)I", hash},
    {"java/internal/Chars", "find", "([CII[C)I", find},
    {"java/internal/Chars", "putLong", "([CIJ)I", put_long},
    {"java/internal/Decimal", "shortest", "(DZ[C)I", shortest},
    {"java/internal/Decimal", "nearest", "(Ljava/lang/String;Z)D", nearest},
    {"java/internal/Encoding", "toUtf8", "(Ljava/lang/String;)[B", to_utf8},
    {"java/internal/Encoding", "fromUtf8", "([BII)Ljava/lang/String;", from_utf8},
    {"java/lang/Character", "getType", "(I)I", category},
    {"java/lang/Character", "mapCase", "(IZ)I", map_case},
    {"java/lang/Casing", "foldedPart", "(II)I", folded_part},
    {0},
};
