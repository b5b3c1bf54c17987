(* src/stages/expansions.inl in one unfused lane. Like the source, it serves any type of number.
   ExpansionRuns.v compares the two, and ExpansionsProof.v proves it on doubles. *)
From Coq Require Import ZArith List Bool.
From Truevec Require Import Form.
Import ListNotations.

Class arithmetic (T : Type) := {
  constant : Z -> Z -> T;  (* A mantissa and an exponent. *)
  not_known : T;
  plus : T -> T -> T; minus : T -> T -> T; times : T -> T -> T; over : T -> T -> T;
  negated : T -> T; size : T -> T; root : T -> T;
  select_less : T -> T -> T -> T -> T }.

(* A computation in M may branch on `any_less`. *)
Class branching (T : Type) (M : Type -> Type) := {
  give : forall {A}, A -> M A;
  bind : forall {A B}, M A -> (A -> M B) -> M B;
  any_less : T -> T -> M bool }.

Declare Scope word_scope.
Delimit Scope word_scope with word.
Infix "+" := plus : word_scope.
Infix "-" := minus : word_scope.
Infix "*" := times : word_scope.
Infix "/" := over : word_scope.
Local Notation "'do' x <- first ; next" := (bind first (fun x => next))
  (at level 200, x pattern, first at level 100, next at level 200).

Definition most_words := 8.
Definition in_pair := 4.
Definition room := 1024.

Inductive held (T : Type) :=
| Exactly (first : T) (others : list T)
| InPair (with_sign : bool) (plain : T) (ball : T * T * T).
Arguments Exactly {T}.
Arguments InPair {T}.

Definition operands (step : tape_step) : nat * nat :=
  match step with
  | TInput | TConstant _ => (0, 0)
  | TAdd a b | TSubtract a b | TSlack a b | TMultiply a b | TDivide a b => (a, b)
  | TNegate a | TAbs a | TRoot a | TOneIfZero a => (a, a)
  end.

Definition adds_or_subtracts (step : tape_step) : bool :=
  match step with TAdd _ _ | TSubtract _ _ | TSlack _ _ => true | _ => false end.

Section Interpreter.
Context {T : Type} {numbers : arithmetic T} {M : Type -> Type} {branches : branching T M}.
Variable step_in_pairs : tape_step -> T * T * T -> T * T * T -> T * T * T.
Variable bound_of : T -> T -> T.
Local Open Scope word_scope.

Definition zero := constant 0 0.
Definition one := constant 1 0.
Definition least := constant 1 (-1022).
Definition most_rest := constant 1 (-40).

Definition sum_residual (a b sum : T) := let b_part := sum - a in a - (sum - b_part) + (b - b_part).

Definition leading_half (a : T) :=
  let shifted := a * constant 134217729 0 in shifted + (a - shifted).

Definition product_residual (a b product : T) :=
  let a_high := leading_half a in let a_low := a - a_high in
  let b_high := leading_half b in let b_low := b - b_high in
  a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low.

