(* Calls that end in another call. *)
From Coq Require Import Reals ZArith Bool List Lia.
From Truevec Require Import Formula Contract Form Claims Turning Runner.

Fixpoint reads_below (count : nat) (f : formula) : bool :=
  match f with
  | Argument i => i <? count
  | Whole _ => true
  | Sum a b | Difference a b | Slack a b | Product a b | Quotient a b | AngleOf a b =>
      reads_below count a && reads_below count b
  | Negative a | Size a | Root a | OneIfZero a => reads_below count a
  end.

Lemma reads_only count input f : reads_below count f = true ->
  exact_value (numbered (map input (seq 0 count))) f = exact_value input f.
Proof.
  induction f; cbn [reads_below exact_value]; try (intros []%andb_prop); intros;
    try (f_equal; now auto).
  apply Nat.ltb_lt in H. apply nth_error_nth, map_nth_error.
  now rewrite (nth_error_nth' _ 0%nat), seq_nth by now rewrite ?seq_length.
Qed.

Definition lent (F : form) (call : list value -> list bits) (input : nat -> value) : list value :=
  map value_of (call (map input (seq 0 (length (tape_of F))))).

Theorem lent_is_right {F call} : returns_the_contract F call ->
  forallb (reads_below (length (tape_of F))) (outputs F) = true ->
  forall input, are_inputs F input -> lent F call input = contract F input.
Proof.
  intros R Below input I. unfold lent. rewrite R, map_map, map_id.
  - unfold contract. rewrite (map_ext_in _ (exact_value input)); [reflexivity |].
    intros f In. now apply reads_only, (proj1 (forallb_forall _ _) Below).
  - now apply Forall_map, Forall_forall.
Qed.

Theorem on_numbers {F call} : (forall input, are_inputs F input -> call input = contract F input) ->
  returns_the_contract F (fun numbers => map Bits (on call numbers)).
Proof. intros R numbers I%numbers_are_inputs. unfold on. now rewrite R. Qed.

Theorem after_short_cut {F answer call} :
  (forall input holds, are_inputs F input -> answer input = Some holds ->
     contract F input = whole (if holds : bool then 1 else 0) :: nil) ->
  returns_the_contract F call ->
  returns_the_contract F (fun numbers =>
    match on answer numbers with Some holds => truth holds | None => call numbers end).
Proof.
  intros Answer R numbers I. destruct (on answer numbers) eqn:E; [| now apply R].
  now rewrite (Answer _ _ (numbers_are_inputs _ _ I) E).
Qed.
