#include "base/kind.h"

#include "base/memory.h"

#include <string.h>

enum { QUOTED_SIZE = 32 };

/* A ? stands for any byte. */
static const struct {
    const char *start, *description;
    bool is_text;
} KINDS[] = {
    {"groundwork graph ", "a graph, which astar reads", true},
    {"groundwork scene ", "a 3D scene, which scene2png and scene2glb read", true},
    {"groundwork bridge ", "a bridge, which bridgetest reads", true},
    {"groundwork level ", "a level, which bridgecross -L reads", true},
    {"groundwork scenario ", "a scenario, which bridgecross -L reads", true},
    {"groundwork profile ", "a player's profile, which bridgecross -P reads", true},
    {"groundwork world ", "a world of bodies, which rigidsim reads", true},
    {"groundwork species ", "a species, which plantsim -c reads", true},
    {"groundwork farm ", "a farm, which farmsim reads", true},
    {"groundwork voice ", "voicecmd's settings, which its -k names", true},
    {"groundwork rules ", "a farm's rules, which farmsim -r reads", true},
    {"groundwork motion ", "a motion file, which motionsim reads", true},
    {"HIERARCHY", "a BVH motion capture, which motionsim reads", true},
    {"glTF", "a binary glTF file, which 3D viewers open", false},
    {"groundwork field ", "a field of distances, which plandraw reads", false},
    {"P4\n", "a grid, which grid2graph reads", false},
    {"type octile", "a Moving AI map, which grid2graph reads", true},
    {"from\tto\tstatus\t", "a table of routes, which plandraw and wayguide read", true},
    {"plant\tcrop\tvariety\t", "a table of seasons, which cropdraw reads", true},
    {"date\tDVS\t", "a season's daily table, which cropdraw reads", true},
    {"date\ttmin_c\ttmax_c\train_mm\tradiation_mj\t", "a weather table, which cropsim and plantsim read",
     true},
    {"quantity\tvalue\tunit\n", "a summary, which no tool reads; leave out -t summary", true},
    {"\xca\xfe\xba\xbe", "a Java class, which runclass reads", false},
    {"RIFF????WAVE", "a WAV recording, which voicecmd -a reads", false},
    {"YUV4MPEG2 ", "a Y4M video, which ffmpeg reads", false},
    {"image:", "a ROS map, which plan2grid reads", true},
    {"\x89PNG", "a PNG image, which plan2grid reads", false},
    {"\xff\xd8\xff", "a JPEG image, which plan2grid reads", false},
    {"GIF8", "a GIF image, which plan2grid reads", false},
    {"P5\n", "a PGM image, which plan2grid reads", false},
    {"P6\n", "a PPM image, which plan2grid reads", false},
    {"%PDF-", "a PDF; make an image of it with: pdftoppm -r 150 -singlefile -png plan.pdf | plan2grid",
     false},
    {"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or export it as text", false},
    {"\x1f\x8b", "compressed with gzip; pipe it through zcat", false},
    {"\xff\xfe", "UTF-16 text; save it as UTF-8", false},
    {"\xfe\xff", "UTF-16 text; save it as UTF-8", false},
};

/* The count of kinds, if it is none of them. */
static size_t find_kind(const gw_reader *reader) {
    const char *const bytes = gw_reader_bytes(reader);
    for (size_t kind = 0; kind < GW_COUNT(KINDS); kind++) {
        const char *const start = KINDS[kind].start;
        size_t at = 0;
        while (start[at] && at < gw_reader_buffered(reader) && (start[at] == '?' || start[at] == bytes[at]))
            at++;
        if (!start[at])
            return kind;
    }
    return GW_COUNT(KINDS);
}

const char *gw_describe_kind(const gw_reader *reader) {
    const size_t kind = find_kind(reader);
    return kind < GW_COUNT(KINDS) ? KINDS[kind].description : NULL;
}

bool gw_is_binary_kind(const gw_reader *reader) {
    const size_t kind = find_kind(reader);
    return kind < GW_COUNT(KINDS) && !KINDS[kind].is_text;
}

bool gw_wrong_kind(const gw_reader *reader, const char *wanted, gw_error *error) {
    const char *const found = gw_reader_buffered(reader) ? gw_describe_kind(reader) : "empty";
    if (found)
        return GW_FAIL_AT(error, reader->name, 0, "expected %s, but this is %s", wanted, found);
    const char *const bytes = gw_reader_bytes(reader);
    int size = 0;
    while (size < QUOTED_SIZE && (bytes[size] == '\t' || (bytes[size] >= ' ' && bytes[size] <= '~')))
        size++;
    return GW_FAIL_AT(error, reader->name, 0,
                      size > 2 ? "expected %s, but this is something else, which starts '%.*s'"
                               : "expected %s, but this is something else",
                      wanted, size, bytes);
}

bool gw_refuse_other_kinds(gw_reader *reader, const char *own, const char *wanted, gw_error *error) {
    if (!gw_reader_peek_line(reader, error))
        return false;
    const char *const found = gw_describe_kind(reader);
    return !found || (own && strstr(found, own)) || gw_wrong_kind(reader, wanted, error);
}
