(* src/exact/settle.cpp: for any tape, it ends and writes the contract's value to just the outputs
   that are in doubt. *)
From Coq Require Import Reals ZArith Bool List Lia.
From Truevec Require Import Formula Contract Form Values Claims.
From Truevec Require Import Ending Kinds ExactNumbers Surds NearestSearch Quotients.
Open Scope nat_scope.

Definition is_input step := match step with TInput => true | _ => false end.
Definition is_constant step := match step with TConstant _ => true | _ => false end.
Definition is_slack step := match step with TSlack _ _ => true | _ => false end.
Definition constant_of step := match step with TConstant n => n | _ => 0%Z end.

(* A step with a single operand has it twice. *)
Definition parts_of (step : tape_step) : operator * nat * nat :=
  match step with
  | TInput | TConstant _ => (OAdd, 0, 0)
  | TAdd a b => (OAdd, a, b) | TSubtract a b => (OSubtract, a, b) | TSlack a b => (OSlack, a, b)
  | TNegate a => (ONegate, a, a) | TAbs a => (OAbs, a, a)
  | TMultiply a b => (OMultiply, a, b) | TDivide a b => (ODivide, a, b)
  | TRoot a => (ORoot, a, a) | TOneIfZero a => (OOneIfZero, a, a)
  end.
Definition operator_of step := fst (fst (parts_of step)).
Definition first_of step := snd (fst (parts_of step)).
Definition second_of step := snd (parts_of step).

Definition updated {A} (all : nat -> A) (i : nat) (a : A) j := if j =? i then a else all j.

Lemma formula_at tape : length (formulas_of tape) = length tape /\
  forall i, i < length tape -> exists earlier, length earlier = i /\
    (forall j, j < i -> nth j earlier (Whole 0) = nth j (formulas_of tape) (Whole 0)) /\
    nth i (formulas_of tape) (Whole 0) = formula_of_step earlier (nth i tape TInput).
Proof.
  induction tape as [| step tape [Length Earlier]] using rev_ind; [now split |].
  unfold formulas_of in *. rewrite fold_left_app. cbn [fold_left].
  rewrite !app_length. cbn [length]. split; [lia | intros i I].
  destruct (Nat.eq_dec i (length tape)) as [-> |].
  - eexists. split; [exact Length |]. split; [intros; now rewrite app_nth1 by lia |].
    now rewrite nth_middle, <- Length, nth_middle.
  - destruct (Earlier i) as (earlier & ? & Same & ?); [lia |]. exists earlier.
    repeat split; intros; rewrite ?app_nth1 by lia; auto.
Qed.

Section Settle.
Context {numbers : exact_numbers}.
(* Each step may find other addresses to be the same. *)
Variables (same : nat -> surd -> surd -> bool) (canonical : value -> value).
Variables (guess : surd -> surd -> value) (form : form) (input : nat -> value) (in_doubt : Z).

Definition step_at i := nth i (tape_of form) TInput.
Definition output_at i := nth i (output_steps form) 0.

Inductive loop := OverSteps | OverOutputs.
Inductive memory :=
  At (test : loop) (i : nat) (roots : Z) (values : nat -> quotient) (outputs : nat -> value).

Definition take_step i roots (values : nat -> quotient) : option (Z * quotient) :=
  let step := step_at i in
  if is_input step then Some (roots, lifted (input i)) else
  if is_constant step then Some (roots, lifted (whole (constant_of step))) else
  result_of (same i) roots (operator_of step) (values (first_of step)) (values (second_of step)).

Definition output_of (F : format) (step : tape_step) (x : quotient) : option value :=
  if negb (is_ordinary (kind_in x)) || is_slack step then Some (canonical (narrowed F (kind_in x)))
  else rounded canonical guess F x.

Definition settle_turn (F : format) '(At test i roots values outputs) :=
  match test with
  | OverSteps =>
      if i <? length (tape_of form) then
        r <- take_step i roots values ;;
        Some (Again (At OverSteps (S i) (fst r) (updated values i (snd r)) outputs))
      else Some (Again (At OverOutputs 0 roots values outputs))
  | OverOutputs =>
      if i <? length (output_steps form) then
        if (Z.land (Z.shiftr in_doubt (Z.of_nat i)) 1 =? 0)%Z
        then Some (Again (At OverOutputs (S i) roots values outputs)) else
        result <- output_of F (step_at (output_at i)) (values (output_at i)) ;;
        Some (Again (At OverOutputs (S i) roots values (updated outputs i result)))
      else Some (Done outputs)
  end.

Definition first_memory outputs := At OverSteps 0 0 (fun _ => Ratio (whole 0) zero One) outputs.

Definition settle (outputs : nat -> value) : option (nat -> value) :=
  turns (settle_turn (format_of form))
        (S (Z.to_nat (Z.of_nat (length (tape_of form) + length (output_steps form) + 1))))
        (first_memory outputs).

Definition step_accepts i : bool :=
  let step := step_at i in
  if is_input step || is_constant step then (Z.abs (constant_of step) <? 2 ^ 24)%Z
  else (first_of step <? i) && (second_of step <? i).

Definition gives_numbers := match Form.gives form with Numbers => true | _ => false end.

(* `in_doubt` has 32 bits. *)
Definition exact_path_accepts : bool :=
  forallb step_accepts (seq 0 (length (tape_of form))) && (length (output_steps form) <=? 32) &&
  forallb (fun i => (i <? length (tape_of form)) && xorb gives_numbers (is_slack (step_at i)))
          (output_steps form).

