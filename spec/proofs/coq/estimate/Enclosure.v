(* One lemma for each way in which enclosure.inl forms two ends. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range Errors.
Open Scope R_scope.

(* X is between the ends, with room for n more roundings. *)
Definition ordered (n : nat) (low high X : R) : Prop :=
  forall f, factor n f -> low <= X * f <= high.
Definition spans (n : nat) (one other X : R) : Prop :=
  ordered n one other X \/ ordered n other one X.

Lemma spans_between n A B X : spans n A B X -> between A B X.
Proof. intros [O | O]; specialize (O 1 (factor_one n)); unfold between; lra. Qed.

Lemma spans_mul n A B X F : spans n A B X -> spans n (A * F) (B * F) (X * F).
Proof.
  intros [O | O]; destruct (Rle_or_lt 0 F); [left | right | right | left];
    intros f near_one; specialize (O f near_one); split; nra.
Qed.

Lemma ordered_near n k A B a b X :
  ordered (n + k) A B X -> near k a A -> near k b B -> ordered n a b X.
Proof.
  intros O Na Nb f F.
  assert (moved : forall g, factor k g -> A * g <= X * f <= B * g).
  { intros g G. specialize (O _ (factor_mul _ _ _ _ F (factor_inv _ _ G))). apply factor_pos in G.
    replace (X * f) with (X * (f * / g) * g) by (field; lra). split; nra. }
  destruct Na as (g & G & ->), Nb as (h & H & ->). split; now apply moved.
Qed.

Lemma spans_near n k A B a b X : spans (n + k) A B X -> near k a A -> near k b B -> spans n a b X.
Proof. intros [O | O] Na Nb; [left | right]; eapply ordered_near; eauto. Qed.

Lemma spans_one n low high : low * growth n <= 1 -> growth n <= high -> spans n low high 1.
Proof. intros L H. left. intros f [A B]. pose proof (growth_ge_1 n). split; nra. Qed.

Lemma spans_around n x X bound :
  Rabs (x - X) + (growth n - 1) * Rabs X <= bound -> spans n (x - bound) (x + bound) X.
Proof.
  intros B. left. intros f F.
  pose proof (Rabs_le_inv _ _ (abs_mul_le _ X _ _ (factor_error _ _ F) (Rle_refl _))).
  pose proof (Rabs_le_inv (x - X) _ (Rle_refl _)). lra.
Qed.

(* The margin is 2^e u. *)
Definition margin (e : Z) := Const 1 (e - 53).
Definition around_one (e sign : Z) := Const (2 ^ (53 - e) + sign) (e - 53).
Definition covers (e : Z) (n : nat) : bool :=
  (is_small n && (0 <=? e) && (e <=? 53) && (Z.of_nat n + 2 <=? 2 ^ e))%Z.

Definition enclose_relative (e : Z) (value : expr) :=
  (Mul value (around_one e (-1)), Mul value (around_one e 1)).
Definition enclose_cancelling (fused : bool) (e : Z) (value magnitude : expr) :=
  let bound := Times (negb fused) magnitude (margin e) in (Sub value bound, Add value bound).
Definition scaled (ends : expr * expr) (scale : expr) :=
  (Mul (fst ends) scale, Mul (snd ends) scale).

Section Ends.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Notation computed := (computed input).
Notation finite := (finite input).

Definition both_in_range (ends : expr * expr) := in_range (fst ends) && in_range (snd ends).

Definition ends_span (n : nat) (ends : expr * expr) (X : R) : Prop :=
  finite (fst ends) /\ finite (snd ends) /\ spans n (computed (fst ends)) (computed (snd ends)) X.

Lemma covers_sound e n : covers e n = true ->
  0 <= INR n <= 4194304 /\ (INR n + 2) * u <= computed (margin e) /\
  forall sign, computed (around_one e sign) = 1 + IZR sign * computed (margin e).
Proof.
  unfold covers. intros. split_checks. split. now apply small_count.
  cbn [Expression.computed margin around_one]. split.
  - unfold Z.sub. rewrite Rmult_1_l, bpow_plus, <- (IZR_Zpower radix2 e) by easy.
    apply Rmult_le_compat_r. apply bpow_ge_0. rewrite INR_IZR_INZ, <- plus_IZR. now apply IZR_le.
  - intros sign. rewrite plus_IZR, (IZR_Zpower radix2), Rmult_plus_distr_r, <- bpow_plus by lia.
    replace (53 - e + (e - 53))%Z with 0%Z by lia. simpl bpow at 1. ring.
Qed.

Lemma product_near a b k X : in_range (Mul a b) = true -> near k (computed b) X ->
  near (1 + k) (computed (Mul a b)) (computed a * X).
Proof.
  intros C N. apply (near_trans _ _ _ _ _ (last_step _ inputs _ C)), (near_mul 0).
  apply near_refl. exact N.
Qed.

Lemma span_relative n e value k X :
  both_in_range (enclose_relative e value) = true -> covers e (n + k) = true ->
  finite value -> near k (computed value) X -> ends_span n (enclose_relative e value) X.
Proof.
  intros [C D]%andb_prop (small & enough & constants)%covers_sound F N.
  unfold ends_span. cbn [fst snd enclose_relative] in *.
  split; [|split]; [unfold around_one in *; finite_steps ..|].
  assert (S : spans (n + (1 + k)) (computed (around_one e (-1))) (computed (around_one e 1)) 1).
  { pose proof (growth_linear (n + (1 + k))) as G. rewrite !plus_INR in *. simpl (INR 1) in G.
    specialize (G ltac:(lra)). rewrite !constants.
    assert (B : 1 <= growth (n + (1 + k)) <= 1 + computed (margin e)) by (unfold u in *; lra).
    apply spans_one; clear - B; nra. }
  apply (spans_mul _ _ _ _ X) in S. rewrite Rmult_1_l in S.
  apply (spans_near _ _ _ _ _ _ _ S); eapply near_trans; try (now apply last_step);
    cbn [unrounded]; rewrite Rmult_comm; apply (near_mul 0); auto using near_refl.
Qed.

Lemma span_scaled n ends scale k X Y : both_in_range (scaled ends scale) = true ->
  finite scale -> near k (computed scale) Y -> ends_span (n + (1 + k)) ends X ->
  ends_span n (scaled ends scale) (X * Y).
Proof.
  intros [C D]%andb_prop F N (F1 & F2 & S). unfold ends_span. cbn [fst snd scaled] in *.
  split; [|split]; [finite_steps ..|].
  eapply spans_near; [apply spans_mul, S | |]; now apply product_near.
Qed.

Lemma span_cancelling n fused e value magnitude j k size X :
  both_in_range (enclose_cancelling fused e value magnitude) = true -> covers e (n + k) = true ->
  is_small j = true -> finite value -> finite magnitude -> within k size (computed value) X ->
  size <= computed magnitude * growth (S j) ->
  ends_span n (enclose_cancelling fused e value magnitude) X.
Proof.
  intros [C D]%andb_prop (small & enough & _)%covers_sound J%small_count Fv Fm [S E] M.
  unfold ends_span. cbn [fst snd enclose_cancelling] in *.
  split; [|split]; [unfold margin in *; finite_steps ..|].
  eapply (spans_near _ 1); [| now apply last_step ..]. cbn [unrounded]. apply spans_around.
  set (bound := Times _ _ _) in *.
  assert (N : near 1 (computed bound) (computed magnitude * computed (margin e))).
  { apply (last_step _ inputs bound). clearbody bound. cbn [in_range] in C. now split_checks. }
  rewrite plus_INR in *. pose proof (pos_INR n). pose proof (pos_INR k). pose proof (Rabs_pos X).
  pose proof (growth_linear k ltac:(lra)) as Gk.
  pose proof (growth_linear (n + 1)) as Gn. pose proof (growth_linear (Datatypes.S j)) as Gj.
  rewrite plus_INR in Gn. rewrite S_INR in Gj. simpl (INR 1) in Gn.
  specialize (Gn ltac:(lra)). specialize (Gj ltac:(lra)).
  set (m := computed magnitude) in *. set (units := INR n + INR k) in *.
  assert (P : 0 <= m) by (pose proof (growth_ge_1 (Datatypes.S j)); clear - M S H1 H2; nra).
  assert (size <= m * (1 + / 1000000000))
    by (apply (Rle_trans _ _ _ M), Rmult_le_compat_l; unfold u in *; lra).
  apply Rle_trans with ((growth k + growth (n + 1) - 2) * size).
  { pose proof (growth_ge_1 (n + 1)) as G. clear - E S G. nra. }
  apply Rle_trans with ((units + 1.25) * u * (m * (1 + / 1000000000))).
  { apply Rmult_le_compat; unfold units, u in *; lra. }
  apply near_bounds in N as [N _]; [| apply Rmult_le_pos; unfold u in *; lra].
  apply (Rmult_le_compat_l m) in enough; [|exact P].
  assert (0 <= units * m <= 4194304 * m) by (clear - small P; nra).
  unfold growth, u in N, enough |- *. lra.
Qed.

Lemma span_encloses ends X : ends_span 0 ends X -> encloses input (fst ends) (snd ends) X.
Proof. intros (F & G & S%spans_between). easy. Qed.

End Ends.
