(* A step is regular if its inputs are finite and it is defined. The theorems in real numbers then
   hold of it, whatever the other inputs are. *)
From Coq Require Import Reals ZArith Bool List Lra FunctionalExtensionality.
From Flocq Require Import Core.
From Truevec Require Import Formula Facts Near Expression Range Enclosure Estimate EstimateProof.
From Truevec Require Import Contract Values Machine Claims Alike RunRange EstimateShape.
Open Scope R_scope.

Section Regular.
Variable input : nat -> value.
Notation run := (run input).
Notation meaning := (meaning (reals input)).
Notation computed := (computed (reals input)).

Fixpoint is_regular (f : formula) : Prop :=
  match f with
  | Argument i => is_finite_value (input i) = true
  | Whole _ => True
  | Sum a b | Difference a b | Slack a b | Product a b => is_regular a /\ is_regular b
  | Negative a | Size a | OneIfZero a => is_regular a
  | Quotient a b => is_regular a /\ is_regular b /\ meaning b <> 0
  | Root a => is_regular a /\ 0 <= meaning a
  | AngleOf _ _ => False
  end.

Fixpoint reads_finite (e : expr) : Prop :=
  match e with
  | Input i => is_finite_value (input i) = true
  | Const _ _ => True
  | Add a b | Sub a b | Times _ a b | Div a b => reads_finite a /\ reads_finite b
  | Neg a | Abs a | Sqrt a => reads_finite a
  | SelectLess a b x y => reads_finite a /\ reads_finite b /\ reads_finite x /\ reads_finite y
  | OnlyIfLess a b x | UnlessLess a b x => reads_finite a /\ reads_finite b /\ reads_finite x
  end.

Definition both_read_finite (a : expr * expr) : Prop :=
  reads_finite (fst a) /\ reads_finite (snd a).

Lemma finite_or_zero_is_finite : all_finite (finite_or_zero input).
Proof. intros i. unfold finite_or_zero. now destruct (input i). Qed.

Lemma reals_of_finite_or_zero : reals (finite_or_zero input) = reals input.
Proof. extensionality i. unfold reals, finite_or_zero. now destruct (input i). Qed.

Lemma run_on_finite_or_zero e : reads_finite e -> run e = run_in Binary64 (finite_or_zero input) e.
Proof.
  induction e; cbn [reads_finite run_in]; intros R;
    rewrite ?IHe, ?IHe1, ?IHe2, ?IHe3, ?IHe4 by tauto; try easy.
  unfold finite_or_zero. now rewrite R.
Qed.

Lemma run_if_finite e : reads_finite e -> finite (reals input) e ->
  exists s, run e = Finite (computed e) s.
Proof.
  intros ->%run_on_finite_or_zero. rewrite <- reals_of_finite_or_zero.
  apply run_finite, finite_or_zero_is_finite.
Qed.

Lemma run_if_given_up e : reads_finite e -> given_up (reals input) e -> run e = NaN.
Proof.
  intros ->%run_on_finite_or_zero. rewrite <- reals_of_finite_or_zero.
  apply run_given_up, finite_or_zero_is_finite.
Qed.

Lemma regular_is_defined f : is_regular f -> defined (reals input) f.
Proof. induction f; cbn; tauto. Qed.

Lemma regular_exact f : is_regular f -> exists s, exact_value input f = Finite (meaning f) s.
Proof.
  intros R. assert (is_algebraic f = true /\
                    exact_value input f = exact_value (finite_or_zero input) f) as [A ->].
  { induction f; cbn [is_regular is_algebraic exact_value] in *; try easy;
      repeat match goal with IH : _ -> _ /\ _ |- _ => destruct IH as [-> ->]; [tauto |] end;
      try easy. unfold finite_or_zero. now rewrite R. }
  apply regular_is_defined in R. rewrite <- reals_of_finite_or_zero in *.
  auto using exact_is_meaning, finite_or_zero_is_finite.
Qed.

Lemma regular_arguments f i :
  is_regular f -> In i (arguments_of f) -> is_finite_value (input i) = true.
Proof. induction f; cbn; rewrite ?in_app_iff; try tauto. now intros R [<- | []]. Qed.

