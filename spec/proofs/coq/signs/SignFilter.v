(* src/stages/sign_filter.inl, on any inputs and in any mode: its limit is NaN, or else every input
   is finite and the limit is above the square of the value's error. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Expression Contract Values Machine AnyMode Homogeneous FilterErrors.
Import ListNotations.
Open Scope R_scope.

(* The operands of a sum of squares, in any grouping. *)
Fixpoint squared_in (e : expr) : list expr :=
  match e with Add a b => squared_in a ++ squared_in b | Times _ a _ => [a] | _ => [] end.

Fixpoint is_sum_of_squares (depth : nat) (e : expr) : bool :=
  match depth, e with
  | S n, Add a b => is_sum_of_squares n a && is_sum_of_squares n b
  | S _, Times _ a b => same a b
  | _, _ => false
  end.

Record filter := Filter { polynomial_in : polynomial; squares : expr; mantissa : Z; exponent : Z }.

Definition size_of (f : filter) : expr := Add (squares f) (Const 1 (-120)).
Definition power_of (f : filter) (n : nat) : expr :=
  Nat.iter n (fun e => Mul e (size_of f)) (Const (mantissa f) (exponent f)).

Definition filter_value (f : filter) : expr := Sub (expr_of (polynomial_in f)) (Const 0 0).
Definition filter_limit (f : filter) : expr :=
  let limit := power_of f (degree (polynomial_in f)) in OnlyIfLess limit (Const (2 ^ 1000) 0) limit.

(* A guess, which its users check with the two definitions above. *)
Fixpoint filter_of (value limit : expr) : filter :=
  match limit with
  | Times _ (Const m k) (Add squares _) => Filter (polynomial_of value) squares m k
  | OnlyIfLess e _ _ | Times _ e _ => filter_of value e
  | _ => Filter (One 0) limit 0 0
  end.

Section Check.
Open Scope Z_scope.
Variable f : filter.
Let p := polynomial_in f.
Let d := Z.of_nat (degree p).

Definition margin_exponent : Z := Z.log2 (mantissa f) + exponent f.
(* A leaf of 2 to this power takes the limit past 2^1000. *)
Definition top : Z := (1000 - margin_exponent) / (2 * d) + 1.

Definition filter_accepts : bool :=
  is_homogeneous p && is_sum_of_squares 64 (squares f) &&
  forallb (fun leaf => existsb (same leaf) (squared_in (squares f))) (leaves_of p) &&
  ((d <=? 7) && (terms p <=? 2 ^ 20) && (error_of p <=? 2 ^ 30) &&
   (0 <? mantissa f) && (-148 <=? exponent f) && (-110 <=? margin_exponent) &&
   (0 <=? top) && (top <=? 500) && (top * d <=? 900) &&
   (1001 <=? margin_exponent + top * (2 * d)) && (margin_exponent + top * (2 * d) <? 1020)) &&
  (((error_of p + 4097) * terms p) ^ 2 * 1048577 <=? mantissa f * 2 ^ (exponent f + 148)).

End Check.

(* It is NaN, or else at least t and not negative. *)
Definition is_above (t : R) (a : value) : Prop :=
  match a with
  | NaN => True
  | Infinite s => s = false
  | Finite x s => s = false /\ 0 <= x /\ t <= x
  end.

(* What n roundings downwards leave of t. *)
Definition lowered (n : Z) (t : R) : R := t - IZR n * t / 2251799813685248.

Definition is_large (scale : R) (a : value) : Prop :=
  match a with Finite x _ => just_below scale <= Rabs x | _ => True end.

Lemma above_less s t a : t <= Rmax 0 s -> is_above s a -> is_above t a.
Proof. destruct a; try easy. cbn. unfold Rmax. destruct Rle_dec; intuition lra. Qed.

Lemma above_sum s t a b : is_above s a -> is_above t b -> is_above (Rmax s t) (v_add a b).
Proof.
  destruct a as [| [] | x ?], b as [| [] | y ?]; try easy. intros (-> & ?) (-> & ?). cbn.
  split; [case Rcompare_spec; easy || lra | split; [| apply Rmax_lub]; lra].
Qed.

Lemma above_product s t a b : 0 <= s -> 0 <= t -> is_above s a -> is_above t b ->
  is_above (s * t) (v_mul a b).
Proof.
  intros S T.
  destruct a as [| [] | x []], b as [| [] | y []]; cbn; try destruct (Req_bool _ _); try easy.
  all: split; [easy | nra].
Qed.

Lemma above_square a : is_above 0 (v_mul a a).
Proof.
  destruct a; cbn; auto using xorb_nilpotent, Rle_0_sqr.
  repeat split; [apply xorb_nilpotent | nra ..].
Qed.

Lemma lowered_range n t :
  (0 <= n <= 16384)%Z -> 0 <= t -> t * (1 - / 137438953472) <= lowered n t <= t.
Proof. intros N T. pose proof (scaled_count _ _ _ N T). unfold lowered. lra. Qed.

Lemma lowered_more n k t a :
  (n <= k)%Z -> 0 <= t -> is_above (lowered n t) a -> is_above (lowered k t) a.
Proof.
  intros ?%IZR_le ?. apply above_less, Rle_trans with (2 := Rmax_r _ _). unfold lowered. nra.
Qed.

Lemma some_scale low high values : low <= high -> exists scale, low <= scale <= high /\
  (scale = low \/ Exists (is_large scale) values) /\
  (scale = high \/ Forall (is_small scale) values).
Proof.
  intros L. induction values as [| a rest (scale & Range & Large & Small)].
  { exists low. split; [lra | auto]. }
  assert (Top : is_large high a -> exists scale, low <= scale <= high /\
    (scale = low \/ Exists (is_large scale) (a :: rest)) /\
    (scale = high \/ Forall (is_small scale) (a :: rest))) by (exists high; split; [lra | auto]).
  destruct a as [| | x s]; try now apply Top.
  destruct (Rle_or_lt (just_below high) (Rabs x)) as [| Below]; [now apply Top | clear Top].
  destruct (Rle_or_lt (Rabs x) (just_below scale)) as [| Above].
  { exists scale. split; [easy | split]; [destruct Large | destruct Small]; auto. }
  exists (Rabs x / (1 - / 2199023255552)). unfold just_below in *. split; [lra |].
  split; right; [left | destruct Small as [| Small]; [lra | constructor]];
    cbn; unfold just_below; try lra.
  revert Small. apply Forall_impl. intros []; cbn; unfold just_below; lra.
Qed.

Lemma power_range x low high j n : (low <= 0 <= high)%Z -> pow2 low <= x <= pow2 high ->
  (Z.of_nat j <= n)%Z -> pow2 (low * n) <= x ^ j <= pow2 (high * n).
Proof.
  intros Signs X N. assert (pow2 (low * Z.of_nat j) <= x ^ j <= pow2 (high * Z.of_nat j)) as [L U].
  { clear N. induction j; [rewrite !Z.mul_0_r; cbn; lra |].
    rewrite Nat2Z.inj_succ, !Z.mul_succ_r, !bpow_plus. cbn [pow]. rewrite (Rmult_comm x).
    pose proof (bpow_ge_0 radix2 low). pose proof (bpow_ge_0 radix2 (low * Z.of_nat j)).
    split; apply Rmult_le_compat; lra. }
  split; [apply Rle_trans with (2 := L) | apply (Rle_trans _ _ _ U)]; apply bpow_le; nia.
Qed.

Lemma power_of_power k n : pow2 k ^ n = pow2 (k * Z.of_nat n).
Proof.
  induction n; [now rewrite Z.mul_0_r |].
  rewrite Nat2Z.inj_succ, Z.mul_succ_r, bpow_plus, <- IHn. apply Rmult_comm.
Qed.

Section Filter.
Variables (F : format) (m : mode) (input : nat -> value).
Hypothesis Mode : is_mode F Binary64 m.
Notation run := (run_in_mode m input).

Lemma rounded_not_negative t a : is_above t a -> is_above 0 (rounded m a).
Proof.
  pose proof (proj1 Mode a) as R. destruct a as [| | x s]; try now rewrite R.
  generalize (rounding_cases F m Mode x s). destruct (rounded m _); cbn [is_above]; [easy | |].
  - now intros [-> _] [].
  - intros (-> & Y & _) (-> & X%Y & _). auto.
Qed.

Lemma rounded_above n t a : (0 <= n <= 16384)%Z -> pow2 (-960) <= t <= pow2 1020 ->
  is_above (lowered n t) a -> is_above (lowered (n + 1) t) (rounded m a).
Proof.
  intros N Range. pose proof (proj1 Mode a) as R. destruct a as [| | x s]; try now rewrite R.
  pose proof (scaled_count n _ t N ltac:(pose proof (bpow_ge_0 radix2 (-960)); lra)).
  intros (-> & X & L). generalize (rounding_cases F m Mode x false).
  destruct (rounded m _) as [| | y ?]; try easy. intros (-> & Y & _ & Error). specialize (Y X).
  do 2 (split; [easy |]). revert Range Error. unfold lowered in *.
  rewrite (Rabs_pos_eq x), (Rabs_pos_eq y), plus_IZR by easy. spell_powers.
  intros ? [?%Rabs_le_inv | ?]; lra.
Qed.

Lemma squares_not_negative n : forall e, is_sum_of_squares n e = true -> is_above 0 (run e).
Proof.
  induction n; intros []; try easy; cbn [is_sum_of_squares run_in_mode].
  - intros [A%IHn B%IHn]%andb_prop. eapply rounded_not_negative, above_sum; eauto.
  - intros <-%same_sound. destruct is_rounded; [eapply rounded_not_negative |]; apply above_square.
Qed.

Lemma squares_above scale leaf : 0 <= scale -> pow2 (-960) <= scale ^ 2 <= pow2 1020 ->
  is_large scale (run leaf) -> forall n e, (n <= 64)%nat -> is_sum_of_squares n e = true ->
  In leaf (squared_in e) -> is_above (lowered (2048 + Z.of_nat n) (scale ^ 2)) (run e).
Proof.
  intros Sign Range Large. pose proof (pow2_ge_0 scale).
  induction n; intros [] N; try easy; cbn [is_sum_of_squares run_in_mode squared_in];
    replace (2048 + Z.of_nat (S n))%Z with (2048 + Z.of_nat n + 1)%Z by lia.
  - intros [A B]%andb_prop I%in_app_or. apply rounded_above; [lia | easy |].
    pose proof (squares_not_negative _ _ A). pose proof (squares_not_negative _ _ B).
    destruct I as [I%IHn | I%IHn]; try (easy || lia).
    + eapply above_less, above_sum; [| exact I | eassumption].
      apply Rle_trans with (2 := Rmax_r _ _), Rmax_l.
    + eapply above_less, above_sum; [| eassumption | exact I].
      apply Rle_trans with (2 := Rmax_r _ _), Rmax_r.
  - intros <-%same_sound [-> | []].
    assert (Square : is_above (lowered 2048 (scale ^ 2)) (v_mul (run leaf) (run leaf))).
    { generalize (above_square (run leaf)). destruct (run leaf) as [| | x s]; try easy.
      intros (? & ? & _). do 2 (split; [easy |]). revert Large. cbn [is_large].
      unfold lowered, just_below, Rabs. clear - Sign. destruct Rcase_abs; nra. }
    destruct is_rounded; [apply rounded_above; [lia | easy |] |];
      revert Square; apply lowered_more; easy || lia.
Qed.

Variable f : filter.
Hypothesis Accepted : filter_accepts f = true.
Notation p := (polynomial_in f).
Notation margin := (IZR (mantissa f) * pow2 (exponent f)).

Ltac accepted :=
  generalize Accepted; unfold filter_accepts; rewrite !andb_true_iff, !Z.leb_le, !Z.ltb_lt;
  intros ((((Homogeneous & Squares) & Leaves) & Counts) & Covers); pose proof (degree_positive p).

Lemma margin_range : (0 < mantissa f)%Z ->
  pow2 (margin_exponent f) <= margin <= pow2 (margin_exponent f + 1).
Proof.
  intros [L%IZR_le U%IZR_lt]%Z.log2_spec. pose proof (Z.log2_nonneg (mantissa f)).
  rewrite (IZR_Zpower radix2) in L, U by lia. unfold margin_exponent.
  replace (_ + _ + 1)%Z with (Z.succ (Z.log2 (mantissa f)) + exponent f)%Z by lia.
  rewrite !bpow_plus. pose proof (bpow_gt_0 radix2 (exponent f)). split; nra.
Qed.

Section Scale.
Variable scale : R.
Hypothesis Scale : pow2 (-60) <= scale <= pow2 (top f).
Hypothesis Reached :
  scale = pow2 (-60) \/ Exists (is_large scale) (map run (squared_in (squares f))).

Lemma size_above : is_above (lowered 2113 (scale ^ 2)) (run (size_of f)).
Proof.
  accepted. pose proof (bpow_gt_0 radix2 (-60)).
  assert (Range : pow2 (-960) <= scale ^ 2 <= pow2 1020).
  { apply (power_range _ (-480) 510 2 2); [lia | | lia].
    split; [apply Rle_trans with (pow2 (-60)) | apply Rle_trans with (pow2 (top f))];
      apply Scale || apply bpow_le; lia. }
  assert (Floor : is_above (pow2 (-120)) (v_const 1 (-120))).
  { split; [easy |]. pose proof (bpow_ge_0 radix2 (-120)). lra. }
  apply (rounded_above 2112); [lia | easy |]. cbn [run_in_mode].
  destruct Reached as [-> | (? & (leaf & <- & I)%in_map_iff & Large)%Exists_exists].
  - eapply above_less, above_sum; [| eapply squares_not_negative, Squares | exact Floor].
    do 2 apply Rle_trans with (2 := Rmax_r _ _). rewrite power_of_power.
    apply lowered_range; [lia | apply bpow_ge_0].
  - eapply above_less, above_sum;
      [| apply (squares_above scale leaf) with (n := 64%nat) | exact Floor];
      try (assumption || lia); [| lra].
    apply Rle_trans with (2 := Rmax_r _ _), Rmax_l.
Qed.

Lemma power_in_range j :
  (j <= degree p)%nat -> pow2 (-950) <= margin * scale ^ (2 * j) <= pow2 1020.
Proof.
  accepted. intros J. destruct margin_range as [L U]; [lia |].
  destruct (power_range scale (-60) (top f) (2 * j) (2 * Z.of_nat (degree p))) as [L' U'];
    [lia | easy | lia |].
  pose proof (bpow_ge_0 radix2 (margin_exponent f)).
  pose proof (bpow_ge_0 radix2 (-60 * (2 * Z.of_nat (degree p)))). split.
  - eapply Rle_trans; [| apply Rmult_le_compat; [| | exact L | exact L']; easy].
    rewrite <- bpow_plus. apply bpow_le. lia.
  - eapply Rle_trans; [apply Rmult_le_compat; [| | exact U | exact U']; lra |].
    rewrite <- bpow_plus. apply bpow_le. lia.
Qed.

Lemma power_above j : (j <= degree p)%nat ->
  is_above (lowered (2114 * Z.of_nat j) (margin * scale ^ (2 * j))) (run (power_of f j)).
Proof.
  assert (D : (degree p <= 7)%nat /\ (0 < mantissa f)%Z) by (accepted; lia).
  pose proof (bpow_gt_0 radix2 (-950)). pose proof (bpow_le radix2 (-960) (-950) ltac:(easy)).
  induction j; intros J.
  - pose proof (power_in_range 0 J) as Range. cbn [Nat.mul Nat.add pow Z.of_nat Z.mul] in *.
    unfold lowered. split; [destruct D as [_ D]; revert D; now case (mantissa f) | lra].
  - pose proof (power_in_range (S j) J). pose proof (power_in_range j ltac:(lia)).
    replace (2114 * Z.of_nat (S j))%Z with (2114 * Z.of_nat j + 2113 + 1)%Z by lia.
    apply rounded_above; [lia | lra |]. pose proof (pow2_ge_0 scale).
    replace (2 * S j)%nat with (2 * j + 2)%nat by lia. rewrite pow_add, <- Rmult_assoc.
    set (t := margin * _) in *. set (n := (2114 * _)%Z) in *.
    pose proof (lowered_range n t ltac:(lia) ltac:(lra)).
    pose proof (lowered_range 2113 (scale ^ 2) ltac:(lia) ltac:(lra)).
    eapply above_less, above_product; [| | | apply IHj; lia | apply size_above]; try lra.
    apply Rle_trans with (2 := Rmax_r _ _). unfold lowered. rewrite plus_IZR.
    assert (0 <= IZR n * t * scale ^ 2)
      by (apply Rmult_le_pos; [apply Rmult_le_pos; [apply IZR_le; lia | lra] | easy]).
    lra.
Qed.

Lemma value_is_close : Forall (is_small scale) (map run (squared_in (squares f))) ->
  is_close (error_of p + 4097) (magnitude scale p) (run (filter_value f)) (exactly (reals input) p).
Proof.
  accepted. rewrite Forall_map, Forall_forall. intros Small. pose proof (counts_positive p).
  assert (Powers : forall j, (j <= degree p)%nat -> pow2 (-420) <= scale ^ j <= pow2 900).
  { intros j J. destruct (power_range scale (-60) (top f) j (Z.of_nat (degree p))) as [L U];
      [lia | easy | lia |].
    split; [apply Rle_trans with (2 := L) | apply (Rle_trans _ _ _ U)]; apply bpow_le; lia. }
  assert (Range : pow2 (-60) <= scale <= pow2 900).
  { split; [apply Scale |]. rewrite <- (pow_1 scale). now apply Powers. }
  cbn [filter_value run_in_mode].
  apply (close_rounded F m Mode);
    [lia | apply magnitude_range with (2 := Powers); lia || assumption |].
  assert (Close :
    is_close (error_of p) (magnitude scale p) (run (expr_of p)) (exactly (reals input) p)).
  { apply (polynomial_is_close F m Mode) with (most := degree p); try (assumption || lia).
    rewrite forallb_forall in Leaves. apply Forall_forall.
    intros leaf (? & ? & <-%same_sound)%Leaves%existsb_exists. auto. }
  destruct (run (expr_of p)); try contradiction. unfold v_const, v_sub. cbn [v_neg v_add].
  rewrite Rmult_0_l, Ropp_0, Rplus_0_r. exact Close.
Qed.

End Scale.

Definition bounds_error (value limit : Contract.value) : Prop :=
  exists x s l t, value = Finite x s /\ limit = Finite l t /\ pow2 (-960) <= l <= pow2 1000 /\
    (x - exactly (reals input) p) ^ 2 * (1 + / 2097152) <= l.

Theorem filter_is_sound :
  run (filter_limit f) = NaN \/ bounds_error (run (filter_value f)) (run (filter_limit f)).
Proof.
  accepted. destruct (some_scale (pow2 (-60)) (pow2 (top f)) (map run (squared_in (squares f))))
    as (scale & Scale & Reached & Small); [apply bpow_le; lia |].
  pose proof (power_in_range scale Scale _ (le_n _)) as Range.
  generalize (power_above scale Scale Reached _ (le_n _)).
  unfold filter_limit. cbn [run_in_mode]. unfold v_select_less, v_const.
  rewrite (IZR_Zpower radix2), Rmult_1_r by lia.
  destruct (run (power_of _ _)) as [| ? | l t]; [now left | intros ->; now left |].
  intros (_ & _ & Above). cbn [v_less].
  case Rlt_bool_spec; [intros Below; right | now left].
  pose proof (bpow_gt_0 radix2 (-950)).
  destruct (lowered_range (2114 * Z.of_nat (degree p)) (margin * scale ^ (2 * degree p)))
    as [Least _]; [lia | lra |].
  apply (Rle_trans _ _ _ Least) in Above. clear Least. destruct Small as [-> | Small].
  - exfalso. rewrite power_of_power in Above.
    assert (Huge : pow2 1001 <= margin * pow2 (top f * Z.of_nat (2 * degree p))).
    { eapply Rle_trans; [| apply Rmult_le_compat_r, margin_range; [apply bpow_ge_0 | lia]].
      rewrite <- bpow_plus. apply bpow_le. lia. }
    revert Huge Below. spell_powers. lra.
  - apply value_is_close in Small; [| assumption ..].
    destruct (run (filter_value f)) as [| | x s]; try contradiction. destruct Small as [_ Error].
    exists x, s, l, t. do 2 (split; [easy |]). split; [revert Range Below; spell_powers; lra |].
    apply IZR_le in Covers.
    rewrite Z.pow_2_r, !mult_IZR, (IZR_Zpower radix2), bpow_plus in Covers by lia.
    pose proof (Near.product_between Error Error) as [_ Square]. unfold magnitude in Square.
    rewrite Nat.mul_comm, pow_mult in Above, Range.
    apply (Rmult_le_compat_r _ _ _ (pow2_ge_0 (scale ^ degree p))) in Covers.
    assert (0 <= margin * (scale ^ degree p) ^ 2) as Sign by lra.
    revert Covers. clear - Square Above Sign. spell_powers. lra.
Qed.

Lemma value_is_consistent : is_consistent (run (filter_value f)).
Proof.
  cbn [filter_value run_in_mode]. unfold minus, v_sub. set (a := v_add _ _).
  generalize (add_consistent _ _ : is_consistent a) (proj1 Mode a).
  destruct a as [| | x s]; try now intros _ ->. intros C _.
  generalize (rounding_cases F m Mode x s). destruct (rounded m _); try easy.
  intros (-> & ? & ? & _). destruct s; cbn in *; auto.
Qed.

Lemma finite_value_needs_finite :
  is_finite_value (run (filter_value f)) = true -> is_finite_on input p.
Proof.
  cbn [filter_value run_in_mode]. intros Fin%(rounded_finite F m Mode).
  apply (finite_needs_finite F m Mode). now destruct (run (expr_of p)).
Qed.

(* Where the test passes the value has the right sign. Elsewhere the exact value is small. *)
Theorem filter_decides : let value := run (filter_value f) in let limit := run (filter_limit f) in
  let X := exactly (reals input) p in
  limit = NaN \/ is_finite_on input p /\ is_finite_value limit = true /\
  if less limit (times m value value) then if sign_of value then X < 0 else 0 < X
  else X ^ 2 <= 4 * real_of limit.
Proof.
  intros value limit X. pose proof finite_value_needs_finite as Fin.
  pose proof value_is_consistent as C. unfold value, limit.
  destruct filter_is_sound as [| (x & s & l & t & V & -> & Range & Error)]; [now left | right].
  rewrite V in *. fold X in Error. split; [auto | split; [easy |]].
  assert (Test : if less (Finite l t) (times m (Finite x s) (Finite x s))
                 then l * (1 - / 1073741824) <= x * x else x * x <= l * (1 + / 1073741824)).
  { unfold times. cbn [v_mul]. rewrite xorb_nilpotent.
    generalize (rounding_cases F m Mode (x * x) false).
    rewrite (Rabs_pos_eq (x * x)) by apply Rle_0_sqr.
    revert Range. spell_powers. intros Range.
    destruct (rounded m _) as [| | y ?]; [easy | intros [-> ?]; cbn; lra |].
    intros (_ & Y & _ & Near). rewrite (Rabs_pos_eq y) in Near by apply Y, Rle_0_sqr.
    cbn [less]. destruct Near as [?%Rabs_le_inv | ?]; case Rlt_bool_spec; lra. }
  pose proof (bpow_gt_0 radix2 (-960)). assert (L : 0 < l) by lra. clearbody X.
  destruct (less _ _); cbn [sign_of real_of]; clear - Test Error C L.
  - assert (Less : (x - X) ^ 2 < x * x) by lra. clear - Less C. destruct s; cbn in C; nra.
  - pose proof (pow2_ge_0 (2 * x - X)). lra.
Qed.

End Filter.
