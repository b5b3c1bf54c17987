(* The "was it exact" stage. `certifies` inspects the traces of a value and of its sum of residuals;
   if it agrees, then on all finite floats a sum below the threshold means an exact value. *)
From Coq Require Import Reals ZArith Psatz Bool.
From Flocq Require Import Core.
From Truevec Require Import BitRanges Residuals.
Open Scope R_scope.

Fixpoint is_sum_of_sizes (lost : term) : bool :=
  match lost with
  | Int 0 | Abs _ => true
  | Add a b => is_sum_of_sizes a && is_sum_of_sizes b
  | _ => false
  end.

Fixpoint includes (lost residual : term) : bool :=
  match lost with
  | Abs a => if term_eq_dec a residual then true else false
  | Add a b => includes a residual || includes b residual
  | _ => false
  end.

(* A bound on the significant bits of an exact term. *)
Fixpoint bits (t : term) : Z :=
  match t with
  | Input _ => 24
  | Neg a | Abs a => bits a
  | Mul a b => Z.min 53 (bits a + bits b)
  | _ => 53
  end.

Definition measures_product (lost a b : term) :=
  (-969 <=? low (Mul a b))%Z &&
  ((bits a + bits b <=? 53)%Z || includes lost (product_residual a b)).

(* Each step of t cannot round, or has its residual in `lost`. *)
Fixpoint measures (lost t : term) : bool :=
  match t with
  | Input _ => true
  | Int n => (Z.abs n <? 2 ^ 53)%Z
  | Neg a | Abs a => measures lost a
  | Add a b => measures lost a && measures lost b && includes lost (sum_residual a b)
  | Mul a b => measures lost a && measures lost b && measures_product lost a b
  | Sqrt a => measures lost a && measures_product lost t t && includes lost (Sub (Mul t t) a)
  | Sub _ _ => false
  end.

Definition certifies (lost : term) (threshold : Z) (value : term) :=
  is_sum_of_sizes lost && (threshold <=? low lost)%Z && measures lost value &&
  never_overflows lost && never_overflows value.

Definition yes_means_exact (lost : term) (threshold : Z) (value : term) :=
  forall input, (forall i, is_float (input i)) ->
    stays_finite input lost /\ stays_finite input value /\
    (computed input lost < pow2 threshold -> computed input value = exact input value).

Lemma bits_positive t : (0 < bits t)%Z.
Proof. induction t; cbn [bits]; lia. Qed.

Lemma bits_of_product m n x y : (0 <= m)%Z -> (0 <= n)%Z ->
  FLX_format radix2 m x -> FLX_format radix2 n y -> FLX_format radix2 (m + n) (x * y).
Proof.
  intros Hm Hn [[p e] -> Hp] [[q f] -> Hq]. exists (Float radix2 (p * q) (e + f)).
  - unfold F2R. simpl. rewrite mult_IZR, bpow_plus. ring.
  - cbn [Fnum] in *. rewrite Z.abs_mul, Z.pow_add_r by easy. apply Z.mul_lt_mono_nonneg; lia.
Qed.

Lemma short_multiple_is_double n x : (0 < n <= 53)%Z ->
  FLX_format radix2 n x -> multiple (-1074) x -> is_double x.
Proof.
  intros Hn Short Multiple. destruct (Rle_or_lt (Rabs x) (pow2 (-1074 + 53))) as [Small | Large].
  - now apply generic_format_FLT_FIX, multiple_is_fixed.
  - apply generic_format_FLT_FLX.
    + apply Rlt_le, Rle_lt_trans with (2 := Large). now apply bpow_le.
    + apply generic_inclusion_mag with (2 := generic_format_FLX _ _ _ Short). unfold FLX_exp. lia.
Qed.