(* A sweep's state is its sum, the terms that it has kept, and their size. *)
Fixpoint sweep_from (state : T * list T * T) (terms : list T) : M (T * list T * T) :=
  match terms with
  | [] => give state
  | term :: later =>
      let '(sum, kept, rest) := state in
      let residual := sum_residual sum term (sum + term) in
      do keeps <- any_less zero (size residual);
      sweep_from (sum + term, if keeps then kept ++ [residual] else kept, rest + size residual)
        later
  end.

Definition sweep (terms : list T) := sweep_from (hd zero terms, [], zero) (tl terms).

Fixpoint sweep_again (tries : nat) (state : T * list T * T) : M (T * list T * T) :=
  match tries with
  | O => give state
  | S fewer =>
      let '(word, kept, rest) := state in
      do again <- any_less (size word * most_rest) rest;
      if again then do next <- sweep (kept ++ [word]); sweep_again fewer next else give state
  end.

(* The words, and doubt + rest after the last. *)
Fixpoint words_of (most : nat) (terms : list T) (doubt rest : T) : M (list T * T) :=
  match most, terms with
  | S fewer, _ :: _ =>
      do swept <- sweep terms;
      do (word, kept, rest) <- sweep_again (2 * most_words) swept;
      do (words, left_over) <- words_of fewer kept
        (select_less rest (least + size word * most_rest) doubt not_known) rest;
      give (word :: words, left_over)
  | _, _ => give ([], doubt + rest)
  end.

Definition distil_two (a b plain : T) : M (held T) :=
  let second := sum_residual a b plain in
  do keeps <- any_less zero (size second);
  give (Exactly plain (if keeps then [second] else [])).

Definition distil_many (terms : list T) (plain : T) : M (held T) :=
  do (words, left_over) <- words_of most_words terms zero zero;
  let signed_zero := select_less (size plain) least plain zero in
  let first := hd zero words in
  let with_sign := select_less (size first) least signed_zero first in
  give (Exactly (select_less left_over least with_sign not_known) (tl words)).

Definition distil (terms : list T) (plain : T) : M (held T) :=
  match terms with [a; b] => distil_two a b plain | _ => distil_many terms plain end.

(* Terms are listed from the least. *)
Definition terms_of_product (a b : list T) : list T :=
  flat_map (fun x => flat_map (fun y => [product_residual x y (x * y); x * y]) (rev b)) (rev a).

Fixpoint terms_of_sum (a b : list T) : list T :=
  match a, b with
  | x :: a, y :: b => terms_of_sum a b ++ [x; y]
  | _, _ => rev a ++ rev b
  end.

Definition exact_sum (sign x : T) (a : list T) (y : T) (b : list T) :=
  distil (terms_of_sum (x :: a) (map (fun word => word * sign) (y :: b))) (x + y * sign).

Definition exact_product (x : T) (a : list T) (y : T) (b : list T) :=
  distil (terms_of_product (x :: a) (y :: b)) (x * y).

Definition first_word (a : held T) : T := match a with Exactly x _ | InPair _ x _ => x end.
Definition has_sign (a : held T) : bool := match a with Exactly _ _ => true | InPair s _ _ => s end.
Definition count (a : held T) : nat :=
  match a with Exactly _ others => S (length others) | InPair _ _ _ => in_pair end.

Definition pair_of (a : held T) : T * T * T :=
  match a with
  | Exactly first others =>
      let second := hd zero others in let high := first - (zero - second) in
      (high, sum_residual first second high,
       fold_left (fun bound word => bound + size word) (tl others) zero)
  | InPair _ _ ball => ball
  end.

Definition plain_step (step : tape_step) (x y : T) : T :=
  match step with
  | TMultiply _ _ => x * y
  | TDivide _ _ => x / y
  | TRoot _ => root x
  | TNegate _ => negated x
  | TAbs _ => size x
  | _ => select_less (size x) least one x
  end.

Definition in_pairs (step : tape_step) (a b : held T) : held T :=
  InPair (negb (adds_or_subtracts step) && has_sign a && has_sign b)
    (plain_step step (first_word a) (first_word b)) (step_in_pairs step (pair_of a) (pair_of b)).

Definition take_step (input : T) (step : tape_step) (a b : held T) : M (held T) :=
  match step, a, b with
  | TInput, _, _ => give (Exactly input [])
  | TConstant n, _, _ => give (Exactly (constant n 0) [])
  | TMultiply _ _, Exactly x a, Exactly y b => exact_product x a y b
  | TAdd _ _, Exactly x a, Exactly y b => exact_sum one x a y b
  | (TSubtract _ _ | TSlack _ _), Exactly x a, Exactly y b => exact_sum (constant (-1) 0) x a y b
  | TNegate _, Exactly x a, Exactly _ _ => give (Exactly (negated x) (map negated a))
  | _, _, _ => give (in_pairs step a b)
  end.

Definition most_terms (step : tape_step) (a b : held T) : nat :=
  match step with TMultiply _ _ => 2 * count a * count b | _ => 2 * most_words end.

Definition with_doubt (doubt : T) (a : held T) : T :=
  match a with Exactly first _ => doubt + first * zero | InPair _ _ _ => doubt end.

Definition held_at (values : list (held T)) (i : nat) := nth i values (Exactly zero []).

(* The value of each step and the doubt, unless the room runs out. *)
Fixpoint take_steps (input : nat -> T) (tape : list tape_step) (values : list (held T))
    (used : nat) (doubt : T) : M (option (list (held T) * T)) :=
  match tape with
  | [] => give (Some (values, doubt))
  | step :: later =>
      let a := held_at values (fst (operands step)) in
      let b := held_at values (snd (operands step)) in
      if room <? used + most_terms step a b + in_pair then give None else
      do value <- take_step (input (length values)) step a b;
      take_steps input later (values ++ [value]) (used + count value) (with_doubt doubt value)
  end.

(* A pair, and a special value. *)
Definition output_of (doubt : T) (a : held T) : T * T * T * T :=
  let '(high, low, radius) := pair_of a in
  (high, low, bound_of radius low,
   match a with InPair true plain _ => select_less doubt one plain one | _ => one end).

Definition expand (tape : list tape_step) (outputs : list nat) (input : nat -> T) :=
  do result <- take_steps input tape [] 0 zero;
  give (map (fun i => match result with
                      | Some (values, doubt) => output_of doubt (held_at values i)
                      | None => (not_known, zero, zero, one)
                      end) outputs).

End Interpreter.
