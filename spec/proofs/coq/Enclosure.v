(* One lemma for each way in which enclosure.inl forms two ends. *)
From Coq Require Import Reals ZArith List Bool Lra Lia Psatz.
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

Section Ends.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Notation computed := (computed input).
Notation exact := (exact input).

Definition ends_span (n : nat) (one other : expr) (X : R) : Prop :=
  in_range one = true -> in_range other = true -> spans n (computed one) (computed other) X.

Lemma product_near a b k X : in_range (Mul a b) = true -> near k (computed b) X ->
  near (1 + k) (computed (Mul a b)) (computed a * X).
Proof.
  intros C N. apply (near_trans _ _ _ _ _ (last_step _ inputs _ C)), (near_mul 0).
  apply near_refl. exact N.
Qed.

(* enclose_if_exact *)
Lemma span_given a : ends_span 0 (Given a) (Given a) (computed a).
Proof. intros _ _. left. intros f [A B]. unfold growth in *. simpl in *. replace f with 1; lra. Qed.

(* enclose(value) *)
Lemma span_relative n value low high k :
  relative value = Some k ->
  computed low * growth (n + (1 + k)) <= 1 -> growth (n + (1 + k)) <= computed high ->
  ends_span n (Mul value low) (Mul value high) (exact value).
Proof.
  intros K L H C D. pose proof (spans_mul _ _ _ _ (exact value) (spans_one _ _ _ L H)) as S.
  rewrite Rmult_1_l in S.
  assert (N : near k (computed value) (exact value))
    by (cbn [in_range] in C; split_checks; now apply relative_sound).
  apply (spans_near _ _ _ _ _ _ _ S); eapply near_trans; try (now apply last_step);
    simpl unrounded; rewrite Rmult_comm; apply (near_mul 0); auto using near_refl.
Qed.

(* enclosure * factor *)
Lemma span_scaled n one other scale k X :
  relative scale = Some k -> ends_span (n + (1 + k)) one other X ->
  ends_span n (Mul one scale) (Mul other scale) (X * exact scale).
Proof.
  intros K S C D. generalize C D. cbn [in_range]. intros. split_checks.
  eapply spans_near; [apply spans_mul, S; assumption | |];
    apply product_near, relative_sound; assumption.
Qed.

(* enclose(value, magnitude), for any X that is known to be close to the value. *)
Lemma span_bounded n r value magnitude margin j X size error reach :
  relative (Times r magnitude margin) = Some j ->
  Rabs (computed value - X) <= error * size -> Rabs X <= reach * size ->
  0 <= size <= exact magnitude -> 0 <= exact margin ->
  (error + (growth (n + 1) - 1) * reach) * growth j <= exact margin ->
  ends_span n (Sub value (Times r magnitude margin)) (Add value (Times r magnitude margin)) X.
Proof.
  intros J E S M P enough C D.
  eapply spans_near; [| now apply last_step ..]. apply spans_around.
  assert (N : near j (computed (Times r magnitude margin)) (exact magnitude * exact margin)).
  { apply (relative_sound _ inputs (Times r magnitude margin)); [|exact J].
    revert C. generalize (Times r magnitude margin). cbn [in_range]. intros. now split_checks. }
  apply near_bounds in N; [destruct N as [N _] | nra].
  pose proof (growth_ge_1 j). pose proof (growth_ge_1 (n + 1)).
  apply Rle_trans with ((error + (growth (n + 1) - 1) * reach) * size). nra.
  apply Rmult_le_reg_r with (growth j); nra.
Qed.

Lemma span_cancelling n r value magnitude margin j k size :
  absolute value = Some (k, size) -> relative (Times r magnitude margin) = Some j ->
  exact size <= exact magnitude -> 0 <= exact margin ->
  (growth k + growth (n + 1) - 2) * growth j <= exact margin ->
  ends_span n (Sub value (Times r magnitude margin)) (Add value (Times r magnitude margin))
    (exact value).
Proof.
  intros K J M P enough C.
  assert (V : in_range value = true) by (cbn [in_range] in C; now split_checks).
  destruct (absolute_sound _ inputs _ V _ _ K) as [S E]. pose proof (Rabs_pos (exact value)).
  apply (span_bounded _ _ _ _ _ j _ (exact size) (growth k - 1) 1); auto; lra.
Qed.

Definition no_zero_divisor (one other : expr) : Prop :=
  Forall (fun d => computed d <> 0) (divisors one ++ divisors other).

Theorem span_encloses one other X result :
  in_range one = true -> in_range other = true -> no_zero_divisor one other ->
  ends_span 0 one other X -> X = result -> encloses input one other result.
Proof.
  intros C D [A B]%Forall_app S <-. repeat apply conj; try now apply in_range_finite.
  now apply (spans_between 0), S.
Qed.

(* A divisor that cannot cancel is zero only where the spec's is. *)
Lemma divisor_not_zero d k :
  in_range d = true -> relative d = Some k -> exact d <> 0 -> computed d <> 0.
Proof. intros C K. pose proof (near_sign _ _ _ (relative_sound _ inputs _ C _ K)). tauto. Qed.

Theorem encloses_decides one other slack :
  encloses input one other slack -> decides input one other slack.
Proof. intros (A & B & S). unfold between in S. repeat apply conj; auto; lra. Qed.

(* within_cone subtracts its threshold from each end, which rounds but keeps the sign. *)
Theorem threshold_decides one other threshold X :
  in_range (Sub one threshold) = true -> in_range (Sub other threshold) = true ->
  divisors threshold = nil -> encloses input one other X ->
  decides input (Sub one threshold) (Sub other threshold) (X - computed threshold).
Proof.
  intros C D T (A & B & S).
  destruct (near_sign _ _ _ (last_step _ inputs _ C)) as [sign_one _].
  destruct (near_sign _ _ _ (last_step _ inputs _ D)) as [sign_other _].
  assert (finite input threshold).
  { cbn [in_range] in C. split_checks. apply in_range_finite; auto. now rewrite T. }
  unfold between, unrounded in *. repeat apply conj; auto using no_overflow; lra.
Qed.

End Ends.
