(* An operation in one format, as src/formula/ records it, and what a call of it must return. *)
From Coq Require Import ZArith List.
From Truevec Require Import Formula Contract.
Import ListNotations.

(* The numbers are those of earlier steps. The inputs are the first steps. *)
Inductive tape_step :=
| TInput | TConstant (number : Z)
| TAdd (a b : nat) | TSubtract (a b : nat) | TSlack (a b : nat)
| TNegate (a : nat) | TAbs (a : nat)
| TMultiply (a b : nat) | TDivide (a b : nat)
| TRoot (a : nat) | TOneIfZero (a : nat).

Definition formula_of_step (earlier : list formula) (step : tape_step) : formula :=
  let at_ i := nth i earlier (Whole 0) in
  match step with
  | TInput => Argument (length earlier)
  | TConstant n => Whole n
  | TAdd a b => Sum (at_ a) (at_ b)
  | TSubtract a b => Difference (at_ a) (at_ b)
  | TSlack a b => Slack (at_ a) (at_ b)
  | TNegate a => Negative (at_ a)
  | TAbs a => Size (at_ a)
  | TMultiply a b => Product (at_ a) (at_ b)
  | TDivide a b => Quotient (at_ a) (at_ b)
  | TRoot a => Root (at_ a)
  | TOneIfZero a => OneIfZero (at_ a)
  end.

Definition formulas_of (tape : list tape_step) : list formula :=
  fold_left (fun earlier step => earlier ++ [formula_of_step earlier step]) tape [].

Inductive answer := Numbers | Truth | Sign.

Record form := Form {
  format_of : format;
  gives : answer;
  limit_of : option Z;  (* On the inputs of the fast stages. The contract ignores it. *)
  tape_of : list tape_step;
  output_steps : list nat }.

Definition outputs (F : form) : list formula :=
  let all := formulas_of (tape_of F) in map (fun i => nth i all (Whole 0)) (output_steps F).

Definition holds_of (slack : value) : bool := v_at_most (whole 0) slack.

(* A truth is 1 or 0. A sign is -1, 0 or 1, or NaN where it is undefined. *)
Definition contract (F : form) (input : nat -> value) : list value :=
  let values := map (exact_value input) (outputs F) in
  match gives F with
  | Numbers => map (round_to (format_of F)) values
  | Truth => [whole (if forallb holds_of values then 1 else 0)]
  | Sign => [v_signum (hd NaN values)]
  end.
