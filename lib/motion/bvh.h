/* Biovision Hierarchy files: a tree of joints, and a row of numbers for each frame. */
#ifndef GW_MOTION_BVH_H
#define GW_MOTION_BVH_H

#include "base/reader.h"
#include "motion/skeleton.h"

/* As the file has them: in its own unit and axes, with positions that are not yet shifts from rest.
   gw_read_bvh, in bvhclip.c, makes a clip of them. */
bool gw_parse_bvh(gw_skeleton *joints, gw_capture *capture, gw_reader *reader, gw_error *error);

#endif
