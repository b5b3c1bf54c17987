(* A quotient of short numbers may be rounded to a double and then to a float. *)
From Coq Require Import Reals ZArith Psatz.
From Flocq Require Import Core Relative.
From Truevec Require Import BitRanges.
Open Scope R_scope.

Local Instance float_precision : Prec_gt_0 24 := eq_refl.
Notation float_exponent := (FLT_exp (-149) 24).
Notation to_float := (round radix2 float_exponent ZnearestE).
Notation has_bits := (FLX_format radix2).

Lemma short_is_multiple n e x : (0 < n)%Z -> has_bits n x -> pow2 e <= Rabs x ->
  multiple (e + 1 - n) x.
Proof.
  intros Positive Short%generic_format_FLX Large.
  apply multiple_weaken with (cexp radix2 (FLX_exp n) x); [| eexists; exact Short].
  rewrite <- (Z.add_simpl_r e 1) in Large. apply mag_ge_bpow in Large. unfold cexp, FLX_exp. lia.
Qed.

Lemma close_short_numbers_are_equal a b : has_bits 50 a -> has_bits 51 b -> a <> 0 ->
  Rabs (a - b) <= pow2 (-53) * Rabs a -> a = b.
Proof.
  intros Ha Hb Nonzero Close. destruct (mag radix2 a) as [e Size]. specialize (Size Nonzero).
  assert (Gap : multiple (Z.min (e + -1 + 1 - 50) (e + -2 + 1 - 51)) (a + - b)).
  { apply multiple_plus, multiple_opp; apply short_is_multiple; try easy.
    revert Size Close. unfold Z.sub. rewrite !bpow_plus. simpl bpow. split_Rabs; lra. }
  replace (Z.min _ _) with (e + -52)%Z in Gap by lia.
  destruct (multiple_zero_or_large _ _ Gap) as [| Far]; [lra |].
  pose proof (bpow_gt_0 radix2 e). rewrite bpow_plus in Far. unfold Rminus in Close.
  simpl bpow in *. lra.
Qed.

Lemma midpoint_has_25_bits f : generic_format radix2 float_exponent f ->
  has_bits 25 ((f + succ radix2 float_exponent f) / 2).
Proof.
  assert (Positive : forall g, generic_format radix2 float_exponent g -> 0 <= g ->
                               has_bits 25 ((g + succ radix2 float_exponent g) / 2)).
  { intros g Format [Above | <-].
    - rewrite succ_eq_pos, ulp_neq_0 by lra. set (e := cexp _ _ g).
      set (m := Ztrunc (scaled_mantissa radix2 float_exponent g)).
      assert (Z.abs m < 2 ^ 24)%Z.
      { apply lt_IZR. unfold m. rewrite abs_IZR, <- scaled_mantissa_generic by easy.
        apply Rlt_le_trans with (1 := scaled_mantissa_lt_bpow _ _ _), (bpow_le radix2 _ 24).
        unfold cexp, FLT_exp. lia. }
      exists (Float radix2 (2 * m + 1) (e + -1));
        [| change (Z.abs (2 * m + 1) < 2 ^ 25)%Z; lia].
      change (g = IZR m * pow2 e) in Format. unfold F2R. cbn [Fnum Fexp].
      rewrite plus_IZR, mult_IZR, bpow_plus. simpl (pow2 (-1)). lra.
    - rewrite succ_0, ulp_FLT_0 by easy. exists (Float radix2 1 (-150)); [| easy].
      unfold F2R. simpl. lra. }
  intros Format. destruct (Rle_or_lt 0 f); [auto |].
  set (next := succ radix2 float_exponent f).
  assert (next <= 0) by (apply succ_le_lt; auto using generic_format_0 with typeclass_instances).
  replace ((f + next) / 2) with (- ((- next + succ radix2 float_exponent (- next)) / 2)).
  - apply FLX_format_generic, generic_format_opp, generic_format_FLX, Positive; [easy | | lra].
    apply generic_format_opp, generic_format_succ; auto with typeclass_instances.
  - unfold next. rewrite succ_opp, pred_succ; auto with typeclass_instances. lra.
Qed.

Lemma midpoint_between x y : to_float x < to_float y -> exists m, has_bits 25 m /\ x <= m <= y.
Proof.
  intros Less. set (f := to_float x) in *.
  assert (Format : generic_format radix2 float_exponent f)
    by (apply generic_format_round; auto with typeclass_instances).
  eexists. split; [apply (midpoint_has_25_bits f Format) |]. split; apply Rnot_lt_le; intros Beyond.
  - assert (Next : succ radix2 float_exponent f <= f).
    { apply round_N_ge_midp; auto using generic_format_succ with typeclass_instances.
      rewrite pred_succ; auto with typeclass_instances. lra. }
    assert (f < succ radix2 float_exponent f); [| lra].
    destruct (Req_dec f 0) as [-> |]; [| now apply succ_gt_id].
    rewrite succ_0, ulp_FLT_0 by easy. apply bpow_gt_0.
  - apply (Rlt_not_le _ _ Less), round_N_le_midp; auto with typeclass_instances.
Qed.

Lemma short_normal_is_double n x : (0 < n <= 53)%Z -> has_bits n x -> pow2 (-1022) <= Rabs x ->
  to_double x = x.
Proof.
  intros Bits Short Normal.
  apply round_generic, (short_multiple_is_double n); auto with typeclass_instances.
  apply multiple_weaken with (-1022 + 1 - n)%Z; [lia | now apply short_is_multiple].
Qed.

Theorem short_quotient_rounds_once p d :
  has_bits 50 p -> has_bits 26 d -> 0 < d -> pow2 (-1022) <= Rabs (p / d) ->
  to_float (to_double (p / d)) = to_float (p / d).
Proof.
  intros Hp Hd Positive Normal. set (q := p / d) in *.
  assert (Product : p = q * d) by (unfold q; field; lra).
  assert (Nonzero : q <> 0).
  { intros Zero. rewrite Zero, Rabs_R0 in Normal. pose proof (bpow_gt_0 radix2 (-1022)). lra. }
  assert (Error : Rabs (to_double q - q) <= pow2 (-53) * Rabs q).
  { replace (pow2 (-53)) with (/ 2 * pow2 (-53 + 1)) by (simpl; lra).
    now apply (relative_error_N_FLT radix2 (-1074) 53). }
  assert (Exact : forall m, has_bits 25 m -> Rabs (q - m) <= Rabs (to_double q - q) ->
    to_double q = q).
  { intros m Hm Close. apply (short_normal_is_double 25); try easy.
    replace q with m; [easy |]. apply Rmult_eq_reg_r with d; [| lra]. rewrite <- Product.
    symmetry. apply close_short_numbers_are_equal;
      [easy | now apply (bits_of_product 25 26) | nra |].
    rewrite Product, <- Rmult_minus_distr_r, !Rabs_mult, <- Rmult_assoc.
    apply Rmult_le_compat_r; [apply Rabs_pos | lra]. }
  destruct (Rtotal_order (to_float (to_double q)) (to_float q)) as [Less | [| Less]]; [| easy |];
    destruct (midpoint_between _ _ Less) as (m & Hm & Between);
    rewrite (Exact m Hm); try easy; split_Rabs; lra.
Qed.
