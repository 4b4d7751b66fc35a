/* A call site being lowered. */
#ifndef GW_JVM_BOOTSTRAP_SITE_H
#define GW_JVM_BOOTSTRAP_SITE_H

#include "jvm/bootstrap_assembler.h"

typedef struct {
    const gw_classfile *host;
    const char *name, *descriptor;
    gw_class_indices arguments; /* the bootstrap method's */
    size_t taken;
    gw_assembler out;
} gw_call_site;

/* False, for arguments that the bootstrap method would refuse. */
bool gw_call_site_refuse(const gw_call_site *site);

/* The next argument; or NULL and an error, unless it is of that kind. */
const gw_constant *gw_call_site_take(gw_call_site *site, gw_constant_tag tag);

/* The class that boxes a primitive: "java/lang/Integer" for 'I'. */
const char *gw_box_of(char primitive);

bool gw_lower_lambda(gw_call_site *site);
bool gw_lower_lambda_with_options(gw_call_site *site);

#endif
