(* The recheck for floats meets Claims.v on all inputs. Where a step is no real number, the radius
   is NaN. Where the radius is zero, the value is exact with its sign. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz List.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Near Expression Range Estimate Recheck Radii Balls.
From Truevec Require Import RecheckProof Contract Form Values Machine Claims ZeroSigns RecheckTrace.
Open Scope R_scope.

(* A quotient by an exact zero would have an infinite radius, and not NaN. *)
Definition can_divide (f : formula) : bool :=
  match f with Whole n => negb (n =? 0)%Z | _ => negb (is_exact (facts_of f)) end.

Fixpoint divisors_are_checked (f : formula) : bool :=
  match f with
  | Quotient a b => can_divide b && (divisors_are_checked a && divisors_are_checked b)
  | Sum a b | Difference a b | Slack a b | Product a b =>
      divisors_are_checked a && divisors_are_checked b
  | Negative a | Size a | Root a | OneIfZero a => divisors_are_checked a
  | _ => true
  end.

(* The stage takes a slack as a difference, which can be -0. *)
Fixpoint has_no_slack (f : formula) : bool :=
  match f with
  | Slack _ _ => false
  | Sum a b | Difference a b | Product a b | Quotient a b => has_no_slack a && has_no_slack b
  | Negative a | Size a | Root a | OneIfZero a => has_no_slack a
  | _ => true
  end.

Lemma value_never_negative input fused f : never_negative (facts_of f) = true ->
  0 <= computed input (fst (measured fused f)).
Proof.
  induction f; cbn [facts_of never_negative facts_of_sum facts_of_product facts_of_inverse with_sign
                    relative_facts orb]; try discriminate;
    cbn [measured fst as_operand ball_sum ball_product ball_quotient ball_root or_one zero computed
         bpow].
  - intros ?%Z.leb_le%IZR_le. lra.
  - intros [?%IHf1 ?%IHf2]%andb_prop. apply rnd_nonneg. lra.
  - intros _. apply Rabs_pos.
  - destruct formula_eq_dec as [-> |]; [intros _; apply rnd_nonneg, Rle_0_sqr |].
    intros [?%IHf1 ?%IHf2]%andb_prop. now apply rnd_nonneg, Rmult_le_pos.
  - intros [?%IHf1 ?%IHf2%inverse_not_negative]%andb_prop.
    apply rnd_nonneg, Rmult_le_pos, rnd_nonneg; [easy | lra].
  - intros _. apply rnd_nonneg, sqrt_pos.
  - intros ?%IHf. unfold if_less. destruct Rlt_dec; lra.
  - lra.
Qed.

Lemma sum_sign x y X Y s t : is_consistent (Finite x s) -> is_consistent (Finite y t) ->
  is_consistent (Finite X s) -> is_consistent (Finite Y t) ->
  x = X /\ y = Y \/ (0 <= x /\ 0 <= X) /\ (0 <= y /\ 0 <= Y) ->
  sign_of (v_add (Finite x s) (Finite y t)) = sign_of (v_add (Finite X s) (Finite Y t)).
Proof.
  intros A B C D [[-> ->] | P]; [reflexivity |]. cbn in *.
  do 2 case Rcompare_spec; destruct s, t; intros; reflexivity || (exfalso; lra).
Qed.

Lemma nothing_added x y : 0 <= x -> y = 0 \/ bpow radix2 (-1022) <= y -> rnd (x + y) = 0 -> y = 0.
Proof.
  intros P [| large] Z; [easy |]. pose proof (bpow_gt_0 radix2 (-1022)).
  apply (near_sign 1 _ (x + y)) in Z; [lra |]. apply rnd_near. right. rewrite Rabs_pos_eq; lra.
Qed.

Lemma strict_ends_settle F a b x r s t : format_of F = Binary32 -> a < x < b ->
  is_consistent (Finite a r) -> is_consistent (Finite b s) -> is_consistent (Finite x t) ->
  settles F (Finite a r, Finite b s) (Finite x t).
Proof.
  intros single inside A B C.
  destruct (gives F) eqn:G; [| apply sides_settle; congruence || lra ..].
  unfold settles. rewrite G, single. cbn [narrowed fst snd]. intros E _.
  assert (r = s) as <- by (apply (f_equal sign_of) in E; now rewrite !sign_after_rounding in E).
  replace t with r by (destruct r, t; cbn in A, B, C; easy || lra).
  apply (round_between _ _ _ b); easy || lra.
Qed.

Section FiniteInputs.
Context {inputs_limit : input_limit}.
Variables (fused : bool) (input : nat -> value).
Hypotheses (are_finite : all_finite input) (inputs : binary32_inputs (reals input))
  (consistent : forall i, is_consistent (input i)).
Notation computed := (computed (reals input)).
Notation meaning := (meaning (reals input)).
Notation defined := (defined (reals input)).
Notation accepted f := (recheck_accepts fused f = true).
Notation ball := (ball fused).
Notation is_nan := (is_nan input).
Notation value f := (computed (fst (measured fused f))).
Notation radius f := (computed (snd (measured fused f))).
Notation is_held f := (holds (reals input) (limits_of fused f) (measured fused f) (meaning f)).
Notation guarded f := (snd (as_operand (is_exact (facts_of f)) (ball f))).
Notation sign e := (sign_of (run input e)).

Lemma accepted_is_algebraic f : accepted f -> is_algebraic f = true.
Proof.
  induction f; intros A%accepted_operands; cbn [is_algebraic]; rewrite ?andb_true_iff; tauto.
Qed.

Lemma exact_parts f : accepted f -> defined f ->
  exact_value input f = Finite (meaning f) (sign_of (exact_value input f)).
Proof.
  intros A%accepted_is_algebraic D. now destruct (exact_is_meaning _ _ are_finite A D) as [s ->].
Qed.

Lemma run_parts e : finite (reals input) (unsigned e) ->
  run input e = Finite (computed (unsigned e)) (sign e).
Proof. intros F. now destruct (run_unsigned _ _ are_finite F) as [s ->]. Qed.

Lemma value_parts f : is_held f ->
  run input (fst (ball f)) = Finite (value f) (sign (fst (ball f))).
Proof. intros [V _ _ _ _]. rewrite ball_unsigned in *. now apply run_parts. Qed.

Lemma held f : accepted f -> defined f -> is_nan (snd (ball f)) \/ is_held f.
Proof.
  intros A D. destruct (measured_sound _ inputs _ _ A D) as [up | H]; [left | now right].
  rewrite ball_unsigned in up. now apply run_given_up, given_up_unsigned.
Qed.

Lemma no_radius f : is_held f -> radius f = 0 -> value f = meaning f.
Proof. intros [_ _ _ _ E%Rabs_le_inv] Z. rewrite Z in E. lra. Qed.

Lemma past_guard f : accepted f -> defined f ->
  is_nan (guarded f) \/
  is_held f /\ run input (guarded f) = Finite (radius f) (sign (guarded f)) /\
  (meaning f = 0 /\ value f = 0 /\ radius f = 0 \/ 0 < value f * meaning f).
Proof.
  intros A D. destruct (held _ A D) as [N | H]; [left; now apply nan_operand |].
  destruct (measured_operand _ inputs _ f false A (or_intror H)) as [[up _] | (G & S & _)];
    rewrite orb_false_r in *.
  { left. rewrite ball_unsigned, operand_unsigned in up.
    now apply run_given_up, given_up_unsigned. }
  right. split; [exact H |]. destruct (accepted_step _ inputs _ _ A) as (_ & _ & fit & _).
  assert (E : computed (snd (as_operand (is_exact (facts_of f)) (measured fused f))) = radius f)
    by now destruct is_exact in |- *.
  split.
  - destruct G as [_ F _ _ _]. rewrite <- E. rewrite ball_unsigned, operand_unsigned in F |- *.
    now apply run_parts.
  - destruct (signed_ball _ _ _ _ fit G (S eq_refl)) as [small _]. rewrite E in small.
    apply limits_fit_sound in fit as [close%growth_close _].
    destruct H as [_ _ _ [_ [P _]] error]. cbn [as_operand fst] in small.
    clear - P small error close.
    assert (B : Rabs (value f - meaning f) <= 1.001 * radius f) by nra. clear error close.
    apply Rabs_le_inv in B. destruct (Req_dec (value f) 0) as [Z | N].
    + left. rewrite Z, Rabs_R0 in *. lra.
    + right. unfold Rabs in small. destruct Rcase_abs; nra.
Qed.

Lemma zero_divisor a b s t : run input (fst b) = Finite 0 s -> run input (snd b) = Finite 0 t ->
  is_nan (snd (ball_quotient fused false a b)).
Proof.
  intros V R. apply nan_add. left. apply nan_times. right. apply nan_add. right.
  unfold RecheckTrace.is_nan. cbn [twice_inverse run_in]. rewrite V, R. cbn [v_div v_const].
  rewrite (Req_bool_true 0 0), Req_bool_false by (simpl; lra).
  destruct s, fused; cbn; now rewrite Req_bool_true.
Qed.

Theorem nan_unless_defined f : accepted f -> divisors_are_checked f = true ->
  is_nan (snd (ball f)) \/ defined f.
Proof.
  induction f; intros A; pose proof (accepted_operands _ _ A) as operands;
    cbv beta iota in operands;
    cbn [divisors_are_checked Formula.defined]; rewrite ?andb_true_iff; intros C; try tauto.
  1-3: destruct IHf1; [tauto .. | left; apply nan_sum_radius; tauto |];
    destruct IHf2; [tauto .. | left; apply nan_sum_radius; tauto | tauto].
  - destruct IHf1; [tauto .. | left; apply (nan_factor _ _ _ _ A); auto using nan_operand |].
    destruct IHf2; [tauto .. | left; apply (nan_factor _ _ _ _ A); auto using nan_operand | tauto].
  - destruct IHf1 as [| D1];
      [tauto .. | left; apply (nan_quotient _ _ _ _ A); auto using nan_operand |].
    destruct IHf2 as [| D2];
      [tauto .. | left; apply (nan_quotient _ _ _ _ A); auto using nan_operand |].
    destruct (past_guard f2 (proj2 operands) D2) as [| (H & R & [(X & V & Z) | P])];
      [left; apply (nan_quotient _ _ _ _ A); auto | left |
       right; repeat split; [easy .. | clear - P; nra]].
    assert (inexact : is_exact (facts_of f2) = false).
    { destruct C as [C _]. clear - C X. destruct f2; try now apply negb_true_iff.
      apply eq_IZR in X. now subst. }
    apply value_parts in H. rewrite V in H. rewrite Z in R. cbn [RecheckTrace.ball].
    rewrite inexact in R |- *. exact (zero_divisor _ (as_operand false (ball f2)) _ _ H R).
  - destruct (IHf operands C) as [| D]; [left; apply nan_root_radius; auto using nan_operand |].
    destruct (Rle_or_lt 0 (meaning f)) as [| negative]; [tauto | left].
    apply (nan_root_radius _ _ (as_operand _ (ball f))).
    destruct (past_guard f operands D) as [| (H%value_parts & _ & P)]; [now right | left].
    unfold RecheckTrace.is_nan. cbn [as_operand fst run_in]. rewrite H. cbn [v_sqrt].
    rewrite Rlt_bool_true; [easy | clear - P negative; nra].
  - destruct (IHf operands C); [left; now apply (nan_operand _ _ (ball f)) | now right].
Qed.

Definition has_true_sign (f : formula) : Prop :=
  sign (fst (ball f)) = sign_of (exact_value input f).

Definition keeps_sign (f : formula) : Prop := ~ is_nan (snd (ball f)) ->
  radius f = 0 \/ relative (facts_of f) = true -> has_true_sign f.

(* The two are finite and have one sign bit. *)
Definition agrees (f : formula) : Prop := exists s,
  run input (fst (ball f)) = Finite (value f) s /\ exact_value input f = Finite (meaning f) s.

Lemma true_sign_agrees f : accepted f -> defined f -> is_held f -> has_true_sign f -> agrees f.
Proof.
  intros A D H S. eexists. split; [apply value_parts, H | rewrite S; now apply exact_parts].
Qed.

Lemma operand_agrees f more : accepted f -> defined f -> keeps_sign f ->
  ~ is_nan (snd (as_operand (is_exact (facts_of f) || more) (ball f))) ->
  (more = true -> relative (facts_of f) = true) -> agrees f.
Proof.
  intros A D K N R. assert (own : ~ is_nan (snd (ball f))) by auto using nan_operand.
  destruct (held _ A D) as [| H]; [easy |]. apply true_sign_agrees; try assumption.
  destruct more; [auto |]. rewrite orb_false_r in N.
  destruct (past_guard _ A D) as [| (_ & _ & [(_ & _ & Z) | P])]; [easy | auto |].
  refine (same_sign _ _ _ _ _ _ P); [rewrite <- value_parts | rewrite <- exact_parts];
    auto using run_consistent, exact_consistent.
Qed.

Lemma guarded_agrees f : accepted f -> defined f -> keeps_sign f -> ~ is_nan (guarded f) ->
  agrees f.
Proof. intros A D K N. apply (operand_agrees f false); rewrite ?orb_false_r; easy. Qed.

Lemma radius_is_normal f : accepted f -> is_held f ->
  0 <= radius f /\ (radius f = 0 \/ bpow radix2 (-1022) <= radius f).
Proof.
  intros (_ & _ & (_ & low & _)%limits_fit_sound & _)%(accepted_step _ inputs) [_ _ _ S _].
  apply (size_wider _ _ (-1022) (ceiling (limits_of fused f))) in S; [split; apply S | lia ..].
Qed.

(* What the step lost is left open, so that this also serves a difference. *)
Lemma terms_agree a b lost adds_up : accepted a -> accepted b -> defined a -> defined b ->
  keeps_sign a -> keeps_sign b -> ~ is_nan (snd (ball a)) -> ~ is_nan (snd (ball b)) ->
  rnd (rnd (Rabs lost + radius a) + radius b) = 0 \/
    relative (facts_of_sum (facts_of a) (facts_of b) adds_up) = true ->
  agrees a /\ agrees b /\ (value a = meaning a /\ value b = meaning b \/ adds_up = true).
Proof.
  intros A B Da Db Ka Kb Na Nb why.
  destruct (held _ A Da) as [| Ha], (held _ B Db) as [| Hb]; try contradiction.
  enough (radius a = 0 /\ radius b = 0 \/
          adds_up = true /\ relative (facts_of a) = true /\ relative (facts_of b) = true)
    as [[] | (? & ? & ?)] by (repeat split; auto using true_sign_agrees, no_radius).
  destruct why as [Z | R].
  - left. destruct (radius_is_normal _ A Ha) as [Pa La], (radius_is_normal _ B Hb) as [_ Lb].
    pose proof (Rabs_pos lost) as P. assert (Zb : radius b = 0).
    { refine (nothing_added _ _ _ Lb Z). apply rnd_nonneg. lra. }
    split; [apply (nothing_added _ _ P La) | exact Zb]. rewrite Zb, Rplus_0_r in Z. rewrite <- Z.
    symmetry. apply round_generic, generic_format_round; auto with typeclass_instances.
  - cbn [relative facts_of_sum] in R. rewrite orb_true_iff, !andb_true_iff in R.
    destruct R as [[Ea Eb] |]; [left | tauto].
    rewrite (exact_radius _ _ A Ea), (exact_radius _ _ B Eb). split; apply zero_computed.
Qed.

Theorem sign_is_kept f : accepted f -> defined f -> has_no_slack f = true -> keeps_sign f.
Proof.
  pose proof (fun e => run_consistent Binary64 _ e consistent) as C.
  pose proof (fun g => exact_consistent _ g consistent) as C'.
  induction f; intros A D S N why; pose proof (accepted_operands _ _ A) as operands;
    cbv beta iota in operands; cbn [has_no_slack Formula.defined] in S, D; try discriminate;
    try (apply andb_prop in S; destruct operands as [A1 A2];
         specialize (IHf1 A1 ltac:(tauto) (proj1 S)); specialize (IHf2 A2 ltac:(tauto) (proj2 S)));
    try specialize (IHf operands ltac:(tauto) S); unfold has_true_sign; try contradiction.
  - reflexivity.
  - now destruct number.
  - edestruct (terms_agree f1 f2) as ((s & Va & Xa) & (t & Vb & Xb) & cases); try exact why;
      try tauto; try (contradict N; apply nan_sum_radius; tauto).
    generalize (C (fst (ball f1))) (C (fst (ball f2))) (C' f1) (C' f2).
    cbn [RecheckTrace.ball ball_sum fst run_in exact_value].
    rewrite sign_after_rounding, Va, Vb, Xa, Xb. intros. apply sum_sign; try assumption.
    destruct cases as [| []%andb_prop]; auto 6 using value_never_negative, never_negative_sound.
  - edestruct (terms_agree f1 f2) as ((s & Va & Xa) & (t & Vb & Xb) & cases); try exact why;
      try tauto; try (contradict N; apply nan_sum_radius; tauto).
    cbn [RecheckTrace.ball ball_sum ball_opposite fst run_in exact_value].
    rewrite sign_after_rounding, Va, Vb, Xa, Xb. now destruct cases as [[-> ->] |].
  - destruct (held _ operands D) as [| H]; [easy |].
    destruct (true_sign_agrees f operands D H (IHf N why)) as (s & V & X).
    cbn [RecheckTrace.ball ball_opposite fst run_in exact_value]. now rewrite V, X.
  - cbn [RecheckTrace.ball fst run_in exact_value].
    now destruct (run input (fst (ball f))), (exact_value input f).
  - pose proof (nan_factor _ input _ _ A) as lost. unfold needs_no_sign in lost.
    edestruct (operand_agrees f1) as (s & Va & Xa);
      [tauto .. | intros L; exact (N (lost (or_introl L))) | now intros []%andb_prop |].
    edestruct (operand_agrees f2) as (t & Vb & Xb);
      [tauto .. | intros L; exact (N (lost (or_intror L))) | now intros []%andb_prop |].
    cbn [RecheckTrace.ball as_operand fst run_in exact_value].
    now rewrite sign_after_rounding, Va, Vb, Xa, Xb.
  - pose proof (nan_quotient _ input _ _ A) as lost.
    destruct (guarded_agrees f1) as (s & Va & Xa); [tauto .. |].
    destruct (guarded_agrees f2) as (t & Vb & Xb); [tauto .. |].
    destruct (past_guard f2) as [| (_ & _ & P)]; [tauto .. |].
    destruct (held _ A D) as [| H%value_parts]; [easy |]. revert H.
    cbn [RecheckTrace.ball ball_quotient as_operand fst run_in exact_value].
    rewrite sign_after_rounding, Va, Vb, Xa, Xb. cbn [v_div v_const].
    rewrite !(Req_bool_false (_ : R) 0) by (destruct D as (_ & _ & D); clear - P D; nra).
    cbn [round_to]. case Rlt_bool; [now destruct t |]. cbn [v_mul]. now case Req_bool.
  - pose proof (nan_root_radius fused input (as_operand (is_exact (facts_of f)) (ball f))) as lost.
    destruct (guarded_agrees f) as (s & V & X); [tauto .. |].
    destruct (past_guard f) as [| (_ & _ & P)]; [tauto .. |].
    cbn [RecheckTrace.ball ball_root as_operand fst run_in exact_value].
    rewrite sign_after_rounding, V, X. cbn [v_sqrt]. destruct D as [_ D].
    now rewrite !Rlt_bool_false by (clear - P D; nra).
  - destruct (guarded_agrees f operands D IHf N) as (s & V & X).
    destruct (past_guard f operands D) as [| (_ & _ & P)]; [easy |].
    destruct (accepted_step _ inputs _ _ operands) as [normal%(zero_or_normal _ inputs) _].
    cbn [RecheckTrace.ball or_one as_operand fst run_in exact_value].
    assert (exists t, run input (if never_negative (facts_of f) then fst (ball f)
                                 else Abs (fst (ball f))) = Finite (Rabs (value f)) t) as [t ->].
    { destruct never_negative eqn:E; cbn [run_in]; rewrite V; [| now eexists].
      rewrite Rabs_pos_eq by now apply value_never_negative. now eexists. }
    rewrite V, X. unfold v_select_less, v_one_if_zero. cbn [v_less v_const v_equal whole].
    pose proof (bpow_gt_0 radix2 (-1022)) as tiny. clear - P normal tiny.
    case Rlt_bool_spec; case Req_bool_spec; try easy; intros X V; exfalso.
    + destruct normal as [Z |]; [rewrite Z in P |]; lra.
    + destruct P as [(_ & Z & _) | P]; [rewrite Z, Rabs_R0 in V | rewrite X in P]; lra.
Qed.

Lemma minus_nothing x s : generic_format radix2 (FLT_exp (-1074) 53) x ->
  Rabs x <= bpow radix2 1023 -> is_consistent (Finite x s) ->
  round_to Binary64 (v_sub (Finite x s) (Finite 0 false)) = Finite x s.
Proof.
  intros double small C. replace (v_sub _ _) with (Finite x s).
  - apply round_in_format. repeat split; try assumption.
    now apply (Rle_lt_trans _ _ _ small), bpow_lt.
  - cbn. unfold signed. replace (x + - 0) with x by ring. f_equal.
    case Rcompare_spec; destruct s; cbn in C; easy || lra.
Qed.

Lemma ends_without_radius f : accepted f -> is_held f -> radius f = 0 ->
  run input (fst (ends_around fused (fst (ball f)) (snd (ball f)))) = run input (fst (ball f)).
Proof.
  intros A H Z. generalize (run_consistent Binary64 _ (fst (ball f)) consistent).
  cbn [ends_around fst zero above_zero run_in]. rewrite (value_parts _ H).
  destruct H as [V F _ _ _]. rewrite ball_unsigned in F, Z. rewrite (run_parts _ F).
  cbn [both_unsigned snd] in Z. rewrite Z. unfold v_select_less, v_const at 1 2. cbn [v_less].
  rewrite Rmult_1_l, Rmult_0_l, Rlt_bool_true by apply bpow_gt_0.
  apply minus_nothing; [now apply (accepted_step _ inputs) | now apply finite_bound].
Qed.

Theorem settles_on_finite F f : let ends := ends_around fused (fst (ball f)) (snd (ball f)) in
  format_of F = Binary32 -> accepted f -> divisors_are_checked f = true ->
  (gives F = Numbers -> has_no_slack f = true) ->
  settles F (run input (fst ends), run input (snd ends)) (exact_value input f).
Proof.
  intros ends single A checked plain.
  assert (lost : is_nan (snd (ball f)) ->
    settles F (run input (fst ends), run input (snd ends)) (exact_value input f)).
  { intros N%(nan_ends fused _ (fst (ball f))). fold ends in N. rewrite N. apply nan_settles. }
  destruct (nan_unless_defined _ A checked) as [| D]; [auto |].
  destruct (held _ A D) as [| H]; [auto | clear lost].
  destruct (ends_have_room _ inputs _ _ A H) as (F1 & F2 & room).
  assert (E : recheck fused f = both_unsigned ends) by (unfold recheck; now rewrite ball_unsigned).
  rewrite E in F1, F2, room. apply run_parts in F1, F2. cbn [both_unsigned fst snd] in room.
  destruct (proj1 (radius_is_normal _ A H)) as [P | Z].
  { generalize (run_consistent Binary64 _ (fst ends) consistent)
      (run_consistent Binary64 _ (snd ends) consistent) (exact_consistent _ f consistent).
    rewrite F1, F2, (exact_parts _ A D). apply strict_ends_settle; [easy | lra]. }
  destruct (gives F) eqn:G;
    [| rewrite F1, F2, (exact_parts _ A D); apply sides_settle; congruence || lra ..].
  symmetry in Z. unfold settles. rewrite G, single. cbn [narrowed fst]. intros _ _. f_equal.
  unfold ends. rewrite (ends_without_radius _ A H Z).
  destruct (true_sign_agrees _ A D H) as (s & -> & ->); [| now rewrite no_radius].
  apply sign_is_kept; auto. destruct H as [_ R _ _ _]. rewrite ball_unsigned in R.
  unfold RecheckTrace.is_nan. now rewrite (run_parts _ R).
Qed.

End FiniteInputs.

Definition limit_for (F : form) : input_limit := match limit_of F with Some L => L | _ => 149%Z end.

Lemma floats_are_inputs F input : format_of F = Binary32 -> are_inputs F input ->
  are_moderate F input -> @binary32_inputs (limit_for F) (reals (finite_or_zero input)).
Proof.
  intros single I M i. specialize (I i). specialize (M i). rewrite single in I.
  unfold reals, finite_or_zero, limit, limit_for.
  destruct (input i) as [| | x s]; cbn [is_finite_value].
  1, 2: cbn [whole real_of]; rewrite Rabs_R0; auto using generic_format_0, bpow_ge_0.
  destruct I as (_ & G & B%Rlt_le). cbn [real_of]. split; [exact G |]. destruct (limit_of F).
  - destruct M as [-> | []]; [rewrite Rabs_R0; auto using bpow_ge_0 |].
    split; [now right | now apply Z.min_case].
  - split; [| exact B]. destruct (Req_dec x 0) as [| N]; [now left | right].
    apply (generic_format_ge_bpow radix2 (FLT_exp (-149) 24));
      [intros; unfold FLT_exp; lia | now apply Rabs_pos_lt | now apply generic_format_abs].
Qed.

Definition ball_within (ends : expr * expr) : expr * expr :=
  match fst ends with Sub value (SelectLess radius _ _ _) => (value, radius) | _ => ends end.

Definition lets_in_no_specials (F : form) (f : formula) : bool :=
  if limit_of F then true else forallb (fun i => poisons i f) (nodup Nat.eq_dec (arguments_of f)).

Definition output_accepted (fused : bool) (F : form) (ends : expr * expr) (f : formula) : bool :=
  let (own, found) := (ball fused f, ball_within ends) in
  @recheck_accepts (limit_for F) fused f && divisors_are_checked f && lets_in_no_specials F f &&
  (negb (gives_numbers F) || has_no_slack f) &&
  (same (fst found) (fst own) && same (snd found) (snd own)).

(* The ends hold the radius six times. Conversion sees that those are one constant, where `same`
   would walk each. *)
Theorem recheck_is_sound fused F ends : format_of F = Binary32 ->
  map (fun each => let (value, radius) := ball_within each in ends_around fused value radius) ends
    = ends ->
  all_pairs (output_accepted fused F) ends (outputs F) = true -> is_sound F (traced ends).
Proof.
  intros single shape checks. apply (sound_by_outputs _ _ _ checks). intros each f input member.
  rewrite <- (map_id ends) in shape at 2. apply map_ext_in_iff with (2 := member) in shape.
  unfold output_accepted. destruct (ball_within each) as [value radius]. subst each.
  rewrite !andb_true_iff. cbn [fst snd].
  intros ((((A & checked) & specials) & plain) & ->%same_sound & ->%same_sound) I M.
  destruct (forallb (fun i => is_finite_value (input i)) (arguments_of f)) eqn:all.
  - assert (E : forall i, In i (arguments_of f) -> input i = finite_or_zero input i).
    { intros i used. rewrite forallb_forall in all. unfold finite_or_zero. now rewrite all. }
    destruct (ends_alike fused _ _ _ E) as [-> ->]. rewrite (exact_alike _ _ _ E).
    apply (@settles_on_finite (limit_for F)); auto using floats_are_inputs.
    + intros i. unfold finite_or_zero. now destruct (input i).
    + intros i. unfold finite_or_zero.
      destruct is_finite_value; eauto using inputs_consistent, whole_consistent.
    + intros G. unfold gives_numbers in plain. now rewrite G in plain.
  - rewrite nan_ends; [apply nan_settles |].
    assert (exists i, In i (arguments_of f) /\ is_finite_value (input i) = false) as (i & used & N).
    { clear - all. induction (arguments_of f) as [| j rest IH]; [easy |].
      apply andb_false_elim in all as [| (i & ? & ?)%IH]; eauto using in_eq, in_cons. }
    apply (@poisoned _ _ (limit_for F) i _ N A). unfold lets_in_no_specials in specials.
    destruct (limit_of F) eqn:L; [now rewrite (limited_is_finite _ _ _ L M) in N |].
    rewrite forallb_forall in specials. now apply specials, nodup_In.
Qed.