Definition exact_at i := exact_value input (nth i (formulas_of (tape_of form)) (Whole 0)).
Definition expected_at i :=
  (if gives_numbers then round_to (format_of form) else kind_of) (exact_at i).

(* The first `count` outputs have been dealt with. *)
Definition are_written (count : nat) (before after : nat -> value) : Prop := forall j,
  after j = if (j <? count) && Z.testbit in_doubt (Z.of_nat j)
            then canonical (expected_at (output_at j)) else before j.

Hypothesis same_is_equal : forall i x y, same i x y = true -> x = y.
Hypothesis canonical_keeps : forall a, a <> NaN -> canonical a = a.
Hypothesis guess_unsigned : forall top bottom, is_unsigned (guess top bottom).
Hypothesis accepted : exact_path_accepts = true.
Hypothesis inputs : are_inputs form input.

Definition are_exact radicand roots count values :=
  forall j, j < count -> stands_for radicand roots (values j) (exact_at j).

Lemma take_step_right radicand i roots values : i < length (tape_of form) -> (0 <= roots)%Z ->
  are_exact radicand roots i values ->
  ends_with (take_step i roots values) (extends radicand roots (exact_at i)).
Proof.
  intros I Roots Exact. assert (Step : step_accepts i = true).
  { apply andb_prop in accepted as [[Steps _]%andb_prop _].
    apply (proj1 (forallb_forall _ _) Steps), in_seq. lia. }
  destruct (proj2 (formula_at _) i I) as (earlier & Length & Same & Formula).
  unfold exact_at. rewrite Formula. revert Step. unfold take_step, step_accepts, step_at.
  destruct (nth i (tape_of form) TInput); cbn [is_input is_constant orb formula_of_step].
  3-11: intros [A%Nat.ltb_lt B%Nat.ltb_lt]%andb_prop; rewrite !Same by easy;
    exact (result_of_right _ (same_is_equal i) _ _ _ _ _ _ _ (Exact _ A) (Exact _ B)).
  - intros _. rewrite Length. apply no_new_root, lifted_right; [easy |]. specialize (inputs i).
    destruct (format_of form); auto using float_is_double.
  - intros Small%Z.ltb_lt. now apply no_new_root, lifted_right, whole_is_in.
Qed.

Lemma output_of_right radicand roots values i : i < length (output_steps form) ->
  are_exact radicand roots (length (tape_of form)) values ->
  output_of (format_of form) (step_at (output_at i)) (values (output_at i)) =
  Some (canonical (expected_at (output_at i))).
Proof.
  intros I Exact. apply andb_prop in accepted as [_ Outputs]. rewrite forallb_forall in Outputs.
  destruct (andb_prop _ _ (Outputs (output_at i) (nth_In _ _ I))) as [Earlier%Nat.ltb_lt Slack].
  specialize (Exact _ Earlier). unfold output_of, expected_at.
  destruct gives_numbers, (is_slack _); try easy.
  - rewrite orb_false_r, <- (rounded_right _ _ canonical_keeps guess_unsigned _ _ _ _ _ Exact).
    unfold rounded. now case is_ordinary.
  - destruct Exact as (_ & -> & _). now rewrite orb_true_r, narrowed_kind.
Qed.

Lemma doubt_bit i : (Z.land (Z.shiftr in_doubt (Z.of_nat i)) 1 =? 0)%Z =
                    negb (Z.testbit in_doubt (Z.of_nat i)).
Proof.
  rewrite Z.testbit_odd. change 1%Z with (Z.ones 1). rewrite Z.land_ones, Zmod_odd by easy.
  now case Z.odd.
Qed.

Definition is_on_course before (n : Z) '(At test i roots values outputs) : Prop :=
  let steps := length (tape_of form) in let count := length (output_steps form) in
  (0 <= roots)%Z /\ exists radicand,
  match test with
  | OverSteps => i <= steps /\ n = Z.of_nat (steps - i + count + 1) /\
      are_exact radicand roots i values /\ outputs = before
  | OverOutputs => i <= count /\ n = Z.of_nat (count - i) /\
      are_exact radicand roots steps values /\ are_written i before outputs
  end.

Theorem settle_right before :
  ends_with (settle before) (are_written (length (output_steps form)) before).
Proof.
  apply (turns_end _ (is_on_course before)).
  2: { split; [easy |]. exists (fun _ => 0%R). repeat split; lia. }
  intros n [[] i roots values outputs] (Roots & radicand & I & -> & Exact & Outputs);
    (split; [lia |]); cbn [settle_turn]; case Nat.ltb_spec; intros More.
  - apply (ends_bind _ _ _ _ (take_step_right _ _ _ _ More Roots Exact)).
    intros [later q] (other & Later & Same & Q). split; [cbn; lia |]. exists other.
    do 2 (split; [lia |]). split; [| easy]. intros j J. unfold updated.
    case Nat.eqb_spec; [now intros -> | intros].
    eapply stands_for_extended; eauto. apply Exact. lia.
  - split; [easy |]. exists radicand. do 2 (split; [lia |]).
    split; [now replace (length _) with i by lia | now subst].
  - rewrite doubt_bit, (output_of_right _ _ _ _ More Exact).
    destruct (Z.testbit _ _) eqn:Bit; (split; [easy |]); exists radicand; do 2 (split; [lia |]);
      (split; [easy |]); intros j; unfold updated; rewrite (Outputs j);
      destruct (Nat.eqb_spec j i) as [-> |]; rewrite ?Bit;
      repeat case Nat.ltb_spec; easy || lia.
  - now replace (length _) with i by lia.
Qed.

End Settle.
