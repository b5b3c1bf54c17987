(* `nearest_if_normal` rounds once: its 63 bits are rounded to odd, and scaling is exact. *)
From Coq Require Import Reals ZArith Lia Lra Psatz Bool.
From Flocq Require Import Core Round_odd.
From Truevec Require Import Contract Values Arrays DoubleBits DigitCode DigitLoops Digits.
From Truevec Require Import SumRoundingCode.
Open Scope Z_scope.

Lemma joined_bits high low n : 0 <= n -> 0 <= low < 2 ^ n ->
  Z.lor (high * 2 ^ n) low = high * 2 ^ n + low.
Proof.
  intros N L. enough (Z.land (high * 2 ^ n) low = 0) by now rewrite Z.add_nocarry_lxor, Z.lxor_lor.
  apply Z.bits_inj'. intros i I. rewrite Z.land_spec, Z.bits_0. destruct (Z_lt_le_dec i n).
  - now rewrite Z.mul_pow2_bits_low.
  - now rewrite <- (Z.mod_small low (2 ^ n)), Z.mod_pow2_bits_high, andb_false_r.
Qed.

Lemma last_bit_set n : Z.lor n 1 = if Z.even n then n + 1 else n.
Proof.
  destruct (Zeven_ex n) as [half E]. rewrite Z.mul_comm in E.
  pose proof (joined_bits half 1 1 ltac:(easy) ltac:(easy)) as J. change (2 ^ 1) with 2 in J.
  destruct (Z.even n); subst; [now rewrite Z.add_0_r | now rewrite <- J, <- Z.lor_assoc].
Qed.

Lemma leading_bits_spec first second third is_longer (zeros := leading_zeros first)
    (all := ((first * base + second) * base + third) * 2 ^ zeros) :
  0 < first < base -> 0 <= second < base -> 0 <= third < base ->
  0 <= zeros < 32 /\ 2 ^ 95 <= all /\ all + 2 ^ zeros <= 2 ^ 96 /\
  leading_bits first second third zeros is_longer =
  if (all mod 2 ^ 33 =? 0) && negb is_longer then all / 2 ^ 33 else Z.lor (all / 2 ^ 33) 1.
Proof.
  intros F S T. pose proof (Z.log2_spec first (proj1 F)) as Log. pose proof (Z.log2_nonneg first).
  assert (Zeros : 0 <= zeros < 32)
    by (pose proof (Z.log2_lt_pow2 first 32 (proj1 F)); unfold zeros, leading_zeros; lia).
  assert (P : 2 ^ Z.log2 first * 2 ^ zeros = 2 ^ 31)
    by (rewrite <- Z.pow_add_r by lia; f_equal; unfold zeros, leading_zeros; lia).
  assert (0 < 2 ^ zeros) by now apply Z.pow_pos_nonneg. rewrite Z.pow_succ_r in Log by easy.
  assert (Top : 2 ^ 31 <= first * 2 ^ zeros /\ (first + 1) * 2 ^ zeros <= base) by nia.
  clearbody zeros. clear Log P. unfold leading_bits.
  rewrite !Z.shiftl_mul_pow2, (joined_bits first) by easy.
  assert (0 <= second * 2 ^ zeros <= (base - 1) * 2 ^ zeros) by nia.
  assert (0 <= third * 2 ^ zeros <= (base - 1) * 2 ^ zeros) by nia.
  assert (2 ^ zeros <= base) by nia.
  rewrite (Z.mod_small (third * _)), joined_bits by by_division.
  replace ((first * base + second) * 2 ^ zeros + third * 2 ^ zeros / base) with (all / base)
    by (rewrite <- Z.div_add_l by easy; f_equal; unfold all; ring).
  assert (Low : (third * 2 ^ zeros * base) mod 2 ^ 64 = all mod base * base).
  { change (2 ^ 64) with (base * base). rewrite Z.mul_mod_distr_r by easy. f_equal.
    rewrite <- (Z.mod_add _ ((first * base + second) * 2 ^ zeros)) by easy. f_equal. unfold all.
    ring. }
  assert (All : 2 ^ 95 <= all /\ all + 2 ^ zeros <= 2 ^ 96) by (unfold all; lia).
  repeat split; try easy. rewrite Low, (Z.mod_small (all / base)), Z.div_div by by_division.
  clearbody all. clear. replace (_ && (_ =? 0)) with (all mod 2 ^ 33 =? 0); [easy |].
  by_comparisons; try easy; by_division.
Qed.

