(* The kernels of src/kernels/conversions.inl, on real numbers: the sign of a zero is left out. *)
From Coq Require Import Reals ZArith Psatz.
From Flocq Require Import Core.
From Truevec Require Import BitRanges Residuals DoubleRounding Rescaling.

Theorem small_ratio_rounds_once x n d :
  is_float x -> has_bits 26 n -> has_bits 26 d -> 1 <= d -> pow2 (-554) <= Rabs (n / d) ->
  to_float (small_ratio x n d) = to_float (x * n / d).
Proof.
  intros [Float _] Hn Hd Divisor Large. unfold small_ratio.
  destruct (multiple_zero_or_large (-149) x) as [-> | Size].
  { now apply multiple_is_fixed, generic_format_FIX_FLT with 24%Z. }
  { unfold Rdiv. now repeat rewrite ?Rmult_0_l, ?(round_0 radix2 (FLT_exp (-1074) 53) ZnearestE). }
  assert (Short : has_bits 50 (x * n)).
  { apply (bits_of_product 24 26); try easy.
    now apply FLX_format_generic, generic_format_FLX_FLT with (-149)%Z. }
  assert (Normal : pow2 (-1022) <= Rabs (x * n / d)).
  { apply Rle_trans with (pow2 (-149 + -554)); [now apply bpow_le |].
    unfold Rdiv. rewrite bpow_plus, Rmult_assoc, Rabs_mult.
    apply Rmult_le_compat; auto using bpow_ge_0. }
  rewrite (short_normal_is_double 50 (x * n)) || fail "the product is not formed first"; try easy.
  - apply short_quotient_rounds_once; easy || lra.
  - replace (x * n) with (x * n / d * d) by (field; lra).
    rewrite Rabs_mult, (Rabs_pos_eq d) by lra. pose proof (Rabs_pos (x * n / d)). nra.
Qed.

(* Replaces each innermost rounding by a number near its operand. That is at most about m in size,
   or about 4u m if it is one of the tails. *)
Ltac linear := unfold within; simpl bpow; lra.
Ltac bound_one_rounding m Scale :=
  match goal with |- context [to_double ?t] =>
    lazymatch t with context [to_double _] => fail | _ => idtac end;
    let Error := fresh "Error" in
    first [ pose proof (rounding_error m (5 * pow2 (-53)) t Scale ltac:(linear)) as Error
          | pose proof (rounding_error m (65 / 64) t Scale ltac:(linear)) as Error ];
    revert Error; generalize (to_double t); intros ? Error;
    unfold within in Error; simpl bpow in Error
  end.

