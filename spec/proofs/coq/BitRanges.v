(* Expressions in binary64 on binary32 inputs, and the bits that their values can occupy. *)
From Coq Require Import Reals ZArith Psatz Bool.
From Flocq Require Import Core.
Open Scope R_scope.

Global Instance double_precision : Prec_gt_0 53 := eq_refl.
Notation is_double := (generic_format radix2 (FLT_exp (-1074) 53)).
Notation to_double := (round radix2 (FLT_exp (-1074) 53) ZnearestE).
Notation pow2 := (bpow radix2).

Definition is_float (x : R) :=
  generic_format radix2 (FLT_exp (-149) 24) x /\ Rabs x <= pow2 128.

Inductive term :=
  | Input (index : Z)
  | Int (n : Z)
  | Neg (a : term) | Abs (a : term) | Sqrt (a : term)
  | Add (a b : term) | Sub (a b : term) | Mul (a b : term).

Definition term_eq_dec (a b : term) : {a = b} + {a <> b}.
Proof. decide equality; apply Z.eq_dec. Defined.

(* Every value is a multiple of 2^low and at most 2^high in size. *)
Fixpoint low (t : term) : Z :=
  match t with
  | Input _ => -149
  | Int _ => 0
  | Neg a | Abs a => low a
  | Sqrt a => low a / 2 - 52
  | Add a b | Sub a b => Z.min (low a) (low b)
  | Mul a b => low a + low b
  end.

Fixpoint high (t : term) : Z :=
  match t with
  | Input _ => 128
  | Int n => Z.log2 (Z.abs n) + 1
  | Neg a | Abs a => high a
  | Sqrt a => high a / 2 + 1
  | Add a b | Sub a b => Z.max (high a) (high b) + 1
  | Mul a b => high a + high b
  end.

Definition multiple (e : Z) (x : R) := exists n, x = IZR n * pow2 e.

Lemma multiple_is_fixed e x : multiple e x <-> generic_format radix2 (FIX_exp e) x.
Proof.
  split.
  - intros [n ->]. apply generic_format_FIX. now exists (Float radix2 n e).
  - intros H. eexists. exact H.
Qed.

Lemma multiple_weaken e f x : (f <= e)%Z -> multiple e x -> multiple f x.
Proof.
  intros H [n ->]. exists (n * radix2 ^ (e - f))%Z.
  rewrite mult_IZR, IZR_Zpower, Rmult_assoc, <- bpow_plus by lia. do 2 f_equal. lia.
Qed.

Lemma multiple_round e x : multiple e x -> multiple e (to_double x).
Proof. rewrite !multiple_is_fixed. apply generic_round_generic; auto with typeclass_instances. Qed.

Lemma multiple_opp e x : multiple e x -> multiple e (- x).
Proof. rewrite !multiple_is_fixed. apply generic_format_opp. Qed.

Lemma multiple_plus e f x y : multiple e x -> multiple f y -> multiple (Z.min e f) (x + y).
Proof.
  intros Hx Hy.
  destruct (multiple_weaken e (Z.min e f) x) as [n ->]; [lia | easy |].
  destruct (multiple_weaken f (Z.min e f) y) as [m ->]; [lia | easy |].
  exists (n + m)%Z. rewrite plus_IZR. ring.
Qed.

Lemma multiple_mult e f x y : multiple e x -> multiple f y -> multiple (e + f) (x * y).
Proof. intros [n ->] [m ->]. exists (n * m)%Z. rewrite mult_IZR, bpow_plus. ring. Qed.

Lemma multiple_zero_or_large e x : multiple e x -> x = 0 \/ pow2 e <= Rabs x.
Proof.
  intros [n ->]. destruct (Z.eq_dec n 0) as [-> | H]; [left; ring | right].
  pose proof (bpow_gt_0 radix2 e). assert (1 <= IZR (Z.abs n)) by (apply IZR_le; lia).
  rewrite Rabs_mult, <- abs_IZR, (Rabs_pos_eq (pow2 e)); nra.
Qed.

Lemma sqrt_pow2 e : sqrt (pow2 (e + e)) = pow2 e.
Proof. rewrite bpow_plus. apply sqrt_square, bpow_ge_0. Qed.

Lemma multiple_root e x : multiple e x -> multiple (e / 2 - 52) (to_double (sqrt x)).
Proof.
  intros H. destruct (Rle_or_lt x 0) as [Hx | Hx].
  { rewrite sqrt_neg_0, round_0; auto with typeclass_instances. exists 0%Z. ring. }
  destruct (multiple_zero_or_large _ _ H) as [| Large]; [lra |].
  rewrite Rabs_pos_eq in Large by lra.
  assert (Root : (e / 2 + 1 <= mag radix2 (sqrt x))%Z).
  { apply mag_ge_bpow. rewrite Z.add_simpl_r, Rabs_pos_eq, <- sqrt_pow2 by apply sqrt_pos.
    apply sqrt_le_1_alt, Rle_trans with (2 := Large), bpow_le. Z.div_mod_to_equations. lia. }
  apply multiple_weaken with (cexp radix2 (FLT_exp (-1074) 53) (sqrt x)).
  - unfold cexp, FLT_exp. lia.
  - eexists. reflexivity.
