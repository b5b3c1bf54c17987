(* What the conversion kernels may assume, and the facts about one rounding that bound them. *)
From Coq Require Import Reals ZArith Psatz.
From Flocq Require Import Core Relative Plus_error.
From Truevec Require Import BitRanges DoubleRounding.
Open Scope R_scope.

Definition select_less (a b if_less otherwise : R) := if Rlt_dec a b then if_less else otherwise.

Definition is_moderate (x : R) := is_double x /\ (x = 0 \/ pow2 (-200) <= Rabs x <= pow2 200).

Definition is_split (k high low : R) :=
  pow2 (-554) <= k <= pow2 554 /\ high = to_double k /\ low = to_double (k - high).

Definition within (bound x : R) := - bound <= x <= bound.

(* Beside such a scale, what underflow loses is negligible. *)
Definition is_scale (m : R) := m = 0 \/ pow2 (-870) <= m.

Lemma scale_not_negative m : is_scale m -> 0 <= m.
Proof. pose proof (bpow_ge_0 radix2 (-870)). intros []; lra. Qed.

Lemma rounding_error m c t : is_scale m -> within (c * m) t ->
  within ((c * pow2 (-53) + pow2 (-200)) * m) (to_double t - t).
Proof.
  unfold within. intros [-> | Large] Size.
  { replace t with 0 by lra. rewrite round_0; auto with typeclass_instances. lra. }
  destruct (error_N_FLT radix2 (-1074) 53 eq_refl (fun n => negb (Z.even n)) t)
    as (relative & absolute & Relative & Absolute%Rabs_le_inv & _ & ->).
  assert (Part : Rabs (t * relative) <= c * m * (/ 2 * pow2 (-53 + 1))).
  { rewrite Rabs_mult. apply Rmult_le_compat; auto using Rabs_pos, Rabs_le. }
  apply Rabs_le_inv in Part. simpl bpow in *. lra.
Qed.

Lemma within_own_size x : within (1 * Rabs x) x.
Proof. unfold within. split_Rabs; lra. Qed.

Lemma product_within a b p q x y m :
  within (a * Rabs x) p -> within (b * Rabs y) q -> 0 <= a * b -> Rabs (x * y) <= m ->
  within (a * b * m) (p * q).
Proof.
  intros P%Rabs_le Q%Rabs_le Positive Size. apply Rabs_le_inv. rewrite Rabs_mult in *.
  apply Rle_trans with (a * Rabs x * (b * Rabs y)); [| nra].
  apply Rmult_le_compat; auto using Rabs_pos.
Qed.

Lemma difference_error a b : is_double a -> is_double b ->
  within (pow2 (-53) * Rabs (to_double (a - b))) (a - b - to_double (a - b)).
Proof.
  intros Fa Fb%generic_format_opp.
  destruct (FLT_plus_error_N_round_ex radix2 (-1074) 53 (fun n => negb (Z.even n)) a (- b) Fa Fb)
    as (error & Small & Exact).
  fold (a - b) in Exact. set (rounded := to_double (a - b)) in *. apply Rabs_le_inv.
  replace (a - b - rounded) with (error * rounded) by lra. rewrite Rabs_mult.
  apply Rmult_le_compat_r; [apply Rabs_pos |]. unfold u_ro in Small. simpl bpow in *. lra.
Qed.

Lemma double_is_multiple e x : is_double x -> pow2 e <= Rabs x -> multiple (e + 1 - 53) x.
Proof.
  intros Format%generic_format_FLX_FLT. now apply short_is_multiple, FLX_format_generic.
Qed.

Lemma moderate_is_multiple x : is_moderate x -> multiple (-252) x.
Proof.
  intros [Format [-> | [Large _]]]; [exists 0%Z; ring | now apply (double_is_multiple (-200))].
Qed.

Lemma difference_is_multiple a b : is_moderate a -> is_moderate b -> multiple (-252) (a - b).
Proof.
  intros. apply (multiple_plus (-252) (-252)); auto using multiple_opp, moderate_is_multiple.
Qed.

Lemma size_is_scale e x : (-870 <= e)%Z -> multiple e x -> is_scale (Rabs x).
Proof.
  intros Order%(bpow_le radix2) [-> |]%multiple_zero_or_large; [left; apply Rabs_R0 | right; lra].
