(* The steps of the estimate on any inputs. One that is not regular is infinite or NaN, and one
   that cannot cancel has the kind of its exact value. *)
From Coq Require Import Reals ZArith Bool List Lra Lia Psatz Classical.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Near Expression Range Errors Enclosure Estimate.
From Truevec Require Import EstimateProof Contract Values Machine Alike RunRange EstimateShape.
From Truevec Require Import Regular.
Open Scope R_scope.

Lemma one_is_whole : v_const 1 0 = whole 1.
Proof. unfold v_const, whole. cbn. now rewrite Rmult_1_l. Qed.

Lemma real_of_neg a : real_of (v_neg a) = - real_of a.
Proof. destruct a; cbn; lra. Qed.

Lemma exact_is_relative f : is_exact (facts_of f) = true -> relative (facts_of f) = true.
Proof.
  unfold is_exact. rewrite Nat.eqb_eq.
  induction f; cbn -[Nat.div formula_eq_dec]; try easy; [| lia].
  intros Z. rewrite IHf1, IHf2 by lia. easy.
Qed.

Lemma magnitude_not_negative input f : 0 <= magnitude input f.
Proof.
  induction f; cbn [magnitude]; destruct relative; auto using Rabs_pos, Rmult_le_pos; lra.
Qed.

Section Kinds.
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
Notation bounded := (bounded fused).
Notation guarded := (guarded fused).
Notation accepted := (steps_accepted fused).
Notation is_shaped := (is_shaped fused is_predicate has_limit).
Notation not_finite e := (is_finite_value (run e) = false).
Notation inverse_of f := (inverse (facts_of f) (bounded false f)).

Lemma operands_in_range e : in_range e = true ->
  match e with
  | Add a b | Sub a b | Times _ a b | Div a b => in_range a = true /\ in_range b = true
  | Sqrt a | SelectLess _ _ _ a => in_range a = true
  | _ => True
  end.
Proof. destruct e; cbn [in_range]; rewrite ?andb_true_iff; tauto. Qed.

Lemma value_in_range term f : accepted term f = true -> in_range (fst (bounded term f)) = true.
Proof. destruct f; now intros [[]%andb_prop _]%andb_prop. Qed.

Lemma divisor_in_range f : both_in_range (inverse_of f) = true -> in_range (guarded f) = true.
Proof. now intros [[]%operands_in_range _]%andb_prop. Qed.

Lemma or_one_in_range term f : accepted term (OneIfZero f) = true -> in_range (guarded f) = true.
Proof.
  intros C%value_in_range. cbn [Estimate.bounded sized fst] in C. fold (guarded f) in C.
  destruct (relative (facts_of f)); [apply operands_in_range in C |]; exact C.
Qed.

Lemma run_inverse f : run (fst (inverse_of f)) = round_to Binary64 (v_inverse (run (guarded f))).
Proof. unfold v_inverse. now rewrite <- one_is_whole. Qed.

(* Of a value and its magnitude. *)
Definition is_spoilt (a : expr * expr) : Prop :=
  run (fst a) = NaN \/ not_finite (fst a) /\ not_finite (snd a).

Lemma spoilt_value a : is_spoilt a -> not_finite (fst a).
Proof. now intros [-> | []]. Qed.

Lemma spoilt_sized F a b : is_spoilt (a, b) -> is_spoilt (sized F a b).
Proof.
  intros [N | [A B]]; [now left | right]. split. exact A. cbn [sized snd].
  destruct (relative F), (never_negative F); try easy. cbn [run_in]. now rewrite finite_abs.
Qed.

Lemma spoilt_alone F a : not_finite a -> is_spoilt (sized F a a).
Proof. intros A. apply spoilt_sized. now right. Qed.

Lemma spoilt_sum (negated : bool) a b : is_spoilt a \/ is_spoilt b ->
  is_spoilt ((if negated then Sub else Add) (fst a) (fst b), Add (snd a) (snd b)).
Proof.
  unfold is_spoilt. destruct negated; cbn [fst snd run_in]; unfold v_sub;
    (intros [[-> | [V M]] | [-> | [V M]]]; [now left | right | | right];
     [| left; now destruct (run (fst a)) |]);
    split; rewrite round_not_finite; rewrite finite_add, ?finite_neg, ?V, ?M, ?andb_false_r; easy.
