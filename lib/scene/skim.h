/* Most of a large scene is plain `v X Y Z` and `f A B C`, which can be read where it lies. */
#ifndef GW_SCENE_SKIM_H
#define GW_SCENE_SKIM_H

#include "base/reader.h"
#include "scene/mesh.h"

/* Consumes such lines while they are buffered and the mesh has room. Any other is left for the parser. */
void gw_skim_mesh(gw_mesh *mesh, gw_reader *reader);

#endif
