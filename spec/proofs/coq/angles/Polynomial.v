(* small_arctangent: t + t (t^2 H(t^2)), with H by Horner's rule. Its errors are bounded in
   absolute terms, because t^2 may underflow. *)
From Coq Require Import Reals ZArith List Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range Arctangent.
Open Scope R_scope.

(* Coefficients are a mantissa and an exponent, from the lowest power up. *)
Definition value_of (c : Z * Z) : R := IZR (fst c) * bpow radix2 (snd c).

Fixpoint horner_trace (s : expr) (c : Z * Z) (higher : list (Z * Z)) : expr :=
  match higher with
  | nil => Const (fst c) (snd c)
  | next :: rest => Add (Mul (horner_trace s next rest) s) (Const (fst c) (snd c))
  end.

Fixpoint horner (s : R) (c : Z * Z) (higher : list (Z * Z)) : R :=
  match higher with
  | nil => value_of c
  | next :: rest => horner s next rest * s + value_of c
  end.

Definition odd_trace c higher (t : expr) : expr :=
  Add t (Mul t (Mul (Mul t t) (horner_trace (Mul t t) c higher))).
Definition odd_polynomial c higher (t : R) : R := t + t * (t * t * horner (t * t) c higher).

Definition small_coefficient (c : Z * Z) : Prop := -0.34 <= value_of c <= 0.34.

(* The approximation error, as Interval is asked for it. Nearer to zero, t alone is good enough. *)
Definition approximates c higher : Prop := forall t, / 2 ^ 30 <= t <= 27 / 64 ->
  Rabs (odd_polynomial c higher t - atan t) - u / 2 * t <= 0.

Lemma horner_size s c higher :
  Rabs s <= 0.18 -> Forall small_coefficient (c :: higher) -> Rabs (horner s c higher) <= 0.42.
Proof.
  intros S. revert c. induction higher as [|next rest IH]; intros c [C rest_small]%Forall_cons_iff;
    unfold small_coefficient in C; apply Rabs_le; simpl. lra.
  pose proof (product_between (IH _ rest_small) S). lra.
Qed.

Lemma square_size t : Rabs t <= 27 / 64 -> Rabs (t * t) <= 0.179.
Proof. intros T. pose proof (abs_mul_le _ _ _ _ T T). lra. Qed.

Lemma approximation_error c higher t :
  Forall small_coefficient (c :: higher) -> approximates c higher -> Rabs t <= 27 / 64 ->
  Rabs (odd_polynomial c higher t - atan t) <= u / 2 * Rabs t.
Proof.
  intros small A. revert t.
  assert (positive : forall t, 0 <= t <= 27 / 64 ->
    Rabs (odd_polynomial c higher t - atan t) <= u / 2 * t).
  { intros t T. destruct (Rle_or_lt (/ 2 ^ 30) t). { specialize (A t). lra. }
    assert (S : 0 <= t * t <= / 2 ^ 60) by nra.
    assert (size : Rabs (t * t) <= 0.18) by (apply Rabs_le; lra).
    pose proof (Rabs_le_inv _ _ (horner_size _ _ _ size small)) as B.
    destruct (atan_between t) as [below above]. lra. unfold odd_polynomial, u.
    assert (C : 0 <= t * (t * t) <= t * / 2 ^ 60) by nra.
    assert (gap : t - atan t <= t * (t * t)) by nra.
    rewrite <- Rmult_assoc. revert C gap B. generalize (t * (t * t)) (horner (t * t) c higher).
    clear - below. intros. apply Rabs_le. split; nra. }
  intros t T%Rabs_le_inv. destruct (Rle_or_lt 0 t).
  - rewrite (Rabs_pos_eq t) by easy. apply positive. lra.
  - rewrite (Rabs_left t), <- Rabs_Ropp by easy. eapply Rle_trans, positive; [|lra].
    right. f_equal. unfold odd_polynomial. rewrite atan_opp, Rmult_opp_opp. ring.
Qed.

Lemma normal_bound x : / 1024 <= x -> bpow radix2 (-1022) <= x.
Proof. apply Rle_trans, (bpow_le radix2 _ (-10)). lia. Qed.

Lemma no_overflow_below x : Rabs x <= 1024 -> Rabs x <= bpow radix2 1023.
Proof. intros B. apply (Rle_trans _ _ _ B), (bpow_le radix2 10). lia. Qed.

Lemma rounding_step bound x :
  / 1024 <= bound -> - bound <= x <= bound -> - (u * bound) <= rnd x - x <= u * bound.
Proof. intros B X. apply Rabs_le_inv, rnd_error. now apply normal_bound. now apply Rabs_le. Qed.

Lemma product_step x X y Y :
  Rabs X <= 0.42 -> Rabs (x - X) <= u -> Rabs Y <= 0.179 -> Rabs (y - Y) <= u * 0.179 ->
  Rabs (rnd (x * y)) <= 0.08 /\ Rabs (rnd (x * y) - X * Y) <= 0.35 * u.
