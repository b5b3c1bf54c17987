(* The formulas of spec/operations.md, in real numbers. *)
From Coq Require Import Reals.
Open Scope R_scope.

Record vector := Vector { x_of : R; y_of : R; z_of : R }.

Definition subtract a b := Vector (x_of a - x_of b) (y_of a - y_of b) (z_of a - z_of b).
Definition scale v s := Vector (x_of v * s) (y_of v * s) (z_of v * s).

(* One component each. *)
Definition add_scaled a b s := a + b * s.
Definition lerp a b t := a + t * (b - a).

Definition dot a b := x_of a * x_of b + y_of a * y_of b + z_of a * z_of b.
Definition cross a b :=
  Vector (y_of a * z_of b - z_of a * y_of b) (z_of a * x_of b - x_of a * z_of b)
         (x_of a * y_of b - y_of a * x_of b).
Definition triple a b c := dot a (cross b c).
Definition length_squared v := dot v v.
Definition length v := sqrt (dot v v).
Definition distance_squared a b := length_squared (subtract a b).
Definition distance a b := length (subtract a b).
(* In Coq / 0 is 0, so a zero vector comes back unchanged. *)
Definition normalize v := scale v (/ length v).
Definition reflect v n := subtract v (scale n (2 * dot v n)).
Definition reflect_scaled v n s := scale (reflect v n) s.
Definition project v n := scale n (dot v n / dot n n).
Definition projection_length v n := dot v n / length n.
Definition cos_angle a b := dot a b / (length a * length b).
Definition angle a b := acos (cos_angle a b).
Definition triangle_normal a b c := normalize (cross (subtract b a) (subtract c a)).

(* A predicate's slack, which is not negative exactly if the predicate is true. *)
Definition is_normalized v t := t - Rabs (length v - 1).
Definition nearly_equal a b t := t - Rabs (a - b).
Definition within_cone a b min_cosine := cos_angle a b - min_cosine.

Definition nonzero v := 0 < dot v v.
