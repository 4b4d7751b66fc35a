/* The native methods of the core library. Each table ends with a zeroed row. */
#ifndef GW_JVM_BUILTINS_H
#define GW_JVM_BUILTINS_H

#include "jvm/jvm.h"

/* Those that need only jvm.h. Register each, with a NULL context. */
extern const gw_jvm_native gw_core_array_natives[], gw_core_host_natives[], gw_core_maths_natives[],
    gw_core_text_natives[];

/* Those that need the inside of the machine:

   Object      getClass, hashCode, clone
   System      arraycopy, identityHashCode, gc
   String      intern
   Class       String getName(), boolean isInterface(), Class getSuperclass(), Class getComponentType(),
               boolean isAssignableFrom(Class), String innerName() (null at the top level, "" if anonymous),
               Object[] enumValues() (null unless an enum), static Class primitive(char descriptor),
               Object newArray(int length) (of this, an array class)
   Throwable   fillInStackTrace, String[] traceNames() (class, method and file or null, for each frame),
               int[] traceLines() (one for each frame; -1 if unknown, -2 if native)
   groundwork.Timer   static void every(int, Runnable), static void cancel(Runnable), static long frame()

   Calls of String.equals, Math.sqrt and Math.abs(double), and of the four methods that turn floats and
   doubles to and from raw bits, become single instructions. */
extern const gw_jvm_native gw_jvm_builtins[];

#endif