Proof.
  intros Sx Ex Sy Ey.
  pose proof (product_between Sx Sy).
  pose proof (product_between Sx Ey).
  pose proof (product_between Ex Sy).
  pose proof (product_between Ex Ey).
  pose proof (rounding_step 0.078 (x * y)). unfold u in *. split; apply Rabs_le; lra.
Qed.

Section Evaluation.
Variable input : nat -> R.
Notation computed := (computed input).
Notation finite := (finite input).

Lemma horner_error s S c higher :
  finite s -> Rabs S <= 0.179 -> Rabs (computed s - S) <= u * 0.179 ->
  Forall small_coefficient (c :: higher) ->
  finite (horner_trace s c higher) /\
    Rabs (computed (horner_trace s c higher) - horner S c higher) <= u.
Proof.
  intros F size error. revert c.
  induction higher as [|next rest IH]; intros c [C small]%Forall_cons_iff;
    unfold small_coefficient in C;
    cbn [horner_trace horner Expression.finite Expression.computed]; fold (value_of c).
  - repeat split; [apply no_overflow_below|]; apply Rabs_le; unfold u; lra.
  - destruct (IH _ small) as [G E].
    destruct (product_step _ _ _ _ (horner_size S _ _ ltac:(lra) small) E size error)
      as [P%Rabs_le_inv Q%Rabs_le_inv].
    pose proof (rounding_step 0.42
      (rnd (computed (horner_trace s next rest) * computed s) + value_of c)).
    repeat split; auto; try apply no_overflow_below; apply Rabs_le; unfold u in *; lra.
Qed.

Lemma evaluation_error c higher t :
  Forall small_coefficient (c :: higher) -> finite t ->
  Rabs (computed t) <= 27 / 64 -> zero_or_above (-1000) (computed t) ->
  finite (odd_trace c higher t) /\
  Rabs (computed (odd_trace c higher t) - odd_polynomial c higher (computed t))
    <= 1.6 * u * Rabs (computed t).
Proof.
  intros small F T normal. pose proof (square_size _ T) as S.
  assert (Es : Rabs (computed (Mul t t) - computed t * computed t) <= u * 0.179)
    by (apply rnd_error; [apply normal_bound; lra | exact S]).
  assert (Fs : finite (Mul t t)).
  { split; [|easy]. apply Rabs_le_inv in S, Es. apply no_overflow_below, Rabs_le. unfold u in Es.
    lra. }
  destruct (horner_error _ _ _ _ Fs S Es small) as [Fh Eh].
  pose proof (horner_size (computed t * computed t) _ _ ltac:(lra) small) as Sh.
  destruct (product_step _ _ _ _ Sh Eh S Es) as [Sq Eq].
  unfold odd_trace, odd_polynomial. revert Fs Fh Sq Eq. generalize (Mul t t). intros s Fs Fh Sq Eq.
  cbn [Expression.finite Expression.computed]. rewrite (Rmult_comm (computed s)).
  set (q := rnd (_ * computed s)) in *. set (x := computed t) in *.
  assert (scaled : forall k z, / 8 <= k -> Rabs z <= k * Rabs x ->
    Rabs (rnd z - z) <= u * (k * Rabs x)).
  { intros k z K Z. destruct normal as [zero | N].
    - rewrite zero, Rabs_R0 in *. apply Rabs_le_inv in Z. replace z with 0 by lra.
      rewrite rnd_0. apply Rabs_le. lra.
    - apply rnd_error; [|exact Z]. apply Rle_trans with (bpow radix2 (-3 + -1000)).
      now apply bpow_le.
      rewrite bpow_plus. apply Rmult_le_compat; auto using bpow_ge_0. }
  pose proof (Rabs_le_inv x _ (Rle_refl _)).
  pose proof (Rabs_le_inv _ _ (abs_mul_le x _ _ _ (Rle_refl _) Sq)).
  pose proof (Rabs_le_inv _ _ (abs_mul_le x _ _ _ (Rle_refl _) Eq)).
  assert (Rabs (rnd (x * q) - x * q) <= u * (/ 8 * Rabs x)) as ?%Rabs_le_inv
    by (apply scaled, Rabs_le; lra).
  assert (Rabs (rnd (x + rnd (x * q)) - (x + rnd (x * q))) <= u * (1.1 * Rabs x)) as ?%Rabs_le_inv
    by (apply scaled, Rabs_le; unfold u in *; lra).
  apply Rabs_le_inv in Sq.
  repeat apply conj; auto; try apply no_overflow_below; apply Rabs_le; unfold u in *; lra.
Qed.

Theorem arctangent_error c higher t :
  Forall small_coefficient (c :: higher) -> approximates c higher -> finite t ->
  Rabs (computed t) <= 27 / 64 -> zero_or_above (-1000) (computed t) ->
  finite (odd_trace c higher t) /\
  Rabs (computed (odd_trace c higher t) - atan (computed t)) <= 2.1 * u * Rabs (computed t).
Proof.
  intros small A F T N. destruct (evaluation_error _ _ _ small F T N) as [G E%Rabs_le_inv].
  pose proof (Rabs_le_inv _ _ (approximation_error _ _ _ small A T)). split. exact G.
  apply Rabs_le. lra.
Qed.

End Evaluation.