(* The top three digits, and a rest that is positive just if there are more. *)
Lemma top_digits a : well_formed a -> 0 < count a -> exists rest,
  size_of a = ((IZR ((from_top a 1 * base + from_top a 2) * base + from_top a 3) + rest) *
               weight (end_of a - 3))%R /\
  (rest < 1)%R /\ if 3 <? count a then (0 < rest)%R else rest = 0%R.
Proof.
  intros W C. set (p := end_of a - 3). set (low := Z.min (lowest a) p).
  pose proof (weight_positive p).
  pose proof (worth_below _ 0 _ _ (digit_at_digits a low p W)) as Rest.
  exists (worth (digit_at a) 0 p low / weight p)%R. split; [| split].
  - rewrite <- (size_by_position a low (p + 1 + 1 + 1)), !worth_last, !Z.add_0_l, !weight_next by
      (easy || lia).
    assert (Top : forall i q, 0 < i -> q = end_of a - i -> digit_at a q = from_top a i).
    { intros i q ? ->. unfold digit_at, from_top, end_of. by_comparisons; try lia. f_equal. lia. }
    rewrite (Top 3 p), (Top 2 (p + 1)), (Top 1 (p + 1 + 1)) by lia.
    repeat rewrite ?plus_IZR, ?mult_IZR. change (IZR base) with 4294967296%R. field. lra.
  - apply (Rmult_lt_reg_r (weight p)); [easy |]. cbn [Z.add] in Rest. field_simplify; lra.
  - unfold end_of in p. by_comparisons; [| rewrite worth_none by lia; lra].
    apply Rdiv_lt_0_compat; [| easy]. rewrite worth_first by lia.
    pose proof (worth_below _ 0 _ _ (digit_at_digits a (low + 1) p W)).
    enough (0 < digit_at a low) as ?%IZR_lt by (pose proof (weight_positive (0 + low)); nra).
    pose proof (is_trimmed a W C). pose proof (has_digits a W 0). unfold digit_at, end_of, get.
    replace (low - lowest a) with 0 by lia. by_comparisons; lia.
Qed.

Lemma rounded_to_odd all (rest : R) (is_longer : bool) : (rest < 1)%R ->
  (if is_longer then 0 < rest else rest = 0)%R -> forall unit, 0 < unit ->
  all mod 2 ^ 33 + unit <= 2 ^ 33 ->
  Zrnd_odd ((IZR all + rest * IZR unit) / 8589934592) =
  if (all mod 2 ^ 33 =? 0) && negb is_longer then all / 2 ^ 33 else Z.lor (all / 2 ^ 33) 1.
Proof.
  intros R Longer unit U%IZR_lt Fits%IZR_le. rewrite (Z.div_mod all (2 ^ 33)) at 1 by easy.
  pose proof (proj1 (Z.mod_pos_bound all (2 ^ 33) eq_refl)) as L. revert L Fits.
  generalize (all / 2 ^ 33) (all mod 2 ^ 33). intros high low L. rewrite !plus_IZR, mult_IZR.
  change (IZR (2 ^ 33)) with 8589934592%R. intros Fits. set (y := (_ / _)%R).
  pose proof (IZR_le _ _ L).
  assert (Floor : Zfloor y = high)
    by (apply Zfloor_imp; rewrite plus_IZR; unfold y; destruct is_longer; nra).
  unfold Zrnd_odd. destruct Req_EM_T as [E | N].
  - rewrite Floor in *. unfold y in E. destruct is_longer; [nra |].
    now replace low with 0 by (apply eq_IZR; nra).
  - rewrite Zceil_floor_neq, Floor, <- last_bit_set by auto. rewrite Floor in N. unfold y in N.
    by_comparisons; destruct is_longer; try easy. subst low rest. lra.
Qed.

Lemma odd_bits a (y := (size_of a * bpow radix2 (63 - binade a))%R) : well_formed a ->
  0 < count a ->
  (bpow radix2 62 <= y < bpow radix2 63)%R /\
  leading_bits (from_top a 1) (from_top a 2) (from_top a 3) (leading_zeros (from_top a 1))
    (3 <? count a) = Zrnd_odd y.
