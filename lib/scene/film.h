/* Records a world of rigid bodies in a scene, a frame at a time. */
#ifndef GW_SCENE_FILM_H
#define GW_SCENE_FILM_H

#include "rigid/vehicle.h"
#include "scene/scene.h"

/* Zero but for the scene, which may hold other things too. */
typedef struct {
    gw_scene *scene;
    GW_LIST(uint32_t) tracks; /* of each body; GW_UNSET for one that never moves */
    GW_LIST(uint32_t) ties;   /* the track of each joint and spring that is shown */
} gw_film;

void gw_film_free(gw_film *film);

/* Keys every body at the world's time, which must have risen. Each is a node of its own name, or "body N";
   one that is new since the last frame is hidden until now. */
bool gw_film_bodies(gw_film *film, const gw_world *world, gw_error *error);

/* After that, a vehicle's wheels. `*first_track` is GW_UNSET at first, and is kept from frame to frame. */
bool gw_film_wheels(gw_film *film, const gw_world *world, const gw_vehicle *vehicle, uint32_t *first_track,
                    gw_error *error);

/* After the bodies, if wanted: rods, springs and pivots as thin bars, and on the first frame the water. The
   world keeps the joints and forces that it had then. */
bool gw_film_fixtures(gw_film *film, const gw_world *world, gw_error *error);

/* At the end, if wanted: a sun, a sky, and a camera that takes in all that moved. Planes grow to match. */
bool gw_film_stage(gw_film *film, gw_error *error);

#endif
