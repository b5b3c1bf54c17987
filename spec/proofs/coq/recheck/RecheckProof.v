(* The recheck of every accepted formula encloses it, or gives up. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Near Expression Range Significant Errors.
From Truevec Require Import Estimate EstimateProof Recheck ErrorFree Radii Balls.
Open Scope R_scope.

Section Soundness.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Variable fused : bool.
Notation computed := (computed input).
Notation finite := (finite input).
Notation given_up := (given_up input).
Notation meaning := (meaning input).
Notation approximates := (approximates input).
Notation measured := (measured fused).
Notation holds := (holds input).
Notation is_signed := (is_signed input).

Lemma accepted_step f : recheck_accepts fused f = true ->
  in_range (fst (measured f)) = true /\ is_double (computed (fst (measured f))) /\
  limits_fit (limits_of fused f) = true /\
  (is_exact (facts_of f) = true -> snd (measured f) = zero).
Proof.
  intros A. assert (B : step_fits fused f = true) by (destruct f; exact (proj1 (andb_prop _ _ A))).
  clear A. unfold step_fits in B.
  apply andb_prop in B as [[[C S%Z.leb_le]%andb_prop L]%andb_prop Z].
  repeat split; auto. now apply computed_format.
  intros E. rewrite E in *. now apply same_sound.
Qed.

Definition is_measured (f : formula) : Prop :=
  given_up (snd (measured f)) \/ holds (limits_of fused f) (measured f) (meaning f).

(* An exact operand has no radius to hand on, and never gives up. *)
Lemma measured_operand f more : let exact := is_exact (facts_of f) in
  let b := as_operand (exact || more) (measured f) in
  recheck_accepts fused f = true -> is_measured f ->
  given_up (snd b) /\ exact = false \/
  holds (limits_of fused f) b (meaning f) /\ (more = false -> is_signed b) /\
  (exact = true -> computed (snd b) = 0).
Proof.
  cbv zeta. intros (_ & _ & fit & Z)%accepted_step M.
  destruct (operand_step input _ (is_exact (facts_of f) || more) _ _ fit M) as [up | [H S]];
    destruct (is_exact (facts_of f)); cbn [orb as_operand snd] in *.
  - now rewrite Z in up.
  - auto.
  - right. split. easy. split; auto. intros _. rewrite Z by easy. apply zero_computed.
  - right. split. easy. split; auto. easy.
Qed.

Theorem measured_sound f : recheck_accepts fused f = true -> defined input f -> is_measured f.
Proof.
  induction f; intros A D; destruct (accepted_step _ A) as (C & _ & fit & _);
    apply andb_prop in A as [_ A]; fold (recheck_accepts fused) in A; try discriminate.
  3-5, 8, 9: apply andb_prop in A as [[A1 A2]%andb_prop A];
    destruct (accepted_step _ A1) as (_ & D1 & fit1 & _), (accepted_step _ A2)
      as (_ & D2 & fit2 & _);
    assert (is_measured f1 /\ is_measured f2) as [M1 M2] by (cbn [defined] in D; tauto).
  3-5: destruct M1 as [up | M1]; [left; left; now right|];
    destruct M2 as [up | M2]; [left; now right | right].
  - right. apply (leaf_step _ inputs (Input index)); auto with safe.
  - right. replace (meaning (Whole number)) with (computed (Const number 0)) by (simpl; ring).
    apply (leaf_step _ inputs (Const number 0)); auto with safe.
  - now apply sum_step.
  - apply (sum_step _ inputs _ _ _ (ball_opposite _)); auto using opposite_step.
    now apply generic_format_opp.
  - apply (sum_step _ inputs _ _ _ (ball_opposite _)); auto using opposite_step.
    now apply generic_format_opp.
  - unfold is_measured. cbn [Recheck.measured]. unfold needs_no_sign.
    set (F := facts_of (Product f1 f2)) in *.
    destruct (measured_operand f1 (relative (facts_of f1) && polynomial F) A1 M1)
      as [[up E] | (H1 & G1 & Z1)].
    { left. cbn [ball_product snd]. rewrite E at 1. right. now right. }
    destruct (measured_operand f2 (relative (facts_of f2) && polynomial F) A2 M2)
      as [[up E] | (H2 & G2 & Z2)].
    { left. revert up.
      generalize (as_operand (is_exact (facts_of f2) || relative (facts_of f2) && polynomial F)).
      intros guard up. rewrite E. destruct (is_exact (facts_of f1)); simpl; tauto. }
    right. refine
      (product_step _ inputs fused F _ _ _ _ _ _ _ _ _ _ fit1 fit2 _ _ _ Z1 Z2 _ H1 H2);
        try assumption.
    intros E. split; [apply G1 | apply G2]; rewrite E; apply andb_false_r.
  - destruct (measured_operand f1 false A1 M1) as [[up _] | (H1 & G1 & _)];
      rewrite orb_false_r in *.
    { left. right. now right. }
    destruct (measured_operand f2 false A2 M2) as [[up E] | (H2 & G2 & Z2)];
      rewrite orb_false_r in *.
    { left. cbn [Recheck.measured ball_quotient snd]. rewrite E in *. left. right. right.
      now right. }
    right. refine (quotient_step _ inputs fused _ _ _ _ _ _ _ _ _ fit1 fit2 _ Z2 _ _ _ H1 H2);
      auto. apply D.
  - destruct (IHf A D) as [up | H]; [now left | right]. now apply opposite_step.
  - destruct (IHf A D) as [up | [V F Sv Sr E]]; [now left | right].
    split; cbn [Recheck.measured fst snd Expression.computed]; rewrite ?Rabs_Rabsolu; auto.
    + now apply (approximates_size input).
    + exact (Rle_trans _ _ _ (Rabs_triang_inv2 _ _) E).
  - apply andb_prop in A as [A1 A]. destruct D as [D P], (accepted_step _ A1) as (_ & _ & fit1 & _).
    destruct (measured_operand f false A1 (IHf A1 D)) as [[up _] | (H & G & _)];
      rewrite orb_false_r in *.
    { left. split; right; [|left]; exact up. }
    right. refine (root_step _ inputs fused _ _ _ _ _ fit1 _ P _ H); auto.
  - destruct (accepted_step _ A) as (_ & _ & fit1 & _).
    destruct (measured_operand f false A (IHf A D)) as [[up _] | (H & G & _)];
      rewrite orb_false_r in *.
    { now left. }
    right. refine (or_one_step _ inputs (facts_of f) _ _ _ _ fit1 _ _ H);
      auto using never_negative_sound.
Qed.

(* Unless the radius is zero, neither end is the exact value. *)
Lemma ends_have_room f : let room := computed (snd (measured f)) / 2 in
  recheck_accepts fused f = true -> holds (limits_of fused f) (measured f) (meaning f) ->
  finite (fst (recheck fused f)) /\ finite (snd (recheck fused f)) /\
  computed (fst (recheck fused f)) + room <= meaning f <= computed (snd (recheck fused f)) - room.
Proof.
  cbv zeta. intros A H. destruct (accepted_step _ A) as (_ & double & fit & _).
  pose proof (approximates_radius _ _ _ _ H) as Ra. destruct H as [V F Sv Sr E].
  apply limits_fit_sound in fit as (G%growth_close & low & high). unfold recheck. cbn [fst snd].
  set (v := fst (measured f)) in *. set (r := snd (measured f)) in *. clearbody v r.
  set (bound := SelectLess _ _ _ _). pose proof moderate_margins as margins.
  apply (size_wider _ _ (-1020) 1016) in Sv, Sr; try assumption.
  assert (top : bpow radix2 1020 = 16 * bpow radix2 1016) by apply (power_plus 4 1016).
  assert (exists T, approximates 4 bound T /\
    (T = 0 /\ computed r = 0 \/ T = 2 * (computed r + Rabs (computed v) * u) /\ 0 < computed r))
    as (T & [Fb N P] & cases).
  { destruct (threshold_computed input _ _ _ Sr) as [[Z less] | [NZ more]]. lia.
    - exists 0. split; auto.
      apply approximates_first, (approximates_le _ 0); auto using approximates_zero.
    - assert (half : approximates 3 (plus_product fused false r (Abs v) roundoff)
                       (computed r + Rabs (computed v) * u)).
      { apply (approximates_plus_product _ _ false 0 0 0); 
          auto using approximates_size, approximates_roundoff; [|discriminate].
        unfold size_between, u in *. lra. }
      eexists. split. apply approximates_second, (approximates_add _ _ _ _ _ _ _ half half); auto.
      apply approximates_zero. unfold size_between, u in *. lra. right. lra. }
  clearbody bound. apply (near_close 4 _ _ eq_refl P) in N.
  assert (E' : Rabs (computed v - meaning f) <= 1.001 * computed r)
    by (destruct Sr as [_ [Pr _]]; clear - E G Pr; nra).
  apply Rabs_le_inv in E'. pose proof (Rabs_le_inv (computed v) _ (Rle_refl _)) as size.
  destruct Sv as [_ Sv]. unfold size_between, u in Sr, cases. clear E G.
  assert (step : forall e b, finite e -> computed e = b -> Rabs b <= 1.01 * T ->
    finite (Sub v e) /\
    Rabs (computed (Sub v e) - (computed v - b)) <= 0.501 * T - 0.901 * computed r).
  { intros e b Fe <- B%Rabs_le_inv. split.
    - refine (conj _ (conj V Fe)). cbn [Expression.computed]. apply rnd_below, Rabs_le; [lia | lra].
    - cbn [Expression.computed]. destruct cases as [[Z Zr] | [ET Pr]].
      + replace (computed v - computed e) with (computed v) by lra. unfold rnd.
        rewrite round_generic; auto with typeclass_instances. apply Rabs_le. lra.
      + eapply Rle_trans. apply (rnd_error (Rabs (computed v) + 1.01 * T)), Rabs_le; lra. unfold u.
        lra. }
  assert (opposite : Rabs (computed (Sub zero bound) + computed bound) <= 0.001 * T).
  { change (computed (Sub zero bound)) with (rnd (computed zero - computed bound)).
    rewrite zero_computed.
    replace (_ + _) with (rnd (0 - computed bound) - (0 - computed bound)) by ring.
    destruct cases as [[Z Zr] | [ET Pr]].
    - replace (0 - computed bound) with 0 by lra. rewrite rnd_0. apply Rabs_le. lra.
    - eapply Rle_trans. apply (rnd_error (2 * T)), Rabs_le; lra. unfold u. lra. }
  apply Rabs_le_inv in opposite.
  destruct (step bound _ Fb eq_refl) as [F1 E1%Rabs_le_inv]. { apply Rabs_le. lra. }
  destruct (step (Sub zero bound) (computed (Sub zero bound))) as [F2 E2%Rabs_le_inv];
    [| reflexivity | apply Rabs_le; lra |].
  { split; [apply Rabs_le; lra | split; [apply approximates_zero | exact Fb]]. }
  refine (conj F1 (conj F2 _)). lra.
Qed.

Theorem recheck_encloses f : recheck_accepts fused f = true -> defined input f ->
  encloses_or_gives_up input (recheck fused f) (meaning f).
Proof.
  intros A D. destruct (measured_sound _ A D) as [up | H].
  { left. right. split; [|left; left]; exact up. }
  right. destruct (ends_have_room _ A H) as (F1 & F2 & room), H as [_ _ _ [_ [P _]] _].
  refine (conj F1 (conj F2 (or_introl _))). lra.
Qed.

(* A radius that is NaN is less than nothing, so the ends are then NaN too. *)
Theorem ends_if_exact_enclose f : recheck_accepts fused f = true -> defined input f ->
  given_up (snd (measured f)) \/ encloses_or_gives_up input (ends_if_exact fused f) (meaning f).
Proof.
  intros A D. destruct (accepted_step _ A) as (_ & _ & fit & _). unfold limits_fit in fit.
  split_checks.
  destruct (measured_sound _ A D) as [up | [V F _ Sr E]]; [now left | right].
  pose proof (finite_threshold input).
  destruct (threshold_computed input _ _ _ Sr) as [[Z less] | [_ more]]. lia.
  2: { left. right. split. easy. split. easy. lra. }
  right. rewrite Z in E. apply Rabs_le_inv in E.
  assert (F' : finite (fst (ends_if_exact fused f)))
    by (split; [exact (finite_bound _ _ V) | easy]).
  refine (conj F' (conj F' (or_introl _))). cbn [ends_if_exact fst snd Expression.computed]. lra.
Qed.

End Soundness.
