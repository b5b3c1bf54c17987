(* What the steps in measured pairs share: the sign of a ball, gathering terms into a low part and
   a radius, and normalising the result. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import BitRanges PairTerms.
From Truevec Require Import Near Range Contract Values Machine.
From Truevec Require Import MeasuredPairs MeasuredBall MeasuredDoubles.
Open Scope R_scope.

Definition tame (K : known) : Prop :=
  (0 <= top K <= 950 /\ -1021 <= least K /\ -1022 <= floor K /\ -45 <= slack K <= -8)%Z.

Lemma is_tame_sound K : is_tame K = true -> tame K.
Proof. unfold is_tame, tame. intros. split_checks. lia. Qed.

Lemma slack_range k : (-45 <= k <= -8)%Z -> 256 * u <= pow2 k <= / 256.
Proof.
  intros [L%(bpow_le radix2) U%(bpow_le radix2)]. change (pow2 (-8)) with (/ 256) in U.
  change (pow2 (-45)) with (/ 35184372088832) in L. unfold u. lra.
Qed.

Lemma covered_by {K a v h l r X} k : ball K a v h l r X -> (slack K <= k)%Z ->
  Rabs (h + l - X) <= (1 + pow2 k) * r.
Proof.
  intros B L%(bpow_le radix2). apply (Rle_trans _ _ _ (radius_covers _ _ _ _ _ _ _ B)).
  apply Rmult_le_compat_r; [apply B | lra].
Qed.

Lemma roughly_covered {K a v h l r X} : ball K a v h l r X -> tame K ->
  Rabs (h + l - X) <= 257 / 256 * r.
Proof.
  intros B T. replace (257 / 256) with (1 + pow2 (-8)) by (simpl; lra). apply (covered_by _ B), T.
Qed.

Lemma value_is_signed {K a v h l r X} : ball K a v h l r X -> if sign_of v then X <= 0 else 0 <= X.
Proof. intros []. now rewrite value_is in value_consistent. Qed.

Lemma signed_ball {K a v h l r X} : ball K a v h l r X -> tame K -> 2 * r <= Rabs h ->
  Rabs (X - h) <= 0.51 * Rabs h /\ zero_or_above (least K - 1) h /\
  (h = 0 -> l = 0 /\ r = 0 /\ X = 0) /\ (X = 0 -> h = 0) /\
  (has_zero_sign K = true -> sign_of (high a) = sign_of v).
Proof.
  intros B T Signed. pose proof (roughly_covered B T) as E%Rabs_le_inv.
  pose proof (value_is_signed B) as V. destruct B. apply Rabs_le_inv in low_is_small.
  pose proof (Rabs_pos h). unfold u in *.
  assert (Near : Rabs (X - h) <= 0.51 * Rabs h) by (apply Rabs_le; lra).
  assert (Zero : h = 0 -> l = 0 /\ r = 0 /\ X = 0) by (intros ->; rewrite Rabs_R0 in *; lra).
  split; [easy |]. split; [| split; [easy | split]].
  - specialize (value_floor Signed). unfold zero_or_above in *. rewrite pow2_half in value_floor.
    clear - Near value_floor. destruct value_floor; [left | right]; split_Rabs; lra.
  - clear - Near. split_Rabs; lra.
  - intros Has. destruct (Req_dec h 0) as [Z | N]; [apply zero_sign; tauto |].
    apply is_signed in high_is. clear - N Near high_is V.
    destruct (sign_of (high a)), (sign_of v); try easy; exfalso; split_Rabs; lra.
Qed.

(* A ball, but that its low part may be of any size. *)
Record rough (K : known) (a : triple) (v : value) (h l r X : R) : Prop := {
  rough_high : is (top K - 1) (high a) h;
  rough_low : is (top K - 1) (low a) l;
  rough_bound : is (top K - 1) (bound a) r;
  rough_value : v = Finite X (sign_of v) /\ is_consistent v;
  rough_radius : 0 <= r /\ zero_or_above (floor K) r;
  rough_covers : Rabs (h + l - X) <= (1 + pow2 (slack K)) * r;
  rough_grid : on_grid K = true \/ r = 0 -> multiple (floor K) h /\ multiple (floor K) l;
  rough_floor : (least K < floor K)%Z \/ zero_or_above (least K) X;
  rough_sign : r = 0 -> X = 0 -> sign_of v = Req_bool h 0 && sign_of (high a) }.

Lemma floor_of_value K h l r X : (-45 <= slack K <= -8)%Z -> Rabs l <= u * Rabs h -> 0 <= r ->
  zero_or_above (floor K) r -> Rabs (h + l - X) <= (1 + pow2 (slack K)) * r ->
  (r = 0 -> multiple (floor K) h /\ multiple (floor K) l) -> (least K < floor K)%Z ->
  2 * r <= Rabs h -> zero_or_above (least K) X.
Proof.
  intros S%slack_range Small P Floor E Grid L Signed.
  apply (above_le _ (floor K - 1)); [lia |]. apply above_positive in Floor as [-> | Floor]; auto.
  - replace X with (h + l) by (clear - E; split_Rabs; lra).
    apply (above_le _ (floor K)), multiple_above, grid_add; [lia | now apply Grid ..].
  - right. rewrite pow2_half in Floor. assert (pow2 (slack K) * r <= / 256 * r) by nra.
    apply Rabs_le_inv in E, Small. clear Grid S. unfold u in *. split_Rabs; lra.
Qed.

Lemma rough_holds skipped K a v h l r X : tame K -> rough K a v h l r X ->
  (skipped = true -> Rabs l <= u * Rabs h) -> holds K (unless skipped normalised a) v.
Proof.
  intros T [H L B [V C] [P Floor] E Grid Least Sign] Small. pose proof T as (Top & _ & _ & Slack).
  assert (Exact : r = 0 -> h + l = X) by (intros ->; clear - E; split_Rabs; lra).
  destruct skipped; cbn [unless].
  - specialize (Small eq_refl). exists h, l, r, X. split; try easy; try evaluate.
    + destruct Least; [apply (floor_of_value K h l) | ]; auto.
    + intros _ Z ->. rewrite Sign, Req_bool_true; try easy. apply Exact in Z.
      clear - Z Small. unfold u in *. split_Rabs; lra.
  - set (s := rnd (h + l)).
    assert (S : is (top K) (plus_keeping_zero (high a) (low a)) s)
      by (apply is_plus_keeping_zero; auto; lia).
    pose proof (sum_close _ _ (is_a_double H) (is_a_double L)) as Close. fold s in Close.
    assert (on_grid K = true \/ r = 0 -> multiple (floor K) s /\ multiple (floor K) (h + l - s)).
    { intros []%Grid. unfold s. auto using grid_add, grid_sub, grid_rnd. }
    replace (h + l - X) with (s + (h + l - s) - X) in E by ring.
    exists s, (h + l - s), r, X. split; cbn [normalised high low bound]; try easy; try evaluate.
    + apply (is_le (top K - 1)); [apply is_sum_residual; try easy; [evaluate | lia] | lia].
    + destruct Least; [apply (floor_of_value K s (h + l - s)) | ]; auto.
    + intros _ Z N. assert (h + l = 0) by (clear - N Close; unfold u in *; split_Rabs; lra).
      rewrite (sign_of_kept_zero H L), Sign; try easy; [rewrite <- Exact; easy | lia].
Qed.

Lemma rnd_unless_off fused x B : - B <= x <= B ->
  - (u * B + tiny) <= rnd_unless fused x - x <= u * B + tiny.
Proof.
  destruct fused; [| apply rnd_off]. pose proof (bpow_ge_0 radix2 (-1075)).
  unfold tiny, rnd_unless, u. lra.
Qed.

Lemma rnd_unless_nonneg fused x : 0 <= x -> 0 <= rnd_unless fused x.
Proof. destruct fused; [easy | apply rnd_nonneg]. Qed.

(* A radius does not underflow even if a term of it does. *)
Lemma grown fused k r d : (-1022 <= k)%Z -> is_double r -> 0 <= r -> 0 <= d ->
  pow2 k <= r \/ zero_or_above k r /\ zero_or_above k d ->
  let sum := rnd (r + rnd_unless fused d) in
  r <= sum /\ r + d <= (1 + 5 * u) * sum /\ zero_or_above k sum.
Proof.
  intros K D P Q Floor sum. pose proof (rnd_unless_nonneg fused d Q) as Q'.
  assert (Above : r <= sum) by (rewrite <- (rnd_double r D) at 1; apply rnd_monotonic; lra).
  rewrite !above_positive in * by lra.
  assert (Cases : r = 0 /\ d = 0 \/ pow2 k <= r \/ pow2 k <= d) by tauto. clear Floor.
  destruct Cases as [[-> ->] | Large].
  { replace sum with 0; [lra |]. destruct fused; subst sum; cbn; now rewrite Rplus_0_l, !rnd_0. }
  pose proof (tiny_below k K). pose proof (rnd_unless_off fused d d ltac:(lra)).
  pose proof (rnd_off (r + rnd_unless fused d) (r + rnd_unless fused d) ltac:(lra)) as Off.
  fold sum in Off. split; [easy | split; [unfold u in *; lra | right]].
  destruct Large as [| Large]; [lra |]. apply rnd_at_least; [lia |].
  pose proof (rnd_at_least k d ltac:(lia) Large). destruct fused; cbn; lra.
Qed.

(* Either all terms are on a grid, so that none underflows, or the radius starts so large that an
   underflow is only one more rounding of it. *)
Section Tally.
Variables (k f : Z) (gridded : Prop) (first : value) (h start e : R).

Definition can_tally : Prop :=
  (0 <= k <= 950 /\ -1022 <= f)%Z /\ 0 <= e <= / 4 /\ 0 <= start /\ (gridded \/ pow2 f <= start).
Hypothesis setting : can_tally.

(* After n additions to the radius, the terms so far add up to V. *)
Record tallied (n : Z) (a : triple) (V l r : R) : Prop := {
  tally_count : (0 <= n)%Z;
  tally_high : high a = first;
  tally_low : is (k + n) (low a) l;
  tally_bound : is (k + n) (bound a) r;
  tally_start : start <= r;
  tally_covers : Rabs (h + l - V) <= (1 + e + 32 * u * IZR n) * r;
  tally_grid : gridded -> multiple f l /\ zero_or_above f r }.

Definition tally n a V : Prop := exists l r, tallied n a V l r.

Lemma tally_unless skipped n m change a V D : tally n a V -> (n <= m)%Z ->
  (skipped = true -> D = 0) -> (tally n a V -> tally m (change a) (V + D)) ->
  tally m (unless skipped change a) (V + D).
Proof.
  intros T L Z Next. destruct skipped; [| auto]. rewrite Z, Rplus_0_r by easy. clear Next Z.
  destruct T as (l & r & []). exists l, r. cbn [unless]. split; try easy; try evaluate; [lia |].
  apply (Rle_trans _ _ _ tally_covers0), Rmult_le_compat_r; [unfold can_tally in *; lra |].
  apply IZR_le in L. unfold u. lra.
Qed.

Lemma tally_next fused n a V l r b W m d : tallied n a V l r -> (n <= 7)%Z -> high b = high a ->
  is (k + (n + 1)) (low b) m -> is (k + (n + 1)) (bound b) (rnd (r + rnd_unless fused d)) ->
  0 <= d -> (gridded -> multiple f m /\ zero_or_above f d) ->
  Rabs ((m - l) - (W - V)) <= (1 + e) * d + 16 * u * r -> tally (n + 1) b W.
Proof.
  intros [N H L B S E G] U Hb Lb Bb P Gb D. destruct setting as ([_ F] & Slack & Start & Regime).
  destruct (grown fused f r d F (is_a_double B)) as (Above & Sum & Floor); [lra | easy | |].
  { destruct Regime; [tauto | left; lra]. }
  exists m, (rnd (r + rnd_unless fused d)). split; try easy; [lia | congruence | lra | | tauto].
  rewrite plus_IZR. apply IZR_le in N, U. apply Rabs_le_inv in D, E. apply Rabs_le.
  revert Above Sum. generalize (rnd (r + rnd_unless fused d)). intros s Above Sum.
  clear - N U D E Above Sum Slack Start S P. set (c := e + 32 * u * IZR n).
  assert (C : e <= c <= / 2) by (unfold c, u; lra).
  assert ((1 + c) * (r + d) <= (1 + c) * ((1 + 5 * u) * s)) by (apply Rmult_le_compat_l; lra).
  assert (e * d <= c * d /\ c * s <= / 2 * s) by (split; apply Rmult_le_compat_r; lra).
  unfold c, u in *. lra.
Qed.

Lemma tally_term n a V term t : is k term t -> (gridded -> multiple f t) -> (n <= 7)%Z ->
  tally n a V -> tally (n + 1) (add_to_low term a) (V + t).
Proof.
  intros I G N (l & r & T). pose proof T as [P _ L B S _ Grid]. destruct setting as (K & ? & ? & _).
  assert (is (k + n) (sum_residual (low a) term (low a + term)) (l + t - rnd (l + t)))
    by (apply is_sum_residual; try evaluate; lia).
  apply (tally_next true _ _ _ _ _ _ _ (rnd (l + t)) (Rabs (l + t - rnd (l + t))) T);
    cbn [add_to_low high low bound rnd_unless]; try easy; try evaluate.
  - apply Rabs_pos.
  - intros On. destruct (Grid On). auto 8 using grid_add, grid_sub, grid_rnd, above_abs,
      multiple_above.
  - replace (rnd (l + t) - l - (V + t - V)) with (- (l + t - rnd (l + t))) by ring.
    rewrite Rabs_Ropp. pose proof (Rabs_pos (l + t - rnd (l + t))). unfold u. nra.
Qed.

Lemma tally_product fused i j n a V p q x y : is i p x -> is j q y ->
  (0 <= i /\ 0 <= j /\ i + j = k /\ n <= 6)%Z ->
  (gridded -> multiple f (x * y) /\ zero_or_above (-969) (x * y)) ->
  tally n a V -> tally (n + 2) (add_product_to_low fused p q a) (V + x * y).
Proof.
  intros X Y N G (l & r & T). pose proof T as [P _ L B S _ Grid].
  destruct setting as (K & ? & ? & Regime).
  destruct (is_product_residual fused _ _ _ _ _ _ X Y) as (z & Z & Close & Exact); [lia |].
  replace (V + x * y) with (V + (x * y - rnd (x * y)) + rnd (x * y)) by ring.
  replace (n + 2)%Z with (n + 1 + 1)%Z by lia.
  apply tally_term; [evaluate | intros []%G; now apply grid_rnd | lia |].
  apply (tally_next true _ _ _ _ _ _ _ l (Rabs z) T);
    cbn [with_bound high low bound rnd_unless]; try easy; try evaluate; [lia | apply Rabs_pos | |].
  - intros On. destruct (Grid On), (G On). rewrite Exact by easy.
    auto 8 using grid_sub, grid_rnd, above_abs, multiple_above.
  - assert (Off : Rabs (z - (x * y - rnd (x * y))) <= 16 * u * r).
    { destruct Regime as [[_ ->%Exact]%G | Large]; [apply Rabs_le; unfold u; lra |].
      pose proof (tiny_below f (proj2 K)). unfold u in *. lra. }
    assert (0 <= e * Rabs z) by (apply Rmult_le_pos; [lra | apply Rabs_pos]).
    apply Rabs_le_inv in Off. pose proof (Rabs_le_inv z _ (Rle_refl _)). apply Rabs_le. lra.
Qed.

Lemma tally_doubt fused i j n a V p q x y D : is i p x -> is j q y -> (i + j <= k + n <= k + 7)%Z ->
  0 <= x -> 0 <= y -> (gridded -> zero_or_above f (x * y)) -> Rabs D <= (1 + e) * (x * y) ->
  tally n a V -> tally (n + 1) (widen fused p q a) (V + D).
Proof.
  intros X Y N ? ? G Off (l & r & T). pose proof T as [P _ L B S _ Grid].
  destruct setting as (K & ? & ? & _).
  apply (tally_next fused _ _ _ _ _ _ _ l (x * y) T);
    cbn [widen with_bound high low bound]; try easy; try evaluate;
    [lia | now apply Rmult_le_pos | tauto |].
  apply Rabs_le_inv in Off. apply Rabs_le. unfold u. lra.
Qed.

End Tally.

Lemma tally_holds skipped K k gridded first h start e n a v X :
  can_tally k (floor K) gridded start (3 * e) -> tame K ->
  tally k (floor K) gridded first h start (3 * e) n a X ->
  (k + n < top K /\ n <= 8)%Z -> 256 * u <= e -> pow2 (slack K) = 4 * e -> is k first h ->
  v = Finite X (sign_of v) -> is_consistent v ->
  (on_grid K = true -> gridded) -> (gridded -> multiple (floor K) h) ->
  (least K < floor K)%Z \/ zero_or_above (least K) X ->
  (start = 0 -> X = 0 -> sign_of v = Req_bool h 0 && sign_of first) ->
  (skipped = true -> Rabs (real_of (low a)) <= u * Rabs h) ->
  holds K (unless skipped normalised a) v.
Proof.
  intros (_ & _ & Start & Regime) T (l & r & [N <- L B S E G]) [Top U%IZR_le] Least Slack H V C On
    Gh Floor Sign Small.
  rewrite (is_finite L) in Small. apply (rough_holds _ _ _ _ h l r X T); [| easy].
  pose proof (bpow_gt_0 radix2 (floor K)). split; try easy; try evaluate.
  - split; [lra |]. destruct Regime; [tauto | apply above_positive; lra].
  - apply (Rle_trans _ _ _ E), Rmult_le_compat_r; unfold u in *; lra.
  - intros Case. enough gridded by tauto. destruct Case, Regime; auto. lra.
  - intros Z. apply Sign. lra.
Qed.
