(* Errors in a sum that can cancel, counted in roundings of the sum of its terms' sizes. *)
From Coq Require Import Reals ZArith Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near.
Open Scope R_scope.

Definition within (n : nat) (size x X : R) : Prop :=
  Rabs X <= size /\ Rabs (x - X) <= (growth n - 1) * size.

Lemma near_within n x X : near n x X -> within n (Rabs X) x X.
Proof. split. lra. now apply near_error. Qed.

Lemma within_opp n s x X : within n s x X -> within n s (- x) (- X).
Proof. unfold within. replace (- x - - X) with (- (x - X)) by ring. now rewrite !Rabs_Ropp. Qed.

Lemma within_abs n s x X : within n s x X -> within n s (Rabs x) (Rabs X).
Proof. intros [S E]. pose proof (Rabs_triang_inv2 x X). split. now rewrite Rabs_Rabsolu. lra. Qed.

Lemma within_add n m s t x X y Y :
  within n s x X -> within m t y Y -> within (max n m) (s + t) (x + y) (X + Y).
Proof.
  intros [Sx Ex] [Sy Ey]. apply Rabs_le_inv in Sx, Ex, Sy, Ey.
  pose proof (growth_le _ _ (Nat.le_max_l n m)). pose proof (growth_le _ _ (Nat.le_max_r n m)).
  assert (0 <= s /\ 0 <= t) as [] by lra. split; apply Rabs_le; nra.
Qed.

Lemma within_size n s x X : within n s x X -> Rabs x <= growth n * s.
Proof. intros [S E]. apply Rabs_le_inv in S, E. apply Rabs_le. lra. Qed.

Lemma within_mul n m s t x X y Y :
  within n s x X -> within m t y Y -> within (n + m) (s * t) (x * y) (X * Y).
Proof.
  intros [Sx Ex] W. pose proof (within_size _ _ _ _ W) as size. destruct W as [Sy Ey].
  split. now apply abs_mul_le.
  replace (x * y - X * Y) with ((x - X) * y + X * (y - Y)) by ring.
  eapply Rle_trans. apply Rabs_triang. rewrite growth_add.
  pose proof (abs_mul_le _ _ _ _ Ex size). pose proof (abs_mul_le _ _ _ _ Sx Ey). lra.
Qed.

Lemma within_rounded n s r x X : near 1 r x -> within n s x X -> within (S n) s r X.
Proof.
  intros N W. pose proof (within_size _ _ _ _ W). destruct W as [S E]. split. exact S.
  apply near_error, Rabs_le_inv in N. apply Rabs_le_inv in E. apply Rabs_le.
  unfold growth in *. simpl pow in *. generalize dependent ((1 + u) ^ n). unfold u in *. intros.
  lra.
Qed.

(* Up to such a count, all terms of higher order are worth a sixteenth of a rounding. *)
Definition is_small (n : nat) : bool := (Z.of_nat n <=? 4194304)%Z.

Lemma small_count n : is_small n = true -> 0 <= INR n <= 4194304.
Proof. intros S%Z.leb_le%IZR_le. rewrite <- INR_IZR_INZ in S. auto using pos_INR. Qed.

Lemma growth_linear n : INR n <= 16777216 ->
  1 + INR n * u <= growth n <= 1 + INR n * u * (1 + / 268435456).
Proof.
  induction n. { unfold growth. simpl. lra. }
  rewrite S_INR. intros small. pose proof (pos_INR n). assert (I := IHn ltac:(lra)).
  change (growth (S n)) with ((1 + u) * growth n). unfold u in *. lra.
Qed.

(* A sum that is more than its magnitude over 1024 has a relative error after all. *)
Lemma well_conditioned_near n j N size x X :
  INR N = INR n * 1024 + 1 -> is_small N = true -> is_small j = true ->
  within n size x X -> size <= Rabs x * 1024 * growth (S j) -> near N x X.
Proof.
  intros count SN%small_count Sj%small_count [_ E] guard. pose proof (pos_INR n).
  pose proof (growth_linear n ltac:(lra)) as Gn. pose proof (growth_linear N ltac:(lra)) as [GN _].
  pose proof (growth_linear (S j)) as Gj. rewrite S_INR in Gj. specialize (Gj ltac:(lra)).
  set (d := (INR N - / 2) * u).
  assert (error : Rabs (x - X) <= d * Rabs x).
  { pose proof (Rabs_pos x) as P. pose proof (growth_ge_1 n).
    apply Rle_trans with ((growth n - 1) * (Rabs x * 1024 * (1 + / 1000000000))).
    - apply (Rle_trans _ _ _ E), Rmult_le_compat_l, (Rle_trans _ _ _ guard), Rmult_le_compat_l;
        unfold u in *; lra.
    - assert (D : (growth n - 1) * 1024 * (1 + / 1000000000) <= d) by (unfold d, u in *; lra).
      clear - P D. nra. }
  assert (bounds : 0 <= d <= / 2 /\ 1 + d <= growth N /\ 1 <= (1 - d) * growth N).
  { assert (0 <= d <= / 2 /\ 1 + d <= growth N) by (unfold d, u in *; lra).
    repeat split; try lra. apply Rle_trans with ((1 - d) * (1 + INR N * u)).
    - unfold d, u. clear - SN. nra.
    - apply Rmult_le_compat_l; lra. }
  clearbody d. clear - error bounds. apply Rabs_le_inv in error. apply near_sym.
  assert (positive : forall y Y, 0 <= y -> - (d * y) <= y - Y <= d * y -> near N Y y).
  { clear error. intros y Y P E. apply near_bounds. exact P. split; [|nra].
    apply Rle_trans with ((1 - d) * y * growth N); [| apply Rmult_le_compat_r]; nra. }
  destruct (Rle_or_lt 0 x).
  - rewrite Rabs_pos_eq in error by easy. auto.
  - rewrite Rabs_left in error by easy. rewrite <- (Ropp_involutive x), <- (Ropp_involutive X).
    apply near_opp, positive; lra.
Qed.