Lemma always_defined_is_regular f : is_always_defined f = true ->
  Forall (fun i => is_finite_value (input i) = true) (arguments_of f) -> is_regular f.
Proof.
  induction f; cbn [is_always_defined arguments_of is_regular];
    rewrite ?andb_true_iff, ?Forall_app; try easy; try tauto.
  - now intros _ F%Forall_inv.
  - pose proof (never_negative_sound (reals input) f). tauto.
Qed.

Lemma sized_reads F a b : reads_finite a -> reads_finite b -> both_read_finite (sized F a b).
Proof. unfold sized. now destruct (relative F), (never_negative F). Qed.

Lemma guard_reads F a : both_read_finite a -> reads_finite (well_conditioned F a).
Proof. unfold well_conditioned, both_read_finite. destruct (relative F); cbn; tauto. Qed.

Lemma inverse_reads F a : both_read_finite a -> both_read_finite (inverse F a).
Proof. intros R%(guard_reads F). now apply sized_reads. Qed.

Lemma regular_reads fused f : forall term, is_regular f -> both_read_finite (bounded fused term f).
Proof.
  induction f; intros term; cbn [is_regular bounded]; try easy.
  1-3: intros [[]%(IHf1 false) []%(IHf2 true)]; now apply sized_reads.
  1-2: now intros []%(IHf false).
  - intros [[]%(IHf1 false) []%(IHf2 false)]. destruct term; [easy | now apply sized_reads].
  - intros ([]%(IHf1 false) & []%(IHf2 false)%(inverse_reads (facts_of f2)) & _).
    now apply sized_reads.
  - intros [R%(IHf false)%(guard_reads (facts_of f)) _]. now apply sized_reads.
  - intros R%(IHf false)%(guard_reads (facts_of f)). unfold or_one.
    apply sized_reads; now destruct (relative (facts_of f)), (never_negative (facts_of f)).
Qed.

Context {inputs_limit : input_limit}.
Hypothesis inputs : float_inputs input.
Variable fused : bool.
Notation bounded := (bounded fused).

Lemma regular_step term f : steps_accepted fused term f = true -> is_regular f ->
  let a := bounded term f in
  run (fst a) = NaN \/ exists s, run (fst a) = Finite (computed (fst a)) s /\
  stands_for (reals input) (facts_of f) (magnitude_roundings f) a (meaning f)
    (magnitude (reals input) f).
Proof.
  intros A R a. destruct (regular_reads fused f term R) as [V _].
  destruct (steps_sound _ (proj2 inputs) _ _ _ A (regular_is_defined _ R)) as [up | S].
  - left. now apply run_if_given_up.
  - right. destruct (run_if_finite _ V) as [s E]. apply S. now exists s.
Qed.

Definition guarded (f : formula) : expr := well_conditioned (facts_of f) (bounded false f).

Lemma guard_hands_on_nan f : run (fst (bounded false f)) = NaN -> run (guarded f) = NaN.
Proof.
  unfold guarded, well_conditioned. destruct relative. easy. cbn [run_in]. intros ->.
  unfold v_select_less. now case v_less.
Qed.

Lemma regular_guard f : steps_accepted fused false f = true -> can_be_guarded f = true ->
  in_range (guarded f) = true -> is_regular f ->
  run (guarded f) = NaN \/ exists n x s,
    run (guarded f) = Finite x s /\ near n x (meaning f) /\
    (relative (facts_of f) = false -> x <> 0).
Proof.
  intros A small C R. pose proof (guard_reads (facts_of f) _ (regular_reads fused f false R)) as V.
  destruct (regular_step _ _ A R) as [up | (_ & _ & S)]. now left; apply guard_hands_on_nan.
  destruct (guard_step _ (proj2 inputs) _ _ _ _ _ small C (or_intror S)) as [up | [Fin N]].
  - left. now apply run_if_given_up.
  - right. destruct (run_if_finite _ V Fin) as [s E]. do 3 eexists. split. exact E. split. exact N.
    intros cancels. exact (guarded_not_zero _ _ _ _ _ _ cancels Fin S).
Qed.

End Regular.
