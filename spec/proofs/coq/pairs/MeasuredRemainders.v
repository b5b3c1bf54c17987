(* The errors of a quotient and a root in measured pairs, in real numbers. *)
From Coq Require Import Reals ZArith Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import BitRanges PairErrors PairTerms Near Range MeasuredDoubles MeasuredTally.
Open Scope R_scope.

Lemma roundoff_units : pow2 (-100) = 64 * u * u.
Proof.
  change u with (pow2 (-53)). rewrite Rmult_assoc, <- bpow_plus. apply (pow2_shift 6 (-106)).
Qed.

(* Beside u^2 of such a number, underflow is negligible. *)
Lemma negligible x : pow2 (-960) <= x -> 0 < tiny <= u * u * x / 512.
Proof.
  change (-960)%Z with (-969 + 9)%Z. rewrite pow2_shift. simpl (IZR _).
  pose proof (bpow_gt_0 radix2 (-1075)). fold tiny in H.
  replace tiny with (u * u * pow2 (-969)) in *; [unfold u in *; lra |].
  change u with (pow2 (-53)). now rewrite <- !bpow_plus.
Qed.

Lemma inverse_close b : b <> 0 -> Rabs b <= pow2 1022 -> within (rnd (1 / b) * b - 1) u.
Proof.
  intros N B. apply Rabs_le_inv. pose proof (Rabs_pos_lt _ N) as P.
  assert (E : near 1 (rnd (1 / b)) (1 / b)).
  { apply rnd_near. right. unfold Rdiv. rewrite Rmult_1_l, Rabs_inv, (bpow_opp _ 1022).
    now apply Rinv_le. }
  apply (near_mul _ _ _ _ _ _ (near_refl 0 b)), near_error in E.
  replace (b * (1 / b)) with 1 in E by now field. rewrite Rabs_R1, Rmult_comm in E.
  unfold growth in E. simpl in E. lra.
Qed.

(* The low part is t times the inverse of b, rounded. *)
Lemma scaled_back t i b Q : b <> 0 -> pow2 (-960) <= Q -> within t (3.3 * u * (Q * Rabs b)) ->
  within (i * b - 1) u ->
  within (rnd (t * i)) (3.5 * u * Q) /\ within (rnd (t * i) * b - t) (7 * u * u * (Q * Rabs b)).
Proof.
  intros N%Rabs_pos_lt Tiny%negligible T I. pose proof (within_mul T I) as TI.
  assert (0 < Q) by (unfold u in *; lra). assert (0 < Q * Rabs b) by nra.
  assert (Size : within (t * i) (3.4 * u * Q)).
  { apply Rabs_le_inv, (Rmult_le_reg_r _ _ _ N). rewrite <- Rabs_mult. apply Rabs_le. linear. }
  pose proof (rnd_off _ _ Size).
  assert (Off : within (rnd (t * i) - t * i) (3.5 * u * u * Q)) by linear.
  pose proof (within_mul Off (within_abs b)). split; linear.
Qed.

Section Quotient.
Variables (fused : bool) (a b q : R).
Hypotheses (divisor : b <> 0) (divisor_size : Rabs b <= pow2 1022).
Hypotheses (large : pow2 (-960) <= Rabs q) (large_product : pow2 (-960) <= Rabs q * Rabs b).
Hypothesis remainder : within (a - q * b) (u * (Rabs q * Rabs b)).

Definition quotient_low (la lb : R) :=
  rnd (rnd (rnd (rnd (a - q * b) + la) - rnd_unless fused (q * lb)) * rnd (1 / b)).

Definition quotient_radius (ra rb : R) :=
  rnd (rnd (Rabs (rnd (rnd (1 / b) + rnd (1 / b))) * rnd (ra + rnd_unless fused (Rabs q * rb))) +
       rnd_unless fused (Rabs q * pow2 (-100))).

Lemma quotient_low_error la lb : Rabs la <= u * Rabs a -> Rabs lb <= u * Rabs b ->
  within (quotient_low la lb) (3.5 * u * Rabs q) /\
  within ((q + quotient_low la lb) * (b + lb) - (a + la)) (20 * u * u * (Rabs q * Rabs b)).
Proof.
  intros La%Rabs_le_inv Lb%Rabs_le_inv. pose proof (negligible _ large_product) as Tiny.
  pose proof (within_mul (within_abs q) Lb) as Cross.
  pose proof (within_mul (within_abs q) (within_abs b)).
  assert (Rabs a <= (1 + u) * (Rabs q * Rabs b)) by (apply Rabs_le; linear).
  pose proof (rnd_off _ _ remainder). pose proof (rnd_unless_off fused _ _ Cross).
  pose proof (rnd_off (rnd (a - q * b) + la) (2.1 * u * (Rabs q * Rabs b)) ltac:(linear)).
  unfold quotient_low. set (t := rnd (rnd (a - q * b) + la) - _).
  pose proof (rnd_off t (3.2 * u * (Rabs q * Rabs b)) ltac:(unfold t; linear)).
  destruct (scaled_back (rnd t) (rnd (1 / b)) b (Rabs q)) as [Size Back];
    auto using inverse_close; [unfold t in *; linear |].
  pose proof (within_mul Size Lb). split; [easy | unfold t in *; linear].
