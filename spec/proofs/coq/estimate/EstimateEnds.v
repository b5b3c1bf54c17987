(* What the estimate's ends show beyond the real numbers between them: the sign of a zero, and what
   a step that is not regular makes of the result. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz Classical.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Near Expression Range Errors Enclosure Estimate.
From Truevec Require Import EstimateProof Contract Values Machine Alike RunRange EstimateShape.
From Truevec Require Import Regular EstimateKinds.
Open Scope R_scope.

Definition brackets (one other exact : value) : Prop :=
  one <> NaN -> other <> NaN -> sign_of one = sign_of other ->
  alike one exact \/ alike other exact.

Lemma brackets_after a b one other exact :
  alike a one -> alike b other -> brackets one other exact -> brackets a b exact.
Proof.
  intros A B H Na Nb S. rewrite (alike_sign _ _ A), (alike_sign _ _ B) in S.
  destruct H; eauto using alike_trans; intros ->; [now destruct a | now destruct b].
Qed.

(* A factor that is zero or infinite leaves ends of different signs so. *)
Lemma brackets_scaled one other exact factor exact_factor :
  brackets one other exact -> mirrors factor exact_factor ->
  brackets (v_mul one factor) (v_mul other factor) (v_mul exact exact_factor).
Proof.
  intros H [-> | A]. { now destruct one. } intros [N ->]%sign_of_mul [M ->]%sign_of_mul S.
  destruct H; auto using alike_mul. now destruct (sign_of one), (sign_of other), (sign_of factor).
Qed.

Lemma brackets_if_not_zero x s y t z r : between x y z -> z <> 0 ->
  is_consistent (Finite x s) -> is_consistent (Finite y t) -> is_consistent (Finite z r) ->
  brackets (Finite x s) (Finite y t) (Finite z r).
Proof.
  unfold between, brackets. cbn. intros B N X Y Z _ _ <-.
  assert (s = r) as <- by (destruct s, r; easy || lra).
  destruct (Req_dec x 0); [right | left]; (split; [easy | destruct s; lra]).
Qed.

Lemma brackets_of_zeros s t exact : alike (Finite 0 s) exact ->
  brackets (v_sub (Finite 0 s) (Finite 0 t)) (v_add (Finite 0 s) (Finite 0 t)) exact.
Proof.
  intros A _ _. cbn [v_sub v_neg v_add]. unfold signed.
  rewrite Ropp_0, Rplus_0_r, Rcompare_Eq by easy. destruct s, t; auto; discriminate.
Qed.

(* A value that should be zero is strictly inside its margin. *)
Lemma inside_margin k j size x m margin bound : within k size x 0 -> 0 < m ->
  INR k <= 4194304 -> is_small j = true -> size <= m * growth (S j) ->
  (INR k + 2) * u <= margin -> near 1 bound (m * margin) -> Rabs x < bound.
Proof.
  intros W P K J%small_count M enough N. pose proof (within_positive _ _ _ _ W) as Z.
  destruct W as [_ E]. rewrite Rminus_0_r in E. pose proof (pos_INR k).
  pose proof (growth_linear k ltac:(lra)) as Gk. pose proof (growth_linear (S j)) as Gj.
  rewrite S_INR in Gj. specialize (Gj ltac:(lra)).
  assert (size <= m * (1 + / 1000000000))
    by (apply (Rle_trans _ _ _ M), Rmult_le_compat_l; unfold u in *; lra).
  apply Rle_lt_trans with ((INR k + 0.25) * u * (m * (1 + / 1000000000))).
  { apply (Rle_trans _ _ _ E), Rmult_le_compat; unfold u in *; lra. }
  apply near_bounds in N as [N _]; [| apply Rmult_le_pos; unfold u in *; lra].
  apply (Rmult_le_compat_l m) in enough; [| lra].
  assert (0 <= INR k * m <= 4194304 * m) by (clear - H K P; nra).
  unfold growth, u in N, enough |- *. lra.
Qed.

Section Ends.
Context {inputs_limit : input_limit}.
Variable input : nat -> value.
Hypothesis inputs : float_inputs input.
Variables fused is_predicate has_limit : bool.
Hypothesis limited : has_limit = true -> all_finite input.
Notation run := (run input).
Notation exact := (exact_value input).
Notation meaning := (meaning (reals input)).
Notation computed := (computed (reals input)).
Notation magnitude := (magnitude (reals input)).
Notation is_regular := (is_regular input).
Notation value f := (fst (bounded fused false f)).
Notation accepted := (steps_accepted fused false).
Notation is_shaped := (is_shaped fused is_predicate has_limit).
Notation against_zero := (against_zero fused is_predicate).
Notation consistent e := (run_consistent Binary64 input e (proj1 inputs)).

Record follow (regular : Prop) (ends : expr * expr) (result : Contract.value) : Prop := {
  ends_read : regular -> both_read_finite input ends;
  ends_bracket : is_predicate = false -> brackets (run (fst ends)) (run (snd ends)) result;
  ends_irregular : ~ regular -> run (fst ends) = NaN \/ run (snd ends) = NaN \/
    is_predicate = false /\ is_special (run (fst ends)) = true /\
    is_special (run (snd ends)) = true }.

Definition is_factor (regular : Prop) (e : expr) (result : Contract.value) : Prop :=
  (regular -> reads_finite input e) /\ mirrors (run e) result /\
  (~ regular -> is_special (run e) = true).

Lemma relative_is_factor f : relative (facts_of f) = true -> accepted f = true ->
  is_shaped true f = true -> is_factor (is_regular f) (value f) (exact f).
Proof.
  intros R A S. split; [| split].
  - apply regular_reads.
  - apply (step_mirrors _ inputs _ _ _ limited _ _ _ A S). now left.
  - exact (irregular_is_special _ inputs _ _ _ limited _ A S).
Qed.

Lemma inverse_is_factor f : let y := inverse (facts_of f) (bounded fused false f) in
  accepted f = true -> can_be_guarded f = true -> both_in_range y = true ->
  is_shaped false f = true -> is_guardable fused f = true ->
  is_factor (is_regular f /\ meaning f <> 0) (fst y) (v_inverse (exact f)).
Proof.
  intros y A small C S G. split; [| split].
  - intros [R _]. now apply inverse_reads, regular_reads.
  - apply (inverse_mirrors _ inputs _ _ C), (guard_mirrors _ inputs _ is_predicate _ limited);
      auto using divisor_in_range. exact (step_mirrors _ inputs _ _ _ limited _ _ _ A S).
  - exact (irregular_inverse _ inputs _ _ _ limited _ A small C S G).
Qed.

Lemma relative_follow e regular x result : is_predicate = false -> (0 <= e < 53)%Z ->
  both_in_range (enclose_relative e x) = true -> is_factor regular x result ->
  follow regular (enclose_relative e x) result.
Proof.
  intros P E [C _]%andb_prop (R & M & S). split; cbn [enclose_relative fst snd] in *.
  - now intros ?%R.
  - intros _ N _ _. left. enough (mirrors (run (Mul x (around_one e (-1)))) result) as [] by easy.
    apply (mirrors_by_step _ inputs _ _ C), (mirrors_after _ (run x)), M.
    assert (L : (0 < 2 ^ (53 - e) + -1)%Z) by (pose proof (Z.pow_gt_1 2 (53 - e)); lia).
    cbn [exact_step around_one run_in]. unfold v_const.
    rewrite (proj2 (Z.eqb_neq _ _)), (proj2 (Z.ltb_ge _ _)) by lia.
    generalize (Rmult_lt_0_compat _ _ (IZR_lt _ _ L) (bpow_gt_0 radix2 (e - 53))).
    generalize (IZR (2 ^ (53 - e) + -1) * bpow radix2 (e - 53)). clear. intros k K.
    destruct (run x); cbn; rewrite ?Req_bool_false, ?xorb_false_r by lra; try easy.
    split; [easy | nra].
  - intros ?%S. right. right. auto using special_product.
Qed.

Lemma scaled_follow (regular first second : Prop) ends y X Y : is_predicate = false ->
  both_in_range (scaled ends y) = true -> follow first ends X -> is_factor second y Y ->
  (regular <-> first /\ second) -> follow regular (scaled ends y) (v_mul X Y).
Proof.
  intros P [C D]%andb_prop [R B I] (Ry & M & S) both. split; cbn [scaled fst snd] in *.
  - now intros [[]%R ?%Ry]%both.
  - intros _. eapply brackets_after; [now apply (rounding_keeps_kind _ inputs) .. |].
    apply brackets_scaled; auto.
  - rewrite both. intros [[N | [N | (_ & ? & ?)]]%I | ?%S]%not_and_or;
      auto 8 using special_product; cbn [run_in]; rewrite N; auto.
Qed.

Lemma around_irregular e f : let ends := enclose_cancelling fused e (value f) (against_zero f) in
  is_spoilt input (bounded fused false f) -> run (fst ends) = NaN \/ run (snd ends) = NaN.
Proof.
  cbn [enclose_cancelling fst snd]. set (bound := Times _ _ _).
  intros [N | [V M]]. { left. cbn [run_in]. now rewrite N. }
  assert (B : is_finite_value (run bound) = false).
  { unfold bound, Estimate.against_zero. destruct (_ && _), (negb fused); cbn [run_in margin];
      (destruct (run (snd _)); try easy); unfold v_const; cbn [v_add v_mul round_to];
      now case Req_bool. }
  clearbody bound. cbn [run_in]. destruct (run (value f)) as [| [] |], (run bound) as [| [] |];
    auto; discriminate.
Qed.

Lemma around_reads e f : is_regular f ->
  both_read_finite input (enclose_cancelling fused e (value f) (against_zero f)).
Proof.
  intros []%(regular_reads _ fused _ false). unfold Estimate.against_zero. now destruct (_ && _).
Qed.

Lemma against_zero_covers f j : is_predicate = false -> in_range (against_zero f) = true ->
  near j (computed (snd (bounded fused false f))) (magnitude f) ->
  0 < computed (against_zero f) /\ magnitude f <= computed (against_zero f) * growth (S j) \/
  computed (against_zero f) = 0 /\ doubtful_zero (facts_of f) = false /\ magnitude f = 0.
Proof.
  unfold Estimate.against_zero. intros -> C N.
  pose proof (magnitude_not_negative (reals input) f) as P.
  destruct doubtful_zero; cbn [andb negb] in *.
  - pose proof (bpow_gt_0 radix2 (-200)). set (total := magnitude f + 1 * bpow radix2 (-200)).
    assert (T : near (1 + j) (computed (Add (snd (bounded fused false f)) (Const 1 (-200)))) total).
    { apply (near_trans 1 _ _ _ _ (last_step _ (proj2 inputs) _ C)), near_add;
        auto using near_refl; lra. }
    left. pose proof (near_sign _ _ _ T).
    apply near_size in T; unfold total in *; cbn [Nat.add] in T; lra.
  - pose proof (near_sign _ _ _ N). apply (near_le _ (S j)), near_size in N; auto.
    destruct P; [left | right]; repeat split; lra.
Qed.

Lemma around_brackets e room f :
  let ends := enclose_cancelling fused e (value f) (against_zero f) in
  covers e (room + roundings (facts_of f)) = true -> is_small (magnitude_roundings f) = true ->
  both_in_range ends = true -> accepted f = true -> is_shaped false f = true -> is_regular f ->
  is_predicate = false -> brackets (run (fst ends)) (run (snd ends)) (exact f).
Proof.
  intros ends enough small C A S R P. destruct (around_reads e f R) as [R1 R2].
  destruct (regular_step _ inputs _ _ _ A R) as [N | (s & V & stands)].
  { cbn [ends enclose_cancelling fst run_in]. now rewrite N. }
  destruct (around_sound _ (proj2 inputs) _ is_predicate _ _ _ enough small C (or_intror stands))
    as [up%(run_if_given_up _ _ R1) | (F1 & F2 & B%spans_between)]. { now intros []. }
  fold ends in R1, R2, F1, F2, B. destruct stands as [_ _ W M _].
  generalize (consistent (fst ends)) (consistent (snd ends))
    (exact_consistent input f (proj1 inputs)).
  destruct (regular_exact _ _ R) as [t X], (run_if_finite _ _ R1 F1) as [s1 E1],
    (run_if_finite _ _ R2 F2) as [s2 E2], (Req_dec (meaning f) 0) as [Z | N].
  2: { rewrite X, E1, E2. now apply brackets_if_not_zero. }
  apply andb_prop in C as [C1 C2]. pose proof (proj2 (operands_in_range _ C1)) as Cb.
  pose proof (last_step _ (proj2 inputs) _ Cb) as bound. cbn [unrounded] in bound. rewrite Z in W.
  destruct (against_zero_covers f _ P (proj1 (operands_in_range _ Cb)) M) as [[L U] | (L & D & U)].
  - apply covers_sound with (input := reals input) in enough as (K & enough & _).
    rewrite plus_INR in K, enough. pose proof (pos_INR room).
    apply (inside_margin _ _ _ _ _ _ _ W L) with (3 := U), Rabs_lt_inv in bound;
      [| clear - K enough H small; unfold u in *; easy || lra ..].
    apply (last_step _ (proj2 inputs)), near_sign in C1, C2. rewrite E1, E2.
    cbn [unrounded ends enclose_cancelling fst snd is_consistent] in C1, C2 |- *.
    clear - C1 C2 bound. intros S1 S2 _ _ _ E. cbn in E. subst s2. exfalso. destruct s1; lra.
  - intros _ _ _. eapply brackets_after; [now apply (rounding_keeps_kind _ inputs) .. |].
    cbn [exact_step ends enclose_cancelling fst snd].
    destruct (run_if_finite input (Times (negb fused) (against_zero f) (margin e))) as [r ->];
      [apply R1 | apply F1 |].
    rewrite L, Rmult_0_l in bound. apply near_sign, proj2, proj1 in bound as ->; [| easy].
    destruct (step_mirrors _ inputs _ _ _ limited _ _ _ A S) as [N | K]; [now right | congruence |].
    rewrite V in K |- *. replace (computed (value f)) with 0 in *. now apply brackets_of_zeros.
    rewrite X in K. symmetry. now apply K.
Qed.

Lemma around_follow e room f : let ends := enclose_cancelling fused e (value f) (against_zero f) in
  covers e (room + roundings (facts_of f)) && is_small (magnitude_roundings f) = true ->
  both_in_range ends = true -> accepted f = true -> is_shaped false f = true ->
  follow (is_regular f) ends (exact f).
Proof.
  intros ends [enough small]%andb_prop C A S.
  pose proof (fun I => around_irregular e f (irregular_is_spoilt _ inputs _ _ _ limited _ _ A S I))
    as gives_up. split.
  - apply around_reads.
  - destruct (classic (is_regular f)) as [R | [N | N]%gives_up]; [| now intros _ ? ? ..].
    now apply (around_brackets e room).
  - intros []%gives_up; auto.
Qed.

Theorem ends_follow e f : (0 <= e < 53)%Z -> forall room,
  snd (ends_at fused is_predicate e room f) = true ->
  has_shaped_ends fused is_predicate has_limit f = true ->
  follow (is_regular f) (fst (ends_at fused is_predicate e room f)) (exact f).
Proof.
  intros E. induction f; intros room; cbn [ends_at has_shaped_ends];
    repeat match goal with |- context [if relative ?F then _ else _] =>
      destruct (relative F) eqn:?; [|] end;
    cbn [fst snd]; intros [[A C]%andb_prop steps]%andb_prop;
    try exact (around_follow _ _ _ A C steps);
    try (intros [P%negb_true_iff S]%andb_prop; now apply relative_follow, relative_is_factor);
    cbn [steps_accepted exact_value] in steps |- *; intros S; split_checks;
    rewrite negb_true_iff in *.
  - apply (scaled_follow _ (is_regular f1) (is_regular f2)); now auto using relative_is_factor.
  - rewrite mul_commutes.
    apply (scaled_follow _ (is_regular f2) (is_regular f1)); auto using relative_is_factor.
    apply and_comm.
  - rewrite div_by_inverse.
    apply (scaled_follow _ (is_regular f1) (is_regular f2 /\ meaning f2 <> 0));
      now auto using inverse_is_factor.
Qed.

End Ends.
