#include "challenge/pilot.h"

static const double TOP_SPEED = 1000;

typedef struct {
    const gw_dashboard *all;
    gw_cab *cab;
    int index;
} view;

static view view_of_Vehicle(const gw_jvm_frame *frame) {
    const gw_scripted_pilot *const pilot = frame->context;
    const int index = gw_script_index(&pilot->script, frame);
    return (view){pilot->dashboard, &pilot->dashboard->cabs[index], index};
}

// clang-format off
#define READINGS(X) \
    X(Vehicle, number, INT, at.index + 1) \
    X(Vehicle, convoySize, INT, at.all->count) \
    X(Vehicle, time, DOUBLE, at.all->time) \
    X(Vehicle, position, DOUBLE, at.cab->position) \
    X(Vehicle, length, DOUBLE, at.all->wheelbase) \
    X(Vehicle, weight, DOUBLE, at.cab->weight / 1000) \
    X(Vehicle, speed, DOUBLE, at.cab->speed) \
    X(Vehicle, gapAhead, DOUBLE, at.index ? at.cab[-1].position - at.all->wheelbase - at.cab->position : INFINITY) \
    X(Vehicle, speedAhead, DOUBLE, at.index ? at.cab[-1].speed : NAN) \
    X(Vehicle, sag, DOUBLE, at.cab->sag) \
    X(Vehicle, deckLength, DOUBLE, at.all->deck_length) \
    X(Vehicle, deflection, DOUBLE, at.all->deflection) \
    X(Vehicle, frequency, DOUBLE, at.all->frequency) \
    X(Vehicle, utilisation, DOUBLE, at.all->utilisation) \
    X(Vehicle, failures, INT, at.all->failure_count)
// clang-format on

READINGS(GW_SCRIPT_READER)

static bool control(gw_jvm_frame *frame, gw_pedal which, const char *name, double least, double most) {
    const double value = frame->arguments[1].d;
    if (!(value >= least && value <= most))
        return gw_jvm_throw(frame->vm, GW_BAD_ARGUMENT, "the %s must be from %g to %g", name, least, most);
    gw_cab *const cab = view_of_Vehicle(frame).cab;
    cab->control = which;
    cab->setting = value;
    return true;
}

static bool set_throttle(gw_jvm_frame *frame) {
    return control(frame, GW_THROTTLE, "throttle", -1, 1);
}

static bool set_brake(gw_jvm_frame *frame) {
    return control(frame, GW_BRAKE, "brake", 0, 1);
}

static bool hold_speed(gw_jvm_frame *frame) {
    return control(frame, GW_CRUISE, "speed", -TOP_SPEED, TOP_SPEED);
}

static const gw_jvm_native NATIVES[] = {
    {"groundwork/Vehicle", "throttle", "(D)V", set_throttle},
    {"groundwork/Vehicle", "brake", "(D)V", set_brake},
    {"groundwork/Vehicle", "holdSpeed", "(D)V", hold_speed},
    READINGS(GW_SCRIPT_ROW){0},
};

static bool drive(void *context, gw_dashboard *dashboard, gw_error *error) {
    gw_scripted_pilot *const pilot = context;
    pilot->dashboard = dashboard;
    return gw_script_frame(&pilot->script, error) ||
           gw_script_date_error(error, "at %.2f s", dashboard->time);
}

bool gw_hire_pilot(gw_scripted_pilot *pilot, gw_crossing_settings *settings, const gw_script_source *source,
                   gw_error *error) {
    static const gw_script_role role = {"groundwork.Driver", "drive", "(Lgroundwork/Vehicle;)V",
                                        "groundwork.Vehicle", NATIVES};
    settings->pilot = drive;
    settings->pilot_context = pilot;
    return gw_script_open(&pilot->script, source, &role, settings->vehicle_count, pilot, error);
}

void gw_dismiss_pilot(gw_scripted_pilot *pilot) {
    gw_script_free(&pilot->script);
}