Qed.

Lemma quotient_radius_covers ra rb : 0 <= ra -> 0 <= rb ->
  2 * (1 - 6 * u) * (ra + Rabs q * rb) + 60 * u * u * (Rabs q * Rabs b) <=
  quotient_radius ra rb * Rabs b.
Proof.
  intros Pa Pb. pose proof (negligible _ large_product). pose proof (negligible _ large).
  pose proof (inverse_close b divisor divisor_size) as I. pose proof (Rabs_pos b) as B.
  unfold quotient_radius. rewrite double_twice, roundoff_units by apply rnd_is_double.
  assert (J : 2 * (1 - u) <= Rabs (2 * rnd (1 / b)) * Rabs b)
    by (rewrite <- Rabs_mult; eapply Rle_trans, Rle_abs; linear).
  pose proof (Rabs_pos (2 * rnd (1 / b))) as Pj. set (j := Rabs (2 * _)) in *. clearbody j. clear I.
  assert (Round : forall f x, 0 <= x ->
                  0 <= rnd_unless f x /\ (1 - u) * x - tiny <= rnd_unless f x).
  { intros f x P. pose proof (rnd_unless_off f x x). split; [now apply rnd_unless_nonneg | lra]. }
  pose proof (Rmult_le_pos _ _ (Rabs_pos q) Pb) as P. destruct (Round fused _ P).
  destruct (Round false (ra + rnd_unless fused (Rabs q * rb))) as [Pw ?]; [lra |].
  cbn [rnd_unless] in *. set (w := rnd (ra + _)) in *.
  destruct (Round false _ (Rmult_le_pos _ _ Pj Pw)).
  destruct (Round fused (Rabs q * (64 * u * u))); [linear |]. cbn [rnd_unless] in *.
  destruct (Round false (rnd (j * w) + rnd_unless fused (Rabs q * (64 * u * u)))); [lra |].
  cbn [rnd_unless] in *. set (r := rnd (rnd (j * w) + _)) in *. clear Round.
  assert (R : (1 - 2 * u) * (j * w) + 63 * u * u * Rabs q <= r)
    by (pose proof (Rmult_le_pos _ _ Pj Pw); linear).
  apply (Rmult_le_compat_r _ _ _ B) in R. apply (Rmult_le_compat_r _ _ _ Pw) in J. linear.
Qed.

(* The exact divisor is at least about half the computed one. *)
Theorem quotient_error e la ra X lb rb Y : 256 * u <= e <= / 256 ->
  Rabs la <= u * Rabs a -> Rabs lb <= u * Rabs b -> 0 <= ra -> 0 <= rb -> 2 * rb <= Rabs b ->
  Rabs (a + la - X) <= (1 + e) * ra -> Rabs (b + lb - Y) <= (1 + e) * rb ->
  Rabs (q + quotient_low la lb - X / Y) <= (1 + 4 * e) * quotient_radius ra rb.