Section Rescaling.
  Variables x before after k high low : R.
  Hypotheses (Hx : is_moderate x) (Hb : is_moderate before) (Ha : is_moderate after).
  Hypothesis split : is_split k high low.
  Let offset := to_double (x - before).
  Let m := Rabs (offset * high) + Rabs after.
  Let result := (x - before) * k + after.

  Lemma magnitude_is_close :
    within m (offset * high) /\ within m (offset * high + after) /\
    within (2 * pow2 (-53) * m) (Rabs (to_double (offset * high)) + Rabs after - m).
  Proof.
    destruct (rescaling_terms k high low split x before after Hx Hb Ha) as [Scale _].
    generalize (rounding_error m 1 (offset * high) Scale). unfold m, within. simpl bpow.
    split_Rabs; lra.
  Qed.

  Ltac bound_all_roundings :=
    destruct (rescaling_terms k high low split x before after Hx Hb Ha) as (Scale & _ & Terms);
    pose proof magnitude_is_close as Magnitude; fold offset m in Scale, Terms;
    unfold within in Terms, Magnitude; simpl bpow in Terms, Magnitude; clearbody m offset;
    set (magnitude := Rabs (to_double (offset * high)) + Rabs after) in *; clearbody magnitude;
    repeat bound_one_rounding m Scale; linear.

  Theorem float_ends_enclose :
    let (lower, upper) := to_float_estimate x before after high low in lower <= result <= upper.
  Proof. unfold to_float_estimate, result. fold offset. bound_all_roundings. Qed.

  Ltac doubles :=
    auto using generic_format_opp, rounded_is_double, (proj1 Hx), (proj1 Hb), (proj1 Ha),
      (high_is_double k high low split).

  Lemma product_is_multiple : multiple (-858) (offset * high).
  Proof. apply (rescaling_terms k high low split x before after Hx Hb Ha). Qed.

  Ltac residuals :=
    rewrite !two_sum by doubles;
    (rewrite dekker || rewrite fused_residual);
      [| doubles; now apply multiple_weaken with (2 := product_is_multiple) ..].

  (* So if the two ends are equal, they are the correctly rounded result. *)
  Theorem double_ends_enclose :
    let (lower, upper) := to_double_estimate x before after high low in
    lower <= to_double result <= upper.
  Proof.
    unfold to_double_estimate. residuals. fold offset.
    assert (Both : forall a b, a <= result <= b -> to_double a <= to_double result <= to_double b)
      by (split; apply round_le; try easy; auto with typeclass_instances).
    apply Both. clear Both. unfold result. bound_all_roundings.
  Qed.

  Hypothesis ratio : is_ratio k.

  Lemma product_is_exact :
    Rabs (x + - before - offset) < 1 * pow2 (-1022) ->
    select_less 0 (Rabs offset) (Rabs low) 0 < 1 * pow2 (-1022) ->
    Rabs (offset * high - to_double (offset * high)) < 1 * pow2 (-1022) ->
    to_double (offset * high) = (x - before) * k.
  Proof.
    intros Offset Low Product.
    apply (small_residual_is_zero (-252)) in Offset; [| easy | now apply difference_is_multiple].
    rewrite (small_residual_is_zero (-858)); [| easy | apply product_is_multiple | easy].
    change (offset = x - before) in Offset. rewrite <- Offset. unfold select_less in Low.
    destruct Rlt_dec as [| Zero]; [now rewrite (small_low_means_exact k high low) |].
    replace offset with 0 by (revert Zero; split_Rabs; lra). ring.
  Qed.

  (* Leaves the case in which the kernel says yes, with each size in its sum below the threshold. *)
  Ltac if_nothing_is_lost :=
    assert (is_double low) by (destruct split as (_ & _ & ->); apply rounded_is_double);
    match goal with |- context [select_less ?lost ?threshold ?value ?nan] =>
      is_var nan; change (select_less lost threshold value nan)
        with (if Rlt_dec lost threshold then value else nan);
      destruct (Rlt_dec lost threshold); [right | now left]
    end;
    repeat match goal with Lost : to_double (_ + _) < _ |- _ =>
      apply sizes_below in Lost;
      [ destruct Lost
      | auto 12 using zero_is_size, abs_is_size, sum_is_size, choice_is_size, rounded_is_double ..]
    end;
    repeat match goal with Lost : _ < _ |- _ => revert Lost end;
    change (to_double (x + - before)) with (to_double (x - before)); residuals; fold offset; intros.

  Theorem float_recheck_is_exact nan :
    let ends := to_float_recheck nan x before after high low in
    ends = (nan, nan) \/ ends = (result, result).
  Proof.
    cbv beta zeta delta [to_float_recheck]. if_nothing_is_lost.
    rewrite (small_residual_is_zero (Z.min (-858) (-252)) (_ + after)); try easy.
    - now rewrite product_is_exact.
    - apply multiple_plus; auto using multiple_round, product_is_multiple, moderate_is_multiple.
  Qed.

  Theorem double_recheck_rounds_once nan :
    let ends := to_double_recheck nan x before after high low in
    ends = (to_double (nan + after), to_double (nan + after)) \/
    ends = (to_double result, to_double result).
  Proof.
    cbv beta zeta delta [to_double_recheck]. if_nothing_is_lost. now rewrite product_is_exact.
  Qed.
End Rescaling.

