(* An exact value enters the steps in pairs as its first two words, with a radius for the rest. *)
From Coq Require Import Reals ZArith List Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import MeasuredPairs MeasuredBall MeasuredSteps.
From Truevec Require Import BitRanges Near Contract Values Machine.
From Truevec Require Import Expansions Words Sweeps ExactSteps.
Import ListNotations.
Open Scope R_scope.

Definition triple_of (a : value * value * value) : triple :=
  Triple (fst (fst a)) (snd (fst a)) (snd a).

Lemma word_is lowest k a : is_word lowest a -> Rabs (real_of a) <= pow2 k -> is k a (real_of a).
Proof. intros A B. exists (sign_of a). split; [apply (word_parts A) | now destruct A]. Qed.

Lemma sum_of_sizes lowest words : (-969 <= lowest)%Z -> Forall (is_word lowest) words ->
  2 * mass words <= pow2 999 ->
  let radius := fold_left (fun bound word => (bound + size word)%word) words zero in
  is_word lowest radius /\ near (length words) (real_of radius) (mass words) /\
  0 <= real_of radius <= 2 * mass words.
Proof.
  intros Low. induction words as [| word earlier IH] using rev_ind.
  { intros _ _. cbn [fold_left]. rewrite zero_is. cbn. split; [apply zero_word |].
    split; [apply near_refl | lra]. }
  rewrite Forall_app, Forall_cons_iff, mass_app, fold_left_app, app_length, Nat.add_comm.
  cbn [mass fold_left length]. rewrite Rplus_0_r. intros (All & Word & _) Small.
  pose proof (Rabs_pos (real_of word)). destruct (IH All) as (Radius & Near & ? & ?); [lra |].
  set (radius := fold_left _ earlier _) in *.
  destruct (grown_rest _ _ _ Radius Word) as (Grown & ? & ?); [lra .. |].
  split; [easy | split; [| lra]]. destruct (size_word _ _ Word) as [Size E].
  destruct (plus_word _ _ _ Radius Size) as [_ ->]. { rewrite E, Rabs_pos_eq; lra. }
  eapply near_trans.
  - apply rnd_near, multiple_zero_or_large, (multiple_weaken lowest); [lia |].
    apply multiple_sum; [apply Radius | apply Size].
  - rewrite E. apply near_add; auto using mass_positive, near_refl.
Qed.

Lemma few_roundings n r x : (n <= 8)%nat -> 0 <= x -> 0 <= r -> near n r x ->
  x <= (1 + pow2 (-45)) * r.
Proof.
  intros Few X R [Near _]%(near_le _ 8)%near_bounds; [| easy ..].
  apply (Rle_trans _ _ _ Near). rewrite Rmult_comm. apply Rmult_le_compat_r; [easy |].
  unfold growth, u. cbn. lra.
Qed.

Lemma keeping_zero lowest a b : is_word lowest a -> is_word lowest b ->
  Rabs (real_of a + real_of b) <= pow2 999 -> let sum := (a - (zero - b))%word in
  is_word lowest sum /\ real_of sum = rnd (real_of a + real_of b) /\
  (real_of a = 0 -> real_of b = 0 -> sign_of sum = sign_of a).
Proof.
  intros A (B & Opposite & _)%negated_word Small. rewrite zero_is.
  change (a - (Finite 0 false - b))%word with (plus a (v_neg (plus (Finite 0 false) (v_neg b)))).
  destruct (plus_word _ _ _ (zero_word _ false) B) as [(C & Back & Sign)%negated_word Exact];
    cbn [real_of] in *; rewrite Rplus_0_l in *; [apply B |].
  rewrite Exact, rnd_of_double, Opposite, Ropp_involutive in Back by apply B.
  destruct (plus_word _ _ _ A C) as [Sum Rounded]; rewrite Back in *; [easy |].
  split; [easy | split; [easy |]]. intros Za Zb.
  rewrite (sign_of_plus _ _ _ A C), Sign, (sign_of_plus _ _ _ (zero_word _ false) B)
    by (cbn [real_of]; lra).
  apply andb_true_r.
Qed.

Theorem pair_of_words lowest highest v first others : (-969 <= lowest /\ highest <= 990)%Z ->
  is_exactly lowest v (Exactly first others) -> Rabs (real_of v) <= pow2 highest ->
  stands_for (known_grid lowest (2 + highest) None) (triple_of (pair_of (Exactly first others))) v.
Proof.
  intros [Low High] [Lost | E] Below.
  { left. left. cbn [triple_of pair_of MeasuredPairs.low fst snd]. unfold sum_residual.
    generalize (hd zero others). intros second. generalize (zero - second)%word. intros third.
    replace (first - third - first)%word with NaN;
      now destruct first as [| [] |], third as [| [] |]. }
  pose proof (words_mass E) as Mass. pose proof (words_consistent E) as Consistent.
  pose proof (first_is_word E) as First. destruct E as [All Few Steep ->].
  cbn [pair_of]. set (second := hd zero others). set (rest := tl others).
  assert (is_word lowest second /\ Forall (is_word lowest) rest /\ (length rest <= 8)%nat /\
          total others = real_of second + total rest /\
          mass others = Rabs (real_of second) + mass rest)
    as (Second & Rest & Fewer & Total & Split).
  { unfold second, rest. apply Forall_inv_tail in All. destruct All;
      cbn [hd tl total mass length] in *.
    - rewrite zero_is. cbn [real_of]. rewrite Rabs_R0. split; [apply zero_word |].
      repeat split; auto; lia || lra.
    - split; [easy |]. repeat split; auto. lia. }
  unfold is_steep in Steep. cbn [hd tl mass real_of] in Steep, Mass, Below. rewrite Split in *.
  assert (Top : pow2 (2 + highest) = 4 * pow2 highest) by apply bpow_plus.
  assert (pow2 (2 + highest) <= pow2 999) by (apply bpow_le; lia).
  pose proof (mass_positive rest). pose proof (Rabs_pos (real_of second)).
  pose proof (Rabs_triang (real_of first) (real_of second)).
  destruct (keeping_zero _ _ _ First Second) as (Sum & Rounded & Sign); [lra |].
  set (sum := (first - _)%word) in *.
  destruct (sum_residual_word _ _ _ _ First Second Sum Rounded) as [Residual Exact].
  destruct (sum_of_sizes _ _ Low Rest) as (Radius & Near & ? & ?); [lra |].
  pose proof (rnd_is_nearest (real_of first + real_of second) _ (word_is_double _ _ First))
    as Close.
  rewrite <- Rounded in Close. cbn [triple_of fst snd].
  eapply words_stand_for; cbn [MeasuredPairs.high MeasuredPairs.low bound].
  - apply (word_is _ _ _ Sum). clear - Close Mass Below Top Steep H0. split_Rabs; lra.
  - apply (word_is _ _ _ Residual). rewrite Exact, Rabs_minus_sym.
    replace (real_of first - _) with (- real_of second) in Close by ring.
    rewrite Rabs_Ropp in Close. lra.
  - apply (word_is _ _ _ Radius). rewrite Rabs_pos_eq; lra.
  - exact Consistent.
  - now rewrite Exact, Rplus_minus.
  - apply Sum.
  - apply Residual.
  - easy.
  - apply multiple_zero_or_large, Radius.
  - cbn [total]. rewrite Exact, Total. replace (_ - _) with (- total rest) by ring.
    rewrite Rabs_Ropp. apply Rle_trans with (1 := total_le_mass _).
    now apply few_roundings with (length rest).
  - intros _ Zero. apply Sign; clear - Close Steep Zero H0; split_Rabs; lra.
Qed.