Qed.

Lemma spoilt_times r a b : is_spoilt a \/ is_spoilt b -> is_spoilt (times r a b).
Proof.
  unfold is_spoilt. destruct r; cbn [times fst snd run_in];
    (intros [[-> | [V M]] | [-> | [V M]]]; [now left | right | | right];
     [| left; now destruct (run (fst a)) |]);
    split; rewrite ?round_not_finite; rewrite finite_mul, ?V, ?M, ?andb_false_r; easy.
Qed.

Lemma spoilt_guard f : is_guardable fused f = true -> is_spoilt (bounded false f) ->
  run (guarded f) = NaN \/ relative (facts_of f) = true /\ not_finite (guarded f).
Proof.
  intros G [N | [V M]]. left; now apply guard_hands_on_nan.
  unfold is_guardable, Regular.guarded, well_conditioned in *.
  destruct relative; [now right | left].
  apply (never_below_zero input _ (proj1 inputs)) in G.
  generalize (Mul (Abs (fst (bounded false f))) (Const 1024 0)). intros size. cbn [run_in].
  destruct (run (snd _)); try easy. rewrite G. now destruct (run size).
Qed.

Lemma inverse_of_zero f : accepted false f = true -> can_be_guarded f = true ->
  both_in_range (inverse_of f) = true -> is_regular f -> meaning f = 0 ->
  not_finite (fst (inverse_of f)).
Proof.
  intros A small C%divisor_in_range R Z. rewrite run_inverse.
  destruct (regular_guard _ inputs _ _ A small C R) as [-> | (n & x & s & -> & N%near_sign & _)].
  easy. now rewrite inverse_of_finite, Req_bool_true by tauto.
Qed.

Lemma divisor_is_regular a b : cannot_vanish has_limit a b = true ->
  relative (facts_of b) = true -> is_regular a -> is_regular b.
Proof.
  unfold cannot_vanish. intros V relative_b R. rewrite relative_b in V.
  apply andb_prop in V as [D V]. apply (always_defined_is_regular _ _ D), Forall_forall. intros i I.
  apply orb_prop in V as [L | V]. now apply limited.
  rewrite forallb_forall in V. apply V, existsb_exists in I as (j & J & ->%Nat.eqb_eq).
  now apply (regular_arguments _ a).
Qed.

Lemma or_one_not_finite f : let a := fst (bounded false f) in
  negb (never_negative (facts_of f)) || is_never_below_zero a = true -> not_finite a ->
  run (or_one (facts_of f) a) = run a.
Proof.
  intros a P. unfold or_one. destruct never_negative; cbn [run_in].
  - apply (never_below_zero input _ (proj1 inputs)) in P. destruct (run a); try easy. now rewrite P.
  - now destruct (run a).
Qed.

Theorem irregular_is_spoilt f : forall term, accepted term f = true -> is_shaped false f = true ->
  ~ is_regular f -> is_spoilt (bounded term f).
