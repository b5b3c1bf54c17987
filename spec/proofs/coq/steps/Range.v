(* A check that no step of a trace can overflow or underflow. Each value is a multiple of
   2^lowest and at most 2^highest, so it is either zero or far from the limits of binary64. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression.
Open Scope R_scope.

Section Checks.
Context {inputs_limit : input_limit}.

Fixpoint bit_range (e : expr) : Z * Z :=
  match e with
  | Input _ => (Z.max (-149) (- limit - 23), Z.min 128 limit)
  | Const m k => (k, Z.log2_up (Z.abs m) + k)
  | Add a b | Sub a b =>
      let (p, q) := (bit_range a, bit_range b) in
      (Z.min (fst p) (fst q), Z.max (snd p) (snd q) + 1)
  | Times _ a b => let (p, q) := (bit_range a, bit_range b) in (fst p + fst q, snd p + snd q)
  | Div a b => let (p, q) := (bit_range a, bit_range b) in (fst p - snd q - 52, snd p - fst q)
  | Neg a | Abs a | OnlyIfLess _ _ a | UnlessLess _ _ a => bit_range a
  | Sqrt a => let p := bit_range a in (fst p / 2 - 52, snd p / 2 + 1)
  | SelectLess _ _ a b =>
      let (p, q) := (bit_range a, bit_range b) in (Z.min (fst p) (fst q), Z.max (snd p) (snd q))
  end%Z.

Definition is_moderate (range : Z * Z) : bool :=
  ((-1022 <=? fst range) && (-1022 <=? snd range) && (snd range <=? 1023))%Z.

Fixpoint in_range (e : expr) : bool :=
  is_moderate (bit_range e) &&
  match e with
  | Input _ | Const _ _ => true
  | Add a b | Sub a b | Times _ a b | Div a b => in_range a && in_range b
  | Neg a | Abs a | Sqrt a => in_range a
  | SelectLess a b x y => in_range a && in_range b && in_range x && in_range y
  | OnlyIfLess a b x | UnlessLess a b x => in_range a && in_range b && in_range x
  end.

End Checks.
Notation lowest e := (fst (bit_range e)).
Notation highest e := (snd (bit_range e)).

Ltac split_checks :=
  repeat match goal with
  | H : _ && _ = true |- _ => apply andb_prop in H; destruct H
  | H : (_ <=? _)%Z = true |- _ => apply Z.leb_le in H
  | H : is_moderate _ = true |- _ => unfold is_moderate in H
  end.

Definition multiple (k : Z) (x : R) : Prop := exists m, x = IZR m * bpow radix2 k.
Definition fits (range : Z * Z) (x : R) : Prop :=
  multiple (fst range) x /\ Rabs x <= bpow radix2 (snd range).

Lemma multiple_format k x : multiple k x <-> generic_format radix2 (FIX_exp k) x.
Proof.
  split.
  - intros [m ->]. apply generic_format_FIX. now exists (Float radix2 m k).
  - intros F. destruct (FIX_format_generic _ _ _ F) as [f -> <-]. now exists (Fnum f).
Qed.

Lemma multiple_0 k : multiple k 0.
Proof. exists 0%Z. ring. Qed.

Lemma multiple_le j k x : (j <= k)%Z -> multiple k x -> multiple j x.
Proof.
  intros L [m ->]. exists (m * radix2 ^ (k - j))%Z.
  rewrite mult_IZR, IZR_Zpower, Rmult_assoc, <- bpow_plus by lia. now rewrite Z.sub_add.
Qed.

Definition zero_or_above (k : Z) (x : R) : Prop := x = 0 \/ bpow radix2 k <= Rabs x.

Lemma multiple_above k x : multiple k x -> zero_or_above k x.
Proof.
  intros [m ->]. destruct (Z.eq_dec m 0) as [-> | N]; [left; ring | right].
  pose proof (bpow_gt_0 radix2 k). rewrite Rabs_mult, <- abs_IZR, Rabs_pos_eq by lra.
  assert (1 <= IZR (Z.abs m)) by (apply IZR_le; lia). nra.
Qed.

Lemma above_le j k x : (j <= k)%Z -> zero_or_above k x -> zero_or_above j x.
Proof. intros L. apply (bpow_le radix2) in L. unfold zero_or_above. lra. Qed.

Lemma fits_wider p q x : (fst q <= fst p)%Z -> (snd p <= snd q)%Z -> fits p x -> fits q x.
Proof.
  intros L H [M B]. split. now apply (multiple_le _ _ _ L). apply (bpow_le radix2) in H. lra.
Qed.

Lemma fits_opp p x : fits p x -> fits p (- x).
Proof.
  intros [[m E] B]. split. exists (- m)%Z. rewrite opp_IZR, E. ring. now rewrite Rabs_Ropp.
Qed.

Lemma fits_add p q x y : fits p x -> fits q y ->
  fits (Z.min (fst p) (fst q), Z.max (snd p) (snd q) + 1)%Z (x + y).
Proof.
  intros X Y. set (both := (Z.min (fst p) (fst q), Z.max (snd p) (snd q))).
  apply (fits_wider _ both) in X, Y; try (simpl; lia).
  destruct X as [[m Ex] Bx], Y as [[n Ey] By]. split.
  - exists (m + n)%Z. rewrite plus_IZR, Ex, Ey. simpl. ring.
  - cbn [snd both] in *. rewrite bpow_plus_1. pose proof (Rabs_triang x y). simpl (IZR _). lra.
Qed.

Lemma fits_mul p q x y : fits p x -> fits q y -> fits (fst p + fst q, snd p + snd q)%Z (x * y).
Proof.
  intros [[m Ex] Bx] [[n Ey] By]. split; cbn [fst snd].
  - exists (m * n)%Z. rewrite mult_IZR, bpow_plus, Ex, Ey. ring.
  - rewrite bpow_plus. now apply abs_mul_le.
Qed.

Lemma fits_power k : fits (k, k) (bpow radix2 k).
Proof. split; simpl. exists 1%Z. ring. rewrite Rabs_pos_eq. lra. apply bpow_ge_0. Qed.

Lemma rnd_below k x : (-1022 <= k)%Z -> Rabs x <= bpow radix2 k -> Rabs (rnd x) <= bpow radix2 k.
Proof.
  intros K. apply abs_round_le_generic; auto with typeclass_instances.
  apply generic_format_FLT_bpow. easy. lia.
Qed.

(* A sum or product stays on its operands' grid when it is rounded. *)
Lemma rnd_on_grid p x : fits p x -> (-1022 <= fst p)%Z -> (-1022 <= snd p)%Z ->
  fits p (rnd x) /\ near 1 (rnd x) x.
Proof.
  intros [M B] L H. repeat split.
  - apply multiple_format, generic_round_generic, multiple_format; auto with typeclass_instances.
  - now apply rnd_below.
  - now apply rnd_near, (above_le _ _ _ L), multiple_above.
Qed.

(* A quotient or root gets its grid from the rounding: 52 bits below its leading bit. *)
Lemma rnd_off_grid low high x : zero_or_above low x /\ Rabs x <= bpow radix2 high ->
  (-1022 <= low - 52)%Z -> (-1022 <= high)%Z ->
  fits (low - 52, high)%Z (rnd x) /\ near 1 (rnd x) x.
Proof.
  intros [A B] L H. repeat split.
  - destruct A as [-> | A]. { rewrite rnd_0. apply multiple_0. }
    apply multiple_format, (generic_inclusion_ge radix2 (FLT_exp (-1074) 53) _ low).
    + unfold FIX_exp, FLT_exp. simpl fst. lia.
    + apply abs_round_ge_generic; auto with typeclass_instances.
      apply generic_format_FLT_bpow. easy. lia.
    + apply generic_format_round; auto with typeclass_instances.
  - now apply rnd_below.
  - apply rnd_near, (above_le _ low); [lia | exact A].
Qed.

Lemma quotient_size p q x y : fits p x -> fits q y ->
  zero_or_above (fst p - snd q) (x / y) /\ Rabs (x / y) <= bpow radix2 (snd p - fst q).
Proof.
  intros [Mx Bx] [My By]. apply multiple_above in Mx, My. unfold Rdiv, Z.sub.
  destruct My as [-> | Ay].
  { rewrite Rinv_0, Rmult_0_r, Rabs_R0. split. now left. apply bpow_ge_0. }
  pose proof (bpow_gt_0 radix2 (fst q)). split.
  - destruct Mx as [-> | Ax]; [left; ring | right].
    rewrite bpow_plus, Rabs_mult. apply Rmult_le_compat; auto using bpow_ge_0.
    rewrite bpow_opp, Rabs_inv. apply Rinv_le_contravar; lra.
  - rewrite bpow_plus. apply abs_mul_le. exact Bx.
    rewrite bpow_opp, Rabs_inv. now apply Rinv_le_contravar.
Qed.

Lemma root_size p x : fits p x ->
  zero_or_above (fst p / 2) (sqrt x) /\ Rabs (sqrt x) <= bpow radix2 (snd p / 2 + 1).
Proof.
  intros [M B]. apply multiple_above in M. unfold zero_or_above in *.
  destruct (Rle_or_lt 0 x) as [P | N].
  2: { rewrite sqrt_neg_0, Rabs_R0 by lra. auto using bpow_ge_0. }
  rewrite Rabs_pos_eq in * by auto using sqrt_pos. split.
  - destruct M as [-> | A]; [left; apply sqrt_0 | right].
    rewrite <- sqrt_bpow. apply sqrt_le_1_alt, Rle_trans with (2 := A), bpow_le.
    Z.div_mod_to_equations. lia.
  - rewrite <- sqrt_bpow. apply sqrt_le_1_alt, (Rle_trans _ _ _ B), bpow_le.
    Z.div_mod_to_equations. lia.
Qed.

Lemma rnd_nonneg x : 0 <= x -> 0 <= rnd x.
Proof. apply round_ge_generic; auto using generic_format_0 with typeclass_instances. Qed.

Lemma format_multiple low digits k x : generic_format radix2 (FLT_exp low digits) x ->
  zero_or_above k x -> multiple (Z.max low (k + 1 - digits)) x.
Proof.
  intros F [-> | A]. apply multiple_0.
  apply multiple_format, (generic_inclusion_ge radix2 (FLT_exp low digits) _ k); auto.
  unfold FIX_exp, FLT_exp. lia.
Qed.

Section Soundness.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Notation computed := (computed input).

(* The last step of e, before it is rounded. *)
Definition unrounded (e : expr) : R :=
  match e with
  | Add a b => computed a + computed b
  | Sub a b => computed a - computed b
  | Times _ a b => computed a * computed b
  | Div a b => computed a / computed b
  | Sqrt a => sqrt (computed a)
  | _ => computed e
  end.

Lemma constant_fits m k : fits (bit_range (Const m k)) (IZR m * bpow radix2 k).
Proof.
  split; simpl. now exists m. rewrite bpow_plus. apply abs_mul_le; [|apply fits_power].
  rewrite <- abs_IZR, <- IZR_Zpower by apply Z.log2_up_nonneg. apply IZR_le.
  destruct (Z.eq_dec m 0) as [-> | N]. easy. apply Z.log2_up_le_pow2; lia.
Qed.

(* With no underflow, each step is off by one rounding at most. *)
Theorem in_range_sound e : in_range e = true ->
  fits (bit_range e) (computed e) /\ near 1 (computed e) (unrounded e).
Proof.
  induction e; cbn [in_range Expression.computed unrounded]; intros checks; split_checks;
    repeat match goal with IH : ?c = true -> _ /\ _, C : ?c = true |- _ =>
      destruct (IH C) as [? _]; clear IH end;
    try (split; [|apply near_refl]).
  - destruct (inputs index) as (F & A & B). split; [|exact B].
    eapply multiple_le, (format_multiple _ _ _ _ F A). cbn [bit_range fst]. lia.
  - apply constant_fits.
  - apply rnd_on_grid; auto. now apply fits_add.
  - apply rnd_on_grid; auto. now apply fits_add, fits_opp.
  - destruct is_rounded; [apply rnd_on_grid; auto | split; [| apply near_refl]]; now apply fits_mul.
  - apply rnd_off_grid; auto. now apply quotient_size.
  - now apply fits_opp.
  - unfold Rabs. destruct Rcase_abs; auto using fits_opp.
  - apply rnd_off_grid; auto. now apply root_size.
  - unfold if_less. destruct Rlt_dec;
      [apply (fits_wider (bit_range e3)) | apply (fits_wider (bit_range e4))]; auto; simpl; lia.
  - assumption.
  - assumption.
Qed.

Corollary last_step e : in_range e = true -> near 1 (computed e) (unrounded e).
Proof. apply in_range_sound. Qed.

Corollary zero_or_above_lowest e : in_range e = true -> zero_or_above (lowest e) (computed e).
Proof. intros C. now apply multiple_above, in_range_sound. Qed.

Lemma in_range_limits e : in_range e = true -> (-1022 <= lowest e /\ highest e <= 1023)%Z.
Proof. destruct e; cbn [in_range]; intros; split_checks; auto. Qed.

Corollary zero_or_normal e : in_range e = true -> zero_or_above (-1022) (computed e).
Proof. intros C. eapply above_le, zero_or_above_lowest, C. now apply in_range_limits. Qed.

Corollary below_highest e : in_range e = true -> Rabs (computed e) <= bpow radix2 (highest e).
Proof. apply in_range_sound. Qed.

Corollary no_overflow e : in_range e = true -> Rabs (computed e) <= bpow radix2 1023.
Proof. intros C. now apply (Rle_trans _ _ _ (below_highest e C)), bpow_le, in_range_limits. Qed.

End Soundness.

Section Steps.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.

(* `auto with safe` shows that a term in range is finite if the terms that it is built on are. *)
Definition safe (e : expr) : Prop := in_range e = true -> finite input e.

Ltac one_step :=
  unfold safe; intros; split; [now apply no_overflow|];
  match goal with C : in_range _ = true |- _ => cbn [in_range] in C; split_checks end; tauto.

Lemma safe_if_finite e : finite input e -> safe e. Proof. now intros F _. Qed.
Lemma safe_input i : safe (Input i). Proof. one_step. Qed.
Lemma safe_const m k : safe (Const m k). Proof. one_step. Qed.
Lemma safe_add a b : safe a -> safe b -> safe (Add a b). Proof. one_step. Qed.
Lemma safe_sub a b : safe a -> safe b -> safe (Sub a b). Proof. one_step. Qed.
Lemma safe_times r a b : safe a -> safe b -> safe (Times r a b). Proof. one_step. Qed.
Lemma safe_neg a : safe a -> safe (Neg a). Proof. one_step. Qed.
Lemma safe_abs a : safe a -> safe (Abs a). Proof. one_step. Qed.
Lemma safe_div a b : safe a -> safe b -> computed input b <> 0 -> safe (Div a b).
Proof. one_step. Qed.
Lemma safe_sqrt a : safe a -> 0 <= computed input a -> safe (Sqrt a). Proof. one_step. Qed.
Lemma safe_select a b x y : safe a -> safe b -> safe x -> safe y -> safe (SelectLess a b x y).
Proof. one_step. Qed.

End Steps.

#[export] Hint Resolve safe_input safe_const safe_add safe_sub safe_times safe_neg safe_abs
  safe_div safe_sqrt safe_select : safe.
#[export] Hint Immediate safe_if_finite : safe.

Ltac finite_steps :=
  match goal with |- finite ?input ?e =>
    let S := fresh in assert (S : safe input e) by auto 30 with safe; apply S; assumption
  end.