Qed.

Lemma sum_is_scale m n : is_scale m -> is_scale n -> is_scale (m + n).
Proof. pose proof (bpow_ge_0 radix2 (-870)). unfold is_scale. lra. Qed.

Lemma moderate_is_scale x : is_moderate x -> is_scale (Rabs x).
Proof. intros Multiple%moderate_is_multiple. now apply size_is_scale with (-252)%Z. Qed.

Lemma rounded_is_double x : is_double (to_double x).
Proof. apply generic_format_round; auto with typeclass_instances. Qed.

Section Factor.
  Variables k high low : R.
  Hypothesis split : is_split k high low.

  Lemma high_is_double : is_double high.
  Proof. destruct split as (_ & -> & _). apply rounded_is_double. Qed.

  Lemma high_is_multiple : multiple (-606) high.
  Proof.
    apply (double_is_multiple (-554)); [apply high_is_double |]. destruct split as (Range & -> & _).
    apply Rle_trans with (2 := Rle_abs _), round_ge_generic;
      try easy; auto with typeclass_instances.
    now apply generic_format_FLT_bpow.
  Qed.

  Lemma high_error : within (pow2 (-53) * Rabs high) (k - high).
  Proof.
    destruct split as ([Large _] & -> & _). apply Rabs_le_inv. rewrite Rabs_minus_sym.
    replace (pow2 (-53)) with (/ 2 * pow2 (-53 + 1)) by (simpl; lra).
    apply (relative_error_N_FLT_round radix2 (-1074) 53); [easy |].
    apply Rle_trans with (2 := Rle_abs _), Rle_trans with (2 := Large). now apply bpow_le.
  Qed.

  Lemma low_error :
    within ((pow2 (-53) * pow2 (-53) + pow2 (-200)) * Rabs high) (low - (k - high)).
  Proof.
    pose proof high_error. pose proof high_is_multiple. destruct split as (_ & _ & ->).
    apply rounding_error; [now apply size_is_scale with (-606)%Z | easy].
  Qed.

  (* All that the bounds need to know of (x - before) k, in units of the terms' size m. *)
  Theorem rescaling_terms x before after :
    is_moderate x -> is_moderate before -> is_moderate after ->
    let offset := to_double (x - before) in
    let m := Rabs (offset * high) + Rabs after in
    let u := pow2 (-53) in
    is_scale m /\ multiple (-858) (offset * high) /\
    within (u * 1 * m) ((x - before - offset) * high) /\
    within (1 * u * m) (offset * (k - high)) /\
    within (u * u * m) ((x - before - offset) * (k - high)) /\
    within (1 * (u * u + pow2 (-200)) * m) (offset * (low - (k - high))).
  Proof.
    intros Hx Hb Ha offset m u.
    assert (Multiple : multiple (-858) (offset * high)).
    { apply (multiple_mult (-252) (-606)), high_is_multiple.
      now apply multiple_round, difference_is_multiple. }
    split; [| split; [easy |]].
    { apply sum_is_scale; [now apply size_is_scale with (-858)%Z | now apply moderate_is_scale]. }
    pose proof (difference_error x before (proj1 Hx) (proj1 Hb)). pose proof (Rabs_pos after).
    split; [| split; [| split]]; apply product_within with (x := offset) (y := high);
      auto using within_own_size, high_error, low_error; unfold u, m; simpl bpow; lra.
  Qed.
End Factor.

(* Scaling both ends by a rounded factor keeps a value between them, given 12u of room. *)
Lemma scaled_ends m lower upper s factor rounded :
  is_scale m -> 1 / 2 <= factor <= 1 -> Rabs (rounded - factor) <= pow2 (-53) * factor ->
  - 2 * m <= lower <= s - 12 * pow2 (-53) * m -> s + 12 * pow2 (-53) * m <= upper <= 2 * m ->
  to_double (lower * rounded) <= s * factor <= to_double (upper * rounded).
Proof.
  intros Scale Factor Near%Rabs_le_inv Lower Upper. pose proof (scale_not_negative m Scale).
  assert (Moved : forall e, within (2 * m) e ->
                            within (5 * pow2 (-53) * m) (to_double (e * rounded) - e * factor)).
  { unfold within. intros e Size.
    assert (within (2 * pow2 (-53) * m) (e * (rounded - factor)))
      by (unfold within; simpl bpow in *; nra).
    assert (within (2 * m) (e * factor)) by (unfold within; nra).
    pose proof (rounding_error m (5 / 2) (e * rounded) Scale). unfold within in *. simpl bpow in *.
    lra. }
  pose proof (Moved lower). pose proof (Moved upper).
  assert (6 * pow2 (-53) * m <= (s - lower) * factor) by (simpl bpow in *; nra).
  assert (6 * pow2 (-53) * m <= (upper - s) * factor) by (simpl bpow in *; nra).
  unfold within in *. simpl bpow in *. lra.
Qed.

(* A sum of sizes that is below a threshold has each of them below it. *)
Definition is_size (x : R) := is_double x /\ 0 <= x.

Lemma zero_is_size : is_size 0.
Proof. split; [apply generic_format_0 | lra]. Qed.

Lemma abs_is_size x : is_double x -> is_size (Rabs x).
Proof. split; [now apply generic_format_abs | apply Rabs_pos]. Qed.

Lemma sum_is_size a b : is_size a -> is_size b -> is_size (to_double (a + b)).
Proof.
  intros [] []. split; [apply rounded_is_double |].
  apply round_ge_generic; auto using generic_format_0 with typeclass_instances. lra.
Qed.

Lemma choice_is_size a b x y : is_size x -> is_size y -> is_size (select_less a b x y).
Proof. unfold select_less. now destruct Rlt_dec. Qed.

Lemma sizes_below a b t : to_double (a + b) < t -> is_size a -> is_size b -> a < t /\ b < t.
Proof.
  intros Below [] []. split; apply Rle_lt_trans with (2 := Below), round_ge_generic;
    auto with typeclass_instances; lra.
Qed.

Lemma small_residual_is_zero e t : (-1022 <= e)%Z -> multiple e t ->
  Rabs (t - to_double t) < 1 * pow2 (-1022) -> to_double t = t.
Proof.
  intros Order%(bpow_le radix2) Multiple Small.
  destruct (multiple_zero_or_large (Z.min e e) (t - to_double t)) as [| Large]; [| lra |].
  - apply multiple_plus; auto using multiple_opp, multiple_round.
  - rewrite Z.min_id in Large. lra.
Qed.

(* What `high` misses of a ratio of integers below 2^256 is never as small as the subnormals. *)
Definition is_ratio (k : R) :=
  exists n d e, k * IZR d = IZR n * pow2 e /\ 0 < IZR n <= pow2 256 /\ 0 < IZR d <= pow2 256.

Lemma small_low_means_exact k high low :
  is_split k high low -> is_ratio k -> Rabs low < 1 * pow2 (-1022) -> high = k.
Proof.
  intros Split (n & d & e & Ratio & N & D) Small.
  pose proof (high_is_multiple _ _ _ Split) as High. destruct Split as ([Large _] & _ & ->).
  assert (Close : Rabs (k - high) < pow2 (-1022)).
  { apply Rnot_le_lt. intros Far. apply (Rlt_not_le _ _ Small). rewrite Rmult_1_l.
    apply abs_round_ge_generic; auto with typeclass_instances. now apply generic_format_FLT_bpow. }
  assert (Gap : multiple (Z.min e (-606 + 0)) ((k - high) * IZR d)).
  { rewrite Rmult_minus_distr_r, Ratio. apply multiple_plus, multiple_opp, multiple_mult;
      [now exists n | easy | exists d; simpl; ring]. }
  destruct (multiple_zero_or_large _ _ Gap) as [| Far]; [nra | exfalso].
  rewrite Rabs_mult, (Rabs_pos_eq (IZR d)) in Far by lra.
  assert (Tiny : pow2 (Z.min e (-606 + 0)) < pow2 (-1022) * IZR d) by nra.
  pose proof (bpow_gt_0 radix2 e). revert Tiny. apply Z.min_case; intros Tiny.
  - assert (pow2 (-554) * IZR d <= pow2 256 * pow2 e) by nra. simpl bpow in *. lra.
  - simpl bpow in *. lra.
Qed.
