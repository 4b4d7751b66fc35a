/* invokedynamic, lowered to ordinary bytecode: lambdas, string concatenation and the methods of records.

   Each call site becomes a class of its own, in the package of the class that holds the site (its host). The
   instruction is then an invokestatic of that class's GW_BOOTSTRAP_METHOD, with the site's own descriptor.
   For a lambda the same class implements the interface. The machine must
   - verify it like any other class (trusting it only if it trusts the host), and find it by its name;
   - count it as one of the host's nest, though the host does not list it;
   - leave its frames out of stack traces. */
#ifndef GW_JVM_BOOTSTRAP_H
#define GW_JVM_BOOTSTRAP_H

#include "jvm/classfile.h"

#define GW_BOOTSTRAP_METHOD "call$site"

/* Makes the class for an INVOKE_DYNAMIC constant of the host. Its name is the host's, "$$Lambda$" and the
   constant's index; the class path supplies no class with such a name. Free `site` whatever the result. */
bool gw_bootstrap_lower(const gw_classfile *host, uint16_t constant, gw_classfile *site, gw_error *error);

#endif
