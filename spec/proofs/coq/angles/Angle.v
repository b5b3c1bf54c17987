(* The angle kernel. Its constants and its two coordinates come from the trace, and the steps
   between them, written out here, must equal the trace's. *)
From Coq Require Import Reals ZArith List Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Interval Require Import Tactic.
From Truevec Require Import Near Expression Range Errors Vectors Arctangent Polynomial.
Open Scope R_scope.

Lemma pi_between : 3.1 <= PI <= 4.
Proof. split; interval. Qed.

Section Angle.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Notation computed := (computed input).
Notation finite := (finite input).

(* The point is (x, y). The constants stand for tan(pi/8), pi/4, pi/2 and pi, and then come the
   polynomial's coefficients. *)
Variables (x y : expr) (tangent quarter half pi c : Z * Z) (higher : list (Z * Z)).

Definition constant (c : Z * Z) : expr := Const (fst c) (snd c).
Definition by_sector (shallow steep diagonal : expr) : expr :=
  SelectLess y (Mul (Abs x) (constant tangent)) shallow
    (SelectLess (Abs x) (Mul y (constant tangent)) steep diagonal).
Definition turn := by_sector (Const 0 0) (constant half) (constant quarter).
Definition turned_y := by_sector y (Neg (Abs x)) (Sub y (Abs x)).
Definition turned_x := by_sector (Abs x) y (Add y (Abs x)).
Definition slope := Div turned_y turned_x.
Definition acute := Add turn (odd_trace c higher slope).
Definition arctangent := SelectLess x (Const 0 0) (Sub (constant pi) acute) acute.

Definition close (c : Z * Z) (X : R) : Prop := Rabs (value_of c - X) <= u / 2 * X.

Hypothesis ranges : forallb in_range (x :: y :: turn :: slope :: Sub y (Abs x) :: Add y (Abs x)
  :: Mul (Abs x) (constant tangent) :: Mul y (constant tangent) :: nil) = true.
Hypothesis slope_is_normal : Z.ltb (-1000) (lowest slope) = true.
Hypotheses (x_is_finite : finite x) (y_is_finite : finite y) (y_is_a_length : 0 <= computed y).
Hypothesis tangent_fits : 0.407 <= value_of tangent <= 0.421.
Hypothesis turns_fit : close quarter (PI / 4) /\ close half (PI / 2) /\ close pi PI.
Hypothesis small : Forall small_coefficient (c :: higher).
Hypothesis polynomial_fits : approximates c higher.

(* In each sector the turn is some T, and the slope some t, that together give the angle. *)
Lemma reduction : computed x <> 0 \/ computed y <> 0 -> exists T t,
  computed turned_x <> 0 /\ near 3 (computed slope) t /\ Rabs t <= 0.4215 /\
  Rabs (computed turn - T) <= u / 2 * T /\ polar (T + atan t) (Rabs (computed x)) (computed y) /\
  (T = 0 /\ 0 <= t \/ T = PI / 2 /\ t <= 0 \/ T = PI / 4).
Proof.
  intros not_origin. pose proof ranges as checks. cbn [forallb] in checks. split_checks.
  pose proof y_is_a_length as Y.
  pose proof (Rabs_pos (computed x)) as X.
  assert (0 < Rabs (computed x) + computed y) by (destruct not_origin as [?%Rabs_pos_lt|]; lra).
  assert (steps : near 1 (computed slope) (computed turned_y / computed turned_x) /\
    near 1 (computed (Sub y (Abs x))) (computed y - Rabs (computed x)) /\
    near 1 (computed (Add y (Abs x))) (computed y + Rabs (computed x)) /\
    near 1 (computed (Mul (Abs x) (constant tangent))) (Rabs (computed x) * value_of tangent) /\
    near 1 (computed (Mul y (constant tangent))) (computed y * value_of tangent))
    by (repeat apply conj; now apply (last_step _ inputs)).
  destruct steps as (quotient & difference & sum & shallow & steep).
  apply near_bounds in shallow, steep; [| nra ..]. unfold growth, u in shallow, steep.
  assert (sector : forall a b d, computed (by_sector a b d) =
    if_less (computed y) (computed (Mul (Abs x) (constant tangent))) (computed a)
      (if_less (Rabs (computed x)) (computed (Mul y (constant tangent))) (computed b) (computed d)))
    by reflexivity.
  unfold turn, turned_x, turned_y in quotient |- *. rewrite !sector in *. clear sector.
  change (computed (Neg (Abs x))) with (- Rabs (computed x)) in *.
  change (computed (Abs x)) with (Rabs (computed x)) in *.
  clear not_origin. set (run := Rabs (computed x)) in *. set (rise := computed y) in *.
  assert (0.407 * run <= run * value_of tangent <= 0.421 * run) by nra.
  assert (0.407 * rise <= rise * value_of tangent <= 0.421 * rise) by nra.
  assert (ratio : forall p q, 0 < q -> - (0.4215 * q) <= p <= 0.4215 * q -> Rabs (p / q) <= 0.4215).
  { clear. intros p q Q P. assert (p = p / q * q) by (field; lra). apply Rabs_le. split; nra. }
  destruct turns_fit as (eighth_turn & quarter_turn & _).
  unfold if_less in *. destruct Rlt_dec; [|destruct Rlt_dec].
  - assert (0 < run) by lra. exists 0, (rise / run). repeat apply conj.
    + lra.
    + apply (near_le 1); [lia | easy].
    + apply ratio; lra.
    + apply Rabs_le. simpl. lra.
    + rewrite Rplus_0_l. now apply polar_atan.
    + left. split. easy. now apply Rle_mult_inv_pos.
  - assert (0 < rise) by lra. exists (PI / 2), (- run / rise). repeat apply conj.
    + lra.
    + apply (near_le 1); [lia | easy].
    + apply ratio; lra.
    + exact quarter_turn.
    + now apply polar_quarter_turn, polar_atan.
    + right. left. assert (0 <= run * / rise) by now apply Rle_mult_inv_pos. unfold Rdiv. lra.
  - exists (PI / 4), ((rise - run) / (rise + run)). repeat apply conj.
    + apply near_sign in sum. lra.
    + now apply (near_trans 1 2 _ _ _ quotient), (near_div 1 1).
    + apply ratio; lra.
    + exact eighth_turn.
    + apply polar_eighth_turn, polar_atan. lra.
    + auto.
Qed.

Lemma finite_reduction : computed turned_x <> 0 -> finite x /\ finite turn /\ finite slope.
Proof.
  intros N. pose proof ranges as checks. cbn [forallb] in checks. split_checks.
  split. easy. unfold slope, turn, turned_x, turned_y, by_sector, constant in *.
  split; finite_steps.
Qed.

(* The slope's 3u and the polynomial's 2.1u count 1.2 times in the angle; then come the turn's own
   error and the sum. *)
Lemma acute_error : computed x <> 0 \/ computed y <> 0 -> exists phi,
  finite x /\ finite acute /\ polar phi (Rabs (computed x)) (computed y) /\ 0 <= phi <= PI / 2 /\
  zero_or_above (-1002) phi /\ Rabs (computed acute - phi) <= 8.7 * u * phi.
Proof.
  intros (T & t & N & near_t & size & turn_error & point & sector)%reduction.
  destruct (finite_reduction N) as (Fx & Ft & Fs).
  assert (normal : zero_or_above (-1000) (computed slope)).
  { pose proof ranges as checks. cbn [forallb] in checks. split_checks.
    apply (above_le _ (lowest slope)), zero_or_above_lowest; auto.
    now apply Z.lt_le_incl, Z.ltb_lt. }
  pose proof (near_error _ _ _ near_t) as slope_error. unfold growth in slope_error.
  pose proof (Rabs_pos t). pose proof (Rabs_triang_inv (computed slope) t).
  destruct (arctangent_error _ _ _ _ small polynomial_fits Fs) as [Fp Ep%Rabs_le_inv];
    [unfold u in *; lra | exact normal |].
  pose proof (Rabs_le_inv _ _ (atan_contracts t (computed slope))).
  pose proof (Rabs_le_inv _ _ (atan_below t)). pose proof pi_between.
  apply Rabs_le_inv in turn_error.
  set (phi := T + atan t) in *.
  assert (0 <= phi <= PI / 2 /\ Rabs t <= 1.2 * phi /\ 0 <= T <= 2.2 * phi /\
          (t = 0 -> phi = 0 \/ 0.3 <= phi)) as (range & slope_part & turn_part & flat).
  { unfold phi. destruct sector as [[-> P] | [[-> P] | ->]].
    - destruct (atan_between t P). rewrite (Rabs_pos_eq t) in * by easy.
      assert (t ^ 2 <= 0.2) by (clear - P size; nra).
      assert (atan t * t ^ 2 <= atan t * 0.2) by (apply Rmult_le_compat_l; lra). lra.
    - destruct (atan_between (- t)) as [negative _]. lra. rewrite atan_opp in negative. lra.
    - lra. }
  assert (above : phi = 0 \/ bpow radix2 (-1002) <= phi).
  { destruct normal as [zero | large].
    - apply (near_sign _ _ _ near_t), flat in zero as [|]; [now left | right].
      apply Rle_trans with (bpow radix2 (-2)). apply bpow_le; lia. simpl. lra.
    - right. change (-1000)%Z with (2 + -1002)%Z in large. rewrite bpow_plus in large.
      change (bpow radix2 2) with 4 in large. unfold u in *. lra. }
  set (sum := computed turn + computed (odd_trace c higher slope)).
  assert (E : Rabs (sum - phi) <= 7.3 * u * phi) by (apply Rabs_le; unfold sum, phi, u in *; lra).
  apply Rabs_le_inv in E.
  assert (Rabs (rnd sum - sum) <= u * (1.1 * phi)) as ?%Rabs_le_inv.
  { destruct above as [zero | large].
    - replace sum with 0 by (unfold u in E; lra). rewrite rnd_0. apply Rabs_le. unfold u. lra.
    - pose proof (bpow_le radix2 (-1022) (-1002) ltac:(lia)).
      apply rnd_error; [|apply Rabs_le; unfold u in E]; lra. }
  exists phi. split. exact Fx.
  split; [split; [|exact (conj Ft Fp)] | repeat apply conj; try assumption; try apply range].
  - change (Rabs (rnd sum) <= bpow radix2 1023). apply no_overflow_below, Rabs_le. unfold u in *.
    lra.
  - unfold zero_or_above. now rewrite Rabs_pos_eq.
  - change (computed acute) with (rnd sum). apply Rabs_le. unfold u in *. lra.
Qed.

(* For x < 0, the constant pi and the difference add their errors. *)
Lemma arctangent_of_point : computed x <> 0 \/ computed y <> 0 -> exists phi,
  finite arctangent /\ polar phi (computed x) (computed y) /\ 0 <= phi <= PI /\
  zero_or_above (-1002) phi /\ Rabs (computed arctangent - phi) <= 11 * u * phi.
Proof.
  intros (phi & Fx & Fa & point & range & normal & E%Rabs_le_inv)%acute_error.
  destruct turns_fit as (_ & _ & pi_error%Rabs_le_inv). pose proof pi_between.
  pose proof (rounding_step (1.1 * (PI - phi)) (value_of pi - computed acute)) as step.
  assert (selected : computed arctangent =
    if_less (computed x) 0 (rnd (value_of pi - computed acute)) (computed acute)).
  { rewrite <- (Rmult_0_l (bpow radix2 0)). reflexivity. }
  assert (finite arctangent).
  { assert (finite (Const 0 0) /\ finite (constant pi)) as [F0 Fpi].
    { repeat split; apply no_overflow_below, Rabs_le;
        [simpl | change (computed _) with (value_of pi); unfold u in *]; lra. }
    refine (conj _ (conj Fx (conj F0 (conj (conj _ (conj Fpi Fa)) (or_intror Fa)))));
      apply no_overflow_below, Rabs_le.
    - change (- (1024) <= computed arctangent <= 1024). rewrite selected.
      unfold if_less, u in *. destruct Rlt_dec; lra.
    - change (- (1024) <= rnd (value_of pi - computed acute) <= 1024). unfold u in *. lra. }
  rewrite selected. unfold if_less. destruct Rlt_dec.
  - exists (PI - phi). split. easy. rewrite Rabs_left in point by easy.
    repeat apply conj; try lra;
      [now apply polar_mirror | right | apply Rabs_le; unfold u in *; lra].
    rewrite Rabs_pos_eq by lra. apply Rle_trans with (bpow radix2 0). apply bpow_le; lia.
    simpl. lra.
  - exists phi. split. easy. rewrite Rabs_pos_eq in point by lra.
    repeat apply conj; auto; try apply Rabs_le; unfold u in *; lra.
Qed.

(* The point is (a . b, |a x b|), off by 2 and by 4 roundings. *)
Variables (a b : vector) (size : R).
Hypothesis x_error : within 2 size (computed x) (dot a b).
Hypothesis y_error : near 4 (computed y) (length (cross a b)).
Hypothesis size_is_products :
  size <= Rabs (x_of a * x_of b) + Rabs (y_of a * y_of b) + Rabs (z_of a * z_of b).
Hypotheses (a_nonzero : nonzero a) (b_nonzero : nonzero b).

Theorem angle_error :
  finite arctangent /\ zero_or_above (-1003) (computed arctangent) /\
  Rabs (computed arctangent - angle a b) <= 17.5 * u * angle a b.
Proof.
  pose proof ranges as checks. cbn [forallb] in checks. split_checks.
  destruct (angle_of_products a b a_nonzero b_nonzero) as (P & X & Y).
  pose proof (products_below_lengths a b). set (r := length a * length b) in *.
  pose proof (acos_bound (cos_angle a b)) as range. fold (angle a b) in range.
  set (theta := angle a b) in *.
  assert (Ex : Rabs (computed x - r * cos theta) <= 2.1 * u * r).
  { destruct x_error as [_ E]. rewrite X in E. unfold growth, u in *. lra. }
  assert (Ey : Rabs (computed y - r * sin theta) <= 4.1 * u * (r * sin theta)).
  { pose proof (near_error _ _ _ y_error) as E.
    destruct (length_square (cross a b)) as [positive _].
    rewrite (Rabs_pos_eq _ positive), Y in E. unfold growth, u in *. lra. }
  destruct arctangent_of_point as (phi & F & point & inside & normal & E%Rabs_le_inv).
  { destruct (Req_dec (computed x) 0) as [x0|]; [right; intros y0 | now left].
    rewrite x0 in Ex. rewrite y0 in Ey. apply Rabs_le_inv in Ex, Ey. unfold u in Ex, Ey.
    assert (S : r * sin theta = 0) by lra.
    assert (-0.5 * r <= r * cos theta <= 0.5 * r) as C by lra.
    pose proof (sin2_cos2 theta) as circle. unfold Rsqr in circle. clear - P S C circle.
    assert (sin theta = 0) by nra. assert (-0.5 <= cos theta <= 0.5) by (split; nra). nra. }
  pose proof (Rabs_le_inv _ _ (angle_conditioning _ _ _ _ _ P range inside point Ex Ey)).
  split. exact F. split; [|apply Rabs_le; unfold u in *; lra].
  unfold zero_or_above in *. change (-1002)%Z with (1 + -1003)%Z in normal.
  rewrite bpow_plus in normal.
  change (bpow radix2 1) with 2 in normal. unfold u in *.
  rewrite Rabs_pos_eq in normal |- * by lra. lra.
Qed.

(* With the rounding of an end, a margin of 19u would be enough. *)
Theorem angle_encloses low high one other :
  one = Mul arctangent (constant low) -> other = Mul arctangent (constant high) ->
  0.5 <= value_of low <= 1 - 19 * u -> 1 + 19 * u <= value_of high <= 2 ->
  encloses input one other (angle a b).
Proof.
  intros -> -> L H. destruct angle_error as (F & normal & E%Rabs_le_inv).
  pose proof (acos_bound (cos_angle a b)) as range. fold (angle a b) in range.
  pose proof pi_between.
  assert (V : 0 <= computed arctangent <= 5) by (unfold u in E; lra).
  assert (each_end : forall k, 0.5 <= value_of k <= 2 -> finite (Mul arctangent (constant k)) /\
    Rabs (computed (Mul arctangent (constant k)) - computed arctangent * value_of k)
      <= u * (computed arctangent * value_of k)).
  { intros k K. assert (P : 0.5 * computed arctangent <= computed arctangent * value_of k <= 10)
      by (clear - K V; nra).
    assert (N : near 1 (rnd (computed arctangent * value_of k)) (computed arctangent * value_of k)).
    { apply rnd_near. destruct normal as [-> | large]; [left; ring | right].
      rewrite Rabs_pos_eq in large |- * by lra.
      pose proof (bpow_le radix2 (1 + -1022) (-1003) ltac:(lia)) as B.
      rewrite bpow_plus in B. change (bpow radix2 1) with 2 in B. lra. }
    apply near_error in N. rewrite (Rabs_pos_eq (_ * _)) in N by lra. apply Rabs_le_inv in N.
    unfold growth, u in N |- *.
    assert (Rabs (rnd (computed arctangent * value_of k)) <= bpow radix2 1023 /\
            Rabs (value_of k) <= bpow radix2 1023) as [product multiplier]
      by (split; apply no_overflow_below, Rabs_le; lra).
    split. exact (conj product (conj F (conj multiplier I))).
    change (computed (Mul _ _)) with (rnd (computed arctangent * value_of k)). apply Rabs_le. lra. }
  destruct (each_end low) as [F1 E1%Rabs_le_inv]. { unfold u in L. lra. }
  destruct (each_end high) as [F2 E2%Rabs_le_inv]. { unfold u in H. lra. }
  refine (conj F1 (conj F2 (or_introl _))).
  pose proof (Rmult_le_compat_l _ _ _ (proj1 V) (proj2 L)).
  pose proof (Rmult_le_compat_l _ _ _ (proj1 V) (proj1 H)). unfold u in *. lra.
Qed.

End Angle.
