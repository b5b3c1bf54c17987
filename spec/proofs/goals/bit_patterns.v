(* The shipped functions that read bits are those of coq/BitPatterns.v, for every pattern. *)
From Coq Require Import ZArith Bool List Lia.
From Truevec Require Import Contract Values BitPatterns.
Import ListNotations.

Ltac reads_sign F p Valid :=
  lazymatch goal with |- context [shifted_right ?a ?n] =>
    replace (shifted_right a n) with (shifted_right (bits_of F p) (width F - 1)) by reflexivity end;
  rewrite sign_from_bits by exact Valid;
  now destruct (sign_bit p).

Theorem has_sign_reads_floats p : is_pattern Binary32 p -> has_sign_f32 p = sign_bit p.
Proof. intros Valid. unfold has_sign_f32. reads_sign Binary32 p Valid. Qed.

Theorem has_sign_reads_doubles p : is_pattern Binary64 p -> has_sign_f64 p = sign_bit p.
Proof. intros Valid. unfold has_sign_f64. reads_sign Binary64 p Valid. Qed.

Ltac reads_finite Valid :=
  rewrite <- finite_from_size, <- without_sign by exact Valid;
  lazymatch goal with |- (if ?test then _ else _) = ?known =>
    replace known with test by reflexivity; now destruct test end.

Theorem is_finite_reads_floats p : is_pattern Binary32 p ->
  is_finite_f32 p = is_finite_value (value_of Binary32 p).
Proof. intros Valid. unfold is_finite_f32. reads_finite Valid. Qed.

Theorem is_finite_reads_doubles p : is_pattern Binary64 p ->
  is_finite_f64 p = is_finite_value (value_of Binary64 p).
Proof. intros Valid. unfold is_finite_f64. reads_finite Valid. Qed.

Theorem exponent_above_reads_doubles p : is_pattern Binary64 p ->
  exponent_above_f64 p = exponent_above (value_of Binary64 p).
Proof. intros Valid. rewrite exponent_from_bits by exact Valid. reflexivity. Qed.

Ltac reads_grid :=
  rewrite grid_from_bits by auto; cbv [fold_left lower_bit_of width];
  repeat lazymatch goal with |- context [if ?test then _ else _] => destruct test end; reflexivity.

Theorem grid_of_reads_floats p q r :
  is_pattern Binary32 p -> is_pattern Binary32 q -> is_pattern Binary32 r ->
  grid_of_f32 p q r = grid_of Binary32 (map (value_of Binary32) [p; q; r]).
Proof. intros. unfold grid_of_f32. reads_grid. Qed.

Theorem grid_of_reads_doubles p q r :
  is_pattern Binary64 p -> is_pattern Binary64 q -> is_pattern Binary64 r ->
  grid_of_f64 p q r = grid_of Binary64 (map (value_of Binary64) [p; q; r]).
Proof. intros. unfold grid_of_f64. reads_grid. Qed.

(* The listing tries every exponent of a normal double. *)
Theorem power_of_two_is_exact : powers_are_exact = true.
Proof. reflexivity. Qed.