Proof.
  induction f; intros term A S I; generalize A; cbn [steps_accepted]; intros [_ B]%andb_prop;
    cbn [EstimateShape.is_shaped Regular.is_regular Estimate.bounded orb] in S, I |- *;
    try easy; split_checks.
  - right. cbn [fst snd run_in]. rewrite finite_abs. now apply not_true_is_false in I.
  - apply spoilt_sized, (spoilt_sum false). apply not_and_or in I as []; auto.
  - apply spoilt_sized, (spoilt_sum true). apply not_and_or in I as []; auto.
  - apply spoilt_sized, (spoilt_sum true). apply not_and_or in I as []; auto.
  - unfold is_spoilt. cbn [fst snd run_in]. rewrite finite_neg.
    destruct (IHf false B S I) as [-> | ?]; auto.
  - unfold is_spoilt. cbn [fst snd run_in]. rewrite finite_abs.
    destruct (IHf false B S I) as [-> | ?]; auto.
  - destruct term; [| apply spoilt_sized]; apply spoilt_times; apply not_and_or in I as []; auto.
  - apply spoilt_sized, (spoilt_times true).
    destruct (classic (is_regular f1)) as [R1 |]; [right; apply spoilt_alone | auto].
    change (not_finite (fst (inverse_of f2))). destruct (classic (is_regular f2)) as [R2 | I2].
    + apply inverse_of_zero; auto. apply NNPP. clear - I R1 R2. tauto.
    + rewrite run_inverse. destruct (spoilt_guard f2) as [-> | []]; auto.
      destruct I2. now apply (divisor_is_regular f1).
  - apply spoilt_alone. fold (guarded f). cbn [run_in].
    destruct (classic (is_regular f)) as [R | I1].
    + apply value_in_range, operands_in_range in A.
      destruct (regular_guard _ inputs fused f) as [-> | (n & x & s & -> & N%near_sign & _)]; auto.
      cbn [v_sqrt]. case Rlt_bool_spec; [easy | clear - I R N; tauto].
    + destruct (spoilt_guard f) as [-> | [_ G]]; auto. now destruct (run (guarded f)) as [| [] |].
  - apply spoilt_alone. fold (guarded f).
    assert (G : not_finite (guarded f)) by (destruct (spoilt_guard f) as [-> | []]; auto).
    unfold Regular.guarded, well_conditioned in *. destruct (relative (facts_of f)); [| exact G].
    now rewrite or_one_not_finite.
Qed.

Lemma irregular_inverse f : accepted false f = true -> can_be_guarded f = true ->
  both_in_range (inverse_of f) = true -> is_shaped false f = true -> is_guardable fused f = true ->
  ~ (is_regular f /\ meaning f <> 0) -> is_special (run (fst (inverse_of f))) = true.
