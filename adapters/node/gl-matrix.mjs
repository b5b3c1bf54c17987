// gl-matrix as it is set up by default, on arrays of floats.
import { operationsOn } from "./gl-matrix-operations.mjs";
import { serve } from "./protocol.mjs";

await serve("gl-matrix", operationsOn(Float32Array));