Proof.
  intros E La Lb Pa Pb Signed Ea%Rabs_le_inv Eb%Rabs_le_inv.
  destruct (quotient_low_error la lb La Lb) as [Size Low].
  pose proof (quotient_radius_covers ra rb Pa Pb) as Radius.
  revert Size Low Radius. generalize (quotient_low la lb) (quotient_radius ra rb).
  intros l r Size Low Radius. pose proof (Rabs_pos_lt _ divisor) as B. pose proof (Rabs_pos q) as Q.
  clear La large large_product remainder divisor_size.
  assert (Half : (1 - e - 2 * u) / 2 * Rabs b <= Rabs Y).
  { assert (e * (2 * rb) <= e * Rabs b) by (apply Rmult_le_compat_l; linear).
    apply Rabs_le_inv in Lb. clear - H Eb Lb Signed. unfold u in *. split_Rabs; lra. }
  assert (Y' : 0 < Rabs Y) by (clear - Half E B; unfold u in *; nra).
  assert (Y <> 0) by (intros ->; rewrite Rabs_R0 in Y'; lra).
  assert (Sum : within (q + l) ((1 + 4 * u) * Rabs q)) by (pose proof (within_abs q); linear).
  pose proof (within_mul Sum Eb) as Doubt.
  pose proof (Rmult_le_pos _ _ Q Pb) as W. pose proof (Rmult_le_pos _ _ Q (Rabs_pos b)) as P.
  assert (Pr : 0 <= r * Rabs b) by linear. assert (0 <= r) by (clear - Pr B; nra).
  apply (Rmult_le_reg_r _ _ _ Y'). rewrite <- Rabs_mult.
  replace ((q + l - X / Y) * Y) with ((q + l) * Y - X) by now field.
  apply Rle_trans with ((1 + 1.5 * e) / 2 * (r * Rabs b)).
  - apply (Rmult_le_compat_l ((1 + 1.5 * e) / 2)) in Radius; [| linear].
    assert (256 * u * ra <= e * ra /\ 256 * u * (Rabs q * rb) <= e * (Rabs q * rb) /\
            0 * (Rabs q * Rabs b) <= e * (Rabs q * Rabs b))
      by (repeat split; apply Rmult_le_compat_r; linear).
    apply Rabs_le. linear.
  - apply (Rmult_le_compat_l ((1 + 4 * e) * r)) in Half; [| apply Rmult_le_pos; linear].
    assert (C : (1 + 1.5 * e) / 2 <= (1 + 4 * e) * ((1 - e - 2 * u) / 2))
      by (clear - E; unfold u in *; nra).
    apply (Rmult_le_compat_r _ _ _ Pr) in C. lra.
Qed.

End Quotient.

Lemma own_roundoff k fused c x : (-1022 <= k)%Z -> 0 <= c -> pow2 (k + 100) <= x ->
  pow2 k <= rnd (c + rnd_unless fused (x * pow2 (-100))).
Proof.
  intros K C L%(Rmult_le_compat_r (pow2 (-100))); [| apply bpow_ge_0].
  rewrite <- bpow_plus, <- Z.add_assoc, Z.add_0_r in L. apply rnd_at_least; [lia |].
  pose proof (rnd_at_least k _ ltac:(lia) L). destruct fused; cbn [rnd_unless]; lra.
Qed.

Theorem root_error fused a q l r X : 0 < q <= pow2 1022 -> pow2 (-960) <= q ->
  pow2 (-960) <= q * q -> within (a - q * q) (2.1 * u * (q * q)) ->
  Rabs l <= u * a -> 0 <= r -> 2 * r <= a -> Rabs (a + l - X) <= 257 / 256 * r ->
  Rabs (q + rnd (rnd (rnd (rnd (a - q * q) + l) * rnd (1 / q)) * / 2) - sqrt X) <=
  rnd (rnd (r * rnd (1 / q)) + rnd_unless fused (q * pow2 (-100))).
Proof.
  intros [Q Top] Large Tiny%negligible Rest L%Rabs_le_inv P Signed E%Rabs_le_inv.
  pose proof (negligible _ Large) as Tiny'. rewrite roundoff_units.
  pose proof (inverse_close q ltac:(lra)) as I. rewrite Rabs_pos_eq in I by lra. specialize (I Top).
  set (i := rnd (1 / q)) in *. clearbody i. pose proof (rnd_off _ _ Rest).
  pose proof (rnd_off (rnd (a - q * q) + l) (3.2 * u * (q * q)) ltac:(linear)).
  set (t := rnd (rnd _ + l)) in *.
  destruct (scaled_back t i q q) as [Size Back]; rewrite ?(Rabs_pos_eq q) in * by lra;
    try easy; [lra | linear |].
  pose proof (rnd_off (rnd (t * i) * / 2) (1.75 * u * q) ltac:(linear)).
  set (m := rnd (rnd (t * i) * / 2)) in *.
  assert (Halved : within (m - rnd (t * i) * / 2) (2 * u * u * q)) by linear.
  assert (M : within m (2 * u * q)) by linear. assert (Own : within q q) by linear.
  pose proof (within_mul Halved Own). pose proof (within_mul M M).
  assert (Square : within ((q + m) * (q + m) - X) (22 * u * u * (q * q) + 257 / 256 * r)) by linear.
  assert (Room : 0.4 * (q * q) <= X) by linear.
  assert (Pi : 0 <= r * i) by (apply Rmult_le_pos; clear - P I Q; unfold within, u in *; nra).
  pose proof (rnd_off (r * i) (r * i) ltac:(lra)) as O1. pose proof (rnd_nonneg _ Pi) as P1.
  pose proof (rnd_unless_off fused (q * (64 * u * u)) (q * (64 * u * u)) ltac:(linear)) as O2.
  set (s := rnd (r * i) + _). pose proof (rnd_off s s ltac:(unfold s; linear)) as O3.
  assert (Radius : 0.99 * (r * i) + 60 * u * u * q <= rnd s) by (unfold s in *; linear).
  clearbody s m. clear - Radius Square Room M Q I P Pi.
  rewrite <- (sqrt_sqrt X) in Square, Room by nra. pose proof (sqrt_pos X) as W.
  set (w := sqrt X) in *. clearbody w. assert (Sum : 1.5 * q <= q + m + w).
  { assert (0.6 * q <= w) by (clear - Room W Q; nra). linear. }
  apply (Rmult_le_reg_r (1.5 * q)); [lra |].
  apply Rle_trans with (Rabs ((q + m - w) * (q + m + w))).
  { rewrite Rabs_mult. apply Rmult_le_compat_l; [apply Rabs_pos | rewrite Rabs_pos_eq; lra]. }
  apply (Rmult_le_compat_r q) in Radius; [| lra]. pose proof (within_mul I (within_abs r)) as IR.
  rewrite (Rabs_pos_eq r P) in IR. assert (0 <= q * q) by (clear; nra). apply Rabs_le. linear.
Qed.