Proof.
  intros W C. destruct (top_digits a W C) as (rest & Size & R & Longer).
  assert (D : forall i, 0 < i -> 0 <= from_top a i < base)
    by (intros; unfold from_top; by_comparisons; [apply W |]; lia).
  assert (from_top a 1 <> 0) by (unfold from_top; by_comparisons; [now apply W | lia]).
  destruct (leading_bits_spec (from_top a 1) (from_top a 2) (from_top a 3) (3 <? count a))
    as (Zeros & L & U & ->); try (now apply D); [specialize (D 1); lia |].
  set (zeros := leading_zeros _) in *. set (three := _ + from_top a 3) in *.
  replace y with ((IZR (three * 2 ^ zeros) + rest * IZR (2 ^ zeros)) / 8589934592)%R.
  - assert (Unit : 0 < 2 ^ zeros) by now apply Z.pow_pos_nonneg. split.
    + apply IZR_le in L, U. apply IZR_lt in Unit. rewrite plus_IZR in U. clear - L U Unit R Longer.
      revert L U Unit. generalize (IZR (three * 2 ^ zeros)) (IZR (2 ^ zeros)). cbn.
      destruct (3 <? count a); intros; nra.
    + symmetry. apply rounded_to_odd; try easy. clearbody three zeros. clear - Zeros Unit.
      replace 33 with (33 - zeros + zeros) by lia.
      assert (0 < 2 ^ (33 - zeros)) by (apply Z.pow_pos_nonneg; lia).
      rewrite Z.pow_add_r, Z.mul_mod_distr_r by lia.
      pose proof (Z.mod_pos_bound three (2 ^ (33 - zeros))). nia.
  - unfold y, weight. rewrite Size, Rmult_assoc. unfold weight. rewrite <- bpow_plus.
    replace (_ + (63 - binade a)) with (zeros + -33) by (unfold binade; fold zeros; lia).
    rewrite mult_IZR, bpow_plus, (IZR_Zpower radix2) by easy. cbn [bpow]. cbn. field.
Qed.

Open Scope R_scope.
Notation unbounded F := (round radix2 (FLX_exp (precision F)) ZnearestE).

Lemma unbounded_scaled F x k : unbounded F (x * bpow radix2 k) = unbounded F x * bpow radix2 k.
Proof.
  destruct (Req_dec x 0) as [-> | N]; [rewrite Rmult_0_l, round_0; [lra | apply valid_rnd_N] |].
  unfold round, scaled_mantissa, cexp, FLX_exp, F2R. cbn [Fnum Fexp].
  rewrite mag_mult_bpow, !Rmult_assoc, <- !bpow_plus by easy.
  f_equal; [do 4 f_equal | f_equal]; lia.
Qed.

Lemma nearest_of_normal F x : bpow radix2 (least_exponent F + precision F - 1) <= x ->
  nearest_in F x = unbounded F x.
Proof. intros L. apply round_FLT_FLX. apply (Rle_trans _ _ _ L), Rle_abs. Qed.

Lemma nearest_signed F s x : nearest_in F (cond_Ropp s x) = cond_Ropp s (nearest_in F x).
Proof. destruct s; [apply nearest_opp | easy]. Qed.

Lemma rounds_to_finite F s x y e : nearest_in F x = y -> 0 <= y <= bpow radix2 e ->
  (e < top_exponent F)%Z -> round_to F (Finite (cond_Ropp s x) s) = Finite (cond_Ropp s y) s.
Proof.
  intros <- Y E%(bpow_lt radix2). cbn [round_to].
  now rewrite nearest_signed, abs_cond_Ropp, Rabs_pos_eq, Rlt_bool_true by lra.
Qed.

Lemma two_to_the_value e : (-1022 <= e <= 1023)%Z -> two_to_the e = Finite (bpow radix2 e) false.
Proof.
  intros E. unfold two_to_the, double_of_bits, nan_bits, finite_bits, sign_bit, significand_in,
    exponent_in, biased_exponent. rewrite (Z.mod_small _ (2 ^ 63)), Z.div_mul, Z.mod_mul by lia.
  by_comparisons; try lia. cbn [cond_Ropp]. change (IZR _) with (bpow radix2 52).
  rewrite <- bpow_plus. do 2 f_equal. lia.
Qed.

Lemma times_power s x e : (-1022 <= e <= 1023)%Z ->
  double_product (Finite (cond_Ropp s x) s) (two_to_the e) =
  round_to Binary64 (Finite (cond_Ropp s (x * bpow radix2 e)) s).
Proof.
  intros ->%two_to_the_value. unfold double_product. cbn [v_mul].
  now rewrite xorb_false_r, cond_Ropp_mult_l.
Qed.

Section Scaling.
Variables (F : format) (s : bool) (y : R).
Hypothesis Y : bpow radix2 62 <= y < bpow radix2 63.

Lemma scaled_bounds k :
  bpow radix2 (62 + k) <= unbounded F y * bpow radix2 k <= bpow radix2 (63 + k).
Proof.
  assert (Power : forall e, generic_format radix2 (FLX_exp (precision F)) (bpow radix2 e))
    by (intros; apply generic_format_bpow; unfold FLX_exp; destruct F; cbn; lia).
  rewrite !bpow_plus. split; apply Rmult_le_compat_r; try apply bpow_ge_0;
    [apply round_ge_generic | apply round_le_generic]; auto with typeclass_instances; lra.
