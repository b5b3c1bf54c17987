(* spec/geometry.md's four operations with cases: what each must return, on Contract.v's values. *)
From Coq Require Import Reals ZArith Bool List.
From Flocq Require Import Core.
From Truevec Require Import Contract.
Import ListNotations.

Declare Scope value_scope.
Delimit Scope value_scope with value.
Infix "+" := v_add : value_scope.
Infix "-" := v_sub : value_scope.
Infix "*" := v_mul : value_scope.
Infix "/" := v_div : value_scope.
Infix "<=?" := v_at_most (at level 70) : value_scope.
Local Open Scope value_scope.
Local Notation zero := (whole 0).
Local Notation one := (whole 1).

Record vector := Vector { x_of : value; y_of : value; z_of : value }.
Record quaternion := Quaternion { u_of : vector; w_of : value }.

(* The arguments of a call are flattened to numbered inputs, and a matrix column by column. *)
Definition vector_at (input : nat -> value) (first : nat) : vector :=
  Vector (input first) (input (1 + first)%nat) (input (2 + first)%nat).
Definition quaternion_at (input : nat -> value) (first : nat) : quaternion :=
  Quaternion (vector_at input first) (input (3 + first)%nat).
Definition entry_at (input : nat -> value) (row column : nat) := input (3 * column + row)%nat.

Definition components (v : vector) : list value := [x_of v; y_of v; z_of v].
Definition numbers_of (q : quaternion) : list value := components (u_of q) ++ [w_of q].

Definition each_component f v := Vector (f (x_of v)) (f (y_of v)) (f (z_of v)).
Definition each_number f q := Quaternion (each_component f (u_of q)) (f (w_of q)).
Definition each_pair f (q r : quaternion) :=
  let (a, b) := (u_of q, u_of r) in
  Quaternion (Vector (f (x_of a) (x_of b)) (f (y_of a) (y_of b)) (f (z_of a) (z_of b)))
             (f (w_of q) (w_of r)).

Definition is_number (a : value) : bool := match a with Finite _ _ => true | _ => false end.
Definition is_infinite (a : value) : bool := match a with Infinite _ => true | _ => false end.
Definition is_zero (a : value) : bool := v_equal a zero.

Definition dot a b := x_of a * x_of b + y_of a * y_of b + z_of a * z_of b.
Definition inner q r := dot (u_of q) (u_of r) + w_of q * w_of r.
Definition cross a b :=
  Vector (y_of a * z_of b - z_of a * y_of b) (z_of a * x_of b - x_of a * z_of b)
         (x_of a * y_of b - y_of a * x_of b).

Definition normalize v :=
  if is_zero (dot v v) then v else each_component (fun c => c / v_sqrt (dot v v)) v.
Definition over_length q := each_number (fun c => c / v_sqrt (inner q q)) q.
Definition quaternion_normalize q := if is_zero (inner q q) then q else over_length q.

Definition rounded (F : format) (q : quaternion) : list value := map (round_to F) (numbers_of q).

(* op.nlerp *)