Proof.
  intros A small C S G I. destruct (classic (is_regular f)) as [R | I'].
  { apply special_if_not_finite, inverse_of_zero; auto. apply NNPP. clear - I R. tauto. }
  rewrite run_inverse. destruct (spoilt_guard f) as [-> | [_ N]]; auto using irregular_is_spoilt.
  destruct (run (guarded f)); try easy. rewrite round_special; now apply Req_bool_true.
Qed.

Lemma special_product a b :
  is_special (run a) = true \/ is_special (run b) = true -> is_special (run (Mul a b)) = true.
Proof. intros S%special_mul. cbn [run_in]. now rewrite round_special. Qed.

Theorem irregular_is_special f : accepted false f = true -> is_shaped true f = true ->
  ~ is_regular f -> is_special (run (fst (bounded false f))) = true.
Proof.
  intros A S I. pose proof (fun f A S I =>
    special_if_not_finite _ (spoilt_value _ (irregular_is_spoilt f false A S I))) as spoilt.
  destruct f; try exact (spoilt _ A S I).
  cbn [steps_accepted EstimateShape.is_shaped] in A, S. split_checks. apply special_product.
  apply not_and_or in I as []; auto using irregular_inverse.
Qed.

Lemma finite_step term f : accepted term f = true -> is_shaped false f = true ->
  let a := bounded term f in is_finite_value (run (fst a)) = true ->
  real_of (run (fst a)) = computed (fst a) /\ real_of (exact f) = meaning f /\
  stands_for (reals input) (facts_of f) (magnitude_roundings f) a (meaning f) (magnitude f).
Proof.
  intros A S a Fin. assert (R : is_regular f).
  { apply NNPP. intros N%(irregular_is_spoilt f term A S)%spoilt_value. fold a in N. congruence. }
  destruct (regular_exact _ _ R) as [t ->].
  destruct (regular_step _ inputs _ _ _ A R) as [N | (s & E & ?)]; subst a.
  now rewrite N in Fin. now rewrite E.
Qed.

(* The second case is a sum whose terms are all zeros of the right sign. *)
Definition has_true_kind (f : formula) : Prop :=
  relative (facts_of f) = true \/
  is_predicate = false /\ doubtful_zero (facts_of f) = false /\ magnitude f = 0.

Lemma sum_mirrors (negated : bool) term a b : let f := (if negated then Difference else Sum) a b in
  accepted term f = true -> is_shaped false f = true -> has_true_kind f ->
  (has_true_kind a -> mirrors (run (fst (bounded false a))) (exact a)) ->
  (has_true_kind b -> mirrors (run (fst (bounded true b))) (exact b)) ->
  mirrors (run (fst (bounded term f))) (exact f).
Proof.
  intros f A S K Ma Mb. pose proof (value_in_range _ _ A) as C.
  assert (has_true_kind a /\ has_true_kind b) as [Ka Kb].
  { destruct (relative (facts_of f)) eqn:R.
    - split; left; destruct negated; apply orb_prop in R as [R | R]; split_checks;
        auto using exact_is_relative.
    - destruct K as [K | (P & D & Z)]. congruence.
      pose proof (magnitude_not_negative (reals input) a).
      pose proof (magnitude_not_negative (reals input) b).
      destruct negated; subst f; cbn [EstimateProof.magnitude] in Z; rewrite R in Z;
        apply orb_false_elim in D as []; split; right; repeat split; auto; lra. }
  assert (N : is_finite_value (exact_step input (fst (bounded term f))) = true ->
              exists n, near n (unrounded (reals input) (fst (bounded term f))) (meaning f)).
  { rewrite <- (alike_finite _ _ (rounding_keeps_kind _ inputs _ C)).
    intros (_ & _ & [_ _ [B E] _ R])%(finite_step _ _ A S).
    assert (exists n, near n (computed (fst (bounded term f))) (meaning f)) as [n N].
    { destruct K as [K | (_ & _ & Z)]. eauto. rewrite Z in B, E. apply Rabs_le_inv in B, E.
      replace (meaning f) with (computed (fst (bounded term f))) by (clear - B E; lra).
      exists 0%nat. apply near_refl. }
    eexists. exact (near_trans _ _ _ _ _ (near_sym _ _ _ (last_step _ (proj2 inputs) _ C)) N). }
  apply (mirrors_by_step _ inputs _ _ C). clear C K.
  destruct negated; subst f; cbn [steps_accepted EstimateShape.is_shaped] in A, S; split_checks;
    cbn [Estimate.bounded sized fst exact_step exact_value unrounded Formula.meaning] in N |- *;
    unfold v_sub in *; rewrite finite_add, ?finite_neg in N;
    (apply mirrors_add; auto using mirrors_neg); rewrite ?finite_neg, ?real_of_neg; intros Fa Fb;
    rewrite Fa, Fb in N; (apply finite_step in Fa as (-> & -> & _), Fb as (-> & -> & _); auto).
Qed.

Lemma guard_mirrors f : accepted false f = true -> can_be_guarded f = true ->
  in_range (guarded f) = true -> is_shaped false f = true -> is_guardable fused f = true ->
  (has_true_kind f -> mirrors (run (fst (bounded false f))) (exact f)) ->
  mirrors (run (guarded f)) (exact f) /\
  (relative (facts_of f) = false -> v_equal (run (guarded f)) (whole 0) = false).
Proof.
  intros A small C S G M. destruct (relative (facts_of f)) eqn:cancels.
  { unfold Regular.guarded, well_conditioned. rewrite cancels. split; [apply M; now left | easy]. }
  destruct (classic (is_regular f)) as [R | I].
  2: { destruct (spoilt_guard f) as [-> | []]; auto using irregular_is_spoilt; [| congruence].
       split; [now left | easy]. }
  generalize (run_consistent Binary64 input (guarded f) (proj1 inputs)).
  generalize (exact_consistent input f (proj1 inputs)). destruct (regular_exact _ _ R) as [t ->].
  destruct (regular_guard _ inputs _ _ A small C R) as [-> | (n & x & s & -> & N & Z)]; intros.
  - split; [now left | easy].
  - split; [right; apply (alike_near n); auto | auto using Req_bool_false].
    intros _. now apply Req_bool_false, Z.
Qed.

Lemma inverse_mirrors f : both_in_range (inverse_of f) = true ->
  mirrors (run (guarded f)) (exact f) -> mirrors (run (fst (inverse_of f))) (v_inverse (exact f)).
Proof.
  intros [C _]%andb_prop M. apply (mirrors_by_step _ inputs _ _ C).
  cbn [inverse sized fst exact_step run_in]. rewrite one_is_whole. now apply mirrors_inverse.
Qed.

Lemma run_or_one f : let a := fst (bounded false f) in in_range a = true ->
  negb (never_negative (facts_of f)) || is_never_below_zero a = true ->
  run (or_one (facts_of f) a) = v_one_if_zero (run a).
Proof.
  intros a C%(run_not_subnormal _ inputs) P. destruct (is_finite_value (run a)) eqn:Fin.
  2: { subst a. rewrite or_one_not_finite by easy. now destruct (run (fst _)). }
  assert (B : never_negative (facts_of f) = true -> not_below_zero (run a)).
  { intros N. rewrite N in P. now apply never_below_zero; [apply inputs |]. }
  unfold or_one, v_one_if_zero. clear P. pose proof (bpow_gt_0 radix2 (-1022)) as tiny.
  destruct never_negative; [specialize (B eq_refl) | clear B]; cbn [run_in]; rewrite one_is_whole;
    (destruct (run a) as [| | x s]; try easy); revert C; unfold v_select_less;
    cbn -[bpow] in *; unfold zero_or_above, Rabs;
    case Rlt_bool_spec; case Req_bool_spec; try easy; destruct Rcase_abs; lra.
Qed.

Lemma mirrors_one_if_zero a b : mirrors a b -> mirrors (v_one_if_zero a) (v_one_if_zero b).
Proof.
  intros [-> | A]; [now left | right]. destruct a, b; try easy. unfold v_one_if_zero. cbn in A |- *.
  do 2 case Req_bool_spec; cbn; tauto.
Qed.

Theorem step_mirrors f : forall term may_vanish, accepted term f = true ->
  is_shaped may_vanish f = true -> has_true_kind f ->
  mirrors (run (fst (bounded term f))) (exact f).
Proof.
  induction f; intros term may_vanish A S K; generalize (value_in_range _ _ A), A, S;
    cbn [steps_accepted EstimateShape.is_shaped]; intros C [_ B]%andb_prop T; try easy;
    split_checks.
  - right. apply alike_refl.
  - right. cbn. rewrite Rmult_1_r. split; [| easy]. now case Z.eqb_spec; [intros -> |].
  - apply (sum_mirrors false); eauto.
  - apply (sum_mirrors true); eauto.
  - destruct K as [K | [P _]]; [rewrite K in * |]; easy || congruence.
  - apply mirrors_neg, (IHf _ false); auto. unfold has_true_kind in *. cbn in K.
    destruct relative; auto.
  - apply mirrors_abs, (IHf _ false); auto. unfold has_true_kind in *. cbn in K.
    destruct relative; auto.
  - assert (relative (facts_of f1) = true /\ relative (facts_of f2) = true) as [R1 R2].
    { apply andb_prop. now destruct K as [K | (_ & K%negb_false_iff & _)]. }
    apply (mirrors_by_step _ inputs _ _ C).
    destruct term;
      (apply mirrors_mul; [apply (IHf1 _ false) | apply (IHf2 _ false)]; auto; now left).
  - assert (relative (facts_of f1) = true /\ true = true) as [R1 _].
    { apply andb_prop. now destruct K as [K | (_ & K%negb_false_iff & _)]. }
    apply (mirrors_by_step _ inputs _ _ C). cbn [exact_value]. rewrite div_by_inverse.
    apply mirrors_mul. { apply (IHf1 _ false); auto. now left. }
    apply inverse_mirrors, guard_mirrors; eauto using divisor_in_range.
  - apply (mirrors_by_step _ inputs _ _ C), mirrors_sqrt.
    + apply run_consistent, inputs.
    + apply exact_consistent, inputs.
    + apply operands_in_range in C. apply guard_mirrors; eauto.
  - apply or_one_in_range in A. destruct (guard_mirrors f) as [M%mirrors_one_if_zero Z]; eauto.
    cbn [Estimate.bounded sized fst exact_value]. fold (guarded f).
    destruct (relative (facts_of f)) eqn:R.
    + unfold Regular.guarded, well_conditioned in *. rewrite R in *. now rewrite run_or_one.
    + unfold v_one_if_zero at 1 in M. now rewrite Z in M.
Qed.

End Kinds.
