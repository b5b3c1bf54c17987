(* The vectors of real numbers that the proof of `angle` is about. *)
From Coq Require Import Reals.
Open Scope R_scope.

Record vector := Vector { x_of : R; y_of : R; z_of : R }.

Definition dot a b := x_of a * x_of b + y_of a * y_of b + z_of a * z_of b.
Definition cross a b :=
  Vector (y_of a * z_of b - z_of a * y_of b) (z_of a * x_of b - x_of a * z_of b)
         (x_of a * y_of b - y_of a * x_of b).
Definition length v := sqrt (dot v v).
Definition cos_angle a b := dot a b / (length a * length b).
Definition angle a b := acos (cos_angle a b).

Definition nonzero v := 0 < dot v v.
