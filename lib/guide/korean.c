#include "guide/phrase.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

/* Unicode, section 3.12: syllables run through 28 finals, the first being none. Some systems store them as
   separate letters instead. */
enum { FIRST_SYLLABLE = 0xac00, LAST_SYLLABLE = 0xd7a3, FINALS = 28, RIEUL = 8 };
enum { FIRST_VOWEL = 0x1161, NO_FINAL = 0x11a7, LAST_FINAL = 0x11ff };

static gw_word_ending ending_of_final(int final) {
    if (final == 0)
        return GW_ENDS_IN_VOWEL;
    return final == RIEUL ? GW_ENDS_IN_RIEUL : GW_ENDS_IN_CONSONANT;
}

/* A digit or a capital is read by its name: 일, 칠, 팔, 엘, 알; 영 (or 십, 백, 천, 만), 삼, 육, 엠, 엔. */
static gw_word_ending ending_of_name(int character) {
    if (strchr("178LR", character))
        return GW_ENDS_IN_RIEUL;
    return strchr("036MN", character) ? GW_ENDS_IN_CONSONANT : GW_ENDS_IN_VOWEL;
}

static bool is_spoken(utf8proc_int32_t code) {
    const utf8proc_category_t category = utf8proc_category(code);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO);
}

gw_word_ending gw_korean_ending(const char *word) {
    utf8proc_int32_t last = 0;
    int letters = 0; /* Latin ones, in a row, up to the last */
    for (int run = 0; *word;) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)word, -1, &code);
        if (size < 0)
            return GW_ENDING_UNKNOWN;
        word += size;
        run = (code | 0x20) >= 'a' && (code | 0x20) <= 'z' ? run + 1 : 0;
        letters = is_spoken(code) ? run : letters;
        last = is_spoken(code) ? code : last;
    }
    if (last >= FIRST_SYLLABLE && last <= LAST_SYLLABLE)
        return ending_of_final((last - FIRST_SYLLABLE) % FINALS);
    if (last >= FIRST_VOWEL && last <= LAST_FINAL)
        return ending_of_final(GW_MAX(last - NO_FINAL, 0));
    if (last >= '0' && last <= '9')
        return ending_of_name(last);
    /* One letter or two capitals are spelt out. A word's sound cannot be told from its spelling. */
    return letters == 1 || (letters == 2 && last <= 'Z') ? ending_of_name(last & ~0x20) : GW_ENDING_UNKNOWN;
}

static void put_ride(gw_writer *writer, const gw_instruction *ride) {
    static const char *const OBJECT[] = {"를", "을", "을", "을(를)"};
    static const char *const TOWARDS[] = {"로", "로", "으로"};
    static const char *const CLIMBS[] = {"내려가세요", "이동하세요", "올라가세요"};
    const bool is_lift = ride->action == GW_TAKE_LIFT;
    const char *const noun = is_lift ? "엘리베이터" : "계단";
    const char *const name = ride->landmark && strcasecmp(ride->landmark, is_lift ? "lift" : "stairs") != 0
                                 ? ride->landmark
                                 : noun;
    const bool has_noun = strstr(name, noun) || strstr(name, "승강기") || strstr(name, "에스컬레이터");
    gw_put_format(writer, "%s%s%s%s %s ", name, has_noun ? "" : " ", has_noun ? "" : noun,
                  OBJECT[gw_korean_ending(has_noun ? name : noun)], is_lift ? "타고" : "이용해");
    /* 2 and B1 become 2층 and B1층. So does a foreign word, with a space, which also settles its particle. */
    const char *const floor = ride->floor;
    const gw_word_ending ending = gw_korean_ending(floor);
    const bool is_number = *floor && strchr("0123456789", floor[strlen(floor) - 1]) && !strstr(floor, "층");
    if (is_number || ending == GW_ENDING_UNKNOWN)
        gw_put_format(writer, "%s%s층으로", floor, is_number ? "" : " ");
    else
        gw_put_format(writer, "%s%s", floor, TOWARDS[ending]);
    gw_put_format(writer, " %s", CLIMBS[ride->climb + 1]);
}

static void put_turn(gw_writer *writer, const gw_instruction *turn) {
    static const char *const VERBS[] = {"살짝 도세요", "도세요", "크게 도세요", "유턴하세요"};
    if (turn->landmark)
        gw_put_format(writer, "%s에서 ", turn->landmark);
    gw_put_format(writer, "%s쪽으로 %s", turn->degrees > 0 ? "왼" : "오른", VERBS[turn->action]);
}

static void put_refusal(gw_writer *writer, const gw_instruction *step, const char *goal) {
    if (step->status == GW_ROW_UNREACHABLE)
        gw_put_format(writer, "%s까지 가는 경로가 없습니다", strcasecmp(goal, "exit") ? goal : "출구");
    else
        gw_put(writer, step->status == GW_ROW_BLOCKED ? "출발지나 목적지가 막혀 있어 경로가 없습니다"
                                                      : "요청을 이해하지 못했습니다");
}

void gw_put_korean(gw_writer *writer, const gw_instruction *instruction) {
    const gw_action action = instruction->action;
    const char *const goal = instruction->landmark ? instruction->landmark : "목적지";
    const double distance = action < GW_GIVE_UP ? gw_spoken_distance(instruction) : 0;
    if (distance > 0)
        gw_put_format(writer, "%.0f%s %s ", distance, instruction->in_metres ? "m" : "픽셀",
                      action == GW_ARRIVE ? "이동하면" : "이동한 뒤");
    if (action == GW_GIVE_UP)
        put_refusal(writer, instruction, goal);
    else if (action == GW_GO_BACK)
        gw_put(writer, "경로로 돌아가세요");
    else if (action == GW_ARRIVE)
        gw_put_format(writer, "%s에 %s", goal, distance > 0 ? "도착합니다" : "도착했습니다");
    else if (action >= GW_TAKE_STAIRS)
        put_ride(writer, instruction);
    else
        put_turn(writer, instruction);
}
