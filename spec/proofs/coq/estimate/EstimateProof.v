(* The estimate of every accepted formula encloses it, or gives up. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Near Expression Range Significant Errors Enclosure.
From Truevec Require Import Estimate.
Open Scope R_scope.

Lemma near_size n x X : 0 <= X -> near n x X -> X <= x * growth n.
Proof. intros P N. now apply (near_bounds _ _ _ P) in N. Qed.

Lemma within_exact s x X : within 0 s x X -> x = X.
Proof. intros [_ E%Rabs_le_inv]. unfold growth in E. simpl in E. lra. Qed.

Lemma within_positive n s x X : within n s x X -> 0 <= s.
Proof. intros [S _]. pose proof (Rabs_pos X). lra. Qed.

Lemma or_one_computed input F a : zero_or_above (-1022) (computed input a) ->
  (never_negative F = true -> 0 <= computed input a) ->
  computed input (or_one F a) = one_if_zero (computed input a).
Proof.
  intros above P. cbn [or_one computed]. replace (computed input (if _ : bool then _ else _))
    with (Rabs (computed input a)) by (destruct never_negative; auto using Rabs_pos_eq).
  unfold if_less, one_if_zero. pose proof (bpow_gt_0 radix2 (-1022)). change (bpow radix2 0) with 1.
  clear P. revert above.
  destruct Req_EM_T as [-> | N]; intros [|]; destruct Rlt_dec; rewrite ?Rabs_R0 in *; lra.
Qed.

Section Soundness.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Variable fused : bool.
Notation computed := (computed input).
Notation finite := (finite input).
Notation given_up := (given_up input).
Notation meaning := (meaning input).
Notation bounded := (bounded fused).

Fixpoint magnitude (f : formula) : R :=
  if relative (facts_of f) then Rabs (meaning f) else
  match f with
  | Sum a b | Difference a b | Slack a b => magnitude a + magnitude b
  | Negative a | Size a => magnitude a
  | Product a b => magnitude a * magnitude b
  | Quotient a b => magnitude a * Rabs (/ meaning b)
  | _ => 0
  end.

Lemma relative_magnitude f : relative (facts_of f) = true -> magnitude f = Rabs (meaning f).
Proof. destruct f; cbn [magnitude]; now intros ->. Qed.

(* The pair a stands for X, whose magnitude is M, and has that within j roundings. *)
Record stands_for (F : facts) (j : nat) (a : expr * expr) (X M : R) : Prop := {
  finite_value : finite (fst a);
  finite_magnitude : finite (snd a);
  value_error : within (roundings F) M (computed (fst a)) X;
  magnitude_error : near j (computed (snd a)) M;
  relative_error : relative F = true -> near (roundings F) (computed (fst a)) X }.

Lemma relative_step F j value other X : relative F = true -> (roundings F <= j)%nat ->
  (never_negative F = true -> 0 <= X) -> finite value -> near (roundings F) (computed value) X ->
  stands_for F j (sized F value other) X (Rabs X).
Proof.
  intros R J P V N. unfold sized. rewrite R. split; cbn [fst snd]; auto using near_within.
  - destruct (never_negative F). easy. split; [|easy]. cbn [Expression.computed].
    rewrite Rabs_Rabsolu. now destruct value; apply V.
  - apply (near_le _ _ _ _ J). destruct (never_negative F); [|now apply near_abs].
    now rewrite Rabs_pos_eq by auto.
Qed.

(* Only a step that can cancel keeps the magnitude that it was given. *)
Lemma sized_step F j value other X M : (roundings F <= j)%nat ->
  (never_negative F = true -> 0 <= X) -> both_in_range (sized F value other) = true ->
  finite value -> (relative F = true -> near (roundings F) (computed value) X) ->
  (in_range other = true -> stands_for F j (value, other) X M) ->
  stands_for F j (sized F value other) X (if relative F then Rabs X else M).
Proof.
  intros J P C V N S. destruct (relative F) eqn:R. now apply relative_step; auto.
  unfold sized, both_in_range in *. rewrite R in *. split_checks. auto.
Qed.

Lemma sum_step A B i j k a b X Y M N adds_up (negated : bool) :
  let F := facts_of_sum A B adds_up in
  let value := (if negated then Sub else Add) (fst a) (fst b) in
  let Z := if negated then X - Y else X + Y in
  (adds_up = true -> negated = false /\ 0 <= X /\ 0 <= Y) ->
  (roundings F <= k /\ S (max i j) <= k)%nat ->
  both_in_range (sized F value (Add (snd a) (snd b))) = true ->
  stands_for A i a X M -> stands_for B j b Y N ->
  stands_for F k (sized F value (Add (snd a) (snd b))) Z (if relative F then Rabs Z else M + N).
Proof.
  intros F value Z signs [K L] C [Fa Fm Wa Ma Ra] [Fb Fn Wb Mb Rb].
  assert (D : in_range value = true) by now apply andb_prop in C.
  assert (V : finite value) by (unfold value in *; destruct negated; finite_steps).
  pose proof (last_step _ inputs _ D) as step.
  assert (R : relative F = true -> near (roundings F) (computed value) Z).
  { intros R. apply (near_trans 1 _ _ _ _ step). apply orb_prop in R as [R | R]; split_checks.
    - unfold is_exact in *. rewrite Nat.eqb_eq in *. rewrite H in Wa. rewrite H0 in Wb.
      apply within_exact in Wa, Wb. unfold Z, value.
      destruct negated; cbn [unrounded]; rewrite Wa, Wb; apply near_refl.
    - destruct signs as (-> & P & Q). easy.
      apply near_add; auto; (eapply near_le; [|auto]); lia. }
  apply sized_step; auto.
  - intros (-> & P & Q)%signs. unfold Z. lra.
  - intros E. split; cbn [fst snd]; auto.
    + finite_steps.
    + apply (within_rounded _ _ _ _ _ step). unfold Z, value.
      destruct negated; apply within_add; auto using within_opp.
    + apply (near_le _ _ _ _ L), (near_trans 1 _ _ _ _ (last_step _ inputs _ E)), near_add;
        eauto using within_positive; (eapply near_le; [|eassumption]); lia.
Qed.

Lemma product_value A B i j a b X Y M N square r :
  let F := facts_of_product A B square in let value := Times r (fst a) (fst b) in
  in_range value = true -> rounds_only_if (rounds F) (fst a) (fst b) = true ->
  stands_for A i a X M -> stands_for B j b Y N ->
  finite value /\ within (roundings F) (M * N) (computed value) (X * Y) /\
  (relative F = true -> near (roundings F) (computed value) (X * Y)).
Proof.
  intros F value C short [Fa _ Wa _ Ra] [Fb _ Wb _ Rb]. split. unfold value in *. finite_steps.
  pose proof (last_step _ inputs _ C) as step. pose proof (within_mul _ _ _ _ _ _ _ _ Wa Wb) as W.
  unfold F, rounds_only_if in *. cbn [facts_of_product roundings relative rounds] in *.
  destruct (53 <? _)%Z.
  - split. now apply (within_rounded _ _ _ _ _ step).
    intros. split_checks. apply (near_trans 1 _ _ _ _ step), near_mul; auto.
  - unfold value. rewrite (short_product_is_exact _ inputs) by (auto; now apply Z.leb_le).
    split. exact W. intros. split_checks. apply (near_mul (roundings A)); auto.
Qed.

Lemma product_step A B i j k a b X Y M N square r :
  let F := facts_of_product A B square in
  (S (i + j) <= k)%nat -> in_range (fst (times r a b)) = true ->
  rounds_only_if (rounds F) (fst a) (fst b) = true ->
  stands_for A i a X M -> stands_for B j b Y N -> in_range (snd (times r a b)) = true ->
  stands_for F k (times r a b) (X * Y) (M * N).
Proof.
  intros F K C short Sa Sb D.
  destruct (product_value _ _ _ _ _ _ _ _ _ _ square r C short Sa Sb) as (V & W & R).
  destruct Sa, Sb. cbn [times fst snd] in *. split; auto; cbn [times snd]. finite_steps.
  now apply (near_le _ _ _ _ K), (near_trans 1 _ _ _ _ (last_step _ inputs _ D)), near_mul.
Qed.

Lemma sized_product_step A B i j k a b X Y M N square :
  let F := facts_of_product A B square in
  (roundings F <= k /\ S (i + j) <= k)%nat -> (never_negative F = true -> 0 <= X * Y) ->
  both_in_range (resized F (times true a b)) = true ->
  rounds_only_if (rounds F) (fst a) (fst b) = true ->
  stands_for A i a X M -> stands_for B j b Y N ->
  stands_for F k (resized F (times true a b)) (X * Y) (if relative F then Rabs (X * Y) else M * N).
Proof.
  intros F [K L] P C short Sa Sb.
  assert (D : in_range (Mul (fst a) (fst b)) = true) by now apply andb_prop in C.
  destruct (product_value _ _ _ _ _ _ _ _ _ _ square true D short Sa Sb) as (V & _ & R).
  apply sized_step; auto. now apply (product_step A B i j k a b).
Qed.

Lemma guard_step F j a X M : let guarded := well_conditioned F a in
  is_small (relative_roundings F) && is_small j = true -> in_range guarded = true ->
  given_up (fst a) \/ stands_for F j a X M ->
  given_up guarded \/ finite guarded /\ near (relative_roundings F) (computed guarded) X.
Proof.
  unfold well_conditioned, relative_roundings. intros [SN Sj]%andb_prop C [G | [Fa Fm W Ma Ra]].
  { left. destruct (relative F); [|left]; exact G. }
  destruct (relative F). auto.
  set (size := Mul _ _) in *. pose proof (no_overflow _ inputs _ C) as B.
  assert (D : in_range size = true) by (clearbody size; cbn [in_range] in C; now split_checks).
  assert (Fs : finite size) by (unfold size in *; finite_steps).
  pose proof (last_step _ inputs _ D) as step.
  replace (unrounded input size) with (Rabs (computed (fst a)) * 1024) in step by (simpl; ring).
  clearbody size. destruct (Rle_or_lt (computed size) (computed (snd a))) as [L | L].
  { left. right. auto. }
  right. split. now split.
  apply (well_conditioned_near (roundings F) j _ M); auto.
  { rewrite plus_INR, mult_INR, (INR_IZR_INZ most_cancellation). reflexivity. }
  pose proof (Rabs_pos (computed (fst a))). apply near_bounds in step as [_ step]; [|lra].
  apply (Rle_trans _ _ _ (near_size _ _ _ (within_positive _ _ _ _ W) Ma)).
  change (S j) with (1 + j)%nat. rewrite growth_add, <- Rmult_assoc. pose proof (growth_ge_1 j).
  apply Rmult_le_compat_r; cbn [Expression.computed]; lra.
Qed.

Lemma inverse_step F j a X M : let G := facts_of_inverse F in
  is_small (relative_roundings F) && is_small j = true -> both_in_range (inverse F a) = true ->
  X <> 0 -> (never_negative F = true -> 0 <= X) ->
  given_up (fst a) \/ stands_for F j a X M ->
  given_up (fst (inverse F a)) \/ stands_for G (roundings G) (inverse F a) (/ X) (Rabs (/ X)).
Proof.
  intros G small [C _]%andb_prop N P S. unfold inverse in *. cbn [sized fst] in C.
  apply guard_step in S as [up | [V E]]; auto.
  { left. now right. }
  2: { revert C. generalize (well_conditioned F a). cbn [in_range]. intros. now split_checks. }
  right. set (divisor := well_conditioned F a) in *. clearbody divisor.
  assert (computed divisor <> 0) by (apply near_sign in E; tauto).
  apply relative_step; auto using inverse_not_negative. finite_steps.
  apply (near_trans 1 _ _ _ _ (last_step _ inputs _ C)).
  replace (/ X) with (computed (Const 1 0) / X) by (simpl; lra).
  apply (near_div 0); auto using near_refl.
Qed.

Definition is_bounded (term : bool) (f : formula) : Prop :=
  given_up (fst (bounded term f)) \/
  stands_for (facts_of f) (magnitude_roundings f) (bounded term f) (meaning f) (magnitude f).

Lemma count_below f : (roundings (facts_of f) <= magnitude_roundings f)%nat.
Proof. destruct f; apply Nat.le_max_l. Qed.

Lemma leaf_step F e : roundings F = 0%nat -> both_in_range (e, Abs e) = true -> safe input e ->
  stands_for F 0 (e, Abs e) (computed e) (Rabs (computed e)).
Proof.
  intros Z [C D]%andb_prop S. cbn [fst snd] in *. specialize (S C).
  split; rewrite ?Z; cbn [fst snd]; auto using near_within, near_refl. finite_steps.
Qed.

Lemma root_step a : let x := well_conditioned (facts_of a) (bounded false a) in
  can_be_guarded a = true -> in_range (Sqrt x) = true -> 0 <= meaning a -> is_bounded false a ->
  is_bounded false (Root a).
Proof.
  intros x small C P [up | [V E]]%guard_step; auto. now left.
  2: { fold x. clearbody x. cbn [in_range] in C. now split_checks. }
  right. cbn [Estimate.bounded]. fold x in V, E |- *. clearbody x.
  apply relative_step; auto using count_below, never_negative_sound.
  { assert (0 <= computed x) by (apply near_sign in E; tauto). finite_steps. }
  apply (near_trans 1 _ _ _ _ (last_step _ inputs _ C)), (near_sqrt _ _ _ P).
  eapply near_le; [|exact E]. set (p := relative_roundings _).
  pose proof (Nat.div_mod (p + 1) 2). pose proof (Nat.mod_upper_bound (p + 1) 2). lia.
Qed.

Lemma guarded_not_zero F j a X M : relative F = false -> finite (well_conditioned F a) ->
  stands_for F j a X M -> computed (well_conditioned F a) <> 0.
Proof.
  unfold well_conditioned. intros -> (_ & _ & _ & _ & L) [_ _ P%within_positive N%near_sign _] Z.
  cbn [Expression.computed] in L, Z. rewrite Z, Rabs_R0, Rmult_0_l, rnd_0 in L. lra.
Qed.

Lemma or_one_step a : can_be_guarded a = true ->
  in_range (fst (bounded false (OneIfZero a))) = true -> is_bounded false a ->
  is_bounded false (OneIfZero a).
Proof.
  unfold is_bounded. cbn [Estimate.bounded]. intros small C S. cbn [sized fst] in C.
  destruct S as [up | S].
  { left. unfold well_conditioned, or_one. cbn [sized fst].
    destruct (relative (facts_of a)); [destruct (never_negative (facts_of a))|]; simpl; auto. }
  pose proof (fun C => guard_step _ _ _ _ _ small C (or_intror S)) as guard.
  pose proof (fun R V => guarded_not_zero _ _ _ _ _ R V S) as not_zero.
  set (x := well_conditioned _ _) in *. clearbody x.
  assert (D : in_range x = true).
  { destruct (relative (facts_of a)); [cbn [in_range or_one] in C|]; now split_checks. }
  destruct (guard D) as [up | [V E]].
  { left. unfold or_one. cbn [sized fst].
    destruct (relative (facts_of a)); [destruct (never_negative (facts_of a))|]; simpl; auto. }
  right. pose proof (near_sign _ _ _ E) as sign.
  apply relative_step; auto using count_below, never_negative_sound;
    destruct (relative (facts_of a)) eqn:R; try easy.
  - unfold or_one in *. destruct (never_negative (facts_of a)); finite_steps.
  - rewrite or_one_computed; [| now apply zero_or_normal |].
    + cbn [Formula.meaning]. unfold one_if_zero.
      do 2 destruct Req_EM_T; auto using near_refl; tauto.
    + intros P%(never_negative_sound input). tauto.
  - cbn [Formula.meaning]. unfold one_if_zero. destruct Req_EM_T; [tauto | exact E].
Qed.

Theorem steps_sound f :
  forall term, steps_accepted fused term f = true -> defined input f -> is_bounded term f.
Proof.
  induction f; intros term A D; cbn [steps_accepted defined] in A, D;
    apply andb_prop in A as [C A]; try discriminate; split_checks.
  3-5: destruct D as [D1 D2], (IHf1 false) as [up | S1]; auto; [left; now left|];
    destruct (IHf2 true) as [up | S2]; auto; [left; now right | right].
  - right. apply (leaf_step _ (Input index)); auto with safe.
  - right. unfold magnitude. cbn [facts_of relative].
    replace (meaning (Whole number)) with (computed (Const number 0)) by (simpl; ring).
    apply leaf_step; auto with safe.
  - refine (sum_step _ _ _ _ _ _ _ _ _ _ _ _ false _ _ C S1 S2).
    + intros. split_checks. auto using never_negative_sound.
    + split. apply Nat.le_max_l. apply Nat.le_max_r.
  - refine (sum_step _ _ _ _ _ _ _ _ _ _ _ _ true _ _ C S1 S2). easy.
    split. apply Nat.le_max_l. apply Nat.le_max_r.
  - refine (sum_step _ _ _ _ _ _ _ _ _ _ _ _ true _ _ C S1 S2). easy.
    split. apply Nat.le_max_l. apply Nat.le_max_r.
  - destruct (IHf false A D) as [up | [V Fm W M R]]; [now left | right].
    replace (magnitude (Negative f)) with (magnitude f).
    2: { cbn -[Rabs]. destruct relative eqn:E; [|easy]. rewrite Rabs_Ropp.
         now apply relative_magnitude. }
    apply andb_prop in C as [C _]. cbn [Estimate.bounded fst] in C.
    split; cbn [Estimate.bounded fst snd]; [finite_steps | easy | now apply within_opp | |].
    + apply (near_le _ _ _ _ (Nat.le_max_r _ _) M).
    + intros E. now apply near_opp, R.
  - destruct (IHf false A D) as [up | [V Fm W M R]]; [now left | right].
    replace (magnitude (Size f)) with (magnitude f).
    2: { cbn -[Rabs]. destruct relative eqn:E; [|easy]. rewrite Rabs_Rabsolu.
         now apply relative_magnitude. }
    apply andb_prop in C as [C _]. cbn [Estimate.bounded fst] in C.
    split; cbn [Estimate.bounded fst snd]; [finite_steps | easy | now apply within_abs | |].
    + apply (near_le _ _ _ _ (Nat.le_max_r _ _) M).
    + intros E. now apply near_abs, R.
  - destruct D as [D1 D2], (IHf1 false) as [up | S1]; auto. { left. destruct term; now left. }
    destruct (IHf2 false) as [up | S2]; auto. { left. destruct term; now right. }
    right. destruct term.
    + replace (magnitude (Product f1 f2)) with (magnitude f1 * magnitude f2).
      * apply andb_prop in C as [C E].
        now refine (product_step _ _ _ _ _ _ _ _ _ _ _ _ _ (Nat.le_max_r _ _) C _ S1 S2 E).
      * cbn [magnitude]. destruct (relative (facts_of (Product f1 f2))) eqn:E; [|easy].
        apply andb_prop in E as []. rewrite !relative_magnitude by easy. symmetry. apply Rabs_mult.
    + refine (sized_product_step _ _ _ _ _ _ _ _ _ _ _ _ _ _ C _ S1 S2); [| |easy].
      * split. apply Nat.le_max_l. apply Nat.le_max_r.
      * apply (never_negative_sound input (Product f1 f2)).
  - destruct D as (D1 & D2 & N), (IHf1 false) as [up | S1]; auto. { left. now left. }
    assert (S2 : is_bounded false f2) by auto.
    apply inverse_step in S2 as [up | S2]; auto using never_negative_sound. { left. now right. }
    right. refine (sized_product_step _ _ _ _ _ _ _ _ _ _ _ _ _ _ C _ S1 S2); [| |easy].
    + split. apply Nat.le_max_l. apply Nat.le_max_r.
    + apply (never_negative_sound input (Quotient f1 f2)).
  - apply andb_prop in C as [C _]. destruct D. apply root_step; auto.
  - apply andb_prop in C as [C _]. apply or_one_step; auto.
Qed.

Variable is_predicate : bool.

Definition is_spanned (room : nat) (ends : expr * expr) (X : R) : Prop :=
  given_up (fst ends) \/ ends_span input room ends X.

Lemma around_sound e room f :
  let ends := enclose_cancelling fused e (fst (bounded false f))
    (against_zero fused is_predicate f) in
  covers e (room + roundings (facts_of f)) = true -> is_small (magnitude_roundings f) = true ->
  both_in_range ends = true -> is_bounded false f -> is_spanned room ends (meaning f).
Proof.
  intros ends enough small C [up | [V Fm W M _]]; [left; now left | right].
  assert (D : in_range (against_zero fused is_predicate f) = true).
  { apply andb_prop in C as [C _]. revert C. unfold ends.
    generalize (against_zero fused is_predicate f). cbn [enclose_cancelling fst in_range].
    intros. now split_checks. }
  pose proof (within_positive _ _ _ _ W) as P.
  apply (span_cancelling _ inputs _ _ _ _ _ _ _ _ _ C enough small V) with (2 := W);
    unfold against_zero in D |- *; destruct (_ && _); try easy.
  - finite_steps.
  - pose proof (bpow_gt_0 radix2 (-200)).
    apply Rle_trans with (magnitude f + 1 * bpow radix2 (-200)).
    lra. apply near_size, (near_trans 1 _ _ _ _ (last_step _ inputs _ D)), near_add;
      auto using near_refl; lra.
  - apply (near_size _ _ _ P). eapply near_le; [|exact M]. lia.
Qed.

Lemma scaled_sound room ends F j a X Y M :
  both_in_range (scaled ends (fst a)) = true -> relative F = true ->
  given_up (fst a) \/ stands_for F j a Y M -> is_spanned (room + (1 + roundings F)) ends X ->
  is_spanned room (scaled ends (fst a)) (X * Y).
Proof.
  intros C R [up | []]. { left. now right. } intros [up | S]. { left. now left. }
  right. apply (span_scaled _ inputs _ _ _ (roundings F)); auto.
Qed.

Lemma ends_sound e f : forall room, snd (ends_at fused is_predicate e room f) = true ->
  defined input f -> is_spanned room (fst (ends_at fused is_predicate e room f)) (meaning f).
Proof.
  assert (uncancelled : forall room f, let ends := enclose_relative e (fst (bounded false f)) in
    relative (facts_of f) = true -> covers e (room + roundings (facts_of f)) = true ->
    both_in_range ends = true -> is_bounded false f -> is_spanned room ends (meaning f)).
  { intros room g ends R enough C [up | []]; [left; now left | right].
    eapply span_relative; eauto. }
  induction f; intros room; cbn [ends_at];
    repeat match goal with |- context [if relative ?F then _ else _] =>
      destruct (relative F) eqn:?; [|] end;
    cbn [fst snd]; intros [[A C]%andb_prop steps]%andb_prop D;
    try (apply uncancelled; now auto using steps_sound);
    try (apply andb_prop in A as []; apply around_sound; now auto using steps_sound);
    cbn [steps_accepted defined] in steps, D; split_checks; decompose [and] D.
  - eapply (scaled_sound _ _ (facts_of f2)); auto. now apply steps_sound.
  - cbn [Formula.meaning]. rewrite Rmult_comm.
    eapply (scaled_sound _ _ (facts_of f1)); auto. now apply steps_sound.
  - assert (S : is_bounded false f2) by now apply steps_sound.
    apply inverse_step in S; auto using never_negative_sound.
    refine (scaled_sound _ _ _ _ _ _ _ _ C _ S _); auto.
Qed.

Theorem estimate_encloses f : estimate_accepts fused is_predicate f = true -> defined input f ->
  encloses_or_gives_up input (estimate fused is_predicate f) (meaning f).
Proof.
  intros A D. destruct (ends_sound _ _ _ A D); [now left | right]. now apply span_encloses.
Qed.

End Soundness.