Qed.

Lemma high_not_negative t : (0 <= high t)%Z.
Proof.
  induction t; cbn [high]; try (Z.div_mod_to_equations; lia).
  pose proof (Z.log2_nonneg (Z.abs n)). lia.
Qed.

(* Each operation in the term stays below 2^1024, so that unbounded exponents model the hardware. *)
Fixpoint never_overflows (t : term) : bool :=
  (high t <? 1024)%Z &&
  match t with
  | Input _ | Int _ => true
  | Neg a | Abs a | Sqrt a => never_overflows a
  | Add a b | Sub a b | Mul a b => never_overflows a && never_overflows b
  end.

Section Values.
  Variable input : Z -> R.
  Hypothesis inputs_are_floats : forall i, is_float (input i).

  Fixpoint evaluate (rounding : R -> R) (t : term) : R :=
    match t with
    | Input i => input i
    | Int n => rounding (IZR n)
    | Neg a => - evaluate rounding a
    | Abs a => Rabs (evaluate rounding a)
    | Sqrt a => rounding (sqrt (evaluate rounding a))
    | Add a b => rounding (evaluate rounding a + evaluate rounding b)
    | Sub a b => rounding (evaluate rounding a - evaluate rounding b)
    | Mul a b => rounding (evaluate rounding a * evaluate rounding b)
    end.
  Notation computed := (evaluate to_double).

  Lemma computed_is_double t : is_double (computed t).
  Proof.
    induction t; simpl;
      auto using generic_format_round, generic_format_opp, generic_format_abs
        with typeclass_instances.
    apply generic_inclusion_mag with (2 := proj1 (inputs_are_floats index)).
    unfold FLT_exp. lia.
  Qed.

  Lemma computed_low t : multiple (low t) (computed t).
  Proof.
    induction t; cbn [low evaluate]; unfold Rminus;
      auto using multiple_round, multiple_opp, multiple_plus, multiple_mult, multiple_root.
    - apply multiple_is_fixed, generic_format_FIX_FLT with 24%Z, inputs_are_floats.
    - apply multiple_round. exists n. simpl. ring.
    - apply multiple_is_fixed, generic_format_abs, multiple_is_fixed, IHt.
  Qed.

  Lemma computed_high t : Rabs (computed t) <= pow2 (high t).
  Proof.
    assert (Round : forall u x, Rabs x <= pow2 (high u) -> Rabs (to_double x) <= pow2 (high u)).
    { intros u x. apply abs_round_le_generic; auto with typeclass_instances.
      apply generic_format_FLT_bpow; [easy |]. pose proof (high_not_negative u). lia. }
    assert (Sum : forall x y e f, Rabs x <= pow2 e -> Rabs y <= pow2 f ->
                                  Rabs (x + y) <= pow2 (Z.max e f + 1)).
    { intros x y e f Hx Hy. rewrite bpow_plus. change (pow2 1) with 2.
      pose proof (bpow_le radix2 _ _ (Z.le_max_l e f)).
      pose proof (bpow_le radix2 _ _ (Z.le_max_r e f)). pose proof (Rabs_triang x y). lra. }
    induction t; cbn [evaluate]; try apply Round; cbn [high].
    - apply inputs_are_floats.
    - pose proof (Z.log2_nonneg (Z.abs n)).
      rewrite <- abs_IZR, <- IZR_Zpower by lia. apply IZR_le.
      destruct (Z.eq_dec n 0) as [-> |]; [easy |]. apply Z.lt_le_incl, Z.log2_spec. lia.
    - now rewrite Rabs_Ropp.
    - now rewrite Rabs_Rabsolu.
    - rewrite Rabs_pos_eq, <- sqrt_pow2 by apply sqrt_pos. apply sqrt_le_1_alt.
      apply Rle_trans with (1 := Rle_abs _), Rle_trans with (1 := IHt), bpow_le.
      Z.div_mod_to_equations. lia.
    - now apply Sum.
    - apply Sum; now rewrite ?Rabs_Ropp.
    - rewrite Rabs_mult, bpow_plus. apply Rmult_le_compat; auto using Rabs_pos.
  Qed.

  Fixpoint stays_finite (t : term) : Prop :=
    Rabs (computed t) < pow2 1024 /\
    match t with
    | Input _ | Int _ => True
    | Neg a | Abs a | Sqrt a => stays_finite a
    | Add a b | Sub a b | Mul a b => stays_finite a /\ stays_finite b
    end.

  Lemma never_overflows_sound t : never_overflows t = true -> stays_finite t.
  Proof.
    assert (Top : forall u, (high u <? 1024)%Z = true -> Rabs (computed u) < pow2 1024).
    { intros u H. apply Rle_lt_trans with (1 := computed_high u), bpow_lt. lia. }
    induction t; cbn [never_overflows stays_finite]; rewrite !andb_true_iff; intuition.
  Qed.
End Values.

Notation computed input := (evaluate input to_double).
Notation exact input := (evaluate input (fun x => x)).
