// gl-matrix on arrays of doubles.
import { operationsOn } from "./gl-matrix-operations.mjs";
import { serve } from "./protocol.mjs";

await serve("gl-matrix", operationsOn(Float64Array), operationsOn(Float64Array));