Lemma zero_is_moderate : is_moderate 0.
Proof. split; [apply generic_format_0 | now left]. Qed.



Theorem factor_ends_enclose x k high low : is_moderate x -> is_split k high low ->
  let (lower, upper) := times_factor_estimate x high low in lower <= to_double (x * k) <= upper.
Proof.
  intros Hx Split. pose proof zero_is_moderate as Zero.
  pose proof (magnitude_is_close x 0 0 k high low Hx Zero Zero Split) as Magnitude.
  destruct (rescaling_terms k high low Split x 0 0 Hx Zero Zero) as (Scale & Multiple & Terms).
  assert (Same : to_double (x - 0) = x)
    by (rewrite Rminus_0_r; apply round_generic, Hx; auto with typeclass_instances).
  rewrite Same, Rabs_R0 in *. set (m := Rabs (x * high) + 0) in *.
  unfold times_factor_estimate.
  (rewrite dekker || rewrite fused_residual);
    [| apply Hx | apply (high_is_double k high low Split)
     | now apply multiple_weaken with (2 := Multiple)].
  assert (Both : forall a b, a <= x * k <= b -> to_double a <= to_double (x * k) <= to_double b)
    by (split; apply round_le; try easy; auto with typeclass_instances).
  apply Both. clear Both Same Multiple.
  unfold within in Terms, Magnitude. simpl bpow in Terms, Magnitude.
  clearbody m. set (size := Rabs (to_double (x * high))) in *. clearbody size.
  repeat bound_one_rounding m Scale; linear.
Qed.

Lemma difference_keeps_sign a b : is_double a -> is_double b ->
  Rcompare (to_double (a - b)) 0 = Rcompare a b.
Proof.
  intros Fa Fb. pose proof (difference_error a b Fa Fb) as Error. revert Error.
  generalize (to_double (a - b)). unfold within. simpl bpow. intros gap Error.
  destruct (Rcompare_spec a b);
    [apply Rcompare_Lt | apply Rcompare_Eq | apply Rcompare_Gt]; split_Rabs; lra.
Qed.

Theorem products_are_compared a b c d : is_double a -> is_double b -> is_double c -> is_double d ->
  multiple (-969) (a * b) -> multiple (-969) (c * d) ->
  Rcompare (compare_products a b c d) 0 = Rcompare (a * b) (c * d).
Proof.
  intros. unfold compare_products, select_less.
  pose proof (difference_keeps_sign _ _ (rounded_is_double (a * b)) (rounded_is_double (c * d)))
    as Sign.
  assert (Monotonic : forall x y, x <= y -> to_double x <= to_double y)
    by (intros; apply round_le; auto with typeclass_instances).
  set (gap := to_double (to_double (a * b) - to_double (c * d))) in *. clearbody gap.
  pose proof (Monotonic (a * b) (c * d)). pose proof (Monotonic (c * d) (a * b)).
  destruct Rlt_dec as [Apart | Alike];
    [| rewrite difference_keeps_sign by apply rounded_is_double;
       (rewrite !dekker by easy) || (rewrite !fused_residual by easy)];
    revert Sign; repeat case Rcompare_spec; try easy; intros; exfalso;
    solve [split_Rabs; lra] || fail "the sign is not that of the difference".
Qed.

(* Halving is exact, since the sum is far above the subnormals. *)
Theorem half_sum_rounds_once nan a b c d :
  is_moderate a -> is_moderate b -> is_moderate c -> is_moderate d ->
  let sum := to_double (to_double (a + b) + to_double (c + d)) in
  let half x := to_double (to_double x * (1 * pow2 (-1))) in
  half_sum nan a b c d = half (sum - to_double (0 - nan)) \/
  half_sum nan a b c d = half (a + b + c + d).
