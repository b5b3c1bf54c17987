(* What the stage for special values learns from a step that is not in doubt: its sign, or even a
   relative error. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Errors Range Contract Values Machine SpecialSteps.
Open Scope R_scope.

(* The step is less than a share of 2^k of its magnitude. *)
Definition is_in_doubt (v m : value) (k : Z) : bool :=
  v_less (v_abs v) (to_double (v_mul m (v_const 1 k))).

Definition can_be_tested (K : known) (k : Z) : bool :=
  is_moderate (fst (range K) + k, snd (range K) + k)%Z && is_small (count K).

Lemma beyond_doubt K v t m r x s k : can_be_tested K k = true -> close K v t m x s ->
  is_in_doubt (Finite v t) (Finite m r) k = false ->
  exists size, within (count K) size v x /\ (size = 0 -> m = 0) /\
               size * bpow radix2 k <= Rabs v * growth (S (count K)).
Proof.
  intros [M _]%andb_prop [_ [F _] (size & W & N) _ _ _]. unfold is_in_doubt.
  cbn [v_mul v_const v_abs Z.eqb Z.ltb Z.compare]. rewrite Rmult_1_l, xorb_false_r.
  destruct (rounded_fitting _ _ r M (fits_mul _ _ _ _ F (fits_power k))) as (-> & _ & R).
  cbn [v_less]. case Rlt_bool_spec; [easy | intros L _]. exists size.
  split. exact W. split. apply (near_sign _ _ _ N).
  apply (near_mul 0 _ _ _ _ _ (near_refl 0 (bpow radix2 k))) in N.
  rewrite !(Rmult_comm (bpow _ _)) in N. apply (near_trans 1 _ _ _ _ R), near_bounds in N as [N _].
  - apply (Rle_trans _ _ _ N), Rmult_le_compat_r, L. apply Rle_trans with 1, growth_ge_1. lra.
  - apply Rmult_le_pos; eauto using size_not_negative, bpow_ge_0.
Qed.

Definition shows_sign (K : known) (k : Z) : bool :=
  can_be_tested K k && (Z.of_nat (count K) <? 2 ^ (53 + k))%Z.

Lemma share_outweighs n k : is_small n = true -> (Z.of_nat n < 2 ^ (53 + k))%Z ->
  (growth n - 1) * growth (S n) < bpow radix2 k.
Proof.
  intros Small%small_count L.
  assert (P : (0 <= 53 + k)%Z) by (apply Z.nlt_ge; intros N; rewrite Z.pow_neg_r in L; lia).
  apply Zlt_le_succ, IZR_le in L. rewrite succ_IZR, <- INR_IZR_INZ in L.
  rewrite (IZR_Zpower radix2), bpow_plus in L by easy.
  change (bpow radix2 53) with 9007199254740992 in L.
  pose proof (growth_linear n ltac:(lra)) as G. pose proof (growth_ge_1 n).
  apply Rle_lt_trans with ((growth n - 1) * (1 + / 1000000000)); [apply Rmult_le_compat_l |];
    change (growth (S n)) with ((1 + u) * growth n); unfold u in *; lra.
Qed.

Definition with_true_sign (K : known) : known :=
  Known (count K) (relative K) true (never_negative K) (bits K) (range K).

Lemma sign_beyond_doubt K v m X k : shows_sign K k = true -> is_in_doubt v m k = false ->
  is_consistent v -> is_consistent X -> stands_for K v m X -> stands_for (with_true_sign K) v m X.
Proof.
  intros [T L%Z.ltb_lt]%andb_prop D Cv Cx H. destruct H as [| | v t m r x s C]; constructor; auto.
  split; try apply C. intros _.
  destruct (beyond_doubt _ _ _ _ _ _ _ _ T C D) as (size & W & Z & B).
  destruct (size_not_negative _ _ _ _ W) as [P | P]; [| apply C; auto].
  apply andb_prop in T as [_ T]. apply (share_outweighs _ _ T) in L. destruct W as [_ W].
  assert (E : Rabs (v - x) < Rabs v).
  { apply (Rle_lt_trans _ _ _ W). pose proof (growth_ge_1 (S (count K))) as G.
    apply (Rmult_lt_reg_r (growth (S (count K)))). lra. clear - P L B. nra. }
  clear - E Cv Cx. revert E. unfold Rabs.
  destruct t, s; cbn in *; do 2 destruct Rcase_abs; split; easy || lra.
Qed.

Definition well_conditioned (K : known) : known :=
  of_relative (count K * 1024 + 1) (never_negative K) (range K).

Definition shows_conditioning (K : known) (k : Z) : bool :=
  (k =? -10)%Z && can_be_tested K k && is_small (count (well_conditioned K)).

Lemma conditioned_beyond_doubt K v m X k : has_sign K = true -> shows_conditioning K k = true ->
  is_in_doubt v m k = false -> stands_for K v m X -> stands_for (well_conditioned K) v (v_abs v) X.
Proof.
  intros Signed [[->%Z.eqb_eq T]%andb_prop Small]%andb_prop D H.
  destruct H as [| | v t m r x s C]; try now constructor.
  destruct (beyond_doubt _ _ _ _ _ _ _ _ T C D) as (size & W & _ & B).
  destruct C as [[F _] _ _ _ [-> _] P]; auto. apply own_size; [easy | | exact P].
  apply andb_prop in T as [_ T]. apply (well_conditioned_near (count K) (count K) _ size); auto.
  - cbn [count well_conditioned of_relative]. rewrite plus_INR, mult_INR.
    now rewrite (INR_IZR_INZ 1024).
  - change (bpow radix2 (-10)) with (/ 1024) in B. lra.
Qed.

(* A step with its true sign is special just if the exact value is, and is then that value. *)
Lemma special_is_exact K v m X : has_sign K = true -> stands_for K v m X ->
  is_special v = true -> X = v.
Proof.
  intros Signed [| | v' t m' r x s [_ _ _ _ [-> Z] _]]; auto. cbn.
  case Req_bool_spec; [intros E _ | easy]. f_equal. now rewrite E, (proj2 Z E).
Qed.

(* The gap of a >= b is NaN for equal infinities, and may be -0. *)
Definition slack_of (a b gap : value) : value :=
  v_select_less (whole 0) (v_abs gap) gap
    (v_select_less (whole (-1)) (to_double (v_add (v_abs a) (v_abs b))) (whole 0) NaN).

Lemma sizes_above_minus_one a b :
  v_less (whole (-1)) (to_double (v_add (v_abs a) (v_abs b))) =
  match a, b with NaN, _ | _, NaN => false | _, _ => true end.
Proof.
  destruct a as [| | x s], b as [| | y t]; try easy. cbn.
  assert (P : 0 <= Rabs x + Rabs y) by auto using Rplus_le_le_0_compat, Rabs_pos. case Rlt_bool.
  - apply (nearest_le Binary64) in P. rewrite nearest_0 in P. apply Rlt_bool_true. lra.
  - case Rcompare_spec; easy || lra.
Qed.

Lemma slack_is_exact A B K a m X b n Y gap size :
  stands_for A a m X -> stands_for B b n Y -> has_sign K = true ->
  stands_for K gap size (v_sub X Y) -> is_special (slack_of a b gap) = true ->
  v_slack X Y = slack_of a b gap.
Proof.
  intros Ha Hb Signed H. unfold slack_of, v_select_less. rewrite sizes_above_minus_one.
  assert (E : is_finite_value (v_sub X Y) = false -> gap = v_sub X Y) by now destruct H.
  destruct Ha as [| [] ? _ | ? ? ? ? x ? _], Hb as [| [] ? _ | ? ? ? ? y ? _];
    try (rewrite (E eq_refl); reflexivity).
  clear E. inversion_clear H as [| | g ? ? ? ? ? C].
  destruct (if_signed _ _ _ _ _ _ C) as [_ Z]; auto.
  unfold v_slack. cbn [v_less v_abs whole v_equal].
  case Rlt_bool_spec; intros G.
  - cbn [is_special]. rewrite Req_bool_false. easy. intros ->. rewrite Rabs_R0 in G. lra.
  - apply Rabs_le_inv in G. rewrite (Req_bool_true x y). easy. lra.
Qed.
