/* A Java script at the wheel of each vehicle: the natives of groundwork.Vehicle. */
#ifndef GW_CHALLENGE_PILOT_H
#define GW_CHALLENGE_PILOT_H

#include "challenge/crossing.h"
#include "jvm/script.h"

typedef struct {
    gw_script script;
    gw_dashboard *dashboard; /* during a frame */
} gw_scripted_pilot;

/* Gives the settings, whose convoy is counted, a pilot for one crossing. It may not move meanwhile. */
bool gw_hire_pilot(gw_scripted_pilot *pilot, gw_crossing_settings *settings, const gw_script_source *source,
                   gw_error *error);
void gw_dismiss_pilot(gw_scripted_pilot *pilot);

#endif
