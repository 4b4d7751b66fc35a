/* A tool that is refused memory ends at once, with a message and status 2. Going on is not safe: the font,
   Exif and C libraries then crash, or quietly give another result. */
#ifndef GW_CMD_ALLOCATION_H
#define GW_CMD_ALLOCATION_H

/* Names the tool in that message. */
void gw_guard_allocations(const char *tool);

/* Has this called before such an end. It may not allocate. */
void gw_before_giving_up(void (*clean_up)(void));

/* Ends the tool in the same way, for another cause. Any thread may call it. */
_Noreturn void gw_give_up(const char *cause);

/* From now on no other thread ends the tool, except with the status given below, which is returned. */
void gw_begin_ending(void);
int gw_end_with(int status);

#endif