Proof.
  intros Ha Hb Hc Hd. cbv beta zeta delta [half_sum].
  unfold select_less. destruct Rlt_dec as [Lost |]; [right | now left].
  repeat match goal with Lost : to_double (_ + _) < _ |- _ =>
    apply sizes_below in Lost;
    [ destruct Lost | auto 12 using zero_is_size, abs_is_size, sum_is_size, rounded_is_double ..]
  end.
  repeat match goal with Lost : _ < _ |- _ => revert Lost end.
  set (left := to_double (a + b)). set (right := to_double (c + d)).
  set (sum := to_double (left + right)).
  assert (Residual : forall x y, is_double x -> is_double y ->
    multiple (-252) x -> multiple (-252) y ->
    is_double (x + y - to_double (x + y)) /\ multiple (-252) (x + y - to_double (x + y))).
  { intros x y Fx Fy Mx My. pose proof (multiple_plus _ _ _ _ Mx My). split.
    - rewrite <- (two_sum x y _ Fx Fy eq_refl). apply rounded_is_double.
    - apply (multiple_plus (-252) (-252)); auto using multiple_opp, multiple_round. }
  assert (Sum : forall x y, multiple (-252) x -> multiple (-252) y ->
                            multiple (-252) (to_double (x + y)))
    by (intros; now apply multiple_round, (multiple_plus (-252) (-252))).
  pose proof moderate_is_multiple. destruct (Residual a b) as [F1 M1], (Residual c d) as [F2 M2],
    (Residual left right) as [F3 M3]; try apply Ha; try apply Hb; try apply Hc; try apply Hd;
    try apply rounded_is_double; try apply Sum; auto.
  rewrite (two_sum a b left), (two_sum c d right), (two_sum left right sum), !two_sum;
    try apply rounded_is_double;
    auto using (proj1 Ha), (proj1 Hb), (proj1 Hc), (proj1 Hd).
  intros. repeat match goal with Small : Rabs _ < _ |- _ =>
    apply (small_residual_is_zero (-252)) in Small;
      [| easy | apply (multiple_plus (-252) (-252)); auto]
  end.
  rewrite Rminus_0_l, round_NE_opp, (round_generic _ _ _ (to_double _))
    by auto using rounded_is_double with typeclass_instances.
  do 3 f_equal. lra.
Qed.

Theorem over_root_ends_enclose a b c d factor rounded :
  is_moderate a -> is_moderate b -> is_moderate c -> is_moderate d ->
  1 / 2 <= factor <= 1 -> Rabs (rounded - factor) <= pow2 (-53) * factor ->
  let (lower, upper) := over_root_estimate a b c d rounded in
  lower <= (a + b + c + d) * factor <= upper.
Proof.
  intros Ha Hb Hc Hd Factor Near. unfold over_root_estimate.
  pose (m := Rabs a + Rabs b + Rabs c + Rabs d).
  assert (Scale : is_scale m) by (repeat apply sum_is_scale; now apply moderate_is_scale).
  assert (Sum : m = Rabs a + Rabs b + Rabs c + Rabs d) by easy. clearbody m.
  generalize (within_own_size a) (within_own_size b) (within_own_size c) (within_own_size d).
  unfold within. intros ? ? ? ?.
  apply (scaled_ends m); try assumption; clear Near; repeat bound_one_rounding m Scale; linear.
Qed.

(* The hypotheses can be met: 1 is all of these. *)
Example one_is_an_input :
  is_moderate 1 /\ is_split 1 1 0 /\ is_ratio 1 /\ has_bits 26 1 /\ pow2 (-554) <= Rabs (1 / 1).
Proof.
  pose proof (small_integer_is_exact 1 eq_refl) as One.
  unfold is_moderate, is_split, Rdiv. rewrite Rinv_1, Rmult_1_l, Rabs_R1, Rminus_diag_eq by easy.
  rewrite (small_integer_is_exact 0) by easy. repeat apply conj; try easy; try (simpl; lra).
  - rewrite <- One. apply rounded_is_double.
  - exists 1%Z, 1%Z, 0%Z. simpl. lra.
  - exists (Float radix2 1 0); [unfold F2R; simpl; lra | easy].
Qed.