Section Soundness.
  Variable input : Z -> R.
  Hypothesis inputs_are_floats : forall i, is_float (input i).
  Notation value := (computed input).

  Lemma sum_of_sizes_bounds lost : is_sum_of_sizes lost = true ->
    0 <= value lost /\ forall r, includes lost r = true -> Rabs (value r) <= value lost.
  Proof.
    induction lost as [| [] | | a _ | | a IHa b IHb | |]; try easy; cbn -[term_eq_dec]; intros H.
    - rewrite round_0; auto with typeclass_instances. split; [lra | easy].
    - split; [apply Rabs_pos |]. intros r. destruct term_eq_dec as [-> |]; [lra | easy].
    - apply andb_true_iff in H. destruct IHa as [Pa Ia], IHb as [Pb Ib]; try easy.
      assert (value a <= to_double (value a + value b) /\ value b <= to_double (value a + value b)).
      { split; apply round_ge_generic;
          auto using computed_is_double with typeclass_instances; lra. }
      split; [lra |]. intros r [In%Ia | In%Ib]%orb_true_iff; lra.
  Qed.

  Lemma short_product_is_exact a b : (-969 <= low (Mul a b))%Z -> (bits a + bits b <= 53)%Z ->
    FLX_format radix2 (bits a) (value a) -> FLX_format radix2 (bits b) (value b) ->
    value (Mul a b) = value a * value b.
  Proof.
    intros Low Bits Ha Hb. pose proof (bits_positive a). pose proof (bits_positive b).
    apply round_generic, (short_multiple_is_double (bits a + bits b));
      auto with typeclass_instances.
    - lia.
    - apply bits_of_product; auto with zarith.
    - apply multiple_weaken with (low (Mul a b)); [lia |].
      apply multiple_mult; now apply computed_low.
  Qed.

  Lemma has_53_bits t : FLX_format radix2 53 (value t).
  Proof.
    now apply FLX_format_generic, generic_format_FLX_FLT with (-1074)%Z, computed_is_double.
  Qed.

  Variable lost : term.
  Hypothesis nothing_lost : forall r, includes lost r = true -> value r = 0.

  Lemma measured_product a b : measures_product lost a b = true ->
    FLX_format radix2 (bits a) (value a) -> FLX_format radix2 (bits b) (value b) ->
    value (Mul a b) = value a * value b.
  Proof.
    intros [Low%Z.leb_le [Short%Z.leb_le | Zero%nothing_lost]%orb_true_iff]%andb_true_iff Ha Hb.
    - now apply short_product_is_exact.
    - rewrite <- product_residual_is_error_free, Zero by easy. ring.
  Qed.

  Lemma measured_is_exact t : measures lost t = true ->
    value t = exact input t /\ FLX_format radix2 (bits t) (value t).
  Proof.
    induction t as [i | n | a IH | a IH | a IH | a IHa b IHb | | a IHa b IHb];
      cbn [measures bits]; rewrite ?andb_true_iff; intros H; try easy.
    - split; [easy |].
      now apply FLX_format_generic, generic_format_FLX_FLT with (-149)%Z, inputs_are_floats.
    - split; [apply small_integer_is_exact; lia | apply has_53_bits].
    - destruct (IH H) as [E F]. split; [simpl; now rewrite E |].
      apply FLX_format_generic, generic_format_opp, generic_format_FLX, F. apply bits_positive.
    - destruct (IH H) as [E F]. split; [simpl; now rewrite E |].
      apply FLX_format_generic, generic_format_abs, generic_format_FLX, F. apply bits_positive.
    - destruct H as [[[E _]%IH Square] Gap%nothing_lost]. split; [| apply has_53_bits].
      apply measured_product in Square; try apply has_53_bits.
      assert (Same : value (Mul (Sqrt a) (Sqrt a)) + - value a = 0).
      { apply (Plus_error.round_plus_eq_0 radix2 (FLT_exp (-1074) 53) ZnearestE);
          auto using generic_format_opp, computed_is_double. }
      change (exact input (Sqrt a)) with (sqrt (exact input a)). rewrite <- E.
      replace (value a) with (value (Sqrt a) * value (Sqrt a)) by lra.
      symmetry. apply sqrt_square, round_ge_generic;
        auto using generic_format_0, sqrt_pos with typeclass_instances.
    - destruct H as [[[Ea _]%IHa [Eb _]%IHb] Zero%nothing_lost]. split; [| apply has_53_bits].
      change (exact input (Add a b)) with (exact input a + exact input b).
      rewrite <- Ea, <- Eb, <- sum_residual_is_error_free, Zero by easy. ring.
    - destruct H as [[[Ea Fa]%IHa [Eb Fb]%IHb] Product]. apply measured_product in Product; auto.
      split; [now rewrite Product, Ea, Eb |]. apply Z.min_case; [apply has_53_bits |].
      rewrite Product. apply bits_of_product; auto using bits_positive, Z.lt_le_incl.
  Qed.
End Soundness.

Theorem certifies_sound lost threshold value :
  certifies lost threshold value = true -> yes_means_exact lost threshold value.
Proof.
  unfold certifies. rewrite !andb_true_iff, Z.leb_le.
  intros [[[[Sizes Threshold] Measured] ?] ?] input Floats.
  repeat split; auto using never_overflows_sound. intros Below.
  apply (measured_is_exact input Floats lost); [| easy].
  destruct (sum_of_sizes_bounds input Floats lost Sizes) as [Positive Bounds].
  intros r In%Bounds. apply Rabs_eq_R0, Rle_antisym, Rabs_pos.
  apply (bpow_le radix2) in Threshold.
  destruct (multiple_zero_or_large _ _ (computed_low input Floats lost)) as [| Large]; [lra |].
  rewrite Rabs_pos_eq in Large; lra.
Qed.

(* The hypotheses can be met: 1 is a float, and 1 + 1 loses nothing. *)
Example a_sum_can_be_exact :
  is_float 1 /\ computed (fun _ => 1) (Abs (sum_residual (Input 0) (Input 1))) < pow2 (-1022).
Proof.
  assert (One : is_float 1).
  { change 1 with (pow2 0). split; [now apply generic_format_FLT_bpow |].
    rewrite Rabs_pos_eq by apply bpow_ge_0. now apply bpow_le. }
  split; [easy |].
  pose proof (sum_residual_is_error_free (fun _ => 1) (fun _ => One) (Input 0) (Input 1)) as Sum.
  set (residual := sum_residual _ _) in *. cbn [evaluate] in *.
  rewrite <- plus_IZR, small_integer_is_exact in Sum by easy.
  replace (computed _ residual) with 0 by lra. rewrite Rabs_R0. apply bpow_gt_0.
Qed.
