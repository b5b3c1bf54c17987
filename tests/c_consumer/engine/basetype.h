/* Stands in for the engine's header. C89 refuses these typedefs a second time. */
#ifndef GE_BASETYPE_H
#define GE_BASETYPE_H

#define GENESISAPI extern
#define GENESISCC
#define GE_FALSE 0
#define GE_TRUE 1
typedef float geFloat;
typedef signed int geBoolean;

#endif
