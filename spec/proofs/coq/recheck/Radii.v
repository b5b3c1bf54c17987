(* Sums of products that are not negative, as radii are. Such a sum has a relative error even if one
   of its products underflows, as long as the sum does not. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range Errors.
Open Scope R_scope.

Lemma small_le n m : is_small m = true -> (n <= m)%nat -> is_small n = true.
Proof. unfold is_small. rewrite !Z.leb_le. lia. Qed.

Lemma near_close n x X : is_small n = true -> 0 <= X -> near n x X -> 0.999 * X <= x <= 1.001 * X.
Proof.
  intros S%small_count P [low high]%near_bounds; [|exact P].
  assert (1 <= growth n <= 1.001) by (pose proof (growth_linear n ltac:(lra)); unfold u in *; lra).
  assert (0 <= x) by nra. split; nra.
Qed.

Lemma power_plus j k : bpow radix2 (Z.pos j + k) = IZR (2 ^ Z.pos j) * bpow radix2 k.
Proof. now rewrite bpow_plus, (IZR_Zpower radix2). Qed.

(* Zero, or between two powers of two. *)
Definition size_between (low high : Z) (T : R) : Prop :=
  (T = 0 \/ bpow radix2 low <= T) /\ 0 <= T <= bpow radix2 high.

Lemma size_wider l h low high T :
  size_between l h T -> (low <= l)%Z -> (h <= high)%Z -> size_between low high T.
Proof. intros S L%(bpow_le radix2) H%(bpow_le radix2). unfold size_between in *. lra. Qed.

Lemma size_zero low high : size_between low high 0.
Proof. pose proof (bpow_ge_0 radix2 high). unfold size_between. lra. Qed.

Lemma size_add l h m k A B : size_between l h A -> size_between m k B ->
  size_between (Z.min l m) (1 + Z.max h k) (A + B).
Proof.
  intros S T. apply (size_wider _ _ (Z.min l m) (Z.max h k)) in S, T; try lia.
  unfold size_between in *. rewrite power_plus. simpl (IZR _). lra.
Qed.

Lemma size_mul l h m k A B :
  size_between l h A -> size_between m k B -> size_between (l + m) (h + k) (A * B).
Proof.
  intros [S S'] [T T']. unfold size_between. rewrite !bpow_plus. split; [|split; nra].
  pose proof (bpow_ge_0 radix2 l). pose proof (bpow_ge_0 radix2 m).
  destruct S as [-> | S]; [left; ring|]. destruct T as [-> | T]; [left; ring | right].
  now apply Rmult_le_compat.
Qed.

Lemma size_near n low high x T : is_small n = true -> near n x T -> size_between low high T ->
  size_between (low - 1) (high + 1) x.
Proof.
  intros S N B. apply (near_close _ _ _ S) in N; [|apply B]. unfold size_between, Z.sub in *.
  rewrite !bpow_plus. change (bpow radix2 1) with 2. change (bpow radix2 (- (1))) with (/ 2). lra.
Qed.

Notation moderate := (size_between (-1020) 1020).

Lemma moderate_margins : 4 * bpow radix2 (-1022) = bpow radix2 (-1020) /\ 0 < bpow radix2 (-1022) /\
  8 * bpow radix2 1020 = bpow radix2 1023 /\ 1 <= bpow radix2 1020.
Proof.
  repeat split; [symmetry; apply (power_plus 2 (-1022)) | apply bpow_gt_0 |
                 symmetry; apply (power_plus 3 1020) | apply (bpow_le radix2 0); lia].
Qed.

Section Radii.
Variable input : nat -> R.
Notation computed := (computed input).
Notation finite := (finite input).

Record approximates (n : nat) (e : expr) (T : R) : Prop := {
  is_finite : finite e; is_near : near n (computed e) T; not_negative : 0 <= T }.

Lemma approximates_le n m e T : approximates n e T -> (n <= m)%nat -> approximates m e T.
Proof. intros [] L. split; eauto using near_le. Qed.

Lemma approximates_itself e : finite e -> 0 <= computed e -> approximates 0 e (computed e).
Proof. split; auto using near_refl. Qed.

Lemma finite_bound e : finite e -> Rabs (computed e) <= bpow radix2 1023.
Proof. destruct e; now intros []. Qed.

Lemma approximates_size e : finite e -> approximates 0 (Abs e) (Rabs (computed e)).
Proof.
  intros F. apply (approximates_itself (Abs e)), Rabs_pos. split; [|exact F].
  cbn [Expression.computed]. rewrite Rabs_Rabsolu. now apply finite_bound.
Qed.

Lemma approximates_constant m k : 0 <= IZR m * bpow radix2 k <= 1 ->
  approximates 0 (Const m k) (IZR m * bpow radix2 k).
Proof.
  intros B. apply (approximates_itself (Const m k)), B. split; [|exact I].
  pose proof moderate_margins. apply Rabs_le. cbn [Expression.computed]. lra.
Qed.

Lemma moderate_rounding n x T : is_small n = true -> moderate T -> near n x T ->
  Rabs (rnd x) <= bpow radix2 1023 /\ near (S n) (rnd x) T.
Proof.
  intros S [A B] N. pose proof (near_close _ _ _ S (proj1 B) N). pose proof moderate_margins. split.
  - apply rnd_below, Rabs_le; [lia | lra].
  - refine (near_trans 1 _ _ _ _ (rnd_near _ _) N). rewrite Rabs_pos_eq; lra.
Qed.

Lemma approximates_add i j a b A B : approximates i a A -> approximates j b B ->
  is_small (max i j) = true -> moderate (A + B) -> approximates (S (max i j)) (Add a b) (A + B).
Proof.
  intros [Fa Na Pa] [Fb Nb Pb] S M.
  destruct (moderate_rounding _ (computed a + computed b) _ S M) as [bound N].
  { apply near_add; auto; (eapply near_le; [|eassumption]); lia. }
  split; [exact (conj bound (conj Fa Fb)) | exact N | lra].
Qed.

Lemma approximates_mul i j a b A B : approximates i a A -> approximates j b B ->
  is_small (i + j) = true -> moderate (A * B) -> approximates (S (i + j)) (Mul a b) (A * B).
Proof.
  intros [Fa Na Pa] [Fb Nb Pb] S M.
  destruct (moderate_rounding _ _ _ S M (near_mul _ _ _ _ _ _ Na Nb)) as [bound N].
  split; [exact (conj bound (conj Fa Fb)) | exact N | apply M].
Qed.

Lemma approximates_plus_product r k i j c a b C A B : let n := max k (i + j) in
  approximates k c C -> approximates i a A -> approximates j b B ->
  is_small (2 + n) = true -> moderate (C + A * B) ->
  approximates (3 + n) (Add c (Times r a b)) (C + A * B).
Proof.
  intros n [Fc Nc Pc] [Fa Na Pa] [Fb Nb Pb] S M. pose proof moderate_margins as margins.
  assert (Sn : is_small n = true) by (apply (small_le _ _ S); lia).
  assert (P : 0 <= A * B) by (apply Rmult_le_pos; assumption).
  pose proof (near_mul _ _ _ _ _ _ Na Nb) as Np.
  apply (near_le _ n) in Nc, Np; try (unfold n; lia). clearbody n.
  pose proof (near_add _ _ _ _ _ Pc P Nc Np) as N.
  pose proof (near_close _ _ _ Sn Pc Nc). pose proof (near_close _ _ _ Sn P Np).
  set (p := computed a * computed b) in *. pose proof M as [above below].
  assert (E : Rabs (computed (Times r a b) - p) <= u * (computed c + p)).
  { destruct r; cbn [Expression.computed]; fold p; [|apply Rabs_le; unfold u; lra].
    destruct above; [|apply rnd_error, Rabs_le; lra].
    replace p with 0 by lra. rewrite rnd_0. apply Rabs_le. unfold u. lra. }
  apply Rabs_le_inv in E. unfold u in E.
  destruct (moderate_rounding _ (computed c + computed (Times r a b)) _ S M) as [bound total].
  { refine (near_trans 2 _ _ _ _ _ N). apply near_bounds; unfold growth, u; lra. }
  split; [| exact total | lra]. refine (conj bound (conj Fc (conj _ (conj Fa Fb)))).
  apply Rabs_le. lra.
Qed.

End Radii.