Definition nlerp (q r : quaternion) (t : value) : quaternion :=
  let r' := if zero <=? inner q r then r else each_number v_neg r in
  quaternion_normalize (each_pair (fun from to => from + t * (to - from)) q r').

Definition nlerp_contract F input :=
  rounded F (nlerp (quaternion_at input 0) (quaternion_at input 4) (input 8%nat)).

(* op.rotation_between *)

(* A dot product below zero also says that neither is zero. *)
Definition are_opposite (a b : vector) : bool :=
  forallb is_number (components a) && forallb is_number (components b) &&
  forallb is_zero (components (cross a b)) && v_less (dot a b) zero.

Definition least_axis (a : vector) : vector :=
  let (x, y, z) := each_component v_abs a in
  if (x <=? y) && (x <=? z) then Vector one zero zero else
  if y <=? z then Vector zero one zero else Vector zero zero one.

Definition arc (a b : vector) := Quaternion (cross a b) (v_sqrt (dot a a * dot b b) + dot a b).

Definition rotation_between (a b : vector) : quaternion :=
  if are_opposite a b then Quaternion (normalize (cross a (least_axis a))) zero
  else over_length (arc a b).

Definition rotation_between_contract F input :=
  rounded F (rotation_between (vector_at input 0) (vector_at input 3)).

(* op.matrix_to_quaternion *)

Section Table.
Variables m00 m10 m20 m01 m11 m21 m02 m12 m22 : value.
Let row x y z w := Quaternion (Vector x y z) w.

Definition largest_row : quaternion :=
  let xx := one + m00 - m11 - m22 in
  let yy := one - m00 + m11 - m22 in
  let zz := one - m00 - m11 + m22 in
  let ww := one + m00 + m11 + m22 in
  let is_largest entry := forallb (fun other => other <=? entry) [xx; yy; zz; ww] in
  if      is_largest ww then row (m21 - m12) (m02 - m20) (m10 - m01) ww
  else if is_largest xx then row xx          (m01 + m10) (m02 + m20) (m21 - m12)
  else if is_largest yy then row (m01 + m10) yy          (m12 + m21) (m02 - m20)
  else                       row (m02 + m20) (m12 + m21) zz          (m10 - m01).

Definition matrix_to_quaternion : quaternion :=
  if forallb is_number [m00; m10; m20; m01; m11; m21; m02; m12; m22]
  then over_length largest_row else row NaN NaN NaN NaN.
End Table.

Definition matrix_to_quaternion_contract F input :=
  let m := entry_at input in
  rounded F (matrix_to_quaternion (m 0 0) (m 1 0) (m 2 0) (m 0 1) (m 1 1) (m 2 1)
                                  (m 0 2) (m 1 2) (m 2 2))%nat.

(* op.transform_box_outward *)

Inductive side := Lower | Upper.
Definition is_lower (towards : side) : bool := if towards then true else false.

Definition largest_in (F : format) : R :=
  (bpow radix2 (top_exponent F) - bpow radix2 (top_exponent F - precision F))%R.

Definition directed (F : format) (towards : side) : R -> R :=
  round radix2 (FLT_exp (least_exponent F) (precision F))
        match towards with Lower => Zfloor | Upper => Zceil end.

(* IEEE 754's rounding down or up: a zero keeps the sign, and only rounding away from zero can
   overflow to an infinity. *)
Definition round_towards (F : format) (towards : side) (a : value) : value :=
  match a with
  | Finite x s =>
      let y := directed F towards x in
      if Rlt_bool (Rabs y) (bpow radix2 (top_exponent F)) then Finite y s
      else if eqb s (is_lower towards) then Infinite s else Finite (cond_Ropp s (largest_in F)) s
  | _ => a
  end.

(* The term of a NaN is NaN, whatever its sign bit. *)
Definition term (towards : side) (entry min max : value) : value :=
  match entry with
  | NaN => NaN
  | Infinite negative | Finite _ negative =>
      let coordinate :=
        match towards with
        | Lower => if negative then max else min
        | Upper => if negative then min else max
        end in
      if is_zero entry && is_infinite coordinate then entry else entry * coordinate
  end.

Definition bound (towards : side) (row : vector) (shift : value) (min max : vector) : value :=
  let along (axis : vector -> value) := term towards (axis row) (axis min) (axis max) in
  along x_of + along y_of + along z_of + shift.

Definition holds_points (min max : vector) : bool :=
  (x_of min <=? x_of max) && (y_of min <=? y_of max) && (z_of min <=? z_of max).

Definition transform_box_outward_contract F input : list value :=
  let (min, max) := (vector_at input 12, vector_at input 15) in
  let m := entry_at input in
  let bounds towards :=
    map (fun i => round_towards F towards
                    (bound towards (Vector (m i 0) (m i 1) (m i 2)) (m i 3) min max))%nat
        [0; 1; 2]%nat in
  if holds_points min max then bounds Lower ++ bounds Upper
  else repeat (Infinite false) 3 ++ repeat (Infinite true) 3.