Qed.

Lemma odd_converted :
  round_to F (whole (if s then - Zrnd_odd y else Zrnd_odd y)) =
  Finite (cond_Ropp s (unbounded F y)) s.
Proof.
  assert (Large : bpow radix2 62 <= IZR (Zrnd_odd y)).
  { apply IZR_le. rewrite <- (Zrnd_IZR Zrnd_odd (Z.pow_pos radix2 62)).
    now apply Zrnd_le; [apply valid_rnd_odd |]. }
  assert (0 < Zrnd_odd y)%Z by (apply lt_IZR; pose proof (bpow_gt_0 radix2 62); lra).
  replace (whole _) with (Finite (cond_Ropp s (IZR (Zrnd_odd y))) s)
    by (unfold whole; destruct s; rewrite ?opp_IZR; f_equal; lia).
  apply rounds_to_finite with (e := 63%Z); [| | now destruct F].
  - rewrite nearest_of_normal by (apply Rle_trans with (2 := Large), bpow_le; now destruct F).
    rewrite <- (round_N_odd radix2 eq_refl (FLX_exp (precision F)) (FLX_exp 63)) with (x := y).
    + f_equal. unfold round, scaled_mantissa, cexp. rewrite (mag_unique_pos _ y 63 Y).
      unfold F2R. cbn. now rewrite !Rmult_1_r.
    + apply FLX_exp_valid, format_has_digits.
    + apply exists_NE_FLX. right. now destruct F.
    + now apply FLX_exp_valid.
    + apply exists_NE_FLX. now right.
    + unfold FLX_exp. destruct F; cbn; lia.
  - generalize (scaled_bounds 0) (bpow_ge_0 radix2 62). change (bpow radix2 0) with 1. cbn [Z.add].
    lra.
Qed.

Lemma scaled_is_double k (z := unbounded F y * bpow radix2 k) : (-1022 <= 62 + k)%Z ->
  (63 + k < 1024)%Z -> round_to Binary64 (Finite (cond_Ropp s z) s) = Finite (cond_Ropp s z) s.
Proof.
  intros L U. destruct (scaled_bounds k) as [Low High]. fold z in Low, High.
  apply rounds_to_finite with (e := (63 + k)%Z);
    [| pose proof (bpow_ge_0 radix2 (62 + k)); lra | easy].
  rewrite nearest_of_normal by now apply Rle_trans with (2 := Low), bpow_le.
  apply round_generic; [apply valid_rnd_N |]. unfold z. rewrite <- unbounded_scaled.
  apply generic_inclusion_mag with (fexp1 := FLX_exp (precision F)).
  - unfold FLX_exp. destruct F; cbn; lia.
  - apply generic_format_round; auto with typeclass_instances.
Qed.

End Scaling.

Theorem nearest_normal_right F a : well_formed a -> (0 < count a)%Z -> is_normal_in F a = true ->
  nearest_normal F a = round_to F (Finite (digits_value a) (negative a)).
Proof.
  intros W C Normal. unfold nearest_normal, digits_value, is_normal_in in *.
  destruct (odd_bits a W C) as [Y ->]. set (y := size_of a * _) in *.
  assert (Size : size_of a = y * bpow radix2 (binade a - 63)).
  { unfold y. rewrite Rmult_assoc, <- bpow_plus. replace (_ + _)%Z with 0%Z by lia. cbn. ring. }
  clearbody y. assert (-1021 <= binade a <= 1024)%Z by (destruct F; cbn in Normal; lia).
  rewrite odd_converted, times_power, scaled_is_double, times_power, Rmult_assoc, <- bpow_plus
    by (easy || lia).
  replace (-62 + _)%Z with (binade a - 63)%Z by lia.
  set (z := unbounded F y * _).
  transitivity (round_to F (Finite (cond_Ropp (negative a) z) (negative a))); subst z.
  { destruct F; [| easy]. cbn in Normal. now rewrite scaled_is_double by (easy || lia). }
  rewrite <- unbounded_scaled, <- Size, <- nearest_of_normal.
  - cbn [round_to]. rewrite !nearest_signed. unfold nearest_in.
    rewrite (round_generic _ _ _ (round _ _ _ _)); [easy |].
    apply generic_format_round; auto with typeclass_instances.
  - rewrite Size. apply Rle_trans with (bpow radix2 (62 + (binade a - 63))); [apply bpow_le; lia |].
    rewrite bpow_plus. apply Rmult_le_compat_r; [apply bpow_ge_0 | easy].
Qed.
