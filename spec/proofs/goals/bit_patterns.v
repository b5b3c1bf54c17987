(* The shipped functions that read bits are those of the theory, for every pattern. *)
From Coq Require Import Reals ZArith Bool List Lia Lra.
From Flocq Require Import Core.
From Truevec Require Import Contract Form Values Machine Arrays Runner.
From Truevec Require Import BitPatterns Decoding CallBits.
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

Ltac reads_size meaning Valid :=
  rewrite <- meaning, <- without_sign by exact Valid;
  lazymatch goal with |- (if ?test then _ else _) = ?known =>
    lazymatch known with context [?a <? ?b] => replace (a <? b) with test by reflexivity end;
    now destruct test end.

Theorem is_finite_reads_floats p : is_pattern Binary32 p ->
  is_finite_f32 p = is_finite_value (value_of Binary32 p).
Proof. intros Valid. unfold is_finite_f32. reads_size finite_from_size Valid. Qed.

Theorem is_finite_reads_doubles p : is_pattern Binary64 p ->
  is_finite_f64 p = is_finite_value (value_of Binary64 p).
Proof. intros Valid. unfold is_finite_f64. reads_size finite_from_size Valid. Qed.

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

Theorem is_nan_reads_floats p : is_pattern Binary32 p ->
  is_nan_f32 p = is_nan_value (value_of Binary32 p).
Proof. intros Valid. unfold is_nan_f32. reads_size nan_from_size Valid. Qed.

Theorem is_nan_reads_doubles p : is_pattern Binary64 p ->
  is_nan_f64 p = is_nan_value (value_of Binary64 p).
Proof. intros Valid. unfold is_nan_f64. reads_size nan_from_size Valid. Qed.

Theorem canonical_nan_is_the_contracts :
  canonical_nan_f32 = canonical_nan Binary32 /\ canonical_nan_f64 = canonical_nan Binary64.
Proof. split; reflexivity. Qed.

Ltac replaces_nan Valid :=
  unfold canonical_bits; rewrite <- value_of_is_decoded by exact Valid;
  reads_size nan_from_size Valid.

Theorem canonical_keeps_other_floats p : is_pattern Binary32 p ->
  canonical_f32 p = canonical_bits Binary32 (bits_of Binary32 p).
Proof. intros Valid. unfold canonical_f32. replaces_nan Valid. Qed.

Theorem canonical_keeps_other_doubles p : is_pattern Binary64 p ->
  canonical_f64 p = canonical_bits Binary64 (bits_of Binary64 p).
Proof. intros Valid. unfold canonical_f64. replaces_nan Valid. Qed.

Ltac decodes :=
  rewrite decoded_is_value_of;
  lazymatch goal with |- value_of _ ?p = _ => let q := eval vm_compute in p in change p with q end;
  first [reflexivity | cbv - [IZR Rmult Rinv]; f_equal; lra].

(* The listing runs as_sign on four patterns. By one_encoding, no other is a sign's result. *)
Definition gives_each_sign (F : format) (table : list (Z * Z)) : Prop :=
  map snd table = signs /\
  Forall2 (encodes F) (map fst table) (map Bits [whole (-1); whole 0; whole 1; NaN]).

Theorem as_sign_reads_results :
  gives_each_sign Binary32 as_sign_f32 /\ gives_each_sign Binary64 as_sign_f64.
Proof.
  split; (split; [reflexivity |]); repeat apply Forall2_cons; try apply Forall2_nil;
    (split; [easy | split; [decodes | easy]]).
Qed.

Theorem signs_differ : NoDup signs.
Proof. repeat constructor; cbn; lia. Qed.

Theorem finite_or_zero_is_only_finite a b c : finite_or_zero_f64 a b c = only_finite [a; b; c].
Proof.
  unfold finite_or_zero_f64. replace (decoded Binary64 0) with (whole 0) by (symmetry; decodes).
  replace (decoded Binary64 _) with (Infinite false) by (symmetry; decodes).
  now destruct a, b, c.
Qed.

Theorem every_limit_is_usable : forallb (fun F => is_usable (limit_of F)) forms = true.
Proof. reflexivity. Qed.

(* It takes floats as doubles, and widened_has_bits gives their patterns. *)
Theorem is_moderate_reads_doubles F patterns :
  is_usable (limit_of F) = true -> Forall (is_pattern Binary64) patterns ->
  is_moderate_f64 (the no_limit (limit_of F)) patterns =
  is_moderate F (map (value_of Binary64) patterns).
Proof.
  intros Usable All. destruct (limit_of F) as [L |] eqn:Limit; [| now rewrite without_limit].
  apply andb_prop in Usable as [Least%Z.leb_le Most%Z.leb_le].
  unfold is_moderate_f64, is_moderate. rewrite Limit. cbn [the]. case Z.eqb_spec; [lia | intros _].
  lazymatch goal with |- (if ?test then _ else _) = _ => transitivity test; [now case test |] end.
  induction All as [| p rest Valid _ IH]; [easy |]. cbn [map forallb]. rewrite IH. f_equal.
  rewrite within_from_size, !(without_sign Binary64) by (easy || apply power_is_pattern; lia).
  assert (Fields : 0 <= field p <= 2047 /\ 0 <= fraction p < 2 ^ 52) by exact Valid.
  clear - Least Most Fields. unfold wrapped, size_bits. cbn [power_of_two field fraction].
  change (fraction_width Binary64) with 52. by_comparisons; reflexivity || by_division.
Qed.
