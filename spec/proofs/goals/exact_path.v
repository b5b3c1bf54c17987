(* Each function of the exact path, as listed, is its model, for any operands and any results of
   the calls that it makes. *)
From Coq Require Import Reals ZArith Bool List.
From Coq Require FunctionalExtensionality.
From Truevec Require Import Contract Form Values Machine Claims Ending Kinds ExactNumbers.
From Truevec Require Import Surds Midpoints NearestSearch Quotients Settle AngleSearch.
Open Scope Z_scope.
Section Listed.
Context {numbers : exact_numbers}.
Notation rough := (value * Z)%type.
Variables (other_number : number) (rough_number : number -> rough) (ldexp : value -> Z -> value).
Variables (same : nat -> surd -> surd -> bool) (canonical : value -> value).
Variables (guess : surd -> surd -> value) (form : Form.form) (input : nat -> value) (in_doubt : Z).

Ltac split_on tested :=
  match tested with
  | context [match ?inner with _ => _ end] => split_on inner
  | _ => match goal with Known : tested = _ |- _ => rewrite Known | _ => destruct tested eqn:? end
  end.

(* The two sides must come to the same text, so a fault cannot start a long computation. *)
Ltac same_in_each_case :=
  cbv beta iota zeta delta [bind andb orb negb narrowed last_bits surd_of zero option_map];
  repeat match goal with |- context [match ?tested with _ => _ end] =>
    split_on tested; cbn beta iota delta [fst snd] end;
  lazymatch goal with |- ?listed = ?model =>
    tryif constr_eq listed model then reflexivity else fail 0 listed "is not" model end.

Theorem kinds_are_listed op a b :
  listed_is_ordinary a = is_ordinary a /\ listed_kind_of_number a = kind_of_number a /\
  listed_may_cancel op a b = may_cancel op a b /\ listed_kind_of_step op a b = kind_of_step op a b.
Proof.
  repeat apply conj; [unfold listed_is_ordinary, is_ordinary
                     | unfold listed_kind_of_number, kind_of_number
                     | unfold listed_may_cancel, may_cancel
                     | unfold listed_kind_of_step, kind_of_step]; same_in_each_case.
Qed.

Theorem surds_are_listed binary unary signum x y :
  listed_one = Kept (roots_of One) (leaf_of One) Null Null Null /\ listed_is_zero x = is_zero x /\
  listed_sum binary x y = sum_body binary (x, y) /\
  listed_product binary x y = product_body binary (x, y) /\
  listed_negated unary x = negated_body unary x /\ listed_sign signum x = sign_body signum x.
Proof.
  split; [reflexivity |]. split; [unfold listed_is_zero, is_zero; same_in_each_case |].
  unfold listed_sum, listed_product, listed_negated, listed_sign, sum_body, product_body,
    negated_body, sign_body, with_root_of, first_part, second_part, last_of.
  repeat apply conj; same_in_each_case.
Qed.

Theorem quotients_are_listed addresses roots op number a b :
  listed_lifted number = lifted number /\
  listed_result_of addresses roots op a b = result_of addresses roots op a b.
Proof.
  unfold listed_lifted, lifted, listed_result_of, result_of, sum_of, times_sign, root.
  apply conj; same_in_each_case.
Qed.

(* The guess may be anything, so long as it is found and has no sign bit. *)
Theorem roughly_ends_if_it_does_on_the_parts roughly x :
  roughly (a_of x) <> None -> roughly (b_of x) <> None -> roughly (r_of x) <> None ->
  listed_roughly roughly x <> None.
Proof.
  unfold listed_roughly, bind. intros.
  repeat match goal with |- context [match ?tested with _ => _ end] => destruct tested end; easy.
Qed.

Theorem guess_is_unsigned a b : (forall x n, is_unsigned x -> is_unsigned (ldexp x n)) ->
  is_unsigned (listed_size_of_ratio a b).
Proof.
  intros Scaled. apply Scaled. split; [apply abs_consistent | now case round_to].
Qed.

Theorem rounded_is_listed roughly x :
  let guess top bottom := listed_size_of_ratio (roughly top) (roughly bottom) in
  listed_rounded_Binary32 (fun y => Some (roughly y)) x = rounded canonical guess Binary32 x /\
  listed_rounded_Binary64 (fun y => Some (roughly y)) x = rounded canonical guess Binary64 x.
Proof.
  unfold listed_rounded_Binary32, listed_rounded_Binary64, listed_size_of_ratio, rounded.
  generalize search_nearest. intros search. apply conj; same_in_each_case.
Qed.

Theorem search_is_listed start compare_with site bits low high stride beyond :
  listed_first_question_Binary32 start = option_map Again (first_question Binary32 start) /\
  listed_first_question_Binary64 start = option_map Again (first_question Binary64 start) /\
  listed_is_beyond_Binary32 compare_with bits = is_beyond Binary32 compare_with bits /\
  listed_is_beyond_Binary64 compare_with bits = is_beyond Binary64 compare_with bits /\
  listed_answered_Binary32 site bits low high stride beyond =
    answered Binary32 (Ask site bits low high stride) beyond /\
  listed_answered_Binary64 site bits low high stride beyond =
    answered Binary64 (Ask site bits low high stride) beyond.
Proof.
  unfold listed_first_question_Binary32, listed_first_question_Binary64, first_question,
    listed_is_beyond_Binary32, listed_is_beyond_Binary64, is_beyond,
    listed_answered_Binary32, listed_answered_Binary64, answered, halve, longer.
  repeat apply conj; same_in_each_case.
Qed.

Theorem settle_is_listed test i roots values outputs :
  let model F := settle_turn same canonical guess form input in_doubt F in
  listed_first_memory_Binary32 outputs = Some (Again (first_memory outputs)) /\
  listed_first_memory_Binary64 outputs = Some (Again (first_memory outputs)) /\
  listed_settle_turn_Binary32 test i roots values outputs =
    model Binary32 (At test i roots values outputs) /\
  listed_settle_turn_Binary64 test i roots values outputs =
    model Binary64 (At test i roots values outputs).
Proof.
  unfold listed_first_memory_Binary32, listed_first_memory_Binary64, first_memory,
    listed_settle_turn_Binary32, listed_settle_turn_Binary64, settle_turn, take_step, output_of.
  cbv zeta. repeat apply conj; same_in_each_case.
Qed.

Theorem series_is_listed x p q n term excess :
  listed_first_sum p q = Some (Again (first_sum p q)) /\
  listed_series_turn x n term excess = series_turn x (Before n term excess).
Proof.
  unfold listed_first_sum, first_sum, listed_series_turn, series_turn, factor_of, eqb.
  apply conj; same_in_each_case.
Qed.

Theorem angle_is_listed terms y_squared x start :
  let model F :=
    result <- search_nearest F (order_of_angle terms y_squared x) start ;; Some result in
  listed_angle_Binary32 terms y_squared x start = model Binary32 /\
  listed_angle_Binary64 terms y_squared x start = model Binary64.
Proof.
  unfold listed_angle_Binary32, listed_angle_Binary64. generalize search_nearest. intros search.
  unfold order_of_angle, exceeds.
  apply conj; case (number_is_negative x); (apply f_equal2; [| reflexivity]);
    (apply f_equal2; [| reflexivity]); apply FunctionalExtensionality.functional_extensionality;
    intros midpoint; unfold xorb; same_in_each_case.
Qed.

End Listed.
