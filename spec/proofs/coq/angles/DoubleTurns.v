(* Angles measured from a row of src/stages/tuned/turns.hpp, in real numbers. *)
From Coq Require Import Reals Lra Psatz.
From Truevec Require Import Near PairErrors.
Open Scope R_scope.

Definition has_angle (x y angle : R) : Prop :=
  0 <= angle <= PI /\ exists size, 0 < size /\ x = size * cos angle /\ y = size * sin angle.

Lemma polar_size size angle : 0 <= size ->
  sqrt (size * cos angle * (size * cos angle) + size * sin angle * (size * sin angle)) = size.
Proof.
  intros Sign. rewrite <- (sqrt_square size Sign) at 5. f_equal.
  rewrite <- (Rmult_1_r (size * size)), <- (sin2_cos2 angle). unfold Rsqr. ring.
Qed.

Lemma angle_is_arccosine x y angle : has_angle x y angle -> acos (x / sqrt (x * x + y * y)) = angle.
Proof.
  intros (Range & size & Positive & -> & ->). rewrite polar_size by lra.
  replace (_ / size) with (cos angle) by (field; lra). now apply acos_cos.
Qed.

Lemma angle_above_axis x y : 0 < y -> has_angle x y (PI / 2 - atan (x / y)).
Proof.
  intros Y. pose proof (atan_bound (x / y)). split; [lra |].
  assert (0 < sqrt (1 + (x / y)²)) by (apply sqrt_lt_R0; pose proof (Rle_0_sqr (x / y)); lra).
  exists (y * sqrt (1 + (x / y)²)). rewrite cos_shift, sin_shift, sin_atan, cos_atan.
  split; [nra | split; field; lra].
Qed.

(* Turned back, the point is on the right, so the arcsine gives all that is left of its angle. *)
Theorem angle_after_turn x y cosine sine turn : 0 < y -> has_angle cosine sine turn ->
  0 <= x * cosine + y * sine ->
  acos (x / sqrt (x * x + y * y)) =
  turn + asin ((y * cosine - x * sine) / sqrt ((x * x + y * y) * (cosine * cosine + sine * sine))).
Proof.
  intros Point%(angle_above_axis x) (Turn & unit & Unit & -> & ->) Right.
  rewrite (angle_is_arccosine _ _ _ Point). revert Point. generalize (PI / 2 - atan (x / y)).
  intros angle (Angle & size & Size & -> & ->).
  rewrite sqrt_mult_alt, !polar_size by nra.
  replace (_ / (size * unit)) with (sin (angle - turn)) by (rewrite sin_minus; field; lra).
  assert (Cosine : 0 <= cos (angle - turn)).
  { rewrite cos_minus. apply Rmult_le_reg_l with (size * unit);
      [now apply Rmult_lt_0_compat | lra]. }
  rewrite asin_sin; [ring |]. clear Right. pose proof PI_RGT_0.
  pose proof (cos_lt_0 (angle - turn)). pose proof (cos_lt_0 (- (angle - turn))) as Other.
  rewrite cos_neg in Other. lra.
Qed.

(* The angle of the point (cosine, sine) is start + offset, to twice a double's digits. *)
Definition is_turn (cosine sine start offset : R) : Prop :=
  (start = 0 \/ / 16 <= start) /\ within offset (2 * u * start) /\
  exists turn, has_angle cosine sine turn /\ within (turn - (start + offset)) (4 * u * u * start).

Lemma no_turn cosine sine start offset : 0 < cosine -> sine = 0 -> start = 0 -> offset = 0 ->
  is_turn cosine sine start offset.
Proof.
  intros ? -> -> ->. split; [now left | split; [linear |]]. exists 0. split; [| linear].
  pose proof PI_RGT_0. split; [lra |]. exists cosine. rewrite cos_0, sin_0. lra.
Qed.

Lemma some_turn cosine sine start offset : 0 < sine -> / 16 <= start ->
  within offset (2 * u * start) ->
  Rabs (PI / 2 - atan (cosine / sine) - (start + offset)) <= 4 * u * u * start ->
  is_turn cosine sine start offset.
Proof.
  intros ? ? ? Close. split; [now right | split; [easy |]]. eexists.
  split; [now apply angle_above_axis | now apply Raux.Rabs_le_inv].
Qed.
